"""Which cases belong to which period: by a column of dates, or by their files."""
