"""Two games that are defined here and nowhere else, one of each family, and put to every use."""

import re

import pytest

from mushka import (
    GAMES,
    RULES,
    Card,
    Hand,
    LenturluOut,
    Match,
    Mushka,
    MushkaError,
    Rank,
    Record,
    Suit,
    story,
)
from mushka.chance import Chance
from mushka.coach import BOTS, hint, play_out, review, simulate, simulate_matches, summarize
from mushka.coach.goals import Legal, WriteOff
from mushka.coach.sampling import possible_deals
from mushka.engine.games import find_game
from mushka.play.saved_match import from_entry, to_entry
from mushka.scorekeeper import report_deal
from mushka.teaching.exercises import Decide, FillScore, MarkLegal, PlayOut, WhoTakes
from mushka.teaching.prepared import prepared
from mushka.teaching.tabletop.comparison import differences
from mushka.teaching.tabletop.dispute import ruling
from mushka.teaching.tabletop.summary import summary
from mushka.variants import Choice, Effect, Number, Rule, ScoreLine, Show, Switch, TrickGame
from mushka.words import explain_score, why_taken
from mushka_widgets.page import Page
from mushka_widgets.screens.play import Play
from mushka_widgets.screens.quiz import Quiz
from tests.engine.games import promises
from tests.widgets.play.sitting import finish_deal, reloaded, started


class Kitchen(TrickGame):
    title = "Kitchen table"
    favourite = Card("JH")
    ranks = "A 10 K"
    new_options = (
        Number("last_trick", "The last trick's extra points", 2, 0, 9),
        Switch("duty", "Must trump", True),
    )
    new_rules = (
        Rule("must-trump", "Trump if you can", says="You cannot follow, and hold {cards}: you must trump."),
        Rule(
            "king-catcher", "The jack catches kings", "The jack of hearts takes any trick with a king in it."
        ),
        Rule("last-trick", "The last trick", "The last trick is worth more."),
        Rule("all-red", "Five red cards", "Five red cards are shown, and every other player pays 2 chips."),
    )

    @classmethod
    def duties(cls, cards, trick, trump, house):
        if trick and house.duty:
            yield "must-trump", [card for card in cards if card.suit is trump]

    @classmethod
    def overtaking(cls, trick, trump, house):
        if cls.favourite in trick and any(card.rank is Rank.KING for card in trick):
            return "king-catcher", cls.favourite

    @classmethod
    def scoring(cls, deal, seat):
        yield from super().scoring(deal, seat)
        if deal.who_took_trick(5) == seat:
            yield ScoreLine(seat, -deal.house.last_trick, "last-trick")

    @classmethod
    def shows(cls, house):
        yield Show("all-red", lambda hand: all(card.suit.is_red for card in hand), chips=2)


class Porch(LenturluOut):
    stakes = {"7D": 4, "10S": 2}  # noqa: RUF012
    cards_a_turn = 2
    buys_a_deal = 1
    new_options = (Choice("colour", "Colours", {"any": "do not matter", "red-first": "red cards go first"}),)
    new_rules = (
        Rule("red-first", "Red first", "Of two cards that fit, the red one must be laid."),
        Rule("black-five", "The five of clubs", says=("You collect {chips}.", "{who} collects {chips}.")),
        Rule("queen-wins", "The queen of hearts wins", "Whoever lays her wins the deal at once."),
    )

    @classmethod
    def duties(cls, cards, run, house):
        if run and house.colour == "red-first":
            yield "red-first", [card for card in cards if card.suit.is_red]

    @classmethod
    def effect(cls, card, is_last, house):
        if card is Card("QH"):
            return Effect("queen-wins", "deal", chips=2 * house.fee)
        usual = super().effect(card, is_last, house)
        return usual or (Effect("black-five", chips=1) if card is Card("5C") else None)


OWN = [Kitchen, Porch]
TABLES = [(game, players, house) for game in OWN for players in (3, 4, 7) for house in promises.houses(game)]
FOUL = "AD KD 7C 8C 9H / AS 8D 10S JS 7S / QC KC 9S 10H 9D"
RED = {"colour": "red-first"}


