"""Pages for a real table and a real room."""
