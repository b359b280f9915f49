"""Checkers for a learner's own games. They play random deals and judge by results, so any right method passes."""

from collections.abc import Callable, Iterator

from mushka.chance import Chance
from mushka.engine.cards import Card, Hand
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, Position, TrickGame, find_game
from mushka.engine.games.variant_checks import PLAYING_HOOKS
from mushka.engine.record import Record
from mushka.i18n import _

from ..reports import Report, failure

_DEALS = 600
_QUEEN = Card("QH")
_LAWS = PLAYING_HOOKS | {"ranks", "order"}
Facts = dict[str, object]


def _moments(game: Game, deals: int) -> Iterator[Position]:
    """Every position of random deals. Most are at a table of three, where rare hands come soonest."""
    for seed in range(deals):
        position, chance = game.deal(3 + seed % 5 if seed % 4 == 3 else 3, seed), Chance(seed)
        yield position
        while not position.is_over:
            yield (position := position.play(chance.choice(position.legal_moves)))


def _facts(position: Position) -> Facts:
    legal = sorted(map(str, position.legal_moves))
    return {
        "is_over": position.is_over,
        "tricks": [str(trick.winning_card) for trick in position.tricks],
        "legal_moves": legal,
        "score": position.score,
        "chips": position.chips,
    }


def _checked(game: Game, expected: Callable[[Position], Facts], deals: int) -> Report:
    """The first position at which a game's facts are not those expected."""
    try:
        for position in _moments(game, deals):
            facts = _facts(position)
            for name, right in expected(position).items():
                if facts[name] != right and not game.overrides & _LAWS:
                    return Report("blank", _("Not attempted yet: this game has no rule of its own."))
                if facts[name] != right:
                    deal = Record.of(position).dumps().splitlines()
                    wrong = _("Your game gives {given}, but it should be {right}.")
                    lines = [
                        _("Here is a case that it gets wrong."),
                        *(r for r in deal if not r.startswith("stock")),
                    ]
                    return Report(
                        "wrong",
                        "\n".join([*lines, f"{name}: {wrong.format(given=facts[name], right=right)}"]),
                    )
    except Exception as error:
        return Report("wrong", failure(error))
    return Report("right", _("Right! Random deals tried: {n}.").format(n=deals))


def _trick_game(game: Game) -> Game:
    if not issubclass(game := find_game(game), TrickGame):
        raise MushkaError(_("This exercise needs a trick game."))
    return game


def same_game(game: Game, other: Game | str, deals: int = _DEALS) -> Report:
    """Make the same random moves in both games, and compare what is legal, the tricks, the score and the chips."""
    twin: Position

    def expected(position: Position) -> Facts:
        nonlocal twin
        move, deal = position.last_move, position.dealt
        twin = find_game(other)(deal.hands, deal.stock) if move is None else twin.play(move)
        return _facts(twin)

    return _checked(find_game(game), expected, deals)


def check_duty_to_trump(game: Game) -> Report:
    """A player who cannot follow suit must trump if he can, and the refusal must name a rule."""
    unnamed: list[Card] = []

    def expected(position: Position) -> Facts:
        if not isinstance(position, TrickGame) or position.phase != "play":
            return {}
        hand, trick = position.hands[position.mover], position.trick
        suits = (trick[0].suit, position.trump) if trick else ()
        cards = next(filter(None, (Hand(card for card in hand if card.suit is suit) for suit in suits)), hand)
        unnamed.extend(
            card
            for card in hand
            if card not in position.legal_moves and position.judge(card).rule == "own-rule"
        )
        return {"legal_moves": sorted(map(str, cards))}

    report = _checked(_trick_game(game), expected, _DEALS // 4)
    if report and unnamed:
        return Report(
            "wrong", _("The cards are right, but the referee cannot say why. Use “duties”, and name a rule.")
        )
    return report


def check_queen_of_hearts(game: Game) -> Report:
    """The queen of hearts is the favourite, and takes every trick that she is played to."""

    def expected(position: Position) -> Facts:
        assert isinstance(position, TrickGame)
        law = position.trump, position.house
        takers = (_QUEEN if _QUEEN in t.cards else TrickGame.highest(t.cards, *law) for t in position.tricks)
        return {"tricks": list(map(str, takers))}

    game = _trick_game(game)
    if game.overrides & _LAWS and getattr(game, "favourite", None) is not _QUEEN:
        return Report("wrong", _("Its favourite is not yet the queen of hearts."))
    return _checked(game, expected, _DEALS // 4)
