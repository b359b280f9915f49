import pytest

from mushka import GAMES, Card, Hand, House, Mushka, MushkaError, Suit, speaking
from mushka.chance import Chance
from mushka.engine.games import TRICK_GAMES
from mushka.teaching.tabletop.comparison import EXAMPLE, differences, judged, telling_hands
from mushka.teaching.tabletop.dispute import is_allowed, ruling
from mushka.teaching.tabletop.summary import summary


def test_one_trick_has_four_fates():
    overtaken = differences(EXAMPLE, "AD 8D AS")
    assert overtaken.loc["taker", "mushka"] == "AS"
    assert overtaken.loc["foul"].tolist() == [None, "follow-suit", "follow-suit", "follow-suit"]
    assert differences(EXAMPLE, "8C AC KC").loc["taker"].tolist() == ["AC", "KC", "AC", "KC"]


def test_every_other_deal_can_be_compared():
    for seed in range(1, 60):
        assert all(len(judgement.legal) == 5 for judgement in judged(telling_hands(seed)))


def test_a_deal_that_never_reaches_a_trick_is_refused():
    with pytest.raises(MushkaError, match="straight to its first trick"):
        judged(["AH KH QH JH 10H", *(hand.replace("KH", "7H").replace("QH", "8H") for hand in EXAMPLE[1:])])


@pytest.mark.parametrize("game", TRICK_GAMES, ids=lambda game: game.id)
def test_a_ruling_on_a_trick_alone_agrees_with_the_referee_of_the_whole_deal(game):
    for seed in range(80):
        position, chance = game.deal(3, seed), Chance(seed)
        while not position.is_over:
            hand = position.hands[position.to_move]
            for card in hand if position.phase == "play" and position.trick else ():
                held = tuple(other for other in hand if other is not card)
                law = game, (*position.trick, card), position.trump, position.house, held
                verdict = position.judge(card)
                assert is_allowed(*law) == verdict.is_legal
                assert ("was a foul" in ruling(*law)[0].text) != verdict.is_legal
                assert {line.rule for line in ruling(*law)} <= {*game.rules}
            position = position.play(
                "keep" if position.phase == "buy" else chance.choice(position.legal_moves)
            )


def test_a_ruling_names_the_rule_that_allows_the_mushka():
    lines = ruling(Mushka, tuple(Hand("AD AS")), Suit.DIAMONDS, House(), (Card("8D"),))
    assert [line.rule for line in lines] == ["rule-5", "rule-5"]
    assert lines[1].text.startswith("Card 2 takes")


def said(game, players=4, **house):
    return " ".join(line for part in summary(GAMES[game], players, House(**house)) for line in part.lines)


def test_a_summary_follows_the_table_and_its_house_rules():
    assert "every 2, 3, 4, 5 and 6" in said("mushka", 3) and "all 52" in said("mushka", 5)
    assert "Start at 10" in said("mushka", start=10) and "Starting score: 10" in said("mushka", start=10)
    assert "may not lay a king" in said("lenturlu") and "may not lay" not in said(
        "lenturlu", opening_king=True
    )
    assert "pays 9 chips more" in said("lenturlu", fee=9) and "pays 3 chips" in said("mushka", stake=3)
    powers = [said("mushka", mushka_power=power) for power in ("minor-aces", "all-aces", "top")]
    assert ["Once the trump ace lies" in text for text in powers] == [False, True, True]
    assert ["takes any other trick" in text for text in powers] == [False, False, True]
    order = summary(GAMES["mistigri"], 3, House(french_order=True))[0].cards
    assert str(Hand(order)) == "KH QH JH AH 10H 9H 8H 7H"


@pytest.mark.parametrize("game", GAMES)
def test_a_summary_in_ukrainian_has_no_english(game):
    with speaking("uk"):
        assert not set(said(game).lower()) & set("abcdefghijklmnopqrstuvwxyz{}")
