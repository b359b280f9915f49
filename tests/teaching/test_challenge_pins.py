"""Links that people have sent must give the same deals for ever. Never edit or regenerate `family-1.json`.

A challenge's link holds none of the opponents' moves, so a better bot needs a new name: `book` cannot change.
"""

import hashlib
import json
from pathlib import Path

import pytest

from mushka import GAMES, House
from mushka.chance import Chance
from mushka.teaching.challenge import Challenge, read_code
from mushka.teaching.our_rules import OurRules

HOUSES = [
    {},
    {"must_trump": True, "mushka_power": "top", "remise": 10, "fee": 0},
    {"must_beat": True, "mushka_power": "all-aces", "french_order": True, "opening_king": True, "bonus": 0},
    {"must_trump": True, "must_beat": True, "remise": 0},
]


def stored():
    return json.loads(Path(__file__).with_name("family-1.json").read_text("utf-8"))


def random_moves(challenge, deal, chance):
    moves = ()
    while not (position := challenge.played(deal, moves).position).is_over:
        moves += (str(chance.choice(sorted(position.legal_moves, key=str))),)
    return moves


def written(match):
    end = match.position
    return [" / ".join(map(str, end.line[0].hands)), match.first_dealer, ",".join(map(str, end.moves))]


def digest(game):
    """Of many deals at every size of table, against a player who moves at random."""
    deals = []
    for number, house in enumerate(HOUSES):
        own = House(**{name: value for name, value in house.items() if name in game.options})
        for players in range(3, 8):
            challenge = Challenge(game, players, number, own, 2, skipped=players, player=number % players)
            for deal in range(2 if game.has_tricks else 1):
                deals.append(
                    written(challenge.played(deal, random_moves(challenge, deal, Chance(number, players))))
                )
    return hashlib.sha256(json.dumps(deals).encode()).hexdigest()


def opened(code):
    challenge, answers = read_code(code)
    return {
        answer.name: [
            [*written(challenge.played(deal, moves)), challenge.gain(deal, moves)]
            for deal, moves in enumerate(answer.moves)
        ]
        for answer in answers
    }


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_link_gives_the_same_cards_moves_and_results(game):
    link = stored()["links"][game]
    assert opened(link["code"]) == link["deals"]


@pytest.mark.parametrize("game", GAMES)
def test_the_opponents_choose_as_they_always_did(game):
    assert digest(GAMES[game]) == stored()["opponents"][game]


def test_stored_rules_open():
    assert OurRules.loads(stored()["rules"]) == OurRules("Бабусині", House(must_trump=True, start=10, fee=2))
