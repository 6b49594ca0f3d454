"""The challenges of a day.

A date keeps its challenges in every version. They depend on every number and every use of chance
here and in `tester.py`, so none of those may change.
"""

import math
from bisect import bisect_right
from collections.abc import Container, Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from solitaire.features.challenges.tester import CARDS, EVERY_CARD, NEVER, NUMBER, Try, play
from solitaire.klondike.deals import Deal, numbered_deal
from solitaire.klondike.goal import Goal, GoalKind
from solitaire.klondike.moves import Move
from solitaire.solver.chance import Chance, number_in, seeded, shuffled
from solitaire.solver.grading.grades import Level

TRIES = 30
SUCCESSES = {Level.EASY: range(24, 31), Level.MEDIUM: range(12, 20), Level.HARD: range(3, 10)}
_LIMITED = {Level.EASY: 0, Level.MEDIUM: 0.25, Level.HARD: 1}  # the share of goals with a limit
# How many moves the median success may take. Goals for the whole table may take any number.
_LENGTHS = {Level.EASY: range(40, 71), Level.MEDIUM: range(50, 91), Level.HARD: range(55, 101)}
_SHORTEST = 30  # no success of the tester's takes fewer moves
_DEALS = range(32_001, 10**10)
_GOALS = {
    GoalKind.SCORE: [Goal(GoalKind.SCORE, score=score) for score in range(150, 501, 25)],
    GoalKind.CARD: [Goal(GoalKind.CARD, card=card) for card in CARDS if card.face > 3],
    GoalKind.RANK: [
        Goal(GoalKind.RANK, rank=rank, count=count) for rank in range(2, 14) for count in (2, 3, 4)
    ],
    GoalKind.UNCOVER: [Goal(GoalKind.UNCOVER)],
    GoalKind.WIN: [Goal(GoalKind.WIN)],
}
_WHOLE_TABLE = (GoalKind.UNCOVER, GoalKind.WIN)
_PATIENCE = 70  # after this many games any goal will do, which keeps the slowest day quick
_TRIES_FOR_PAR = 15


class Challenge(NamedTuple):
    day: date
    level: Level
    number: int
    draw: int
    goal: Goal
    moves: tuple[Move, ...]  # the shortest success
    share: float  # of the tester's tries that met the goal

    @property
    def par(self) -> int:
        return len(self.moves)


def challenges_of(day: date) -> list[Challenge]:
    return [challenge_of(day, level) for level in Level]


_found: dict[tuple[date, Level], Challenge] = {}


def challenge_of(day: date, level: Level) -> Challenge:
    return next(filter(None, search_for(day, level)))


def search_for(day: date, level: Level) -> Iterator[Challenge | None]:
    """Searches in steps of some milliseconds. Each step yields None, and the last the challenge."""
    place = [*Level].index(level)
    chance = seeded(4 * day.toordinal() + place)
    kind = _kinds_of(day)[place]
    draw = 1 if chance() < 0.5 else 3
    is_limited = chance() < _LIMITED[level]
    games = 0
    while (day, level) not in _found:
        kinds = [kind]
        if games >= _PATIENCE:
            kinds, is_limited = [kind, *shuffled(_GOALS, chance)], level is not Level.EASY
        number = number_in(_DEALS, chance)
        deal = numbered_deal(number)
        tries = [play(deal, draw, chance)]
        if _is_promising(tries[0], kinds):
            tries += (play(deal, draw, chance) for _ in range(TRIES - 1))
            goals = (goal for each in kinds for goal in shuffled(_GOALS[each], chance))
            for goal, successes in _suitable(goals, tries, level, is_limited, chance):
                moves = _shortest(deal, draw, goal, tries, chance)
                share = successes / TRIES
                _found[day, level] = Challenge(day, level, number, draw, goal, moves, share)
                break
            else:
                yield None
        games += len(tries)
    yield _found[day, level]


