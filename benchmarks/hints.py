"""How often and how well following hints wins, and how long hints and the dead-end test take."""

import argparse
import math
import random
import statistics
import time
from collections.abc import Callable

from solitaire.klondike.deals import RANDOM_DEAL_NUMBERS, numbered_deal
from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring
from solitaire.klondike.scoring import score_after_move, starting_score
from solitaire.solver.dead_end import is_dead_end
from solitaire.solver.hints import first_hint, follow_hints, hints

STRAY = 0.1  # in timed games, the share of random moves, which reach positions that hints avoid
TIMED_MOVES = 200


def played_out(position: Position, moves: list[Move]) -> tuple[int, int]:
    """How often the moves turn the waste over, and their score in a game that is not timed."""
    score = starting_score(position)
    for move in moves:
        before, position = position, position.play(move)
        score = score_after_move(score, before, move, position)
    return position.redeals, score


def report_wins(openings: list[Position]) -> str:
    wins = []
    for opening in openings:
        moves, won = follow_hints(opening)
        if won:
            wins.append((len(moves), *played_out(opening, moves)))
    share = len(wins) / len(openings)
    margin = 1.96 * math.sqrt(share * (1 - share) / len(openings))
    report = f"won {share:.1%} +/- {margin:.1%} of {len(openings)}"
    if wins:
        length, redeals, score = map(statistics.median, zip(*wins, strict=True))
        report += f", median win {length:g} moves, {redeals:g} redeals, score {score:g}"
    return report


def timed_positions(openings: list[Position], generator: random.Random) -> list[Position]:
    positions = []
    for position in openings:
        for _ in range(TIMED_MOVES):
            positions.append(position)
            if not (hint := first_hint(position)):
                break
            strays = generator.random() < STRAY
            position = position.play(
                generator.choice(position.legal_moves()) if strays else hint.move
            )
    return positions


def report_times(function: Callable[[Position], object], positions: list[Position]) -> str:
    taken = []
    for position in positions:
        start = time.process_time()
        function(position)
        taken.append(1000 * (time.process_time() - start))
    return (
        f"{function.__name__}: median {statistics.median(taken):.2f} ms, "
        f"mean {statistics.mean(taken):.2f} ms, "
        f"99% {statistics.quantiles(taken, n=100)[-1]:.2f} ms, "
        f"longest {max(taken):.2f} ms of {len(taken)} calls"
    )


def random_openings(rules: Rules, count: int, generator: random.Random) -> list[Position]:
    first, end = RANDOM_DEAL_NUMBERS.start, RANDOM_DEAL_NUMBERS.stop
    return [numbered_deal(generator.randrange(first, end)).opening(rules) for _ in range(count)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000, help="games for each win rate")
    parser.add_argument("--timed", type=int, default=50, help="games with every call timed")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--draw", type=int, choices=(1, 3), help="only these rule sets")
    parser.add_argument("--scoring", type=Scoring, choices=list(Scoring), help="only these")
    options = parser.parse_args()
    for rules in RULE_SETS:
        if options.draw not in (None, rules.draw) or options.scoring not in (None, rules.scoring):
            continue
        generator = random.Random(options.seed)
        print(f"{rules}: {report_wins(random_openings(rules, options.deals, generator))}")
        if options.timed:
            # Each function has a run of its own, or one would find the other's plans remembered.
            positions = timed_positions(random_openings(rules, options.timed, generator), generator)
            for function in hints, first_hint, is_dead_end:
                print(f"  {report_times(function, positions)}", flush=True)


if __name__ == "__main__":
    main()
