"""How often, and how soon, a review finds the move that lost a game.

Times are CPU time, so that other work on the machine does not count.
"""

import argparse
import math
import random
import statistics
import time
from collections.abc import Iterator
from itertools import count, islice

from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import ANY_FOUNDATION, DRAW, WASTE, Move, Zone
from solitaire.klondike.position import Position
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring
from solitaire.solver.review import review
from solitaire.solver.verdict import Review

MOVES = 100
SECONDS = 5.0


def makes_progress(position: Position, move: Move) -> bool:
    if move.card is None:
        return False
    source, run = position.lift(move.card)
    if source == WASTE or move.target == ANY_FOUNDATION:
        return True
    if source.zone is not Zone.COLUMN or run != position.movable_at(source):
        return False
    return position.hidden[source.slot] > 0 or bool(position.columns[move.target.slot])


def simple_game(position: Position, chance: random.Random) -> list[Move]:
    """A player who makes any move that gets on, and otherwise draws."""
    moves: list[Move] = []
    while len(moves) < MOVES:
        useful = [move for move in position.legal_moves() if makes_progress(position, move)]
        if not (useful or position.can_draw):
            break
        moves.append(chance.choice(useful or [DRAW]))
        position = position.play(moves[-1])
    return moves


def timed_review(opening: Position, moves: list[Move]) -> tuple[Review, float]:
    start = time.process_time()
    found = review(
        opening, moves, seconds=math.inf, cancelled=lambda: time.process_time() > start + SECONDS
    )
    return found, time.process_time() - start


def lost_games(rules: Rules, first: int) -> Iterator[tuple[Review, float]]:
    """Timed reviews of the games whose last position is not shown to be winnable."""
    for number in count(first):
        opening = numbered_deal(number).opening(rules)
        moves = simple_game(opening, random.Random(number))
        found, seconds = timed_review(opening, moves)
        if found.last_winnable != len(moves):
            yield found, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1_000_001, help="the first deal number")
    parser.add_argument("--games", type=int, default=100, help="lost games for each rule set")
    options = parser.parse_args()
    for rules in (rules for rules in RULE_SETS if rules.scoring is not Scoring.NONE):
        games = list(islice(lost_games(rules, options.first), options.games))
        proved = [found for found, _ in games if found.proved]
        hopeless = sum(found.last_winnable is None for found in proved)
        times = [seconds for _, seconds in games]
        print(
            f"{rules}: {len(proved) / len(games):.0%} of {len(games)} lost games proved within "
            f"{SECONDS:g} s ({hopeless} lost from the deal); "
            f"median {statistics.median(times):.2f} s, "
            f"nine in ten {sorted(times)[math.ceil(0.9 * len(times)) - 1]:.2f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
