"""A deal of the teacher's own: read from plain lines, sent in a link, and asked about as the engine allows."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from mushka.chance import Chance
from mushka.coach.goals import Advised, TakeTrick
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, Position, find_game
from mushka.engine.games.deal import CardsLike, check_players, read_dealt
from mushka.engine.record import MAX_BYTES, Record
from mushka.engine.textfile import decode
from mushka.i18n import _
from mushka.teaching.exercises import Decide, Exercise, FillChips, FillScore, FindFoul, MarkLegal, WhoTakes
from mushka.teaching.packing import pack, unpack

_PREFIX = "MD2."
_LABELS = {
    "moves": "moves",
    "ходи": "moves",
    "stock": "stock",
    "прикуп": "stock",
    "game": "game",
    "гра": "game",
}
_NUMBER = re.compile(r"\d[.)]\s+")


@dataclass(frozen=True)
class OwnDeal:
    """A teacher's own deal, with the question that she asks about it.

    `ask` is a key of `questions_about(record)`. Links hold these keys, so their meaning never changes.
    """

    record: Record
    ask: str

    def __post_init__(self) -> None:
        if self.ask not in self.choices:
            raise MushkaError(_("That cannot be asked about this deal."))

    @classmethod
    def of(cls, record: Record) -> OwnDeal:
        """Return the deal with the likeliest question about it."""
        return cls(record, next(iter(questions_about(record))))

    @cached_property
    def choices(self) -> dict[str, Exercise]:
        return questions_about(self.record)

    @property
    def exercise(self) -> Exercise:
        return self.choices[self.ask]


def dealt(game: Game, hands: Sequence[CardsLike], top: CardsLike = ()) -> Position:
    """Start a deal. All the other cards lie under the `top` of the stock, so that anybody can buy."""
    known = game(hands, top).dealt
    named = [card for pile in (*known.hands, known.stock) for card in pile]
    rest = Chance("stock", *map(str, named)).shuffled(c for c in game.pack(len(hands)) if c not in named)
    return game(known.hands, [*known.stock, *rest])


def read_deal(data: bytes, game: Game) -> Record:
    """Read a deal file, or a hand on each line, with lines for `moves:`, `stock:` and `game:` if need be."""
    if b"=" in data or len(data) > MAX_BYTES:
        return Record.loads(data)
    hands: list[str] = []
    said = {"game": game.id, "stock": "", "moves": ""}
    for line in filter(str.strip, decode(data).splitlines()):
        label, _colon, rest = line.partition(":") if ":" in line else ("", "", line)
        if key := _LABELS.get(label.strip().casefold()):
            said[key] = rest.strip()
        else:
            hands += _NUMBER.sub("", rest, count=1).split("/")
    if len(hands) < 3:
        raise MushkaError(_("Write at least three hands, one on each line."))
    _check_hands(find_game(said["game"]), hands, said["stock"])
    moves = re.split("[,;]" if re.search("[,;]", said["moves"]) else r"\s+", said["moves"])
    record = Record.from_dict({**said, "hands": hands, "moves": list(filter(str.strip, moves))})
    return Record(dealt(type(record.start), hands, said["stock"]), record.moves)


def _check_hands(game: Game, hands: list[str], stock: str) -> None:
    """Refuse impossible hands, counting them from 1 as they were written, and not by a deal file's seats."""
    check_players(players := len(hands))
    labels = [_("hand {n}").format(n=number) for number in range(1, players + 1)]
    read_dealt(hands, stock, game.pack(players), game.hand_size(players), labels)


def deal_code(record: Record) -> str:
    return pack(record.to_dict(), _PREFIX)


def read_code(code: str) -> Record:
    return Record.from_dict(unpack(code, _PREFIX, MAX_BYTES))


def questions_about(record: Record) -> dict[str, Exercise]:
    """List what can be asked where the record ends, likeliest first. There is always something."""
    ruling = record.check()
    if ruling.illegal:
        played(record)
        return {"foul": FindFoul(record.start, ", ".join(map(str, record.moves)))}
    position = ruling.position
    found: dict[str, Exercise] = {}
    if position.is_over and position.score and any(position.score):
        found["score"] = FillScore(position)
    elif position.is_over:
        found["chips"] = FillChips(position, face_up=True)
    elif position.phase in ("play", "lead", "lay"):
        found["legal"] = MarkLegal(position)
    if not position.is_over:
        found |= _decisions(position)
    if _has_just_taken(position):
        found["taker"] = WhoTakes(position)
    return found


def _has_just_taken(position: Position) -> bool:
    if position.trick or not position.tricks:
        return False
    return bool(position.tricks[-1].cards)


def _decisions(position: Position) -> dict[str, Exercise]:
    advised = [not position.advice(move) for move in position.legal_moves]
    found = {"advice": Decide(position, Advised())} if any(advised) and not all(advised) else {}
    found["move"] = Decide(position)
    if position.phase == "play" and (taking := Decide(position, TakeTrick())).search.succeeds(position):
        found["take"] = taking
    for exercise in found.values():
        exercise.feedback(exercise.solution())
    # A buy that the unknown part of the stock would have to supply is refused now, not in front of a pupil.
    for move in position.legal_moves:
        position.play(move)
    return dict(found)


def played(record: Record) -> Position:
    """Return where the record ends. Play may have gone on past one foul, if that was a card which its player held."""
    position, fouls = record.start, 0
    for number, move in enumerate(record.moves, 1):
        if not (verdict := position.judge(move)).is_legal:
            fouls += 1
            is_card = not position.is_over and move in position.hands[position.mover]
            if not is_card or verdict.rule in ("deal-over", "wrong-phase"):
                raise MushkaError(_at(number, str(verdict)))
            if fouls > 1:
                cause = _("It is a second foul, and a question can have only one.")
                raise MushkaError(_at(number, f"{verdict} {cause}"))
        position = position.play_unchecked(move)
    return position


def _at(number: int, cause: str) -> str:
    return _("Move {number}: {cause}").format(number=number, cause=cause)
