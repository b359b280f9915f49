"""Find the puzzles and the questions of judgement, and write them to the banks.

    python tools/banks.py [SKILL…]

A released bank is frozen, because links and marks name its entries. So only a skill that a bank lacks is filled.
"""

import contextlib
import json
import sys
from itertools import count
from typing import Any

from mushka import GAMES, Card, Lenturlu, Mushka, Position
from mushka.chance import Chance
from mushka.coach import book, seasoned
from mushka.coach.advice import MoveValue
from mushka.coach.goals import Goal, Tricks, Win
from mushka.coach.hints import finish, weighing
from mushka.coach.search import Search
from mushka.engine.games import Game, TrickView
from mushka.engine.games.playouts import fast_playout
from mushka.engine.moves import PASS, Move
from mushka.teaching.exercises.judge import CLEAR_LOSS
from mushka.teaching.practice.bank import FOLDER, banked_skills
from mushka.teaching.practice.dealer import Unsuitable, need, recorded
from mushka.teaching.practice.judgements import candidates
from mushka.teaching.practice.puzzles import opening
from mushka.teaching.practice.topics import JUDGEMENTS, PUZZLES

SIZES = dict(zip((*JUDGEMENTS, *PUZZLES), (160, 100, 140, 150, 100, 60), strict=True))
"""How many entries a game has for each skill. Mushka has twice as many."""
MOST_POSITIONS = 1200
"""A puzzle whose proof takes more would be slow in a browser."""
ROUGH_SAMPLES, SAMPLES = 24, 240


class QuickSearch(Search):
    def succeeds(self, position: Position) -> bool:
        need(len(self._known) < MOST_POSITIONS)
        return super().succeeds(position)


def puzzle_entry(game: Game, skill: str, deal: int) -> list[int]:
    """Prove that one first card alone reaches the goal, and that the puzzle is of this grade."""
    position, grade = opening(game, skill, deal), PUZZLES.index(skill)
    need(len(position.legal_moves) >= (3 if grade else 2))
    search = QuickSearch(position, likely_goal(position))
    need(search.succeeds(position))
    need(len(alike(position, search.good_moves(position))) == 1)
    line = best_line(search)
    if game is Lenturlu:
        laid = sum(isinstance(move, Card) for move in line[-1].moves)
        need(laid in (range(3, 8), range(8, 11), range(11, 14))[grade])
    else:
        forks = sum(len(search.good_moves(turn)) < len(turn.legal_moves) for turn in line[:-1])
        is_hidden = book(position.view(search.seat)) not in search.good_moves(position)
        need(len(line) > 2 and forks + 2 * is_hidden > grade)
    if not isinstance(goal := search.goal, Tricks):
        return [deal, 0]
    need(not QuickSearch(position, Tricks(goal.count + 1)).succeeds(position))
    return [deal, goal.count]


def alike(position: Position, moves: list[Move]) -> set[object]:
    """Count cards of one rank as one move in the first Lenturlu, where suits do not matter."""
    return {move.rank if position.game is Lenturlu and isinstance(move, Card) else move for move in moves}


def likely_goal(position: Position) -> Goal:
    """Guess the goal from how the book plays on after each move, which spares most deals the search."""
    seat, choosers = position.mover, [book.chooser()] * position.players
    ends = {move: fast_playout(position, choosers, move)[0] for move in position.legal_moves}
    results = {move: end.taken(seat) if end.has_tricks else end.winner == seat for move, end in ends.items()}
    best = [move for move in results if results[move] == max(results.values())]
    need(len(alike(position, best)) == 1)
    return Tricks(results[best[0]]) if position.has_tricks else Win()


def best_line(search: Search) -> list[Position]:
    """Return each of the solver's turns against the best defence, and the position in which the goal is met."""
    line = [search.start]
    while search.is_met(line[-1]) is None:
        line.append(search.defended(line[-1].play(search.good_moves(line[-1])[0])))
    return line


def judgement_entry(game: Game, skill: str, deal: int, found: int) -> list[Any]:
    """Take a turn of a well played deal, if the rule of thumb is right there and some other move clearly is not."""
    chance = Chance("bank", game.id, skill, deal)
    players = chance.choice((3, 4, 4, 5) if skill == "judge-card" else (3, 4, 5, 6, 7))
    position = game.deal(players, deal)
    turns = []
    while not position.is_over:
        if position.phase == ("play" if skill == "judge-card" else "buy") and len(position.legal_moves) > 2:
            turns.append(position)
        position = position.play(seasoned(position.view(position.mover)))
    need(turns)
    position = chance.choice(turns)
    usual = seasoned(position.view(position.mover))
    if skill == "judge-stay":
        need(PASS in position.legal_moves and (usual == PASS) == bool(found % 2))
        losses = stay_losses(position, usual, chance)
    else:
        need(usual != PASS and (isinstance(usual, Card) or len(usual.cards) < 4))
        losses = move_losses(position, skill, usual, chance)
    return [players, deal, recorded(position.moves), losses]


