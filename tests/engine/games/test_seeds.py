"""Links and saved matches hold seeds. What a seed deals must never change, so never update these."""

import hashlib

from mushka import GAMES, Match, Mushka
from mushka.chance import Chance


def fingerprint(things):
    return hashlib.sha256(" ".join(map(str, things)).encode()).hexdigest()[:16]


def test_a_seed_gives_the_same_luck():
    chance = Chance(7, "deal", "Мушка")
    assert [chance.below(100), chance.choice("abcdef"), chance.shuffled(range(5))] == [
        91,
        "a",
        [1, 0, 4, 2, 3],
    ]


def test_a_seed_gives_the_same_hands():
    assert [str(hand) for hand in Mushka.deal(3, seed=1).hands] == [
        "8H JH 10C KC AC",
        "9S 10S QC 9D JD",
        "7S 7H QH 8C AD",
    ]


def test_seeds_give_the_same_deals_in_every_game_and_at_every_table():
    deals = [
        game.deal(n, seed).dealt for game in GAMES.values() for n in range(3, 8) for seed in (0, 42, "Оля")
    ]
    assert (
        fingerprint(card for deal in deals for pile in (*deal.hands, deal.stock) for card in pile)
        == "b0288a388e83de6f"
    )


def test_a_seed_gives_the_same_match():
    match = Match.start("mushka", 3, seed=5)
    second = match.play("pass", "pass", "keep").next_deal()
    assert (match.first_dealer, str(second.position.hands[0])) == (1, "8S 9H QC KC JD")


def test_deals_without_a_seed_differ():
    assert len({Mushka.deal().dealt for _ in range(5)}) > 1
