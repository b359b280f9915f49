"""A piece of work, and pupils who do it."""

import io
import zipfile

from mushka.classroom import Assignment, HandIn, Skill
from mushka.teaching.progress import Attempt

WORK = Assignment((Skill("mushka", "follow-suit"), Skill("mushka", "rule-5")), 4, seed=7, title="Monday")


def wrong_answer(exercise):
    wrong = [a for a in exercise.answers() if exercise.mark(a) in ("illegal", "unwise", "wrong")]
    return min(wrong, key=lambda answer: answer == "none")  # The page asks for at least one card.


def did(name, how="RRRR", work=WORK):
    """For each question: Right, Wrong, Mended (wrong, then right), Hinted, Shown, or `-` for untried."""
    attempts = []
    for place, letter in enumerate(how):
        exercise = work.question(name, place)
        answers = [wrong_answer(exercise)] if letter in "WM" else []
        answers += [exercise.solution()] if letter in "RMHS" else []
        attempts += [Attempt(str(place), answer, int(letter == "H"), letter == "S") for answer in answers]
    return HandIn(work, name).plus(attempts)


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()
