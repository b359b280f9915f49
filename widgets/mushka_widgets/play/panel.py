"""The play page's widget."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

from mushka import GAMES, Match, Record, Verdict
from mushka.chance import fresh_seed
from mushka.coach import Hint, Review, hinting, review_summary, reviewing
from mushka.games import Game, TrickView, find_game
from mushka.house import DEFAULT
from mushka.i18n import _
from mushka.teaching.progress import SavedMatch
from mushka.teaching.remarks import remark
from mushka.teaching.saved_match import from_entry, saved_matches, to_entry
from mushka.teaching.scene import Scene
from mushka.words import Line, Voice, explain_trick

from ..draw.advice import decision_box, hint_box, starred, working
from ..draw.controls import button, cited, fold, icon, place_in, status
from ..draw.felt import felt, taken_trick
from ..draw.moves import hand_touch, move_buttons, refused, tapped_move
from ..draw.options import house_from
from ..draw.sheet import sheet
from ..html import Child, h
from ..page import page
from ..panel import Panel
from .lobby import OPPONENTS, lobby
from .session import Session
from .telling import news


class Play(Panel):
    """A match against bots, with a coach. It is saved in the browser after every move.

    The page's address may hold `game`, `players` and `seed` for a new match, or `match` for a saved one.
    """

    def __init__(
        self, game: Game | str = "mushka", players: int = 4, seed: int | None = None, **traits: Any
    ) -> None:
        self._game, self._players, self._seed = find_game(game), players, seed
        self._bot, self._house = "book", DEFAULT
        self._session: Session | None = None
        self._real: Session | None = None  # While a decision of it is being tried again.
        self._entry: SavedMatch | None = None
        self._review: Review | None = None
        self._place = 0
        super().__init__(**traits)

    @property
    def match(self) -> Match | None:
        """The match in hand. You are player 0."""
        return self._session.match if self._session else None

    # Opening and saving

    def restore(self, *, first: bool) -> None:
        query, saved = page().query, saved_matches(page().progress)
        if not first:
            if self._entry and not len(page().progress):
                self._session = self._real = self._entry = self._review = None
            return
        self._game = GAMES.get(query.get("game", ""), self._game)
        self._players = _number(query.get("players", "")) or self._players
        self._seed = _number(query.get("seed", "")) or self._seed
        wanted = [entry for entry in saved if str(entry.seed) == query.get("match")]
        if resumed := wanted or ([] if "game" in query else saved):
            self._guarded(lambda: self.do_resume(resumed[0].key))

    def _sit(self, session: Session) -> None:
        self._session, self._review = session, None
        self._turned(())

    def _turned(self, said: tuple[Line, ...], standing: str = "") -> None:
        """Begin a new stretch of news, with the coach's line that opens it."""
        assert self._session
        self._since, self._said, self._standing = self._session.position, said, standing
        self._refusal: Verdict | None = None
        self._hint: Hint | None = None
        self._thought: float | None = None
        self.picked = ()
        self.start(None)

    def _save(self) -> None:
        if self._session and not self._real:
            entry = to_entry(self._session.match, self._session.bot)
            page().save(entry, instead_of=self._entry)
            self._entry = entry

    def _let_bots_move(self, *, stop_at_news: bool = True) -> None:
        session = self._session
        assert session

        def job() -> Iterator[None]:
            yield from session.bot_moves(stop_at_news=stop_at_news)
            self._save()

        if session.bot == "coach":  # It takes long enough to be watched.
            self._save()
            self.start(job())
        else:
            list(job())

    # The lobby

    def do_choose(self, _arg: str) -> None:
        self._game, self._house = find_game(self.fields.get("game", self._game.id)), DEFAULT

    def do_start(self, _arg: str) -> None:
        self.do_choose("")
        self._players = _number(self.fields.get("players", "")) or self._players
        self._bot = bot if (bot := self.fields.get("bot", "")) in OPPONENTS else self._bot
        self._house = house_from(self.fields, self._game.options)
        match = Match.start(self._game, self._players, self._seed or fresh_seed(), house=self._house)
        self._entry = self._seed = self._real = None
        self._sit(Session(match, self._bot))
        page().set_query(game=match.game.id, match=match.seed)
        self._let_bots_move()

    def do_resume(self, key: str) -> None:
        for entry in saved_matches(page().progress):
            if entry.key == key:
                self._sit(
                    session := Session(from_entry(entry), entry.bot if entry.bot in OPPONENTS else "book")
                )
                self._entry, self._real = entry, None
                self._since = session.position.previous or session.position
                page().set_query(game=entry.game, match=entry.seed)
                if not session.has_news and session.waits_for_bots:
                    self._let_bots_move()

    def do_delete(self, key: str) -> None:
        entries = page().progress.of_kind(SavedMatch)
        for doomed in [entry for entry in entries if entry.key == key]:
            page().forget(*(e for e in entries if e.seed == doomed.seed and doomed.moves.startswith(e.moves)))

    def do_leave(self, _arg: str) -> None:
        if session := self._real or self._session:
            if session.match.is_over and self._entry:
                page().forget(self._entry)
            self._game, self._players, self._house = (
                session.match.game,
                session.match.players,
                session.match.house,
            )
            self._session = self._real = self._entry = self._review = None
            self.start(None)
            page().set_query(game=self._game.id)

    # The match

    def do_move(self, arg: str) -> None:
        if not (session := self._session) or session.position.to_move != session.seat:
            return
        before = session.position
        verdict = before.judge(tapped_move(before.view(session.seat), arg, self.picked))
        if not verdict.is_legal:
            self._refusal = verdict
            return
        self._turned(tuple(remark(before, verdict.move)), verdict.standing)
        session.match = session.match.play(verdict.move)
        if session.has_news:
            self._save()
        else:
            self._let_bots_move()

    def do_go(self, arg: str) -> None:
        if self._session and self._session.waits_for_bots:
            self._turned(())
            self._let_bots_move(stop_at_news=arg != "end")

    def do_deal(self, _arg: str) -> None:
        if self._session and not self._real:
            self._sit(Session(self._session.match.next_deal(), self._session.bot))
            self._let_bots_move()

    def do_undo(self, _arg: str) -> None:
        if self._session and (position := self._session.last_decision):
            self._sit(Session(self._session.match.at(position), self._session.bot))
            self._save()

    def do_download(self, _arg: str) -> None:
        if match := self.match:
            self.download(f"{match.game.id}-deal-{len(match.deals)}.toml", Record.of(match.position).dumps())

    # The coach

    def _think(self, steps: Iterator[float | Hint | Review]) -> Iterator[None]:
        for step in steps:
            self._thought = step if isinstance(step, float) else None
            if isinstance(step, Hint):
                self._hint = step
            elif isinstance(step, Review):
                self._review, self._place = step, 0
            yield

    def do_hint(self, _arg: str) -> None:
        if self._session and self._session.position.to_move == self._session.seat:
            self._thought = 0.0
            self.start(self._think(hinting(self._session.position.view(self._session.seat))))

    def do_review(self, what: str) -> None:
        if (session := self._session) and session.position.is_over:
            self._thought, self._reviews_match = 0.0, what == "match"
            steps = (
                reviewing(session.match, 0) if what == "match" else reviewing(session.position, session.seat)
            )
            self.start(self._think(steps))

    def do_decision(self, arg: str) -> None:
        self._place = place_in(arg, len(self._review or ()))

    def do_again(self, _arg: str) -> None:
        if (session := self._session) and self._review:
            decision = self._review[self._place]
            deal = decision.deal if self._reviews_match else len(session.match.deals)
            self._real = self._real or session
            self._sit(session.from_(deal, decision.position))

    def do_back(self, _arg: str) -> None:
        if session := self._real or self._session:
            self._real = None
            self._sit(session)
            self._since = session.position.previous or session.position

    # Drawing

    def draw(self) -> Child:
        if not (session := self._session):
            return lobby(self._game, self._players, self._bot, self._house, saved_matches(page().progress))
        if self._review is not None:
            return self._draw_review(self._review)
        match, scene = session.match, Scene.of(session.position, session.seat)
        title = _("{game}: deal {n}").format(game=_(match.game.title), n=len(match.deals))
        marks = (
            refused(self._refusal.move)
            if self._refusal
            else starred(self._hint.best.move)
            if self._hint
            else {}
        )
        thinking = self._thought is not None and working(self._thought)
        return [
            h("p.kicker", title, bool(self._real) and [" · ", _("a second try, which does not count")]),
            felt(scene, hand_touch(scene.view, self.picked, marks)),
            move_buttons(scene.view),
            h(".row.centre", self._onward(session), data_key="onward"),
            self._status(session),
            h(
                ".stack",
                thinking,
                hint_box(self._hint) if self._hint else None,
                aria_live="polite",
                data_key="hint",
            ),
            h(".row", self._aids(session), data_key="aids"),
            self._folds(session, scene),
        ]

    def _status(self, session: Session) -> Child:
        if verdict := self._refusal:
            return status([Line("event", str(verdict), verdict.rule)], "illegal")
        said = [cited(line._replace(text=_("Coach: {line}").format(line=line.text))) for line in self._said]
        return status((), self._standing, said, news(session, self._since), reveal=False)

    def _onward(self, session: Session) -> Child:
        match = session.match
        onward = partial(button, look="primary", data_focus=True, data_key="onward")
        if session.waits_for_bots:
            is_out = session.seat in getattr(session.position.view(session.seat), "passed", ())
            return [
                onward([_("Continue"), icon("next")], "go", disabled=self.is_busy),
                is_out and button(_("Skip to the end"), "go", "end"),
            ]
        if not session.position.is_over:
            return None
        if self._real:
            return onward(_("Back to the match"), "back")
        return [
            onward(_("New match"), "leave") if match.is_over else onward(_("Next deal"), "deal"),
            button(_("Review this deal"), "review", "deal"),
            match.is_over and len(match.deals) > 1 and button(_("Review the match"), "review", "match"),
        ]

    def _aids(self, session: Session) -> Child:
        return [
            button(_("Hint"), "hint", look="quiet", disabled=session.position.to_move != session.seat),
            button(_("Undo"), "undo", look="quiet", disabled=session.last_decision is None),
            bool(self._real)
            and not session.position.is_over
            and button(_("Back to the match"), "back", look="quiet"),
        ]

    def _folds(self, session: Session, scene: Scene) -> Child:
        view, is_over = scene.view, session.position.is_over
        last: Child = None
        if isinstance(view, TrickView) and view.tricks and view.tricks[-1].cards:
            rule, reason = explain_trick(view, view.tricks[-1], scene.voice)
            trick = h(".felt", h(".recap", taken_trick(scene, len(view.tricks) - 1)))
            last = fold(_("The last trick"), trick, cited(Line("trick", reason, rule)), key="last")
        scores = sheet(session.match, Voice(0, session.match.players))
        more = h(".row", button(_("Download this deal"), "download"), button(_("Leave the table"), "leave"))
        kept = h("p.note", _("The match is saved in this browser. The file holds every hand of this deal."))
        return h(
            ".folds",
            last,
            fold(_("Score sheet"), scores, key=f"sheet {is_over}", open=is_over),
            fold(_("More"), more, kept, key="more"),
        )

    def _draw_review(self, review: Review) -> Child:
        tabs = [
            button(
                n + 1,
                "decision",
                n,
                aria_current="step" if n == self._place else None,
                aria_label=_("Decision {n}").format(n=n + 1),
            )
            for n in range(len(review))
        ]
        shown: Child = None
        if review:
            decision = review[self._place]
            deal = self._reviews_match and h("p.note", _("Deal {n}").format(n=decision.deal))
            shown = [deal, decision_box(decision)]
        again = bool(review) and button(_("Try it again from here"), "again", look="primary")
        return [
            h(
                ".row.spread",
                h("p.kicker", _("Review")),
                len(tabs) > 1 and h(".row.levels", tabs),
                data_key="tabs",
            ),
            status([Line("event", review_summary(review))], reveal=False),
            shown,
            h(".row", again, button(_("Back to the match"), "back"), data_key="review"),
        ]


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 13 else None
