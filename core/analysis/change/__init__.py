"""Whether a model has changed over time, and where."""