@pytest.mark.parametrize(("game", "players", "house"), TABLES, ids=str)
def test_they_keep_the_promises_of_the_six(game, players, house):
    promises.assert_a_random_deal_keeps_every_promise(game, players, house)
    for seed in range(4):
        end = play_out(game.deal(players, seed, house=house), "random", Chance(seed))
        promises.assert_the_summary_gives_the_same_result(end)


@pytest.mark.parametrize("game", OWN)
def test_they_balance_and_never_change_a_position(game):
    promises.assert_many_deals_balance_and_every_point_is_ruled(game)
    promises.assert_a_move_leaves_the_position_before_it_unchanged(game)


def test_they_are_known_by_name_but_not_listed_among_ours():
    assert (find_game("kitchen"), find_game("Kitchen table"), find_game("Porch")) == (Kitchen, Kitchen, Porch)
    assert (len(GAMES), "last-trick" in list(RULES), RULES["last-trick"].title) == (
        6,
        False,
        "The last trick",
    )
    assert Kitchen.main_rules == ("must-trump", "king-catcher", "last-trick", "all-red")


def test_a_duty_is_refereed_in_its_own_words_and_a_house_rule_lifts_it():
    position = prepared(Kitchen, FOUL, "keep, keep, keep, 7C")
    verdict = position.judge("7S")
    assert (verdict.rule, str(verdict)) == (
        "must-trump",
        "You cannot follow, and hold the 8 of diamonds: you must trump.",
    )
    assert prepared(Kitchen, FOUL, "keep, keep, keep, 7C", duty=False).judge("7S").is_legal
    (foul,) = ruling(Kitchen, tuple(Hand("7C 7S")), Suit.DIAMONDS, Kitchen.usual_house, (Card("8D"),))
    assert foul.rule == "must-trump"
    verdict = prepared(Porch, "2C / 3S 3H / 9D", "2C", **RED).judge("3S")
    assert verdict.rule == "red-first" and "the red one must be laid" in str(verdict)


def test_tricks_scores_and_events_are_explained_by_the_games_own_rules():
    def why(cards):
        return why_taken(Kitchen, tuple(Hand(cards)), Suit.DIAMONDS, Kitchen.usual_house)

    assert why("KC 10C 7C") == ("own-order", "In this game the 10 of clubs stands above the king of clubs.")
    assert why("KC AD JH")[0] == "king-catcher" and "any trick with a king" in why("KC AD JH")[1]
    assert why("QC AD JH")[0] == "highest-trump"
    assert explain_score(ScoreLine(0, -2, "last-trick")) == "The last trick: 2 points off."
    assert "Seat 1: Five red cards. That wins 4 chips." in story(
        prepared(Kitchen, "AS / 7H 8H 9H 7D 8D / KS")
    )
    told = story(prepared(Porch, "5C / 9D / 9H", "5C"))
    assert "stakes 6 chips" in told and "Seat 0 collects 2 chips." in told


@pytest.mark.parametrize(("game", "house"), [(Kitchen, {"last_trick": 4, "start": 8}), (Porch, RED)])
def test_a_match_is_played_saved_and_read_back_with_its_own_house_rules(game, house):
    match = Match.start(game.id, 4, 3, house=house)
    while not (match := match.at(play_out(match.position))).is_over:
        match = match.next_deal()
    assert sum(match.chips) == 0 and match.house.changes() == house
    assert from_entry(to_entry(match, "book")).deals == match.deals
    assert Record.loads(Record.of(match.position).dumps()).replay() == match.position
    with pytest.raises(MushkaError, match="must be"):
        game.deal(house=dict.fromkeys(house, "nonsense"))


