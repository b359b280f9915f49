"""The referee's page: a disputed trick, tapped in, and a whole deal from a file."""

from mushka import Card, Hand, House, Mushka, Record, Suit
from mushka.engine.cards import FULL_PACK
from mushka.engine.errors import MushkaError, about
from mushka.engine.games import TRICK_GAMES, Game, TrickGame
from mushka.engine.games.deal import PLAYERS
from mushka.engine.house import OPTIONS, Options
from mushka.engine.naming import say
from mushka.engine.record import MAX_BYTES, Ruling
from mushka.i18n import _
from mushka.teaching.our_rules import OurRules
from mushka.teaching.scene import Scene
from mushka.teaching.tabletop.comparison import trick_games
from mushka.teaching.tabletop.dispute import is_allowed, ruling
from mushka.words import Voice, report

from ...draw.cards import Touch, card, fan, hand, suit
from ...draw.controls import button, field, icon, icon_button, link, status, upload
from ...draw.felt import felt
from ...draw.options import EXAMPLE_DEAL
from ...draw.stage import sheet, stage
from ...html import Child, h
from ...page import Page
from ...screen import Screen
from ..choice import GameChoice

_LAWS = ("mushka_power", "french_order", "must_trump", "must_beat")


class _LawChoice(GameChoice):
    @property
    def options(self) -> Options:
        """Those that bear on a trick, as any of a variant's own may."""
        return Options.of(o for name, o in self.game.options.items() if name in _LAWS or name not in OPTIONS)


class Referee(Screen):
    """Who takes this trick, and was its last card allowed? The address keeps the game, house rules and trumps."""

    def __init__(self, page: Page, game: Game | str = Mushka) -> None:
        self._choice = _LawChoice(trick_games([game])[0], TRICK_GAMES)
        self._trump: Suit | None = None
        self._suit, self._is_choosing = Suit.SPADES, False
        self._trick: list[Card] = []
        self._held: list[Card] | None = None  # A list, once the last card is in doubt.
        super().__init__(page)

    @property
    def _game(self) -> type[TrickGame]:
        return trick_games([self._choice.game])[0]

    def restore(self, *, first: bool) -> None:
        if first:
            self._choice.open(self.page.query, OurRules.stored(self.page.progress))
            self._trump = _suit_of(self.page.query.get("trump", ""))

    def do_rules(self, arg: str) -> None:
        if not arg:
            self.do_choose("")
        self._is_choosing = bool(arg)

    def do_choose(self, rules: str) -> None:
        if rules:
            self._choice.switch(rules)
        else:
            self._choice.read_house(self.fields)
            self._choice.read_game(self.fields)
        self.do_trump(self.fields.get("trump", str(self._trump)))

    def do_trump(self, arg: str) -> None:
        self._trump = _suit_of(arg)
        self.page.set_query(**self._choice.query, trump=self._trump or "")

    def do_suit(self, arg: str) -> None:
        self._suit = _suit_of(arg) or self._suit

    def do_card(self, arg: str) -> None:
        tapped, cards = Card(arg), self._trick if self._held is None else self._held
        if tapped in cards:
            cards.remove(tapped)
        elif tapped in self._trick:
            raise MushkaError(_("That card is in the trick."))
        elif self._held is None and len(cards) == PLAYERS[-1]:
            raise MushkaError(_("A trick has at most seven cards."))
        elif self._held is not None and len(cards) == self._game.hand_size(PLAYERS[-1]) - 1:
            raise MushkaError(_("A player holds no more cards than that."))
        else:
            cards.append(tapped)

    def do_undo(self, _arg: str) -> None:
        del (self._trick if self._held is None else self._held)[-1:]

    def do_doubt(self, _arg: str) -> None:
        self._held = [] if self._held is None and len(self._trick) > 1 else None

    def do_clear(self, _arg: str) -> None:
        self._trick, self._held = [], None

    def draw(self) -> Child:
        game, house = self._game, self._choice.house
        trump = game.fixed_trump or self._trump
        top = [
            button([icon("menu"), h("span", _(game.title))], "rules", "open", look="quiet.title"),
            trump
            and button(
                [_("Trumps"), _sign(trump)], "trump", "", look="quiet", disabled=bool(game.fixed_trump)
            ),
        ]
        if self._is_choosing or not house:
            done = button(_("Done"), "rules", "", look="primary")
            form = h(".stack", self._choice.game_field(), self._choice.house_fields(), done)
            return stage(top=top[0], over=sheet(_("Game and house rules"), form, close="rules"))
        if trump:
            return self._ruling(top, trump, house)
        suits = [button([_sign(each, named=False), say("{suit}", suit=each)], "trump", each) for each in Suit]
        note = _("Then tap in the trick, and the referee will say who takes it, and by which rule.")
        whole = link(_("Check a whole deal instead"), "#A-whole-deal", look="quiet")
        said = [h(".answers", suits), self._choice.house_note(), h("p.note", note), whole]
        return stage(top=top, question=_("A trick is in dispute. What are trumps?"), said=said)

    def _ruling(self, top: Child, trump: Suit, house: House) -> Child:
        game, trick, held = self._game, tuple(self._trick), tuple(self._held or ())
        law = game, trick, trump, house, held
        is_foul, marks = bool(held) and not is_allowed(*law), {}
        if trick[1:]:
            marks = {trick[-1]: "refused"} if is_foul else {game.taker(trick, trump, house): "best"}
        if self._held is not None:
            question, doubt = _("What else did the last player hold?"), _("Back to the trick")
        else:
            question = _("Which card came next?") if trick else _("Which card was led?")
            doubt = _("Was the last card allowed?")
        how = not trick[1:] and h(
            "p.note", _("Choose a suit, then the card. A second tap takes a card back.")
        )
        return stage(
            top=top,
            question=question,
            table=h(".felt", self._middle(Touch(marks=marks)), self._pack()),
            said=[
                status(ruling(*law) if trick[1:] else (), "illegal" if is_foul else ""),
                self.complaint(),
                how,
                not trick and self._choice.house_note(),
            ],
            buttons=[
                icon_button("undo", _("Undo"), "undo", disabled=not (trick if self._held is None else held)),
                h(
                    ".choices",
                    button(doubt, "doubt", disabled=not trick[1:]),
                    button(_("Another trick"), "clear", disabled=not trick),
                ),
            ],
            key="referee",
        )

    def _middle(self, touch: Touch) -> Child:
        places = [
            h("figure", card(each, touch), h("figcaption", number), data_key=each)
            for number, each in enumerate(self._trick, 1)
        ]
        if self._held:
            places.append(h("figure.stock", fan(self._held), h("figcaption", _("Also held"))))
        elif self._held is None and len(places) < PLAYERS[-1]:
            places.append(h("figure", h("span.place", data_turn=True), h("figcaption", len(places) + 1)))
        across = len(places) + (2 if self._held else 0)
        return h(".middle", places, role="group", aria_label=_("On the table"), style=f"--across:{across}")

    def _pack(self) -> Child:
        tabs = [
            button(_sign(each), "suit", each, aria_pressed=str(each is self._suit).lower(), data_repeat=True)
            for each in Suit
        ]
        touch = Touch("card", marks=dict.fromkeys([*self._trick, *(self._held or ())], "chosen"))
        cards = Hand(each for each in FULL_PACK if each.suit is self._suit)
        return [h(".suit-tabs", tabs), hand(cards, touch, say("{suit}", suit=self._suit))]


