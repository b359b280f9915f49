"""The hand and the buttons with which a player makes a move. Both call the handler `move`."""

from collections.abc import Collection, Mapping

from mushka import Card, Hand, View
from mushka.engine.cards import Cards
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
    view: View,
    picked: Collection[Card],
    marks: Mapping[Card, str],
    offer: Collection[str] = (),
    *,
    forbidden: bool = False,
) -> Touch:
    """Return what a tap on the hand does. At the buy only `picked` lifts a card, so what is lifted is swapped."""
    if view.to_move != view.seat or view.phase in ("trump", "announce"):
        return Touch(marks=marks)
    if view.phase == "buy":
        flat = {card: mark for card, mark in marks.items() if mark != "best"}
        return Touch(pick=_offers_swap(view, offer, forbidden), picked=picked, marks=flat)
    return Touch("move", marks=marks)


def move_buttons(view: View, offer: Collection[str] = (), *, forbidden: bool = False) -> Child:
    """Draw a button for each legal move that is no card. `offer` narrows the verbs.

    With `forbidden`, the moves that the rules forbid get buttons too, for a question on what they allow.
    """
    actions: list[Action] = []
    match view.phase if view.to_move == view.seat else None:
        case "buy":
            actions = [PASS, KEEP, BUY]
        case "lay":
            actions = [PASS, BUY]
        case "trump" | "announce":
            actions = [move for move in view.legal_moves if isinstance(move, Action)]
    if not forbidden:
        allowed = {move.verb for move in view.legal_moves if isinstance(move, Action)}
        actions = [action for action in actions if action.verb in allowed]
    buttons = [_button(action, view) for action in actions if not offer or action.verb in offer]
    return bool(buttons) and h(".choices", buttons, data_key="moves")


def how_to_move(view: View, offer: Collection[str] = (), *, forbidden: bool = False) -> str:
    """Say how to make the moves that have no button."""
    phase = view.phase if view.to_move == view.seat else None
    if phase == "buy" and _offers_swap(view, offer, forbidden):
        return _("To swap cards, first tap those that you want to give up.")
    return _("Tap the card to discard.") if phase == "discard" else ""


def may_swap(view: View) -> bool:
    return any(map(swapped, view.legal_moves))


def swapped(move: Move) -> Cards:
    """Return the cards that a move swaps for new ones."""
    return move.cards if isinstance(move, Action) and move.verb == "buy" else ()


def _offers_swap(view: View, offer: Collection[str], forbidden: bool) -> bool:
    return (not offer or "buy" in offer) and (forbidden or may_swap(view))


def _button(action: Action, view: View) -> Html:
    if view.phase == "buy" and action.verb == "buy":
        return button(pgettext("move", "Swap"), "move", _SWAP)
    if action.suit:
        return button(f"{action.suit.sign} " + say("{suit}", suit=action.suit), "move", action)
    return button(move_name(action), "move", action)


def tapped_move(view: View, arg: str, picked: Collection[Card]) -> Move:
    """Return the move that a tap on one of these cards or buttons means."""
    if arg == _SWAP:
        if not picked:
            raise MushkaError(_("No card is marked. Tap the cards that you want to give up, and then swap."))
        return read_move(f"buy {Hand(picked)}")
    move = read_move(arg[:100])
    return Action("discard", (move,)) if view.phase == "discard" and isinstance(move, Card) else move


def refused(move: Move) -> dict[Card, str]:
    """Return the marks for the card of a refused move."""
    if isinstance(move, Card):
        return {move: "refused"}
    return dict.fromkeys(move.cards, "refused") if move.verb == "discard" else {}
