"""The score keeper, tapped bare."""

import json
import re
from html import unescape
from urllib.parse import urlencode

import pytest

from mushka import GAMES, Match, Mushka, speaking
from mushka.coach import play_out
from mushka.scorekeeper.saved_score import SavedScore, saved_scores
from mushka.teaching.progress import Note, Progress
from mushka.variants import Number, Rule, ScoreLine, Switch
from mushka_widgets.page import Page
from mushka_widgets.screens.scorekeeper import ScoreKeeper
from tests.engine.games.promises import as_the_table_saw_it, houses

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]


class Saturday(Mushka):
    new_options = (Number("last", "The last trick's extra points", 2), Switch("tea", "Tea is served", True))
    new_rules = (Rule("last-of-all", "The last trick of all", "It is worth more."),)

    @classmethod
    def scoring(cls, deal, seat):
        yield from super().scoring(deal, seat)
        if deal.who_took_trick(5) == seat:
            yield ScoreLine(seat, -deal.house.last, "last-of-all")


def text(screen):
    """What is on the screen, less the page to print."""
    html = screen.html[screen.html.index('<div class="mk-stage"') :]
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def named(names):
    return {f"name{place}": name for place, name in enumerate(names)}


def seated(query="", names=NAMES[:4], dealer=3, game=None):
    """With the last name dealing, the first deal's seats are the players' places."""
    keeper = ScoreKeeper(Page(query=query), game)
    keeper.tap("begin", fields=named(names))
    keeper.tap("dealer", dealer)
    return keeper


def marked(counts):
    return {f"tricks{player}": "pass" if count == "p" else count for player, count in enumerate(counts)}


def saved(keeper):
    return SavedScore.of(notes(keeper)[0])


def notes(keeper):
    return list(saved_scores(keeper.page.progress))


def enter(keeper, counts, *answers, deal=999):
    keeper.tap("enter", deal)
    if counts:
        keeper.tap("counted", fields=marked(counts))
    for answer in answers:
        keeper.tap("answer", json.dumps(answer))
    return keeper


def reopened(keeper, query=None):
    """On another device, from the progress file."""
    page = Page()
    again = ScoreKeeper(page)
    entries = {entry.key: entry.to_json() for entry in Progress.loads(keeper.page.progress.dumps())}
    page.load(entries, urlencode(keeper.page.query) if query is None else query)
    return again


def tell(keeper, match):
    """Tap in what the table saw of the match's last deal."""
    end = match.position
    keeper.tap("enter", 999)
    shows = [show for show in keeper._score.draft.shows if as_the_table_saw_it(end, show.key)]
    for show in shows:
        seats = as_the_table_saw_it(end, show.key)
        keeper.tap("show", show.key)
        if show.is_many:
            keeper.tap("many", fields={f"seat{seat}": "on" for seat in seats})
        else:
            keeper.tap("answer", seats[0])
    while draft := keeper._score.draft:
        truth = as_the_table_saw_it(end, draft.question.key)
        if draft.question.key == "tricks":
            counts = [truth[match.seat_of(player)] for player in range(match.players)]
            keeper.tap("counted", fields=marked("p" if count is None else count for count in counts))
        else:
            answer = json.dumps(next(iter(truth), None) if isinstance(truth, list) else truth)
            assert f'data-act="answer" data-arg="{answer}"' in unescape(keeper.html)
            keeper.tap("answer", answer)
        assert not keeper.problem


@pytest.mark.parametrize("game", [*GAMES.values(), Saturday], ids=lambda game: game.id)
def test_a_whole_match_comes_to_the_engines_own_sheet_winner_and_chips(game):
    for seed, house in enumerate(houses(game)):
        house = {"max_deals": 3} | {name: value for name, value in house.items() if value is not False}
        players = 3 + seed % 5
        match = Match.start(game, players, seed, house=house)
        keeper = seated(urlencode(house), NAMES[:players], match.first_dealer, game)
        while True:
            assert f"{NAMES[match.player_at(players - 1)]} deals" in text(keeper)
            assert f"{NAMES[match.player_at(0)]} leads" in text(keeper)
            match = match.at(play_out(match.position))
            tell(keeper, match)
            if match.is_over:
                break
            match = match.next_deal()
        written = saved(keeper).match
        assert (written.sheet, written.scores, written.chips) == (match.sheet, match.scores, match.chips)
        assert re.search(rf"{NAMES[match.winner]}( wins the match|.* share the win)!", text(keeper))
        paid = [0] * players
        for payer, payee, chips in re.findall(r"(\w+) pays (\w+) (\d+) chip", text(keeper)):
            assert match.chips[NAMES.index(payer)] < 0 < match.chips[NAMES.index(payee)]
            paid[NAMES.index(payer)] -= int(chips)
            paid[NAMES.index(payee)] += int(chips)
        assert tuple(paid) == match.chips


