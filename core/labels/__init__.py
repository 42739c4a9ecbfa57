"""From labels as they were typed to classes."""
