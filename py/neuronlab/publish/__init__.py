"""Turns the demos and lessons into a static site. Runs on the host only."""
