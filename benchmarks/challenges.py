"""The daily challenges over a run of dates: their cost, goals, lengths and shares of successes."""

import argparse
import random
import time
from collections import Counter
from datetime import date, timedelta
from statistics import mean, quantiles

from solitaire.features.challenges.making import Challenge, challenges_of, met_at
from solitaire.features.challenges.tester import NEVER, play
from solitaire.klondike.deals import numbered_deal
from solitaire.solver.grading.grades import Level

FRESH_TRIES = 20


def fresh_share(challenge: Challenge) -> float:
    """In games that had no part in choosing the challenge."""
    deal, chance = numbered_deal(challenge.number), random.Random(-challenge.par).random
    tries = (play(deal, challenge.draw, chance) for _ in range(FRESH_TRIES))
    return mean(met_at(challenge.goal, played) < NEVER for played in tries)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=date.fromisoformat, default=date(2027, 1, 1))
    parser.add_argument("--days", type=int, default=365)
    flags = parser.parse_args()
    found, seconds = [], []
    for offset in range(flags.days):
        start = time.process_time()
        found += challenges_of(flags.first + timedelta(offset))
        seconds.append(time.process_time() - start)
    print(f"A day's three, CPU: mean {mean(seconds):.3f} s, longest {max(seconds):.3f} s")
    for level in Level:
        own = [each for each in found if each.level is level]
        goals = [each.goal for each in own]
        pars = quantiles([each.par for each in own], n=10)
        print(
            f"{level}: {dict(Counter(str(goal.kind) for goal in goals).most_common())}",
            f"draw one {sum(each.draw == 1 for each in own)},"
            f" move limit {sum(goal.max_moves is not None for goal in goals)},"
            f" redeal limit {sum(goal.max_redeals is not None for goal in goals)}",
            f"par: median {pars[4]:.0f}, 10% to 90% {pars[0]:.0f} to {pars[8]:.0f}",
            f"share: as stated {mean(each.share for each in own):.0%},"
            f" in fresh games {mean(map(fresh_share, own)):.0%}",
            sep="\n  ",
        )


if __name__ == "__main__":
    main()
