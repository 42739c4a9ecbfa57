"""Blocks and shapes to ReportLab."""
