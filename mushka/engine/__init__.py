"""The engine: cards, moves, the six games and their rules, a match, and the deal file."""
