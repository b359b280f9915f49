"""What a learner reads on the way through the course."""

import re
from functools import cache
from html import unescape

import pytest

from mushka import speaking
from mushka.i18n import LANGUAGES
from mushka.teaching.exercises import Exercise
from mushka.teaching.glossary import glossary
from mushka.teaching.lesson import LESSONS, Guided, find_lesson
from mushka_widgets.page import Page
from mushka_widgets.screens.lesson import Steps
from mushka_widgets.screens.start import Welcome
from tests.lesson_walk import taps

# The forms of each glossary word that have its card-table sense. The mushka is also the game's name.
FORMS = {
    "suit": ("suits?", "маст(ь|і|ей|ю)"),
    "rank": ("ranks?", r"ранг\w*"),
    "pack": ("packs?", r"колод\w*"),
    "hand": ("hands?", "ру(ка|ки|ку|ці|кою)"),
    "trick": ("tricks?", r"взят(к\w+|ці|ок)"),
    "lead": ("leads?|leading|led", r"захід|заход\w+|зайш\w+|зайд\w+"),
    "follow": (r"follow\w* suit", "[ув] масть"),
    "trump": (r"trump\w*", r"козир\w*"),
    "turn-up": ("turn-up", "відкрит(а|у) карт(а|у)"),
    "deal": ("deals?|dealt", r"роздач\w*"),
    "dealer": ("dealer", r"здавач\w*"),
    "cut": ("cuts?", r"зніма\w+"),
    "match": ("match(es)?", "парті[яїю]"),
    "stock": ("stock", "прикуп(|у|і)"),
    "buy": ("buy(s|ing)?|bought", r"прикуп(ит|ов)\w+"),
    "discard": (r"discard\w*", r"ски(да|н)\w+"),
    "pass": ("pass(es|ed|ing)?", r"пас|с?пасу\w+"),
    "remise": ("remises?", r"реміз\w*"),
    "mushka": ("(?-i:mushka)", "(?-i:муш(ка|ки|ку|кою|ці))"),
    "favourite": ("favourite", r"головн\w+ карт\w+"),
    "chips": ("chips?", r"фіш(к\w+|ок)"),
    "flush": ("flush", "п’ять в одну масть"),
    "run": ("(a|the|one) run", "ряд(|у|і|и)"),
    "board": ("board", "табло"),
    "source": ("source", r"джерел\w+"),
    "ruling": ("ruling", "наше рішення"),
}
BEFORE = {"basics": [], "mushka": ["basics"], "lenturlu-out": ["basics", "mushka", "lenturlu"]}
LINK = re.compile(r'#glossary-([\w-]+)"')


def seen(html):
    """The text on show: not what is folded away."""
    html = re.sub(r"</summary>.*?</details>", " ", html, flags=re.DOTALL)
    return unescape(re.sub(r"<[^>]*>", " ", html))


def screens(lesson):
    """Every screen of a learner who answers rightly, with its step."""
    steps = Steps(Page(), lesson)
    for step in lesson.steps:
        steps.tap("go", step.anchor)
        yield step, steps.html
        for tap in [*taps(step.content), None]:
            while 'data-act="play_on"' in steps.html:
                steps.tap("play_on")
                yield step, steps.html
            if tap:
                steps.tap(tap[0], tap[1], picked=tap[2], fields=tap[3])
                yield step, steps.html
        assert step.is_done(steps.page.progress) is not False, step.anchor
        assert steps.html.count("data-question") == 1
        assert steps.html.count("data-next") == (step.anchor != lesson.steps[-1].anchor)


@cache
def help_and_verdicts(content):
    """What a learner who does not answer rightly may read too."""
    verdicts = {line.text for answer in content.answers() for line in content.feedback(answer).lines}
    return " ".join([*content.hint_steps(), *sorted(verdicts)])


def test_every_glossary_word_has_its_forms_listed():
    assert set(FORMS) == set(glossary())


@pytest.mark.parametrize("name", LESSONS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_glossary_word_is_used_before_the_screen_that_teaches_it(name, language):
    early = {}
    with speaking(language):
        earlier = [find_lesson(other) for other in BEFORE.get(name, ["basics", "mushka"])]
        prose = str([getattr(step.content, "pieces", "") for lesson in earlier for step in lesson.steps])
        taught = set(re.findall(r"#glossary-([\w-]+)", prose))
        for step, html in screens(find_lesson(name)):
            taught |= set(LINK.findall(html))
            text = f"{seen(html)} {isinstance(step.content, Exercise) and help_and_verdicts(step.content)}"
            for word in FORMS.keys() - taught:
                form = FORMS[word][list(LANGUAGES).index(language)]
                if found := re.search(rf".{{0,30}}\b({form})\b.{{0,20}}", text, re.IGNORECASE):
                    early.setdefault((step.anchor, word), found[0])
    assert early == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_newcomer_finishes_a_whole_deal_within_30_taps_and_500_words(language):
    with speaking(language):
        welcome = Welcome(Page())
        shown = [welcome.html]
        welcome.tap("move", "KH")
        assert 'href="basics.ipynb"' in welcome.html
        shown.append(welcome.html)
        lesson, marks = find_lesson("basics"), 0
        deal = next(step for step in lesson.steps if isinstance(step.content, Guided))
        for step, html in screens(lesson):
            if lesson.place_of(step.anchor) > lesson.place_of(deal.anchor):
                break
            shown.append(html)
            marks = max(marks, html.count('aria-pressed="true"'))
    assert len(shown) - 1 + marks <= 30
    blocks = [
        [*filter(str.strip, map(seen, re.split(r"</(?:p|div|button|figure)>", html)))] for html in shown
    ]
    read = [
        block
        for before, now in zip([[], *blocks], blocks, strict=False)
        for block in now
        if block not in before
    ]
    words = len(re.findall(r"\w[\w’']*", " ".join(read)))
    print(len(shown) - 1 + marks, "taps,", words, "words")
    assert words <= 500


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_wrong_first_card_is_explained_with_no_word_that_is_yet_to_be_taught(language):
    with speaking(language):
        welcome = Welcome(Page())
        welcome.tap("move", "KS")
    assert 'data-standing="illegal"' in welcome.html
    forms = [FORMS[word][list(LANGUAGES).index(language)] for word in FORMS.keys() - {"mushka"}]
    assert re.findall(rf"\b(?:{'|'.join(forms)}|follow)\b", seen(welcome.html), re.IGNORECASE) == []
