"""How often and how well following hints wins, and how long hints and the dead-end test take."""

import argparse
import math
import statistics
import time
from itertools import accumulate, pairwise
from typing import NamedTuple

from solver import BUILD, run_solver

from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import Move
from solitaire.klondike.position import Position
from solitaire.klondike.rules import RULE_SETS, Scoring
from solitaire.klondike.scoring import score_after_move, starting_score
from solitaire.solver.advice import face_up, layouts, planner
from solitaire.solver.dead_end import is_dead_end
from solitaire.solver.hints import follow_hints, hints
from solitaire.solver.judging.judge import judge
from solitaire.solver.review import review
from solitaire.solver.verdict import Verdict

BLUNDER = 0.2  # how far behind the best other line


class Game(NamedTuple):
    opening: Position
    moves: list[Move]

    @property
    def positions(self) -> list[Position]:
        return list(accumulate(self.moves, Position.play, initial=self.opening))

    @property
    def score(self) -> int:
        """In a game that is not timed."""
        score = starting_score(self.opening)
        for move, (before, after) in zip(self.moves, pairwise(self.positions), strict=True):
            score = score_after_move(score, before, move, after)
        return score


def report_wins(games: list[Game]) -> str:
    ends = [(game, game.positions[-1]) for game in games]
    wins = [(len(game.moves), end.redeals, game.score) for game, end in ends if end.is_won]
    share = len(wins) / len(games)
    margin = 1.96 * math.sqrt(share * (1 - share) / len(games))
    report = f"won {share:.1%} +/- {margin:.1%} of {len(games)}"
    if wins:
        length, redeals, score = map(statistics.median, zip(*wins, strict=True))
        report += f", median win {length:g} moves, {redeals:g} redeals, score {score:g}"
    return report


def report_missed(games: list[Game]) -> str:
    lost = [game for game in games if not game.positions[-1].is_won]
    missed = [game for game in lost if run_solver(game.opening).verdict is Verdict.WINNABLE]
    return f"{len(missed)} of the {len(lost)} that were lost are won by the solver in a second"


def is_blundered(game: Game) -> bool:
    """Whether the review puts the move that lost the game far behind another line."""
    found = review(*game)
    judgement = judge(*game, found.first_lost) if found.proved and found.first_lost else None
    return judgement is not None and judgement.advised - judgement.played >= BLUNDER


def report_times(games: list[Game]) -> str:
    """Each call starts with no plans or searches remembered, as in a worker that has just begun."""
    taken, dead_end = [], 0.0
    for position in (position for game in games for position in game.positions):
        for remembered in (
            planner.ranked_plans,
            planner._planner,
            layouts._searched,
            layouts._dealt,
            face_up._solved,
        ):
            remembered.cache_clear()
        start = time.process_time()
        hints(position)
        between = time.process_time()
        is_dead_end(position)
        taken.append(1000 * (between - start))
        dead_end = max(dead_end, 1000 * (time.process_time() - between))
    return (
        f"{len(taken)} hints: median {statistics.median(taken):.1f} ms, "
        f"mean {statistics.mean(taken):.1f} ms, "
        f"nine in ten {statistics.quantiles(taken, n=10)[-1]:.0f} ms, "
        f"longest {max(taken):.0f} ms; the longest dead-end test {dead_end:.1f} ms"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=5_000_001, help="the first deal number")
    parser.add_argument("--deals", type=int, default=2000, help="games for each win rate")
    parser.add_argument("--timed", type=int, default=0, help="of those, with every call timed")
    parser.add_argument("--reviewed", type=int, default=0, help="of those, searched for a blunder")
    parser.add_argument("--unchecked", action="store_true", help="follow the planner alone")
    parser.add_argument("--face-up", action="store_true", help="with every card seen")
    parser.add_argument("--draw", type=int, choices=(1, 3), help="only these rule sets")
    parser.add_argument("--scoring", type=Scoring, choices=list(Scoring), help="only these")
    options = parser.parse_args()
    print(f"The {BUILD} build")
    for rules in RULE_SETS:
        if options.draw not in (None, rules.draw) or options.scoring not in (None, rules.scoring):
            continue
        games = []
        for number in range(options.first, options.first + options.deals):
            opening = numbered_deal(number).opening(rules._replace(face_up=options.face_up))
            games.append(Game(opening, follow_hints(opening, checked=not options.unchecked)[0]))
        print(f"{rules}: {report_wins(games)}", flush=True)
        if options.face_up:
            print(f"  {report_missed(games)}", flush=True)
        if timed := games[: options.timed]:
            print(f"  {report_times(timed)}", flush=True)
        if reviewed := games[: options.reviewed]:
            print(f"  {sum(map(is_blundered, reviewed))} of {len(reviewed)} lost by a blunder")


if __name__ == "__main__":
    main()
