from urllib.parse import urlencode

import pytest

from mushka import House, Mushka
from mushka.coach import book
from mushka.teaching.challenge import Answer, Challenge, code_of, forks, read_code
from mushka.teaching.challenge.link import to_dict
from mushka.teaching.packing import pack
from mushka.teaching.remarks import remarking
from mushka_widgets.draw.controls import suited
from mushka_widgets.screens.challenge import ChallengePage
from mushka_widgets.screens.play import Play
from tests.widgets.family.sisters import (
    answer,
    device,
    href,
    last_move,
    link_on,
    move,
    play_deal,
    with_rules,
    words,
)

CHALLENGE = Challenge(Mushka, 4, 7, House(), 2)
BLANK = f"c={code_of(CHALLENGE, [])}"


@pytest.fixture(scope="module")
def anns():
    return link_on(answer(device(), BLANK, "Ann"))


def finished(steps):
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return stop.value


def match_against(browser, bot, deals, query="game=mushka&seed=7"):
    play = browser.open(Play, query=query)
    play.tap("start", fields={"bot": bot, "no_hints": "on"})
    for number in range(deals):
        if number:
            play.tap("deal")
        play_deal(play)
    return play


def test_the_sister_gets_the_cards_seat_and_opponents_of_a_match_and_its_rules():
    browser = with_rules(must_trump="on", start=40)
    play = match_against(browser, "book", 6)
    screen = browser.open(ChallengePage, query=href(play, "challenge"))
    screen.tap("sign", fields={"name": "Ann"})
    hers = with_rules("Mine", remise=1).open(ChallengePage, query=link_on(screen))
    assert "A challenge from Ann" in words(hers) and "House rules: You must trump" in words(hers)
    for played in play.match.deals[1:]:
        hers.tap("deal")
        end = play_deal(hers)
        assert (end.line[0].hands, end.moves, end.score) == (played.line[0].hands, played.moves, played.score)
        assert end.scores_before == (25,) * 4 != played.scores_before
        hers.tap("leave")
    assert "Level at the top: You and Ann." in words(hers)


def test_a_match_against_other_bots_leads_to_new_deals_like_it():
    browser = device()
    play = match_against(browser, "random", 1, "game=pamphile&players=5&seed=7")
    play.tap("sheet", "menu")
    screen = browser.open(ChallengePage, query=href(play, "challenge"))
    assert "Play a few new ones here." in words(screen)
    screen.tap("start")
    challenge, answers = read_code(screen.page.query["c"])
    assert (challenge.game.id, challenge.players, answers) == ("pamphile", 5, [])


def test_a_page_shows_nothing_of_another_persons_deal_before_she_has_finished_it(anns):
    """Two links that differ only in Ann's play of the second deal must draw the same until its end."""
    challenge, (ann,) = read_code(anns)
    other = read_code(link_on(answer(device(), BLANK, "Ann", last_move)))[1][0]
    assert other.moves[1] != ann.moves[1]

    def frames(link):
        screen, seen = device().open(ChallengePage, query=link), []
        screen.connect(lambda frame: seen.append(frame["html"]), lambda *sent: seen.append(str(sent)))
        for act in ("step", "sign", "deal"):
            screen.tap(act, 0)
        play_deal(screen)
        for act, arg in [("leave", ""), *(("step", n) for n in range(3)), ("leave", ""), ("deal", "")]:
            screen.tap(act, arg)
        for act in ("download", "hints", "hint", "review"):
            screen.tap(act)
        return list(dict.fromkeys(seen))

    seen = frames(anns)
    assert seen == frames(f"c={code_of(challenge, [ann.with_deal(1, other.moves[1])])}")
    assert not any("mushka-deal" in frame or "mk-hint" in frame for frame in seen)


def test_several_people_answer_and_all_see_where_they_parted_and_the_coachs_word():
    ann = device()
    link = link_on(answer(ann, BLANK, "Ann"))
    bo, namesake = (link_on(answer(device(), link, "<i>Bo", choose)) for choose in (last_move, book))
    ann.open(ChallengePage, query=bo)
    ann.open(ChallengePage, query=bo)
    screen = ann.open(ChallengePage, query=namesake)
    assert screen.html.count('scope="row"') == 3 and "<i>Bo (2)" in words(screen) and "<i>" not in screen.html
    screen.tap("step", 0)
    assert screen.html.count("data-parted") == 3
    screen.tap("step", 1)
    fork = next(forks(CHALLENGE, 0, [read_code(each)[1][0] for each in (bo, namesake)]))
    assert (
        len(fork.choices) == 2 and "You and <i>Bo (2): Swap" in words(screen) and "<i>Bo: " in words(screen)
    )
    for choice in fork.choices:
        remark = suited(finished(remarking(fork.position, choice)).line.text)
        assert remark in screen.html
    screen.tap("leave")
    screen.tap("sheet", "link")
    assert [each.name for each in read_code(link_on(screen))[1]] == ["Ann", "<i>Bo", "<i>Bo"]


def test_a_reload_a_second_tab_and_undo_neither_lose_a_move_nor_give_one_back(anns):
    browser = device()
    first = browser.open(ChallengePage, query=anns)
    first.tap("deal")
    position = move(first).position
    first.tap("undo")
    second = browser.reload(first)
    assert first.parts[-1].session.position == position == second.parts[-1].session.position
    end = play_deal(second)
    browser.deliver()
    assert first.parts[-1].session.position == end
    lobby = browser.open(ChallengePage)
    assert "Mushka · Ann 1/2" in words(lobby)
    lobby.tap("paste", fields={"pasted": f"Look! {anns} Your turn"})
    assert "Play deal 2" in words(lobby)
    lobby.tap("delete")
    browser.deliver()
    assert not browser.stored("learner") and "Deal the cards" in words(first)


def changed(**values):
    return pack(to_dict(CHALLENGE) | values, "MC2.")


BAD_LINKS = {
    "cut": (changed()[:-12], "cut short"),
    "huge": ("MC2." + "A" * 30_000, "too big"),
    "inflates": (changed(more="a" * 10**6), "too big"),
    "other kind": ("MW2.ABC", "another kind"),
    "newer": (changed(version=2), "newer version"),
    "game": (changed(game="poker"), "damaged"),
    "house": (changed(house={"fee": 1}), "no house rule"),
    "players": (changed(deals=[9, 7, 2, 0, 0]), "damaged"),
    "deals": (changed(deals=[4, 7, 900, 0, 0]), "damaged"),
    "types": (changed(deals=[4, "7", 2, 0, None]), "damaged"),
    "illegal": (changed(answers=[["a", "Ann", ["AS,AS", "pass"]]]), "damaged"),
    "no move": (changed(answers=[["a", "Ann", ["fly", "pass"]]]), "cannot be opened"),
    "unfinished": (code_of(CHALLENGE, [Answer("Ann", ((),))]), "damaged"),
    "long name": (changed(answers=[["a", "A" * 99, ["pass", "pass"]]]), "damaged"),
}


@pytest.mark.parametrize("code,cause", BAD_LINKS.values(), ids=BAD_LINKS)
def test_a_bad_link_says_why_and_stores_nothing(code, cause):
    browser = device()
    screen = browser.open(ChallengePage, query=urlencode({"c": code}))
    assert "This link cannot be opened." in words(screen) and cause in words(screen)
    assert not browser.items
