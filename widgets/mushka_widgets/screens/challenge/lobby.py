"""Before a challenge: the form for a new one, the earlier ones, and a field for a link."""

from collections.abc import Mapping
from itertools import islice

from mushka import GAMES, Mushka
from mushka.chance import fresh_seed
from mushka.engine.house import Options
from mushka.engine.naming import listed
from mushka.i18n import _
from mushka.teaching.challenge import MOST_DEALS, Challenge
from mushka.teaching.challenge.deals import OF_A_MATCH, of_a_deal
from mushka.teaching.challenge.kept import Kept

from ...draw.controls import button, field, fold, select
from ...draw.options import players_field, players_from
from ...draw.stage import next_button, stage
from ...html import Child, h
from ...page import Page
from ..choice import GameChoice

_DEALS = {str(n): str(n) for n in range(1, MOST_DEALS + 1)}
_LISTED = 20


class _DealChoice(GameChoice):
    @property
    def options(self) -> Options:
        """Those that bear on a single deal."""
        return Options.of(option for name, option in self.game.options.items() if name not in OF_A_MATCH)

    def keeping_link(self) -> Child:
        """Offer none, because our rules would lose what they say of a whole match."""
        return None


class ChallengeLobby:
    def __init__(self) -> None:
        self.choice, self.players, self.deals = _DealChoice(Mushka, GAMES.values()), 4, 3
        self.is_choosing_rules = False
        self.note = ""
        """What stands above the form in place of the usual words."""

    def read(self, fields: Mapping[str, str]) -> None:
        if self.is_choosing_rules:
            self.choice.read_house(fields)
        self.choice.read_game(fields)
        self.players = players_from(fields, self.players)
        self.deals = int(_DEALS.get(fields.get("deals", ""), self.deals))

    def challenge(self) -> Challenge | None:
        """Return new deals, unless a house rule is wrong."""
        if not (house := self.choice.house):
            return None
        return Challenge(self.choice.game, self.players, fresh_seed(), of_a_deal(house), self.deals)

    def draw(self, page: Page, problem: Child, pasted: str) -> Child:
        about = _(
            "Play a few deals against bots, and send a link. Your friend gets the same cards, and then you compare."
        )
        deals = field(_("Deals"), select("deals", _DEALS, self.deals, data_act="choose"))
        table = [self.choice.game_field(), players_field(self.players, "choose")]
        earlier = [_line(kept) for kept in islice(Kept.all(page.progress), _LISTED)]
        box = h("input", name="pasted", value=pasted, data_enter="paste", autocomplete="off")
        said = [
            not pasted and problem,
            h("p", self.note or about),
            h(".play-fields", table, button(_("House rules"), "sheet", "rules"), deals),
            self.choice.house_note(),
            bool(earlier) and [h("h3", _("Your challenges")), h("ul.sections", earlier)],
            fold(
                _("Open a link that you were sent"),
                field(_("Paste it here"), box),
                bool(pasted) and problem,
                h(".row", button(_("Open the link"), "paste")),
                key="paste",
                open=bool(pasted),
            ),
        ]
        over = (self.is_choosing_rules or not self.choice.house) and self.choice.house_sheet()
        return stage(
            top=not over and h("h2.table-title", _("Challenge a friend")),
            said=said,
            buttons=next_button(_("Deal the cards"), "start"),
            over=over,
            key="lobby",
        )


def _line(kept: Kept) -> Child:
    challenge, own = kept.challenge, kept.own
    title = " · ".join(filter(None, [_(challenge.game.title), listed(each.name for each in kept.others)]))
    count = h("span.note", f"{own.finished(challenge) if own else 0}/{challenge.deals}")
    return h(
        "li", h("button.line", h("span", title), count, type="button", data_act="open", data_arg=kept.id)
    )
