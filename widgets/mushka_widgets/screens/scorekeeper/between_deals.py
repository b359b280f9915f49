"""Between deals: the sheet, what the last deal changed and why, and at the end who pays whom."""

from mushka.engine.naming import chips, listed
from mushka.i18n import _, ngettext
from mushka.scorekeeper.table_match import TableMatch
from mushka.teaching.tabletop.summary import summary
from mushka.words import explain_ending

from ...draw.cards import card
from ...draw.controls import button, cited, icon, icon_button
from ...draw.score_sheet import score_sheet
from ...draw.stage import next_button, stage
from ...html import Child, h


def between_deals(match: TableMatch, problem: Child, over: Child) -> Child:
    played = len(match.deals)
    top = [
        button([icon("menu"), h("span", _(match.game.title))], "sheet", "menu", look="quiet.title"),
        button([icon("sheet"), _("All deals")], "sheet", "deals", look="quiet", disabled=not played),
    ]
    if played:
        back = button(_("Correct"), "enter", played - 1)
        last: Child = [h("h3", _("Deal {n}").format(n=played)), map(cited, match.deals[-1].lines())]
    else:
        back, last = icon_button("back", _("Back"), "dealer"), _getting_ready(match)
    if match.is_over:
        onward = next_button(_("New match"), "new")
    else:
        onward = next_button(_("Score deal {n}").format(n=played + 1), "enter", played)
    return stage(
        top=top,
        question=headline(match),
        table=score_sheet(match, match.voice, match.away),
        said=[problem, h(".told", match.is_over and ending(match), last, role="status")],
        buttons=[back, onward],
        over=over,
        key=f"score {played}",
    )


def headline(match: TableMatch) -> str:
    if match.winner is None:
        leader, *_others, dealer = match.seated(len(match.deals))
        if match.scores:
            return _("{dealer} deals. {leader} leads, or else the next who stays in.").format(
                dealer=dealer, leader=leader
            )
        text = _("Deal {n} of {limit}. {dealer} deals, and {leader} leads.")
        return text.format(n=len(match.deals) + 1, limit=match.deal_limit, dealer=dealer, leader=leader)
    if match.tied and not match.scores:
        return _("{players} share the win!").format(players=listed(match.names[p] for p in match.tied))
    return _("{who} wins the match!").format(who=match.names[match.winner])


def ending(match: TableMatch) -> Child:
    spare = len(match.told) - len(match.deals)
    uncounted = ngettext(
        "The match now ends here, so {n} later deal does not count.",
        "The match now ends here, so {n} later deals do not count.",
        spare,
    )
    return [
        bool(spare) and h("p.note", uncounted.format(n=spare)),
        settling(match),
        map(cited, explain_ending(match, match.voice)),
    ]


def settling(match: TableMatch) -> Child:
    names, pays = match.names, _("{payer} pays {payee} {chips}")
    rows = [
        h("li", pays.format(payer=names[each.payer], payee=names[each.payee], chips=chips(each.chips)))
        for each in match.payments()
    ]
    note = h("p.note", _("This settles the whole match, if no chips have changed hands yet."))
    return bool(rows) and h(".payments", h("h3", _("Who pays whom")), h("ul", rows), note)


def _getting_ready(match: TableMatch) -> Child:
    """The summary begins with the cards and their dealing."""
    return [
        [h("h3", part.heading), h(".card-row", map(card, part.cards)), h("p", " ".join(part.lines))]
        for part in summary(match.game, len(match.present), match.house)[:2]
    ]
