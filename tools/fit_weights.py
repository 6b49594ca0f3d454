"""Fits the hint planner's weights for one rule set, by paired games of the real planner.

Each deal is played twice, with the weights nudged at random one way and then the opposite way,
and the weights move towards the better game. The same options always give the same result.

It starts from the values in advice/fitted.py, and rewrites one rule set's column. Luck decides most
pairs, so a few thousand mend only a weight that is far off: set a new weight by judgement first,
and check any change with benchmarks/hints.py.

Fit Standard with --charge 0.008 in draw three and 0.015 in draw one. These games leave out Hint's
check, which tends to put choices off. So afterwards raise Standard's `redeal` weights by half, and
`click` too in draw three.
"""

import argparse
import random
import statistics
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from solitaire.klondike.deals import RANDOM_DEAL_NUMBERS, numbered_deal
from solitaire.klondike.moves import DRAW
from solitaire.klondike.position import Position
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring
from solitaire.solver.advice import fitted
from solitaire.solver.advice.board import knowledge_of
from solitaire.solver.advice.choice import choices
from solitaire.solver.advice.weights import Weights, fitted_values
from solitaire.solver.seen import Seen
from solitaire.solver.steps import replay

Values = dict[str, float]

# A deal that one of a pair wins and the other loses has more to teach, so it is played again.
MOST_PAIRS_A_DEAL = 8
TIES_TO_MOVE_ON = 2
SLOWING = 3000  # decided pairs, after which the weights move half as far

# How far each weight is nudged: enough to change some games, too little to spoil many.
NUDGES = {
    "turn_up": 12.0,
    "turn_up_per_depth": 2.2,
    "turn_up_per_rank": 0.75,
    "empty_column": 6.0,
    "take_down": 4.5,
    "stock_known": 3.8,
    "stock_unseen": 7.5,
    "stock_per_hidden": 0.22,
    "stock_per_size": 0.18,
    "stock_per_place": 0.18,
    "stock_at_end": 4.5,
    "click": 0.38,
    "redeal": 4.5,
    "stock_per_rank": 0.38,
    "rival_unknown": 5.2,
    "rival_blocker": 5.2,
    "rival_nearly_due": 5.2,
    "rival_has_spare": 5.2,
    "rival_in_first_pass": 6.0,
    "last_space": 3.0,
    "go_up": 3.0,
    "go_up_per_rank": 0.45,
    "stock_up": 3.8,
    "stock_up_per_rank": 0.6,
    "orphan_unknown": 3.0,
    "orphan_blocker": 5.2,
    "orphan_has_spare": 3.8,
    "unknown_fits": 1.0,
    "unknown_due": 2.2,
    "blocker_ready": 7.5,
    "blocker_due_next": 3.8,
    "rising": 2.0,
    "parent_reachable": 2.7,
    "stock_playable": 1.8,
    "any_playable": 6.0,
    "stock_follows": 1.0,
    "unknown_follows": 1.0,
    "first_playable": 0.52,
    "playable_shifted": 1.5,
    "last_playable": 3.8,
    "out_of_reach": 1.5,
    "later": 0.11,
    "caution": 20.0,
    "haste": 5.0,
    "patience": 9.0,
}
# The planner relies on these bounds, above all to keep to one aim.
BOUNDS = {"click": (-100.0, 0.0), "redeal": (-100.0, 0.0), "later": (0.1, 0.95)}

HEADER = f'''"""The weights of weights.py, as written by tools/fit_weights.py.

The columns are draw three, then draw one, each with {", ".join(Scoring)} as its scoring.
"""
'''


class Game(NamedTuple):
    won: bool
    redeals: int

    def worth(self, charge: float) -> float:
        # A loss is charged nothing, or giving up early would pay.
        return max(0.0, 1 - charge * self.redeals) if self.won else 0.0


def play(position: Position, values: Values) -> Game:
    """Follow the planner. It keeps its aim, so one plan serves all the clicks to its card."""
    weights = Weights(values)
    while (steps := next(choices(knowledge_of(Seen.of(position), weights)), None)) is not None:
        position = replay(position, steps[:1]) if steps else position.play(DRAW)
    return Game(position.is_won, position.redeals)


