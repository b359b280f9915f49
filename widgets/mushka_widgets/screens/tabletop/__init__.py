"""Pages for a table with real cards."""
