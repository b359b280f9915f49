"""How a match ended."""

from mushka.engine.naming import chips, listed
from mushka.engine.standings import Standings
from mushka.i18n import _

from .narration import Line
from .voice import Voice


def explain_ending(match: Standings, voice: Voice) -> list[Line]:
    """Say what the last deal's own lines leave unsaid: a win at the limit of deals, or a tie.

    The voice speaks of players here, not of seats.
    """
    if (winner := match.winner) is None:
        return []
    level = listed(_("you") if player == voice.you else voice.name(player) for player in match.tied)
    gain = chips(match.chips[winner])
    if level and match.scores:
        text = voice.tell(
            winner,
            _("The lowest score is shared by {players}. You come first from the dealer's left, so you win."),
            _(
                "The lowest score is shared by {players}. {who} comes first from the dealer's left, and so wins."
            ),
            players=level,
        )
    elif not match.ended_by_limit:
        return []
    elif len(match.tied) == match.players:
        text = _("Nobody has won or lost a chip, so the match is a tie.")
    elif level:
        text = _("The match is a tie: {players} are each {chips} up.").format(players=level, chips=gain)
    elif match.scores:
        text = voice.tell(
            winner,
            _("Your score is the lowest, so you win the match."),
            _("{who} has the lowest score, and wins the match."),
        )
    else:
        text = voice.tell(
            winner,
            _("You are {chips} up, and win the match."),
            _("{who} is {chips} up, and wins the match."),
            chips=gain,
        )
    if not match.ended_by_limit:
        return [Line("event", text, "rule-9")]
    rule = "deal-limit" if match.scores else "lenturlu-deal"
    return [Line("event", _("That was the last deal.") + " " + text, rule)]
