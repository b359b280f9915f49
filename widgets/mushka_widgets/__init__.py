"""Widgets that draw the games and pass taps on to the engine."""
