"""Small tables to experiment with: change a card, the trumps or the order, and the engine judges again.

A `WhatIf` never changes: each change returns a new one. Its kinds differ in what they ask the engine.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple, Self

from mushka.engine.arguments import expect
from mushka.engine.cards import Card, Cards, Hand, Suit
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, Position, RunGame, TrickGame
from mushka.engine.games.deal import PLAYERS
from mushka.engine.house import read_house
from mushka.engine.moves import ANNOUNCE, CONCEAL, KEEP, PASS, Action, Move
from mushka.engine.naming import chips, short_name
from mushka.engine.notation import read_suit
from mushka.engine.rulebook import RULES
from mushka.engine.verdict import Verdict
from mushka.i18n import _
from mushka.words import Line, Voice, narrate, result_lines, why_not_taken, why_taken
from mushka.words.verdicts import why_allowed

Mark = Literal["takes", "fine", "unwise", "illegal"]

_TRICK_PLAYERS, _RUN_PLAYERS = 3, 7  # The tables with the smallest pack, and with the smallest hands.


class CardRow(NamedTuple):
    """Cards that lie side by side."""

    label: str
    cards: Cards
    note: str = ""


class Finding(NamedTuple):
    """What lies on the table, and the engine's word on it."""

    rows: list[CardRow]
    lines: list[Line]
    marks: Mapping[Card, Mark] = {}


@dataclass(frozen=True, eq=False, repr=False)
class WhatIf(ABC):
    """Cards that the learner may change. Nothing is marked or saved."""

    game: Game
    cards: str = ""
    trumps: str = field(default="", kw_only=True)
    """A suit, which the learner may change too."""
    led: str = field(default="", kw_only=True)
    """The card that another player has just led."""
    stock: str = field(default="", kw_only=True)
    prompt: str = field(default="", kw_only=True)
    rule: str = field(default="", kw_only=True)
    """The id of a rule. Whenever the cards do not bring it into play, the table says so."""

    _family: ClassVar[type] = Position

    def __post_init__(self) -> None:
        kind = type(self).__name__
        if not (isinstance(self.game, type) and issubclass(self.game, self._family)):
            raise MushkaError(_("{kind} cannot be used with that game.").format(kind=kind))
        for name in ("cards", "trumps", "led", "stock", "prompt", "rule"):
            expect(name, getattr(self, name), str, '"…"')
        if self.rule and self.rule not in RULES:
            raise MushkaError(_("There is no rule “{rule}”.").format(rule=self.rule))
        if self.trumps and not (issubclass(self.game, TrickGame) and self.game.fixed_trump is None):
            raise MushkaError(_("This game has no trumps to choose."))
        if self.led:
            Card(self.led)  # It refuses any text but one card.
        if twice := [card for card in self.on_table if self.on_table.count(card) > 1]:
            raise MushkaError(_("{card} is on the table twice.").format(card=short_name(twice[0])))
        if strange := [card for card in self.on_table if card not in self.pack]:
            raise MushkaError(_("This table's pack has no {card}.").format(card=short_name(strange[0])))
        if (sizes := [len(pile) for pile in self._piles]) not in self._sizes():
            wanted = " / ".join(map(str, self._sizes()[0]))
            message = _("{kind} needs this many cards: {wanted}. It has: {given}.")
            raise MushkaError(message.format(kind=kind, wanted=wanted, given=" / ".join(map(str, sizes))))
        self.finding  # noqa: B018 - so that any other slip is told in the cell that has it

    @property
    def pack(self) -> Cards:
        """The cards to choose from."""
        return self.game.pack(self._players)

    @property
    def on_table(self) -> Hand:
        return Hand(" ".join([self.cards.replace("/", " "), self.led, self.stock]))

    @property
    def can_reorder(self) -> bool:
        return False

    @cached_property
    def finding(self) -> Finding:
        found = self._find()
        if self.rule and all(line.rule != self.rule for line in found.lines):
            idle = Line("event", _("With these cards, this rule does not come into play."), self.rule)
            wording = Line("event", RULES[self.rule].source or RULES[self.rule].ruling)
            return found._replace(lines=[idle, *(found.lines or [wording])])
        return found

    def question(self) -> str:
        return self.prompt or _("Tap a card to change it, and see what the referee says.")

    def with_card(self, old: Card, new: Card) -> Self:
        """Put `new` in the place of `old`. If `new` is on the table too, the two change places."""

        def changed(text: str) -> str:
            piles = (
                [{old: new, new: old}.get(card, card) for card in Hand(pile)] for pile in text.split("/")
            )
            return _written(piles)

        return replace(self, cards=changed(self.cards), led=changed(self.led), stock=changed(self.stock))

    def with_trumps(self, suit: Suit) -> Self:
        return replace(self, trumps=str(suit))

    def reordered(self) -> Self:
        """Move the first card to the end of its row."""
        first, *others = self._piles
        return replace(self, cards=_written([_rotated(first), *others]))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.on_table}>"

    @abstractmethod
    def _find(self) -> Finding: ...

    def _sizes(self) -> list[list[int]]:
        """List the ways in which `cards` may be split by slashes."""
        return [[self.game.hand_size(self._players)]]

    @property
    def _players(self) -> int:
        return _TRICK_PLAYERS if issubclass(self.game, TrickGame) else _RUN_PLAYERS

    @property
    def _piles(self) -> list[Hand]:
        return [Hand(pile) for pile in self.cards.split("/")]

    @property
    def trump(self) -> Suit:
        """The suit that is trumps, in a trick game."""
        assert issubclass(self.game, TrickGame)
        if not (self.game.fixed_trump or self.trumps):
            raise MushkaError(_('Say which suit is trumps, as in trumps="D".'))
        return self.game.fixed_trump or read_suit(self.trumps)

    def _spare(self) -> list[Card]:
        """List the cards that are out of sight, by rank, so that five in a row are never of one suit."""
        return sorted((card for card in self.pack if card not in self.on_table), key=lambda card: card.rank)

    def _dealt(self, you: int) -> Position:
        """Deal the learner `cards` and the leader `led`. The rest is dealt so as to stay out of the way."""
        game, spare, led = self.game, self._spare(), Hand(self.led)
        hands: list[list[Card]] = [[] for _seat in range(self._players)]
        hands[0] += led
        hands[you] += self._piles[0]
        size = game.hand_size(self._players)
        if issubclass(game, TrickGame):
            favourite = [game.favourite] if game.favourite in spare and not self.stock else []
            if you == self._players - 1:
                hands[0] += favourite
            else:
                turn_up = next(
                    card for card in spare if card.suit is self.trump and card is not game.favourite
                )
                hands[-1] += [*favourite, turn_up]
        elif led:  # The leader must not be able to go on with the run.
            hands[0] += [card for card in spare if card.rank - led[0].rank not in (1, -12)][: size - 1]
        spare = [card for card in spare if not any(card in hand for hand in hands)]
        for hand in hands:
            hand[:0] = [spare.pop(0) for _card in range(size - len(hand))]
        return game(hands, (*Hand(self.stock), *spare))

    def _rows(self) -> list[CardRow]:
        rows = [
            CardRow(_("Led"), Hand(self.led)),
            CardRow(_("Your hand"), self._piles[0]),
            CardRow(_("Stock"), Hand(self.stock)),
        ]
        return [row for row in rows if row.cards]


