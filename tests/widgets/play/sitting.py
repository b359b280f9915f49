"""Playing on the bare screen, by the buttons that it shows."""

import re
from urllib.parse import urlencode

from mushka import Card
from mushka.art import card_id
from mushka.coach import book
from mushka.engine.naming import short_name
from mushka_widgets.page import Page
from mushka_widgets.screens.play import Play

NO_HINTS = {"no_hints": "on"}


def started(game="mushka", players=4, seed=5, people=None, bot=None, page=None, **fields):
    play = Play(page or Page(), game, players, seed, bot)
    if people:
        play.tap("sheet", "people")
        seats = {f"seat{player}": "person" for player in people}
        play.tap("sheet", fields=seats | {f"name{player}": name for player, name in people.items()})
    play.tap("start", fields=fields)
    return play


def reloaded(play, *arguments, query=None):
    again = Play(Page(), *arguments)
    entries = {entry.key: entry.to_json() for entry in play.page.progress}
    again.page.load(entries, urlencode(play.page.query) if query is None else query)
    again.finish()
    return again


def offers(play, act):
    return any(
        "disabled" not in tag for tag in re.findall(rf'<button [^>]*data-act="{act}"[^>]*>', play.html)
    )


def lifted(screen):
    """The cards that stand out of the hand, for whatever reason."""
    cards = re.findall(r"<button [^>]*data-card[^>]*>", screen.html)
    return [
        re.search(r'data-card="(\w+)"', card)[1]
        for card in cards
        if 'aria-pressed="true"' in card or 'data-mark="best"' in card
    ]


def question(play):
    return re.search(r"data-question>(.*?)</p>", play.html)[1]


def cards_in(html, cards):
    """Those of the cards that the page pictures or names."""
    return {c for c in cards if f'"{card_id(c)}"' in html or c.name in html or short_name(c) in html}


def unknown_to(position, seat):
    """The cards in other hands, or with no seat in any hand, that nobody has shown."""
    shown = {getattr(position, "turn_up", None), *getattr(position, "board", ())}
    shown |= {card for event in position.events for card in event.cards}
    return {card for other, hand in enumerate(position.hands) if other != seat for card in hand} - shown


def mover(play):
    position = play.match.position
    return position.view(position.to_move)


def step(play, choose=book):
    if act := next((act for act in ("go", "take", "done") if offers(play, act)), None):
        return play.tap(act)
    move = choose(mover(play))
    if isinstance(move, Card) or not move.cards:
        return play.tap("move", move)
    cards = " ".join(map(str, move.cards))
    return play.tap("move", cards) if move.verb == "discard" else play.tap("move", "swap", picked=cards)


def carelessly(view):
    return view.legal_moves[1] if view.phase == "buy" else view.legal_moves[0]


def finish_deal(play, choose=book):
    while not play.match.position.is_over or offers(play, "go"):
        step(play, choose)
        assert not play.problem
