"""A rule, with every sentence that belongs to it."""

from string import Formatter

from mushka.i18n import _

from ..arguments import expect
from ..errors import VariantError, quoted

BLANKS = ("card", "cards", "first", "last", "suit", "led", "trump", "rank", "n", "points", "chips", "who")
"""What a rule's sentences can have filled in."""


class Rule:
    """A rule of a game. Its texts come in the reader's language, and any but the title may be empty.

    `says` is the referee's sentence when the rule decides something, with blanks such as `{cards}`. One that
    is about a player is a pair: as it is said to "you", and as it is said of `{who}`.
    """

    def __init__(
        self,
        id: str,
        title: str,
        ruling: str = "",
        *,
        source: str = "",
        says: str | tuple[str, str] = "",
        summary: str = "",
    ) -> None:
        expect("id", id, str, '"must-trump"')
        expect("says", says, str | tuple, '"You hold {cards}, so you must trump."')
        self.id, self._title, self._ruling, self._source, self._summary = id, title, ruling, source, summary
        self._says = (says, says) if isinstance(says, str) else says
        for sentence in (*self._says, summary):
            _check_blanks(sentence)

    @property
    def title(self) -> str:
        return _(self._title)

    @property
    def source(self) -> str:
        """What the source says."""
        return _(self._source)

    @property
    def ruling(self) -> str:
        """What we added; in a variant, the rule in its author's words."""
        return _(self._ruling)

    @property
    def summary(self) -> str:
        """Its line on the printed page, with blanks."""
        return _(self._summary)

    def says(self, *, to_you: bool = True) -> str:
        return _(self._says[not to_you])

    def __str__(self) -> str:
        return f"{self.title}. {self.source} {self.ruling}".strip().replace("  ", " ")

    def __repr__(self) -> str:
        return f"<Rule {self.id}: {self.title}>"


def _check_blanks(sentence: str) -> None:
    try:
        is_known = all(
            blank is None or blank in BLANKS for _text, blank, *_rest in Formatter().parse(sentence)
        )
    except ValueError:
        is_known = False
    if not is_known:
        message = _("The sentence “{sentence}” has a blank that cannot be filled. The blanks are: {known}.")
        known = ", ".join(f"{{{blank}}}" for blank in BLANKS)
        raise VariantError(message.format(sentence=quoted(sentence), known=known))
