"""What every host gives the browser once, for all the screens of a page."""

import json
from pathlib import Path
from typing import Any

from mushka.i18n import _
from mushka.storage import keys
from mushka.teaching.glossary import glossary

STATIC = Path(__file__).parent / "static"
_SCRIPTS = (
    "morph.js",
    "motion.js",
    "fit.js",
    "awake.js",
    "taps.js",
    "store.js",
    "notices.js",
    "faces.js",
    "page.js",
)


def script(*own: str) -> str:
    """One module: what all hosts share, and then the files that join it to this one."""
    stored = {"prefixes": keys.PREFIXES, "noUser": keys.NO_USER, "mixedIn": keys.MIXED_IN}
    files = ((STATIC / name).read_text("utf-8") for name in (*_SCRIPTS, *own))
    return "\n".join([f"const KEYS = {json.dumps(stored)};", *files])


def styles() -> str:
    return "\n".join(path.read_text("utf-8") for path in sorted(STATIC.glob("*.css")))


def words(*, for_teacher: bool = False) -> dict[str, Any]:
    """What the script says by itself."""
    return {
        "lost": [
            _("This page has lost its connection."),
            _(
                "Your pupils’ work is safe in the class’s folder. If the course was stopped, start it again with the same --class folder, and open the new teacher’s link that it prints."
            )
            if for_teacher
            else _(
                "Reload to go on. If the page does not come back, save your progress, open the course's link again and restore it on the start page."
            ),
        ],
        "unsaved": {
            "learner": [
                _("This browser is not keeping your progress."),
                _(
                    "Its storage is full or switched off. Save your progress as a file or a code before you leave."
                ),
            ],
            "pupils": [
                _("This browser is not keeping your work."),
                _("Its storage is full or switched off. Hand in your work before you leave this page."),
            ],
            "teacher": [
                _("This browser has not kept your last change."),
                _("Its storage is full or switched off. Save your class as a file before you leave."),
            ],
        },
        "reload": _("Reload and go on"),
        "save": _("Save my progress"),
        "safe": _("Your progress is safe in this browser."),
        "code": _("Show it as a code"),
        "yourCode": _("Your progress code"),
        "copy": _("Copy"),
        "copied": _("Copied"),
        "close": _("Close"),
        "glossary": glossary(),
    }
