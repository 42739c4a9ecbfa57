"""Weak spots: the columns that describe the cases, and the search through them."""
