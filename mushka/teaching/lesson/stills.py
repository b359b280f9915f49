"""A lesson's tables as Markdown with pictures, for a reader who has no kernel, and for print."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise

from mushka.art.piles import CardPile, described, piles_svg
from mushka.engine.games import RunView, TrickView
from mushka.engine.naming import chips, suit_name
from mushka.i18n import _, ngettext, pgettext
from mushka.words import narrate

from ..exercises import Ask, Exercise, FindFoul
from ..exercises.exercise import happenings
from ..glossary import glossary
from ..scene import Scene
from .cells import Worked
from .guided import Guided
from .what_if import WhatIf


def still(content: Exercise | Worked | WhatIf | Guided) -> str:
    """Return an exercise's question and table without its answer, or a deal's table and narration."""
    if isinstance(content, Exercise):
        parts = _question(content)
    elif isinstance(content, WhatIf):
        parts = _first_finding(content)
    elif isinstance(content, Worked):
        parts = [f"**{_('A worked deal')}**", *_narration(content)]
    else:
        line = pairwise(content.script.line)
        notes = {len(now.moves): content.guidance(now) for now, _next in line if now.to_move == content.seat}
        deal = Worked(content.script, notes, content.seat, face_up=content.face_up)
        parts = [f"**{_('A whole deal')}**", *_narration(deal)]
    return "\n\n".join(filter(None, parts))


def folded_answer(exercise: Exercise) -> str:
    """Return an exercise's hints and its answer, each folded. If no answer is right, return why."""
    if obstacle := exercise.obstacle():
        return " ".join(line.text for line in obstacle)
    answer = exercise.solution()
    reasons = " ".join(line.text for line in exercise.feedback(answer).lines)
    hints = _folded(_("Hint"), *exercise.hint_steps())
    return hints + "\n" + _folded(_("Answer"), f"**{exercise.spell(answer)}**", reasons)


def how_to_run() -> str:
    """Return the note that tells the reader of a stored notebook how to bring it to life."""
    return "> " + _(
        "**These are only pictures until you run the notebook.** In JupyterLab, choose *Run ▸ Run All Cells*. Click a folded cell to see its code and change it. On GitHub nothing runs: install the course, and start it with `mushka lab`."
    )


def glossary_of(words: Iterable[str]) -> str:
    """Return a section that explains these words, with the anchors that a lesson's links lead to."""
    entries = [(*glossary()[word], word) for word in words]
    items = [
        f'- <span id="glossary-{word}"></span>**{title}.** {meaning}' for title, meaning, word in entries
    ]
    return "\n".join(["## " + _("Glossary"), "", *items])


def _folded(summary: str, *paragraphs: str) -> str:
    return "\n\n".join([f"<details><summary>{summary}</summary>", *paragraphs, "</details>"])


def _question(exercise: Exercise) -> list[str]:
    question = " ".join([f"**{_('Your turn')}.**", exercise.question(), *exercise.givens()])
    parts = [question, _table(exercise.scene())]
    if isinstance(exercise, Ask):
        parts.append(" / ".join(exercise.options.values()))
    if isinstance(exercise, FindFoul):
        parts.append("\n".join(map(exercise.spell, exercise.answers())))
    return parts


def _first_finding(what_if: WhatIf) -> list[str]:
    rows, lines, _marks = what_if.finding
    heading = _("Trumps: {suit}").format(suit=suit_name(what_if.trump)) if what_if.trumps else ""
    picture = _picture([[CardPile(cards, label, note) for label, cards, note in rows]], heading)
    title = _("What if…?")
    return [f"**{title}** {what_if.question()}", picture, " ".join(map(str, lines))]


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


def _picture(rows: Sequence[Sequence[CardPile]], heading: str) -> str:
    data = b64encode(piles_svg(rows, heading, plain=True).encode()).decode()
    return f'<img alt="{escape(described(rows, heading))}" src="data:image/svg+xml;base64,{data}">'


def _table(scene: Scene) -> str:
    """Picture the others in their order of play, then what lies in the middle, and then the learner."""
    view = scene.view
    seats = [_seat(scene, (view.near_seat + step) % view.players) for step in range(view.players)]
    heading = [_(view.game.title)]
    if scene.drawn:
        return _picture(
            [[CardPile([card], scene.voice.name(seat)) for seat, card in scene.drawn]], heading[0]
        )
    if isinstance(view, TrickView) and "trump" not in scene.hides and view.phase != "trump":
        heading.append(_("Trumps: {suit}").format(suit=suit_name(view.trump)))
    if view.phase in ("buy", "lead", "lay") and "hands" not in scene.hides:
        stock = ngettext("{n} card in the stock", "{n} cards in the stock", view.stock_size)
        heading.append(stock.format(n=view.stock_size))
    middle = _tricks(scene, view) if isinstance(view, TrickView) else _board_and_run(scene)
    stock_row = [CardPile(scene.stock, _("Stock"))] if scene.stock else []
    return _picture([seats[1:], *middle, stock_row, seats[:1]], " · ".join(heading))


def _seat(scene: Scene, seat: int) -> CardPile:
    view, name = scene.view, scene.voice.name(seat)
    if seat == view.players - 1:
        name = pgettext("picture", "{who}, dealer").format(who=name)
    shown = view.hand if seat == view.seat else scene.shown.get(seat)
    hand = [None] * min(view.hand_sizes[seat], 5) if shown is None else view.arranged(shown)
    notes = _standing(scene, view, seat) if isinstance(view, TrickView) else []
    return CardPile(() if "hands" in scene.hides else hand, name, ", ".join(notes))


def _standing(scene: Scene, view: TrickView, seat: int) -> list[str]:
    """Return what a seat has done and scored, as far as the question lets it be seen."""
    notes = []
    taken = sum(trick.winner == seat for trick in view.tricks)
    if seat in view.passed:
        notes.append(pgettext("picture", "Sits out"))
    elif taken and "taker" not in scene.hides and not scene.recap:
        notes.append(ngettext("{n} trick", "{n} tricks", taken).format(n=taken))
    if view.phase == "over" or len(set(view.scores)) > 1:
        score = pgettext("picture", "Score: {score}").format(score=view.scores[seat])
        change = sum(line.points for line in view.score_lines if line.seat == seat)
        if change and "outcome" not in scene.hides:
            score += f" → {view.scores[seat] + change}".replace("-", "−")
        notes.append(score)
    return notes


def _tricks(scene: Scene, view: TrickView) -> list[list[CardPile]]:
    name = scene.voice.name
    if scene.recap:
        return [[CardPile(trick.cards, name(trick.winner)) for trick in view.tricks if trick.cards]]
    seats, cards = view.trick_seats, view.trick
    if not cards and view.tricks and scene.lingers:
        seats, cards, _winner = view.tricks[-1]
    if not view.tricks and not cards and view.turn_up and "hands" not in scene.hides:
        return [[CardPile([view.turn_up], _("Turn-up"))]]
    return [[CardPile([card], note=name(seat)) for seat, card in zip(seats, cards, strict=True)]]


def _board_and_run(scene: Scene) -> list[list[CardPile]]:
    view = scene.view
    assert isinstance(view, RunView)
    cards, pools = zip(*view.board, strict=True)
    staked = "" if "board" in scene.hides else chips(sum(pools))
    piles = [CardPile(cards, pgettext("picture", "The board"), staked)]
    if view.run:
        last = _("Last card: {who}").format(who=scene.voice.name(view.run_seats[-1]))
        piles.append(CardPile(view.run, pgettext("picture", "The run"), last))
    return [piles]
