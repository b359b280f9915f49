"""Cards as people type them."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mushka import Card, Hand, MushkaError, Suit, speaking
from mushka.engine.cards import FULL_PACK
from mushka.engine.moves import read_move
from mushka.engine.naming import CASES, card_name, say, short_name, suit_name
from mushka.engine.notation import MAX_LENGTH, read_suit, words

TYPED = {
    "AS": "AS|as|A♠|♠A|A S|a-s|ＡＳ|А♠|Т♠|т♤|🂡|ace of spades|The Ace of Spades.|туз пік|туз пiк|піковий туз|туз пик",
    "10H": "10H|Th|T♥|10 of hearts|ten of hearts|10♡|❤️10|десятка чирв|10чирва|десятка червей|червова десятка",
    "QH": "Д♥️|Q♥︎|дама чирв|краля черви|чирвова дама|дама червей|ДАМА ЧЕРВА",
    "7D": "7d|7♢|сімка бубни|сімка бубен|7 дзвінка|дзвінкова сімка|семёрка бубей|бубновая семерка",
    "KC": "K♣|К♣|к♧|КС|король треф|жировий король|король хрести|король крестей|король трефы",
    "JS": "В♠|валет вино|виновий валет|валет піка|knave of spades",
    "9C": "дев'ятка треф|дев’ятка треф|девʼятка треф|девятка крести",
}


@pytest.mark.parametrize(
    ("code", "text"), [(code, text) for code in TYPED for text in TYPED[code].split("|")]
)
def test_a_card_is_read_however_it_is_typed(code, text):
    assert Card(text) is Card(code)


@pytest.mark.parametrize(
    "text",
    [
        "AS,10H,7D",
        " as ,  th;7d\n",
        "A♠\u00a010♥\u202f7♦",
        "A♠️10♥️7♦️",
        "♠A ♥10 ♦7",
        "ace of spades, ten of hearts and 7 of diamonds",
        "туз пік десятка чирв і бубнова сімка",
        "\ufeffAS\u200b10H\t7D",
    ],
)
def test_a_list_keeps_its_order(text):
    assert Hand(text) == Hand("AS 10H 7D")


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("T пік", ["the 10 of spades", "the ace of spades"]),
        ("Т spades", ["the 10 of spades", "the ace of spades"]),
        ("ТH", ["the 10 of hearts", "the ace of hearts"]),
        ("червоний туз", ["the ace of hearts", "the ace of diamonds"]),
        ("black queen", ["the queen of spades", "the queen of clubs"]),
    ],
)
def test_what_is_ambiguous_is_refused_with_both_readings(text, readings):
    with pytest.raises(MushkaError, match="ambiguous") as refusal:
        Card(text)
    assert all(reading in str(refusal.value) for reading in readings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ace of spaeds", "Did you mean “spades”"),
        ("туз пікк", "Did you mean “пік"),
        ("11H", "is not a card"),
        ("🃏", "is not a card"),
        ("A", "needs a suit"),
        ("hearts", "needs a rank"),
        ("H 7C 8", "needs a rank"),
        ("", "No card is named"),
        ("AS KD", "more than one card"),
        (7, "written as text"),
        ("A" * (MAX_LENGTH + 1), "too long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_card_is_refused_with_its_cause(text, cause):
    with pytest.raises(MushkaError, match=cause):
        Card(text)


@pytest.mark.parametrize("language", ["en", "uk"])
def test_all_that_we_print_reads_back(language):
    with speaking(language):
        for card in FULL_PACK:
            printed = [str(card), short_name(card), *(card_name(card, case) for case in CASES)]
            assert {Card(text) for text in printed} == {card}
        for case in CASES:
            assert [read_suit(suit_name(suit, case)) for suit in Suit] == list(Suit)
            assert Hand(say(f"{{cards:{case}}}", cards=FULL_PACK)) == FULL_PACK


def test_no_word_has_two_meanings():
    tables = (words.RANKS, words.SUITS, words.COLOURS, words.PICTURES)
    every = [word for table in tables for forms in table.values() for word in set(forms.split())]
    assert len(every) == len(set(every))


@pytest.mark.parametrize(
    ("text", "move"),
    [
        (" PASS. ", "pass"),
        ("pass\u200b", "pass"),
        ("Buy:\u00a08c, 7♣", "buy 7C 8C"),
        ("скинути даму чирв", "discard QH"),
        ("козир піки", "trump S"),
    ],
)
def test_a_move_is_read_however_it_is_typed(text, move):
    assert str(read_move(text)) == move


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("kep", "Did you mean “keep”"),
        ("buy 7C 7♣", "named twice"),
        ("discard", "exactly one card"),
        ("trump червоні", "hearts or diamonds"),
        ("pass AS", "Nothing may follow"),
    ],
)
def test_what_is_no_move_is_refused_with_its_cause(text, cause):
    with pytest.raises(MushkaError, match=cause):
        read_move(text)


PIECES = [
    *"AKQJTSHDCТтДВК0179♠♥❤🂡 ,-'\"\u00a0\ufe0f\u0301İ²",
    "10",
    "туз",
    "пік",
    "red",
    "of",
    "і",
    "buy ",
    "trump ",
]


@settings(derandomize=True, max_examples=600, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.characters(), max_size=8).map("".join))
@example("\ud800")
@example("9" * MAX_LENGTH)
@example("ﷺ" * MAX_LENGTH)
def test_any_text_is_read_or_refused_in_one_printable_line(text):
    for read in (Hand, read_move, read_suit):
        try:
            found = read(text)
        except MushkaError as error:
            assert str(error).isprintable() and len(str(error)) < 400
        else:
            assert read(str(found)) == found
