"""A picture of a position, or of one seat's view of it: a row for each seat, and what lies on the table."""

from collections.abc import Sequence
from html import escape

from mushka.engine.cards import Card, Suit
from mushka.engine.games import Position, RunView, TrickView, View
from mushka.engine.naming import chips, listed, say
from mushka.i18n import _, ngettext, pgettext
from mushka.words import Voice

from . import card_id, defs, suit_id
from .pack import HEIGHT, WIDTH
from .svg import FELT, GOLD, INK, NAMESPACE, PAPER, RED, WHITE, disc, group, shape, tag

__all__ = ["position_svg", "view_svg"]

Row = Sequence[Card | None]

_SHADE, _PALE = "#0f4030", "#cfe6da"
_WIDTH, _MARGIN, _HEAD, _ROW = 560, 14, 46, 78
_HAND_X, _TRICK_X = 200, 485
_SCALE = 0.5
_CARD_WIDTH, _CARD_HEIGHT = round(WIDTH * _SCALE), round(HEIGHT * _SCALE)


def position_svg(position: Position) -> str:
    """Draw the position with every hand face up."""
    view = position.view(position.to_move)
    return _Picture(view, [view.arranged(hand) for hand in position.hands]).svg()


def view_svg(view: View) -> str:
    """Draw what one seat sees, with the other hands face down."""
    own = view.arranged(view.hand)
    hands = [own if seat == view.seat else [None] * size for seat, size in enumerate(view.hand_sizes)]
    return _Picture(view, hands).svg()


def _text(words: str, x: int, y: int, **attributes: object) -> str:
    return tag("text", escape(words), x=x, y=y, **attributes) if words else ""


