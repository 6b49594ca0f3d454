"""Writes the graded deal numbers in assets/deals.

Run it after any change to grading, or to the solver, which proves the Expert deals.
"""

import argparse
import random
from itertools import islice

from solitaire.klondike.deals import RANDOM_DEAL_NUMBERS
from solitaire.klondike.rules import Rules
from solitaire.solver.grading.grades import GRADED_RULES, Difficulty, starter_file
from solitaire.solver.grading.grading import has_grade


def graded_numbers(rules: Rules, difficulty: Difficulty, count: int) -> list[int]:
    # Each file has its own candidates, so that changing the rules does not repeat a deal.
    generator = random.Random(starter_file(rules, difficulty).name)
    first, end = RANDOM_DEAL_NUMBERS.start, RANDOM_DEAL_NUMBERS.stop
    candidates = iter(lambda: generator.randrange(first, end), None)
    return list(islice((n for n in candidates if has_grade(n, rules, difficulty)), count))


def share(rules: Rules, difficulty: Difficulty, count: int) -> int:
    if rules == Rules():
        count *= 2
    return count // 2 if difficulty is Difficulty.EXPERT else count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--count",
        type=int,
        default=200,
        help="deals a grade; the default rules get twice as many, and Expert half as many",
    )
    count = parser.parse_args().count
    for rules in GRADED_RULES:
        for difficulty in Difficulty:
            numbers = graded_numbers(rules, difficulty, share(rules, difficulty, count))
            path = starter_file(rules, difficulty)
            path.write_text("".join(f"{number}\n" for number in numbers), "ascii", newline="\n")
            print(f"{path.name}: {len(numbers)} deals", flush=True)


if __name__ == "__main__":
    main()
