"""solitaire pick"""

import json
from argparse import Namespace

from solitaire.cli import challenges
from solitaire.cli.arguments import CommandError, house_rules_of, rules_of
from solitaire.features.practice.puzzles.attempt import PuzzleProgress, attempt_at
from solitaire.features.practice.puzzles.course import chapters
from solitaire.features.practice.puzzles.values import Puzzle, shipped_puzzles
from solitaire.klondike.moves import Move
from solitaire.klondike.notation import format_moves
from solitaire.solver.grading.daily import daily_deal
from solitaire.solver.grading.grades import Difficulty
from solitaire.solver.grading.grading import find_deal
from solitaire.solver.ways import is_same_step


def run(flags: Namespace) -> None:
    if flags.challenges:
        challenges.run(flags)
        return
    if flags.puzzles or flags.course:
        _print_puzzles(flags)
        return
    if flags.json:
        raise CommandError("--json needs --course, --puzzles or --challenges")
    rules = rules_of(flags)
    if flags.date:
        if flags.difficulty or flags.count:
            raise CommandError("a day has one deal, so --date takes no --difficulty or --count")
        print(daily_deal(flags.date, rules))
        return
    picked: set[int | None] = set()
    while len(picked) < (flags.count or 1):
        number = find_deal(rules, Difficulty(flags.difficulty or Difficulty.MEDIUM))
        if number not in picked:
            picked.add(number)
            print(number, flush=True)


def _print_puzzles(flags: Namespace) -> None:
    if flags.course and flags.puzzles:
        raise CommandError("choose either --course or --puzzles")
    if flags.date or flags.scoring or house_rules_of(flags):
        raise CommandError("puzzles take no --date, --scoring, --redeals or --face-up")
    if flags.difficulty == Difficulty.EXPERT:
        raise CommandError("a puzzle is easy, medium or hard")
    offered: list[tuple[Puzzle, dict[str, int]]]
    if flags.course:
        offered = [(p, {"chapter": c.number}) for c in chapters().values() for p in c.puzzles]
    else:
        offered = [(puzzle, {}) for puzzle in shipped_puzzles()]
    chosen = [
        (puzzle, more)
        for puzzle, more in offered
        if flags.difficulty in (None, puzzle.level)
        and flags.draw in (None, puzzle.record.rules.draw)
    ]
    for puzzle, more in chosen[: flags.count]:
        print(json.dumps(_puzzle_as_json(puzzle) | more) if flags.json else f"{puzzle.record}\n")


def _puzzle_as_json(puzzle: Puzzle) -> dict[str, object]:
    position = puzzle.record.position
    legal = position.legal_moves()

    def starts_a_right_way(move: Move) -> bool:
        ways = puzzle.right if move.card else [puzzle.answer]  # any other draw only waits
        return any(is_same_step(way[0], move) for way in ways)

    right = sorted(filter(starts_a_right_way, legal), key=lambda move: move != puzzle.answer[0])
    undecided = (PuzzleProgress.OPEN, PuzzleProgress.IDLE)
    waiting = [move for move in legal if attempt_at(puzzle, position, [move]).progress in undecided]
    return {
        "record": str(puzzle.record),
        "level": puzzle.level,
        "theme": puzzle.habit,
        "right": [*map(str, right)],
        "tempting": None if puzzle.is_way_on else format_moves(puzzle.wrong[0].way),
        "answer": [*map(str, puzzle.answer)],
        "waiting": [str(move) for move in waiting if move not in right],
    }
