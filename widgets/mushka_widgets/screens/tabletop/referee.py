"""The referee's page: a disputed trick, tapped in, and a whole deal from a file."""

from mushka import Card, Hand, Mushka, Record, Suit, Vertushka
from mushka.cards import FULL_PACK
from mushka.errors import MushkaError, about
from mushka.games import TRICK_GAMES, TrickGame
from mushka.games.deal import PLAYERS
from mushka.house import DEFAULT
from mushka.i18n import _
from mushka.naming import say
from mushka.record import MAX_BYTES, Ruling
from mushka.teaching.scene import Scene
from mushka.teaching.tabletop.dispute import is_allowed, ruling
from mushka.words import Voice, report

from ...draw.cards import Touch, card, fan, hand
from ...draw.controls import button, field, fold, select, status, upload
from ...draw.felt import felt
from ...draw.options import EXAMPLE_DEAL, game_field, house_fields, house_from
from ...html import Child, h
from ...page import Page
from ...screen import Screen

_LAWS = ("mushka_power", "french_order")
"""The house rules that bear on a trick."""


class Referee(Screen):
    """Who takes this trick, and was its last card allowed?"""

    def __init__(self, page: Page) -> None:
        self._game: type[TrickGame] = Mushka
        self._trump, self._house, self._suit = Suit.DIAMONDS, DEFAULT, Suit.SPADES
        self._trick: list[Card] = []
        self._held: list[Card] | None = None  # A list, once the last card is in doubt.
        super().__init__(page)

    @property
    def _options(self) -> list[str]:
        return [option for option in _LAWS if option in self._game.options]

    def do_choose(self, _arg: str) -> None:
        self._game = next((game for game in TRICK_GAMES if game.id == self.fields.get("game")), self._game)
        self._trump = next((suit for suit in Suit if str(suit) == self.fields.get("trump")), self._trump)
        self._house = house_from(self.fields, self._options)

    def do_suit(self, arg: str) -> None:
        self._suit = next((suit for suit in Suit if str(suit) == arg), self._suit)

    def do_card(self, arg: str) -> None:
        tapped, cards = Card(arg), self._trick if self._held is None else self._held
        if tapped in cards:
            cards.remove(tapped)
        elif tapped in self._trick:
            raise MushkaError(_("That card is in the trick."))
        elif self._held is None and len(cards) == PLAYERS[-1]:
            raise MushkaError(_("A trick has at most seven cards."))
        elif self._held is not None and len(cards) == self._game.hand_size(PLAYERS[-1]) - 1:
            raise MushkaError(_("A player holds at most four other cards."))
        else:
            cards.append(tapped)

    def do_doubt(self, _arg: str) -> None:
        self._held = [] if self._held is None and len(self._trick) > 1 else None

    def do_clear(self, _arg: str) -> None:
        self._trick, self._held = [], None

    def draw(self) -> Child:
        game, trick, held = self._game, tuple(self._trick), tuple(self._held or ())
        trump = Suit.SPADES if game is Vertushka else self._trump
        law = game, trick, trump, self._house, held
        is_foul = bool(held) and not is_allowed(*law)
        names = {str(suit): f"{suit.sign} " + say("{suit}", suit=suit) for suit in Suit}
        trumps = game is not Vertushka and field(
            _("Trumps"), select("trump", names, trump, data_act="choose")
        )
        marks = (
            {trick[-1]: "refused"}
            if is_foul
            else {game.taker(trick, trump, self._house): "best"}
            if trick[1:]
            else {}
        )
        played = [
            h("figure.played", card(c, Touch(marks=marks)), h("figcaption", n), data_key=c)
            for n, c in enumerate(trick, 1)
        ]
        if self._held is None:
            task = _("Tap the cards in the order in which they were played. A second tap takes one back.")
        else:
            task = _("Tap the other cards that the last player held.")
        return [
            h(".fields", game_field(game, TRICK_GAMES, "choose"), trumps),
            bool(self._options)
            and fold(_("House rules"), house_fields(self._options, self._house, "choose"), key=game.id),
            h("p.question", task),
            h(".row.suits", [self._suit_button(suit, names[str(suit)]) for suit in Suit], data_key="suits"),
            h(
                ".felt",
                hand(
                    Hand(c for c in FULL_PACK if c.suit is self._suit),
                    Touch("card", marks=dict.fromkeys((*trick, *held), "chosen")),
                    names[str(self._suit)],
                ),
                bool(played) and h(".middle", played, role="group", aria_label=_("On the table")),
                bool(held) and h(".stock", _("Also held:"), fan(held)),
            ),
            status(ruling(*law) if trick[1:] else (), "illegal" * is_foul),
            h(
                ".row",
                bool(trick[1:])
                and button(
                    _("Was the last card allowed?") if self._held is None else _("Back to the trick"), "doubt"
                ),
                bool(trick) and button(_("Another trick"), "clear"),
                data_key="actions",
            ),
        ]

    def _suit_button(self, suit: Suit, name: str) -> Child:
        is_open = suit is self._suit
        return button(
            name, "suit", suit, look="primary" * is_open, aria_pressed="true" if is_open else "false"
        )


class DealChecker(Screen):
    """What `mushka check` says of a deal file, with the position at which it ends."""

    def __init__(self, page: Page) -> None:
        self._ruling: Ruling | None = None
        self._text = EXAMPLE_DEAL
        super().__init__(page)

    def do_check(self, _arg: str) -> None:
        self._ruling, self._text = None, self.fields.get("deal", "")
        name, data = self.file_or_text("deal")
        with about(name):
            record = Record.loads(data)
            self._ruling = record.check()
        if self.files:
            self._text = record.dumps()

    def draw(self) -> Child:
        text = h("textarea.code", self._text, name="deal", rows=8, spellcheck="false", autocapitalize="off")
        found = self._ruling
        headline, *lines = report(found) if found else [""]
        cause = [
            line for line in lines if found and found.illegal and line.startswith(f"{found.illegal[0]}. ")
        ]
        return [
            upload(_("Choose or drop a deal file"), "check", MAX_BYTES),
            field(_("Or write the deal here"), text),
            h(".row", button(_("Ask the referee"), "check", look="primary")),
            status(
                (),
                "illegal" * bool(cause),
                headline and [h("p", h("b", headline)), [h("p", line) for line in cause]],
            ),
            found
            and felt(Scene.of(found.position, found.position.to_move or 0, face_up=True, voice=Voice())),
            found and h("ul.report", [h("li", line) for line in lines]),
        ]
