"""Work for a class: data that travels in a link, and deals each name its own cards."""

from __future__ import annotations

import hashlib
import json
import re
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import unquote

from mushka.chance import Chance
from mushka.engine.errors import MushkaError, quoted
from mushka.engine.games import GAMES, find_game
from mushka.engine.house import House
from mushka.engine.record import Record
from mushka.engine.rulebook import RULES
from mushka.i18n import _
from mushka.teaching import practice
from mushka.teaching.exercises import Exercise
from mushka.teaching.packing import pack, unpack

from .name_folding import folded, tidy
from .own_deal import OwnDeal

VERSION = 2
PREFIX = "MW2."
MAX_BYTES = 20_000
MAX_QUESTIONS = 40
MAX_DEALS = 5
MAX_TITLE = 60
_SHAPE = {"t": str, "s": int, "n": int, "r": list, "h": dict, "a": list, "d": list, "w": str, "o": list}


class Skill(NamedTuple):
    """What a question is about: a rule of a game or, with no game, the number of a teacher's own deal."""

    game: str
    rule: str

    def label(self, among: Iterable[Skill] = ()) -> str:
        """Name the skill, with its game if those `among` which it stands are of several."""
        if not self.game:
            return _("The teacher’s deal {n}").format(n=self.rule)
        title = practice.topic(self.rule).title
        return f"{_(GAMES[self.game].title)} · {title}" if any(o.game != self.game for o in among) else title


class Wording(NamedTuple):
    """What a teacher may change while pupils are at work."""

    title: str
    hints: bool
    solutions: bool


@dataclass(frozen=True)
class Assignment:
    """The work that a teacher sets.

    `count` questions go round the `skills`, and the teacher's `deals` follow them.
    """

    skills: tuple[Skill, ...]
    count: int
    seed: int = 1
    title: str = ""
    house: House = field(default_factory=House)
    """Each game takes the options that it has."""
    hints: bool = True
    solutions: bool = True
    deals: tuple[OwnDeal, ...] = ()
    edition: int = practice.EDITION
    """Of the drills that make its questions."""
    date: str = ""
    """The day on which it was set, as `2026-10-05`."""
    revision: int = 0
    """How often it was `revised`. Of two forms with one `id`, the higher is in force."""
    original: Wording | None = None
    """The wording that it was first set with, of which its `id` is made."""

    def __post_init__(self) -> None:
        if not self.skills and not self.deals:
            raise MushkaError(_("Tick at least one rule, or add a deal of your own."))
        if not len(self.skills) <= self.count <= (MAX_QUESTIONS if self.skills else 0):
            message = _("Every rule needs a question, and the limit is {most} questions.")
            raise MushkaError(message.format(most=MAX_QUESTIONS))
        if len(self.deals) > MAX_DEALS:
            raise MushkaError(_("The limit is {most} deals of your own.").format(most=MAX_DEALS))
        if len(self.title) > MAX_TITLE or self.title != tidy(self.title):
            raise MushkaError(_("A title is one line of up to {most} letters.").format(most=MAX_TITLE))
        if not re.fullmatch(r"([0-9]{4}-[0-9]{2}-[0-9]{2})?", self.date):
            raise damaged()
        practice.read_edition(str(self.edition))
        for game, rule in self.skills:
            if rule not in rules_on_offer(game, self.house):
                message = _("{game} has no questions on “{rule}” under these house rules.")
                name = practice.topic(rule).title if rule in (*RULES, *practice.JUDGEMENTS) else quoted(rule)
                raise MushkaError(message.format(game=_(GAMES[game].title), rule=name))

    def __len__(self) -> int:
        return self.count + len(self.deals)

    @cached_property
    def plan(self) -> tuple[Skill, ...]:
        """What each question is about. It is the same for every pupil."""
        dealt = (self.skills[place % len(self.skills)] for place in range(self.count))
        return (*dealt, *(Skill("", str(number)) for number in range(1, len(self.deals) + 1)))

    def question(self, name: str, place: int) -> Exercise:
        """Deal a pupil's question, counted from 0. It must stay the same in every release."""
        if place >= self.count:
            return self.deals[place - self.count].exercise
        game, rule = self.plan[place]
        seed = Chance("assignment", self.seed, folded(name), place).below(10**9)
        if rule in practice.JUDGEMENTS:  # Seeds in a row give different entries of a bank.
            first = Chance("assignment", self.seed, folded(name), game, rule).below(10**9 - MAX_QUESTIONS)
            seed = first + place // len(self.skills)
        return practice.question(GAMES[game], rule, seed, _house_for(game, self.house), self.edition)

    def revised(
        self, *, title: str | None = None, hints: bool | None = None, solutions: bool | None = None
    ) -> Assignment:
        """Return the same work, with the same `id`, cards and marks, under another title or with other help."""
        old = Wording(self.title, self.hints, self.solutions)
        new = replace(
            self,
            title=self.title if title is None else title,
            hints=self.hints if hints is None else hints,
            solutions=self.solutions if solutions is None else solutions,
        )
        return (
            self if new == self else replace(new, revision=self.revision + 1, original=self.original or old)
        )

    def asks_the_same(self, other: Assignment) -> bool:
        """Say whether the two have the same rules, number of questions, house rules and deals."""
        return all(self.to_dict().get(key) == other.to_dict().get(key) for key in "nrhd")

    def opens_with(self, key: str) -> bool:
        """Say whether this is the teacher's key to its answers."""
        return bool(key) and self.seed == seed_of(key)

    @property
    def heading(self) -> str:
        games = dict.fromkeys(_(GAMES[skill.game].title) for skill in self.skills)
        return self.title or ", ".join(games) or _("The teacher’s deals")

    def label(self, skill: Skill) -> str:
        return skill.label(self.skills)

    # Storing

    def to_dict(self) -> dict[str, Any]:
        """Return the stored form, which has short keys and no defaults for the sake of the QR code."""
        data = {
            "v": 1 if self.edition == 1 and not self.date and not self.original else VERSION,
            "t": self.title,
            "s": self.seed,
            "n": self.count,
            "r": [f"{game} {rule}" for game, rule in self.skills],
            "h": self.house.changes(),
            "a": [kind for kind in ("hints", "solutions") if getattr(self, kind)],
            "d": [[deal.ask, deal.record.to_dict()] for deal in self.deals],
            "e": self.edition > 1 and self.edition,
            "w": self.date,
            "o": self.original and [self.revision, *self.original],
        }
        return {key: value for key, value in data.items() if value}

    @cached_property
    def id(self) -> str:
        first = replace(self, **self.original._asdict(), original=None) if self.original else self
        return hashlib.sha256(json.dumps(first.to_dict(), sort_keys=True).encode()).hexdigest()[:12]

    def code(self) -> str:
        return pack(self.to_dict(), PREFIX)

    @classmethod
    def loads(cls, text: str) -> Assignment:
        """Read a code, or a link that holds one."""
        return cls.from_dict(unpack(unquote(text[: MAX_BYTES + 1]), PREFIX, MAX_BYTES))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Assignment:
        check_version(data.get("v"))
        values = {key: data.get(key, kind()) for key, kind in _SHAPE.items()}
        if any(type(values[key]) is not kind for key, kind in _SHAPE.items()):
            raise damaged()
        if not set(values["h"]) <= set(House.__slots__) or len(values["d"]) > MAX_DEALS:
            raise damaged()
        revision, original = _read_original(values["o"])
        if type(edition := data.get("e", 1)) is not int:
            raise damaged()
        return cls(
            skills=tuple(dict.fromkeys(map(_read_skill, values["r"]))),
            count=values["n"],
            seed=values["s"],
            title=values["t"],
            house=House(**values["h"]),
            hints="hints" in values["a"],
            solutions="solutions" in values["a"],
            deals=tuple(map(_read_deal, values["d"])),
            edition=edition,
            date=values["w"],
            revision=revision,
            original=original,
        )


