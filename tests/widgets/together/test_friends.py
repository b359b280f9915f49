"""The table of `mushka serve --friends`."""

from dataclasses import replace
from itertools import islice

import pytest

from mushka import GAMES, Card, Pamphile
from mushka.chance import Chance
from mushka.coach.sampling import possible_deals
from mushka.play.live import LiveRound
from mushka.play.rounds import Round
from mushka.play.saved_match import from_entry, saved_matches
from mushka.play.table_store import FILE, ROUNDS_KEPT, TableStore
from mushka_widgets.page import Page
from mushka_widgets.screens.keeper import Keeper
from mushka_widgets.screens.together import LiveTable
from tests.widgets.play.sitting import cards_in, carelessly, mover, offers, question, unknown_to
from tests.widgets.together.phones import friends, latest, phone, play_on, press, settle, take_turn


def saved(screen):
    return [from_entry(entry) for entry in saved_matches(screen.page.progress)]


def stored(folder):
    return LiveRound(TableStore(folder), latest(folder)).at(0).controller


@pytest.mark.parametrize("game", GAMES)
def test_no_hidden_card_seed_or_token_is_sent_until_the_match_is_over_and_saved(tmp_path, game):
    ann, bob = phones = friends(tmp_path, ("Ann", "Bob"), f"game={game}&players=3&max_deals=1")
    onlooker = phone(tmp_path)
    press(onlooker, "watch")
    round = latest(tmp_path)
    while not latest(tmp_path).is_over:
        for screen in phones:
            screen.tap("download")
        assert not any(
            str(round.seed) in text or "download" in text[:20] for s in phones for _m, text in s.heard
        )
        onlooker.tap("step", 999)
        assert not cards_in(onlooker.html, unknown_to(stored(tmp_path).position, None))
        assert take_turn(ann) or take_turn(bob)
    play_on(*phones)
    match = stored(tmp_path).match
    for player, screen in enumerate(phones):
        for shown, text in screen.heard:
            assert round.seats[1 - player].token not in text
            if shown and not shown.is_over:
                assert not cards_in(text, unknown_to(shown.position, shown.seat_of(player)))
        assert saved(screen) == [match]
    assert round.seed > 2**50 and "mk-felt" in onlooker.html and not saved(onlooker)


def test_nothing_that_a_player_is_sent_tells_who_holds_pamphile(tmp_path, monkeypatch):
    first = Round("pamphile", 4, {}).first_deal()
    first = replace(first, first_dealer=3)  # Ann, who is player 0, buys first.
    deals = (Pamphile.deal(4, seed) for seed in range(50))
    view = next(d for d in deals if Pamphile.favourite not in (*d.hands[0], d.turn_up)).view(0)
    worlds = {
        next((seat for seat, hand in enumerate(deal.hands) if Pamphile.favourite in hand), None): deal
        for deal in islice(possible_deals(view, Chance(1)), 400)
    }
    heard = {}
    for holder in (None, 1, 2, 3):
        (folder := tmp_path / str(holder)).mkdir()
        deal = Pamphile.from_deal(worlds[holder].dealt)
        monkeypatch.setattr(Round, "first_deal", lambda _round, deal=deal: replace(first, deals=(deal,)))
        ann, bob, cat = friends(folder, query="game=pamphile")
        ann.heard.clear()
        for screen in (bob, ann, cat):
            assert stored(folder).number == 0 and not offers(ann, "move")
            before_the_last = [text for _match, text in ann.heard]
            if offers(screen, "done"):
                screen.tap("done")
            else:
                assert "You hold Pamphile" in question(screen)
                screen.tap("move", "conceal")
            settle(ann, bob, cat)
        assert "Your turn" in question(ann)
        heard[holder] = before_the_last, [text for _match, text in ann.heard]
    assert heard[None] == heard[1] == heard[2]
    assert heard[None][0] == heard[3][0] and "has Pamphile" in heard[3][1][-1]  # The bot announces him.


def test_a_seat_belongs_to_its_browser_and_not_to_its_name(tmp_path):
    ann, bob = friends(tmp_path, ("Ann", "Bob"), "players=3", start=False)
    stranger = phone(tmp_path)
    for name, fault in (("bob", "has this name"), (" ", "Write your name"), ("x" * 17, "at most 16")):
        press(stranger, "sit", name=name)
        assert fault in stranger.problem
    press(cat := phone(tmp_path), "sit", name="<b>Cat")
    press(stranger, "sit", name="Dan")
    assert "no free seat" in stranger.problem and "&lt;b&gt;Cat" in stranger.html
    press(ann, "start")
    settle(bob, stranger)
    play_on(ann, cat)
    settle(bob)
    again = phone(tmp_path, browser=bob.browser)
    assert again.match == bob.match and offers(again, "move") and not stranger.match


def test_a_guest_cannot_do_what_the_host_does(tmp_path):
    bob = phone(tmp_path)
    bob.tap("open")
    assert not (tmp_path / FILE).exists()
    _ann, bob = friends(tmp_path, ("Ann", "Bob"), start=False)
    round = latest(tmp_path)
    for act, arg in (("start", round.id), ("end", round.id), ("remove", f"{round.id} 0 0"), ("open", "")):
        bob.tap(act, arg)
    assert TableStore(tmp_path).rounds() == [round]


