"""The measures: each one's formula, cells, range and explanation, in one place."""
