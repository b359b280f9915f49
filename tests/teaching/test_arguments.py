"""An exercise that is written wrongly says what is wrong with it."""

import pytest

from mushka import Lenturlu, Mushka, MushkaError
from mushka.coach import play_out
from mushka.coach.goals import TakeTrick
from mushka.teaching.exercises import Ask, Decide, FillScore, FindFoul, MarkLegal, PlayOut, WhoTakes

DEALT = Mushka(["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"])
LED = DEALT.play("keep", "keep", "keep", "KD")


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: FindFoul(LED, ["JH", "9D"]), "“moves” should be like .* list"),
        (lambda: Decide("AS KD"), "“position” should be like .* str"),
        (lambda: Decide(Mushka), "“position”"),
        (lambda: Decide(LED, TakeTrick), r"like TakeTrick\(\)"),
        (lambda: Decide(LED, hints="Look again"), "“hints”"),
        (lambda: Decide(LED, hints=[1]), "“hints”"),
        (lambda: Decide(LED, prompt=["Play"]), "“prompt”"),
        (lambda: Decide(LED, offer=1), "“offer”"),
        (lambda: Decide(LED, rule="rule-10"), "no rule “rule-10”"),
        (lambda: WhoTakes(LED.play("8D", "9D"), seat=3), "[Ss]eat"),
        (lambda: PlayOut(play_out(LED)), "PlayOut: The deal is over"),
        (lambda: MarkLegal(play_out(LED)), "MarkLegal: The deal is over"),
        (lambda: WhoTakes(LED), "must complete a trick"),
        (lambda: WhoTakes(Lenturlu.deal(3, 1)), "must complete a trick"),
        (lambda: FillScore(LED), "Only a finished deal"),
        (lambda: Ask(LED, "trumps"), "“fact”"),
        (lambda: Decide(LED, TakeTrick()).solution(), "no answer is right"),
        (lambda: FindFoul(LED, "8D, 9D").solution(), "no answer is right"),
    ],
)
def test_the_cause_is_named(make, cause):
    with pytest.raises(MushkaError, match=cause):
        make()
