"""A guided deal in progress."""

from collections.abc import Collection, Iterator

from mushka import Card, Position, Verdict
from mushka.engine.games import TrickGame
from mushka.engine.moves import Action
from mushka.i18n import _, ngettext
from mushka.teaching.exercises.exercise import happenings
from mushka.teaching.lesson import Guided
from mushka.teaching.scene import Scene, Secret
from mushka.words import Line, Voice

from ...draw.controls import cited, icon_button, status
from ...draw.felt import felt
from ...draw.moves import hand_touch, how_to_move, move_buttons, refused, tapped_move
from ...draw.stage import stage
from ...html import Child, h
from ...page import Page
from ...screen import Pause, Screen
from .watching import PACE, play_on


class Dealing:
    """It opens where the learner left it. With `terms` in `hides`, nothing is said of buying or the score."""

    def __init__(self, page: Page, deal: Guided, hides: frozenset[Secret] = frozenset()) -> None:
        self._page, self._deal, self._hides = page, deal, hides
        attempts = page.progress.attempts(deal.id)
        self._begin(deal.replay(attempts[-1]) if attempts else deal.script.line[0])

    def _begin(self, position: Position) -> None:
        self.position, self._since = position, position.previous or position
        self._refusal: Verdict | None = None

    def again(self) -> Iterator[Pause]:
        self._begin(self._deal.script.line[0])
        return self.others()

    @property
    def _is_yours(self) -> bool:
        return self.position.to_move == self._deal.seat

    @property
    def _has_ended_a_trick(self) -> bool:
        now, before = self.position, self.position.previous
        return isinstance(now, TrickGame) and before is not None and len(now.tricks) > len(before.tricks)

    def move(self, arg: str, picked: Collection[Card]) -> Iterator[Pause]:
        if self._is_yours:
            move = tapped_move(self.position.view(self._deal.seat), arg, picked)
            verdict = self.position.judge(move)
            self._refusal = None if verdict.is_legal else verdict
            if verdict.is_legal:
                self._since = self.position
                self._reach(self.position.play(move))
        return self.others()

    def others(self) -> Iterator[Pause]:
        """They move one at a time. A trick that has been taken waits for a tap."""
        while not (self._is_yours or self.position.is_over or self._has_ended_a_trick):
            yield PACE
            self._reach(self.position.play(self._deal.next_move(self.position)))

    def onward(self) -> Iterator[Pause]:
        if not (self._is_yours or self.position.is_over):
            self._since = self.position
            self._reach(self.position.play(self._deal.next_move(self.position)))
        return self.others()

    def _reach(self, position: Position) -> None:
        self.position = position
        if self._deal.id and (position.is_over or self._is_yours or self._has_ended_a_trick):
            earlier = self._page.progress.attempts(self._deal.id)[-1:]
            is_spent = earlier and not self._deal.replay(earlier[0]).is_over
            self._page.save(self._deal.attempt(position), instead_of=earlier[0] if is_spent else None)

    def draw(self, screen: Screen, top: Child, onward: Child = None, over: Child = None) -> Child:
        deal, position = self._deal, self.position
        scene = Scene.of(position, deal.seat, face_up=deal.face_up, hides=self._hides)
        move = deal.next_move(position) if self._is_yours else None
        swapped = move.cards if isinstance(move, Action) and move.verb == "buy" else ()
        shown = [move] if isinstance(move, Card) else move.cards if move and not swapped else ()
        marks = refused(self._refusal.move) if self._refusal else dict.fromkeys(shown, "best")
        touch = hand_touch(scene.view, screen.picked or swapped, marks, deal.offer)
        how = _("I have marked the cards to give up. Tap a card to change that.") if swapped else ""
        own: Child
        if position.is_over:
            own = icon_button("undo", _("Do it again"), "again")
        elif self._is_yours:
            own = move_buttons(scene.view, deal.offer)
        else:
            own = play_on(_("Next trick") if self._has_ended_a_trick else _("Play on"))
        return stage(
            question=self._question(),
            table=felt(scene, touch),
            said=[
                screen.complaint(),
                self._said(scene.voice),
                h("p.note", how or how_to_move(scene.view, deal.offer)),
            ],
            buttons=[own, onward],
            key=deal.id,
            steady=True,
            top=top,
            over=over,
        )

    def _question(self) -> str:
        position = self.position
        if self._is_yours:
            return self._deal.guidance(position)
        if not position.is_over:
            return _("The trick is over.") if self._has_ended_a_trick else _("The others play.")
        if isinstance(position, TrickGame) and (taken := position.taken(self._deal.seat)):
            words = ngettext("A whole deal! You took {n} trick.", "A whole deal! You took {n} tricks.", taken)
            return words.format(n=taken)
        return _("That was a whole deal.")

    def _said(self, voice: Voice) -> Child:
        if self._refusal:
            return status([Line.of(self._refusal)], "illegal")
        lines = happenings(self._since, self.position, voice)
        if "terms" in self._hides:
            told = [h("p", line.text) for line in lines if line.kind == "trick"]
        else:
            told = [*map(cited, [line for line in lines if line.kind != "move"] or lines[-2:])]
        return status((), "", told, reveal=False)


class GuidedDeal(Screen):
    """One by itself, under its cell in Lab."""

    def __init__(self, page: Page, deal: Guided) -> None:
        self._deal = deal
        super().__init__(page)

    def restore(self, *, first: bool) -> None:
        if first:
            self._dealing = Dealing(self.page, self._deal)

    def do_move(self, arg: str) -> None:
        self.start(self._dealing.move(arg, self.picked))

    def do_play_on(self, _arg: str) -> None:
        self.start(self._dealing.onward())

    def do_again(self, _arg: str) -> None:
        self.start(self._dealing.again())

    def draw(self) -> Child:
        return self._dealing.draw(self, h("p.kicker", _("A whole deal")))

    def caption(self) -> str:
        return repr(self._deal)
