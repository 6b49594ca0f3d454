"""Picks the course from mined puzzles, and adds easy puzzles that are left to the shipped ones.

First mine a pool, on deals that gave no shipped puzzle:

    mine_puzzles.py --file pool.jsonl --teaching --draw 1 --first 9000001 --deals 95000 --each 400
    mine_puzzles.py --file pool.jsonl --teaching --draw 3 --first 9100001 --deals 16000 \\
        --habits deck_order
"""

import argparse
from collections.abc import Iterable
from itertools import groupby, zip_longest
from pathlib import Path

from solitaire.features.practice.puzzles.course import COURSE_FILE
from solitaire.features.practice.puzzles.difficulty import graded, hardness, is_fit
from solitaire.features.practice.puzzles.point import Gain, carried_on, links
from solitaire.features.practice.puzzles.values import (
    PUZZLE_FILE,
    Puzzle,
    format_puzzle,
    read_puzzles,
)
from solitaire.features.practice.queries import CHAPTER_LENGTH
from solitaire.solver.grading.grades import Level
from solitaire.solver.judging.habits import Habit, face_down_under, habit_for_mistake
from solitaire.solver.ways import cards_moved

_MOST_CARDS = 5  # in an answer, up to its point
_FIRST_MOVES = 2  # the most that an answer in the first chapter takes
_SPARE = 20  # the most puzzles of a habit that are added to the shipped ones


def is_clear(puzzle: Puzzle) -> bool:
    """Whether each move has a reason to show, the last uncovers a card, and no other passes."""
    start = puzzle.record.position
    line = carried_on(start, puzzle.answer)
    found, cards = [*links(start, line)], cards_moved(line)
    return (
        [link.card for link in found] == cards
        and found[-1].gain is Gain.UNCOVERS
        and len(cards) <= _MOST_CARDS
        and (puzzle.is_way_on or all(way[-1].card in cards for way in puzzle.right))
        and (puzzle.habit is not Habit.DIG or len(line) <= _FIRST_MOVES)
    )


def effort(puzzle: Puzzle) -> tuple[int, bool, int]:
    """Of two that are as hard, the one with a second column to weigh, or more to read, is later."""
    start = puzzle.record.position
    rival = face_down_under(start, puzzle.wrong[0].way[-1].card) if puzzle.wrong else 0
    first = cards_moved(puzzle.answer)[0]
    # A card is harder to spot at the head of a long run.
    run = sum(len(column) - column.index(first) for column in start.columns if first in column)
    return hardness(puzzle), rival > 0, 3 * run + sum(map(len, start.columns)) - sum(start.hidden)


def chapter(habit: Habit, pool: Iterable[Puzzle]) -> list[Puzzle]:
    """The example, and then puzzles from each step of the climb, the lower steps giving more."""
    efforts = {p: effort(p) for p in pool if p.habit is habit and is_clear(p)}
    if len(efforts) <= CHAPTER_LENGTH:
        raise SystemExit(f"{habit} needs more puzzles")
    # The example is an easy one, and if it can be, one in which both moves uncover a card.
    example = min(efforts, key=lambda p: (efforts[p][0], not efforts[p][1], efforts[p][2]))
    climb = sorted((puzzle for puzzle in efforts if puzzle != example), key=efforts.__getitem__)
    steps = [[*step] for _effort, step in groupby(climb, lambda puzzle: efforts[puzzle][:2])]
    in_turn = [puzzle for turn in zip_longest(*steps) for puzzle in turn if puzzle]
    chosen = [example, *sorted(in_turn[:CHAPTER_LENGTH], key=efforts.__getitem__)]
    return [puzzle._replace(key=f"{habit}:{puzzle.key}") for puzzle in chosen]


def regraded(path: Path) -> list[Puzzle]:
    """The file's puzzles that the obvious move fails, with their habits and levels told anew."""
    found = []
    for puzzle in filter(is_fit, read_puzzles(path)):
        habit = puzzle.habit
        if puzzle.wrong:
            way, _chance, why, _sequel = puzzle.wrong[0]
            habit = habit_for_mistake(puzzle.record.position, way[-1], why)
        found.append(graded(puzzle._replace(habit=habit)))
    return found


def write(path: Path, puzzles: Iterable[Puzzle]) -> None:
    lines = "".join(f"{format_puzzle(puzzle)}\n" for puzzle in puzzles)
    path.write_text(lines, "ascii", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pool", type=Path)
    pool = regraded(parser.parse_args().pool)
    course = [puzzle for habit in Habit for puzzle in chapter(habit, pool)]
    taken = {puzzle.record for puzzle in course}
    others = {puzzle.key: puzzle for puzzle in regraded(PUZZLE_FILE)}
    for habit in Habit:
        left = [p for p in pool if p.habit is habit and p.record not in taken]
        left.sort(key=lambda puzzle: puzzle.level is not Level.EASY)
        others |= {puzzle.key: puzzle for puzzle in left[:_SPARE]}
    write(COURSE_FILE, course)
    write(PUZZLE_FILE, others.values())


if __name__ == "__main__":
    main()