@dataclass(frozen=True, eq=False, repr=False)
class WhatIfTrick(WhatIf):
    """Asks which card takes a trick. `cards` are in their order of play."""

    _family = TrickGame

    @property
    def can_reorder(self) -> bool:
        return True

    def _sizes(self) -> list[list[int]]:
        return [[3], [2], [4], [5]]

    def _find(self) -> Finding:
        assert issubclass(self.game, TrickGame)
        trick, house = self._piles[0], read_house(None, self.game.options)
        reasons = [why_taken(self.game, trick, self.trump, house)]
        reasons += filter(None, [why_not_taken(self.game, trick, self.trump, house)])
        lines = [Line("trick", text, rule) for rule, text in reasons]
        taker = self.game.taker(trick, self.trump, house)
        return Finding([CardRow(_("The trick, in order of play"), trick)], lines, {taker: "takes"})


@dataclass(frozen=True, eq=False, repr=False)
class WhatIfTurn(WhatIf):
    """Asks which cards of a hand may be played, on the card `led` or else as the lead."""

    move: str = field(default="", kw_only=True)
    """In Lenturlu, a move to ask about as well: `pass` or `buy`."""

    def _find(self) -> Finding:
        you = len(Hand(self.led)[:1])
        position, lines = _after_the_lead(_after_buying(self._dealt(you)), self.led, you)
        if lines:
            return Finding(self._rows(), lines)
        verdicts = [position.judge(card) for card in self._piles[0]]
        if self.move:
            lines.append(Line.of(position.judge(self.move)))
        for cards, verdict in _grouped(zip(self._piles[0], verdicts, strict=True)):
            reason = why_allowed(verdict, *cards[1:]) if verdict.standing == "fine" else str(verdict)
            lines.append(Line.of(verdict)._replace(text=f"{_names(cards)}: {reason}"))
        marks: dict[Card, Mark] = {card: v.standing for card, v in zip(self._piles[0], verdicts, strict=True)}
        return Finding(self._rows(), lines, marks)


