from collections import Counter
from itertools import combinations, islice

import pytest

from mushka import GAMES, Card, Hand, Lenturlu, LenturluOut, Mistigri, Mushka, Pamphile, Suit, Vertushka
from mushka.chance import Chance
from mushka.coach import book, play_out, random_bot
from mushka.coach.constrained_deal import Place, Placing
from mushka.coach.sampling import possible_deals
from mushka.coach.unseen_runs import UnseenRuns
from mushka.coach.unseen_tricks import UnseenTricks
from mushka.engine.games import TrickView

HOUSES = {
    "mushka": [{}, {"mushka_power": "all-aces"}, {"mushka_power": "top"}],
    "mistigri": [{}, {"french_order": True}],
    "lenturlu": [{}, {"opening_king": True}],
}


def samples(position, count=300):
    return list(islice(possible_deals(position.view(position.to_move), Chance(0)), count))


def holders(position, card):
    """Every seat in whose hand some sample puts the card, and `None` if one puts it in no hand."""
    return {next((n for n, hand in enumerate(s.hands) if card in hand), None) for s in samples(position)}


@pytest.mark.parametrize("players", range(3, 8))
@pytest.mark.parametrize("game", GAMES.values())
def test_every_sample_is_a_whole_legal_deal_that_gives_the_seat_the_same_view(game, players):
    houses = HOUSES.get(game.id, [{}])
    for seed in range(2 if game is LenturluOut else 4):
        start = game.deal(players, seed, house=houses[seed % len(houses)])
        for position in play_out(start, book if seed % 4 == 3 else random_bot, Chance(seed)).line[:-1]:
            view = position.view(position.to_move)
            for sample in samples(position, 2):
                assert sample.view(view.seat) == view
                dealt = sample.dealt
                assert Counter(sum(dealt.hands, dealt.stock)) == Counter(game.pack(players))


@pytest.mark.parametrize("game", GAMES.values())
def test_no_card_is_ruled_out_of_the_hand_that_really_holds_it(game):
    for seed in range(10):
        for position in play_out(game.deal(3 + seed % 5, seed), random_bot, Chance(seed)).line[
            seed % 3 : -1 : 3
        ]:
            view = position.view(position.to_move)
            if isinstance(view, TrickView):
                places = UnseenTricks(view)._places()
                places = {key: place for key, place in places.items() if key[1] in ("kept", "bought")}
            else:
                places = UnseenRuns(view)._known
            searched = {card for event in view.events if event.rule == "queen-search" for card in event.cards}
            for seat in set(range(view.players)) - {view.seat}:
                allowed = [place.weights for key, place in places.items() if key[0] == seat and place.size]
                assert set(position.hands[seat]) <= searched.union(*allowed)


DEAL = ["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"]


def test_the_turn_up_is_with_the_dealer_unless_he_may_have_discarded_it():
    assert holders(Mushka(DEAL).play("keep", "keep", "keep"), "9D") == {2}
    assert holders(Mushka(DEAL, "7H").play("keep", "keep", "buy 9S"), "9D") == {2, None}


def test_a_seats_own_discards_are_in_no_hand_and_not_in_the_stock():
    position = Mushka(DEAL, "7H 8H").play("buy 7C 8C", "keep", "keep")
    assert not any("7C" in pile for s in samples(position) for pile in (*s.hands, s.stock))


def test_a_player_who_did_not_follow_holds_none_of_that_suit():
    position = Mushka(DEAL).play("keep", "keep", "keep", "7C", "7S")
    assert holders(position, "AC") == {0, None}


def test_overtaking_the_trump_ace_does_not_show_that_a_player_has_no_trump():
    assert 1 in holders(Mushka(DEAL).play("keep", "keep", "keep", "AD", "AS"), "QD")


def test_a_player_who_passed_has_no_favourite_and_nobody_discards_it():
    hands = ["AD KD 7C 8C 9H", "AH 8D 10H JH 7S", "QC KC 9S 10S 9D"]
    position = Mushka(hands, "7H 8H").play("pass", "buy 10H JH")
    assert holders(position, "AS") == {1, None}
    assert not any(Card("AS") in sample.moves[1].cards for sample in samples(position))


PAM = ["AD KD 7C 8C 9H", "JC 8D 10H JH 7S", "QC KC 9S 10S 9D"]


