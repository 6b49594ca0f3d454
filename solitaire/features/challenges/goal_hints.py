"""Hints toward a challenge's goal. They use only what the player has seen.

Each way to play on is tried in the same layouts of the unseen cards, and the tester plays on from
there. The best way is the one after which it meets the goal most often, and soonest.
"""

from collections.abc import Callable, Container, Iterator, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from solitaire.cards import Card
from solitaire.features.challenges import tester
from solitaire.features.challenges.making import met_at, needed_for
from solitaire.features.challenges.tester import EVERY_CARD, NEVER, NUMBER, Try
from solitaire.klondike.deals import Deal
from solitaire.klondike.game import Game
from solitaire.klondike.goal import Goal, GoalKind
from solitaire.klondike.moves import DRAW
from solitaire.klondike.position import Position
from solitaire.klondike.rules import COLUMNS
from solitaire.klondike.scoring import score_after_move
from solitaire.solver.advice.board import knowledge_of
from solitaire.solver.advice.explanation import explain
from solitaire.solver.advice.weights import weights_for
from solitaire.solver.chance import seeded
from solitaire.solver.hints import Hint, hints
from solitaire.solver.seen import Seen, layouts, unseen_stock
from solitaire.solver.steps import steps_of
from solitaire.solver.ways import Moves, all_ways, is_taken_down

_LAYOUTS = 48
_MOST_MOVES = 170  # that the tester makes, where the goal has no limit on moves
_MOVE_COST = 0.002  # A success is worth 1, less this for each move.
_FACE_DOWN = sum(range(COLUMNS))
_NEAR_MISS = 0.6  # the worth of a failure that gets as far as can be


class Situation(NamedTuple):
    goal: Goal
    position: Position
    score: int
    made: int  # moves

    @classmethod
    def of(cls, game: Game) -> "Situation":
        return cls(game.origin.goal, game.position, game.score_after(game.cursor), game.cursor)

    def after(self, moves: Moves) -> "Situation":
        goal, position, score, made = self
        for move in moves:
            before, position = position, position.play(move)
            score = score_after_move(score, before, move, position)
        return Situation(goal, position, score, made + len(moves))

    @property
    def is_met(self) -> bool:
        return self.goal.is_met(self.position, self.score, self.made)

    @property
    def is_over_the_limit(self) -> bool:
        left = self.goal.moves_left(self.made), self.goal.redeals_left(self.position)
        return any(each is not None and each < 0 for each in left)


def goal_hints(
    now: Situation, earlier: Container[Position], *, cancelled: Callable[[], bool] | None = None
) -> list[Hint]:
    """The useful moves, best first. None leads back to one of the game's `earlier` positions."""
    goal, position = now.goal, now.position
    if goal.kind in (GoalKind.WIN, GoalKind.UNCOVER) and not goal.has_limit:
        return hints(position, cancelled=cancelled)
    ways = [way for way in _ways(position) if not now.after(way).is_over_the_limit]
    ways = [way for way in ways if position.after(way) not in earlier]
    if len(ways) > 1:
        sample = [*islice(_layouts(position), _LAYOUTS)]
        ways.sort(key=lambda way: -_worth(now, way, sample))
    knowledge = knowledge_of(Seen.of(position), weights_for(position.rules))
    found: dict[object, Hint] = {}
    for way in ways:
        reason = explain(position, knowledge, tuple(steps_of(way[-1:])), way[0])
        found.setdefault(way[0], Hint(way[0], reason))
    return [*found.values()]


def _ways(position: Position) -> list[Moves]:
    """A card is taken back down only where the ordinary hint has a plan for that."""
    planned = [hint.move for hint in hints(position, checked=False)]
    ways = all_ways(position)
    return [way for way in ways if not is_taken_down(position, way[-1]) or way[-1] in planned]


def _layouts(position: Position) -> Iterator[Position]:
    """They stay the same while the player draws through a known deck, and so the aim does too."""
    seen = Seen.of(position)
    if unseen_stock(position):
        return layouts(seen)
    at_rest = seen._replace(waste=(), stock=position.waste + position.stock)
    return (position._replace(columns=layout.columns) for layout in layouts(at_rest))


def _worth(now: Situation, way: Moves, sample: Sequence[Position]) -> float:
    total = 0.0
    for seed, layout in enumerate(islice(cycle(sample), _LAYOUTS)):
        then = now._replace(position=layout).after(way)
        total += 1 - _MOVE_COST * then.made if then.is_met else _Sequel(then, seed).worth()
    return total


class _Sequel(tester._Game):
    """The tester, in a game that has been begun."""

    def __init__(self, now: Situation, seed: int) -> None:
        goal, position, score, made = now
        super().__init__(Deal((), ()), position.rules.draw, seeded(seed), needed_for(goal))
        columns = [*zip(position.columns, position.hidden, strict=True)]
        self._runs = [_numbers(column[hidden:]) for column, hidden in columns]
        self._face_down = [_numbers(column[:hidden]) for column, hidden in columns]
        self._deck, self._turned = _numbers(position.waste + position.stock), len(position.waste)
        self._score, self._goal = score, goal
        self.moves, self.redeals_at = [DRAW] * made, [0] * position.redeals
        self.uncovered_at = NEVER if any(position.hidden) else made
        for card in (each for pile in position.foundations for each in _numbers(pile)):
            self.up_at[card] = made
            self._next_up[card % 4] += 4

    def worth(self) -> float:
        """It plays on until it is stuck or over the limit."""
        most_moves = self._goal.max_moves or len(self.moves) + _MOST_MOVES
        most_redeals = NEVER if self._goal.max_redeals is None else self._goal.max_redeals
        while not self.is_stuck:
            if len(self.moves) >= most_moves or len(self.redeals_at) > most_redeals:
                break
            self.take_turn()
        played = Try(self.moves, self.up_at, self.uncovered_at, self.redeals_at, self.scores)
        moves = met_at(self._goal, played)
        return 1 - _MOVE_COST * moves if moves < NEVER else _NEAR_MISS * self._progress()

    def _progress(self) -> float:
        """Most tries at a hard goal fail, so how far they get has to tell the ways apart."""
        uncovered = 1 - sum(map(len, self._face_down)) / _FACE_DOWN
        needed: list[float] = [
            self.up_at[card] < NEVER for card in EVERY_CARD if card in self._wanted
        ]
        if self._goal.kind is GoalKind.SCORE:
            needed = [min(self._score / self._goal.score, 1)]
        return (uncovered + sum(needed) / len(needed)) / 2 if needed else uncovered


def _numbers(cards: Sequence[Card]) -> list[int]:
    return [NUMBER[card] for card in cards]
