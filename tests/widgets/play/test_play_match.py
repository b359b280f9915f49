"""One person against bots."""

import re

import pytest

from mushka import GAMES, Mushka, MushkaError, Record
from mushka.coach import Book, book, hint
from mushka.engine.moves import Action
from mushka.teaching.progress import SavedMatch
from mushka_widgets.page import Page
from mushka_widgets.screens.play import Play
from mushka_widgets.screens.play.match_table import PACE
from tests.widgets.play.sitting import (
    NO_HINTS,
    cards_in,
    carelessly,
    finish_deal,
    lifted,
    mover,
    offers,
    question,
    reloaded,
    started,
    step,
    unknown_to,
)


def watch(play):
    """Every frame from now on with its position, and every message."""
    frames, sent = [], []
    play.connect(
        lambda frame: frames.append((play.match, frame["html"])),
        lambda message, buffers: sent.append((message, buffers)),
    )
    return frames, sent


@pytest.mark.parametrize("players", [3, 7])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_ends_with_its_result_and_never_shows_a_hidden_card(game, players):
    play = started(game, players, start=6, max_deals=2, **NO_HINTS)
    frames, _sent = watch(play)
    finish_deal(play)
    while not play.match.is_over:
        play.tap("deal")
        finish_deal(play)
    for match, html in frames:
        position, seat = match.position, match.seat_of(0)
        assert cards_in(html, position.hands[seat]) == set(position.hands[seat])
        assert not cards_in(html, unknown_to(position, seat))
    assert "match" in question(play) and "New match" in play.html


def test_a_tied_match_of_lenturlu_is_announced_as_a_tie():
    for seed in range(20):
        play = started("lenturlu", 3, seed, max_deals=2, **NO_HINTS)
        finish_deal(play)
        play.tap("deal")
        finish_deal(play)
        if play.match.tied:
            break
    assert question(play) == "The match is a tie." and "wins the match" not in play.html


def test_an_illegal_card_is_refused_with_its_reason():
    play = started(**NO_HINTS)
    while offers(play, "go") or len(mover(play).legal_moves) >= len(mover(play).hand):
        step(play, carelessly)
    before, view = play.match, mover(play)
    play.tap("move", next(card for card in view.hand if card not in view.legal_moves))
    assert play.match is before
    assert "so you must follow" in play.html


def test_bots_move_one_at_a_time_after_a_pause_and_can_be_hurried():
    play = Play(Page(), "mushka", 7, 5)
    frames, sent = watch(play)
    play.receive({"act": "start", "rev": play.frame["rev"]})
    for _ in range(2):
        play.receive({"more": True})
        assert sent[-1][0]["after"] > 0.5
    assert [len(match.position.moves) for match, _html in frames] == [0, 0, 1]
    assert offers(play, "skip")
    play.receive({"act": "skip", "rev": play.frame["rev"]})
    assert not sent[-1][0]["after"]
    play.finish()
    assert len(play.match.position.moves) == play.match.seat_of(0) > 2


def test_the_coach_thinks_during_the_pause_before_the_first_reply():
    play = started()
    _frames, sent = watch(play)
    play.receive({"act": "move", "arg": "keep", "rev": play.frame["rev"]})
    while play.is_busy:
        play.receive({"more": True})
    pauses = [message["after"] for message, _buffers in sent]
    replies = len(play.match.position.moves) - play.match.seat_of(0) - 1
    assert pauses.count(PACE.seconds) == replies - 1 > 0


def test_each_trick_stays_until_it_is_dismissed_and_the_score_comes_after_the_last():
    play, seen = started(**NO_HINTS), set()
    while not play.match.position.is_over:
        step(play, carelessly)
        play.tap("skip")
        position = play.match.position
        if position.tricks and not position.trick:
            assert "the trick." in question(play)
            assert cards_in(play.html, position.tricks[-1].cards) == set(position.tricks[-1].cards)
            seen.add(len(position.tricks))
    assert seen == {1, 2, 3, 4, 5} and "mk-change" not in play.html
    play.tap("go")
    assert "mk-change" in play.html and "Rule 1" in play.html


def test_one_who_has_passed_can_skip_to_the_end():
    play = started(**NO_HINTS)
    play.tap("move", "pass")
    assert "Skip to the end" in play.html
    play.tap("skip")
    assert len(play.match.position.tricks) == 5


def test_undo_goes_back_to_my_last_decision_and_the_luck_stays_the_same():
    play = started(bot="random", **NO_HINTS)
    before = play.match.position
    step(play, carelessly)
    after = play.match.position
    play.tap("undo")
    assert play.match.position == before
    step(play, carelessly)
    assert play.match.position == after


def test_the_downloaded_deal_is_a_deal_file_with_the_players_names():
    play = started(mushka_power="top", **NO_HINTS)
    finish_deal(play)
    _frames, sent = watch(play)
    play.tap("download")
    record = Record.loads(sent[0][1][0])
    assert record.replay() == play.match.position and record.start.house.mushka_power == "top"
    assert record.names == ("Owl", "Bear", "Player", "Fox")


