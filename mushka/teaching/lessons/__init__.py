"""A module for each lesson, with its `LESSON`. The prose around it is in the course's notebooks."""
