"""Blocks and shapes as widgets, and the controls that pages share."""
