"""The play page during a match: the table, and the review."""

from collections.abc import Collection
from functools import partial

from mushka import Card
from mushka.coach import Review, review_summary
from mushka.games import TrickView
from mushka.i18n import _
from mushka.teaching.scene import Scene
from mushka.words import Line, Voice, explain_trick

from ...draw.advice import decision_box, hint_box, starred, working
from ...draw.controls import button, cited, fold, icon, status
from ...draw.felt import felt, taken_trick
from ...draw.moves import hand_touch, move_buttons, refused
from ...draw.sheet import sheet
from ...html import Child, h
from .session import Session, Turn
from .telling import news


def table_screen(
    session: Session, turn: Turn, picked: Collection[Card], *, is_busy: bool, counts: bool
) -> Child:
    """A deal that does not count is a second try from a review."""
    match, scene = session.match, Scene.of(session.position, session.seat)
    title = _("{game}: deal {n}").format(game=_(match.game.title), n=len(match.deals))
    marks = refused(turn.refusal.move) if turn.refusal else starred(turn.hint.best.move) if turn.hint else {}
    advice = [turn.thought is not None and working(turn.thought), hint_box(turn.hint) if turn.hint else None]
    return [
        h("p.kicker", title, not counts and [" · ", _("a second try, which does not count")]),
        felt(scene, hand_touch(scene.view, picked, marks)),
        move_buttons(scene.view),
        h(".row.centre", _onward(session, is_busy, counts), data_key="onward"),
        _status(session, turn),
        h(".row", _aids(session, counts), data_key="aids"),
        h(".stack", advice, aria_live="polite", data_key="hint", data_reveal=turn.thought is not None),
        _folds(session, scene),
    ]


def _status(session: Session, turn: Turn) -> Child:
    if verdict := turn.refusal:
        return status([Line.of(verdict)], "illegal")
    said = [cited(line._replace(text=_("Coach: {line}").format(line=line.text))) for line in turn.remarks]
    return status((), turn.standing, said, news(session, turn.since), reveal=False)


def _onward(session: Session, is_busy: bool, counts: bool) -> Child:
    match = session.match
    onward = partial(button, look="primary", data_focus=True, data_key="onward")
    if session.waits_for_bots:
        view = session.position.view(session.seat)
        is_out = isinstance(view, TrickView) and session.seat in view.passed
        return [
            onward([_("Continue"), icon("next")], "go", disabled=is_busy),
            is_out and button(_("Skip to the end"), "go", "end"),
        ]
    if not session.position.is_over:
        return None
    if not counts:
        return onward(_("Back to the match"), "back")
    return [
        onward(_("New match"), "leave") if match.is_over else onward(_("Next deal"), "deal"),
        button(_("Review this deal"), "review", "deal"),
        match.is_over and len(match.deals) > 1 and button(_("Review the match"), "review", "match"),
    ]


def _aids(session: Session, counts: bool) -> Child:
    return [
        button(_("Hint"), "hint", look="quiet", disabled=session.position.to_move != session.seat),
        button(_("Undo"), "undo", look="quiet", disabled=session.last_decision is None),
        not (counts or session.position.is_over) and button(_("Back to the match"), "back", look="quiet"),
    ]


def _folds(session: Session, scene: Scene) -> Child:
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
        fold(_("Download, or leave the table"), more, kept, key="more"),
    )


def review_screen(review: Review, place: int, *, of_match: bool) -> Child:
    tabs = [
        button(
            n + 1,
            "decision",
            n,
            aria_current=n == place and "step",
            aria_label=_("Decision {n}").format(n=n + 1),
        )
        for n in range(len(review))
    ]
    shown: Child = None
    if review:
        deal = of_match and h("p.note", _("Deal {n}").format(n=review[place].deal))
        shown = [deal, decision_box(review[place])]
    again = bool(review) and button(_("Try it again from here"), "again", look="primary")
    return [
        h(
            ".row.spread",
            h("p.kicker", _("Review")),
            len(tabs) > 1 and h(".row.levels", tabs),
            data_key="tabs",
            data_reveal=True,
        ),
        status([Line("event", review_summary(review))], reveal=False),
        shown,
        h(".row", again, button(_("Back to the match"), "back"), data_key="review"),
    ]
