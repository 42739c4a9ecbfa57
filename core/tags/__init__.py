"""Several tags for one case: reading them, and bringing them to two classes."""
