"""What the two families' reported deals share: putting a question, and taking an answer."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from mushka.engine.errors import MushkaError, quoted
from mushka.engine.games.scoring import sum_chips
from mushka.engine.house import House
from mushka.engine.verdict import Event, ScoreLine
from mushka.i18n import _
from mushka.words import Line, Voice, result_lines

Choices = Sequence[tuple[Any, str]]


class Question(NamedTuple):
    key: str
    text: str
    choices: Choices = ()
    """Each possible answer, with its words."""
    is_many: bool = False
    """Whether several of them can be true at once."""


class _Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class ReportedDeal(ABC):
    """A deal as far as it has been told. Until nothing is left to ask, it has no score and no chips."""

    question: Question | None
    """What it needs to know next."""
    asked: list[Question]
    """What it has had answered, in order."""
    offers: list[Question]
    """About things that happen only now and then. Unanswered, they did not happen."""

    def __init__(
        self,
        game: Any,
        players: int,
        facts: Mapping[str, Any],
        scores: tuple[int, ...],
        house: House,
        voice: Voice,
    ) -> None:
        self._game, self._players, self._scores, self._house = game, players, scores, house
        self._facts, self._voice = dict(facts), voice
        self._events: tuple[Event, ...] = ()
        self.question, self.asked, self.offers = None, [], []
        try:
            self._work_out()
        except _Unanswered as lack:
            self.question, self._events = lack.question, ()

    @abstractmethod
    def _work_out(self) -> None:
        """Read every fact that the result needs."""

    @property
    def players(self) -> int:
        return self._players

    @property
    def house(self) -> House:
        return self._house

    @property
    def scores_before(self) -> tuple[int, ...]:
        return self._scores

    @property
    def is_over(self) -> bool:
        return self.question is None

    @property
    def score_lines(self) -> tuple[ScoreLine, ...]:
        return ()

    @property
    def score(self) -> tuple[int, ...] | None:
        return None

    @property
    def events(self) -> tuple[Event, ...]:
        return self._events

    @property
    def chips(self) -> tuple[int, ...]:
        return sum_chips(self.events, self._players)

    @property
    @abstractmethod
    def winner(self) -> int | None: ...

    def lines(self) -> list[Line]:
        """Every change of score and of chips in words, each with its rule."""
        return result_lines(self.events, self.score_lines, self._voice)

    def _seats(self, seats: Iterable[int], nobody: str = "") -> Choices:
        return [(seat, self._voice.name(seat)) for seat in seats] + ([(None, nobody)] if nobody else [])

    def _need(self, question: Question) -> Any:
        """The answer. A question with only one possible answer is never put."""
        if len(question.choices) == 1 and question.key not in self._facts:
            return question.choices[0][0]
        if question.key not in self._facts:
            raise _Unanswered(question)
        if question not in self.asked and len(question.choices) != 1:
            self.asked.append(question)
        answer = self._facts[question.key]
        return self._among(question, answer) if question.choices else answer

    def _offer(self, question: Question) -> list[int]:
        """The seats that are named in answer, whether as a list or alone."""
        self.offers.append(question)
        answer = self._facts.get(question.key)
        named = answer if isinstance(answer, list | tuple) else [] if answer is None else [answer]
        seats = sorted({self._among(question, seat) for seat in named})
        if len(seats) > 1 and not question.is_many:
            raise MushkaError(_("“{question}” That can be only one player.").format(question=question.text))
        return seats

    @staticmethod
    def _among(question: Question, answer: Any) -> Any:
        if not any(answer == value and type(answer) is type(value) for value, _words in question.choices):
            message = _(
                "“{question}” With the rest of this deal, the answer cannot be “{answer}”. It can be: {known}."
            )
            known = ", ".join(words for _value, words in question.choices)
            raise MushkaError(message.format(question=question.text, answer=quoted(str(answer)), known=known))
        return answer
