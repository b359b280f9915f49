"""Pieces of HTML that panels are drawn from. They get views and scenes, never a position."""
