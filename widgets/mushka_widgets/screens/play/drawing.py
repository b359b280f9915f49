"""Draws the table during a match, with its top row and its buttons."""

import math
from bisect import bisect
from collections.abc import Collection
from itertools import accumulate

from mushka import Card
from mushka.coach.figures import decimal
from mushka.i18n import _
from mushka.teaching.costs import lead_over_table
from mushka.teaching.scene import Scene
from mushka.words import Line

from ...draw.advice import hint_box, starred, working
from ...draw.cards import INERT
from ...draw.controls import button, cited, fold, icon, icon_button, link, status
from ...draw.felt import felt
from ...draw.moves import hand_touch, move_buttons, refused
from ...draw.stage import next_button, stage
from ...html import Child, h
from .session import Session
from .telling import happenings, headline, news

# The room for what is said on a phone of 375 by 553 pixels.
_ROWS, _LETTERS_A_ROW, _ROWS_A_FOLD = 6, 42, 2
_DEALS_FOR_A_CHALLENGE = 3


def table_stage(
    session: Session,
    picked: Collection[Card],
    *,
    problem: Child,
    over: Child,
    is_busy: bool,
    account: Child = None,
) -> Child:
    turn, view, lines = session.turn, session.view, happenings(session)
    is_score_held = session.is_held and session.position.is_over
    lingers = session.is_held or any(line.kind == "trick" for line in lines) or session.position.is_over
    scene = Scene(
        view, session.voice(), hides=frozenset({"outcome"} if is_score_held else ()), lingers=lingers
    )
    marks = refused(turn.refusal.move) if turn.refusal else starred(turn.hint.best.move) if turn.hint else {}
    return stage(
        top=_top(session),
        question=headline(session, lines),
        table=felt(scene, hand_touch(view, picked, marks) if session.may_move else INERT),
        said=[problem, _said(session, lines, account)],
        buttons=_buttons(session, is_busy),
        over=over,
        key=f"{len(session.match.deals)} {session.is_second_try}",
        steady=True,
    )


def cards_or_play(session: Session, given_away: float | None, *, is_busy: bool) -> Child:
    """Part a finished match's result into what the player's decisions cost, and the rest."""
    if given_away is None:
        if is_busy:
            return h("p.note", _("The coach is thinking…"))
        return button(_("Was it the cards, or my play?"), "measure", look="quiet")
    lead, cost = round(lead_over_table(session.match, session.holder), 1), round(given_away, 1)
    is_points = session.match.game.unit == "points"
    rows = {
        _("The cards, and the others’ play"): lead + cost,
        _("Your own decisions"): -cost,
        _("Your lead over the average, in points")
        if is_points
        else _("Your lead over the average, in chips"): lead,
    }
    return h(
        "dl.account",
        [
            [h("dt", name), h("dd", decimal(value, signed=bool(value), places=1))]
            for name, value in rows.items()
        ],
    )


def _top(session: Session) -> Child:
    match = session.match
    title = [_(match.game.title), h("span.spare", " · ", _("Deal {n}").format(n=session.deal_number))]
    label = h("span", _("A second try") if session.is_second_try else title)
    return [
        button([icon("menu"), label], "sheet", "menu", look="quiet.title", title=_("Menu")),
        icon_button("sheet", _("Score sheet"), "sheet", "score"),
        session.has_undo and icon_button("undo", _("Undo"), "undo", disabled=not session.last_decision),
        session.players.hints
        and button([icon("hint"), _("Hint")], "hint", look="quiet", disabled=not session.may_move),
    ]


def _said(session: Session, lines: list[Line], account: Child) -> Child:
    """Draw one live region with the latest thing said: a refusal, a hint, or the news and the coach's remark."""
    turn, remark = session.turn, session.turn.remark
    if turn.refusal:
        return status([Line.of(turn.refusal)], "illegal")
    if turn.coach_progress is not None:
        return status((), "", working(turn.coach_progress))
    if turn.hint:
        return status((), "hint", hint_box(turn.hint))
    spoken, shown = news(session, lines)
    unseen = [h("p.unseen", text) for text in spoken]
    if account:
        return status((), "", unseen, account, fold(_("More"), map(cited, shown), key="more"))
    if remark and remark.is_unwise:
        return status((), "unwise", _folded([remark.line, *shown], _ROWS - 1), unseen)
    if remark:
        shown.append(remark.line._replace(text=_("Coach: {line}").format(line=remark.line.text)))
    return status((), "" if shown else "silent", unseen, _folded(shown, _ROWS))


def _folded(lines: list[Line], rows: int) -> Child:
    """Draw the lines in so many rows of a phone. The first is always in sight, and what does not fit is folded."""
    ends = list(accumulate(math.ceil(len(str(line)) / _LETTERS_A_ROW) for line in lines))
    if len(lines) < 2 or ends[-1] <= rows:
        return map(cited, lines)
    count = max(bisect(ends, rows - _ROWS_A_FOLD), 1)
    return [
        map(cited, lines[:count]),
        fold(_("More"), map(cited, lines[count:]), key="more"),
    ]


def _buttons(session: Session, is_busy: bool) -> Child:
    """Draw the bottom row. Skip keeps its place while bots may move, so that a late tap on it cannot land on another button."""
    if session.position.is_over and not session.is_held:
        return _after_the_deal(session)
    to_end = not session.staying and not session.position.is_over
    is_waiting = session.can_advance and not session.is_held
    label = [_("Skip to the end") if to_end else _("Skip"), icon("skip")]
    skip = button(label, "skip", look="quiet", disabled=not (to_end or is_waiting), data_key="skip")
    if session.may_move:
        return [move_buttons(session.view), session.view.phase == "lay" and skip]
    if session.is_looking:
        return next_button(_("Done"), "done")
    if session.is_held or (is_waiting and not is_busy):
        return [next_button(_("Continue"), "go"), skip]
    if (person := session.next_person) is None:
        return skip
    show = [_("{who}: show my cards").format(who=session.name(person)), icon("next")]
    return [
        button(show, "take", person, look="primary", data_next=True, data_focus=True, data_private=True),
        skip,
    ]


def _after_the_deal(session: Session) -> Child:
    if session.is_second_try:
        return next_button(_("Back to the match"), "back")
    onward = (
        next_button(_("Next deal"), "deal")
        if session.has_next_deal
        else next_button(session.exits.at_end, "leave")
    )
    is_plain = not session.is_shared and not (session.match.is_over and len(session.match.deals) > 1)
    review = button(_("Review"), *(("review", "deal") if is_plain else ("sheet", "review")))
    has_enough = session.match.is_over or session.deal_number >= _DEALS_FOR_A_CHALLENGE
    challenge = has_enough and session.challenge_link and link(_("Challenge"), session.challenge_link)
    return [session.may_review and review, challenge, onward]