def new_key() -> str:
    """Make a teacher's key. Her work's seed is made of it, and the pupils' link holds only the seed."""
    return secrets.token_hex(6)


def seed_of(key: str) -> int:
    return 1 + Chance("key", key).below(10**9 - 1)


def _read_original(data: object) -> tuple[int, Wording | None]:
    match data:
        case []:
            return 0, None
        case [int(revision), str(title), bool(hints), bool(solutions)] if title == tidy(title)[:MAX_TITLE]:
            return revision, Wording(title, hints, solutions)
    raise damaged()


def _read_skill(text: object) -> Skill:
    match text.split(" ") if isinstance(text, str) else None:
        case [game, rule] if game in GAMES:
            return Skill(game, rule)
    raise damaged()


def _read_deal(data: object) -> OwnDeal:
    match data:
        case [str(ask), dict(record)]:
            return OwnDeal(Record.from_dict(record), ask)
    raise damaged()


def check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise damaged()
    if version > VERSION:
        raise MushkaError(_("It comes from a newer version of the course. Open it there."))


def damaged() -> MushkaError:
    return MushkaError(_("What it holds has been changed, and cannot be read."))


def _house_for(game: str, house: House) -> House:
    return House(**{option: v for option, v in house.changes().items() if option in GAMES[game].options})


def rules_on_offer(game: str, house: House) -> tuple[str, ...]:
    """Return the skills that a teacher can set: the game's rules and its questions of judgement."""
    skills = practice.skills(GAMES[game], _house_for(game, house))
    return tuple(skill for skill in skills if skill not in practice.PUZZLES)


def usual_skills(game: str) -> list[Skill]:
    return [Skill(game, rule) for rule in practice.main_rules(game)]


def preset(query: Mapping[str, str], seed: int = 1) -> Assignment:
    """Return the work that an address asks for: `games=mushka&rules=rule-1,rule-2&count=8&title=Week 1&hints=0`.

    Each may be left out, and `solutions` is like `hints`.
    """
    games = [find_game(name).id for name in _items(query.get("games", ""))] or ["mushka"]
    wanted = _items(query.get("rules", ""))
    if wanted:
        skills = [Skill(g, rule) for g in games for rule in wanted if rule in rules_on_offer(g, House())]
    else:
        skills = [skill for game in games for skill in usual_skills(game)]
    for rule in wanted:
        if all(skill.rule != rule for skill in skills):
            raise MushkaError(_("These games have no questions on “{rule}”.").format(rule=quoted(rule)))
    skills = list(dict.fromkeys(skills))
    count = whole_number(query.get("count", "10"), MAX_QUESTIONS)
    hints, solutions = (query.get(kind) != "0" for kind in ("hints", "solutions"))
    title = tidy(query.get("title", "")[:1000])
    return Assignment(tuple(skills), max(count, len(skills)), seed, title, House(), hints, solutions)


def _items(text: str) -> Iterable[str]:
    return text.replace(",", " ").split()[:100]


def whole_number(text: str, most: int) -> int:
    text = text.strip()
    if not (text.isascii() and text.isdigit() and len(text) < 9 and 1 <= int(text) <= most):
        message = _("“{text}” is not a whole number from 1 to {most}.")
        raise MushkaError(message.format(text=quoted(text), most=most))
    return int(text)
