"""What can be opened over the score: the menu, every deal, and the other matches. And the page to print."""

from datetime import datetime
from itertools import islice

from mushka import GAMES
from mushka.engine.errors import MushkaError
from mushka.engine.games.variants import VARIANTS
from mushka.engine.naming import listed, signed
from mushka.i18n import _, ngettext
from mushka.scorekeeper.saved_score import Outline, SavedScore
from mushka.scorekeeper.table_match import TableMatch
from mushka.storage.copies import Copies
from mushka.storage.entries import Note
from mushka.teaching.our_rules import OurRules

from ...draw.controls import button, cited, data_table, link
from ...draw.saved import WITH_SCORES, defined_elsewhere, link_to_variant, older_button, parted
from ...draw.score_sheet import score_sheet
from ...draw.stage import sheet
from ...html import Child, h
from ..choice import address_of
from .between_deals import ending, headline


def menu(match: TableMatch, ours: OurRules) -> Child:
    game, house = match.game, match.house
    links = [
        game.has_tricks and link(_("Ask the referee"), address_of("referee", game, house, ours)),
        link(
            _("The rules on one page"), address_of("summary", game, house, ours, players=len(match.present))
        ),
    ]
    buttons = [
        game in GAMES.values() and links,
        button(_("Print the score"), data_print=True),
        bool(match.deals)
        and not match.is_over
        and button(_("Join, leave or change places"), "sheet", "seats"),
        button(_("Change names or house rules"), "edit"),
        button(_("New match"), "new"),
        button(_("Saved matches"), "sheet", "saved"),
        button(_("Delete this match"), "sheet", "delete", look="quiet"),
    ]
    saved = h("p.note", _("The match is saved in this browser, and travels in your progress file."))
    return sheet(_("Menu"), h(".stack", buttons), _house(match), saved, close="sheet")


def deleting(match: TableMatch) -> Child:
    question = h("p", _("The score of {players} will be gone for good.").format(players=listed(match.names)))
    buttons = [button(_("Keep the match"), "sheet", "", look="primary"), button(_("Delete"), "delete")]
    return sheet(_("Delete this match"), question, h(".stack", buttons), close="sheet")


def all_deals(match: TableMatch, struck: bool) -> Child:
    """The latest comes first."""
    deals = []
    for number, deal in enumerate(match.deals):
        title = _("Deal {n}").format(n=number + 1)
        correct = button(_("Correct"), "enter", number, aria_label=_("Correct deal {n}").format(n=number + 1))
        strike = number == len(match.told) - 1 and button(_("Strike out"), "strike", look="quiet")
        head = h(".row", h("h3", title), correct)
        deals.append(
            h("section.past-deal", head, map(cited, deal.lines()), h(".row", strike), data_key=number)
        )
    undo = struck and button(_("Bring the struck deal back"), "unstrike")
    whole = [h("h3", _("Score sheet")), score_sheet(match, match.voice, match.away)]
    return sheet(
        _("All deals"),
        undo,
        reversed(deals),
        whole,
        button(_("Print the score"), data_print=True),
        close="sheet",
    )


def saved_matches(copies: Copies[Note], listed: int) -> Child:
    notes = list(islice(copies, listed + 1))
    rows = [_saved_match(copies, note, place < WITH_SCORES) for place, note in enumerate(notes[:listed])]
    return sheet(_("Saved matches"), rows, len(notes) > listed and older_button(), close="sheet")


def _saved_match(copies: Copies[Note], note: Note, with_result: bool) -> Child:
    day, name = _day(note.time), copies.name_of(note)
    try:
        outline = Outline.of(note)
        if not (game := GAMES.get(outline.game) or VARIANTS.get(outline.game)):
            about = h("p.note", f"{day}: {outline.game}. {listed(outline.names)}. {defined_elsewhere()}")
            return [about, link_to_variant(outline.page, name)]
        match = SavedScore.of(note).match if with_result else None
    except MushkaError as error:
        return h("p.note", f"{day}: {error}")
    played = ngettext("{n} deal", "{n} deals", outline.deals).format(n=outline.deals)
    about = h(
        "span",
        h("b", _(game.title)),
        f" · {day}",
        h("small", listed(outline.names)),
        h("small", headline(match) if match and match.is_over else played),
        copies.has_parted(note) and h("small", parted()),
    )
    return h(
        "button.finding.saved-score", about, type="button", data_act="open", data_arg=name, data_key=name
    )


def on_paper(match: TableMatch, time: int) -> Child:
    rows = [
        [h("th", number, scope="row"), [h("td", signed(change)) for change in row]]
        for number, row in enumerate(match.sheet, 1)
    ]
    return h(
        ".leaf.printed",
        h("h2", f"{_(match.game.title)}, {_day(time)}"),
        _house(match),
        score_sheet(match, match.voice, match.away),
        match.is_over and [h("h2", headline(match)), ending(match)],
        bool(rows) and data_table(_("All deals"), ["", *match.names], rows),
    )


def _house(match: TableMatch) -> Child:
    phrases = match.house.phrases()
    return bool(phrases) and h("p.note", _("House rules"), ": ", "; ".join(phrases))


def _day(milliseconds: int) -> str:
    return f"{datetime.fromtimestamp(min(milliseconds / 1000, 2**32)):%Y-%m-%d}"
