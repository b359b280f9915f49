"""A game on one page, for this many players and these house rules."""

from collections.abc import Container
from typing import Any, NamedTuple

from mushka.engine.cards import FULL_PACK, Card, Cards, Rank, Suit
from mushka.engine.games import Game, RunGame, TrickGame
from mushka.engine.house import OPTIONS, House
from mushka.engine.naming import chips, listed, rank_letter, say, short_name
from mushka.engine.rulebook import HOUSE_DUTIES, RULES, Rule
from mushka.i18n import _, ngettext
from mushka.words.blanks import filled

_WINS = {"first-king", "first-out"}


class Part(NamedTuple):
    heading: str
    lines: list[str]
    cards: Cards = ()


def summary(game: Game, players: int, house: House) -> list[Part]:
    if issubclass(game, TrickGame):
        parts = _trick_game(game, players, house)
    else:
        assert issubclass(game, RunGame)
        parts = _run_game(game, players, house)
    own = [_own_line(RULES[rule]) for rule in game.rules if rule in RULES.own]
    more = [
        Part(_("This game's own rules, which come first"), own),
        Part(_("House rules"), _house_lines(game, house)),
    ]
    return [part for part in (*parts, *more) if part.lines]


def _own_line(rule: Rule) -> str:
    return filled(rule.summary) or str(rule)


def _house_lines(game: Game, house: House) -> list[str]:
    """Return what differs from the defaults; and all of a variant's own numbers, which no other line gives."""
    changed, ours = house.changes(), OPTIONS.keys() - game.redefined
    shown = (option for name, option in game.options.items() if name in changed or name not in ours)
    return [option.phrase(changed.get(option.name, option.default)) for option in shown]


def _lines(game: Game, rules: Container[str], **blanks: Any) -> list[str]:
    """Return the summary lines of those of the game's rules."""
    return [filled(RULES[r].summary, **blanks) for r in game.rules if r in rules and RULES[r].summary]


def _ranks(game: Game, players: int) -> list[Card]:
    return [card for card in game.pack(players) if card.suit is Suit.HEARTS]


def _trick_game(game: type[TrickGame], players: int, house: House) -> list[Part]:
    kept, order, size = _ranks(game, players), game.order(house), game.hand_size(players)
    deal = [
        _("The lowest card drawn deals first, and the deal passes to the left."),
        ngettext("Deal {n} card each.", "Deal {n} cards each.", size).format(n=size),
        say(_("{suit} are always trumps."), suit=game.fixed_trump)
        if game.fixed_trump
        else _("Show the dealer's last card: its suit is trumps."),
        _(
            "From the dealer's left, each passes or stays in. Whoever stays may swap any cards, while the stock lasts."
        ),
    ]
    deal[:2] = [" ".join(deal[:2])]
    play = [
        *_duty_lines(game, house),
        _("The highest trump takes the trick, or else the highest card of the suit led. The taker leads."),
    ]
    score = [
        _(
            "Start at {n}. Each trick takes 1 off. If you stay in and take none, add {remise}: a remise."
        ).format(n=house.start, remise=game.house_rule(house, "remise")),
        _("Whoever passes scores nothing. If only one player stays in, that player gets all the tricks."),
        _(
            "Whoever reaches 0 wins; if several do, the lowest score wins. Every other player pays {chips}."
        ).format(chips=chips(house.stake)),
        _("Limit of deals: {n}. After that the lowest score wins.").format(n=game.deal_limit(players, house)),
    ]
    return [
        Part(
            _("The pack, from high to low"),
            [pack_line(game, players)],
            tuple(sorted(kept, key=lambda card: -order[card.rank])),
        ),
        Part(_("The deal"), deal),
        Part(_("The play"), play),
        _favourite(game, house),
        Part(_("The score"), score),
    ]