class _Picture:
    """Draws from the top down, and notes which symbols it has used."""

    def __init__(self, view: View, hands: Sequence[Row]) -> None:
        self.view, self.hands = view, hands
        self.cards: list[Card | None] = []
        self.suits: list[Suit] = []

    def svg(self) -> str:
        view, top = self.view, _HEAD
        parts = [_text(_(view.game.title), _MARGIN, 28, font_size=17, font_weight="bold")]
        if isinstance(view, TrickView):
            parts += self._trump(view)
        elif isinstance(view, RunView):
            parts += self._board_and_run(view)
            top += _ROW + 40
        for seat in range(view.players):
            parts += self._seat(seat, top + seat * _ROW)
        height = top + view.players * _ROW + 26
        stock = ngettext("{n} card in the stock", "{n} cards in the stock", view.stock_size)
        parts.append(_text(stock.format(n=view.stock_size), _MARGIN, height - 10, fill=_PALE))
        parts.append(_text(self._state(), _WIDTH - _MARGIN, height - 10, fill=GOLD, text_anchor="end"))
        return tag(
            "svg",
            defs(self.cards, self.suits),
            tag("rect", width=_WIDTH, height=height, rx=12, fill=FELT),
            group(*parts, fill=WHITE, font_family="sans-serif", font_size=13),
            xmlns=NAMESPACE,
            role="img",
            aria_label=escape(self._spoken()),
            viewBox=f"0 0 {_WIDTH} {height}",
            width=_WIDTH,
            height=height,
            style="max-width:100%;height:auto",
        )

    def _row(self, cards: Row, x: int, y: int, room: int, **attributes: object) -> str:
        """Draw cards side by side, which overlap if the room is short."""
        self.cards += cards
        step = min(_CARD_WIDTH + 3, (room - _CARD_WIDTH) // max(len(cards) - 1, 1))
        uses = [
            tag("use", href=f"#{card_id(card)}", x=x + step * n, y=y, width=_CARD_WIDTH, height=_CARD_HEIGHT)
            for n, card in enumerate(cards)
        ]
        return group(*uses, **attributes) if uses else ""

    def _trump(self, view: TrickView) -> list[str]:
        self.suits.append(view.trump)
        colour = RED if view.trump.is_red else INK
        return [
            disc(_HAND_X + 14, 23, 14, PAPER),
            tag(
                "use", href=f"#{suit_id(view.trump)}", x=_HAND_X + 4, y=13, width=20, height=20, color=colour
            ),
            _text(
                say(pgettext("picture", "Trumps: {suit}"), suit=view.trump), _HAND_X + 36, 28, font_size=15
            ),
            _text(self._trick()[0], _TRICK_X + _CARD_WIDTH // 2, 36, fill=_PALE, text_anchor="middle"),
        ]

    def _trick(self) -> tuple[str, dict[int, Card], int | None]:
        """Return the trick in progress, or else the last one: its caption, each seat's card, and who took it."""
        view = self.view
        if isinstance(view, TrickView) and view.trick:
            return (
                pgettext("picture", "This trick"),
                dict(zip(view.trick_seats, view.trick, strict=True)),
                None,
            )
        if view.tricks and (last := view.tricks[-1]).cards:
            return (
                pgettext("picture", "Last trick"),
                dict(zip(last.seats, last.cards, strict=True)),
                last.winner,
            )
        return "", {}, None

    def _board_and_run(self, view: RunView) -> list[str]:
        y, run_x = _HEAD + 14, 300
        parts = [
            _text(pgettext("picture", "The board"), _MARGIN, y - 7, fill=_PALE),
            self._row([card for card, _chips in view.board], _MARGIN, y, run_x),
            _text(pgettext("picture", "The run") if view.run else "", run_x, y - 7, fill=_PALE),
            self._row(view.run, run_x, y, _WIDTH - _MARGIN - run_x),
        ]
        for place, (_card, count) in enumerate(view.board):
            x, middle = _MARGIN + _CARD_WIDTH // 2 + place * (_CARD_WIDTH + 3), y + _CARD_HEIGHT + 8
            parts.append(disc(x, middle, 14, GOLD, stroke=INK))
            parts.append(_text(str(count), x, middle + 5, fill=INK, text_anchor="middle", font_weight="bold"))
        return parts

    def _seat(self, seat: int, y: int) -> list[str]:
        view, name = self.view, Voice().name(seat)
        moving = seat == view.to_move
        passed = seat in view.passed
        frame = {"stroke": GOLD, "stroke_width": 2} if moving else {}
        if seat == view.players - 1:
            name = pgettext("picture", "{who}, dealer").format(who=name)
        room = (_TRICK_X - 20 if view.game.has_tricks else _WIDTH - _MARGIN) - _HAND_X
        parts = [
            tag("rect", x=6, y=y, width=_WIDTH - 12, height=_ROW - 3, rx=8, fill=_SHADE, **frame),
            shape(f"M{_MARGIN} {y + 12}l10 6-10 6z", GOLD) if moving else "",
            _text(name, 30, y + 23, font_size=15, font_weight="bold"),
            *(_text(fact, 30, y + 43 + 18 * n, fill=_PALE) for n, fact in enumerate(self._facts(seat))),
            self._row(self.hands[seat], _HAND_X, y + 2, room, opacity=0.45 if passed else 0),
        ]
        _caption, played, taker = self._trick()
        if seat in played:
            parts.append(self._row([played[seat]], _TRICK_X, y + 2, _CARD_WIDTH))
        if seat == taker:
            parts.append(shape(f"M{_TRICK_X - 19} {y + 37}l5 6 9-14", "none", stroke=GOLD, stroke_width=3))
        return parts

    def _facts(self, seat: int) -> list[str]:
        """Return at most two short lines: what the seat has done, and where it stands."""
        view = self.view
        gain = view.chips[seat]
        purse = f"{'+' if gain > 0 else '−'}{chips(abs(gain))}" if gain else ""
        if not isinstance(view, TrickView):
            return [purse]
        taken = sum(trick.winner == seat for trick in view.tricks)
        done = ngettext("{n} trick", "{n} tricks", taken).format(n=taken)
        score = pgettext("picture", "Score: {score}").format(score=view.scores[seat])
        if change := sum(line.points for line in view.score_lines if line.seat == seat):
            score += f" → {view.scores[seat] + change}".replace("-", "−")
        return [
            ", ".join(
                filter(None, [pgettext("picture", "Sits out") if seat in view.passed else done, purse])
            ),
            score,
        ]

    def _state(self) -> str:
        view = self.view
        if view.to_move is not None:
            return say(pgettext("picture", "{who} is to move"), who=Voice().name(view.to_move))
        if view.winner is not None:
            return say(pgettext("picture", "{who} wins"), who=Voice().name(view.winner))
        return _("The deal is over")

    def _spoken(self) -> str:
        view, voice = self.view, Voice()
        sentences = [_(view.game.title), self._state()]
        if isinstance(view, TrickView):
            sentences.append(say(pgettext("picture", "Trumps: {suit}"), suit=view.trump))
        caption, played, _taker = self._trick()
        rows: dict[str, Row] = {voice.name(seat): hand for seat, hand in enumerate(self.hands)}
        rows |= (
            {pgettext("picture", "The run"): view.run}
            if isinstance(view, RunView)
            else {caption: [*played.values()]}
        )
        sentences += [
            f"{title}: {listed(card.name for card in cards if card)}"
            for title, cards in rows.items()
            if any(cards)
        ]
        return ". ".join(sentences)
