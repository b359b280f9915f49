"""What is drawn away from the cards: who sits where, how far each table is, and the results."""

from collections.abc import Callable

from mushka.engine.games import find_game
from mushka.i18n import _
from mushka.play.live import LiveMatch, LiveRound
from mushka.play.opponents import called
from mushka.play.rounds import Round, Seat
from mushka.play.tournament import ranking
from mushka.words import Voice

from ...draw.controls import button, data_table, link, meter
from ...draw.score_sheet import score_sheet
from ...draw.seats import face
from ...draw.stage import stage
from ...html import Child, h

SeatButton = Callable[[Seat], Child]


def no_server() -> Child:
    how = _(
        "Install Mushka on a computer at home, and start it with the command below. Each person then scans its QR code, and plays on their own phone. Do so only on a network that you trust."
    )
    return stage(
        top=h("h2.table-title", _("There is no live table here")),
        said=[
            h(
                "p",
                _("You can still play a friend: send a challenge by link, and you both get the same cards."),
            ),
            h(
                ".row",
                link(_("Challenge a friend"), "challenge.ipynb", look="primary"),
                link(_("Play on one phone"), "play.ipynb"),
            ),
            h("h3", _("To have a live table")),
            h("p", how),
            h("p", h("code", "mushka serve --friends --host 0.0.0.0")),
        ],
    )


def title(round: Round) -> Child:
    return h("h2.table-title", _(find_game(round.game).title))


def house_note(round: Round) -> Child:
    phrases = round.first_deal().house.phrases()
    return bool(phrases) and h("p.note", _("House rules"), ": ", "; ".join(phrases))


def seats(round: Round, table: int, own: Seat | None, seat_button: SeatButton) -> Child:
    """List a table's places. Before the deal, those that bots would take are free seats."""
    taken, names = {seat.player: seat for seat in round.seats_at(table)}, round.names_at(table)
    rows = []
    for player in range(round.players):
        name, seat = called(player, names), taken.get(player)
        if seat:
            note = _("a bot plays") if seat.has_bot else _("you") if seat == own else ""
        else:
            note = _("a bot, unless somebody comes") if round.state == "seating" else _("a bot")
        who = h("span.play-face", face(name), h("span", h("b", name), " ", h("span.note", note)))
        rows.append(h("li", who, seat_button(seat) if seat else None, data_key=player))
    return h("ul.live-seats", rows)


def table_in_play(live: LiveMatch, own: Seat | None, seat_button: SeatButton, *, may_watch: bool) -> Child:
    """Draw how far a table is and who sits there, but nothing of its cards or scores."""
    round, match = live.round, live.controller.match
    name = _("Table {n}").format(n=live.table + 1) if round.is_tournament else _("The table")
    watch = _("Show on the projector") if round.is_tournament else _("Watch")
    return h(
        "section.live-table",
        h(".row.spread", h("h3", name), may_watch and button(watch, "watch", live.table, look="quiet")),
        h("p", _progress(live)),
        round.is_tournament and meter(1 if live.is_done else len(match.sheet) / match.deal_limit),
        seats(round, live.table, own, seat_button),
        aria_label=name,
        data_key=live.table,
    )


def _progress(live: LiveMatch) -> str:
    match = live.controller.match
    if live.is_done:
        return _("Finished") if match.is_over else _("Bots will play it to the end.")
    if live.round.is_tournament:
        deal = _("Deal {n} of {total}").format(n=len(match.deals), total=match.deal_limit)
    else:
        deal = _("Deal {n}").format(n=len(match.deals))
    if match.position.is_over:
        return f"{deal}. " + _("The deal is over.")
    if live.waits_for_ready:
        return f"{deal}. " + _("The deal begins when everybody is ready.")
    who = called(match.player_at(match.position.mover), live.round.names_at(live.table))
    return f"{deal}. " + _("{who} is to move.").format(who=who)


def results(live: LiveRound, own: Seat | None) -> Child:
    round = live.round
    if not any(each.controller.match.sheet for each in live.matches):
        return h("p", _("It was ended before any deal was finished."))
    if round.is_tournament:
        return _ranking(live, own)
    match, people = live.at(0).played(), round.names_at(0)
    assert match and match.winner is not None
    names = tuple(called(player, people) for player in range(round.players))
    voice = Voice(own.player if own else None, round.players, names)
    winner = voice.tell(match.winner, _("You win the match!"), _("{who} wins the match."))
    is_tie = match.tied and not match.scores
    why = bool(match.tied and match.scores) and h("p", _("A tie goes to the first from the dealer's left."))
    return [h("p.result", _("The match is a tie.") if is_tie else winner), why, score_sheet(match, voice)]


def _ranking(live: LiveRound, own: Seat | None) -> Child:
    placings = ranking(live.round.seats, [each.controller.match for each in live.matches])
    placed = sum(each.place is not None for each in placings)
    rows = [
        [
            h("td", each.place or "—"),
            h("th", each.seat.name, scope="row", aria_current=each.seat == own and "true"),
            h("td", each.seat.table + 1),
            h("td", f"{float(each.share):.0%}" if each.place else "—"),
        ]
        for each in placings
    ]
    how = _(
        "Each deal is compared with the same cards at every other table. The result is how often the pupil did better, and a level deal counts half. No mark changes."
    )
    unplaced = _("A pupil has no place if a bot took over, or if no other table finished the same deal.")
    return [
        [
            h("p.result", _("Your place: {place} of {total}").format(place=each.place, total=placed))
            for each in placings
            if each.seat == own and each.place
        ],
        not own and h("h3", _("The ranking")),
        data_table(_("The ranking"), [_("Place"), _("Pupil"), _("Table"), _("Result")], rows, "live-ranking"),
        h("p.note", how, placed < len(placings) and [" ", unplaced]),
    ]
