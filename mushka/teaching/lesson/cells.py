"""What a lesson's cell may hold beside an exercise: rules, cards to look at, or a worked deal."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from mushka.art.piles import CardPile, piles_svg
from mushka.engine.arguments import expect
from mushka.engine.cards import Hand
from mushka.engine.errors import MushkaError
from mushka.engine.games import Position
from mushka.engine.rulebook import RULES
from mushka.i18n import _


class Rules:
    """A rule in a sentence or two, with the source's word and our ruling kept apart.

    `source` and `ruling` are what is shown; without them it is the first rule's own opening. The whole of
    every rule named lies folded beneath.
    """

    def __init__(self, *ids: str, source: str = "", ruling: str = "") -> None:
        if unknown := [rule for rule in ids or [""] if rule not in RULES]:
            raise MushkaError(_("There is no rule “{rule}”.").format(rule=unknown[0]))
        first = RULES[ids[0]]
        self.ids, self.source, self.ruling = ids, source, ruling
        if not source and not ruling:
            self.source, self.ruling = first.source, "" if first.source else first.ruling
        self.has_more = len(ids) > 1 or (self.source, self.ruling) != (first.source, first.ruling)

    def _repr_markdown_(self) -> str:
        def marked(source: str, ruling: str) -> list[str]:
            parts = (_("The source"), source), (_("Our ruling"), ruling)
            return [f"**{label}:** {text}" for label, text in parts if text]

        rules = [RULES[rule] for rule in self.ids]
        whole = [f"- *{rule.title}.* {' '.join(marked(rule.source, rule.ruling))}" for rule in rules]
        paragraphs = marked(self.source, self.ruling)
        if self.has_more:
            paragraphs += [
                f"<details><summary>{_('The whole rule')}</summary>",
                "\n".join(whole),
                "</details>",
            ]
        return "\n\n".join(paragraphs)

    def __repr__(self) -> str:
        return f"<Rules: {', '.join(self.ids)}>"


class Show:
    """Cards to look at, in groups with a caption each: `Show({"7H 8H": "Hearts", "AS": "The mushka"})`."""

    def __init__(self, groups: Mapping[str, str] | str) -> None:
        expect("groups", groups, Mapping | str, '{"7H 8H": "Hearts"}')
        captioned = {groups: ""} if isinstance(groups, str) else groups
        for caption in captioned.values():
            expect("groups", caption, str, '{"7H 8H": "Hearts"}')
        self.groups = [(Hand(cards), caption) for cards, caption in captioned.items()]

    def _repr_svg_(self) -> str:
        return piles_svg([[CardPile(cards, caption) for cards, caption in self.groups]])

    def __repr__(self) -> str:
        return "; ".join(f"{caption} {cards}".strip() for cards, caption in self.groups)


@dataclass(frozen=True, repr=False)
class Worked:
    """A deal to step through, from the position after `start` moves up to `end`."""

    end: Position
    notes: Mapping[int, str] = field(default_factory=dict)
    """What the teacher says after so many moves of the deal."""
    seat: int = 0
    start: int = 0
    face_up: bool = True
    rule: str = ""
    """What it is about, where its section does not say."""

    def __post_init__(self) -> None:
        expect("end", self.end, Position, "Mushka.deal(4, seed=1)")
        expect("notes", self.notes, Mapping, '{3: "…"}')
        for moves in self.notes:
            expect("notes", moves, int, '{3: "…"}')
        expect("start", self.start, int, "3")
        self.end.view(self.seat)  # It refuses a seat that is not at this table.

    def __repr__(self) -> str:
        return f"<Worked: {', '.join(map(str, self.end.moves))}>"