def met_at(goal: Goal, played: Try) -> int:
    """The moves that it took to meet the goal within its limit, or NEVER."""
    if goal.card:
        moves = played.up_at[NUMBER[goal.card]]
    elif goal.kind is GoalKind.RANK:
        moves = sorted(played.up_at[4 * goal.rank - 4 : 4 * goal.rank])[goal.count - 1]
    elif goal.kind is GoalKind.SCORE:
        moves = next((at for at, score in played.scores if score >= goal.score), NEVER)
    else:
        moves = played.uncovered_at if goal.kind is GoalKind.UNCOVER else max(played.up_at)
    return moves if _is_within(goal, played, moves) else NEVER


def _is_within(goal: Goal, played: Try, moves: int) -> bool:
    if goal.max_redeals is not None:
        return bisect_right(played.redeals_at, moves) <= goal.max_redeals
    return moves <= (goal.max_moves or NEVER)


def _kinds_of(day: date) -> list[GoalKind]:
    """Each level's first choice, all different. An easy challenge never takes the whole table."""
    kinds = shuffled(_GOALS, seeded(4 * day.toordinal() + 3))
    easy = next(kind for kind in kinds if kind not in _WHOLE_TABLE)
    return [easy, *(kind for kind in kinds if kind is not easy)]


def _is_promising(first: Try, kinds: list[GoalKind]) -> bool:
    """Whether a deal is worth more tries. Most deals get stuck early, as the first try shows."""
    if all(kind in _WHOLE_TABLE for kind in kinds):
        return met_at(Goal(kinds[0]), first) < NEVER
    return sum(at <= 90 for at in first.up_at) >= 10


def _suitable(
    goals: Iterable[Goal], tries: list[Try], level: Level, is_limited: bool, chance: Chance
) -> Iterator[tuple[Goal, int]]:
    """The goals that suit the level, limited if `is_limited`, each with its count of successes."""
    for plain in goals:
        met = [(at, played) for played in tries if (at := met_at(plain, played)) < NEVER]
        if len(met) < SUCCESSES[level].start or min(at for at, _ in met) < _SHORTEST:
            continue
        for goal in _with_limits(plain, [at for at, _ in met], chance) if is_limited else [plain]:
            lengths = sorted(at for at, played in met if _is_within(goal, played, at))
            if (
                len(lengths) in SUCCESSES[level]
                and (len(lengths) < len(met) or not is_limited)
                and (goal.kind in _WHOLE_TABLE or lengths[len(lengths) // 2] in _LENGTHS[level])
            ):
                yield goal, len(lengths)


def _with_limits(goal: Goal, lengths: list[int], chance: Chance) -> list[Goal]:
    """The goal with each possible limit. Limits on redeals seldom suit, so they are tried first."""
    moves = range(5 * math.ceil(min(lengths) / 5), max(lengths), 5)
    return [
        *(goal._replace(max_redeals=redeals) for redeals in range(4)),
        *(goal._replace(max_moves=most) for most in shuffled(moves, chance)),
    ]


def _shortest(
    deal: Deal, draw: int, goal: Goal, tries: Sequence[Try], chance: Chance
) -> tuple[Move, ...]:
    """The shortest success among the tries, and some more that favour the cards the goal needs."""
    best = min(tries, key=lambda played: met_at(goal, played))
    for _ in range(_TRIES_FOR_PAR):
        played = play(deal, draw, chance, needed_for(goal), met_at(goal, best))
        if met_at(goal, played) < met_at(goal, best):
            best = played
    return tuple(best.moves[: met_at(goal, best)])


def needed_for(goal: Goal) -> Container[int]:
    """The cards that must reach the foundations, by the tester's numbers for them."""
    if goal.card:
        return range(NUMBER[goal.card] % 4, NUMBER[goal.card] + 1, 4)
    if goal.kind is GoalKind.RANK:
        return range(4 * goal.rank)
    return () if goal.kind is GoalKind.UNCOVER else EVERY_CARD