def weighed(position: Position, moves: list[Move], samples: int, chance: Chance) -> tuple[MoveValue, ...]:
    return finish(weighing(position.view(position.mover), moves, samples, chance)).moves


def stay_losses(position: Position, usual: Move, chance: Chance) -> list[int]:
    """Weigh a pass against the swaps of the two bots. A hand that anybody would stay in with is not asked about."""
    view = position.view(position.mover)
    assert isinstance(view, TrickView)
    swaps = [
        bot.sense(view.game, view.trump, view.house).buy(view.hand, view.stock_size)
        for bot in (book, seasoned)
    ]
    values = weighed(position, list(dict.fromkeys([PASS, usual, *swaps])), SAMPLES, chance)
    passing = next(valued for valued in values if valued.move == PASS)
    staying = next(valued for valued in values if valued.move != PASS)
    worse = max(passing, staying, key=lambda valued: valued.gap)
    need((worse is staying) == (usual == PASS) and max(0.6, 3.5 * worse.gap_error) < worse.gap < 3)
    return [round(10 * passing.gap), round(10 * staying.gap)]


def move_losses(position: Position, skill: str, usual: Move, chance: Chance) -> list[int]:
    """Weigh all moves roughly, and those that may be the best again. A move within the noise counts as right."""
    rough = weighed(position, list(position.legal_moves), ROUGH_SAMPLES, chance)
    close = [valued.move for valued in rough if valued.gap < 0.3 + 2.5 * valued.gap_error]
    need(usual in close and len(close) <= 8 and rough[-1].gap > 0.4)
    fine = weighed(position, close, SAMPLES, chance)
    need(fine[0].move != PASS)
    values = {valued.move: valued for valued in (*rough, *fine) if valued.move != PASS}
    losses = {move: round(10 * valued.gap) for move, valued in values.items()}
    need(skill == "judge-swap" or not any(loss in (2, 3) for loss in losses.values()))
    losses |= {move: min(losses[move], CLEAR_LOSS - 1) for move in losses if not values[move].is_worse}
    right = [move for move in losses if losses[move] < CLEAR_LOSS]
    need(set(as_obedient(position, usual)) <= set(right) and len(right) <= min(4, len(losses) // 2))
    return [losses[move] for move in candidates(position, skill)]


def as_obedient(position: Position, usual: Move) -> list[Move]:
    """List the moves that fit the words of the rule of thumb as well as its own: plain cards of one rank, or top ones."""
    view = position.view(position.mover)
    if not (isinstance(view, TrickView) and isinstance(usual, Card)) or usual.suit is view.trump:
        return [usual]
    above = seasoned.sense(view.game, view.trump, view.house).ranking.above
    seen = {*view.hand, *(card for trick in view.tricks for card in trick.cards)}
    plain = [card for card in view.hand if card in view.legal_moves and card.suit is not view.trump]
    if not view.trick and above[usual] <= seen:
        return [card for card in plain if above[card] <= seen]
    return [card for card in plain if card.rank is usual.rank]


def entries(game: Game, skill: str) -> list[Any]:
    """Try one deal after another until there are enough."""
    found: list[Any] = []
    size = SIZES[skill] * (2 if game is Mushka else 1)
    for deal in count():
        if len(found) == size:
            break
        with contextlib.suppress(Unsuitable):
            is_puzzle = skill in PUZZLES
            found.append(
                puzzle_entry(game, skill, deal)
                if is_puzzle
                else judgement_entry(game, skill, deal, len(found))
            )
    return found


def fill(game: Game, skill: str) -> None:
    path = FOLDER / f"{game.id}.json"
    if skill not in json.loads(path.read_bytes()) and skill in banked_skills(game):
        found = entries(game, skill)
        bank = json.loads(path.read_bytes()) | {skill: found}  # Another run may have filled another skill.
        lines = (f'"{name}":{json.dumps(kept, separators=(",", ":"))}' for name, kept in bank.items())
        path.write_bytes(("{" + ",\n".join(lines) + "}\n").encode())
        print(game.id, skill, len(found), flush=True)


if __name__ == "__main__":
    for game in GAMES.values():
        for skill in sys.argv[1:] or SIZES:
            fill(game, skill)
