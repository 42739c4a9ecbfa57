"""What is said of change over time. Periods are always named: the one described may be any."""
