"""The pupil's page, and the teacher's: setting work, the room, marking and worksheets."""