def test_a_hint_lifts_its_cards_folds_its_numbers_and_is_praised_when_taken():
    play = started(seed=9)
    view = mover(play)
    best = hint(view).best.move
    assert play.match.position.judge(best).standing == "unwise"
    play.tap("hint")
    assert set(lifted(play)) == set(map(str, best.cards))
    assert "±" in play.html and "±" not in play.html.split("<details")[0]
    play.tap("move", "swap", picked=" ".join(lifted(play)))
    assert best in play.match.position.moves
    assert "I would do the same" in play.html and "unwise" not in play.html


def test_a_costly_move_is_called_unwise_unless_hints_are_off():
    play = started()
    step(play, lambda view: view.legal_moves[-1])
    assert "Legal, but unwise" in play.html and "“Pass” was better" in play.html
    play.tap("undo")
    play.tap("hints")
    play = reloaded(play, "mushka")
    assert not offers(play, "hint")
    step(play, lambda view: view.legal_moves[-1])
    assert "unwise" not in play.html


def test_trying_a_reviewed_decision_again_leaves_the_match_as_it_was():
    play = started(players=7, **NO_HINTS)
    finish_deal(play, carelessly)
    real, saved = play.match, list(play.page.progress)
    play.tap("review", "deal")
    assert "Better: " in question(play)
    play.tap("again")
    assert mover(play).seat == real.seat_of(0)
    finish_deal(play)
    assert play.match.position != real.position
    play.tap("back")
    assert (play.match, list(play.page.progress)) == (real, saved)


def test_the_coach_bot_plays_a_deal():
    play = started(players=3, bot="coach", **NO_HINTS)
    finish_deal(play)
    assert play.page.progress.of_kind(SavedMatch)[0].bot == "coach"


def test_a_bot_of_ones_own_plays_the_opponents_from_their_own_views():
    seats = set()

    def stubborn(view, chance):
        seats.add(view.seat)
        return "keep" if view.phase == "buy" else book(view)

    play = started(bot=stubborn, **NO_HINTS)
    finish_deal(play, carelessly)
    assert seats == {0, 1, 2, 3} - {play.match.seat_of(0)}
    assert reloaded(play, "mushka", 4, None, stubborn).match == play.match


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (lambda view, chance: view.hand[0], "which is no legal move. It was told: This is the buying round"),
        (lambda view, chance: None, "chose “None”"),
        (lambda view, chance: [], "chose “[]”"),
        (lambda view, chance: 1 / 0, "failed: ZeroDivisionError"),
    ],
)
def test_a_bot_that_goes_wrong_is_named_and_the_table_stays(bot, message):
    play = started(bot=bot)
    assert message in play.problem and "<lambda>" in play.problem
    assert play.match.position.moves == () and "mk-felt" in play.html


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "bridge"}, "no game “bridge”"),
        ({"game": Mushka.deal(3, 1)}, "no game"),
        ({"players": 9}, "3 to 7 players"),
        ({"seed": "five"}, "A seed is a whole number"),
        ({"bot": "boook"}, "Did you mean “book”"),
        ({"bot": lambda view: "pass"}, "a view and a chance"),
        ({"bot": Book}, "a view and a chance"),
    ],
)
def test_a_wrong_argument_is_named(arguments, message):
    with pytest.raises(MushkaError, match=message):
        Play(Page(), **arguments)


def test_a_hint_replaces_my_own_marks_so_that_what_is_lifted_is_swapped():
    play = started(seed=3, start=10)
    best = hint(mover(play)).best.move
    play.tap("hint", picked="6C")
    assert set(lifted(play)) == set(map(str, best.cards)) != {"6C"}
    for sheet in ("menu", ""):  # The browser sends no marks while the hand is out of sight.
        play.receive({"act": "sheet", "arg": sheet, "picked": None, "rev": play.frame["rev"]})
    assert set(lifted(play)) == set(map(str, best.cards))
    play.tap("move", "swap", picked=" ".join(lifted(play)))
    assert best in play.match.position.moves and "unwise" not in play.html


def test_a_long_result_keeps_my_own_score_in_sight_and_folds_the_rest():
    play = started(players=7, **NO_HINTS)
    finish_deal(play, carelessly)
    in_sight, folded = play.html.split('class="mk-said"')[1].split("<details")
    assert "You: " in in_sight and "You: " not in folded
    assert (in_sight + folded).count('class="mk-cite"') == len(play.match.position.score_lines)


def test_a_finished_match_reloads_on_its_result():
    play = started(None, max_deals=1, **NO_HINTS)
    finish_deal(play, carelessly)
    again = reloaded(play)
    assert "the match" in question(again) and again.html == play.html


@pytest.mark.parametrize("game", GAMES)
def test_the_buttons_are_just_the_legal_moves(game):
    for seed in range(3):
        play = started(game, 7 if seed else 3, seed, **NO_HINTS)
        while not play.match.position.is_over:
            buttons = set(re.findall(r'class="mk-button"[^>]* data-act="move" data-arg="([^"]+)"', play.html))
            actions = [move for move in mover(play).legal_moves if isinstance(move, Action)]
            legal = {"swap" if move.cards else str(move) for move in actions if move.verb != "discard"}
            assert offers(play, "go") or buttons == legal
            step(play)
