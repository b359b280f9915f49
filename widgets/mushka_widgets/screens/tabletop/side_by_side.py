"""One deal under the four trick games at once."""

from collections.abc import Sequence

from mushka import Card, Hand
from mushka.art import cards_svg
from mushka.games.deal import CardsLike
from mushka.i18n import _
from mushka.naming import signed, suit_name
from mushka.teaching.tabletop.comparison import EXAMPLE, Judgement, judged, telling_hands
from mushka.words import Line, Voice, explain_score, explain_trick

from ...draw.cards import Touch, card, fan, hand, suit
from ...draw.controls import button, cited, fold, icon
from ...html import Child, h
from ...page import Page
from ...screen import Screen


class SideBySide(Screen):
    """Play the first trick for everybody, and see what each game makes of it."""

    def __init__(self, page: Page, hands: Sequence[CardsLike] = EXAMPLE) -> None:
        self._hands, self._trick, self._deals = [Hand(cards) for cards in hands], Hand(), 0
        self._voice = Voice(None, len(self._hands))
        super().__init__(page)

    def do_play(self, arg: str) -> None:
        if len(self._trick) < len(self._hands) and Card(arg) in self._hands[len(self._trick)]:
            self._trick = Hand([*self._trick, arg])

    def do_undo(self, _arg: str) -> None:
        self._trick = Hand(self._trick[:-1])

    def do_deal(self, _arg: str) -> None:
        self._deals += 1
        self._hands, self._trick = list(telling_hands(self._deals)), Hand()
        self._voice = Voice(None, len(self._hands))

    def draw(self) -> Child:
        turn, name = len(self._trick), self._voice.name
        is_open = turn < len(self._hands)
        seats = [
            h(
                ".seat",
                h(".name", seat == turn and icon("turn"), h("b", name(seat))),
                fan(Hand(each for each in cards if each not in self._trick)),
                data_turn=seat == turn,
            )
            for seat, cards in enumerate(self._hands)
        ]
        played = [
            h("figure.played", card(each), h("figcaption", name(seat)), data_key=each)
            for seat, each in enumerate(self._trick)
        ]
        question = (
            _("Tap a card for this player: {who}.").format(who=name(turn))
            if is_open
            else _("The trick is complete.")
        )
        return [
            h("p.question", question),
            h(
                ".felt",
                h(".seats", seats, data_open=True),
                h(".bar", h("span", _("Turn-up"), fan(self._hands[-1][-1:]))),
                bool(played) and h(".middle", played, role="group", aria_label=_("On the table")),
                is_open and hand(self._hands[turn], Touch("play"), name(turn)),
            ),
            h(".row", button(_("Undo"), "undo", disabled=not turn), button(_("Another deal"), "deal")),
            h(
                ".games",
                [self._game(judgement) for judgement in judged(self._hands, self._trick)],
                role="status",
            ),
        ]

    def _game(self, judgement: Judgement) -> Child:
        position = judgement.position
        trumps = h(
            "span.trump", suit(position.trump), _("Trumps: {suit}").format(suit=suit_name(position.trump))
        )
        title = h(".row.spread", h("p", h("b", _(position.title))), trumps)
        return h(
            "section.game",
            title,
            self._finding(judgement),
            data_key=position.id,
            data_foul=bool(judgement.foul),
        )

    def _finding(self, judgement: Judgement) -> Child:
        position, name = judgement.position, self._voice.name
        if foul := judgement.foul:
            text = _("{who} hears from the referee: “{reason}”").format(
                who=name(position.to_move or 0), reason=foul
            )
            return cited(Line("event", text, foul.rule))
        if not (end := judgement.end):
            return [
                h("p", _("{who} may play:").format(who=name(position.to_move or 0))),
                fan(judgement.legal),
            ]
        rule, reason = explain_trick(position.view(0), position.tricks[0], self._voice)
        scores = "; ".join(f"{name(seat)} {signed(change)}" for seat, change in enumerate(end.score or ()))
        lines = [cited(Line("score", f"{name(s.seat)}: {explain_score(s)}", s.rule)) for s in end.score_lines]
        return [
            cited(Line("trick", reason, rule)),
            fold(_("Played out: {scores}").format(scores=scores), lines, key="score"),
        ]

    def caption(self) -> str:
        return f"<SideBySide: {' / '.join(map(str, self._hands))}>"

    def picture(self) -> str:
        cards: list[Card | None] = list(self._hands[0])
        return cards_svg(cards)
