"""Facts: from a file to the figures of a review. No Qt and no ReportLab."""

VERSION = "1.0.0"
