"""Which column holds what, guessed from names and contents together."""
