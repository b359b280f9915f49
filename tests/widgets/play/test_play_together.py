"""Several people who pass one phone."""

import re

import pytest

from mushka import GAMES, Card, Match
from mushka.coach import book
from mushka.engine.moves import CONCEAL, KEEP, PASS
from tests.widgets.play.sitting import (
    NO_HINTS,
    cards_in,
    carelessly,
    finish_deal,
    mover,
    offers,
    question,
    reloaded,
    started,
    step,
    unknown_to,
)

PEOPLE = {0: "Ann", 2: "Bob", 3: "Cy"}


def quietly(view):
    return CONCEAL if view.phase == "announce" else book(view)


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_is_in_the_page_only_while_its_owner_has_the_phone(game):
    for seed in range(4):
        play = started(game, 5, seed, PEOPLE, **NO_HINTS)
        frames, holder, takers = [], None, set()
        play.connect(lambda frame, p=play, f=frames: f.append((p.match, frame["html"])), print)
        while not play.match.position.is_over:
            if offers(play, "take"):
                assert not cards_in(play.html, unknown_to(play.match.position, None))
                holder = next(
                    player for player, name in PEOPLE.items() if f"{name} is next" in question(play)
                )
                takers.add(holder)
            step(play, quietly)
            for match, html in frames:
                assert not cards_in(html, unknown_to(match.position, match.seat_of(holder or 0)))
            if offers(play, "move") or offers(play, "done"):
                hand = play.match.position.hands[play.match.seat_of(holder)]
                assert cards_in(play.html, hand) == set(hand)
            frames.clear()
        assert len(takers) > 1 or len(play.match.position.moves) < 10


def test_what_a_person_gave_up_and_drew_is_shown_to_him_alone():
    play = started("mushka", 4, 5, PEOPLE)
    play.tap("take")
    before = play.match.position
    step(play, lambda view: view.legal_moves[2])
    secret = {*play.match.position.last_move.cards, before.stock[0]}
    assert cards_in(play.html, secret) == secret
    play.tap("done")
    assert not cards_in(play.html, secret)


def test_nothing_in_public_tells_who_keeps_quiet_about_pamphile():
    """Among deals with one dealer, he lies with each person, with a bot and in the stock."""
    accounts, people = {}, {1: "Ann", 2: "Bob", 3: "Cy"}  # The bot deals, and so buys last.
    for seed in range(150):
        match = Match.start("pamphile", 4, seed)
        seat = match.position.to_move if match.position.phase == "announce" else None
        holder = None if seat is None else match.player_at(seat)
        if match.first_dealer or match.position.turn_up is Card("JC") or holder in accounts:
            continue
        play = started("pamphile", 4, seed, people, bot=lambda view, _chance: quietly(view))
        accounts[holder] = account = []
        for _ in range(2 * len(people) + 1):
            is_covered = offers(play, "take")
            public = re.findall(r'data-seat="\d"[^>]*>|<button [^>]*>|Stock<b>\d+', play.html)
            said = play.html.split('class="mk-said"')[1]
            account.append(is_covered and (question(play), public, said.count("<p"), "Pamphile" in said))
            step(play, quietly)
    assert set(accounts) == {0, 1, 2, 3, None}
    assert all(account == accounts[None] for account in accounts.values())


def test_a_reload_comes_back_covered_and_a_tap_under_the_cover_does_nothing():
    play = started(None, people=PEOPLE)
    play.tap("take")
    again = reloaded(play)
    assert question(again) == "Pass the phone. Bob is next."
    again.connect(lambda frame: None, lambda message, buffers: pytest.fail("The hands were sent."))
    for act, arg in [("move", "keep"), ("hint", ""), ("undo", ""), ("download", "")]:
        again.tap(act, arg)
    assert again.match == play.match and not cards_in(again.html, unknown_to(play.match.position, None))


def test_a_slip_is_taken_back_under_the_cover_until_the_next_person_has_looked():
    play = started("mushka", 4, 5, PEOPLE)
    play.tap("take")
    before = play.match
    play.tap("move", "pass")
    play.tap("undo")
    assert (play.match, question(play)) == (before, "Pass the phone. Bob is next.")
    assert not cards_in(play.html, unknown_to(before.position, None)) and not offers(play, "undo")
    play.tap("take")
    play.tap("move", "keep")
    assert offers(play, "undo")
    play.tap("take")
    assert not offers(play, "undo")
    step(play, lambda view: view.legal_moves[2])
    bought = play.match
    play.tap("undo")
    assert play.match is bought and bought.position.last_move.cards


