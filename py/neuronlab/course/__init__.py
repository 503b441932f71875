"""Exercises, a student's work on them, and how both travel: as links, as records and as a cartridge."""
