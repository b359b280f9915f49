"""What is said during a match, besides the coach's line."""

from mushka import Card, Match, Position
from mushka.i18n import _
from mushka.naming import chips, listed, short_name
from mushka.teaching.exercises.exercise import happenings
from mushka.words import Line, Voice, narrate

from ...draw.controls import cited
from ...html import Child, h
from .session import Session


def news(session: Session, since: Position) -> Child:
    """What has happened since a position. Moves that the table shows are there for screen readers alone."""
    position, voice = session.position, session.voice
    lines = happenings(since, position, voice)
    own = since.to_move == session.seat and lines and not isinstance(position.moves[len(since.moves)], Card)
    opening: list[Line] = []
    if since.previous is None and session.last_decision is None:
        opening = [*_draw(session.match), *narrate(None, since.view(session.seat), voice)]
    told = [
        h("p.unseen", line.text) if line.kind == "move" and not (own and line is lines[0]) else cited(line)
        for line in lines
    ]
    return [*map(cited, opening), *told, *map(cited, _ending(session.match)), _cue(session)]


def _draw(match: Match) -> list[Line]:
    if len(match.deals) > 1:
        return []
    voice = Voice(0, match.players)
    rounds = [
        listed(f"{voice.name(player)} {short_name(card)}" for player, card in drawn.items())
        for drawn in match.draw
    ]
    text = _("The draw for seats: {cards}.").format(cards=rounds[0])
    text += "".join(" " + _("A tie, so again: {cards}.").format(cards=cards) for cards in rounds[1:])
    return [Line("event", text, "seats")]


def _ending(match: Match) -> list[Line]:
    if not match.ended_by_limit or match.winner is None:
        return []
    voice, gain = Voice(0, match.players), chips(match.chips[match.winner])
    if match.scores:
        told = (
            _("That was the last deal. Your score is the lowest, so you win the match."),
            _("That was the last deal. {who} has the lowest score, and wins the match."),
        )
        return [Line("event", voice.tell(match.winner, *told), "deal-limit")]
    told = (
        _("That was the last deal. You are {chips} up, and win the match."),
        _("That was the last deal. {who} is {chips} up, and wins the match."),
    )
    return [Line("event", voice.tell(match.winner, *told, chips=gain), "lenturlu-deal")]


def _cue(session: Session) -> Child:
    view = session.position.view(session.seat)
    if view.to_move != session.seat:
        return None
    cues = {
        "trump": _("You have turned up Pamphile. Name any suit as trumps."),
        "announce": _("You hold Pamphile. Announce him, or keep quiet?"),
        "buy": _("Your turn: pass, keep your hand, or swap some cards."),
        "discard": _("Your turn: discard a card."),
        "lead": _("Your lead: tap any card."),
        "lay": _("Your turn: go on with the run if you can."),
        "play": _("Your turn: tap a card.") if getattr(view, "trick", ()) else _("Your lead: tap any card."),
    }
    return h("p.teacher", cues[view.phase])
