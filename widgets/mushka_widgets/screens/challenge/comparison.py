"""The deals of a challenge side by side, and the coach's word wherever people chose differently."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mushka.coach import Hint, hinting
from mushka.engine.moves import Move, read_move
from mushka.engine.naming import listed, signed
from mushka.i18n import _
from mushka.play.opponents import called
from mushka.teaching.challenge import Answer, Challenge, Fork, forks
from mushka.teaching.remarks import Remark, remarking
from mushka.teaching.scene import Scene
from mushka.words import Voice

from ...draw.advice import short_move, starred, working
from ...draw.cards import Touch, card
from ...draw.controls import button, data_table, icon, place_in, status, stepper, suited
from ...draw.felt import felt
from ...draw.stage import stage
from ...html import Child, h
from .results import names_of


class _Word(NamedTuple):
    """What the coach says at a fork."""

    best: Move
    remarks: dict[Move, Remark]


class ComparedDeals:
    """Steps through the deals that this person has finished: each as a table of moves, and then its forks."""

    def __init__(self, challenge: Challenge, own: Answer, others: Sequence[Answer]) -> None:
        self._challenge, self._answers, self._names = challenge, [own, *others], names_of(own, others)
        self._steps: list[tuple[int, Fork | None]] = [
            (deal, fork)
            for deal in range(own.finished(challenge))
            for fork in (None, *forks(challenge, deal, self._answers))
        ]
        self._place, self._progress = 0, 0.0
        self._words: dict[int, _Word] = {}

    def going_to(self, arg: str) -> Iterator[object] | None:
        """Go to a step, or to the `latest` deal, and return the work that the coach has to do there."""
        if arg == "latest":
            arg = str(self._steps.index((self._steps[-1][0], None)))
        self._place, self._progress = place_in(arg, len(self._steps)), 0.0
        fork = self._steps[self._place][1]
        return self._weighing(self._place, fork) if fork and self._place not in self._words else None

    def _weighing(self, place: int, fork: Fork) -> Iterator[object]:
        for hint in hinting(fork.position.view(fork.position.mover)):
            if not isinstance(hint, Hint):
                self._progress = hint
                yield None
        assert isinstance(hint, Hint)
        remarks = {}
        for move in fork.choices:
            remarks[move] = yield from remarking(fork.position, move, hint)
        self._words[place] = _Word(hint.best.move, remarks)

    def draw(self, problem: Child) -> Child:
        deal, fork = self._steps[self._place]
        top = [
            button([icon("back"), h("span", _("Results"))], "leave", look="quiet.title"),
            h("p.kicker", _("Deal {n}").format(n=deal + 1)),
        ]
        buttons, key = stepper(self._place, len(self._steps)), f"step {self._place}"
        if not fork:
            has_forks = len({answer.moves[deal] for answer in self._answers}) > 1
            question = (
                _("The same cards, played differently") if has_forks else _("You all played this deal alike.")
            )
            return stage(top=top, question=question, said=self._side_by_side(deal), buttons=buttons, key=key)
        word, match = self._words.get(self._place), self._challenge.dealt(deal)
        view, people = fork.position.view(fork.position.mover), {self._challenge.player: ""}
        names = tuple(called(match.player_at(seat), people) for seat in range(match.players))
        scene = Scene(view, Voice(view.seat, view.players, names), lingers=False)
        choices = [self._choice(move, answers, word) for move, answers in fork.choices.items()]
        return stage(
            top=top,
            question=_("Here you parted. What does the coach say?"),
            table=felt(scene, Touch(marks=starred(word.best) if word else {})),
            said=[problem, status((), "", choices, not (word or problem) and working(self._progress))],
            buttons=buttons,
            key=key,
        )

    def _choice(self, move: Move, answers: list[Answer], word: _Word | None) -> Child:
        who = listed(self._names[answer.id] for answer in answers)
        said = word and suited(word.remarks[move].line.text)
        return h("p", h("b", who, ": ", suited(short_move(move)), "."), " ", said)

    def _side_by_side(self, deal: int) -> Child:
        challenge, answers = self._challenge, self._answers
        match, lines = challenge.dealt(deal), [answer.moves[deal] for answer in answers]
        parted = {
            (fork.made, answer.id)
            for number, fork in self._steps
            if fork and number == deal
            for chosen in fork.choices.values()
            for answer in chosen
        }

        def cell(made: int, answer: Answer) -> Child:
            name = [suited(short_move(read_move(move))) for move in answer.moves[deal][made : made + 1]]
            return h("td", name, data_parted=(made, answer.id) in parted)

        rows = [[cell(made, answer) for answer in answers] for made in range(max(map(len, lines)))]
        rows.append([h("td", h("b", signed(challenge.gain(deal, moves)))) for moves in lines])
        hand = match.position.view(match.seat_of(challenge.player)).hand
        headings = [self._names[answer.id] for answer in answers]
        return [
            h(".told", h(".card-row", map(card, hand))),
            data_table(_("Each person’s moves"), headings, rows, "challenge-moves"),
        ]