@dataclass(frozen=True, eq=False, repr=False)
class WhatIfBuying(WhatIf):
    """Asks what a hand brings before the play: a payment, or else the right to pass and to discard.

    With a `rule`, only that rule's payment is asked about. Without `trumps`, in a game that turns a card up, the learner deals, and the last card is the turn-up.
    """

    _family = TrickGame

    @property
    def _is_dealing(self) -> bool:
        assert issubclass(self.game, TrickGame)
        return not self.trumps and not self.game.fixed_trump

    @property
    def can_reorder(self) -> bool:
        return bool(self.stock) or self._is_dealing

    def reordered(self) -> Self:
        if self.stock:
            return replace(self, stock=_written([_rotated(Hand(self.stock))]))
        return super().reordered()

    def _find(self) -> Finding:
        you = self._players - 1 if self._is_dealing else 0
        position, voice, rows = self._dealt(you), Voice(you, self._players), self._rows()
        if self._is_dealing:
            rows = [CardRow(_("Your hand, with the turn-up last"), self._piles[0])]
            return Finding(rows, narrate(None, position.view(you), voice))
        if position.phase == "announce":
            position = position.play(ANNOUNCE if position.to_move == you else CONCEAL)
        if (events := _after_buying(position).events) or self.rule:
            return Finding(rows, result_lines(events, (), voice))
        discards = {card: position.judge(Action("buy", (card,))) for card in self._piles[0]}
        if not position.judge(PASS).is_legal:  # That is enough to take in, without the advice.
            discards = {card: verdict for card, verdict in discards.items() if not verdict.is_legal}
        lines = [Line.of(position.judge(PASS))]
        for cards, verdict in _grouped(discards.items()):
            if verdict.standing != "fine":
                lines.append(Line.of(position.judge(Action("buy", cards))))
        return Finding(rows, lines, {card: verdict.standing for card, verdict in discards.items()})


@dataclass(frozen=True, eq=False, repr=False)
class WhatIfDeal(WhatIf):
    """Asks how a deal of three hands is scored. Everybody stays in, and plays the first card that is allowed."""

    scores: Sequence[int] | None = field(default=None, kw_only=True)

    _family = TrickGame

    @property
    def can_reorder(self) -> bool:
        return True

    def with_card(self, old: Card, new: Card) -> Self:
        return WhatIf.with_card(self._as_played(), old, new)

    def reordered(self) -> Self:
        return WhatIf.reordered(self._as_played())

    def _as_played(self) -> Self:
        return replace(self, cards=_written(row.cards for row in self.finding.rows))

    def _sizes(self) -> list[list[int]]:
        return [[5, 5, 5]]

    def _opened(self) -> Position:
        """Play up to the first lead. A dealer with no trump has turned one up, and swapped it away."""
        assert issubclass(self.game, TrickGame)
        *others, dealer = self._piles
        spare, favourite = self._spare(), self.game.favourite
        trumps = [card for card in (*dealer, *spare) if card.suit is self.trump and card is not favourite]
        if self.game.fixed_trump or (trumps and trumps[0] in dealer):
            hand = sorted(dealer, key=lambda card: card in trumps)
            return _after_buying(self.game([*others, hand], spare, scores=self.scores))
        if not trumps:
            raise MushkaError(_("The others would hold every trump, so the dealer could not turn one up."))
        bought, *kept = sorted(dealer, key=lambda card: card is favourite)
        spare.remove(trumps[0])
        position = self.game([*others, [*kept, trumps[0]]], [bought, *spare], scores=self.scores)
        return _after_buying(position, dealers_move=Action("buy", (trumps[0],)))

    def _find(self) -> Finding:
        position, piles, voice = self._opened(), self._piles, Voice(0, self._players)
        assert isinstance(position, TrickGame)
        while not position.is_over:
            legal = position.legal_moves
            position = position.play(
                next((card for card in piles[position.mover] if card in legal), legal[0])
            )
        played = [dict(zip(trick.seats, trick.cards, strict=True)) for trick in position.tricks]
        rows = []
        for seat, before in enumerate(position.dealt.scores):
            after = before + (position.score[seat] if position.score else 0)
            cards = tuple(trick[seat] for trick in played) or piles[seat]
            rows.append(CardRow(voice.name(seat), cards, f"{before} → {after}".replace("-", "−")))
        # The rows have every score, so words are only for the learner's own, and for what the favourite brings.
        told = [line for line in position.score_lines if line.seat == 0 or position.favourite in line.cards]
        lines = result_lines(position.events, () if position.events else told, voice)
        marks: dict[Card, Mark] = {trick.winning_card: "takes" for trick in position.tricks}
        return Finding(rows, lines, marks)


