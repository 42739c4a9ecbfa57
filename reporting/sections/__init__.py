"""Results to blocks, a file a section. The window and the PDF both show these."""
