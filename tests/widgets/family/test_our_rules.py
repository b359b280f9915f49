from urllib.parse import urlencode

import pytest

from mushka import GAMES, House
from mushka.engine.house import OPTIONS
from mushka.play.table_store import TableStore
from mushka.teaching.lesson import Rules, find_lesson
from mushka.teaching.lesson.steps import Idea
from mushka.teaching.our_rules import OurRules
from mushka.teaching.packing import pack
from mushka_widgets.page import Venue
from mushka_widgets.screens.classroom.set_work import SetWork
from mushka_widgets.screens.classroom.work_form import filled, read_form
from mushka_widgets.screens.lesson import Steps
from mushka_widgets.screens.our_rules import OurRulesPage
from mushka_widgets.screens.play import Play
from mushka_widgets.screens.scorekeeper import ScoreKeeper
from mushka_widgets.screens.tabletop.referee import Referee
from mushka_widgets.screens.tabletop.summary import Summary
from mushka_widgets.screens.together import LiveTable
from tests.widgets.browser import Browser
from tests.widgets.family.sisters import device, href, link_on, with_rules, words

OURS = House(must_trump=True, start=10)
PAGES = [Play, ScoreKeeper, Summary, Referee]
NAMES = {"name0": "Ann", "name1": "Bo", "name2": "Cy"}


def stored(screen):
    return OurRules.stored(screen.page.progress)


def offer(browser):
    screen = browser.open(OurRulesPage)
    screen.tap("share", "open")
    return link_on(screen)


@pytest.mark.parametrize("page", PAGES)
def test_each_page_names_our_rules_and_a_tap_back_to_the_standard_ones_outlasts_a_reload(page):
    browser = with_rules()
    screen = browser.open(page)
    assert "“Grandma’s”:" in words(screen) and "You must trump." in words(screen)
    screen.tap("choose", "standard")
    again = browser.reload(screen)
    assert "The standard rules are in force." in words(again)
    again.tap("choose", "ours")
    assert "“Grandma’s”:" in words(browser.reload(again))


@pytest.mark.parametrize("page", PAGES)
def test_an_address_with_house_rules_keeps_its_own(page):
    screen = with_rules().open(page, query="game=mushka&must_beat=on")
    assert "You must beat Use “Grandma’s”" in words(screen)


def test_rules_that_are_chosen_in_another_tab_reach_the_lobby():
    play, ours = (browser := device()).open(Play), browser.open(OurRulesPage)
    ours.tap("edit")
    ours.tap("save", fields={"name": "Gran’s", "must_trump": "on"})
    browser.deliver()
    play.tap("start")
    assert play.match.house.must_trump


def test_each_game_takes_those_of_our_rules_that_it_has():
    screen = with_rules(must_trump="on", fee=2).open(Play)
    screen.tap("choose", fields={"game": "lenturlu"})
    assert screen.page.query == {"game": "lenturlu", "fee": "2", "players": "4"}
    screen.tap("start", fields={"game": "pamphile"})
    assert screen.match.house == House(must_trump=True)


def test_a_saved_match_keeps_its_rules_and_so_do_its_links():
    browser = with_rules()
    play, score = browser.open(Play), browser.open(ScoreKeeper)
    for screen, begin in ((play, "start"), (score, "begin")):
        screen.tap("choose", "standard")
        screen.tap(begin, fields=NAMES)
    assert browser.open(Play).match.house == House()
    score.tap("dealer", 0)
    score.tap("sheet", "menu")
    assert "The standard rules are in force." in words(browser.open(Referee, query=href(score, "referee")))


def test_a_relative_is_asked_first_and_told_what_she_would_lose():
    link, sister = offer(with_rules()), with_rules("Mine", remise=3)
    assert link.startswith("https://cards.example/en/our-rules.html?rules=MR2.")
    screen = sister.open(OurRulesPage, query=link)
    assert "take the place of “Mine”: Remise, in points: 3." in words(screen)
    screen.tap("cancel")
    assert stored(screen) == OurRules("Mine", House(remise=3))
    sister.open(OurRulesPage, query=link).tap("accept")
    play = sister.open(Play)
    play.tap("start")
    assert play.match.house == OURS


