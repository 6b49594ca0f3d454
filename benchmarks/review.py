"""The causes that lost games get, how soon, and whether their mistakes survive a larger sample.

Times are CPU time, so that other work on the machine does not count.
"""

import argparse
import json
import math
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

from solver import BUILD

from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import ANY_FOUNDATION, DRAW, WASTE, Move, Zone
from solitaire.klondike.notation import parse_digits, parse_moves
from solitaire.klondike.position import Position
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring
from solitaire.solver.hints import follow_hints
from solitaire.solver.judging.analyse import analyse
from solitaire.solver.judging.effort import Effort
from solitaire.solver.judging.judge import judge
from solitaire.solver.judging.sample import Sample
from solitaire.solver.judging.tally import MARGIN
from solitaire.solver.judging.values import Analysis, Cause, Fault, Judgement, Stage
from solitaire.solver.seen import Seen

SECONDS = 10.0  # for the cause, as in the game
PROMPT = 1.0
CASES = Path(__file__).parent.parent / "tests" / "data" / "lost_games.jsonl"

Player: TypeAlias = Callable[[Position, random.Random], list[Move]]


class Game(NamedTuple):
    opening: Position
    moves: list[Move]
    analysis: Analysis
    seconds: float  # until the cause
    further_seconds: float | None  # after it, if the rest of the game was looked through

    @property
    def mistakes(self) -> list[Judgement]:
        judgements = (self.analysis.judgement, *self.analysis.other_mistakes)
        return [judgement for judgement in judgements if judgement and judgement.mistake]


def makes_progress(position: Position, move: Move) -> bool:
    if move.card is None:
        return False
    source, run = position.lift(move.card)
    if source == WASTE or move.target == ANY_FOUNDATION:
        return True
    if source.zone is not Zone.COLUMN or run != position.movable_at(source):
        return False
    return position.hidden[source.slot] > 0 or bool(position.columns[move.target.slot])


def greedy_game(position: Position, chance: random.Random) -> list[Move]:
    """A player who makes any move that gets on, and otherwise draws while that shows anything."""
    moves: list[Move] = []
    met = set()
    while (layout := (position.columns, position.waste, position.stock)) not in met:
        met.add(layout)
        useful = [move for move in position.legal_moves() if makes_progress(position, move)]
        if useful or position.can_draw:
            moves.append(chance.choice(useful or [DRAW]))
            position = position.play(moves[-1])
    return moves


def hinted_game(position: Position, _: random.Random) -> list[Move]:
    moves, _won = follow_hints(position)
    return moves


PLAYERS: dict[str, Player] = {"greedy": greedy_game, "Hint": hinted_game}


def analysed(opening: Position, moves: list[Move], look_further: bool) -> Game:
    start = time.process_time()
    caused: float | None = None

    def note(analysis: Analysis) -> None:
        nonlocal caused
        if analysis.stage is Stage.LOOKING_FURTHER and caused is None:
            caused = time.process_time()

    analysis = analyse(
        opening,
        moves,
        seconds=math.inf,
        look_further=look_further,
        cancelled=lambda: caused is None and time.process_time() > start + SECONDS,
        progress=note,
    )
    end = time.process_time()
    return Game(opening, moves, analysis, (caused or end) - start, caused and end - caused)


def lost_games(rules: Rules, player: Player, first: int, further: int) -> Iterator[Game]:
    """The games whose last position is not shown to be winnable."""
    for number in count(first):
        opening = numbered_deal(number).opening(rules)
        moves = player(opening, random.Random(number))
        game = analysed(opening, moves, look_further=further > 0)
        if game.analysis.review.last_winnable != len(moves):
            further -= 1
            yield game


def tenfold_gap(game: Game, mistake: Judgement) -> float:
    """How far the better line leads in ten times as many layouts, dealt afresh, or in all."""
    before = game.opening.after(game.moves[: mistake.move - 1])
    move = game.moves[mistake.move - 1]
    sample = Sample(Seen.of(before), move, Effort(lambda: False), series=1)
    for _ in range(sample.all_there_are or 10 * mistake.layouts):
        sample.deal()
    return sample.tally(mistake.better).gap


