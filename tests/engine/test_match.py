import pytest

from mushka import GAMES, Match, Mushka, MushkaError, Vertushka
from mushka.chance import Chance
from mushka.engine.games import RUN_GAMES, TRICK_GAMES
from mushka.engine.match import draw_for_seats
from mushka.words import Voice, explain_ending
from tests.engine.games.playouts import play_out


def finish_deal(match):
    return match.at(play_out(match.position, len(match.deals)))


def finish(match):
    while not (match := finish_deal(match)).is_over:
        match = match.next_deal()
    return match


def test_the_lowest_card_deals_and_only_those_who_tie_draw_again():
    redrawn = 0
    for seed in range(60):
        match = Match.start("mushka", 7, seed)
        drawing = set(range(7))
        for drawn in match.draw:
            assert set(drawn) == drawing
            lowest = min(card.rank for card in drawn.values())
            drawing = {player for player, card in drawn.items() if card.rank == lowest}
        assert drawing == {match.first_dealer} == {match.player_at(6)}
        redrawn += len(match.draw) > 1
    assert redrawn


def test_the_draw_is_from_the_pack_of_the_table():
    draws = [draw_for_seats(Mushka, 3, Chance(seed))[0] for seed in range(50)]
    assert min(card.rank for drawn in draws for card in drawn.values()) == 7


def test_the_deal_passes_to_the_left_and_scores_stay_with_their_players():
    match = Match.start("mushka", 5, 3, house={"start": 200})
    for _deal in range(6):
        before = finish_deal(match)
        match = before.next_deal()
        assert match.player_at(4) == before.player_at(0)
        assert match.scores == before.scores
        assert all(match.player_at(match.seat_of(player)) == player for player in range(5))
    assert match.scores == tuple(200 + sum(column) for column in zip(*match.sheet, strict=True))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("players", range(3, 8))
def test_a_match_ends_with_a_winner_and_chips_that_sum_to_zero(game, players):
    match = finish(Match.start(game, players, players, house={"max_deals": 8}))
    assert match.winner in range(players)
    assert len(match.sheet) == len(match.deals) <= 8
    assert sum(match.chips) == 0


def test_whoever_reaches_zero_is_paid_the_stake_by_each_of_the_others():
    match = finish(Match.start("mushka", 6, 1, house={"start": 2, "stake": 3}))
    assert not match.ended_by_limit
    assert match.scores[match.winner] == min(match.scores) <= 0
    assert match.chips[match.winner] == 15
    assert sorted(match.chips)[:5] == [-3] * 5


def test_at_the_limit_of_deals_the_lowest_score_wins_the_stake():
    match = finish(Match.start("mushka", 4, 2, house={"start": 500, "max_deals": 3}))
    assert (len(match.deals), match.ended_by_limit) == (3, True)
    assert match.scores[match.winner] == min(match.scores) > 0
    assert match.chips[match.winner] == 3


def test_five_spades_end_the_match_and_replace_the_stake():
    deal = Vertushka(["QS 7S 8S 9S 10S", "7H 8H 9H 10H 7C", "7D 8D 9D 10D 8C"], scores=[20, 11, 3])
    match = Match(seed=0, first_dealer=2, deals=(deal,))
    assert (match.winner, match.chips) == (0, (14, -11, -3))


@pytest.mark.parametrize("game", TRICK_GAMES)
def test_a_trick_game_stops_at_a_hundred_deals(game):
    assert Match.start(game, 7, 1).deal_limit == 100


@pytest.mark.parametrize("game", RUN_GAMES)
def test_lenturlu_lasts_a_deal_for_each_player_and_the_most_chips_win(game):
    match = finish(Match.start(game, 5, 4))
    assert (len(match.deals), match.scores) == (5, ())
    assert match.chips == tuple(map(sum, zip(*match.sheet, strict=True)))
    assert match.chips[match.winner] == max(match.chips)


def test_a_deal_can_be_taken_back_but_not_swapped_for_another():
    match = Match.start("mushka", 3, 1)
    moved = match.play("keep")
    assert moved.at(moved.position.previous) == match
    with pytest.raises(MushkaError, match="another deal"):
        match.at(Mushka.deal(3, 99))


def test_there_is_no_next_deal_in_the_middle_of_one_or_after_the_end():
    match = Match.start("mushka", 3, 1, house={"max_deals": 1})
    with pytest.raises(MushkaError, match="not over yet"):
        match.next_deal()
    with pytest.raises(MushkaError, match="match is over"):
        finish(match).next_deal()


def test_a_tied_lenturlu_match_is_told_as_a_tie_and_a_plain_win_is_not():
    told = {}
    for seed in range(40):
        match = finish(Match.start("lenturlu", 4, seed, house={"max_deals": 2}))
        most = [player for player in range(4) if match.chips[player] == max(match.chips)]
        assert sorted(match.tied) == (most if len(most) > 1 else [])
        (line,) = explain_ending(match, Voice(0, 4))
        assert ("tie" in line.text, "win" in line.text) == (bool(match.tied), not match.tied)
        told[len(most), 0 in most] = line.text
    assert told[2, True].count("you") == 1 and "each 60 chips up" in told[2, False]
    assert (1, True) in told


def test_a_tie_in_a_trick_game_says_why_one_of_them_wins():
    matches = (finish(Match.start("mushka", 3, seed, house={"start": 1})) for seed in range(60))
    match = next(match for match in matches if match.tied)
    assert match.winner == match.tied[0] == min(match.tied, key=match.seat_of)
    (line,) = explain_ending(match, Voice(names=("Ann", "Bo", "Cy")))
    assert f"{('Ann', 'Bo', 'Cy')[match.winner]} comes first from the dealer's left" in line.text
