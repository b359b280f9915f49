"""The hand and the buttons with which a player makes a move. Both call the handler `move`."""

from collections.abc import Collection, Mapping

from mushka import Card, Hand, View
from mushka.engine.errors import MushkaError
from mushka.engine.moves import BUY, KEEP, PASS, Action, Move, read_move
from mushka.engine.naming import say
from mushka.i18n import _, pgettext
from mushka.words import move_name

from ..html import Child, Html, h
from .cards import Touch
from .controls import button

_SWAP = "swap"


def hand_touch(
    view: View, picked: Collection[Card], marks: Mapping[Card, str], offer: Collection[str] = ()
) -> Touch:
    if view.to_move != view.seat or view.phase in ("trump", "announce"):
        return Touch(marks=marks)
    if view.phase == "buy":
        return Touch(pick=not offer or "buy" in offer, picked=picked, marks=marks)
    return Touch("move", marks=marks)


def move_buttons(view: View, offer: Collection[str] = ()) -> Child:
    """`offer` narrows the verbs. Moves that the rules forbid are offered too, and refused with a reason."""
    actions: list[Action] = []
    match view.phase if view.to_move == view.seat else None:
        case "buy":
            actions = [PASS, KEEP, Action("buy")]
        case "lay":
            actions = [PASS, BUY]
        case "trump" | "announce":
            actions = [move for move in view.legal_moves if isinstance(move, Action)]
    buttons = [_button(action, view) for action in actions if not offer or action.verb in offer]
    return bool(buttons) and h(".choices", buttons, data_key="moves")


def how_to_move(view: View, offer: Collection[str] = ()) -> str:
    """What the buttons do not say."""
    phase = view.phase if view.to_move == view.seat else None
    if phase == "buy" and (not offer or "buy" in offer):
        return _("To swap cards, first tap those that you want to give up.")
    return _("Tap the card to discard.") if phase == "discard" else ""


def _button(action: Action, view: View) -> Html:
    if view.phase == "buy" and action.verb == "buy":
        return button(pgettext("move", "Swap"), "move", _SWAP)
    if action.suit:
        return button(f"{action.suit.sign} " + say("{suit}", suit=action.suit), "move", action)
    return button(move_name(action), "move", action)


def tapped_move(view: View, arg: str, picked: Collection[Card]) -> Move:
    """The move that a tap on one of these cards or buttons means."""
    if arg == _SWAP:
        if not picked:
            raise MushkaError(_("No card is marked. Tap the cards that you want to give up, and then swap."))
        return read_move(f"buy {Hand(picked)}")
    move = read_move(arg[:100])
    return Action("discard", (move,)) if view.phase == "discard" and isinstance(move, Card) else move


def refused(move: Move) -> dict[Card, str]:
    return dict.fromkeys(
        [move] if isinstance(move, Card) else move.cards * (move.verb == "discard"), "refused"
    )
