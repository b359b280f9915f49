"""The coach's line after a learner's move. It is made at once, from the rules and the book."""

from ..cards import Card
from ..coach import book
from ..games import Position, TrickView, View
from ..i18n import _
from ..moves import BUY, PASS, Move
from ..naming import say
from ..words import Line, move_name


def remark(before: Position, move: Move) -> list[Line]:
    """What to say of a legal move. Like the learner, it knows only what that seat could see."""
    if advice := before.advice(move):
        return [Line.of(verdict) for verdict in advice]
    view = before.view(before.to_move or 0)
    if len(view.legal_moves) == 1:
        return [_forced(view, move)]
    usual = book(view)
    if move == usual or _is_equal_in_a_run(view, move, usual):
        opinion = _("The book agrees.")
    else:
        opinion = _("The book's choice was “{move}”.").format(move=move_name(usual))
    text, rule = _effect(view, move)
    return [Line("event", f"{text} {opinion}".strip(), rule)]


def _is_equal_in_a_run(view: View, move: Move, usual: Move) -> bool:
    is_run = not isinstance(view, TrickView) and "board-card" not in view.game.rules
    return is_run and isinstance(move, Card) and isinstance(usual, Card) and move.rank is usual.rank


def _forced(view: View, move: Move) -> Line:
    if move == PASS:
        return Line("event", _("No card of yours fits, so passing was right."), "must-lay")
    if not isinstance(view, TrickView):
        return Line("event", _("It fits the run, so you had to lay it."), "must-lay")
    if not isinstance(move, Card):
        return Line("event", _("That was your only legal move."))
    if len(view.hand) == 1:
        return Line("event", _("That was your last card."))
    return Line("event", _("That was your only card of the suit led."), "follow-suit")


def _effect(view: View, move: Move) -> tuple[str, str | None]:
    if not isinstance(view, TrickView):
        return (_("A bought card may make a run."), "lenturlu-buy") if move == BUY else ("", None)
    if not isinstance(move, Card):
        if view.phase != "buy":
            return "", None
        if move == PASS:
            return _("Passing risks no remise, and writes nothing off."), "rule-2"
        return _("You are in, so play for at least one trick."), "rule-2"
    if not view.trick:
        led = view.game.suit_led(move, view.trump)
        return say(_("The others must follow with {suit} if they can."), suit=led), "follow-suit"
    trick = (*view.trick, move)
    best = view.game.taker(trick, view.trump, view.house)
    if best is not move:
        return say(_("{card} does not beat {best}."), card=move, best=best), None
    if len(trick) == len(view.staying):
        return "", None
    return say(_("{card} is the best card so far."), card=move), view.game.taking_rule(
        trick, view.trump, view.house
    )
