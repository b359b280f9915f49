"""Two devices with two tabs each make random taps, reloads and exchanges of files, and nothing is lost.

What each screen has accepted is written down apart from the storage. After every step, each device must still hold
all that it has accepted or been brought, unless its store was full or its learner has changed since.
"""

import random
from collections import Counter

import pytest

from mushka.play.saved_match import saved_matches
from mushka.scorekeeper.saved_score import SavedScore, saved_scores
from mushka.storage.entries import Attempt
from mushka.teaching.progress import Progress
from mushka_widgets.screens.keeper import Keeper
from mushka_widgets.screens.play import Play
from mushka_widgets.screens.practice import Practice
from mushka_widgets.screens.scorekeeper import ScoreKeeper
from tests.storage.devices import SHOWN, old_browser
from tests.widgets.browser import Browser
from tests.widgets.classroom.browser import solve, text
from tests.widgets.play.sitting import NO_HINTS, offers, step
from tests.widgets.test_score import enter, named


def lines(progress):
    """Each match's and score sheet's people, with its moves or deals, and each answer."""
    found = {((attempt.exercise,), (attempt.answer,)) for attempt in progress.of_kind(Attempt)}
    for entry in saved_matches(progress):
        found.add((("match", entry.about), tuple(filter(None, entry.moves.replace(";", ",").split(",")))))
    for note in saved_scores(progress):
        found.add(score_line(SavedScore.of(note).match))
    return found


def score_line(match):
    return match.names, match.sheet


class Device:
    def __init__(self, name, browser, chance):
        self.name, self.browser, self.chance = name, browser, chance
        self.tabs = [browser.open(Keeper), browser.open(Keeper)]
        self.accepted, self.forgotten = lines(self.progress), set()
        self.others = browser.stored("pupils"), browser.stored("teacher")

    @property
    def progress(self):
        progress = Progress()
        progress.add_json(self.browser.stored("learner"))
        return progress

    def look(self, tab, _other):
        """Open a page or reload one. Only the bots' moves that were due may be written."""
        old, before = self.tabs[tab], dict(self.browser.items)
        kind = self.chance.choice([type(self.tabs[1 - tab]), Play, ScoreKeeper, Practice])
        self.browser.close(old)
        self.tabs[tab] = self.browser.reload(old) if kind is type(old) else self.browser.open(kind)
        assert self.browser.items == before or kind is Play

    def tap(self, tab, _other):
        screen = self.tabs[tab]
        taps = {
            Play: self._play,
            ScoreKeeper: self._score,
            Practice: self._answer,
            Keeper: lambda _screen: None,
        }
        if (
            (line := taps[type(screen)](screen))
            and self.browser.quota == float("inf")
            and not screen.page.learner.refused
        ):
            self.accepted.add(line)

    def _play(self, play):
        if not play.match:
            play.tap("start", fields=NO_HINTS)
        elif play.match.position.is_over and not offers(play, "go"):
            play.tap("deal")
        else:
            step(play, lambda view: self.chance.choice(view.legal_moves))
        moves = tuple(str(move) for deal in play.match.deals for move in deal.moves)
        return None if play._is_following else (("match", play._entry.about), moves)

    def _score(self, keeper):
        if keeper._score and keeper._score.match.is_over:
            keeper.tap("new")
        if "Who plays?" in text(keeper):
            keeper.tap("begin", fields=named([f"{self.name}{self.chance.randrange(999)}", "Bo", "Cy", "Di"]))
            keeper.tap("dealer", 0)
        else:
            enter(keeper, self.chance.sample("2111", 4), "H")
        return score_line(keeper._score.match)

    def _answer(self, practice):
        solve(practice)
        line = (practice.exercise.id,), (practice.exercise.solution(),)
        practice.tap("next")
        return line

    def hear(self, _tab, _other):
        self.browser.deliver()

    def fill(self, _tab, _other):
        """The store is full for one tap, and keeps all that it had."""
        self.browser.fill()
        self.tap(0, None)
        self.browser.deliver()
        self.browser.quota = float("inf")

    def restore(self, _tab, other):
        saved, keeper = other.progress.dumps(), self.browser.open(Keeper)
        assert "Omar" not in saved and SHOWN["key"] not in saved
        if is_full := self.chance.random() < 0.2:
            self.browser.fill()
        keeper.tap("paste", fields={"pasted": saved})
        self.browser.deliver()
        self.browser.close(keeper)
        self.browser.quota = float("inf")
        if "no room" in text(keeper):
            assert is_full and "Restored" not in text(keeper)
        else:
            self.accepted |= other.accepted
            self.forgotten -= {whose for whose, _steps in lines(other.progress)}

    def new_learner(self, _tab, _other):
        self.forgotten |= {whose for whose, _steps in lines(self.progress)}
        keeper = self.browser.open(Keeper)
        keeper.tap("ask", "yes")
        keeper.tap("clear")
        self.browser.deliver()
        self.browser.close(keeper)
        self.accepted = set()

    def check(self):
        held = lines(self.progress)
        for whose, steps in self.accepted:
            assert any(whose == other and later[: len(steps)] == steps for other, later in held), (
                whose,
                steps,
            )
        assert not {whose for whose, _steps in held if len(whose) > 1} & self.forgotten
        assert (self.browser.stored("pupils"), self.browser.stored("teacher")) == self.others


STEPS = Counter(tap=20, look=6, hear=5, restore=4, fill=2, new_learner=1)


@pytest.mark.parametrize("seed", range(3))
def test_nothing_accepted_is_lost_and_nothing_deleted_comes_back(seed):
    chance = random.Random(seed)
    devices = [Device("Laptop", old_browser(), chance), Device("Phone", Browser(), chance)]
    for action in chance.choices(list(STEPS.elements()), k=120):
        device, other = chance.sample(devices, 2)
        getattr(device, action)(chance.randrange(2), other)
        device.check()
    for device, other in (devices, devices[::-1]):
        device.browser.open(Keeper).tap("paste", fields={"pasted": other.progress.dumps()})
    assert lines(devices[0].progress) == lines(devices[1].progress)
