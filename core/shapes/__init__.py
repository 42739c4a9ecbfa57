"""Every shape of input, brought to one form: parts, each with columns that line up case by case."""