def test_pamphile_is_with_whoever_announced_him_and_anywhere_if_nobody_did():
    assert holders(Pamphile(PAM).play("announce"), "JC") == {1}
    assert holders(Pamphile(PAM).play("conceal"), "JC") == {1, 2, None}


def test_playing_pamphile_shows_no_void_and_a_void_in_clubs_does_not_rule_him_out():
    start = Pamphile(PAM).play("conceal", "keep", "keep", "keep")
    assert 1 in holders(start.play("9H", "JC"), "AH")
    assert 1 in holders(start.play("7C", "7S"), "JC")
    assert 1 not in holders(start.play("7C", "7S"), "AC")


def test_the_queen_is_in_a_hand_if_nobody_searched_and_with_the_finder_if_somebody_did():
    hands = ["AD KD 7C 8C 9H", "QS 8D 10H JH 7S", "QC KC 9S 10S 9D"]
    assert holders(Vertushka(hands).play("keep", "keep", "keep"), "QS") == {1, 2}
    hands[1] = "AH 8D 10H JH 7S"
    searched = Vertushka(hands, "KS QS").play("keep", "keep", "keep", "discard 8D")
    assert (holders(searched, "QS"), holders(searched, "KS")) == ({1}, {None})


def test_nobody_holds_a_flush_that_he_has_not_shown():
    position = Mistigri(["AH KH QH JH 7C", "7D 8D 9D 10D 8C", "7S 8S 9S 10S 7H"]).play("keep", "keep", "keep")
    position = position.play("AH", "7D", "7H", "KH", "8D", "7S", "QH", "9D", "8S", "JH", "10D", "9S")
    assert {sample.hands[1][0].suit for sample in samples(position)} == {Suit.CLUBS, Suit.SPADES}


RUNS = [
    "AS 2S 5S 5H 5C 9S 9H 9C 10S 10H QS KS",
    "AH AC 3S 6S 6H 6C 7S 7H JS JH QH KH",
    "AD 2H 2C 7C 8S 8H 8C 10C JC QC KC 6D",
    "2D 3H 3C 4S 4H 4C 5D 8D 9D 10D JD QD",
]
STOCK = "7D 4D 3D KD"


@pytest.mark.parametrize("game", [Lenturlu, LenturluOut])
def test_a_short_turn_and_a_pass_show_a_missing_rank(game):
    position = game(RUNS, STOCK).play("2S", "3S", "pass")
    assert holders(position, "4D") == {0, None}


def test_a_full_turn_shows_nothing():
    position = Lenturlu(RUNS, STOCK).play("5S", "6S", "7S", "8S", "9D", "10D", "JD")
    assert 3 in holders(position, "QD")


def test_a_rank_that_was_missing_can_be_bought_later():
    hands = [*RUNS[:3], RUNS[3].replace("4S 4H 4C", "7D 3D KD")]
    position = LenturluOut(hands, "4S 4H 4C 4D").play("2S", "3S", *["pass"] * 4)
    assert holders(position, "4D") == {None}
    bought = position.play("AH", "2H", "buy", "3H")
    assert 3 not in holders(bought, "4D")  # He would have had to lay it.
    assert holders(position.play("JS", "QH", "KH", "6S", "7S", "buy", "8S"), "4D") == {2, None}


def test_the_bar_on_the_opening_king_does_not_show_that_the_leader_has_none():
    assert 0 in holders(Lenturlu(RUNS, STOCK).play("QS"), "KS")


def test_cards_are_placed_about_as_evenly_as_by_listing_every_way():
    cards = Hand("7H 8H 9H 7C 8C 9C 7S 8S")
    hearts, clubs = cards[:3], cards[3:6]
    places = {
        "no hearts": Place(3, {card: 1 for card in cards if card not in hearts}),
        "no clubs": Place(2, {card: 1 for card in cards if card not in clubs}),
        "rest": Place(3, dict.fromkeys(cards, 1)),
    }
    ways = [
        second
        for first in combinations(places["no hearts"].weights, 3)
        for second in combinations([c for c in places["no clubs"].weights if c not in first], 2)
    ]
    placing, chance = Placing(cards, places), Chance(0)
    drawn = [placing.draw(chance)["no clubs"] for _ in range(10_000)]
    for card in cards:
        exact = sum(card in way for way in ways) / len(ways)
        assert sum(card in pile for pile in drawn) / len(drawn) == pytest.approx(exact, abs=0.03)
