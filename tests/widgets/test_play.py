import pytest

from mushka import GAMES, Card, Record
from mushka.coach import book
from mushka.teaching.progress import SavedMatch
from mushka_widgets import Play
from tests.widgets.kernel import page


def started(game="mushka", players=4, seed=5, **fields):
    play = Play(game, players, seed)
    play.tap("start", fields=fields)
    return play


def my_view(play):
    return play.match.position.view(play.match.seat_of(0))


def step(play, choose=book):
    view = my_view(play)
    if view.to_move != view.seat:
        return play.tap("go")
    move = choose(view)
    if isinstance(move, Card) or not move.cards:
        return play.tap("move", move)
    cards = " ".join(map(str, move.cards))
    return play.tap("move", cards) if move.verb == "discard" else play.tap("move", "swap", picked=cards)


def carelessly(view):
    return view.legal_moves[1] if view.phase == "buy" else view.legal_moves[0]


def finish_deal(play, choose=book):
    while not play.match.position.is_over:
        step(play, choose)
        assert not play.problem


@pytest.mark.parametrize("players", [3, 7])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_ends_with_a_winner_and_never_shows_a_hidden_card(game, players):
    play = started(game, players, start=6, max_deals=3)
    while not play.match.is_over:
        position, view = play.match.position, my_view(play)
        if position.is_over:
            play.tap("deal")
            continue
        shown = {getattr(view, "turn_up", None), *(card for event in view.events for card in event.cards)}
        shown |= {card for card, _chips in getattr(view, "board", ())}
        hidden = {
            card for seat, hand in enumerate(position.hands) if seat != view.seat for card in hand
        } - shown
        assert not [card for card in hidden if f'#mk-{card}"' in play.html]
        was_my_move = view.to_move == view.seat
        step(play)
        assert ("Coach: " in play.html) == was_my_move
    assert "the match" in play.html.split('role="status"')[1].split("</div>")[0]
    assert "New match" in play.html


def test_an_illegal_card_is_refused_with_its_reason():
    play = started()
    while my_view(play).phase != "play" or len(my_view(play).legal_moves) in (0, len(my_view(play).hand)):
        play.tap("deal") if play.match.position.is_over else step(play, carelessly)
    before, view = play.match, my_view(play)
    play.tap("move", next(card for card in view.hand if card not in view.legal_moves))
    assert play.match is before
    assert "so you must follow" in play.html


def test_a_trick_stays_until_it_is_dismissed():
    play = started()
    while not play.match.position.tricks:
        step(play, carelessly)
    assert not play.match.position.trick
    assert "the trick." in play.html


def test_undo_goes_back_to_my_last_decision_and_the_luck_stays_the_same():
    play = started(bot="random")
    before = play.match.position
    step(play, carelessly)
    after = play.match.position
    play.tap("undo")
    assert play.match.position == before
    step(play, carelessly)
    assert play.match.position == after


def test_the_downloaded_deal_is_a_deal_file():
    play, files = started(mushka_power="top"), []
    play.download = lambda name, content: files.append(content)
    finish_deal(play)
    play.tap("download")
    assert Record.loads(files[0]).replay() == play.match.position
    assert play.match.house.mushka_power == "top"


def test_a_bad_house_rule_is_named_and_no_match_starts():
    play = started(start="0")
    assert play.match is None
    assert "“Starting score” must be a whole number from 1 to 1000" in play.html


def test_a_reload_brings_back_the_deal_in_hand(reload):
    play = started("pamphile", start=10)
    finish_deal(play)
    play.tap("deal")
    step(play)
    assert len(page().progress) == 1
    assert reload(Play).match.deals == play.match.deals


def test_a_link_to_another_game_opens_the_lobby_and_keeps_the_match(reload):
    started()
    page().set_query(game="lenturlu")
    again = reload(Play)
    assert again.match is None
    assert 'value="lenturlu" selected' in again.html
    assert "Mushka, table of 4, deal 1" in again.html


def test_a_damaged_saved_match_is_explained(reload):
    page().save(SavedMatch("mushka", 4, 1, "{}", "book", "AS,AS"))
    assert "That saved match is damaged" in reload(Play).html


def test_a_hint_values_the_moves():
    play = started()
    play.tap("hint")
    assert "The best move" in play.html
    assert play.html.count("±") > 3


def test_trying_a_reviewed_decision_again_leaves_the_match_as_it_was():
    play = started(players=7)
    finish_deal(play, carelessly)
    real, saved = play.match, list(page().progress)
    play.tap("review", "deal")
    assert "was a mistake" in play.html
    play.tap("again")
    assert my_view(play).legal_moves
    finish_deal(play)
    assert play.match.position != real.position
    play.tap("back")
    assert (play.match, list(page().progress)) == (real, saved)


def test_the_coach_bot_plays_a_deal_in_slices():
    play = started(players=3, bot="coach")
    finish_deal(play)
    assert page().progress.of_kind(SavedMatch)[0].bot == "coach"