def names_in_use(rules: Rules) -> list[str]:
    """The weights worth fitting under these rules. The others keep their values."""
    idle = set()
    if rules.draw == 1:
        idle |= {"first_playable", "playable_shifted", "last_playable", "out_of_reach"}
    if rules.scoring is Scoring.NONE:
        idle |= {"stock_unseen", "rival_in_first_pass", "patience", "click", "redeal"}
    if rules.max_redeals == 0:
        idle |= {"stock_known", "stock_per_size", "stock_per_place", "click", "redeal"}
    return [name for name in NUDGES if name not in idle]


def moved(values: Values, direction: Mapping[str, float], distance: float) -> Values:
    result = dict(values)
    for name, sign in direction.items():
        value = values[name] + distance * sign * NUDGES[name]
        low, high = BOUNDS.get(name, (value, value))
        result[name] = min(max(value, low), high)
    return result


def fit(
    rules: Rules, values: Values, names: list[str], *, seed: int, charge: float, rate: float
) -> Iterator[tuple[Values, Game, Game]]:
    """Plays pairs of games without end, and yields the weights after each pair with its games."""
    # Seeded by text, so that no number given to the benchmark draws the same deals.
    generator = random.Random(f"fit {rules} {seed}")
    decided = 0
    while True:
        number = generator.randrange(RANDOM_DEAL_NUMBERS.start, RANDOM_DEAL_NUMBERS.stop)
        opening = numbered_deal(number).opening(rules)
        ties_left = 1
        for _ in range(MOST_PAIRS_A_DEAL):
            direction = {name: generator.choice((-1.0, 1.0)) for name in names}
            one, other = (play(opening, moved(values, direction, way)) for way in (1, -1))
            lead = one.worth(charge) - other.worth(charge)
            values = moved(values, direction, lead * rate / (1 + decided / SLOWING))
            yield values, one, other
            if one.won != other.won:
                decided += 1
                ties_left = TIES_TO_MOVE_ON
            else:
                ties_left -= 1
            if not ties_left:
                break


def table_with(rules: Rules, values: Values) -> str:
    """The text of fitted.py, with these values for the rule set."""
    columns = [values if other == rules else fitted_values(other) for other in RULE_SETS]
    rows = [
        f'    "{name}": ({", ".join(str(round(column[name], 2) + 0.0) for column in columns)}),\n'
        for name in fitted.FITTED
    ]
    return f"{HEADER}\nFITTED = {{\n{''.join(rows)}}}\n"


def summary(games: list[Game]) -> str:
    redeals = [game.redeals for game in games if game.won]
    mean = f", {statistics.mean(redeals):.1f} redeals a win" if redeals else ""
    return f"won {len(redeals) / len(games):.1%}{mean}"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("draw", type=int, choices=(1, 3))
    parser.add_argument("scoring", type=Scoring, choices=list(Scoring))
    parser.add_argument("--pairs", type=int, default=5000, help="pairs of games to play")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--charge", type=float, default=0.0, help="the share of a win that each redeal costs"
    )
    parser.add_argument(
        "--rate", type=float, default=0.008, help="the share of a nudge that a decided pair moves"
    )
    parser.add_argument("--width", type=int, help="a narrower beam for these games, to save time")
    parser.add_argument("--only", nargs="+", choices=NUDGES, metavar="WEIGHT", help="fit these")
    parser.add_argument("--output", type=Path, default=Path(fitted.__file__))
    options = parser.parse_args(arguments)

    rules = Rules(options.draw, options.scoring)
    values = fitted_values(rules)
    width = values["width"]
    values["width"] = options.width or width
    names = options.only or names_in_use(rules)
    pairs = fit(rules, values, names, seed=options.seed, charge=options.charge, rate=options.rate)
    games: list[Game] = []
    for played in range(1, options.pairs + 1):
        values, one, other = next(pairs)
        games += one, other
        if played % 500 == 0 or played == options.pairs:
            # Close deals are played most, so this is not the win rate of random deals.
            print(f"{played} pairs, {time.process_time():.0f} s: {summary(games)}", flush=True)
            games = []
    options.output.write_text(table_with(rules, values | {"width": width}), "ascii", newline="\n")


if __name__ == "__main__":
    main()