def test_of_two_taps_at_once_one_counts_even_if_the_same_seat_moves_again(tmp_path):
    phones = friends(tmp_path, query="players=3&max_deals=3")
    twice = 0
    while not twice:
        screen = next((each for each in phones if offers(each, "move")), None)
        if screen and isinstance(move := carelessly(mover(screen)), Card):
            after = screen.match.position.play(move)
            twice = after.to_move == screen.match.position.to_move
        if not twice:
            assert any(map(take_turn, phones))
            settle(*phones)
    tab, number = phone(tmp_path, browser=screen.browser), stored(tmp_path).number
    tap = {"act": "move", "arg": str(after.legal_moves[0]), "rev": tab.frame["rev"]}
    screen.tap("move", move)
    tab.receive({"act": "tick", "quiet": True})
    tab.receive(tap)
    assert stored(tmp_path).number == number + 1 and offers(tab, "move")


def test_a_bot_takes_over_an_absent_seat_and_waits_for_no_one_phone(tmp_path):
    ann, bob, _cat = friends(tmp_path, query="max_deals=2")
    play_on(ann, bob)
    assert "Cat is to move" in question(bob)
    ann.tap("leave")
    press(ann, "bot", "Cat")
    press(ann, "bot", "Ann")
    assert not offers(ann, "bot")  # Somebody has to play.
    play_on(bob, deals=False)
    assert stored(tmp_path).position.is_over
    press(ann, "person", "Cat")
    bob.tap("deal")
    play_on(bob)
    assert "Cat is to move" in question(bob)


def test_a_match_that_the_host_ends_is_saved_once_and_reviewed_even_on_a_phone_that_was_away(tmp_path):
    ann, bob, cat = phones = friends(tmp_path, query="game=lenturlu&players=3")
    play_on(*phones, deals=False)
    ann.tap("deal")
    ann.tap("leave")
    press(ann, "ask_end")
    press(ann, "end")
    settle(bob)
    (match,) = saved(bob)
    assert match.is_over and match.sheet == stored(tmp_path).match.sheet
    press(bob, "own_review")
    assert offers(bob, "back")
    press(ann, "new")
    press(ann, "open")
    back = phone(tmp_path, browser=cat.browser)
    assert saved(back) == [match] and 'value="Cat"' in back.html
    back.page.forget(*saved_matches(back.page.progress))
    assert not saved(phone(tmp_path, browser=cat.browser))


def test_only_the_last_rounds_are_kept_and_one_at_a_time_goes_on(tmp_path):
    store, rounds = TableStore(tmp_path), [Round("mushka", 3, {}, state="playing") for _ in range(12)]
    for round in rounds:
        store.add(round)
        store.add(Round("mushka", 3, {}))
        assert store.add_step(round.id, 0, 0, "keep") and not store.add_step(round.id, 0, 0, "pass")
        store.change(round.id, Round.ended)
        assert not store.add_step(round.id, 0, 1, "keep")
    assert [each.id for each in store.rounds(99)] == [each.id for each in rounds[::-1][:ROUNDS_KEPT]]
    assert [store.step(each.id, 0, 0) for each in rounds[1:3]] == [None, "keep"]


def test_a_damaged_file_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE).write_text("no database" * 20)
    assert f"cannot keep its tables in {FILE}" in phone(tmp_path, is_host=True).html
    assert (tmp_path / FILE).read_text() == "no database" * 20


def test_without_a_server_the_page_says_so_and_offers_the_challenge():
    screen = LiveTable(Page())
    assert "no live table here" in screen.html and 'href="challenge.ipynb"' in screen.html
    assert not screen.is_watching and not screen.every


def test_a_match_that_a_full_phone_refused_is_saved_at_the_next_visit(tmp_path):
    phones = friends(tmp_path, query="max_deals=1")
    (bob := phones[1]).browser.fill(200)
    play_on(*phones)
    bob.browser.deliver()
    bob.tap("leave")
    assert "among your saved matches" not in bob.html
    bob.browser.close(bob)
    bob.browser.fill(10**6)
    assert len(saved(phone(tmp_path, browser=bob.browser))) == 1


def test_a_guest_at_the_last_table_is_led_to_the_next_match(tmp_path):
    ann, bob, _cat = phones = friends(tmp_path, query="max_deals=1")
    play_on(*phones)
    for act in ("leave", "new", "open"):
        press(ann, act)
    settle(bob)
    assert "Join the next match" in bob.html
    press(bob, "leave")
    assert offers(bob, "sit")


def test_a_new_learner_gets_neither_the_last_ones_match_nor_his_name(tmp_path):
    ann, bob, _cat = phones = friends(tmp_path)
    play_on(*phones, deals=False)
    bob.browser.close(bob)
    ann.tap("leave")
    for act in ("ask_end", "end", "new", "open"):
        press(ann, act)
    (other := bob.browser.open(Keeper)).page.clear_progress()
    bob.browser.close(other)
    newcomer = phone(tmp_path, browser=bob.browser)
    assert not saved(newcomer) and 'name="name" value=""' in newcomer.html


def test_names_that_begin_alike_keep_their_endings_at_the_seats_and_under_the_cards(tmp_path):
    ann, *others = friends(tmp_path, ("Ann", "Олександр", "Олександра"), "game=mushka&players=3")
    while ann.match.position.phase != "play":
        assert any(take_turn(screen) for screen in (ann, *others))
        settle(ann)
    for ending in ("р", "ра"):
        assert ann.html.count(f"<span>Олександ</span><span>{ending}</span>") == 2
