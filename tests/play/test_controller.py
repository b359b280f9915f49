"""One match, moved from several places."""

import pytest

from mushka import GAMES, Match, Mushka, MushkaError
from mushka.coach import book
from mushka.engine.moves import KEEP, PASS
from mushka.play import Controller, Cursor, MoveLog
from mushka.play.opponents import Opponent


def test_of_two_taps_at_once_exactly_one_counts():
    log, match = MoveLog(), Match.start("mushka", 3, 5)
    one, other = Controller(match, log=log), Controller(match, log=log)
    assert one.play(0, 0, KEEP).is_legal
    assert one.play(0, 0, KEEP) is one.play(0, 1, KEEP) is other.play(0, 0, PASS) is None
    assert one.position.moves == other.position.moves == (KEEP,)


def test_a_move_that_loses_the_race_to_the_log_does_not_count():
    class Crowded(MoveLog):
        def write(self, number, step):
            super().write(number, "pass")
            return super().write(number, step)

    controller = Controller(Match.start("mushka", 3, 5), log=Crowded())
    assert controller.play(0, 0, KEEP) is None
    assert controller.position.moves == (PASS,)


def test_a_tap_from_before_an_undo_does_not_count_after_it():
    controller = Controller.of_deal(start := Mushka.deal(3, 5))
    controller.play(0, 0, KEEP)
    assert controller.take_back(1, start) and controller.position == start
    assert controller.play(0, 0, KEEP) is None and not controller.take_back(1, start)


def test_nobody_moves_for_another_seat_or_for_a_bot():
    controller = Controller.of_deal(Mushka.deal(3, 5), {1: Opponent.of("book").move})
    assert controller.play(0, 2, KEEP) is None and not controller.move_bot(0)
    controller.play(0, 0, KEEP)
    assert controller.play(1, 1, KEEP) is None
    assert controller.move_bot(1) and controller.number == 2


def test_a_step_that_is_refused_or_fails_stays_out_of_the_log():
    log, position = MoveLog(), Mushka(["AD KD 7C 8C 9H", "AS 8D 10H JH 7S", "QC KC 9S 10S 9D"])
    controller = Controller(Controller.of_deal(position).match, log=log)
    assert controller.play(0, 0, "AD").rule == "wrong-phase"
    with pytest.raises(MushkaError, match="stock"):
        controller.play(0, 0, "buy 7C")
    with pytest.raises(MushkaError, match="not over yet"):
        controller.next_deal(0)
    assert (log.read(0), controller.number) == (None, 0)


@pytest.mark.parametrize("game", GAMES)
def test_two_controllers_on_one_log_play_one_match_and_a_third_catches_up(game):
    log, match = MoveLog(), Match.start(game, 4, 7, house={"max_deals": 2})
    bots = Opponent.of("random").seated(match, [0, 2])
    cursors = {player: Cursor(Controller(match, bots, log)) for player in (0, 2)}
    while not all(cursor.match.is_over for cursor in cursors.values()):
        for player, cursor in cursors.items():
            cursor.controller.refresh()
            seat = cursor.match.seat_of(player)
            if cursor.can_advance:
                cursor.advance()
            elif cursor.position.to_move == seat:
                assert cursor.play(seat, book(cursor.view(seat))).is_legal
            elif cursor.position.is_over and not cursor.match.is_over:
                cursor.next_deal()
            assert not cursor.view(None).hand
    assert cursors[0].match == cursors[2].match == Controller(match, bots, log).match
    assert len(cursors[0].match.deals) == 2
