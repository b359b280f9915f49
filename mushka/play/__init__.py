"""A match in progress: whose turn it is, who may move, and what each seat sees. Nothing here draws."""
