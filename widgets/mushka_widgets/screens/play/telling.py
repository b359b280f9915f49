"""What is said at the table: the line above it, and the news below."""

from itertools import pairwise

from mushka import View
from mushka.engine.moves import PASS
from mushka.i18n import _
from mushka.words import Line, explain_ending, narrate

from ...draw.moves import how_to_move, may_swap
from ...html import Child
from .session import Session


def happenings(session: Session) -> list[Line]:
    """Tell what the viewer has seen since the turn began. Of the tricks, only one still in view is told."""
    line, voice = session.position.line[len(session.turn.since.line) - 1 :], session.voice()
    views = [position.view(session.viewer) for position in line]
    steps = [narrate(before, after, voice) for before, after in pairwise(views)]
    lines = [told for step in steps[:-1] for told in step if told.kind != "trick"]
    last = steps[-1] if steps else []
    if not session.position.is_over:
        return lines + last
    last = last or _opening(session)
    if session.is_held:
        return [told for told in last if told.kind in ("move", "trick")]
    own = f"{voice.name(session.seat)}:"
    outcome = [told for told in last if told.kind != "trick"]
    outcome.sort(key=lambda told: (told.kind == "score", not told.text.startswith(own)))
    return explain_ending(session.match, session.voice_of_players) + outcome


def headline(session: Session, lines: list[Line]) -> Child:
    """Say whose turn it is and what to do; or, while there is nothing to do, what has just happened."""
    position, voice = session.position, session.voice()
    taken = _who_took(session) + " " if any(line.kind == "trick" for line in lines) else ""
    if session.is_held:
        return taken or _("The run has ended.")
    if position.is_over:
        return _result(session)
    if session.notice:
        return session.notice
    if session.is_covered and (person := session.next_person) is not None:
        return taken + _("Pass the phone. {who} is next.").format(who=session.name(person))
    who = session.is_shared and f"{voice.name(session.seat)} · "
    if session.is_looking:
        return [who, _("Look at your cards.") if session.yet_to_look else _("These are your new cards.")]
    if session.may_move:
        return [taken or who, _cue(session)]
    if lines and lines[-1].kind == "move" and (position.previous or position).to_move != session.seat:
        return lines[-1].text
    if session.view.mover == voice.you:  # Somebody elsewhere is asked about Pamphile, or has moved this seat.
        return _("One moment…")
    return _("{who} is to move.").format(who=voice.name(session.view.mover))


def news(session: Session, lines: list[Line]) -> tuple[list[str], list[Line]]:
    """Part the lines into those for screen readers alone, which the table shows anyway, and those for all."""
    view, past = session.view, session.turn.since.view(session.viewer).history
    is_over = session.position.is_over
    has_drawn = not is_over and any(seen.drawn for seen in view.history[len(past) :][:1])
    how = how_to_move(view) if session.may_move else ""
    spoken, shown = [], [Line("event", how)] if how else []
    for line in lines:
        if line.kind == "trick":
            spoken.append(taken := _who_took(session))
            shown.append(line._replace(text=line.text.removeprefix(taken)))
        elif line.kind != "move" or (line is lines[0] and has_drawn):
            shown.append(line)
        else:
            spoken.append(line.text)
    if not (past or _has_moved(view) or is_over):
        shown += _opening(session)
    return spoken, shown


def _has_moved(view: View) -> bool:
    return any(seen.seat == view.seat for seen in view.history)


def _opening(session: Session) -> list[Line]:
    return narrate(None, session.position.line[0].view(session.viewer), session.voice())


def _who_took(session: Session) -> str:
    taker = session.position.tricks[-1].winner
    return session.voice().tell(taker, _("You take the trick."), _("{who} takes the trick."))


def _result(session: Session) -> str:
    match = session.match
    if match.winner is None or session.is_second_try:
        return _("The deal is over.")
    if match.tied and not match.scores:
        return _("The match is a tie.")
    return session.voice_of_players.tell(match.winner, _("You win the match!"), _("{who} wins the match."))


def _cue(session: Session) -> str:
    view = session.view
    cues = {
        "trump": _("Name any suit as trumps."),
        "announce": _("You hold Pamphile. Announce him, or keep quiet?"),
        "discard": _("Your turn: discard a card."),
        "lay": _("Your turn: go on with the run if you can."),
    }
    if view.phase == "buy":
        return _buying_cue(view)
    if view.phase in cues:
        return cues[view.phase]
    if len(view.legal_moves) == len(view.hand) and not view.trick:
        return _("Your lead: tap any card.")
    return _("Your turn: tap a card.")


def _buying_cue(view: View) -> str:
    if PASS in view.legal_moves:
        if may_swap(view):
            return _("Your turn: pass, keep your hand, or swap some cards.")
        return _("The stock is empty: pass, or keep your hand.")
    if may_swap(view):
        return _("You may not pass: keep your hand, or swap some cards.")
    return _("You may not pass, and the stock is empty.")
