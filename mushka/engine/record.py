"""The deal file: one deal in TOML, as somebody writes it down at a table."""

from __future__ import annotations

import json
import os
import re
import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from mushka.i18n import _

from .arguments import expect
from .errors import DealError, MushkaError, quoted
from .games import Position, find_game
from .house import did_you_mean
from .moves import Move, read_move
from .textfile import decode, plain_text, read_bytes
from .verdict import Verdict

VERSION = 1
MAX_BYTES = 64 * 1024
MAX_MOVES = 1000
MAX_NAME = 40
_KEYS = ("game", "names", "hands", "stock", "scores", "moves", "house", "version")

# What word processors and phones make of quotes and spaces.
_QUOTES = str.maketrans(dict.fromkeys("“”„«»", '"'))
_INVISIBLE = str.maketrans(dict.fromkeys("\u200b\ufeff\x1a"))
_CURLY_SINGLE = re.compile(r"(?<!\w)[‘’]|[‘’](?!\w)")  # Not the apostrophe of «п’ятірка».
_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)  # Around text that was copied from a chat.
_KEY_DOT = re.compile(r"""\.\s*[\w"'-]""")
_TRUTH = re.compile(r"=\s*(true|false)\b", re.IGNORECASE)


class Ruling(NamedTuple):
    """What the referee made of a record. Moves are counted from 1."""

    position: Position
    """After the last move, or just before an illegal one."""
    illegal: tuple[int, Verdict] | None
    advice: tuple[tuple[int, Verdict], ...]


