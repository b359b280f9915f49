"""What can be opened over the table: the menu, the score sheet and the choice of a review."""

from mushka import GAMES
from mushka.engine.games import TrickView
from mushka.engine.naming import listed, short_name
from mushka.i18n import _
from mushka.teaching.scene import Scene
from mushka.words import Line, explain_trick

from ...draw.controls import button, cited, fold, link
from ...draw.felt import taken_trick
from ...draw.score_sheet import score_sheet
from ...draw.stage import sheet
from ...html import Child, h
from .session import Session


def over_table(name: str, session: Session) -> Child:
    """Draw the sheet of this name, if there is one."""
    match name:
        case "menu":
            title = _("{game}: deal {n}").format(game=_(session.match.game.title), n=session.deal_number)
            return sheet(title, _menu(session), close="sheet")
        case "score":
            return sheet(
                _("Score sheet"), score_sheet(session.match, session.voice_of_players), close="sheet"
            )
        case "review":
            return sheet(_("Review"), [_reviews(session, person) for person in session.people], close="sheet")
    return None


def _menu(session: Session) -> Child:
    game, hints = session.match.game, session.players.hints
    may_download = session.may_download
    buttons = [
        session.is_second_try and button(_("Back to the match"), "back", look="primary"),
        session.may_switch_hints
        and button(_("Switch hints off") if hints else _("Switch hints on"), "hints"),
        game in GAMES.values() and link(_("The lesson on this game"), f"{game.id}.ipynb"),
        bool(session.match.sheet and session.challenge_link)
        and link(_("Challenge a friend"), session.challenge_link),
        button(_("Download this deal"), "download", disabled=not may_download),
        button(session.exits.in_menu, "leave"),
    ]
    file = (
        _("The file holds every hand.")
        if may_download
        else _("A download shows every hand, so it waits for the end of the match.")
    )
    about = [
        _(
            "For a hint the coach deals the cards that you cannot see, many times over, and plays each of your moves to the end. It never looks at the real hands, so a good move can still turn out badly."
        ),
        _("It calls a move unwise only where that costs clearly more than chance can explain."),
        _("After a deal, Review finds the decisions that cost you most, and lets you try them again."),
    ]
    house = session.match.house.phrases()
    return [
        _last_trick(session),
        h(".play-menu", buttons),
        h("p.note", session.exits.note, " ", file),
        bool(house) and h("p.note", _("House rules"), ": ", "; ".join(house)),
        _draw_for_seats(session),
        fold(_("How the coach thinks"), [h("p", text) for text in about], key="about"),
    ]


def _draw_for_seats(session: Session) -> Child:
    if not session.draw_for_seats:
        return None
    name = session.voice_of_players.name
    first, *again = (
        listed(f"{name(player)} {short_name(card)}" for player, card in drawn.items())
        for drawn in session.draw_for_seats
    )
    text = [_("The draw for seats: {cards}.").format(cards=first)]
    text += [_("A tie, so again: {cards}.").format(cards=cards) for cards in again]
    return cited(Line("event", " ".join(text), "seats"))


def _last_trick(session: Session) -> Child:
    view, voice = session.view, session.voice()
    if not (isinstance(view, TrickView) and view.tricks and view.tricks[-1].cards):
        return None
    rule, reason = explain_trick(view, view.tricks[-1], voice)
    trick = h(".felt.play-last", h(".recap", taken_trick(Scene(view, voice), len(view.tricks) - 1)))
    return fold(_("The last trick"), trick, cited(Line("trick", reason, rule)), key="last")


def _reviews(session: Session, person: int) -> Child:
    whole = session.match.is_over and len(session.match.deals) > 1
    return h(
        ".play-menu",
        session.is_shared and h("h3", session.name(person)),
        button(_("Review this deal"), "review", f"deal {person}", data_private=session.is_shared),
        whole and button(_("Review the match"), "review", f"match {person}", data_private=session.is_shared),
        role="group",
        aria_label=session.name(person),
        data_key=person,
    )