@pytest.mark.parametrize(
    ("names", "words"),
    [
        (["Ann", "", "Bo"], "at least three"),
        (["Ann", "Bo", " ann "], "has this name"),
        (["x" * 17], "at most 16"),
    ],
)
def test_a_wrong_name_is_refused_beside_its_field_and_the_others_stay(names, words):
    keeper = ScoreKeeper(Page())
    keeper.tap("begin", fields=named(names))
    assert re.search(rf'aria-invalid="true"></label><p[^>]*>[^<]*{words}', keeper.html)
    assert f'value="{names[0]}"' in keeper.html and not notes(keeper)


def test_what_is_typed_before_the_match_begins_outlives_a_reload():
    keeper = enter(seated(), "2111", "H")
    keeper.tap("new")
    keeper.tap("choose", fields={"game": "pamphile", **named(["Оля", "", "Cy", ""])})
    again = reopened(keeper)
    assert again.html == keeper.html and 'value="Оля"' in again.html and "Ann" not in again.html
    again.tap("begin", fields=named(NAMES[:3]))
    assert len(again.page.progress) == len(notes(again)) == 2


def test_a_wrong_house_rule_keeps_its_sheet_open_and_loses_nothing():
    keeper = ScoreKeeper(Page())
    keeper.tap("sheet", "rules", fields=named(NAMES[:3]))
    keeper.tap("sheet", "", fields={"start": "0", "stake": "3"})
    assert "“Starting score” must be" in text(keeper) and 'name="stake" value="3"' in keeper.html
    keeper.tap("sheet", "", fields={"start": "10", "stake": "3"})
    keeper.tap("begin")
    assert "take out every 2, 3, 4, 5 and 6" in text(keeper)
    assert saved(keeper).match.house.changes() == {"start": 10, "stake": 3}


def test_the_impossible_is_refused_and_what_was_marked_stays():
    keeper = enter(seated(), "3p03")
    assert "6 tricks" in keeper.problem and keeper.html.count(" checked") == 4
    keeper.tap("counted", fields=marked("3p"))
    assert "Cy and Di" in keeper.problem
    keeper.tap("counted", fields=marked("3p02"))
    keeper.tap("answer", '"H"')
    keeper.tap("answer", 1)
    assert "Bo cannot have passed" in keeper.problem
    keeper.tap("answer", 2)
    assert "spares its holder the remise" in text(keeper)
    assert saved(keeper).match.scores == (22, 25, 25, 23)


def test_an_announcement_is_paid_apart_from_the_score_and_asked_only_where_it_can_be():
    keeper = enter(seated("game=pamphile"), "3p02", 2)
    assert "Cy must have a trick" in keeper.problem
    keeper.tap("answer", 0)
    match = saved(keeper).match
    assert (match.scores, match.chips) == ((22, 25, 30, 23), (3, -1, -1, -1))
    assert "Chips +3" in text(keeper)
    assert len(saved(enter(keeper, "pppp")).match.deals) == 2


def test_a_correction_can_end_the_match_sooner_and_be_corrected_back():
    keeper = seated("start=6")
    for counts in ("2111", "1211", "1121"):
        enter(keeper, counts, "H")
    enter(keeper, "", deal=0)
    assert keeper.html.count(" checked") == 4
    keeper.tap("counted", fields=marked("5ppp"))
    keeper.tap("answer", '"H"')
    assert "Ann wins the match!" in text(keeper) and "1 later deal does not count" in text(keeper)
    enter(keeper, "1112", "H", deal=0)
    assert saved(keeper).match.scores == (3, 2, 2, 2)


