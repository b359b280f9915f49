"""Checkers for a learner's own functions. They judge by results, so any right method passes."""

from collections.abc import Callable, Iterator
from typing import Any

from mushka.chance import Chance
from mushka.coach import Bot, compare
from mushka.coach.figures import decimal
from mushka.engine.cards import Card, Hand
from mushka.engine.games import Game, Mushka, View
from mushka.engine.moves import Move, read_move
from mushka.i18n import _

from ..exercises.reasons import why_allowed
from ..practice import question
from ..reports import Report, blank, check_function, failure

_DEALS = 150


def _positions() -> Iterator[Mushka]:
    """Leads and plain tricks come first, so that the first counter-example is the simplest."""
    lines = []
    for seed in range(_DEALS):
        position, chance = Mushka.deal(3 + seed % 3, seed), Chance(seed)
        position = position.play(*["keep"] * position.players)
        while not position.is_over:
            lines.append(position)
            position = position.play(chance.choice(position.legal_moves))
    for seed in range(_DEALS):
        lines += [
            p for p in question(Mushka, "rule-5", seed).position.line if isinstance(p, Mushka) and p.trick
        ]
    return iter(sorted(lines, key=lambda p: (Mushka.favourite in p.hands[p.mover], len(p.trick))))


def check_legal_cards(function: Callable[..., Any]) -> Report:
    """Try `function(hand, trick, trump)`, which gets two lists of cards and a suit, against the referee."""
    tried = 0
    for position in _positions():
        hand = position.hands[position.mover]
        case = f"hand = {hand}\ntrick = {Hand(position.trick) or '—'}\ntrump = {position.trump!r}\n"
        case = _("Here is a case that it gets wrong.") + "\n" + case
        try:
            if (given := function(list(hand), list(position.trick), position.trump)) is None and not tried:
                return blank()
            cards = Hand([given] if isinstance(given, Card) else () if given is None else given)
        except Exception as error:
            return Report("wrong", case + failure(error))
        extra = [card for card in cards if card not in position.legal_moves]
        missed = [card for card in hand if card in position.legal_moves and card not in cards]
        if extra or missed:
            reason = position.judge(extra[0]) if extra else why_allowed(position, missed[0]).text
            compared = _("You return {given}, but the legal cards are {legal}.")
            legal = Hand(card for card in hand if card in position.legal_moves)
            return Report(
                "wrong", f"{case}{compared.format(given=str(cards) or '[]', legal=legal)}\n{reason}"
            )
        tried += 1
    return Report("right", _("Right! Positions tried: {n}.").format(n=tried))


class _Stopped(Exception):
    """Carries the report on a bot that could not go on."""


def _refereed(bot: Bot) -> Bot:
    has_moved = False

    def move(view: View, chance: Chance) -> Move:
        nonlocal has_moved
        case = (
            _("Here is a case that it gets wrong.")
            + f"\nview.hand = {view.hand}\nview.phase = {view.phase!r}\n"
        )
        try:
            given: Any = bot(view, chance)
            if given is None and not has_moved:
                raise _Stopped(blank())
            chosen, has_moved = read_move(given), True
        except _Stopped:
            raise
        except Exception as error:
            raise _Stopped(Report("wrong", case + failure(error))) from None
        if chosen not in view.legal_moves:
            message = _("It chose “{move}”, but the legal moves are: {moves}.")
            moves = ", ".join(map(str, view.legal_moves[:8])) + (", …" if len(view.legal_moves) > 8 else "")
            raise _Stopped(Report("wrong", case + message.format(move=chosen, moves=moves)))
        return chosen

    return move


def tournament(
    bot: Bot, game: Game | str = "mushka", players: int = 4, deals: int = 300, seed: int = 0
) -> Report:
    """Play `bot(view, chance)` in every seat of the same deals, against random bots and against the book."""
    check_function(bot)
    lines = [_("What your bot gains in a deal on the same cards, with the 95% margin:")]
    for rival in ("random", "book"):
        try:
            result = compare(_refereed(bot), rival, game, players, deals, seed)
        except _Stopped as stopped:
            report: Report = stopped.args[0]
            return report
        low, high = result.interval
        verdict = _("better") if low > 0 else _("worse") if high < 0 else _("too close to call")
        lines.append(
            f"{rival}: {decimal(result.gain, signed=True)} ± {decimal(high - result.gain)}, {verdict}"
        )
    return Report("right", "\n".join(lines))
