"""Slides as a PowerPoint file. Lengths are in points, and no sentence is written here."""