@dataclass(frozen=True, eq=False, repr=False)
class WhatIfRun(WhatIf):
    """Asks how far a hand gets in Lenturlu. The learner lays the first card that fits, until another can lay."""

    _family = RunGame

    @property
    def can_reorder(self) -> bool:
        return not self.led

    def _find(self) -> Finding:
        hand, you = self._piles[0], len(Hand(self.led)[:1])
        start, lines = _after_the_lead(self._dealt(you), self.led, you)
        if lines:
            return Finding(self._rows(), lines)
        if not self.led and not (verdict := start.judge(hand[0])).is_legal:
            return Finding(self._rows(), [Line.of(verdict)], {hand[0]: "illegal"})
        position = start
        laid: list[Card] = []
        while not position.is_over:
            if fitting := [card for card in hand if card in position.legal_moves]:
                position, laid = position.play(fitting[0]), [*laid, fitting[0]]
            elif PASS in position.legal_moves:
                position = position.play(PASS)
            else:
                break
        told = _("You lay {cards}.").format(cards=_names(laid)) if laid else _("You can lay nothing.")
        events = position.events[len(start.events) :]
        telling = [event for event in events if event.rule == self.rule][-1:] or events[-1:]
        lines = [
            Line("move", told, None if laid else "next-rank"),
            *result_lines(telling, (), Voice(you, self._players)),
        ]
        if laid and not events:
            lines.append(Line("event", RULES["three-cards"].ruling, "three-cards"))
        return Finding(self._rows(), lines, dict.fromkeys(laid, "fine"))


@dataclass(frozen=True, eq=False, repr=False)
class WhatIfPlayers(WhatIf):
    """Asks how Lenturlu is staked and dealt. The learner changes the number of players, and no card."""

    players: int = field(default=5, kw_only=True)

    _family = RunGame
    choices: ClassVar[Sequence[int]] = PLAYERS

    def _sizes(self) -> list[list[int]]:
        return [[0]]

    def _find(self) -> Finding:
        position = self.game.deal(self.players, seed=0)
        assert isinstance(position, RunGame)
        board = position.view(0).board
        rows = [CardRow("", (card,), str(pool)) for card, pool in board]
        staked = _("Each player stakes {stake}, so the board holds {chips}.").format(
            stake=sum(position.stakes.values()), chips=chips(sum(pool for _card, pool in board))
        )
        dealt = _("Cards in each hand: {hand}. Left for the stock: {stock}.").format(
            hand=position.hand_size(self.players), stock=position.stock_size
        )
        return Finding(rows, [Line("event", staked, "board"), Line("event", dealt, "lenturlu-deal")])


def _written(piles: Iterable[Iterable[Card]]) -> str:
    return " / ".join(str(Hand(pile)) for pile in piles)


def _rotated(cards: Cards) -> Cards:
    return (*cards[1:], *cards[:1])


def _names(cards: Iterable[Card]) -> str:
    return " ".join(map(short_name, cards))


def _grouped(verdicts: Iterable[tuple[Card, Verdict]]) -> list[tuple[Cards, Verdict]]:
    """Gather the cards that are judged alike, each group with its first card's verdict, and the allowed first."""
    groups: dict[object, tuple[Cards, Verdict]] = {}
    for card, verdict in verdicts:
        cards, first = groups.get(key := (verdict.standing, verdict.rule, verdict.grounds), ((), verdict))
        groups[key] = (*cards, card), first
    return sorted(groups.values(), key=lambda group: ("fine", "unwise", "illegal").index(group[1].standing))


def _after_buying(position: Position, dealers_move: Move = KEEP) -> Position:
    """Play on to the first lead of a trick game, with everybody keeping quiet and staying in."""
    while position.phase in ("announce", "buy", "discard"):
        stays = dealers_move if position.mover == position.players - 1 else KEEP
        moves = {"announce": CONCEAL, "buy": stays, "discard": position.legal_moves[0]}
        position = position.play(moves[position.phase])
    return position


def _after_the_lead(position: Position, led: str, you: int) -> tuple[Position, list[Line]]:
    """Play the card led, if any. If the turn does not then come to the learner, also return why not."""
    if led and not position.is_over:
        if not (verdict := position.judge(led)).is_legal:
            return position, [Line.of(verdict)]
        position = position.play(led)
    if position.to_move == you:
        return position, []
    return position, result_lines(position.events[-1:], (), Voice(you, position.players))
