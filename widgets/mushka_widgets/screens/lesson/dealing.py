"""A guided deal in progress."""

from collections.abc import Collection, Iterator

from mushka import Card, Hand, Position, Verdict
from mushka.i18n import _, ngettext
from mushka.play import Cursor
from mushka.storage.keys import DRAFTS
from mushka.teaching.exercises.exercise import happenings
from mushka.teaching.lesson import Guided
from mushka.teaching.scene import Scene, Secret
from mushka.words import Line, Voice

from ...drafts import AnswerDraft, Drafts
from ...draw.advice import starred
from ...draw.controls import cited, icon_button, status
from ...draw.felt import felt
from ...draw.moves import hand_touch, how_to_move, move_buttons, refused, swapped, tapped_move
from ...draw.stage import stage
from ...html import Child, h
from ...page import Page
from ...screen import Pause, Screen
from .watching import PACE, play_on


class Dealing:
    """Runs a guided deal from where the learner left it.

    Its taps return the job in which the others move. With `terms` in `hides`, nothing is said of buying or the score.
    """

    def __init__(self, page: Page, deal: Guided, hides: frozenset[Secret] = frozenset()) -> None:
        self._page, self._deal, self._hides = page, deal, hides
        self._drafts = Drafts(page.learner, DRAFTS)
        attempts = page.progress.attempts(deal.id)
        self._begin(deal.replay(attempts[-1]) if attempts else deal.script.line[0])

    def _begin(self, position: Position) -> None:
        self._cursor, self._since = Cursor(self._deal.controller(position)), position.previous or position
        self._refusal: Verdict | None = None

    @property
    def position(self) -> Position:
        return self._cursor.position

    @property
    def _is_yours(self) -> bool:
        return self.position.to_move == self._deal.seat

    @property
    def _waits_for_tap(self) -> bool:
        return self._cursor.has_ended_trick or not self._cursor.can_advance

    @property
    def marked(self) -> Hand:
        """The cards that the learner had marked for a swap."""
        return self._drafts.get(self._deal.id).picked

    def keep_marks(self, picked: Collection[Card]) -> None:
        if self._deal.id and Hand(picked) != self.marked:
            self._drafts.put(self._deal.id, AnswerDraft(Hand(picked)))

    def again(self) -> Iterator[Pause]:
        self._begin(self._deal.script.line[0])
        return self._others()

    def move(self, arg: str, picked: Collection[Card]) -> Iterator[Pause]:
        seat, before = self._deal.seat, self.position
        verdict = self._cursor.play(seat, tapped_move(self._cursor.view(seat), arg, picked))
        if verdict and verdict.is_legal:
            self._since, self._refusal = before, None
            self.keep_marks(())
            self._save()
        else:
            self._refusal = verdict
        return self._others()

    def onward(self) -> Iterator[Pause]:
        if self._cursor.can_advance:
            self._since = self.position
            self._advance()
        return self._others()

    def _others(self) -> Iterator[Pause]:
        """Move the others one at a time, until it is the learner's turn or a trick is taken."""
        while not self._waits_for_tap:
            yield PACE
            self._advance()

    def _advance(self) -> None:
        self._cursor.advance()
        self._save()

    def _save(self) -> None:
        if self._deal.id and self._waits_for_tap:
            earlier = self._page.progress.attempts(self._deal.id)[-1:]
            is_spent = earlier and not self._deal.replay(earlier[0]).is_over
            self._page.save(self._deal.attempt(self.position), instead_of=earlier[0] if is_spent else None)

    def draw(self, screen: Screen, top: Child, onward: Child = None, over: Child = None) -> Child:
        deal, position = self._deal, self.position
        scene = Scene.of(position, deal.seat, face_up=deal.face_up, hides=self._hides)
        move = deal.next_move(position) if self._is_yours else None
        marks = refused(self._refusal.move) if self._refusal else starred(move) if move else {}
        # The teacher's marks are real ones, and give way to the learner's own, even to none.
        advised = swapped(move) if move and not (screen.picked or screen.problem) else ()
        touch = hand_touch(scene.view, screen.picked or advised, marks, deal.offer)
        how = _("I have marked the cards to give up. Tap a card to change that.") if advised else ""
        own: Child
        if position.is_over:
            own = icon_button("undo", _("Do it again"), "again")
        elif self._is_yours:
            own = move_buttons(scene.view, deal.offer)
        else:
            own = play_on(_("Next trick") if self._cursor.has_ended_trick else _("Play on"))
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
            has_draft=touch.pick,
            top=top,
            over=over,
        )

    def _question(self) -> str:
        position = self.position
        if self._is_yours:
            return self._deal.guidance(position)
        if not position.is_over:
            return _("The trick is over.") if self._cursor.has_ended_trick else _("The others play.")
        if taken := position.taken(self._deal.seat):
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
    """Shows a guided deal by itself, under its cell in Lab."""

    def __init__(self, page: Page, deal: Guided) -> None:
        self._deal = deal
        super().__init__(page)

    def restore(self, *, first: bool) -> None:
        if first:
            self._dealing = Dealing(self.page, self._deal)
            self.picked = self._dealing.marked

    def take_form(self) -> None:
        if self.shows_draft:
            self._dealing.keep_marks(self.picked)

    def do_move(self, arg: str) -> None:
        self.start(self._dealing.move(arg, self.picked))
        self.picked = ()

    def do_play_on(self, _arg: str) -> None:
        self.start(self._dealing.onward())

    def do_again(self, _arg: str) -> None:
        self.start(self._dealing.again())

    def draw(self) -> Child:
        return self._dealing.draw(self, h("p.kicker", _("A whole deal")))

    def caption(self) -> str:
        return repr(self._deal)
