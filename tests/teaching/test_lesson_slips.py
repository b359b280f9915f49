"""A learner changes a card in a lesson's cell, or answers its Python exercise."""

import json
import random
import re
from functools import partial

import pytest

from mushka import Card, Hand, MushkaError, Rank, Suit
from mushka.engine.cards import FULL_PACK
from mushka.teaching.cell_runner import cell_value
from mushka.teaching.exercises import Exercise
from mushka.teaching.lesson import COURSE, LESSONS, find_lesson
from mushka.teaching.lesson.checking import check
from mushka.teaching.lesson.stills import folded_answer, still
from mushka_widgets import lesson
from mushka_widgets.adapters.content import on_a_table
from mushka_widgets.page import Page

CARD = re.compile(r"\b(?:10|[2-9JQKA])[SHCD]\b")


def code_cells(name):
    cells = json.loads((COURSE / "en" / f"{name}.ipynb").read_bytes())["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def run(source):
    return cell_value(source, dict(vars(lesson)), "cell")


def table_of(task_id, old="", new=""):
    source = next(cell for cell in code_cells(task_id.split("/")[0]) if f'id="{task_id}"' in cell)
    return on_a_table(run(source.replace(old, new)), lambda kind: partial(kind, Page()))


def test_a_cell_of_the_course_has_its_hints_although_its_code_does_not_show_them():
    (original,) = [e for e in find_lesson("mushka").exercises if e.id == "mushka/rule-5/who-takes"]
    asked = table_of(original.id).exercise
    assert original.moral and (asked.id, asked.moral) == (original.id, original.moral)
    assert list(asked.hints) == list(original.hints)


def test_with_other_cards_it_has_neither_the_courses_words_nor_its_id():
    asked = table_of("mushka/rule-5/who-takes", "AC", "QC").exercise
    assert (asked.hints, asked.moral, asked.id) == ((), "", "#0")


def test_an_exercise_that_changed_cards_make_impossible_shows_its_table_and_says_why():
    screen = table_of("mushka/rule-5/take", "AS KC", "KS KC")
    assert "no move does it" in screen.html and "must follow" in screen.html
    assert 'data-act="hint"' not in screen.html and 'data-act="solution"' not in screen.html
    screen.tap("move", "KC")
    assert "the ace of clubs is the highest trump" in screen.html


def test_a_move_that_the_changed_cards_do_not_allow_is_named_in_one_sentence():
    with pytest.raises(MushkaError) as raised:
        table_of("mushka/rule-5/take", "AC 10H", "QC 10H")
    (shown,) = raised.value._render_traceback_()
    assert shown.startswith("Move 5, “AC”, does not fit these cards")


def test_keeping_quiet_about_a_pamphile_that_was_changed_away_is_explained():
    with pytest.raises(MushkaError, match=r"“conceal”.*Only a player who was dealt Pamphile"):
        table_of("pamphile/pamphile-free/mark", "JC QH", "10S QH")


@pytest.mark.parametrize("name", LESSONS)
def test_any_changed_card_gives_a_table_or_one_sentence(name):
    chance, shown = random.Random(name), 0
    cells = [cell for cell in code_cells(name) if re.match(r"(?!Show|Rules)[A-Z]\w+\(", cell)]
    for source in (cell for cell in cells if CARD.search(cell) and "SureWinner" not in cell):
        named = CARD.findall(source)
        old, new = chance.choice(named), str(chance.choice([card for card in FULL_PACK if card.rank > 6]))
        try:
            content = run(
                CARD.sub(lambda card, swap={old: new, new: old}: swap.get(card[0], card[0]), source)
            )
        except MushkaError:
            continue
        screen = on_a_table(content, lambda kind: partial(kind, Page()))
        assert "mk-stage" in screen.html
        assert still(content) and (not isinstance(content, Exercise) or folded_answer(screen.exercise))
        shown += 1
    assert shown > 3


def following(hand, lead):
    return [card for card in hand if card.suit is lead.suit] or hand


def may_overtake(trick, trump):
    return trump in (Suit.DIAMONDS, Suit.CLUBS) and Card(f"A{trump}") in trick


def score_change(tricks, has_king):
    return -tricks - 5 * has_king if tricks else 5 + 5 * has_king


def suit_to_follow(lead, trump):
    return trump if lead is Card("JC") else lead.suit


def highest(cards):
    return max(cards, key=lambda card: 10.5 if card.rank is Rank.ACE else card.rank)


def cards_to_lay(ranks, last):
    return next(count for count in range(4) if count == 3 or last + count + 1 not in ranks)


def ends_run(card):
    return card.rank is Rank.KING or card in Hand("7D JC AS QS")


@pytest.mark.parametrize(
    ("name", "right", "wrong", "rule"),
    [
        ("basics", following, lambda hand, lead: [c for c in hand if c.suit is lead.suit], "Follow suit"),
        ("mushka", may_overtake, lambda trick, trump: Card(f"A{trump}") in trick, "Rule 5"),
        (
            "mistigri",
            score_change,
            lambda tricks, king: -tricks - 5 * king if tricks else 5,
            "the remise is 10",
        ),
        ("pamphile", suit_to_follow, lambda lead, trump: lead.suit, "calls for trumps"),
        ("vertushka", highest, lambda cards: max(cards, key=lambda card: card.rank), "French order"),
        ("lenturlu", cards_to_lay, lambda ranks, last: int(last + 1 in ranks), "engine says [23]"),
        ("lenturlu-out", ends_run, lambda card: card.rank is Rank.KING, "board card"),
    ],
)
def test_a_lessons_python_exercise_is_blank_as_given_and_tells_right_from_wrong(name, right, wrong, rule):
    (stub,) = [cell for cell in code_cells(name) if "check(" in cell]
    assert run(stub).standing == "blank" and f"def {right.__name__}(" in stub
    assert check(right)
    wrong.__name__ = right.__name__
    assert check(wrong).standing == "wrong" and re.search(rule, check(wrong).text)


def test_an_error_in_the_learners_function_is_reported_with_its_case():
    def highest(cards):
        return cards[5]

    assert re.search(r"(?s)highest\(\[Card.*IndexError", check(highest).text)
