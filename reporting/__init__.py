"""What is said: sentences, charts and the PDF. No Qt."""