def _suit_of(text: str) -> Suit | None:
    return next((each for each in Suit if str(each) == text), None)


def _sign(which: Suit, *, named: bool = True) -> Child:
    return [h("span.sign", suit(which)), named and h("span.unseen", say("{suit}", suit=which))]


class DealChecker(Screen):
    """What `mushka check` says of a deal file, with the position at which it ends."""

    def __init__(self, page: Page) -> None:
        self._ruling: Ruling | None = None
        self._text = EXAMPLE_DEAL
        self._names: tuple[str, ...] = ()
        super().__init__(page)

    def do_check(self, _arg: str) -> None:
        self._ruling, self._text = None, self.fields.get("deal", "")
        name, data = self.file_or_text("deal")
        with about(name):
            record = Record.loads(data)
            self._ruling, self._names = record.check(), record.names
        if self.files:
            self._text = record.dumps()

    def draw(self) -> Child:
        text = h("textarea.code", self._text, name="deal", rows=8, spellcheck="false", autocapitalize="off")
        found = self._ruling
        headline, *lines = report(found, self._names) if found else [""]
        cause = [
            line for line in lines if found and found.illegal and line.startswith(f"{found.illegal[0]}. ")
        ]
        return [
            upload(_("Choose or drop a deal file"), "check", MAX_BYTES),
            field(_("Or write the deal here"), text),
            h(".row", button(_("Ask the referee"), "check", look="primary")),
            self.complaint(),
            status(
                (),
                "illegal" if cause else "",
                headline and [h("p", h("b", headline)), [h("p", line) for line in cause]],
            ),
            found and felt(Scene.laid_open(found.position, Voice(names=self._names))),
            found and h("ul.report", [h("li", line) for line in lines]),
        ]
