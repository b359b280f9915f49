"""What stands around every page on any host: the header, the styles, and the check of the browser."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import jinja2

from mushka.i18n import LANGUAGES, _, speaking

# Voila compiles its template anew for each request, so all that can be is kept out of that one.
_TEMPLATES = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True)


def framed(
    lang: str, name: str, *, own_page: str = "", languages: Collection[str] = LANGUAGES, **content: Any
) -> str:
    """Draw the page `name`, which is to be had in `languages`. frame.html.j2 names the `content`."""
    with speaking(lang):
        links = {"play": _("Play"), "practice": _("Practice")}
        if own_page:  # A pupil's or a guest's, in place of the teacher's.
            links[own_page] = _("My work") if own_page == "assignment" else _("Our table")
        elif name != "assignment":  # The teacher's marks may be in the browser in which a pupil works.
            links["teacher"] = _("Teach")
        return _TEMPLATES.get_template("frame.html.j2").render(
            lang=lang,
            name=name,
            links=links,
            languages={code: LANGUAGES[code] for code in languages if code != lang},
            words={
                "brand": _("Mushka"),
                "menu": _("Course"),
                "skip": _("Skip to the text"),
                "contents": _("On this page"),
                "loading": _("Dealing the cards…"),
                "stalled": _("The cards did not arrive. Reload the page to try again."),
                "no_script": _("The cards need JavaScript. Turn it on and reload the page."),
                "too_old": _(
                    "This browser is too old to show the cards. Please update it, or use another device. "
                    "The course needs iOS 15.4, Chrome 100 or Firefox 100, or anything newer."
                ),
            },
            **content,
        )
