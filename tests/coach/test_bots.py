import pytest

from mushka import GAMES, Card, Lenturlu, LenturluOut, Mistigri, Mushka, MushkaError, Pamphile, Vertushka
from mushka.chance import Chance
from mushka.coach import Book, book, play_out, random_bot

TABLES = [(game, players) for game in GAMES.values() for players in range(3, 8)]


def choice(position, bot=book):
    return str(bot(position.view(position.to_move), Chance(0)))


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_book_never_goes_against_advice_that_it_could_follow(game, players):
    for seed in range(25):
        end = play_out(game.deal(players, seed), book, Chance(seed))
        for after in end.line[1:]:
            assert not after.previous.advice(after.last_move)


@pytest.mark.parametrize("bot", [book, random_bot])
@pytest.mark.parametrize(("game", "players"), TABLES)
def test_a_bot_plays_the_same_with_a_view_as_without(game, players, bot):
    for seed in range(5):
        start = game.deal(players, seed)
        assert play_out(start, bot, Chance(1)) == play_out(start, lambda v, c: bot(v, c), Chance(1))


def test_the_book_passes_a_hopeless_hand_unless_it_is_left_alone():
    hands = ["7C 8C 9D 7D 8S", "7H 8H 9H JC QC", "AH KH 10C JD QH"]
    assert choice(Mushka(hands)) == "pass"
    late = Mistigri(["AH KH 10C JD QD", "7H 8H 9H JC QC", "7C 8C 9D 7D 8S"]).play("pass", "pass")
    assert choice(late) != "pass"


def test_the_book_overtakes_the_trump_ace_and_takes_ten_for_the_mushka():
    deal = Mushka(["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"]).play("keep", "keep", "keep")
    assert choice(deal.play("AD")) == "AS"
    spades = Mushka(["AS KS 7C 8C 9H", "AD 8D 10H JH 7S", "QC KC 9S 10S 8S"]).play("keep", "keep", "keep")
    assert choice(spades) == "AS"


def test_the_book_takes_a_trick_with_its_best_card_unless_it_is_the_last_to_play():
    deal = Mushka(["7C 7H 8H 9H 10H", "AC 9C 7S 8S 9S", "QC 10S JS QS 9D"])
    assert choice(deal.play("keep", "keep", "keep", "7C")) == "AC"
    assert choice(deal.play("keep", "keep", "pass", "7C")) == "9C"


def test_the_book_makes_each_variants_own_decisions():
    turned = Pamphile(["AD KD 7C 8C 9H", "AS 8D 10D JD 7S", "QH KH 7H 10S JC"])
    assert choice(turned) == "trump H"
    assert choice(turned.play("trump H")) == "announce"
    assert choice(Mistigri(["AH KH 7H 8H AC", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"])) == "buy AC"
    assert choice(Vertushka(["QS 7S 8S 9S KH", "AS 8D 10H JH 7C", "QC KC 9H 10S 9D"])) == "buy KH"


@pytest.mark.parametrize("rule", ["keep-trumps", "rule-6", "rule-7", "rule-8"])
def test_a_book_can_ignore_or_defy_one_piece_of_advice(rule):
    def broken(bot):
        ends = [play_out(Mushka.deal(3, seed), bot, Chance(0)) for seed in range(150)]
        return [v.rule for end in ends for p in end.line[1:] for v in p.previous.advice(p.last_move)]

    ignored, defied = broken(Book(ignoring=rule)), broken(Book(defying=rule))
    assert 0 < ignored.count(rule) <= defied.count(rule)
    assert set(defied) <= {rule, "rule-6" if rule == "keep-trumps" else rule}  # A trump can be a spade.


def test_the_book_opens_with_a_king_where_the_house_allows_it():
    for seed in range(20):
        deal = Lenturlu.deal(3, seed, house={"opening_king": True})
        if any(str(card).startswith("K") for card in deal.hands[0]):
            assert play_out(deal, book, Chance(0)).winner == 0


def test_the_book_lays_the_board_card_among_cards_of_one_rank():
    ends = [play_out(LenturluOut.deal(3, seed), book, Chance(0)) for seed in range(20)]
    chances = [p for end in ends for p in end.line[1:] if p.previous.phase == "lay"]
    chances = [p for p in chances if Card("7D") in p.previous.legal_moves]
    assert chances and all(p.last_move is Card("7D") for p in chances)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Book(defying="rule-1"), "no advice “rule-1”"),
        (lambda: play_out(Mushka.deal(3, 1), "bok", Chance(0)), "Did you mean “book”"),
        (lambda: play_out(Mushka.deal(3, 1), [book, book], Chance(0)), "each of the 3 players, not 2"),
    ],
)
def test_a_wrong_name_or_number_of_bots_is_explained(call, message):
    with pytest.raises(MushkaError, match=message):
        call()
