import pytest

from mushka import GAMES, Card, Lenturlu, Mistigri, Mushka, MushkaError, Pamphile, Vertushka, speaking
from mushka.chance import Chance
from mushka.coach import BOTS, Hint, book, compare, hint, hint_lines, hinting, play_out, random_bot
from mushka.coach.hints import finish, weighing
from mushka.coach.worth import Average, worths

DEAL = ["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"]


def asked(position, samples=None):
    return hint(position.view(position.to_move), samples)


@pytest.mark.parametrize("players", [3, 7])
@pytest.mark.parametrize("game", GAMES.values())
def test_every_legal_move_is_valued_best_first_and_can_be_put_in_words(game, players):
    line = play_out(game.deal(players, 3), random_bot, Chance(3)).line[:-1]
    for position in line[:: max(1, len(line) // 8)]:
        answer = asked(position, 3)
        assert sorted(str(m.move) for m in answer.moves) == sorted(map(str, position.legal_moves))
        assert [m.value for m in answer.moves] == sorted((m.value for m in answer.moves), reverse=True)
        assert all(m.gap == pytest.approx(answer.best.value - m.value) for m in answer.moves)
        with speaking("uk"):
            ukrainian = hint_lines(answer)
        assert all(uk != en for uk, en in zip(ukrainian, hint_lines(answer), strict=True))


def test_the_last_card_is_worth_exactly_the_score():
    end = play_out(Mushka(DEAL).play("keep", "keep", "keep"), book, Chance(0))
    best = asked(end.previous).best
    assert (best.value, best.error) == (-end.score[end.previous.to_move], 0)


def test_a_pass_is_worth_nothing_and_staying_alone_five_tricks():
    answer = asked(Mushka(["AD KD 7C 8C 9H", "AH 8D 10H JH 7S", "QC KC 9S 10S 9D"]).play("pass", "pass"), 5)
    assert (answer.of("pass").value, answer.of("keep").value) == (0, 5)


def test_announcing_is_worth_the_chips_and_is_not_counted_again_later():
    deal = Pamphile(["JC AD KD QD JD", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"])
    assert asked(deal, 10).of("conceal").gap == 2
    assert asked(deal.play("announce", "keep", "keep", "keep"), 10).best.value == 5


def test_a_flush_and_five_spades_have_their_worth():
    flush = Mistigri(["AH KH 7H 8H AC", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"], "9H").play("buy AC")
    assert worths(flush) == [2, -1, -1]
    spades = Vertushka(["QS 7S 8S 9S KH", "AS 8D 10H JH 7C", "QC KC 9H 10S 9D"], "KS", scores=[12, 25, 25])
    assert worths(spades.play("buy KH")) == [12, 0, 0]


def test_a_king_that_can_be_laid_is_worth_the_board_and_the_fees():
    deal = Lenturlu.deal(3, 1, house={"opening_king": True})
    assert asked(deal, 4).best.value == 2 * (25 + 5)


def test_the_mushka_on_the_trump_ace_is_clearly_best():
    answer = asked(Mushka(DEAL).play("keep", "keep", "keep", "AD"))
    assert answer.best.move is Card("AS") and answer.of("8D").is_worse
    assert "The next best is “Play the 8 of diamonds”, and it is clearly worse" in str(answer)


@pytest.mark.parametrize(("trump", "is_mentioned"), [("AD", True), ("KD", False)])
def test_the_old_advice_is_mentioned_only_to_one_who_has_an_ace_to_protect(trump, is_mentioned):
    answer = asked(Mushka([f"7S 8S 9S 10S {trump}", "AS 8D 10H JH 7C", "QC KC 9C 10C 9D"]), 150)
    assert (str(answer.book), str(answer.best.move)) == ("keep", "buy 7S 8S 9S 10S")
    assert [verdict.rule for verdict in answer.best.advice] == ["rule-6"]
    assert ("The old advice, “Rule 6" in str(answer)) == is_mentioned


def test_the_error_is_about_the_spread_of_the_values_themselves():
    view = Mushka(DEAL).play("keep", "keep", "keep").view(0)
    runs = [finish(weighing(view, [Card("KD")], 30, Chance(seed))).best for seed in range(40)]
    mean = sum(run.value for run in runs) / 40
    spread = (sum((run.value - mean) ** 2 for run in runs) / 39) ** 0.5
    assert spread == pytest.approx(sum(run.error for run in runs) / 40, rel=0.3)


def test_an_average_knows_its_standard_error():
    average = Average([1, 2, 3, 6])
    assert (average.mean, average.error) == (3, pytest.approx((14 / 3 / 4) ** 0.5))


def test_hinting_comes_in_steps_and_ends_with_the_same_hint():
    view = Mushka(DEAL).view(0)
    *shares, last = hinting(view, 10)
    assert len(shares) > 2 and shares == sorted(shares) and shares[-1] <= 1
    assert isinstance(last, Hint) and last == hint(view, 10)


@pytest.mark.parametrize(
    ("position", "seat", "samples", "message"),
    [
        (Mushka(DEAL), 1, None, "not this seat's turn"),
        (play_out(Mushka.deal(3, 1), book, Chance(0)), 0, None, "deal is over"),
        *[(Mushka(DEAL), 0, samples, "from 2 to 100000") for samples in (0, 1, -5, 2.5, 10**9)],
    ],
)
def test_a_hint_that_cannot_be_given_is_explained(position, seat, samples, message):
    with pytest.raises(MushkaError, match=message):
        hint(position.view(seat), samples)


@pytest.mark.parametrize("game", GAMES.values())
def test_the_coach_plays_a_whole_deal_and_repeats_it(game):
    ends = [play_out(game.deal(3, 2), [BOTS["coach"], book, book], Chance(1)) for _ in range(2)]
    assert ends[0].is_over and ends[0] == ends[1]


def test_the_coach_leaves_the_book_where_it_is_clearly_wrong():
    view = Mushka(["7S 8S 9S 10S KH", "AS 8D 10H JH 7C", "QC KC 9C 10C 9H"]).view(0)
    assert BOTS["coach"](view, Chance(0)).cards


@pytest.mark.parametrize("game", ["mushka", "mistigri", "pamphile", "vertushka"])
def test_the_book_beats_the_random_bot(game):
    assert compare("book", "random", game, 5, 40).interval[0] > 0