@dataclass(frozen=True)
class Record:
    """A deal and the moves that were made in it, legal or not."""

    start: Position
    moves: tuple[Move, ...] = ()
    names: tuple[str, ...] = ()
    """The players' names from seat 0, if any are known. One that is not known is empty."""

    @classmethod
    def of(cls, position: Position, names: Sequence[str] = ()) -> Record:
        expect("position", position, Position, "Mushka.deal()")
        return cls(position.line[0], position.moves, _read_names(names, position.players))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Record:
        return cls.loads(read_bytes(path, MAX_BYTES))

    @classmethod
    def loads(cls, text: str | bytes) -> Record:
        """Read a deal file's contents, however an editor saved them."""
        if len(text) > MAX_BYTES:
            raise DealError(
                _("A deal file is at most {size} KiB, and this is more.").format(size=MAX_BYTES // 1024)
            )
        return cls.from_dict(_parse(decode(text) if isinstance(text, bytes) else plain_text(text)))

    @classmethod
    def from_dict(cls, keys: Mapping[str, Any]) -> Record:
        keys = _tidy_keys(keys)
        _check_shape(keys)
        house = {option: _tidy_value(value) for option, value in _tidy_keys(keys.get("house", {})).items()}
        scores = [_tidy_value(score) for score in keys["scores"]] if "scores" in keys else None
        start = find_game(keys["game"])(keys["hands"], keys.get("stock", ""), scores=scores, house=house)
        moves = []
        for number, text in enumerate(keys.get("moves", []), 1):
            try:
                moves.append(read_move(text))
            except MushkaError as error:
                raise _at_move(number, error) from None
        return cls(start, tuple(moves), _read_names(keys.get("names", []), start.players))

    def to_dict(self) -> dict[str, Any]:
        deal = self.start.dealt
        keys = {
            "game": self.start.id,
            "names": list(self.names),
            "hands": [" ".join(map(str, hand)) for hand in deal.hands],
            "stock": " ".join(map(str, deal.stock)),
            "scores": list(deal.scores),
            "moves": list(map(str, self.moves)),
            "house": deal.house.changes(),
        }
        return {key: value for key, value in keys.items() if value or key == "moves"}

    def dumps(self) -> str:
        keys = self.to_dict()
        house = keys.pop("house", {})
        hands = "\n".join(["[", *(f'  "{hand}",' for hand in keys["hands"]), "]"])
        lines = [f"{key} = {hands if key == 'hands' else _toml(value)}" for key, value in keys.items()]
        if house:
            lines += ["", "[house]", *(f"{option} = {_toml(value)}" for option, value in house.items())]
        return "\n".join(lines) + "\n"

    def check(self) -> Ruling:
        """Replay the moves up to the first illegal one."""
        position = self.start
        advice: list[tuple[int, Verdict]] = []
        for number, move in enumerate(self.moves, 1):
            if move not in position.legal_moves:
                return Ruling(position, (number, position.judge(move)), tuple(advice))
            advice += [(number, verdict) for verdict in position.advice(move)]
            try:
                position = position.play(move)
            except DealError as error:
                raise _at_move(number, error) from None
        return Ruling(position, None, tuple(advice))

    def replay(self) -> Position:
        """Return the position after the last move. A record with an illegal move has none."""
        ruling = self.check()
        if ruling.illegal:
            raise _at_move(*ruling.illegal)
        return ruling.position


def _toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _read_names(names: Sequence[str], players: int) -> tuple[str, ...]:
    if isinstance(names, str) or len(names) not in (0, players):
        raise DealError(_("“names” must hold one name for each of the {n} seats.").format(n=players))
    tidied = tuple("".join(filter(str.isprintable, " ".join(name.split()))) for name in names)
    if any(len(name) > MAX_NAME for name in tidied):
        raise DealError(_("A player's name has at most {most} letters.").format(most=MAX_NAME))
    return tidied if any(tidied) else ()


def _at_move(number: int, cause: object) -> DealError:
    return DealError(_("Move {number}: {cause}").format(number=number, cause=cause))


def _parse(text: str) -> dict[str, Any]:
    """Return the text as TOML, or failing that, as TOML that a word processor or a phone has retyped."""
    text = text.translate(_INVISIBLE)
    tidied = _CURLY_SINGLE.sub('"', unicodedata.normalize("NFKC", text).translate(_QUOTES))
    tidied = _TRUTH.sub(lambda found: found[0].lower(), _FENCE.sub("", tidied))
    lines = tidied.rstrip().split("\n")
    for number, line in enumerate(lines, 1):
        if len(_KEY_DOT.findall(line)) > 200:  # tomllib takes quadratic time over a key of many parts.
            raise _at_line(number, lines)
    with suppress(ValueError, RecursionError):
        return tomllib.loads(text)
    try:
        return tomllib.loads(tidied)
    except (ValueError, RecursionError) as error:
        place = re.search(r"line (\d+), column", str(error))
        number = min(int(place[1]), len(lines)) if place else len(lines)
        raise _at_line(
            number, lines, twice=bool(re.match("Cannot (overwrite|declare)", str(error)))
        ) from None


def _at_line(number: int, lines: list[str], *, twice: bool = False) -> DealError:
    cause = _(
        'This cannot be read. Look for a missing quote, comma or bracket, as in moves = ["keep", "AS"].'
    )
    return DealError(
        _("Line {line} ({text}): {cause}").format(
            line=number,
            text=quoted(lines[number - 1]),
            cause=_("This key is given twice.") if twice else cause,
        )
    )


def _tidy_keys(table: Mapping[str, Any]) -> dict[str, Any]:
    tidied: dict[str, Any] = {}
    for key, value in table.items():
        name = re.sub(r"[-\s]+", "_", str(key).strip().casefold())
        if name in tidied:
            raise DealError(f"“{quoted(name)}”: " + _("This key is given twice."))
        tidied[name] = value
    return tidied


def _tidy_value(value: Any) -> Any:
    """Return an option or a score, whatever its case, and with or without quotes."""
    if not isinstance(value, str):
        return value
    word = re.sub(r"[_\s\u2010-\u2015]+", "-", unicodedata.normalize("NFKC", value).strip(" .").casefold())
    return int(word) if re.fullmatch("[0-9]{1,9}", word) else {"true": True, "false": False}.get(word, word)


def _is_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _check_shape(keys: dict[str, Any]) -> None:
    if not keys:
        raise DealError(_("The file is empty. A deal needs at least “game” and “hands”."))
    version = _tidy_value(keys.get("version", VERSION))
    if version != VERSION or type(version) is not int:
        raise DealError(
            _("This Mushka reads deal files of version {n}; this one is of another.").format(n=VERSION)
        )
    for key in keys:
        if key not in _KEYS:
            message = _("A deal file has no key “{key}”. It has: {known}.")
            raise DealError(
                message.format(key=quoted(key), known=", ".join(_KEYS)) + did_you_mean(key, _KEYS)
            )
    for key in _tidy_keys(keys["house"]) if isinstance(keys.get("house"), dict) else ():
        if key in _KEYS:
            raise DealError(_("The key “{key}” belongs above [house].").format(key=key))
    for key in ("game", "hands"):
        if key not in keys:
            raise DealError(_("The key “{key}” is missing.").format(key=key))
    shapes = {
        "game": (isinstance(keys["game"], str), '"mushka"'),
        "names": (_is_texts(keys.get("names", [])), '["Olena", "Taras", …]'),
        "hands": (_is_texts(keys["hands"]), '["AD KD 7C 8C 9H", …]'),
        "stock": (isinstance(keys.get("stock", ""), str) or _is_texts(keys["stock"]), '"JD QD 7H"'),
        "scores": (isinstance(keys.get("scores", []), list), "[25, 25, 25]"),
        "moves": (_is_texts(keys.get("moves", [])), '["keep", "pass", "AS"]'),
        "house": (isinstance(keys.get("house", {}), dict), "{ start = 10 }"),
    }
    for key, (fits, example) in shapes.items():
        if not fits:
            raise DealError(
                _("“{key}” should look like this: {key} = {example}").format(key=key, example=example)
            )
    if len(keys.get("moves", [])) > MAX_MOVES:
        raise DealError(_("A deal has at most {most} moves, and this has more.").format(most=MAX_MOVES))
