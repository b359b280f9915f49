"""For a table with real cards: the score, a summary to print, rulings on a trick, and the games side by side."""
