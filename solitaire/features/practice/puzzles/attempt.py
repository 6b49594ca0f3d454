"""Judges the moves made in a puzzle. Their verdicts are stored in it, so no search is needed."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from solitaire.features.practice.puzzles.point import taken_up
from solitaire.features.practice.puzzles.values import Puzzle, WrongMove
from solitaire.klondike.moves import Move, Zone
from solitaire.klondike.position import Position
from solitaire.solver.dead_end import is_dead_end
from solitaire.solver.ways import Moves, is_same_step, is_taken_down, ways_on


class PuzzleProgress(Enum):
    OPEN = auto()  # draws and shifts between twins decide nothing
    RIGHT = auto()
    WRONG = auto()
    STUCK = auto()  # at a dead end, where the task is a way on
    AIMLESS = auto()  # a decoy was played
    IDLE = auto()  # a card came down from its foundation to no purpose


class Attempt(NamedTuple):
    progress: PuzzleProgress
    made: int  # how many moves were made, up to the move that decided the attempt
    wrong: WrongMove | None = None


def attempt_at(puzzle: Puzzle, start: Position, moves: Sequence[Move]) -> Attempt:
    position = start
    for made, move in enumerate(moves, 1):
        before, position = position, position.play(move)
        if puzzle.is_way_on:
            if move.card in puzzle.decoys and move.target.zone is Zone.COLUMN:
                return Attempt(PuzzleProgress.AIMLESS, made)
            if position.hidden != start.hidden:
                return Attempt(PuzzleProgress.RIGHT, made)
        elif wrong := [each for each in puzzle.wrong if is_same_step(each.way[-1], move)]:
            return Attempt(PuzzleProgress.WRONG, made, wrong[0])
        elif any(is_same_step(way[-1], move) for way in puzzle.right):
            return Attempt(PuzzleProgress.RIGHT, made)
        elif is_taken_down(before, move):
            return Attempt(PuzzleProgress.IDLE, made)
    is_stuck = puzzle.is_way_on and is_dead_end(position)
    return Attempt(PuzzleProgress.STUCK if is_stuck else PuzzleProgress.OPEN, len(moves))


def way_from(puzzle: Puzzle, start: Position, position: Position) -> Moves:
    """The answer, from where the player's moves have led. It is empty if they lead nowhere."""
    if position == start:
        return puzzle.answer
    return next(ways_on(position), ()) if puzzle.is_way_on else taken_up(position, puzzle.answer)
