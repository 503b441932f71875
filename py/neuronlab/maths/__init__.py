"""What several pages share, in NumPy alone."""
