"""Questions and marks written out in words, for every game under each house rule.

    python tests/teaching/pinning.py EDITION > tests/teaching/pins/edition-EDITION.txt

Run it once, when an edition is made. It writes the lines that differ from the edition before.
Edition 1's was written by release 1's own code.
"""

import hashlib
import sys

from mushka import GAMES, House
from mushka.teaching.practice import exam, question, rules

TRICK_HOUSES = [{}, {"start": 10}, {"max_deals": 3}, {"stake": 2}]
RUN_HOUSES = [{}, {"max_deals": 2}, {"fee": 0}, {"fee": 9}]
HOUSES = {
    "mushka": [*TRICK_HOUSES, {"mushka_power": "all-aces"}, {"mushka_power": "top"}],
    "mistigri": [*TRICK_HOUSES, {"french_order": True}, {"bonus": 0}, {"bonus": 3}],
    "pamphile": [*TRICK_HOUSES, {"bonus": 0}, {"bonus": 3}],
    "vertushka": TRICK_HOUSES,
    "lenturlu": [*RUN_HOUSES, {"opening_king": True}],
    "lenturlu-out": RUN_HOUSES,
}
DUTIES = {"must_trump": True, "must_beat": True, "remise": 3}
"""The trick games are pinned under these in `pins/duties-2.txt`, as edition 2 sets them."""
SEEDS = range(1, 7)


def written(exercise):
    """The kind of question, the hands, the moves so far, and the right answers."""
    position = exercise.position
    hands = " / ".join(" ".join(map(str, hand)) for hand in position.line[0].hands)
    moves = ", ".join(filter(None, [*map(str, position.moves), getattr(exercise, "moves", "")]))
    right = " or ".join(answer for answer in exercise.answers() if exercise.mark(answer) == "right")
    return f"{type(exercise).__name__} | {hands} | {moves or '-'} | right: {right}"


def digest(exercises):
    """Of all that is `written`, and of the stock, the scores, the seat and how each other answer is marked."""
    facts = [
        (
            written(e),
            list(map(str, e.position.stock)),
            e.position.dealt.scores,
            e.you,
            [(a, e.mark(a)) for a in e.answers()],
        )
        for e in exercises
    ]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:8]


def section(game, house, edition):
    """A line for each rule: a digest of six seeds, and the first of them in full."""
    lines = []
    for rule in rules(game, House(**house)):
        exercises = [question(game, rule, seed, house, edition=edition) for seed in SEEDS]
        lines.append(f"{rule} {digest(exercises)} | {written(exercises[0])}")
    if not house:
        tests = [exam(GAMES[game], seed, edition=edition) for seed in SEEDS[:2]]
        lines.append(f"test {digest(tests[0] + tests[1])} | {' '.join(e.rule for e in tests[0])}")
    return lines


def heading(game, house):
    return " ".join(["#", game, *(f"{option}={value}" for option, value in house.items())])


if __name__ == "__main__":
    edition = int(sys.argv[1])
    for game, houses in HOUSES.items():
        for house in houses:
            older = section(game, house, edition - 1) if edition > 1 else []
            if new := [line for line in section(game, house, edition) if line not in older]:
                print(heading(game, house), *new, "", sep="\n")
