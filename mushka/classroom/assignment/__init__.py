"""Work for a class: what the teacher sets, the link that carries it, and what a pupil hands in."""
