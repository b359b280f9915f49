"""Exercises, practice, progress, assignments and marking."""
