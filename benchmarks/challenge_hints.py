"""How often following Hint meets a challenge's goal, beside the ordinary hint and the tester."""

import argparse
import statistics
import time
from collections.abc import Callable
from datetime import date, timedelta

from solitaire.features.challenges.goal_hints import Situation, goal_hints
from solitaire.features.challenges.making import Challenge, challenge_of
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.position import Position
from solitaire.klondike.rules import Rules
from solitaire.solver.grading.grades import Level
from solitaire.solver.hints import Hint, hints

Adviser = Callable[[Situation, set[Position]], list[Hint]]


def follow(challenge: Challenge, adviser: Adviser, seconds: list[float]) -> bool:
    opening = numbered_deal(challenge.number).opening(Rules(challenge.draw))
    now, earlier = Situation(challenge.goal, opening, 0, 0), {opening}
    while not (now.is_met or now.is_over_the_limit):
        began = time.process_time()
        found = adviser(now, earlier)
        seconds.append(time.process_time() - began)
        if not found:
            break
        now = now.after((found[0].move,))
        earlier.add(now.position)
    return now.is_met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=50)
    parser.add_argument("--first", type=date.fromisoformat, default=date(2030, 1, 1))
    flags = parser.parse_args()
    days = [flags.first + timedelta(n) for n in range(flags.days)]
    print("| Level | The tester | The ordinary hint | Hint | Mean time | Longest |")
    for level in Level:
        challenges, seconds = [challenge_of(day, level) for day in days], list[float]()
        shares: list[list[float]] = [
            [challenge.share for challenge in challenges],
            [follow(each, lambda now, _earlier: hints(now.position), []) for each in challenges],
            [follow(each, goal_hints, seconds) for each in challenges],
        ]
        times = [f"{1000 * each(seconds):.0f} ms" for each in (statistics.mean, max)]
        cells = [level, *(f"{statistics.mean(each):.0%}" for each in shares), *times]
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
