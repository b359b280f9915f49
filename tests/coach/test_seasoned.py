"""The seasoned bot, its rules of thumb, and the lesson that teaches them."""

import json

import pytest

from mushka import GAMES, LenturluOut, Mistigri, Mushka, Pamphile, Vertushka, speaking
from mushka.coach import THUMBS, book, compare, play_out, seasoned, staying_thumb, thumb
from mushka.i18n import LANGUAGES
from mushka.teaching.lesson import COURSE, find_lesson
from mushka.teaching.prepared import prepared

STAY = "keep, keep, keep"


def view_of(position):
    return position.view(position.mover)


@pytest.mark.parametrize(
    ("game", "hands", "moves", "move", "rule"),
    [
        (Mushka, "AC KC AD KD QS / 7S / 9H", "", "pass", "stay"),
        (Mushka, "AC KC AD KD QH / 7S / 9S", "", "buy QH KC KD", "swap"),
        (Mushka, "4H 8H KC QD 9S / 7S / 7C / 7D / 3S / 3C / 9H", "", "pass", "stay"),
        (Mushka, "QH AC KS JS 10S / 7S / 9H", "", "buy 10S JS KS", "swap"),
        (Mushka, "KH 7H AC 8S 9D / 7S / 9H", STAY, "AC", "lead"),
        (Mushka, "KH 7H QC 8S 9D / 7S / 9H", STAY, "QC", "lead"),
        (Mushka, "AC / KH 7H 8S 9D 7D / 9H", f"{STAY}, AC", "7H", "follow"),
        (Mushka, "AC / AS 7S 8H 9D 7D / 9S", f"{STAY}, AC", "AS", "ten"),
        (Mushka, "AD 7D KC 8S 9H / 7S / 9D", STAY, "KC", "wait"),
        (Mushka, "AS 7D KC 8S 9H / 7S / 9D", STAY, "KC", "wait"),
        (Mushka, "AS AD KC 8S 9H / 7S / 9D", STAY, "AD", "lead"),
        (Mushka, "AH 7D KC 8S 9D / 7S / 9H", STAY, "AH", "lead"),
        (Pamphile, "JC AH KC 8S 9D / 7S / 9H", f"conceal, {STAY}", "JC", "lead"),
        (Vertushka, "KH AC 7D 8D 9C / 7S / 9H", "", "buy 9C AC 7D 8D", "swap"),
        (Mistigri, "7D 8D 9D AD AC / 7S / QD", "", "buy AC", "swap"),
    ],
)
def test_a_choice_comes_with_the_rule_behind_it(game, hands, moves, move, rule):
    position = prepared(game, hands, moves)
    assert seasoned(view_of(position)) == position.play(move).last_move
    assert getattr(thumb(view_of(position)), "id", None) == rule


def test_a_rule_is_worded_for_the_game_in_hand():
    mushka, mistigri, vertushka = (
        view_of(prepared(game, "7S KH AC 7D 9C / 8S / 9S")) for game in (Mushka, Mistigri, Vertushka)
    )
    assert "spades" in staying_thumb(mushka).sentence and "spades" not in staying_thumb(mistigri).sentence
    assert "queen" in staying_thumb(vertushka).sentence
    assert (thumb(mistigri).title, thumb(vertushka).title) == (
        "Keep trumps and aces",
        "Keep trumps and kings",
    )
    lead = view_of(LenturluOut.deal(4, seed=1))
    assert (thumb(lead), seasoned(lead)) == (None, book(lead))


def test_with_no_remise_to_fear_it_stays_in():
    assert str(seasoned(view_of(prepared(Mushka, "AC KC AD KD QS / 7S / 9H", remise=0)))) != "pass"


@pytest.mark.parametrize("game", GAMES.values())
def test_it_plays_the_same_with_a_view_as_without(game):
    for seed in range(10):
        start = game.deal(3 + seed % 5, seed)
        assert play_out(start, seasoned) == play_out(start, lambda view, _chance: seasoned(view))


def test_it_beats_the_book():
    assert compare("seasoned", "book", deals=150, seed=1).interval[0] > 0


def test_the_lessons_bot_chooses_as_the_shipped_one_does():
    cells = json.loads((COURSE / "en" / "play-well.ipynb").read_bytes())["cells"]
    (source,) = (text for cell in cells if "def my_bot" in (text := "".join(cell["source"])))
    names = {}
    exec(f"from mushka_widgets.lesson import *\n{source}", names)
    met = set()
    for seed in range(400):
        end = play_out(Mushka.deal(3 + seed % 5, seed), [seasoned, book][seed % 2])
        for position in end.line[:-1]:
            view = view_of(position)
            assert position.play(names["my_bot"](view, None)).last_move == seasoned(view), view
            met.add(thumb(view))
    assert met >= set(THUMBS.values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lesson_gives_each_rule_in_the_words_that_practice_cites(language):
    with speaking(language):
        for rule in THUMBS.values():
            section = find_lesson("play-well")[rule.id]
            assert rule.title in section.title
            assert rule.sentence in section.contents[0].pieces[0]


def test_whoever_follows_the_rules_answers_the_lessons_questions_rightly():
    for exercise in find_lesson("play-well").exercises:
        move = str(seasoned(view_of(exercise.position)))
        assert exercise.mark(move if "pass" not in exercise.offer or move == "pass" else "keep") == "right"
