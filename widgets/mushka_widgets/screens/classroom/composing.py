"""Entering a deal of one's own: as plain lines, from a file, or by tapping cards."""

from collections.abc import Mapping

from mushka import GAMES, Card, Mushka, Position, Record, Suit
from mushka.chance import Chance, fresh_seed
from mushka.classroom.assignment.own_deal import dealt, played, read_deal
from mushka.engine.errors import MushkaError
from mushka.engine.games import Game, find_game
from mushka.engine.games.deal import PLAYERS
from mushka.engine.naming import suit_name
from mushka.engine.record import MAX_BYTES
from mushka.engine.verdict import Verdict
from mushka.i18n import _
from mushka.teaching.scene import Scene
from mushka.words import Line, Voice, told

from ...draw.cards import Touch, card, fan
from ...draw.controls import button, cited, field, icon_button, place_in, status, upload
from ...draw.felt import felt
from ...draw.moves import hand_touch, how_to_move, move_buttons, tapped_move
from ...draw.options import game_field, players_field
from ...draw.stage import stage
from ...html import Child, h
from ...screen import Screen

_EXAMPLE = "AD KD 7C 8C 9H\nAS 8D 10H JH 7S\nQC KC 9S 10S 9D"


def deal_fields(fields: Mapping[str, str], add: str, problem: Child) -> Child:
    """Draw the three ways to enter a deal. `add` is the label of the button that takes the lines."""
    lines = h(
        "textarea.code", fields.get("deal", ""), name="deal", rows=4, placeholder=_EXAMPLE, spellcheck="false"
    )
    return [
        h(
            ".fields",
            game_field(GAMES.get(fields.get("game", ""), Mushka)),
            button(_("Tap the cards"), "compose"),
        ),
        field(_("Or write a hand on each line, with the dealer’s last"), lines),
        h(
            "p.note",
            _(
                "The very last card is turned up for trumps. You may add a line such as “moves: keep, keep, keep, AD”."
            ),
        ),
        problem,
        h(".row", button(add, "add")),
        upload(_("Or choose or drop a deal file"), "add", MAX_BYTES),
    ]


def refusal(position: Position, verdict: Verdict, voice: Voice) -> str:
    """Say why the move from this position is a foul. A verdict speaks to its player, so anybody else is named."""
    if position.to_move in (None, voice.you):
        return str(verdict)
    who = voice.name(position.mover)
    return _("{who} hears from the referee: “{reason}”").format(who=who, reason=verdict)


