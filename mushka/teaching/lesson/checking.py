"""The checker of the Python exercise at the end of each lesson. The engine supplies every right answer."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from mushka.coach import play_out
from mushka.engine.cards import Card, Suit
from mushka.engine.errors import MushkaError
from mushka.engine.games import Lenturlu, LenturluOut, Mistigri, Mushka, Pamphile, TrickGame, Vertushka
from mushka.engine.games.runs import HEIGHTS
from mushka.engine.house import read_house
from mushka.engine.rulebook import RULES
from mushka.i18n import _

from ..reports import Report, blank, check_function, failure

_DEALS = 100


class _Case(NamedTuple):
    arguments: tuple[Any, ...]
    answer: object
    rule: str


def _following() -> Iterator[_Case]:
    for seed in range(_DEALS):
        deal = Mushka.deal(3, seed).play("keep", "keep", "keep")
        deal = deal.play(lead := deal.hands[0][seed % 5])
        if Mushka.favourite not in deal.hands[1]:
            yield _Case((list(deal.hands[1]), lead), set(deal.legal_moves), "follow-suit")


def _may_overtake() -> Iterator[_Case]:
    others = [card for card in Mushka.pack(3) if card is not Mushka.favourite]
    tricks = [[], *([card] for card in others), *([a, b] for a in others for b in others if a is not b)]
    house = read_house(None, Mushka.options)
    for trick in tricks:
        for trump in Suit:
            yield _Case((trick, trump), Mushka.freeing_rule(tuple(trick), trump, house) is not None, "rule-5")


def _score_change() -> Iterator[_Case]:
    for seed in range(_DEALS):
        deal = play_out(Mistigri.deal(4, seed), "book")
        assert isinstance(deal, TrickGame) and deal.score
        for seat, rule in {line.seat: line.rule for line in deal.score_lines}.items():
            if len(deal.staying) > 1:
                yield _Case((deal.taken(seat), deal.holder == seat), deal.score[seat], rule)


def _suit_to_follow() -> Iterator[_Case]:
    for lead in Pamphile.pack(3):
        rule = "pamphile-lead" if lead is Pamphile.favourite else "follow-suit"
        for trump in Suit:
            yield _Case((lead, trump), Pamphile.suit_led(lead, trump), rule)


def _highest() -> Iterator[_Case]:
    house = read_house(None, Vertushka.options)
    hearts = [card for card in Vertushka.pack(3) if card.suit is Suit.HEARTS]
    for trick in ((a, b, c) for a in hearts for b in hearts for c in hearts if len({a, b, c}) == 3):
        yield _Case((list(trick),), Vertushka.taker(trick, Suit.SPADES, house), "french-order")


def _cards_to_lay() -> Iterator[_Case]:
    for seed in range(_DEALS):
        line = play_out(Lenturlu.deal(5, seed), "book").line
        for start in line[1:-1]:
            view = start.view(start.mover)
            if not view.laid and view.seat:  # The leader's first turn has a rule of its own.
                deal, laid = start, 0
                while deal.to_move == view.seat and (cards := set(deal.legal_moves) & set(view.hand)):
                    deal, laid = deal.play(cards.pop()), laid + 1
                ranks = sorted(HEIGHTS[card] for card in view.hand)
                yield _Case((ranks, HEIGHTS[view.run[-1]]), laid, "three-cards" if laid == 3 else "must-lay")


def _ends_run() -> Iterator[_Case]:
    house = read_house(None, LenturluOut.options)
    for card in LenturluOut.pack(3):
        effect = LenturluOut.effect(card, False, house)
        yield _Case((card,), effect is not None, effect.rule if effect else "board-card")


_EXERCISES: dict[str, Callable[[], Iterator[_Case]]] = {
    "following": _following,
    "may_overtake": _may_overtake,
    "score_change": _score_change,
    "suit_to_follow": _suit_to_follow,
    "highest": _highest,
    "cards_to_lay": _cards_to_lay,
    "ends_run": _ends_run,
}


def check(function: Callable[..., Any]) -> Report:
    """Try a lesson's exercise against the engine, and report the first case that it gets wrong.

    The function's name says which exercise it is.
    """
    check_function(function)
    if (name := getattr(function, "__name__", "")) not in _EXERCISES:
        message = _("No exercise has the name “{name}”. Keep the name that the lesson gave the function.")
        raise MushkaError(message.format(name=name))
    cases, mistakes, has_answered = list(_EXERCISES[name]()), [], False
    for arguments, answer, rule in cases:
        call = f"{name}({', '.join(map(repr, arguments))})"
        try:
            given = function(*(list(value) if isinstance(value, list) else value for value in arguments))
        except Exception as error:
            return _wrong(call, failure(error))
        has_answered |= given is not None
        if not _is_right(given, answer):
            wanted = [card for card in arguments[0] if card in answer] if isinstance(answer, set) else answer
            compared = _("You return {given}, but the engine says {answer}.")
            mistakes.append((call, compared.format(given=repr(given), answer=repr(wanted)), rule))
    if not has_answered:
        return blank()
    if mistakes:
        call, compared, rule = mistakes[0]
        return _wrong(call, compared, str(RULES[rule]))
    return Report("right", _("Right! Cases tried: {n}.").format(n=len(cases)))


def _is_right(given: object, answer: object) -> bool:
    """Compare loosely: cards may come in any order or collection, and a yes may be any true value."""
    if isinstance(answer, set):
        is_cards = isinstance(given, list | tuple | set) and all(isinstance(card, Card) for card in given)
        return is_cards and set(given) == answer  # type: ignore[call-overload]
    return bool(given) == answer if isinstance(answer, bool) else given == answer


def _wrong(*lines: str) -> Report:
    return Report("wrong", "\n".join([_("Here is a case that it gets wrong."), *lines]))
