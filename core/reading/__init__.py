"""Files to tables. Each format is one module whose `read` gives grids; all that follows is shared."""
