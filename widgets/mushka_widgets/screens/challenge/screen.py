"""The challenge's state, and what each tap does to it."""

from dataclasses import replace

from mushka import GAMES
from mushka.engine.errors import MushkaError
from mushka.i18n import _
from mushka.play.saved_match import from_entry, players_of, saved_matches
from mushka.storage.entries import Note
from mushka.teaching.challenge import Answer, Challenge, read_code
from mushka.teaching.challenge.kept import Kept
from mushka.teaching.our_rules import OurRules

from ...draw.controls import button, waiting
from ...draw.names import name_fault
from ...draw.stage import sheet, stage
from ...html import Child, h
from ...page import Page
from ...screen import Screen
from ..play.match_table import MatchTable
from ..sharing import shared_link
from .comparison import ComparedDeals
from .lobby import ChallengeLobby
from .results import results_stage, terms
from .session import ChallengeSession


class ChallengePage(Screen):
    """A few deals that friends play apart and then compare.

    The address holds a challenge as `?c=CODE`, a saved match to make one of as `?match=`, or the form's fields.
    """

    def __init__(self, page: Page) -> None:
        self._lobby = ChallengeLobby()
        self._kept: Kept | None = None
        self._table: MatchTable | None = None
        self._session: ChallengeSession | None = None
        self._comparison: ComparedDeals | None = None
        self._sheet = self._pasted = self._typed_name = ""
        super().__init__(page)

    @property
    def parts(self) -> list[object]:
        return [self._table or self]

    # Opening and saving

    def restore(self, *, first: bool) -> None:
        if not first:
            self._follow_other_tab()
            return
        query, self._kept, self._lobby = self.page.query, None, ChallengeLobby()
        self._leave_table()
        self._lobby.choice.open(query, OurRules.stored(self.page.progress))
        self._lobby.read(query)
        if self.page.is_loaded and "c" in query:
            self._guarded(lambda: self._open_link(query["c"]))
        elif self.page.is_loaded and "match" in query:
            self._guarded(lambda: self._open_match(query["match"]))

    def _open_link(self, text: str) -> None:
        try:
            challenge, answers = read_code(text)
        except MushkaError as error:
            raise MushkaError(_("This link cannot be opened. {cause}").format(cause=error)) from error
        self._open(challenge, Answer(), answers)

    def _open_match(self, name: str) -> None:
        """Make a challenge of a match's last deals. If they cannot be repeated, offer new ones like them."""
        entry, lobby = saved_matches(self.page.progress).find(name), self._lobby
        if not entry or entry.game not in GAMES:
            raise MushkaError(_("That match is not saved in this browser."))
        match, people = from_entry(entry), players_of(self.page.progress, entry).people
        challenge = Challenge.of(match, min(people))
        if len(people) == 1 and challenge.deals and (answer := Answer.in_match(challenge, match)):
            self._open(challenge, answer, [])
            return
        lobby.choice.set_to(challenge.game, challenge.house)
        lobby.players = challenge.players
        lobby.note = _(
            "A link can repeat only deals that you finished alone against the bots “By the book”. Play a few new ones here."
        )

    def _open(self, challenge: Challenge, own: Answer, answers: list[Answer]) -> None:
        """Show a challenge, and store the answers that are new. `own` counts only if she has none yet."""
        kept = self._kept = Kept(self.page.progress, challenge)
        if not kept.own:
            self._save(kept, own)
        known = {self._own.id, *(other.id for other in kept.others)}
        self.page.save(*(kept.note(each, is_own=False) for each in answers[::-1] if each.id not in known))
        self._sheet = self._pasted = ""
        self._typed_name = next((a.name for k in Kept.all(kept.entries) if (a := k.own) and a.name), "")
        self.page.set_query(c=kept.code())
        if (deal := self._own.finished(challenge)) < len(self._own.moves):
            self._sit_down(kept, deal)

    @property
    def _own(self) -> Answer:
        own = self._kept and self._kept.own
        assert own
        return own

    def _save(self, kept: Kept, own: Answer) -> None:
        note = kept.note(own, is_own=True)
        self.page.learner.replace(kept.entries.about(Note, note.name), [note])

    def _follow_other_tab(self) -> None:
        kept, session = self._kept, self._session
        if kept and not kept.own:
            self.do_lobby("")
        elif kept and session:
            if len(stored := self._own.moves) <= session.deal:
                self._leave_table()
            elif stored[session.deal] != kept.challenge.moves_in(session.match):
                self._sit_down(kept, session.deal)

    # At the table

    def _sit_down(self, kept: Kept, deal: int) -> None:
        challenge, own = kept.challenge, self._own
        self._leave_table()
        session = self._session = ChallengeSession(challenge, deal, (*own.moves, ())[deal])

        def save() -> None:
            own, made = self._own, challenge.moves_in(session.match)
            if len(own.moves) == deal or len(made) > len(own.moves[deal]):
                self._save(kept, own.with_deal(deal, made))

        self._table = MatchTable(self, session, on_change=save, on_leave=self._leave_table)
        self._table.resume()

    def _leave_table(self) -> None:
        self._table = self._session = self._comparison = None
        self._sheet = ""
        self.start(None)

    def do_deal(self, _arg: str) -> None:
        kept = self._kept
        if kept and (deal := self._own.finished(kept.challenge)) < kept.challenge.deals:
            self._sit_down(kept, deal)

    # In the lobby

    def do_choose(self, rules: str) -> None:
        if not self._kept:
            lobby = self._lobby
            lobby.read(self.fields)
            lobby.choice.switch(rules)
            self.page.set_query(**lobby.choice.query, players=lobby.players, deals=lobby.deals)

    def do_sheet(self, name: str) -> None:
        self.do_choose("")
        self._sheet = name
        self._lobby.is_choosing_rules = name == "rules" or not self._lobby.choice.house

    def do_start(self, _arg: str) -> None:
        self.do_sheet("")
        if not self._kept and (challenge := self._lobby.challenge()):
            self._open(challenge, Answer(), [])
            self.do_deal("")

    def do_open(self, id: str) -> None:
        if kept := next((each for each in Kept.all(self.page.progress) if each.id == id), None):
            self._open(kept.challenge, Answer(), [])

    def do_paste(self, _arg: str) -> None:
        text = self.fields.get("pasted", "")
        self._pasted = text[:2000]
        self._open_link(text)

    # Between the deals

    def do_sign(self, _arg: str) -> None:
        kept = self._kept
        if kept and self._own.finished(kept.challenge) == kept.challenge.deals:
            name = self._typed_name = " ".join(self.fields.get("name", "").split())
            if (
                fault := name_fault(name, [])
                if name
                else _("Give a name, so that the others know who played.")
            ):
                raise MushkaError(fault)
            self._save(kept, replace(self._own, name=name))
            self.page.set_query(c=kept.code())
            self._sheet = "link"

    def do_step(self, place: str) -> None:
        if (kept := self._kept) and self._own.finished(kept.challenge):
            self._comparison = self._comparison or ComparedDeals(kept.challenge, self._own, kept.others)
            self.start(self._comparison.going_to(place))

    def do_leave(self, _arg: str) -> None:
        self._leave_table()

    def do_lobby(self, _arg: str) -> None:
        self._kept = None
        self._leave_table()
        self.page.set_query()

    def do_delete(self, _arg: str) -> None:
        if self._kept:
            self.page.forget(*self._kept.notes)
            self.do_lobby("")

    # Drawing

    def draw(self) -> Child:
        if not self.page.is_loaded:
            return stage(said=waiting())
        if self._table:
            return self._table.draw()
        if self._comparison:
            return self._comparison.draw(self.complaint())
        if not (kept := self._kept):
            return self._lobby.draw(self.page, self.complaint(), self._pasted)
        return results_stage(
            kept.challenge,
            self._own,
            kept.others,
            typed_name=self._typed_name,
            problem=self.complaint(),
            over=self._over(kept),
        )

    def _over(self, kept: Kept) -> Child:
        match self._sheet:
            case "link":
                about = _("Whoever opens it plays the same deals, and sees yours only afterwards.")
                back = _(
                    "Send it back, so that the others see how you played. Anybody new can answer it too."
                )
                link = shared_link(self.page, "challenge", f"c={kept.code()}")
                return sheet(_("Send the link"), h("p", back if kept.others else about), link, close="sheet")
            case "menu":
                delete = button(_("Delete this challenge"), "sheet", "delete")
                return sheet(_("Menu"), terms(kept.challenge), h(".row", delete), close="sheet")
            case "delete":
                lost = h("p", _("Your moves and the answers that have come will be gone from this browser."))
                choices = h(".row", button(_("Cancel"), "sheet", ""), button(_("Delete"), "delete"))
                return sheet(_("Delete this challenge"), lost, choices, close="sheet")
        return None
