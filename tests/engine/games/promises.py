"""What must hold in any game, ours or a variant."""

import dataclasses
import re

import pytest

from mushka import RULES, Card, Hand, IllegalMove, Record, Suit, speaking, story
from mushka.engine.cards import FULL_PACK
from mushka.engine.games import TrickGame
from mushka.engine.moves import ANNOUNCE, BUY, CONCEAL, KEEP, PASS, Action, read_move
from mushka.engine.options import Choice, Switch
from mushka.engine.rulebook import ANY_GAME
from mushka.scorekeeper import report_deal
from tests.engine.games.playouts import play_out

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
    if isinstance(position, TrickGame):
        shown = ("announce", "queen-search", *(show.rule for show in position.shows(position.house)))
        known |= {card for event in position.events if event.rule in shown for card in event.cards}
        known |= {position.turn_up, *cards_in(position.score_lines)}
    else:
        view = dataclasses.replace(view, board=())  # The board is of another pack.
    assert set(position.hands[seat]) <= cards_in(view) <= known


def tempting_moves(position):
    hand = position.hands[0] if position.is_over else position.mover_hand
    stranger = next(card for card in FULL_PACK if card not in hand)
    swaps = [f"buy {Hand(hand[:count])}" for count in (1, 3, 5) if hand]
    discards = [f"discard {card}" for card in hand[:6]]
    return [*ACTIONS, *hand, stranger, *map(read_move, [*swaps, *discards, f"buy {stranger}"])]


def assert_every_other_move_is_refused(position, verdicts):
    for move in tempting_moves(position):
        verdict = position.judge(move)
        assert verdict.is_legal == (move in position.legal_moves)
        if not verdict.is_legal:
            assert verdict.rule in (*position.rules_in_force(position.house), *position.rules, *ANY_GAME)
            with pytest.raises(IllegalMove):
                position.play(move)
        verdicts[verdict.rule, verdict.phase, len(verdict.cards)] = verdict


def assert_plain_words(say, is_translated=True):
    english = say()
    with speaking("uk"):
        ukrainian = say()
    assert not re.search(r"[{}|]|None|  | \.|[а-я]", english), english
    assert not re.search(r"[{}|]|  | \." + "|[A-Za-z]" * is_translated, ukrainian), ukrainian
    assert english[0].isupper() and ukrainian[0].isupper()


def houses(game):
    """The usual house rules, and each option in turn set otherwise."""

    def others(option):
        if isinstance(option, Switch):
            return [not option.default]
        return list(option.values)[1:] if isinstance(option, Choice) else [option.low, option.low + 3]

    return [{}, *({name: value} for name, option in game.options.items() for value in others(option))]


def assert_a_random_deal_keeps_every_promise(game, players, house):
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
        assert_plain_words(verdict.__str__, not game.is_variant)
    assert_plain_words(lambda: story(end), not game.is_variant)
    assert Record.loads(Record.of(end).dumps()).replay() == end


def assert_many_deals_balance_and_every_point_is_ruled(game):
    for seed in range(150):
        end = play_out(game.deal(3 + seed % 5, seed), seed)
        assert sum(end.chips) == 0
        assert_no_card_is_lost(end)
        lines = end.score_lines if isinstance(end, TrickGame) else ()
        assert {item.rule for item in (*end.events, *lines)} <= set(game.rules)
    assert all(RULES[rule].title for rule in game.rules)


def assert_a_move_leaves_the_position_before_it_unchanged(game):
    start = game.deal(4, 5)
    before = [start.view(seat) for seat in range(4)]
    assert play_out(start).line[0] is start
    assert [start.view(seat) for seat in range(4)] == before


def as_the_table_saw_it(end, key):
    """The true answer to a score keeper's question, worked out from the cards."""
    name, _, which = key.partition(" ")
    if key == "winner":
        return end.winner
    if name == "laid":
        laying = [(p.previous.to_move, p) for p in end.line if p.last_move is Card(which)]
        return next((seat for seat, after in laying if not after.is_over), None)
    if key not in ("tricks", "trump", "holder") and name not in ("took", "trick") and "favourite" not in key:
        return [event.seat for event in end.events if event.rule == key]
    takers = [trick.winner for trick in end.tricks]
    played = {card: (seat, t) for t in end.tricks for seat, card in zip(t.seats, t.cards, strict=True)}
    holder, trick = played.get(end.favourite, (None, None))
    if name == "took":
        return played[Card(which)][1].winner if Card(which) in played else None
    if name == "trick":
        return takers[int(which) - 1]
    return {
        "tricks": [takers.count(seat) if seat in end.staying else None for seat in range(end.players)],
        "trump": str(end.trump),
        "holder": holder,
        "favourite-took": bool(trick) and trick.winner == holder,
        "favourite-took-first": bool(trick) and trick.winner == holder and trick is end.tricks[0],
    }[key]


def assert_the_summary_gives_the_same_result(end):
    def told(facts):
        return report_deal(end.game, end.players, facts, scores=end.scores_before or None, house=end.house)

    facts = {offer.key: as_the_table_saw_it(end, offer.key) for offer in told({}).offers}
    while question := told(facts).question:
        assert question.key not in facts
        if question.key == "won-by":
            title = RULES[end.ending].title
            facts["won-by"] = next(value for value, words in question.choices if words.startswith(title))
        else:
            facts[question.key] = as_the_table_saw_it(end, question.key)
    deal = told(facts)
    assert (deal.score, deal.chips, deal.winner) == (end.score, end.chips, end.winner)
    assert deal.score_lines == getattr(end, "score_lines", ())
    return deal
