"""Mushka and its five variants: cards, rules and a referee."""
