"""Whether the rating puts simulated players in order, and gives each the same on any kind of deal.

Each player plays each deal of a pool once. Its careers are then drawn from those games.
"""

import argparse
import json
import random
import statistics
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise, product
from pathlib import Path
from typing import NamedTuple

from grades import appeal, greedy_wins

from solitaire.features.progress.rating.estimate import LATEST_MATCHES, Match, rating_of
from solitaire.features.progress.rating.strength import strength_of
from solitaire.klondike.deals import RANDOM_DEAL_NUMBERS, numbered_deal
from solitaire.klondike.moves import DRAW
from solitaire.klondike.position import Position
from solitaire.klondike.rules import Rules
from solitaire.solver.advice.board import knowledge_of
from solitaire.solver.advice.choice import choices
from solitaire.solver.advice.weights import weights_for
from solitaire.solver.grading.casual_player import play_casually
from solitaire.solver.grading.grades import Difficulty
from solitaire.solver.grading.grading import first_of_grade
from solitaire.solver.seen import Seen
from solitaire.solver.steps import replay

KINDS = ("easy", "hard", "random")
LADDER = ("greedy", "hasty", "planner")  # weakest first; none has a part in rating a deal
CAREERS = 1000


def plans_and_wins(position: Position, chance: Callable[[], float], haste: float) -> bool:
    """Follows Hint's planner, but for a share of its turns, when it grabs any move on show."""
    weights = weights_for(position.rules)
    while not position.is_won:
        if chance() < haste:
            grabbed = max(position.legal_moves(), key=partial(appeal, position), default=DRAW)
            if appeal(position, grabbed) > appeal(position, DRAW):
                position = position.play(grabbed)
                continue
        steps = next(choices(knowledge_of(Seen.of(position), weights)), None)
        if steps is None:
            return False
        position = replay(position, steps[:1]) if steps else position.play(DRAW)
    return True


PLAYERS: dict[str, Callable[[Position, Callable[[], float]], bool]] = {
    "greedy": lambda position, _chance: greedy_wins(position),
    "hasty": partial(plans_and_wins, haste=0.7),
    "planner": partial(plans_and_wins, haste=0),
    "casual": lambda position, chance: play_casually(position, chance) is not None,
}


class Played(NamedTuple):
    draw: int
    kind: str
    place: int  # in its pool
    casual_wins: int
    is_winnable: bool
    winners: list[str]


def play(draw: int, kind: str, place: int) -> Played:
    generator, rules = random.Random(f"rating {draw} {kind} {place}"), Rules(draw)
    any_number = partial(generator.randrange, RANDOM_DEAL_NUMBERS.start, RANDOM_DEAL_NUMBERS.stop)
    graded = kind != "random" and first_of_grade(any_number, rules, Difficulty(kind), None)
    deal = numbered_deal(graded or any_number())
    opening = deal.opening(rules)
    winners = [name for name, wins in PLAYERS.items() if wins(opening, generator.random)]
    return Played(draw, kind, place, *strength_of(deal, draw), winners)


def pool(places: range, cache: Path | None) -> Iterator[Played]:
    lines = cache.read_text("ascii").splitlines() if cache and cache.exists() else []
    known = {played[:3]: played for played in (Played(*json.loads(line)) for line in lines)}
    for place, draw, kind in product(places, (3, 1), KINDS):
        if not (played := known.get((draw, kind, place))):
            played = play(draw, kind, place)
            if cache:
                with cache.open("a", encoding="ascii") as file:
                    print(json.dumps(played), file=file)
        yield played


def rating_after(games: int, player: str, deals: list[Played], generator: random.Random) -> int:
    career = [
        Match(deal.casual_wins, float(player in deal.winners))
        for deal in generator.choices(deals, k=games)
        if deal.is_winnable or player in deal.winners
    ]
    rating = rating_of(career)
    assert rating
    return rating.points


def report(deals: list[Played]) -> None:
    after = partial(rating_after, generator=random.Random(0))
    by_kind = {kind: [deal for deal in deals if deal.kind == kind] for kind in KINDS}
    for kind, some in by_kind.items():
        # Each player gets other deals, as different people would.
        trials = ([after(30, player, some) for player in LADDER] for _ in range(CAREERS))
        in_order = statistics.mean(all(a < b for a, b in pairwise(each)) for each in trials)
        print(f"  {len(some)} {kind} deals: in order after 30 games {in_order:.0%} of the time")
    for player in PLAYERS:
        means, cells = [], []
        for kind, some in by_kind.items():
            ratings = [after(LATEST_MATCHES, player, some) for _ in range(CAREERS)]
            won = statistics.mean(player in deal.winners for deal in some)
            means.append(statistics.mean(ratings))
            cells.append(
                f"{kind} {means[-1]:.0f} sd {statistics.stdev(ratings):.0f} ({won:.0%} won)"
            )
        print(f"  {player:8}{', '.join(cells)}; spread {max(means) - min(means):.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=150, help="those before were used in fitting")
    parser.add_argument("--deals", type=int, default=130, help="for each draw and kind of deal")
    parser.add_argument("--cache", type=Path, help="a file that keeps the games between runs")
    options = parser.parse_args()
    deals = [*pool(range(options.first, options.first + options.deals), options.cache)]
    for draw in (3, 1):
        print(f"Draw {draw}")
        report([deal for deal in deals if deal.draw == draw])


if __name__ == "__main__":
    main()