def test_the_rules_of_a_form_become_ours_and_those_of_other_games_stay():
    browser = with_rules(must_trump="on", fee=2)
    play = browser.open(Play, query="game=mushka&remise=3")
    play.tap("sheet", "rules")
    screen = browser.open(OurRulesPage, query=href(play, "our-rules"))
    assert 'name="remise" value="3"' in screen.html and 'name="fee" value="2"' in screen.html
    assert "checked" not in screen.html and stored(screen).house.must_trump


def test_a_wrong_field_stays_as_typed_across_a_reload_and_forgetting_can_be_undone():
    browser = with_rules()
    screen = browser.open(OurRulesPage)
    screen.tap("edit")
    screen.tap("save", fields={"name": "<b>New", "remise": "-4"})
    again = browser.reload(screen)
    assert words(screen).count("must be a whole number") == 1
    assert "must be a whole number" in words(again) and 'value="&lt;b&gt;New"' in again.html
    again.tap("forget")
    assert not stored(browser.open(Play))
    again.tap("bring_back")
    assert stored(browser.open(Play)).house == OURS


@pytest.mark.parametrize(
    "code,cause",
    [
        (OurRules("Ours", OURS).code()[:-9], "cut short"),
        ("MR2." + "A" * 3000, "too big"),
        (pack({"name": "Ours", "house": {"jokers": True}}, "MR2."), "newer version"),
        (pack({"name": "Ours", "house": {"start": "x"}}, "MR2."), "whole number"),
        (pack({"name": 5, "house": []}, "MR2."), "damaged"),
    ],
    ids=range(5),
)
def test_a_bad_link_says_why_and_changes_nothing(code, cause):
    screen = with_rules().open(OurRulesPage, query=urlencode({"rules": code}))
    screen_words = words(screen)
    screen.tap("accept")
    assert cause in screen_words and stored(screen).house == OURS


def test_a_lesson_says_where_ours_differ_and_nowhere_else():
    lesson = find_lesson("mushka")

    def marked(browser):
        screen = browser.open(lambda page: Steps(page, lesson))
        for step in lesson.steps:
            if isinstance(step.content, Idea):
                screen.tap("go", step.anchor)
                if "mk-our-difference" in screen.html:
                    yield words(screen)

    (differs,) = marked(with_rules(must_trump="on", fee=2))
    assert "Your rules differ: You must trump." in differs and not list(marked(device()))


@pytest.mark.parametrize("name", OPTIONS)
def test_every_house_rule_is_marked_in_some_lesson(name):
    value = {"mushka_power": "top"}.get(name, True if OPTIONS[name].default is False else 9)
    game = next(game for game in GAMES.values() if name in game.options)
    ideas = [step.content for step in find_lesson(game.id).steps if isinstance(step.content, Idea)]
    taught = tuple(
        rule for idea in ideas for each in idea.pieces if isinstance(each, Rules) for rule in each.ids
    )
    assert OurRules("Ours", House(**{name: value})).differences(game, taught)


def test_class_work_does_not_take_our_rules_but_its_form_offers_them_all():
    screen = with_rules().open(SetWork)
    assert all(f'name="{name}"' in screen.html for name in ("must_trump", "must_beat", "remise"))
    assert 'name="must_trump" checked' not in screen.html and 'name="mushka/must-trump"' in screen.html
    work = read_form({"count": "2", "mushka/must-trump": "on", "must_trump": "on", "remise": "3"}, [], [])
    assert work.question("Ann", 0).position.house == House(must_trump=True, remise=3)
    assert read_form(filled(work), [], work.skills) == work


def test_a_table_for_friends_begins_with_our_rules_and_a_tournament_only_offers_them(tmp_path):
    def host(class_folder):
        venue = Venue(class_folder=class_folder, tables_folder=tmp_path, is_host=True, entrance="http://lan/")
        return Browser(with_rules().items, venue=venue).open(LiveTable)

    assert "The standard rules are in force. Use “Grandma’s”" in words(host(tmp_path))
    host(None).tap("open")
    assert TableStore(tmp_path).latest().house == OURS.changes()
