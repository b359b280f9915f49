"""A deal of a trick game, as it is told."""

from functools import cached_property
from typing import Any

from mushka.engine.cards import Card, Suit
from mushka.engine.errors import MushkaError
from mushka.engine.games import TrickGame, scoring
from mushka.engine.naming import say
from mushka.engine.rulebook import RULES
from mushka.engine.verdict import Event, ScoreLine
from mushka.i18n import _, ngettext

from .reported_deal import Question, ReportedDeal


class ReportedTrickDeal(ReportedDeal):
    _tricks: tuple[int | None, ...] = ()  # By seat; None has passed.
    _announcer: int | None = None

    @property
    def game(self) -> type[TrickGame]:
        game: type[TrickGame] = self._game
        return game

    def _work_out(self) -> None:
        self._events = self._announced()
        if shown := self._shown():
            self._events += shown
            return
        self._tricks = self._counted()
        if self._announcer is not None or "holder" in self._facts:
            self._check_holder()
        if len(self.staying) < 2:
            self._events += (Event("lone-player", self.staying[0]) if self.staying else Event("all-pass"),)
        try:
            self.score_lines  # noqa: B018 - reading them is what puts the questions
        except AttributeError as error:
            if error.obj is not self:
                raise
            message = _("{game} is scored by “{fact}”, which only the cards can tell.")
            raise MushkaError(message.format(game=_(self.game.title), fact=error.name)) from None

    def _announced(self) -> tuple[Event, ...]:
        if "announce" not in self.game.rules or not self.house.bonus:
            return ()
        question = Question("announce", _("Who announced Pamphile?"), self._seats(range(self.players)))
        seats = self._offer(question)
        self._announcer = seats[0] if seats else None
        return tuple(scoring.announcement(self, seat) for seat in seats)

    def _shown(self) -> tuple[Event, ...]:
        shown: list[Event] = []
        for show in self.game.shows(self.house):
            text = _("{rule}: who showed such a hand?").format(rule=RULES[show.rule].title)
            seats = self._offer(Question(show.rule, text, self._seats(range(self.players)), not show.wins))
            cards = (self.game.favourite,) if show.wins and self.game.favourite else ()
            shown += [show.event(seat, cards, self.scores_before) for seat in seats]
        tricks = self._facts.get("tricks")
        if shown and isinstance(tricks, list | tuple) and any(tricks):
            raise MushkaError(_("A hand that is shown ends the deal, so nobody can have taken a trick."))
        return tuple(shown)

    def _counted(self) -> tuple[int | None, ...]:
        tricks = self._need(Question("tricks", _("Who passed, and how many tricks did the others take?")))
        is_row = isinstance(tricks, list | tuple) and len(tricks) == self.players
        if not (is_row and all(count is None or (type(count) is int and count >= 0) for count in tricks)):
            raise MushkaError(_("Give each player a number of tricks, or a pass."))
        total, size = sum(filter(None, tricks)), self.game.hand_size(self.players)
        if total != size and any(count is not None for count in tricks):
            message = ngettext(
                "That makes {n} trick, but a deal has {size}.",
                "That makes {n} tricks, but a deal has {size}.",
                total,
            )
            raise MushkaError(message.format(n=total, size=size))
        return tuple(tricks)

    def _check_holder(self) -> None:
        named = self._facts.get("holder", self._announcer)
        if self._announcer not in (None, named):
            raise MushkaError(_("Only the player who holds Pamphile can announce him."))
        if type(named) is not int or named not in range(self.players):
            return
        if named not in self.staying:
            message = _("{who} cannot have passed: the holder of {card} must stay in.")
        elif not self.taken(named) and self._always_takes:
            message = _("{who} must have a trick: in this deal nothing can beat {card}.")
        else:
            return
        raise MushkaError(say(message, who=self._voice.name(named), card=self.game.favourite))

    @cached_property
    def _always_takes(self) -> bool:
        """Whether the favourite cannot lose a trick, under the trumps as far as they have been told."""
        game, favourite = self.game, self.game.favourite
        if not favourite:
            return False
        others = [card for card in game.pack(self.players) if card is not favourite]
        return all(
            game.taker(trick, trump, self.house) is favourite
            for trump in ([self.trump] if game.fixed_trump or "trump" in self._facts else Suit)
            for other in others
            for trick in ((favourite, other), (other, favourite))
        )

    # The result

    @property
    def score_lines(self) -> tuple[ScoreLine, ...]:
        return scoring.score_lines(self) if self.is_over else ()

    @cached_property
    def score(self) -> tuple[int, ...] | None:
        return scoring.sum_points(self.score_lines, self.players) if self.is_over else None

    @property
    def winner(self) -> int | None:
        return scoring.winner(self, self._events)

    @property
    def events(self) -> tuple[Event, ...]:
        return scoring.with_stake(self, self._events)

    # The facts that a game's `scoring` reads

    @property
    def staying(self) -> tuple[int, ...]:
        return tuple(seat for seat, count in enumerate(self._tricks) if count is not None)

    def taken(self, seat: int) -> int:
        return self._tricks[seat] or 0

    @cached_property
    def trump(self) -> Suit:
        suits = [self.game.fixed_trump] if self.game.fixed_trump else list(Suit)
        choices = [(str(suit), say("{suit}", suit=suit)) for suit in suits]
        return Suit(self._need(Question("trump", _("Which suit was trumps?"), choices)))

    @property
    def holder(self) -> int | None:
        if self._announcer is not None or not self.game.favourite:
            return self._announcer
        seats = [seat for seat in self.staying if self.taken(seat) or not self._always_takes]
        nobody = "" if "queen-search" in self.game.rules else _("Nobody")
        return self._who("holder", say(_("Who held {card}?"), card=self.game.favourite), seats, nobody)

    @property
    def favourite_took(self) -> bool:
        if (holder := self.holder) is None or not self.taken(holder):
            possible = [False]
        else:
            possible = [True] if self._always_takes or self._takers == [holder] else [True, False]
        return self._whether("favourite-took", _("Did {card} take a trick?"), possible)

    @property
    def favourite_took_first(self) -> bool:
        if (
            (holder := self.holder) is None
            or not self.taken(holder)
            or self._facts.get("favourite-took") is False
        ):
            possible = [False]
        else:
            possible = [True] if len(self.staying) == 1 else [True, False]
        return self._whether("favourite-took-first", _("Did {card} take the first trick?"), possible)

    def who_took(self, card: Card | str) -> int | None:
        text = say(_("Who took the trick with {card} in it?"), card=Card(card))
        return self._who(f"took {Card(card)}", text, self._takers, _("It was not played"))

    def who_took_trick(self, number: int) -> int | None:
        if not 0 < number <= self.game.hand_size(self.players):
            return None
        told = [self._facts.get(f"trick {other}") for other in range(1, 53) if other != number]
        seats = [seat for seat in self._takers if told.count(seat) < self.taken(seat)]
        return self._who(f"trick {number}", _("Who took trick {n}?").format(n=number), seats or self._takers)

    @property
    def _takers(self) -> list[int]:
        return [seat for seat in self.staying if self.taken(seat)]

    def _who(self, key: str, text: str, seats: list[int], nobody: str = "") -> int | None:
        seat: int | None = self._need(Question(key, text, self._seats(seats, nobody)))
        return seat

    def _whether(self, key: str, text: str, possible: list[bool]) -> bool:
        choices: list[tuple[Any, str]] = [(answer, _("Yes") if answer else _("No")) for answer in possible]
        return bool(self._need(Question(key, say(text, card=self.game.favourite or ()), choices)))
