"""A lesson's cards in Markdown, for a reader who has no kernel, and for print."""

from collections.abc import Iterable
from itertools import pairwise

from mushka.engine.cards import Card
from mushka.engine.games import RunView, TrickView
from mushka.engine.naming import short_name, suit_name
from mushka.i18n import _
from mushka.words import narrate

from ..exercises import Ask, Exercise, FindFoul
from ..exercises.exercise import happenings
from ..scene import Scene
from .cells import Worked
from .guided import Guided


def still(content: Exercise | Worked | Guided) -> str:
    """An exercise gives its question and not its answer; a deal gives its narration."""
    if isinstance(content, Exercise):
        parts = [f"**{_('Your turn')}.** {content.question()}", _table(content.scene()), *content.givens()]
        if isinstance(content, Ask):
            parts.append(" / ".join(content.options.values()))
        if isinstance(content, FindFoul):
            parts.append(content.moves)
    elif isinstance(content, Worked):
        parts = [f"**{_('A worked deal')}**", *_narration(content)]
    else:
        line = pairwise(content.script.line)
        notes = {len(now.moves): content.guidance(now) for now, _next in line if now.to_move == content.seat}
        deal = Worked(content.script, notes, content.seat, face_up=content.face_up)
        parts = [f"**{_('A whole deal')}**", *_narration(deal)]
    return "\n\n".join(filter(None, parts))


def _narration(deal: Worked) -> list[str]:
    first, *later = deal.end.line[min(deal.start, len(deal.end.moves)) :]
    scene = Scene.of(first, deal.seat, face_up=deal.face_up)
    opening = narrate(None, scene.view, scene.voice) if first.previous is None else []
    paragraphs = [_table(scene), " ".join(line.text for line in opening)]
    for position in (first, *later):
        if position.previous and position is not first:
            told = happenings(position.previous, position, scene.voice)
            paragraphs[-1] = " ".join([paragraphs[-1], *(line.text for line in told)]).strip()
        if note := deal.notes.get(len(position.moves)):
            paragraphs += [f"> {note}", ""]
    return paragraphs


def _table(scene: Scene) -> str:
    view, name = scene.view, scene.voice.name
    rows = []
    if isinstance(view, TrickView) and not scene.drawn:
        if "trump" not in scene.hides and view.phase != "trump":
            rows.append(_("Trumps: {suit}").format(suit=suit_name(view.trump)))
        elif view.turn_up:
            rows.append(_row(_("Turn-up"), [view.turn_up]))
        lying = view.tricks[-1:] if "taker" in scene.hides else ()
        for trick in view.tricks if scene.recap else lying:
            rows.append(_row(name(trick.winner) if scene.recap else _("On the table"), trick.cards))
        rows.append(_row(_("On the table"), view.trick))
    elif isinstance(view, RunView):
        rows.append(_row(_("On the table"), view.run))
    rows += [_row(name(seat), [card]) for seat, card in scene.drawn]
    if "hands" not in scene.hides:
        rows += [
            _row(name(seat), hand)
            for seat, hand in sorted({**scene.shown, view.near_seat: view.hand}.items())
        ]
    rows.append(_row(_("Stock"), scene.stock))
    return "\n".join(f"- {row}" for row in rows if row)


def _row(label: str, cards: Iterable[Card]) -> str:
    names = " ".join(map(short_name, cards))
    return names and f"{label}: {names}"