def _duty_lines(game: type[TrickGame], house: House) -> list[str]:
    """Say what must be played to a trick, without a word that a later duty would take back."""
    duties = [rule for rule in game.rules_in_force(house) if rule in HOUSE_DUTIES and rule not in game.rules]
    has_own = game.overrides & {"duties", "playable"}
    if not duties and not has_own:
        return [_("The first player who stayed leads. Follow suit if you can; if not, play anything.")]
    lines = [_("The first player who stayed leads. Follow suit if you can.")]
    lines += [RULES[rule].ruling for rule in duties]
    if duties and "rule-5" in game.rules:
        lines.append(_("Once the mushka may overtake the trump ace, it is allowed but never forced by this."))
    if has_own:
        lines.append(_("This game's own rules say what else you must play."))
    return lines


def _favourite(game: type[TrickGame], house: House) -> Part:
    """Say what the favourite does, and which hands are shown."""
    card, double_remise = game.favourite, 2 * game.house_rule(house, "remise")
    ours = [rule for rule in game.rules if rule not in RULES.own]
    lines = _lines(game, ours, suit=card and card.suit, amount=house.bonus, n=double_remise)
    if not card:
        return Part(_("Shown hands"), lines)
    powers = [_("Its holder never has a remise."), *_power(house)] if "rule-5" in game.rules else []
    lines = [_("Its holder may neither pass nor discard it."), *powers, *lines]
    return Part(say(_("The favourite: {card}"), card=card), lines, (card,))


def pack_line(game: Game, players: int) -> str:
    out = [card for card in FULL_PACK if card not in game.pack(players)]
    ranks = [rank for rank in Rank if sum(card.rank is rank for card in out) == len(Suit)]
    if not out:
        return _("Use all 52 cards.")
    if len(out) > len(ranks) * len(Suit):
        return _("From a pack of 52, take out {cards}.").format(cards=listed(map(short_name, out)))
    return _("From a pack of 52, take out every {ranks}.").format(ranks=listed(map(rank_letter, ranks)))


def _power(house: House) -> list[str]:
    if house.mushka_power == "minor-aces":
        overtakes = _(
            "Once the trump ace of diamonds or clubs lies in the trick, the mushka may be played on it, even by a player who could follow suit, and takes the trick."
        )
    else:
        overtakes = _(
            "Once the trump ace lies in the trick, the mushka may be played on it, even by a player who could follow suit, and takes the trick."
        )
    takes_all = _("The mushka takes any other trick that it is played to as well, but must follow suit.")
    return [overtakes, takes_all] if house.mushka_power == "top" else [overtakes]


def _run_game(game: type[RunGame], players: int, house: House) -> list[Part]:
    stakes = _(
        "Take these from a second pack. Before each deal, everybody puts on them, from the left: {stakes}."
    )
    hands = _("Deal {n} each. The rest is the stock.").format(n=game.hand_size(players))
    play = [
        _(
            "The player on the dealer's left leads any card. Each card after it is one rank higher, in any suit."
        ),
        _("Lay all the cards that you can, up to {n} in a turn. Pass only if you can lay none.").format(
            n=game.cards_a_turn
        ),
        _(
            "Before laying, you may buy a card, up to {n} in a deal. You may not buy on lead, nor if you hold the next two cards, nor when a queen or king is next."
        ).format(n=game.buys_a_deal)
        if game.buys_a_deal
        else _("Nobody buys."),
        *([RULES["opening-king"].ruling] if "opening-king" in game.rules_in_force(house) else []),
        *_lines(game, RULES.keys() - _WINS - {*HOUSE_DUTIES}),
    ]
    winning = [
        *_lines(game, _WINS),
        _("The winner takes the board, and every other player pays {chips} more.").format(
            chips=chips(house.fee)
        ),
        _("Deals in a match: {n}. The most chips win.").format(n=game.deal_limit(players, house)),
    ]
    ranks = tuple(sorted(_ranks(game, players), key=game.height))
    return [
        Part(
            _("The board"), [stakes.format(stakes=listed(map(str, game.stakes.values())))], tuple(game.stakes)
        ),
        Part(_("The pack, from low to high"), [f"{pack_line(game, players)} {hands}"], ranks),
        Part(_("The play"), play),
        Part(_("Winning"), winning),
    ]
