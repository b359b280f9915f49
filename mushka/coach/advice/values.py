"""A hint: what each legal move is worth, and the best one in words."""

from dataclasses import dataclass, field
from typing import Final, Literal

from mushka.engine.errors import MushkaError
from mushka.engine.games import View
from mushka.engine.moves import PASS, Move, read_move
from mushka.engine.rulebook import RULES
from mushka.engine.verdict import Verdict
from mushka.i18n import _, ngettext
from mushka.words import move_name

from ..figures import decimal
from .move_stats import MoveStats
from .old_advice import bearing
from .purpose import purpose

NOISE: Final = 2.5
"""A gap counts as real when it is more than this many of its standard errors."""


@dataclass(frozen=True, slots=True)
class MoveValue:
    move: Move
    value: float
    """The points that the seat can expect to write off in this deal, or the chips to gain in Lenturlu."""
    error: float
    """The standard error of `value`."""
    gap: float
    """How far it falls short of the best move."""
    gap_error: float
    """The standard error of `gap`. Both moves met the same deals, so it is mostly below `error`."""
    advice: tuple[Verdict, ...]
    """The source's advice that the move goes against."""
    chips: float = 0
    """In a trick game, the part of `value` that is chips and not points."""

    @property
    def is_worse(self) -> bool:
        """Whether it falls short of the best move by more than noise."""
        return self.gap > NOISE * self.gap_error


@dataclass(frozen=True, slots=True, repr=False)
class Hint:
    view: View
    moves: tuple[MoveValue, ...]
    """Best first."""
    book: Move
    """What the book would do."""
    samples: int
    _stats: MoveStats | None = field(default=None, compare=False)

    @property
    def best(self) -> MoveValue:
        return self.moves[0]

    @property
    def unit(self) -> Literal["points", "chips"]:
        return self.view.game.unit

    @property
    def reason(self) -> str:
        """What the best move is for: one sentence in the reader's language."""
        is_tie = not any(valued.gap for valued in self.moves)
        return purpose(self.view, self._stats, is_tie=is_tie) if self._stats else ""

    def of(self, move: Move | str) -> MoveValue:
        """Return what one legal move is worth."""
        move = read_move(move)
        for valued in self.moves:
            if valued.move == move:
                return valued
        raise MushkaError(_("“{move}” is not among the legal moves.").format(move=move))

    def __str__(self) -> str:
        return "\n".join(hint_lines(self))

    __repr__ = __str__


def hint_lines(hint: Hint) -> list[str]:
    """Say the best move, its reason, what it brings, its rivals, and any old advice against it."""
    best = _("The best move: {move}.").format(move=move_name(hint.best.move))
    otherwise = _("The old advice, “{rule}”, says otherwise; with these cards the coach finds no harm in it.")
    advice = [RULES[verdict.rule].title for verdict in bearing(hint.view, hint.best.advice)]
    return [
        f"{best} {hint.reason}",
        _prospect(hint),
        *_rivals(hint),
        *(otherwise.format(rule=title) for title in advice),
    ]


def _prospect(hint: Hint) -> str:
    best = hint.best
    points, chips = (best.value - best.chips, best.chips) if hint.unit == "points" else (None, best.value)
    sentences = []
    if points is not None and best.move == PASS:
        sentences.append(_("Your score stays as it is."))
    elif points is not None:
        message = (
            _("On average you write off {n} points in this deal.")
            if points >= 0
            else _("On average this deal adds {n} points to your score.")
        )
        sentences.append(message.format(n=decimal(abs(points))))
    if points is None or round(chips, 2):
        message = (
            _("You can expect to gain {n} chips.") if chips >= 0 else _("You can expect to lose {n} chips.")
        )
        sentences.append(message.format(n=decimal(abs(chips))))
    return " ".join(sentences)


def _rivals(hint: Hint) -> list[str]:
    others = hint.moves[1:]
    close = [valued for valued in others if not valued.is_worse]
    if not others:
        return []
    if not close:
        return [
            _("The next best is “{move}”, and it is clearly worse.").format(move=move_name(others[0].move))
        ]
    if len(close) == len(others):
        return [_("No other move is clearly worse.")]
    if len(close) == 1:
        return [_("“{move}” is about as good.").format(move=move_name(close[0].move))]
    many = ngettext("{n} other move is about as good.", "{n} other moves are about as good.", len(close))
    return [many.format(n=len(close))]


def hint_table(hint: Hint) -> list[str]:
    """Return a line for each move as a deal file spells it, with its value and what the source says of it."""
    rows = [
        (str(valued.move), decimal(valued.value, signed=True), decimal(valued.error)) for valued in hint.moves
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for valued, (move, value, error) in zip(hint.moves, rows, strict=True):
        notes = [_("{n} of it in chips").format(n=decimal(valued.chips))] if round(valued.chips, 2) else []
        if valued.move == hint.book:
            notes.append(_("the book's move"))
        advice = [RULES[verdict.rule].title for verdict in bearing(hint.view, valued.advice)]
        notes += [_("against the advice “{rule}”").format(rule=title) for title in advice]
        lines.append(
            f"{move:<{widths[0]}}  {value:>{widths[1]}} ± {error:<{widths[2]}}  {', '.join(notes)}".rstrip()
        )
    heading = ngettext(
        "Each move was tried on the same {n} possible deal. Higher is better.",
        "Each move was tried on the same {n} possible deals. Higher is better.",
        hint.samples,
    )
    return [heading.format(n=hint.samples), *lines]
