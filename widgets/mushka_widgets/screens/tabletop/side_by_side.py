"""One deal under several trick games at once."""

from collections.abc import Sequence

from mushka import RULES, Card, Hand, Mushka
from mushka.art import cards_svg
from mushka.engine.games import TRICK_GAMES, Game
from mushka.engine.games.deal import CardsLike
from mushka.engine.naming import say, short_name, signed, suit_name
from mushka.i18n import _
from mushka.teaching.tabletop.comparison import EXAMPLE, Judgement, judged, telling_hands, trick_games
from mushka.words import Line, Voice, explain_score, explain_trick

from ...draw.cards import INERT, Touch, card, suit
from ...draw.controls import button, cited, icon, icon_button
from ...draw.seats import face
from ...draw.stage import sheet, stage
from ...html import Child, h
from ...page import Page
from ...screen import Screen

_TELLING = [Hand(trick) for trick in ("AD 8D AS", "8C AC KC", "QS 9S AS", "10H JC QH")]
"""Tricks of the example on which the games disagree."""


class SideBySide(Screen):
    """Play the first trick for everybody, and see what each of the games makes of it."""

    def __init__(
        self, page: Page, hands: Sequence[CardsLike] | None = None, games: Sequence[Game | str] = TRICK_GAMES
    ) -> None:
        self._games = trick_games(games)
        if hands is None:
            fits = all(game.hand_size(3) == 5 and game.pack(3) == Mushka.pack(3) for game in self._games)
            hands = EXAMPLE if fits else telling_hands(0, self._games)
        self._hands = [Hand(cards) for cards in hands]
        self._trick, self._deals, self._opened = Hand(), 0, ""
        self._untried = list(_TELLING) if self._hands == list(map(Hand, EXAMPLE)) else []
        super().__init__(page)

    @property
    def _voice(self) -> Voice:
        return Voice(None, len(self._hands))

    def do_play(self, arg: str) -> None:
        if len(self._trick) < len(self._hands) and Card(arg) in self._hands[len(self._trick)]:
            self._trick = Hand([*self._trick, arg])
            self._untried = [trick for trick in self._untried if trick != self._trick]

    def do_undo(self, _arg: str) -> None:
        self._trick = Hand(self._trick[:-1])

    def do_again(self, _arg: str) -> None:
        self._trick = Hand()

    def do_deal(self, _arg: str) -> None:
        self._deals += 1
        self._hands, self._trick, self._untried = list(telling_hands(self._deals, self._games)), Hand(), []

    def do_open(self, arg: str) -> None:
        self._opened = arg

    def draw(self) -> Child:
        turn, judgements = len(self._trick), judged(self._hands, self._trick, self._games)
        idea = next((trick[turn] for trick in self._untried if Hand(trick[:turn]) == self._trick), None)
        is_open = turn < len(self._hands)
        if not is_open:
            question = _("Tap a game to see its reasons.")
        elif idea:
            question = _("{who} is to play. Try {card}.").format(
                who=self._voice.name(turn), card=short_name(idea)
            )
        else:
            question = _("{who} is to play. Tap any card.").format(who=self._voice.name(turn))
        opened = next((each for each in judgements if each.position.id == self._opened), None)
        return stage(
            top=h("h2.table-title", _("One trick, several games")),
            question=question,
            table=h(".felt.open-hands", [self._seat(seat, idea) for seat in range(len(self._hands))]),
            said=h(".findings", map(self._game, judgements), role="status"),
            buttons=[
                icon_button("undo", _("Undo"), "undo", disabled=not turn),
                h(
                    ".choices",
                    button(_("Another deal"), "deal"),
                    button(_("Another trick"), "again", look="" if is_open else "primary", disabled=not turn),
                ),
            ],
            over=opened and sheet(_(opened.position.title), self._reasons(opened), close="open"),
            key="compare",
        )

    def _seat(self, seat: int, idea: Card | None) -> Child:
        name, is_turn = self._voice.name(seat), seat == len(self._trick)
        touch = Touch("play", marks={idea: "best"} if idea else {}) if is_turn else INERT
        cards = [h("span.gap") if each in self._trick else card(each, touch) for each in self._hands[seat]]
        played = card(self._trick[seat]) if seat < len(self._trick) else h("span.place", data_turn=is_turn)
        return h(
            ".open-hand",
            h("figure", face(name), h("figcaption", name)),
            h(".card-row", cards, role="group", aria_label=name),
            h("", played, role="group", aria_label=_("On the table")),
            data_turn=is_turn,
        )

    def _game(self, judgement: Judgement) -> Child:
        position = judgement.position
        finding, rule = self._finding(judgement)
        trumps = [h("span.sign", suit(position.trump)), h("span.unseen", suit_name(position.trump))]
        return h(
            "button.finding",
            h("span", h("b", _(position.title)), h("small", _("Trumps"), " ", trumps)),
            h("span", h("span", finding), rule and h("small", RULES[rule].title)),
            icon("next"),
            type="button",
            data_act="open",
            data_arg=position.id,
            data_key=position.id,
            data_foul=bool(judgement.foul),
        )

    def _finding(self, judgement: Judgement) -> tuple[Child, str | None]:
        position, name = judgement.position, self._voice.name
        if foul := judgement.foul:
            text = _("A foul: {who} may not play {card}.")
            refused = short_name(self._trick[len(position.trick)])
            return text.format(who=name(position.mover), card=refused), Line.of(foul).rule
        if position.tricks:
            trick = position.tricks[0]
            text = _("{who} takes it with {card}.")
            rule = position.taking_rule(trick.cards, position.trump, position.house)
            return text.format(who=name(trick.winner), card=short_name(trick.winning_card)), rule
        seat = position.mover
        if len(judgement.legal) == len(self._hands[seat]):
            return _("{who} may play any card.").format(who=name(seat)), None
        legal = [h("span.short", short_name(each), data_red=each.suit.is_red) for each in judgement.legal]
        return [_("{who} may play:").format(who=name(seat)), [[" ", each] for each in legal]], None

    def _reasons(self, judgement: Judgement) -> Child:
        position, name = judgement.position, self._voice.name
        if position.favourite:
            facts = _("{suit} are trumps, and the favourite is {card}.")
        else:
            facts = _("{suit} are trumps, and there is no favourite.")
        facts = say(facts, suit=position.trump, card=position.favourite or ())
        told: list[Child] = [h(".card-row", map(card, self._trick)), h("p", facts)]
        if foul := judgement.foul:
            text = _("{who} hears from the referee: “{reason}”").format(who=name(position.mover), reason=foul)
            return [told, cited(Line.of(foul)._replace(text=text))]
        if not (end := judgement.end):
            return [told, h("p", self._finding(judgement)[0])]
        rule, reason = explain_trick(position.view(0), position.tricks[0], self._voice)
        scores = "; ".join(f"{name(seat)} {signed(change)}" for seat, change in enumerate(end.score or ()))
        return [
            told,
            cited(Line("trick", reason, rule)),
            h("h3", _("Played out: {scores}").format(scores=scores)),
            [cited(Line("score", f"{name(s.seat)}: {explain_score(s)}", s.rule)) for s in end.score_lines],
        ]

    def caption(self) -> str:
        return f"<SideBySide: {' / '.join(map(str, self._hands))}>"

    def picture(self) -> str:
        cards: list[Card | None] = list(self._hands[0])
        return cards_svg(cards)