def test_no_move_can_be_taken_back_by_the_next_person_or_after_the_deal():
    play = started("mushka", 3, 5, {0: "Ann", 1: "Bob", 2: "Cy"})
    while not play.match.position.is_over:
        is_changing_hands = offers(play, "take")
        step(play, carelessly)
        assert not (is_changing_hands and offers(play, "undo"))
    assert not offers(play, "undo")


def test_taking_back_the_first_move_of_pamphile_does_not_send_the_phone_round_again():
    play = started("pamphile", 3, 5, {0: "Ann", 1: "Bob", 2: "Cy"})
    while not offers(play, "move") or mover(play).phase != "buy":
        step(play, quietly)
    turn = question(play)
    play.tap("move", "keep")
    play.tap("undo")
    play.tap("take")
    assert question(play) == turn


def test_each_person_gets_a_review_of_his_own_moves():
    play = started("mushka", 4, 5, {0: "Ann", 2: "Bob"})
    finish_deal(play, carelessly)
    for player, name in [(0, "Ann"), (2, "Bob")]:
        play.tap("sheet", "review")
        assert f'data-arg="deal {player}"' in play.html
        play.tap("review", f"deal {player}")
        assert f"Review · {name}" in play.html
        play.tap("again")
        assert play.match.position.to_move == play.match.seat_of(player) and offers(play, "move")
        play.tap("back")


def test_a_name_stays_text():
    play = started(people={0: "<b>{x}</b>", 1: "Bob"})
    finish_deal(play)
    assert "&lt;b&gt;{x}" in play.html and "<b>{x}" not in play.html


def ended(game, players, seed, moves):
    """Ann and Bob make these moves, each for as long as he is asked."""
    play = started(game, players, seed, {0: "Ann", 1: "Bob"}, **NO_HINTS)
    while not play.match.position.is_over or offers(play, "go"):
        step(play, lambda view: moves[play.match.player_at(view.seat)](view))
    return play


def passing(view):
    return PASS if view.phase == "buy" and PASS in view.legal_moves else book(view)


def keeping(view):
    return KEEP if view.phase == "buy" else book(view)


@pytest.mark.parametrize(("game", "seed"), [("mistigri", 263), ("lenturlu", 1)])
def test_neither_the_result_nor_a_review_shows_anothers_hand(game, seed):
    play = ended(game, 3, seed, {0: passing, 1: keeping})
    match, end = play.match, play.match.position
    for player in (0, 1):
        assert not cards_in(
            play.html, unknown_to(end, None) - {end.game.favourite} if end.tricks else unknown_to(end, None)
        )
        play.tap("review", f"deal {player}")
        assert "Review · " in play.html
        assert not cards_in(play.html, unknown_to(end, match.seat_of(player)))
        play.tap("back")


def test_a_second_try_does_not_play_out_the_hand_that_another_kept_hidden():
    play = ended("mushka", 4, 5, {0: carelessly, 1: passing})
    real, bob = play.match.position, play.match.seat_of(1)
    play.tap("review", "deal 0")
    play.tap("again")
    tried, ann = play.match.position, play.match.seat_of(0)
    assert tried.view(ann) == real.line[len(tried.moves)].view(ann)
    assert len(set(tried.hands[bob]) & set(real.hands[bob])) < 3
    assert tried.stock != real.line[len(tried.moves)].stock


@pytest.mark.parametrize(("deals", "is_offered"), [(2, False), (1, True)])
def test_the_file_with_every_hand_waits_for_the_end_of_the_match(deals, is_offered):
    play = started("mushka", 4, 5, {0: "Ann", 2: "Bob"}, max_deals=deals)
    finish_deal(play, carelessly)
    files = []
    play.connect(lambda frame: None, lambda message, buffers: files.extend(buffers))
    play.tap("download")
    for act, arg in [("review", "deal 0"), ("again", ""), ("download", "")]:
        play.tap(act, arg)
    assert "A second try" in play.html and len(files) == is_offered
