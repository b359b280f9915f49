"""The table without Play round it: two phones that show one controller."""

import pytest

from mushka import Match
from mushka.play import Controller
from mushka.play.opponents import Opponent
from mushka.play.saved_match import Players
from mushka_widgets.page import Page
from mushka_widgets.screen import Screen
from mushka_widgets.screens.play.match_table import MatchTable
from mushka_widgets.screens.play.session import Session
from tests.widgets.play.sitting import cards_in, carelessly, offers, question, step, unknown_to

PLAYERS = Players({0: "Ann", 2: "Bob"}, hints=False)
BOOK = Opponent.of("book")


class Phone(Screen):
    def __init__(self, controller, player):
        session = Session(controller, PLAYERS, BOOK, [player])
        self.table = MatchTable(self, session, on_change=lambda: None, on_leave=lambda: None)
        super().__init__(Page())

    parts = property(lambda self: [self.table])
    match = property(lambda self: self.table.session.match)

    def draw(self):
        return self.table.draw()


@pytest.mark.parametrize("game", ["mushka", "lenturlu"])
def test_each_phone_shows_every_move_from_its_own_side(game):
    match = Match.start(game, 4, 5)
    controller = Controller(match, BOOK.seated(match, PLAYERS.people))
    phones = {player: Phone(controller, player) for player in PLAYERS.people}
    frames = {player: [(match.position, phone.html)] for player, phone in phones.items()}
    for player, phone in phones.items():
        phone.connect(
            lambda frame, p=phone, f=frames[player]: f.append((p.match.position, frame["html"])), print
        )
    while not all(offers(phone, "deal") for phone in phones.values()):
        for phone in phones.values():
            phone.tap("tick")
            assert not offers(phone, "undo")
            if offers(phone, "go") or offers(phone, "move"):
                step(phone, carelessly)
    for player, shown in frames.items():
        assert {position for position, _html in shown} == set(controller.position.line)
        assert not any(cards_in(html, unknown_to(now, match.seat_of(player))) for now, html in shown)
    phones[0].tap("deal")
    phones[2].tap("tick")
    assert question(phones[2]) == "The deal is over."
    phones[2].tap("deal")
    assert len(phones[2].match.deals) == len(controller.match.deals) == 2
