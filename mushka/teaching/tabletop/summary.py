"""A game on one page, for this many players and these house rules."""

from typing import NamedTuple

from ...cards import Card, Cards, Suit
from ...games import Game, RunGame, TrickGame
from ...games.runs import BOARD
from ...house import House
from ...i18n import _
from ...naming import chips, listed, rank_letter
from ...rulebook import RULES
from ..house_words import POWERS, house_lines


class Part(NamedTuple):
    heading: str
    lines: list[str]
    cards: Cards = ()


def summary(game: Game, players: int, house: House) -> list[Part]:
    parts = (
        _trick_game(game, players, house) if issubclass(game, TrickGame) else _run_game(game, players, house)
    )
    return parts + [Part(_("House rules"), house_lines(house))] * bool(house.changes())


def _ranks(game: Game, players: int) -> list[Card]:
    return [card for card in game.pack(players) if card.suit is Suit.HEARTS]


def _trick_game(game: type[TrickGame], players: int, house: House) -> list[Part]:
    kept = _ranks(game, players)
    taken_out = [rank_letter(card.rank) for card in _ranks(game, 7) if card not in kept]
    pack = _("From a pack of 52, take out every {ranks}.").format(ranks=listed(taken_out))
    order = game.order(house)
    own = _own_lines(house)
    deal = [
        _("The lowest card drawn deals first, and the deal passes to the left. Deal five cards each."),
        _("Spades are always trumps.")
        if "spades-trump" in game.rules
        else _("Show the dealer's last card: its suit is trumps."),
        _(
            "From the dealer's left, each passes or stays in. Who stays may swap up to five cards, while the stock lasts."
        ),
    ]
    play = [
        _("The first player who stayed leads. Follow suit if you can; if not, play anything."),
        _("The highest trump takes the trick, or else the highest card of the suit led. The taker leads."),
    ]
    score = [
        _("Start at {n}. A trick takes 1 off. Staying in with no trick adds 5: a remise.").format(
            n=house.start
        ),
        _("A player who alone stays in has all five tricks."),
        _("The first to reach 0 wins; of several, the lowest. Every other player pays {chips}.").format(
            chips=chips(house.stake)
        ),
        _("Limit of deals: {n}. After that the lowest score wins.").format(n=game.deal_limit(players, house)),
    ]
    favourite = [_("Its holder may neither pass nor discard it."), *(own[r] for r in game.rules if r in own)]
    if "rule-3" in game.rules:
        favourite.insert(1, _("Its holder never has a remise."))
    return [
        Part(
            _("The pack, from high to low"),
            [pack if taken_out else _("Use all 52 cards.")],
            tuple(sorted(kept, key=lambda card: -order[card.rank])),
        ),
        Part(_("The deal"), deal),
        Part(_("The play"), play),
        Part(_("The favourite"), favourite, (game.favourite,)),
        Part(_("The score"), score),
    ]


def _own_lines(house: House) -> dict[str, str]:
    bonus = chips(house.bonus)
    as_in_the_source = ("mistigri-bonus", "mistigri-remise", "vertushka-eight", "vertushka-four")
    power = _("The mushka {power}.").format(power=_(POWERS[house.mushka_power]))
    return {rule: RULES[rule].source for rule in as_in_the_source} | {
        "rule-3": _(
            "When spades are trumps every trick is worth 2, and the first is worth 10 if the mushka takes it."
        ),
        "rule-5": power
        + " "
        + _(
            "On such an ace, once it lies in the trick, it may be played even by a player who could follow suit."
        ),
        "rule-6": _("Advice, not law: keep trumps and spades, lead the trump king, save the trump ace."),
        "mistigri-top": _("He is the highest club, but a trump of another suit beats him."),
        "flush": _(
            "Five cards of a suit, dealt or bought, end the deal unscored. Every other player pays {chips}."
        ).format(chips=bonus),
        "pamphile-top": _("He takes any trick. He may be played at any time, and is never forced."),
        "pamphile-lead": RULES["pamphile-lead"].ruling,
        "announce": _("If he is announced before the buying, every other player pays {chips}.").format(
            chips=bonus
        ),
        "name-trumps": _("A dealer who turns him up looks at the hand, and names any suit as trumps."),
        "queen-search": _(
            "If nobody holds her after the buying, deal the stock round those who stayed. Who gets her discards a card."
        ),
        "five-spades": _(
            "Five spades with her win the match at once. Each pays a chip for every point they have left."
        ),
    }


def _run_game(game: Game, players: int, house: House) -> list[Part]:
    assert issubclass(game, RunGame)
    stakes = _(
        "Take these five from a second pack. Before each deal, everybody puts on them, from the left: {stakes}."
    )
    hands = _("Use all 52 cards, and deal {n} each. The rest is the stock.").format(n=game.hand_size(players))
    play = [
        _(
            "The player on the dealer's left leads any card. Each card after it is one rank higher, in any suit."
        ),
        _("Lay all that you can, up to three cards in a turn. Pass only if you can lay none."),
        _(
            "Before laying, and not on lead, you may buy: twice in a deal, not while you hold the next two cards, and not for a queen or king."
        ),
    ]
    prize = _("The winner takes the board, and every other player pays {chips} more.").format(
        chips=chips(house.fee)
    )
    if "first-king" in game.rules:
        play += [RULES["opening-king"].ruling] * (not house.opening_king) + [RULES["void-deal"].ruling]
        winning = [_("Whoever lays a king wins the deal."), prize]
    else:
        play += [
            _("A king or a card of the board ends the run, and its player leads any card."),
            _("A card of the board also takes its chips, and everybody stakes that card again."),
            RULES["dead-end"].ruling,
        ]
        winning = [RULES["first-out"].source, prize]
    winning.append(_("Deals in a match: {n}. The most chips win.").format(n=game.deal_limit(players, house)))
    return [
        Part(_("The board"), [stakes.format(stakes=listed(map(str, BOARD.values())))], tuple(BOARD)),
        Part(_("The pack, from low to high"), [hands], tuple(sorted(_ranks(game, players), key=game.height))),
        Part(_("The play"), play),
        Part(_("Winning"), winning),
    ]
