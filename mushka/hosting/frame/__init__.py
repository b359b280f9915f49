"""What stands around every page on any host: the header, the styles, and the check of the browser."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from mushka.i18n import LANGUAGES, N_, _, speaking

_LINKS = {"play": N_("Play"), "practice": N_("Practice")}


@cache
def _template() -> jinja2.Template:
    # Voila compiles its template anew for each request, so all that can be is kept out of that one.
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    return jinja2.Environment(loader=loader, autoescape=True).get_template("frame.html.j2")


def framed(
    lang: str, name: str, *, own_page: str = "", languages: Collection[str] = LANGUAGES, **content: Any
) -> str:
    """The page `name` with `content` in it, which frame.html.j2 names. It is to be had in `languages`."""
    if own_page:  # A pupil's or a guest's, in place of the teacher's.
        last_link = {own_page: N_("My work") if own_page == "assignment" else N_("Our table")}
    else:  # Class work never leads to the teacher's page, whose marks may be in this browser.
        last_link = {} if name == "assignment" else {"teacher": N_("Teach")}
    with speaking(lang):
        return _template().render(
            lang=lang,
            name=name,
            links={page: _(text) for page, text in (_LINKS | last_link).items()},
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


def notice(lang: str, folder: str, title: str, text: str, link: tuple[str, str], **options: Any) -> str:
    """A page with one message and one way on. `folder` is the address of the language's pages."""
    return framed(lang, "start", folder=folder, title=title, notice=text, link=link, **options)