def test_a_correction_that_is_left_changes_nothing_and_a_struck_deal_can_come_back():
    keeper = enter(seated(), "2111", "H")
    enter(keeper, "1112", deal=0)
    keeper.tap("back")
    keeper.tap("back")
    assert saved(keeper).match.scores == (23, 24, 24, 24) and "Score deal 2" in text(keeper)
    keeper.tap("strike")
    assert saved(keeper).match.scores == (25,) * 4
    keeper.tap("unstrike")
    assert saved(keeper).match.scores == (23, 24, 24, 24)


def test_names_and_house_rules_can_be_mended_in_mid_match():
    keeper = enter(seated(), "2111", "H")
    keeper.tap("edit")
    keeper.tap("sheet", "rules", fields=named(["<b>Anna", *NAMES[1:4]]))
    keeper.tap("sheet", "", fields={"start": "10"})
    keeper.tap("begin")
    assert saved(keeper).match.scores == (8, 9, 9, 9)
    assert "&lt;b&gt;Anna" in keeper.html and "<b>Anna" not in keeper.html


def test_the_match_travels_in_the_progress_file_even_in_the_middle_of_a_deal():
    keeper = enter(enter(seated(), "2111", "H"), "3p02", "S")
    assert len(keeper.page.progress) == 1
    assert reopened(keeper).html == reopened(keeper, "").html == keeper.html
    assert "Who held the ace of spades?" in text(keeper)


def test_a_link_to_another_game_and_a_new_match_leave_the_old_one_saved():
    keeper = enter(seated(), "2111", "H")
    assert "Score deal 2" in text(reopened(keeper, "game=mushka"))
    other = reopened(keeper, "game=lenturlu")
    assert 'value="lenturlu" selected' in other.html and 'value="Ann"' in other.html
    keeper.tap("new")
    keeper = reopened(keeper)
    keeper.tap("sheet", "saved")
    keeper.tap("open", re.search(r'data-act="open" data-arg="([^"]+)', keeper.html)[1])
    assert "Score deal 2" in text(keeper)
    keeper.tap("delete")
    assert not keeper.page.progress


def test_the_last_match_opens_by_itself_and_a_link_to_a_game_skips_one_that_is_over():
    finished = STORED | {"names": ["Di", "Ed", "Flo"]}
    notes = [
        Note("score 1", json.dumps(STORED | {"deals": []}), time=5),
        Note("score 2", json.dumps(finished), time=9),
    ]
    keeper = ScoreKeeper(Page())
    keeper.page.save(*notes)
    assert "Ed wins the match!" in text(reopened(keeper, ""))
    assert "Ann deals" in text(reopened(keeper, "game=mushka&start=10"))


def test_tricks_are_written_left_of_the_stem_and_remises_right():
    keeper = enter(enter(seated(), "3p02", "H", None), "0p23", "H", None)
    ann = re.search(r'<div class="mk-stem">(.*?)<b', keeper.html)[1]
    assert re.sub(r"<[^>]+>", " ", ann).split() == ["Gains:", "3", "Losses:", "5"]


STORED = {
    "version": 1,
    "game": "mushka",
    "house": {"start": 10},
    "names": ["Ann", "Bo", "Cy"],
    "dealer": 0,
    "deals": [{"tricks": [3, 0, 2], "trump": "S", "holder": 0, "favourite-took-first": True}],
    "draft": None,
}


def opened(stored):
    page = Page()
    page.progress.add(Note("score 1", json.dumps(stored)))
    return ScoreKeeper(page)


def test_the_stored_format_keeps_its_meaning():
    assert saved(opened(STORED)).match.scores == (6, -4, 15)


@pytest.mark.parametrize("key", STORED)
@pytest.mark.parametrize("value", ["nonsense", [[7]], 99])
def test_a_damaged_sheet_is_listed_with_its_fault_and_left_alone(key, value):
    keeper = opened(STORED | {key: value})
    keeper.tap("sheet", "saved")
    assert 'data-act="open"' not in keeper.html and re.search(r"\d{4}-\d\d-\d\d: \S", text(keeper))
    assert len(keeper.page.progress) == 1