class Composing(Screen):
    """A subclass draws `deal_fields`, and `composer()` instead while `is_composing`. It gets `take_deal`."""

    is_composing = False
    _variant: Game = Mushka
    _hands: list[list[Card]]
    _seat = 0
    _draft: Record | None = None  # Once the hands are full.

    def take_deal(self, record: Record) -> None:
        raise NotImplementedError

    def taking(self) -> str:
        """Return the label of the button that ends in `take_deal`."""
        raise NotImplementedError

    def do_add(self, _arg: str) -> None:
        name, data = self.file_or_text("deal")
        try:
            self.take_deal(read_deal(data, find_game(self.fields.get("game", "mushka"))))
        except MushkaError as error:
            cause = f"{name}: {error}" if name else error
            raise MushkaError(_("This deal cannot be used. {cause}").format(cause=cause)) from None

    # Dealing

    def do_compose(self, _arg: str) -> None:
        """Begin tapping a deal, from the typed lines if there are any."""
        self._variant = find_game(self.fields.get("game", "mushka"))
        typed = self.fields.get("deal", "").strip()
        self._hands, self._seat, self._draft = [[], [], []], 0, None
        if typed:
            self.go_on_from(read_deal(typed.encode(errors="replace"), self._variant))
        self.is_composing = True

    def go_on_from(self, record: Record) -> None:
        played(record)
        self._variant, self._hands = type(record.start), [list(hand) for hand in record.start.dealt.hands]
        self._seat, self._draft, self.is_composing = 0, record, True

    def do_table(self, _arg: str) -> None:
        """Change the game or the players. The cards stay, as far as the new table has them."""
        self._variant = find_game(self.fields.get("game", "mushka"))
        players = max(PLAYERS[0], place_in(self.fields.get("players", ""), PLAYERS[-1] + 1))
        pack, size = self._variant.pack(players), self._variant.hand_size(players)
        hands = [*self._hands, *([] for _seat in PLAYERS)][:players]
        self._hands, self._seat = [[each for each in hand if each in pack][:size] for hand in hands], 0
        self._turn_to_a_gap()

    @property
    def _size(self) -> int:
        return self._variant.hand_size(len(self._hands))

    def _gaps(self) -> list[int]:
        return [seat for seat, hand in enumerate(self._hands) if len(hand) < self._size]

    def _turn_to_a_gap(self) -> None:
        if (gaps := self._gaps()) and self._seat not in gaps:
            self._seat = gaps[0]

    def do_seat(self, arg: str) -> None:
        self._seat = place_in(arg, len(self._hands))

    def do_card(self, arg: str) -> None:
        """Move a card from a hand back to the pack, or from the pack to the hand that is being filled."""
        chosen = Card(arg[:20])
        self._turn_to_a_gap()
        for seat, hand in enumerate(self._hands):
            if chosen in hand:
                hand.remove(chosen)
                self._seat = seat
                return
        if not self._gaps():
            raise MushkaError(_("Every hand is full. Tap a dealt card to take it back."))
        self._hands[self._seat].append(chosen)
        self._turn_to_a_gap()

    def do_fill(self, _arg: str) -> None:
        held = {each for hand in self._hands for each in hand}
        rest = Chance(fresh_seed()).shuffled(c for c in self._variant.pack(len(self._hands)) if c not in held)
        for hand in self._hands:  # In front, so that the dealer's last card stays the last.
            hand[:0] = [rest.pop() for _place in range(self._size - len(hand))]

    def do_dealt(self, _arg: str) -> None:
        self._draft = Record(dealt(self._variant, self._hands))

    # Playing up to the moment in question

    def do_move(self, arg: str) -> None:
        if self._draft and (position := played(self._draft)).to_move is not None:
            move = tapped_move(position.view(position.to_move), arg, self.picked)
            longer = Record(self._draft.start, (*self._draft.moves, move), self._draft.names)
            played(longer)
            self._draft, self.picked = longer, ()

    def do_undo(self, _arg: str) -> None:
        draft = self._draft
        self._draft = Record(draft.start, draft.moves[:-1], draft.names) if draft and draft.moves else None

    def do_done(self, arg: str) -> None:
        if arg == "take" and self._draft:
            self.take_deal(self._draft)
        self.is_composing = False

    # Drawing

    def composer(self) -> Child:
        return self._playing(self._draft) if self._draft else self._dealing()

    def _top(self, *more: Child) -> Child:
        return [icon_button("wrong", _("Cancel"), "done"), h("p.kicker.grow", _("A deal of your own")), more]

    def _dealing(self) -> Child:
        players = len(self._hands)
        voice = Voice(0, players)
        holders = {each: seat for seat, hand in enumerate(self._hands) for each in hand}
        seats = [
            h(
                "button.holder",
                h("b", voice.name(seat)),
                fan(hand),
                h("span.note", f"{len(hand)}/{self._size}"),
                type="button",
                data_act="seat",
                data_arg=seat,
                data_key=seat,
                aria_pressed=str(seat == self._seat and bool(self._gaps())).lower(),
            )
            for seat, hand in enumerate(self._hands)
        ]
        pack = [
            h(
                ".suit-row",
                [
                    card(each, Touch("card"), data_repeat=True, aria_pressed=str(each in holders).lower())
                    for each in sorted(self._variant.pack(players), key=lambda each: -each.rank)
                    if each.suit == suit
                ],
                role="group",
                aria_label=suit_name(suit),
            )
            for suit in Suit
        ]
        if self._gaps():
            question = _("Tap the cards of this player: {who}.").format(who=voice.name(self._seat))
            onward = button(_("Deal the rest at random"), "fill", look="primary")
        else:
            question = _("Every hand is full. Tap a dealt card to take it back.")
            onward = button(_("On to the moves"), "dealt", look="primary")
        has_turn_up = getattr(self._variant.deal(players, 1), "turn_up", None)
        said = [
            h(".composer", h(".pack", pack), h(".holders", seats)),
            self.complaint(),
            h(".fields.narrow", game_field(self._variant, act="table"), players_field(players, "table")),
            bool(has_turn_up)
            and h("p.note", _("The last player deals, and the last card of that hand names trumps.")),
        ]
        return stage(top=self._top(), question=question, said=said, buttons=onward, key="dealing")

    def _playing(self, draft: Record) -> Child:
        position = played(draft)
        voice = Voice(0, position.players, draft.names)
        scene = Scene.laid_open(position, voice)
        ruling, lines = draft.check(), told(position, voice)
        if ruling.illegal and ruling.illegal[0] == len(draft.moves):
            verdict = ruling.illegal[1]
            reason = refusal(ruling.position, verdict, voice)
            lines = [lines[0], Line("event", _("That is a foul.") + f" {reason}", verdict.rule)]
        return stage(
            top=self._top(button(self.taking(), "done", "take", look="primary")),
            question=_("Play for everybody, up to the moment that you want. One foul is allowed."),
            table=felt(scene, hand_touch(scene.view, self.picked, {})),
            said=[
                self.complaint(),
                status((), "", *map(cited, lines)),
                h("p.note", how_to_move(scene.view)),
            ],
            buttons=[icon_button("undo", _("Undo"), "undo"), move_buttons(scene.view)],
            key=f"playing {position.to_move}",
        )
