"""A sample that was drawn to be checked, as it comes back from whoever checked it."""
