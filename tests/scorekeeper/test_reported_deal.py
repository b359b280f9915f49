"""The score of a deal at a real table, from its summary alone."""

import json

import pytest

from mushka import GAMES, MushkaError, speaking
from mushka.chance import Chance
from mushka.coach import play_out
from mushka.scorekeeper import report_deal
from mushka.words import Voice
from tests.engine.games.promises import assert_plain_words, assert_the_summary_gives_the_same_result, houses

NAMES = Voice(names=("Ann", "Bo", "Cy", "Di"))


@pytest.mark.parametrize(
    ("game", "house"), [(game, house) for game in GAMES.values() for house in houses(game)], ids=str
)
def test_a_summary_gives_the_engines_own_score_and_chips(game, house):
    for seed in range(40):
        chance, players = Chance(game.id, str(house), seed), 3 + seed % 5
        scores = (
            [1 + chance.below(25) for _ in range(players)] if seed % 3 and "start" in game.options else None
        )
        end = play_out(
            game.deal(players, chance, scores=scores, house=house), ["random", "book"][seed % 2], chance
        )
        assert_the_summary_gives_the_same_result(end)


@pytest.mark.parametrize("game", GAMES.values())
def test_every_rule_that_scores_or_pays_is_met_in_some_summary(game):
    met, ends = (
        set(),
        (play_out(game.deal(3 + seed % 2, seed, house=houses(game)[-1])) for seed in range(500)),
    )
    for end in ends:
        rules = {line.rule for line in getattr(end, "score_lines", ())} | {
            e.rule for e in end.events if e.chips
        }
        if rules - met:
            met |= rules
            told = assert_the_summary_gives_the_same_result(end)
            assert rules <= {line.rule for line in told.lines()}
            assert_plain_words(lambda told=told: " ".join(map(str, told.lines())))
    assert met >= {*game.rules} & {
        "rule-3",
        "flush",
        "announce",
        "vertushka-four",
        "five-spades",
        "board-card",
    }


def keys(game, facts, **answers):
    """The questions that are put, in order."""
    facts, put = dict(facts), []
    while question := report_deal(game, 4, facts).question:
        put.append(question.key)
        facts[question.key] = answers[question.key.replace("-", "_")]
    return put


def test_only_what_this_game_and_this_deal_need_is_asked():
    all_score, one_fails = {"tricks": [2, 1, None, 2]}, {"tricks": [2, 0, None, 3]}
    assert keys("mushka", all_score, trump="H") == ["trump"]
    assert keys("mushka", one_fails, trump="H", holder=1) == ["trump", "holder"]
    assert keys("mushka", all_score, trump="S", holder=None) == ["trump", "holder"]
    assert (
        keys("mushka", all_score, trump="S", holder=0, favourite_took_first=True)[-1]
        == "favourite-took-first"
    )
    assert keys("mushka", {"tricks": [None] * 4}) == keys("pamphile", one_fails) == []
    assert keys("mistigri", one_fails, holder=1) == ["holder"]
    assert keys("mistigri", {"flush": [0, 2]}) == []
    assert keys("vertushka", one_fails, holder=1) == ["holder"]
    assert keys("vertushka", one_fails, holder=0, favourite_took=False) == ["holder", "favourite-took"]
    assert keys("vertushka", {"tricks": [None, 5, None, None]}) == []
    assert keys("lenturlu", {}, winner=None) == keys("lenturlu-out", {}, winner=2) == ["winner"]


def test_the_rare_things_are_offered_and_the_answers_are_plain_data():
    offered = {game: [offer.key for offer in report_deal(game, 4, {}).offers] for game in GAMES}
    assert offered["mushka"] == offered["lenturlu"] == []
    assert [offered[game] for game in ("mistigri", "pamphile", "vertushka")] == [
        ["flush"],
        ["announce"],
        ["five-spades"],
    ]
    assert sorted(offered["lenturlu-out"]) == ["laid 7D", "laid AS", "laid JC", "laid KH", "laid QS"]
    question = report_deal("mushka", 4, {"tricks": [2, 0, None, 3], "trump": "S"}, voice=NAMES).question
    assert json.loads(json.dumps(question.choices)) == [[0, "Ann"], [3, "Di"], [None, "Nobody"]]


def test_an_unfinished_deal_has_no_result():
    told = report_deal("pamphile", 4, {"announce": 1})
    assert (told.is_over, told.score, told.chips, told.winner, told.lines()) == (
        False,
        None,
        (0,) * 4,
        None,
        [],
    )


@pytest.mark.parametrize(
    ("game", "facts", "cause"),
    [
        ("mushka", {"tricks": [2, 2, 1, 1]}, "makes 6 tricks, but a deal has 5"),
        ("mushka", {"tricks": [0, None, None, None]}, "makes 0 tricks"),
        ("mushka", {"tricks": [6, -1, 0, 0]}, "a number of tricks"),
        ("mushka", {"tricks": [5, 0, 0]}, "a number of tricks"),
        ("mushka", {"tricks": [2, None, 0, 3], "holder": 1}, "Bo cannot have passed"),
        ("mushka", {"tricks": [None] * 4, "holder": 1}, "Bo cannot have passed"),
        ("mushka", {"tricks": [2, None, 0, 3], "trump": "S", "holder": 2}, "Cy must have a trick"),
        ("mushka", {"tricks": [2, None, 0, 3], "trump": "X"}, "cannot be “X”"),
        ("mushka", {"tricks": [2, None, 0, 3], "trump": "H", "holder": 9}, "Ann, Cy, Di, Nobody"),
        ("mistigri", {"tricks": [2, None, 0, 3], "flush": [0]}, "nobody can have taken a trick"),
        ("pamphile", {"tricks": [2, None, 0, 3], "announce": 1}, "Bo cannot have passed"),
        ("pamphile", {"tricks": [2, None, 0, 3], "announce": 2}, "Cy must have a trick"),
        ("pamphile", {"tricks": [2, None, 0, 3], "announce": 0, "holder": 3}, "Only the player who holds"),
        ("vertushka", {"five-spades": [0, 1]}, "only one player"),
        ("vertushka", {"tricks": [2, None, 0, 3], "holder": None}, "It can be: Ann, Cy, Di."),
        ("vertushka", {"tricks": [2, None, 0, 3], "holder": 2, "favourite-took": True}, "It can be: No."),
        ("lenturlu-out", {"winner": None}, "Who won the deal"),
        ("lenturlu-out", {"winner": 0, "laid 7D": 4}, "cannot be “4”"),
    ],
)
def test_the_impossible_is_refused(game, facts, cause):
    with pytest.raises(MushkaError, match=cause):
        report_deal(game, 4, facts, voice=NAMES)
    with speaking("uk"), pytest.raises(MushkaError, match=r"[а-я]"):
        report_deal(game, 4, facts)
