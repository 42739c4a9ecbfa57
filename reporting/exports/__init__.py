"""Figures and rows for other programs: JSON, xlsx, CSV and the clipboard."""
