"""What follows from a few quoted figures, when there is no file."""
