"""A call that is written wrongly says what is wrong with it."""

import pytest

from mushka import Mushka, MushkaError, Record, story
from mushka.coach import Book, hint, play_out, review, simulate
from mushka.variants import Choice, Rule

DEAL = Mushka.deal(3, 1)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: hint(DEAL), r"“view” should be like position.view\(0\), but it is Mushka"),
        (lambda: review(DEAL.view(0)), "“played” .* TrickView"),
        (lambda: story(DEAL.view(0)), "“position” .* TrickView"),
        (lambda: Record.of(Mushka), "“position”"),
        (lambda: play_out(DEAL.view(0)), "“position”"),
        (lambda: play_out(DEAL, 5), "“bots” .* int"),
        (lambda: play_out(DEAL, "random", 5), "“chance” .* int"),
        (lambda: play_out(DEAL, lambda view: "pass"), "function of a view and a chance"),
        (lambda: simulate(bots=Book), "“Book” does not take those two"),
        (lambda: simulate(house="top"), "“house” .* str"),
        (lambda: Mushka(3), "“hands” .* int"),
        (lambda: Mushka(DEAL.hands, scores=25), "one whole number for each"),
        (lambda: Mushka.deal("3"), "not '3'"),
        (lambda: DEAL.view("0"), "no seat '0'"),
        (lambda: Choice("aces", "Aces", ["low", "high"]), "“values” .* list"),
        (lambda: Rule("mine", "Mine", says=["You must."]), "“says” .* list"),
    ],
)
def test_the_cause_is_named(call, cause):
    with pytest.raises(MushkaError, match=cause):
        call()
