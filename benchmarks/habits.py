"""What each habit of the course is worth to a simulated beginner who has the earlier ones."""

import argparse
import statistics
from collections.abc import Sequence
from itertools import chain

from solitaire.features.practice.puzzles.learner import habits_up_to, ways_played
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import DRAW
from solitaire.klondike.rules import Rules, Scoring
from solitaire.solver.chance import seeded
from solitaire.solver.judging.habits import Habit

DRAWS = (1, 3)


def wins(number: int, draw: int, habits: Sequence[Habit]) -> bool:
    """Whether the learner uncovers every card. It begins with a look through the deck."""
    position = numbered_deal(number).opening(Rules(draw, Scoring.NONE))
    while not position.redeals:
        position = position.play(DRAW)
    moves = chain.from_iterable(ways_played(position, habits, seeded(number)))
    return not any(position.after(moves).hidden)


def gain(before: Sequence[bool], after: Sequence[bool]) -> str:
    """In games of 100, with the 95% interval. The games are paired."""
    gains = [100 * (now - was) for was, now in zip(before, after, strict=True)]
    margin = 1.96 * statistics.stdev(gains) / len(gains) ** 0.5
    return f"{statistics.mean(gains):+.1f} ± {margin:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5000, help="for each draw")
    parser.add_argument("--first", type=int, default=5_000_001, help="the first deal")
    flags = parser.parse_args()
    deals = range(flags.first, flags.first + flags.deals)
    print(
        "| Habit | Gain in draw one | In draw three | In both | Wins in draw one | In draw three |"
    )
    before: list[list[bool]] = []
    for habit in (None, *Habit):
        habits = habits_up_to(habit) if habit else []
        after = [[wins(number, draw, habits) for number in deals] for draw in DRAWS]
        before = before or after
        gains = [*map(gain, before, after), gain([*chain(*before)], [*chain(*after)])]
        shares = [f"{statistics.mean(games):.1%}" for games in after]
        print("|", " | ".join([habit or "none", *gains, *shares]), "|", flush=True)
        before = after


if __name__ == "__main__":
    main()
