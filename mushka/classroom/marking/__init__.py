"""Marking hand-ins, matching them to pupils, and the gradebooks of an assignment and of a term."""