@pytest.mark.parametrize(("game", "house"), [(Kitchen, {}), (Porch, RED)])
def test_the_coach_plays_hints_and_reviews_legally(game, house):
    end = play_out(game.deal(3, 1, house=house), ["random", "book", "book"], Chance(1))
    choices = [position for position in end.line if len(position.legal_moves) > 1]
    for position in choices[:: len(choices) // 3]:
        view = position.view(position.to_move)
        assert next(possible_deals(view, Chance(0))).view(view.seat) == view
        answer = hint(view, 4)
        assert {valued.move for valued in answer.moves} == set(position.legal_moves) and str(answer)
    assert BOTS["coach"](view, Chance(0)) in position.legal_moves
    looked_back = review(end, 0, samples=4)
    assert looked_back.examined and "{" not in str(looked_back)


@pytest.mark.parametrize(("game", "ending"), [(Kitchen, "all-red"), (Porch, "queen-wins")])
def test_they_are_simulated(game, ending):
    deals = simulate(game, 4, 60)
    assert ending in set(deals.ending)
    fast = [mean for mean, _error in summarize(game, 4, 60).values]
    assert fast == pytest.approx(list(deals.groupby("seat").value.mean()))
    assert simulate_matches(game, 3, 2).won.sum() == 2


def test_they_are_compared_and_summarised():
    table = differences(FOUL.split("/"), "7C 7S", [Mushka, Kitchen])
    assert table.loc["foul"].to_dict() == {"mushka": None, "kitchen": "must-trump"}
    kitchen, porch = (summary(game, 4, game.usual_house) for game in OWN)
    said = " ".join(line for part in (*kitchen, *porch) for line in part.lines)
    for fact in (
        "any trick with a king",
        "extra points: 2",
        "4 and 2",
        "up to 2 in a turn",
        "Whoever lays her",
    ):
        assert fact in said
    assert "mushka" not in said
    assert str(Hand(kitchen[0].cards)).startswith("AH 10H KH QH")


def test_the_score_keeper_asks_what_their_scoring_reads():
    assert report_deal(Kitchen, 3, {"tricks": [2, 3, 0]}).question.text == "Who took trick 5?"
    assert report_deal(Kitchen, 3, {"tricks": [2, 3, 0], "trick 5": 0}).score == (-4, -3, 5)
    assert [offer.key for offer in report_deal(Porch, 3, {}).offers] == ["laid 10S", "laid 5C", "laid 7D"]
    assert "The queen of hearts wins" in str(report_deal(Porch, 3, {"winner": 0}).question.choices)


def test_they_are_used_in_exercises():
    following = prepared(Kitchen, FOUL, "keep, keep, keep, 7C")
    end, laying = play_out(following), prepared(Porch, "2C / 3S 3H / 9D", "2C", **RED)
    assert [Decide(following, Legal()).mark(card) for card in ("8D", "7S")] == ["right", "illegal"]
    late = end.line[-7]
    exercises = [
        *(
            kind(position)
            for kind in (MarkLegal, lambda p: Decide(p, Legal()))
            for position in (following, laying)
        ),
        WhoTakes(following.play("8D", "QC")),
        FillScore(end),
        PlayOut(late, WriteOff(-end.score[late.to_move] - 9)),
    ]
    for exercise in exercises:
        assert exercise.mark(exercise.solution()) == "right"
        quiz = Quiz(Page(), exercise)
        for act in ("hint", "hint", "solution"):
            quiz.tap(act)
            assert not quiz.problem
        assert not re.search(r"[{}]\w|None", re.sub("<[^>]*>", " ", quiz.html))


@pytest.mark.parametrize("game", OWN)
def test_play_offers_them_with_their_house_rules(game):
    play = Play(Page(), game, 3, seed=1)
    lobby = play.html
    play.tap("sheet", "rules")
    assert game.title in lobby and all(f'name="{option.name}"' in play.html for option in game.new_options)
    play = started(game, 3, last_trick=7, **RED)
    assert play.match.game is game and play.match.house.changes() in ({"last_trick": 7}, RED)
    finish_deal(play)
    assert not play.problem and reloaded(play, game, 3, 5).match.deals == play.match.deals
