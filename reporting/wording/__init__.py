"""Whole sentences about results, each true for every input that reaches it."""
