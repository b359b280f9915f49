"""The name of everything that is stored in a browser, by its owner.

A name that ends in a slash or a space is completed by what its comment says. Stored names never change.
"""

import re
from typing import Literal

Owner = Literal["learner", "pupils", "teacher", "device"]

PREFIXES: dict[Owner, str] = {
    "learner": "mushka:user:{user}:",
    "pupils": "mushka:work:{user}:",
    "teacher": "mushka:shelf:{user}:",
    "device": "mushka:device:{user}:",
}
"""What each owner's keys in `localStorage` begin with. Only a hub has users; elsewhere `user` is empty."""
NO_USER = "mushka:1:"
"""The learner's prefix where there is no user."""
LANGUAGE = "language of mushka"
"""It has no prefix, because the static site's front page reads it before any other script has come."""
EARLY_TAPS = "early taps of mushka"
"""A newcomer's taps on the static site, from when they are answered until Python has come and made them."""

# The learner's progress

PRACTICE = "practice/"  # GAME/RULE/SEED[/HOUSE]: an attempt in practice. A lesson's are LESSON/SECTION/KEY.
TEST = "test/"  # GAME/SEED/NUMBER: an attempt in a test.
PLACE = "place/"  # A lesson: the step last seen in it.
TODAY = (
    "today"  # The questions of the last day on which Today was begun, and how many are behind the learner.
)
COSTS = "costs/"  # GAME/MATCH: what each of a lone player's decisions cost.
MISTAKE = "mistake/"  # A hash: a position in which he went wrong. An attempt at it is named HASH/DAY.
DRAFTS = "drafts"  # The marked cards and typed numbers of answers that are half given.
MATCH_PEOPLE = "match "  # GAME PLAYERS SEED: who plays a match that was stored without an id.
PLAY_LOBBY = "lobby/play"  # The names typed for a match that has not begun.
SCORE = "score "  # An id: a score sheet.
SCORE_LOBBY = "lobby/score"  # The names typed for a score sheet that has not begun.
OUR_RULES = "our-rules"  # The table's own house rules, and their name.
CHALLENGE = "challenge/"  # An id: a challenge, with the learner's own answer.
ANSWER = "answer/"  # CHALLENGE/ANSWER: another person's answer to it.

# The pupils' work

WORK = "work/"  # ASSIGNMENT/HAND-IN for the note with its cover, and HAND-IN/QUESTION for an attempt.
TICKET = "desk/"  # A hand-in: the anchor of the tab in which it is open, or nothing once the pupil has left.
PUPILS_DRAFTS = "drafts/"  # A hand-in: its answers that are half given.

# The teacher's things

CLASS = "class/"  # A version of a class: all of it, as in a class's file.
TEACHERS_PIN = "pin"  # A salt, and a hash of the PIN that opens her pages.
PUPILS_ADDRESS = "pupils-address"  # A kind of host, and the address at which her pupils open the course.

# The teacher's things from before there were classes. They are read as classes, and go at the first change.

MARKING = "marking/"  # ROOM/PART: hand-ins, a class list and decisions.
LAST_SET = "set-work"  # The code of the work that was last set.
HELD = "set/"  # An assignment: its key and its code.

# The facts of this device

TEACHER_WAS_HERE = "teacher-was-here"  # When she last opened her pages, and how far pupils had got by then.
DEVICE_OWNER = "desk/owner"  # The mark and name of the one pupil who uses it, if there is one.
LEARNER_SINCE = "learner-since"  # When "New learner" was last tapped. Other tabs then start afresh.
TABLE_TOKEN = "table/token"  # The secret to which a guest's seats at a live table belong.
SAVED_TABLES = "table/saved"  # The ids of the live matches that have been put into the progress.

MIXED_IN: dict[Owner, str] = {
    "device": f'"name":"{DEVICE_OWNER}"',
    "pupils": f'"name":"({WORK}|{TICKET})|"exercise":"{WORK}[0-9a-f]+/[0-9]+"',
    "teacher": f'"name":"({LAST_SET}"|{HELD}|{PUPILS_ADDRESS}")',
}
"""Old browsers and progress files hold these among the learner's entries. The first pattern that is found in an
entry's JSON names its owner. The browser's script uses them too."""


def owner_of(entry_json: str) -> Owner:
    """Say whose an entry is that was found among the learner's."""
    return next((owner for owner, pattern in MIXED_IN.items() if re.search(pattern, entry_json)), "learner")
