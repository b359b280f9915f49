"""The laboratory's experiments. Unless a trial says otherwise, the book plays every seat."""

from collections.abc import Iterator
from math import comb

from ...cards import Card, Suit
from ...chance import Chance
from ...coach import Book, Bot, book, play_out
from ...coach.simulation import play_match
from ...coach.worth import worth
from ...games import Lenturlu, Mushka, Position, TrickView, Vertushka, View
from ...games.deal import PLAYERS
from ...house import MUSHKA_POWERS
from ...i18n import N_
from ...match import Match
from ...moves import Move
from .measuring import Experiment, Reading

MUSHKA, FLUSH, FIVE_SPADES = N_("The mushka"), N_("Five of a suit"), N_("Five spades with the queen")
AT_TABLE = {3: N_("3 players"), 5: N_("5 players"), 7: N_("7 players")}
ADVICE = {"rule-6": N_("Rule 6"), "rule-7": N_("Rule 7"), "rule-8": N_("Rule 8")}
LITERAL, BARRED = N_("A king may open"), N_("Our ruling")
STUBBORN = N_("Mushka, never passing")
_DEAF_TO = {rule: Book(ignoring=rule) for rule in ADVICE}


def _dealt(chance: Chance) -> Iterator[Reading]:
    for players in (3, 4, 5):
        hands = Mushka.deal(players, chance).dealt.hands
        flushes = [hand for hand in hands if len({card.suit for card in hand}) == 1]
        yield Reading(MUSHKA, players, 100 * (Mushka.favourite in hands[0]))
        yield Reading(FLUSH, players, 100 * len(flushes) / players)
        yield Reading(
            FIVE_SPADES, players, 100 * sum(Vertushka.favourite in hand for hand in flushes) / players
        )


def _exact_chance(series: str, players: int) -> float:
    size = len(Mushka.pack(players))
    hands = {MUSHKA: comb(size - 1, 4), FLUSH: 4 * comb(size // 4, 5), FIVE_SPADES: comb(size // 4 - 1, 4)}
    return 100 * hands[series] / comb(size, 5)


def never_passing(view: View, chance: Chance) -> Move:
    """The book, except that it always stays in."""
    if isinstance(view, TrickView) and view.phase == "buy":
        return book.sense(view.game, view.trump, view.house).buy(view, view.hand)
    return book(view)


def _staying(chance: Chance) -> Iterator[Reading]:
    for players, series in AT_TABLE.items():
        start, seat = Mushka.deal(players, chance), chance.below(players)
        hand = start.hands[seat]
        if Mushka.favourite not in hand:  # Its holder has no choice.
            bots = [never_passing if other == seat else book for other in range(players)]
            trumps = min(3, sum(card.suit is start.trump for card in hand))
            yield Reading(series, trumps, worth(play_out(start, bots), seat))


def _seats(chance: Chance) -> Iterator[Reading]:
    for players, series in AT_TABLE.items():
        end = play_out(Mushka.deal(players, chance))
        yield from (Reading(series, seat, worth(end, seat)) for seat in range(players))


def _whole_match(game: type[Position], players: int, chance: Chance, bot: Bot = book) -> Match:
    return play_match(Match.start(game, players, chance.below(10**9)), [bot] * players)


def _lengths(chance: Chance) -> Iterator[Reading]:
    for game in (Mushka, Vertushka):
        yield from (Reading(game.title, n, len(_whole_match(game, n, chance).deals)) for n in PLAYERS)
    yield from (
        Reading(STUBBORN, n, len(_whole_match(Mushka, n, chance, never_passing).deals)) for n in PLAYERS
    )


def _sudden_wins(chance: Chance) -> Iterator[Reading]:
    for players in PLAYERS:
        ending = _whole_match(Vertushka, players, chance).position.events[-1]
        yield Reading(FIVE_SPADES, players, 100 * (ending.rule == "five-spades"))


def _advice(chance: Chance) -> Iterator[Reading]:
    """The same cards are played again by a book that has never heard the rule, in each seat in turn."""
    for power in MUSHKA_POWERS:
        start = Mushka.deal(4, chance, house={"mushka_power": power})
        heeding = play_out(start)
        for rule, series in ADVICE.items():
            seats = [s for s in range(4) if _may_matter(rule, heeding, s)]
            ends = {s: play_out(start, [_DEAF_TO[rule] if o == s else book for o in range(4)]) for s in seats}
            yield Reading(series, power, 100 * sum(worth(heeding, s) - worth(ends[s], s) for s in seats) / 4)


def _may_matter(rule: str, end: Mushka, seat: int) -> bool:
    """A seat that the rule never speaks to plays the same without it, and need not be played again."""
    if rule == "rule-6":
        return any(card.suit is Suit.SPADES for card in end.dealt.hands[seat])
    king = Card(f"K{end.trump}")
    return any(king in position.hands[seat] for position in end.line[:5])


def _openings(chance: Chance) -> Iterator[Reading]:
    for players in PLAYERS:
        literal = play_out(Lenturlu.deal(players, chance, house={"opening_king": True}))
        yield Reading(LITERAL, players, 100 * (literal.winner == 0))
        yield Reading(BARRED, players, 100 * (play_out(Lenturlu.deal(players, chance)).winner == 0))


def _exact_opening(series: str, players: int) -> float | None:
    """The chance that the leader is dealt a king, which under the literal rule is also the chance to win at once."""
    size = Lenturlu.hand_size(players)
    return 100 * (1 - comb(48, size) / comb(52, size)) if series == LITERAL else None


EXPERIMENTS = {
    "chances": Experiment(
        _dealt,
        20_000,
        N_("Three play Mushka. Out of 100 deals, in how many are you dealt the mushka?"),
        (MUSHKA, 3),
        N_("Players"),
        N_("Hands in 100"),
        _exact_chance,
        is_logarithmic=True,
    ),
    "passing": Experiment(
        _staying,
        3000,
        N_(
            "Five are playing, and you stay in with no trump. How many points do you write off on average? A loss has a minus sign."
        ),
        (AT_TABLE[5], 0),
        N_("Trumps dealt (3 means 3 or more)"),
        N_("Points written off"),
    ),
    "seats": Experiment(
        _seats,
        4000,
        N_("Five are playing. How many points does the dealer write off in an average deal?"),
        (AT_TABLE[5], 4),
        N_("Seat (the dealer is last)"),
        N_("Points written off"),
    ),
    "lengths": Experiment(
        _lengths,
        40,
        N_("How many deals does a match of Mushka last with four players?"),
        (Mushka.title, 4),
        N_("Players"),
        N_("Deals in a match"),
    ),
    "five-spades": Experiment(
        _sudden_wins,
        300,
        N_("Three play Vertushka. Out of 100 matches, how many end with five spades?"),
        (FIVE_SPADES, 3),
        N_("Players"),
        N_("Matches in 100"),
    ),
    "advice": Experiment(
        _advice,
        2000,
        N_("How many points does keeping your spades gain you over 100 deals? A loss has a minus sign."),
        (ADVICE["rule-6"], "minor-aces"),
        N_("The mushka's power"),
        N_("Points gained in 100 deals"),
    ),
    "opening-king": Experiment(
        _openings,
        1500,
        N_(
            "Three play Lenturlu by the letter of the source. Out of 100 deals, how many does the leader win?"
        ),
        (LITERAL, 3),
        N_("Players"),
        N_("The leader's wins in 100 deals"),
        _exact_opening,
    ),
}
