"""For a real table and a real room: the games side by side, a summary to print, and rulings on a trick."""
