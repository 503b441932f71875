"""Runs a student's code and judges it. This needs NumPy alone, since it runs in the students' own Python."""