def report_causes(games: Sequence[Game]) -> str:
    causes = Counter(game.analysis.cause for game in games)
    shares = ", ".join(
        f"{cause or 'not shown lost'} {causes[cause] / len(games):.0%}" for cause in (*Cause, None)
    )
    prompt = sum(game.analysis.cause is not None and game.seconds <= PROMPT for game in games)
    times = sorted(game.seconds for game in games)
    return (
        f"{len(games)} lost games: {shares}; {prompt / len(games):.1%} within {PROMPT:g} s, "
        f"median {statistics.median(times):.2f} s, "
        f"nine in ten {times[math.ceil(0.9 * len(times)) - 1]:.2f} s"
    )


def report_further(games: Sequence[Game]) -> str:
    times = [game.further_seconds for game in games if game.further_seconds is not None]
    found = sum(len(game.analysis.other_mistakes) for game in games)
    return (
        f"{found} other mistakes in {len(times)} games; "
        f"median {statistics.median(times or [0]):.1f} s, longest {max(times, default=0):.1f} s"
    )


def report_reasons(games: Sequence[Game]) -> str:
    faults = Counter(one.why.fault for game in games for one in game.mistakes if one.why)
    specific = faults.total() - faults[Fault.UNEXPLAINED]
    kinds = ", ".join(f"{fault} {faults[fault]}" for fault in Fault)
    return f"{specific} of {faults.total()} mistakes have a specific reason: {kinds}"


def report_tenfold(games: Sequence[Game]) -> str:
    mistakes = [(game, mistake) for game in games for mistake in game.mistakes]
    gaps = [tenfold_gap(game, mistake) for game, mistake in mistakes]
    return (
        f"{sum(gap < MARGIN for gap in gaps)} of {len(gaps)} mistakes vanish in a tenfold sample "
        f"({sum(mistake.exact for _, mistake in mistakes)} were exact); "
        f"the least lead is {min(gaps, default=0):.0%}"
    )


def report_cases() -> Iterator[str]:
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    agreed = 0
    for line, case in enumerate(cases, 1):
        opening = parse_digits(case["deal"]).opening(Rules(case["draw"]))
        moves = parse_moves(case["moves"])
        whole = analysed(opening, moves, look_further=False).analysis
        alone = judge(opening, moves, case["losing_move"])
        if whole.cause == case["cause"] and whole.judgement == alone:
            agreed += 1
        else:
            chances = alone and f"{alone.played:.0%} and {alone.advised:.0%} of {alone.layouts}"
            yield f"line {line}: {whole.cause}, with {chances}; labelled {case['cause']}"
    yield f"{agreed} of {len(cases)} cases come out as labelled, both whole and alone"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=5_000_001, help="the first deal number")
    parser.add_argument("--games", type=int, default=100, help="lost games for each row")
    parser.add_argument("--further", type=int, default=10, help="of those, looked through in full")
    parser.add_argument("--cases", action="store_true", help="run only the labelled cases")
    parser.add_argument("--draw", type=int, choices=(1, 3), help="only these rule sets")
    parser.add_argument("--player", choices=PLAYERS, help="only this player")
    options = parser.parse_args()
    print(f"The {BUILD} build")
    if options.cases:
        print(*report_cases(), sep="\n")
        return
    every: list[Game] = []
    for name, player in PLAYERS.items():
        for rules in (rules for rules in RULE_SETS if rules.scoring is not Scoring.NONE):
            if options.draw not in (None, rules.draw) or options.player not in (None, name):
                continue
            lost = lost_games(rules, player, options.first, options.further)
            games = list(islice(lost, options.games))
            print(f"{name}, {rules}: {report_causes(games)}", flush=True)
            print(f"  {report_further(games)}", flush=True)
            every += games
    print(f"All: {report_causes(every)}")
    print(report_reasons(every), flush=True)
    print(report_tenfold(every))


if __name__ == "__main__":
    main()
