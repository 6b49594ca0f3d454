"""Whether the grades come out in order for other players, and how long finding a deal takes.

Neither player here has any part in grading. One is Hint's planner; the other is greedy.
"""

import argparse
import statistics
import time

from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import DRAW, WASTE, Move, Zone
from solitaire.klondike.position import Position
from solitaire.klondike.rules import Rules
from solitaire.solver.grading.grades import GRADED_RULES, Difficulty, starter_deals
from solitaire.solver.grading.grading import find_deal
from solitaire.solver.hints import follow_hints


def appeal(position: Position, move: Move) -> int:
    """How the greedy player ranks a move. It never makes one ranked 0."""
    if move.card is None:
        return 1
    source, run = position.lift(move.card)
    if move.target.zone is Zone.FOUNDATION:
        return 5
    if source == WASTE:
        return 2
    if source.zone is Zone.COLUMN and run == position.movable_at(source):
        if position.hidden[source.slot]:
            return 4
        return 3 if position.columns[move.target.slot] else 0
    return 0


def greedy_wins(position: Position) -> bool:
    idle_clicks = 0
    while idle_clicks <= 2 * len(position.stock + position.waste):
        appeals = {move: appeal(position, move) for move in position.legal_moves()}
        if not any(appeals.values()):
            break
        move = max(appeals, key=appeals.__getitem__)
        idle_clicks = idle_clicks + 1 if move == DRAW else 0
        position = position.play(move)
    return position.is_won


def seconds_to_find(rules: Rules, difficulty: Difficulty) -> float:
    start = time.process_time()
    find_deal(rules, difficulty)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200, help="starter deals played per grade")
    parser.add_argument("--finds", type=int, default=20, help="timed searches per grade")
    parser.add_argument("--grade", type=Difficulty, choices=Difficulty, help="only this grade")
    options = parser.parse_args()
    for rules in GRADED_RULES:
        print(rules)
        for difficulty in [options.grade] if options.grade else Difficulty:
            numbers = starter_deals(rules, difficulty)[: options.deals]
            openings = [numbered_deal(number).opening(rules) for number in numbers]
            hinted = statistics.mean(
                follow_hints(opening, checked=False)[1] for opening in openings
            )
            greedy = statistics.mean(map(greedy_wins, openings))
            seconds = [seconds_to_find(rules, difficulty) for _ in range(options.finds)]
            print(
                f"  {difficulty:6} of {len(openings)}: the planner wins {hinted:.0%}, "
                f"greedy wins {greedy:.0%}; found in {statistics.median(seconds):.2f} s "
                f"(longest {max(seconds):.2f} s)",
                flush=True,
            )


if __name__ == "__main__":
    main()
