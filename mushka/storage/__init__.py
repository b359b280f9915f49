"""What is stored in a browser, and whose it is. docs/formats.md describes the forms."""
