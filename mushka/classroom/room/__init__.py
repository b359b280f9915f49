"""A class at work on the teacher's laptop: its folder, and how far each pupil has got."""
