"""Drawing a sample to check: from which cases, how many of each, and how sure it will be."""
