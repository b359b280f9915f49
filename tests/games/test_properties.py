"""What holds in every game, at every table size and under every house rule."""

import dataclasses
import re

import pytest

from mushka import GAMES, RULES, Card, Hand, IllegalMove, Record, Suit, speaking, story
from mushka.cards import FULL_PACK
from mushka.games import TrickGame
from mushka.moves import ANNOUNCE, BUY, CONCEAL, KEEP, PASS, Action, read_move
from tests.games.playouts import play_out

CHOICES = {
    "mushka_power": ["all-aces", "top"],
    "french_order": [True],
    "opening_king": [True],
    "start": [3],
    "max_deals": [1],
    "stake": [4],
    "bonus": [0, 3],
    "fee": [0, 9],
}
TABLES = [
    pytest.param(game, players, house, id=f"{game.id}-{players}-{house}")
    for game in GAMES.values()
    for players in range(3, 8)
    for house in [{}, *({option: value} for option in game.options for value in CHOICES[option])]
]
ACTIONS = [PASS, KEEP, BUY, ANNOUNCE, CONCEAL, Action("trump", suit=Suit.HEARTS)]


def cards_in(value):
    if isinstance(value, Card):
        return {value}
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    return (
        set().union(*map(cards_in, value)) if hasattr(value, "__len__") and type(value) is not str else set()
    )


def assert_no_card_is_lost(position):
    held = [card for hand in position.hands for card in hand]
    gone = [card for move in position.moves for card in ([move] if isinstance(move, Card) else move.cards)]
    dead = [card for event in position.events if event.rule == "queen-search" for card in event.cards[:-1]]
    everything = [*held, *gone, *dead, *position.stock]
    assert sorted(everything, key=str) == sorted(position.pack(position.players), key=str)
    assert position.stock_size == len(position.stock)


def assert_the_view_hides_the_rest(position, seat):
    view = position.view(seat)
    known = {card for moment in position.line for card in moment.hands[seat]}
    known |= {move for move in position.moves if isinstance(move, Card)}
    shown = ("flush", "five-spades", "announce", "queen-search")
    known |= {card for event in position.events if event.rule in shown for card in event.cards}
    if isinstance(position, TrickGame):
        known |= {position.turn_up, *cards_in(position.score_lines)}
    else:
        view = dataclasses.replace(view, board=())  # The board is of another pack.
    assert set(position.hands[seat]) <= cards_in(view) <= known


def tempting_moves(position):
    hand = position.hands[position.to_move or 0]
    stranger = next(card for card in FULL_PACK if card not in hand)
    swaps = [f"buy {Hand(hand[:count])}" for count in (1, 3, 5) if hand]
    discards = [f"discard {card}" for card in hand[:6]]
    return [*ACTIONS, *hand, stranger, *map(read_move, [*swaps, *discards, f"buy {stranger}"])]


def assert_every_other_move_is_refused(position, verdicts):
    for move in tempting_moves(position):
        verdict = position.judge(move)
        assert verdict.is_legal == (move in position.legal_moves)
        if not verdict.is_legal:
            assert verdict.rule in (*position.rules, "deal-over", "wrong-phase", "not-in-hand")
            with pytest.raises(IllegalMove):
                position.play(move)
        verdicts[verdict.rule, verdict.phase, len(verdict.cards)] = verdict


def assert_plain_words(say):
    english = say()
    with speaking("uk"):
        ukrainian = say()
    assert not re.search(r"[{}|]|None|  | \.|[а-я]", english), english
    assert not re.search(r"[{}|]|  | \.|[A-Za-z]", ukrainian), ukrainian
    assert english[0].isupper() and ukrainian[0].isupper()


@pytest.mark.parametrize(("game", "players", "house"), TABLES)
def test_a_random_deal_keeps_every_promise(game, players, house):
    seed = f"{game.id} {players} {house}"
    end = play_out(game.deal(players, seed, house=house), seed)
    verdicts = {}
    for number, position in enumerate(end.line):
        assert_no_card_is_lost(position)
        assert_the_view_hides_the_rest(position, number % players)
        assert_every_other_move_is_refused(position, verdicts)
    assert sum(end.chips) == 0
    assert (end.to_move, list(end.legal_moves)) == (None, [])
    for verdict in verdicts.values():
        assert_plain_words(verdict.__str__)
    assert_plain_words(lambda: story(end))
    assert Record.loads(Record.of(end).dumps()).replay() == end


@pytest.mark.parametrize("game", GAMES.values())
def test_many_deals_end_with_the_chips_summing_to_zero_and_every_point_ruled(game):
    for seed in range(150):
        end = play_out(game.deal(3 + seed % 5, seed), seed)
        assert sum(end.chips) == 0
        assert_no_card_is_lost(end)
        lines = end.score_lines if isinstance(end, TrickGame) else ()
        assert {item.rule for item in (*end.events, *lines)} <= set(game.rules) <= RULES.keys()


@pytest.mark.parametrize("game", GAMES.values())
def test_a_move_leaves_the_position_before_it_unchanged(game):
    start = game.deal(4, 5)
    before = [start.view(seat) for seat in range(4)]
    assert play_out(start).line[0] is start
    assert [start.view(seat) for seat in range(4)] == before
