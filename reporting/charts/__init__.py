"""Data to shapes. A chart is one function, and appears in both the window and the PDF."""