def test_in_ukrainian_there_is_no_english():
    with speaking("uk"):
        keeper = seated("start=2", ["Оля", "Іван", "Яна"], 2)
    shown = [text(enter(keeper, "302"))]
    for act, arg in [
        ("answer", '"H"'),
        ("answer", "null"),
        *(("sheet", s) for s in ("menu", "deals", "saved")),
    ]:
        keeper.tap(act, arg)
        shown.append(text(keeper))
    assert "Оля виграє партію" in shown[2] and not re.search("[A-Za-z{}]", " ".join(shown))


def test_a_player_joins_moves_and_leaves_between_deals():
    keeper = enter(seated("start=6"), "3p02", "H", None)
    keeper.tap("sheet", "seats")
    keeper.tap("join", fields={"newcomer": " ann"})
    assert "has this name" in keeper.problem and 'value=" ann"' in keeper.html
    keeper.tap("join", fields={"newcomer": "Ed"})
    keeper.tap("up", 4)
    keeper.tap("leave", 0)
    keeper.tap("sheet")
    assert saved(keeper).match.present == ("Bo", "Cy", "Ed", "Di") and "Bo deals. Cy leads" in text(keeper)
    assert saved(keeper).match.scores == (3, 6, 11, 4, 11) and "<s>Ann</s>" in keeper.html
    keeper = reopened(keeper)
    keeper.tap("enter", 1)
    assert re.findall(r'role="radiogroup" aria-label="(\w+)"', keeper.html) == ["Bo", "Cy", "Ed", "Di"]
    enter(keeper, "-pp41", "H")
    match = saved(keeper).match
    assert (match.scores, match.chips) == ((3, 6, 11, 0, 10), (0, -1, -1, 3, -1))
    assert "Di wins the match!" in text(keeper) and match.start_of(4) == 11
    enter(keeper, "2p12", "H", deal=0)
    assert saved(keeper).match.scores == (4, 6, 5, 0, 5)


def test_a_newcomer_does_not_get_the_score_of_somebody_who_has_left():
    keeper = enter(seated("start=6"), "3p02", "H", None)
    keeper.tap("leave", 2)
    keeper.tap("join", fields={"newcomer": "Ed"})
    assert saved(keeper).match.scores == (3, 6, 11, 4, 6)


def test_names_that_begin_alike_keep_the_letters_that_tell_them_apart():
    html = seated(names=["Олександр", "Олександра", "Оля"], dealer=2).html
    assert "<span>Олександ</span><span>р</span>" in html and "<span>Олександ</span><span>ра</span>" in html


def test_a_player_who_has_left_cannot_win_or_pay_at_the_limit_but_can_come_back():
    keeper = enter(seated("max_deals=2"), "4p1p", "H")
    keeper.tap("leave", 0)
    keeper.tap("leave", 1)
    assert "at least three" in keeper.problem
    back = reopened(keeper)
    back.tap("rejoin", 0)
    back.tap("deals_next", 0)
    assert saved(back).match.scores[0] == 21 and "Ann deals. Bo leads" in text(back)
    match = saved(enter(keeper, "-311", "H")).match
    assert (match.scores, match.winner, match.chips) == ((21, 22, 23, 24), 1, (0, 2, -1, -1))


def test_a_newcomer_to_lenturlu_stakes_only_from_then_on_and_a_slip_leaves_no_column():
    keeper = seated("game=lenturlu", NAMES[:3], 2)
    for newcomer in ("Dy", ""):
        keeper.tap("enter", 9)
        while draft := keeper._score.draft:
            keeper.tap("answer", json.dumps(0 if draft.question.key in ("winner", "won-by") else None))
        if newcomer:
            keeper.tap("join", fields={"newcomer": newcomer})
            keeper.tap("leave", 3)
            keeper.tap("join", fields={"newcomer": "Di"})
    match = saved(keeper).match
    assert match.names == tuple(NAMES[:4]) and match.deal_limit == 3 and sum(match.chips) == 0
    assert match.sheet[0][3] == 0 > match.sheet[1][3]
