"""What a year of use costs a page, in CPU time, beside the same page with no progress.

    python tests/benchmarks/year.py [--share 1] [--rounds 5] [--old]

The year is 5,000 attempts, 50 tests, 300 measured matches and 300 score sheets. Opening a page includes reading the
browser's message. A tap may cost twice, and opening three times, what it does with none, or 50 ms if that is more.
With --old, the answers and matches are in the form that had no standings and no ids.
"""

import argparse
import gc
import json
import random
import sys
import time
from dataclasses import replace
from statistics import median

from mushka import GAMES, Match, Mushka
from mushka.coach import book, play_out
from mushka.play.saved_match import to_entry
from mushka.scorekeeper.saved_score import SavedScore
from mushka.scorekeeper.table_match import TableMatch
from mushka.storage.entries import Attempt, Note, now
from mushka.storage.keys import COSTS
from mushka.teaching.costs import MatchCosts, choices_in
from mushka.teaching.lesson import find_lesson
from mushka.teaching.practice import exam, question, questions, results, rules, tutor
from mushka_widgets.page import Page
from mushka_widgets.screens.keeper import Keeper
from mushka_widgets.screens.lesson import Steps
from mushka_widgets.screens.path import CoursePath
from mushka_widgets.screens.play import Play
from mushka_widgets.screens.practice import Practice
from mushka_widgets.screens.scorekeeper import ScoreKeeper
from mushka_widgets.screens.start import Welcome

FLOOR_MS = 50
YEAR_MS = 365 * 86_400_000
NAMES = ("Ann", "Bo", "Cy", "Di")


def year(share, *, is_old):
    """All of the practice is of one game, which is the hardest case for its tutor."""
    chance = random.Random(1)
    asked = [question(Mushka, chance.choice(rules(Mushka)), seed) for seed in range(int(5000 * share))]
    asked += [exercise for seed in range(int(50 * share)) for exercise in exam(Mushka, seed)]
    entries = [Attempt(each.id, each.solution(), standing="" if is_old else "right") for each in asked]
    began, apart = now() - YEAR_MS, YEAR_MS // len(entries)
    chance.shuffle(entries)
    entries = [replace(entry, time=began + number * apart) for number, entry in enumerate(entries)]
    played = [whole_match(game, seed) for seed, game in enumerate(GAMES.values())]
    costs = costs_of(played[0], chance)
    deals = ({"tricks": [2, 1, 1, 1], "trump": "H"},) * 12
    score = SavedScore(TableMatch(Mushka, Mushka.usual_house, NAMES, told=deals), has_dealer=True)
    for number in range(int(300 * share)):
        entry = to_entry(played[number % len(played)], "book")
        if is_old:  # Only the latest few are replayed, and only they need the right seed.
            entry = replace(
                entry,
                id="",
                people="",
                standing="",
                seed=entry.seed + (int(300 * share) - 1 - number) // 6 * 6,
            )
        entries += [] if is_old else [Note(f"{COSTS}mushka/{entry.id}", costs)]
        entries += [entry, score.to_note(None, "tab")]
    return {entry.key: entry.to_json() for entry in entries}


def costs_of(match, chance):
    """Made-up costs, which take as long to read as measured ones."""
    costs = MatchCosts("")
    for deal in range(1, len(match.deals) + 1):
        costs.deal(deal).is_whole = True
        for choice in choices_in(match, 0, deal):
            costs.add(choice, chance.random() / 2)
    return costs.dumps()


def open_menu(practice):
    practice.receive({"act": "menu", "arg": "open", "rev": practice.frame["rev"]})


def whole_match(game, seed):
    match = Match.start(game, 4, seed)
    while not (match := match.at(play_out(match.position))).is_over:
        match = match.next_deal()
    return match


def lesson(page):
    return Steps(page, find_lesson("mushka"))


def first_move(play):
    position = play.match.position
    play.receive({"act": "move", "arg": str(book(position.view(position.mover))), "rev": play.frame["rev"]})


PAGES = {
    "start": ((Welcome, CoursePath, Keeper), "", {}),
    "a lesson": ((lesson,), "", {"next step": lambda steps: steps.tap("go", steps.lesson.steps[1].anchor)}),
    "practice": (
        (Practice,),
        "game=mushka",
        {
            "answer": lambda practice: practice.tap("answer", practice.exercise.solution()),
            "next": lambda practice: practice.tap("next"),
            "menu": open_menu,
            "trend": lambda practice: practice.tap("menu", "trend"),
        },
    ),
    "today": (
        (Practice,),
        "today=1",
        {
            "answer": lambda practice: practice.tap("answer", practice.exercise.solution()),
            "next": lambda practice: practice.tap("next"),
            "the end": lambda practice: practice._follow_plan(practice._plan._replace(passed=99)),
        },
    ),
    "play": (
        (Play,),
        "",
        {
            "lobby tap": lambda play: play.tap("choose", fields={"players": "3"}),
            "older matches": lambda play: play.tap("older"),
            "deal": lambda play: play.tap("start", fields={"no_hints": "on"}),
            "move": first_move,
        },
    ),
    "score keeper": (
        (ScoreKeeper,),
        "match=new",
        {
            "saved matches": lambda keeper: keeper.tap("sheet", "saved"),
            "begin": lambda keeper: keeper.tap(
                "begin", fields={f"name{n}": name for n, name in enumerate(NAMES)}
            ),
        },
    ),
}


def milliseconds(action, *arguments):
    gc.collect()
    start = time.process_time()
    result = action(*arguments)
    return (time.process_time() - start) * 1000, result


def opened(kinds, message):
    page = Page()
    screens = [kind(page) for kind in kinds]
    page.receive(json.loads(message))
    return screens


def visit(kinds, query, taps, stored):
    """The cost of opening a page and of each of its taps. No question is remembered from an earlier visit."""
    questions._question.cache_clear()
    results.outcome_of.cache_clear()
    tutor._replayed.cache_clear()
    cost, screens = milliseconds(opened, kinds, json.dumps({"open": {"learner": stored}, "query": query}))
    costs = {"open": cost} | {name: milliseconds(tap, screens[0])[0] for name, tap in taps.items()}
    assert len(screens[0].page.progress) >= len(stored) and not screens[0].problem
    return costs


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--share", type=float, default=1, help="of a year")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--old", action="store_true")
    args = parser.parse_args()
    stored, misses = year(args.share, is_old=args.old), 0
    gc.freeze()
    print(
        f"{len(stored)} entries, {sum(map(len, stored.values())) // 1000} kB\n{'':30}  none    year   limit"
    )
    for page, plan in PAGES.items():
        rounds = [(visit(*plan, {}), visit(*plan, stored)) for _round in range(args.rounds)]
        for action in rounds[0][0]:
            none, full = (median(pair[side][action] for pair in rounds) for side in (0, 1))
            limit = max(FLOOR_MS, none * (3 if action == "open" else 2))
            misses += full > limit
            print(
                f"{f'{page}: {action}':30}{none:6.1f}{full:8.1f}{limit:8.0f}",
                "MISSED" if full > limit else "",
            )
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
