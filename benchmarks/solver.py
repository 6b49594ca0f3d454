"""The share of deals that the solver decides in 0.1 s and 1 s, beside KPatience's solver.

Times are CPU time, so that other work on the machine does not count.
"""

import argparse
import inspect
import json
import math
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.notation import parse_digits
from solitaire.klondike.position import Position
from solitaire.klondike.rules import REDEAL_LIMITS, RULE_SETS, Rules, Scoring
from solitaire.solver.cardsets import lowest
from solitaire.solver.most_cards import most_cards
from solitaire.solver.short_win import short_win
from solitaire.solver.solve import solve
from solitaire.solver.verdict import Verdict

BUILD = "compiled" if inspect.isbuiltin(lowest) else "plain"
LIMITS = (0.1, 1.0)  # seconds
KPAT_KLONDIKE = "18"
KPAT_TIMEOUT = 2.5  # seconds on the clock, with room for its start and for a busy machine
KPAT_VERDICTS = {"won": Verdict.WINNABLE, "lost": Verdict.UNWINNABLE}


class Result(NamedTuple):
    verdict: Verdict
    seconds: float
    moves: int = 0
    is_wrong: bool = False


def cpu_limit() -> Callable[[], bool]:
    end = time.process_time() + LIMITS[-1]
    return lambda: time.process_time() > end


def run_solver(position: Position, expected: Verdict | None = None) -> Result:
    start = time.process_time()
    verdict, moves, _ = solve(position, cancelled=cpu_limit())
    seconds = time.process_time() - start
    if verdict is Verdict.WINNABLE and not position.after(moves).is_won:
        return Result(verdict, seconds, is_wrong=True)
    is_wrong = expected is not None and verdict not in (expected, Verdict.UNKNOWN)
    return Result(verdict, seconds, len(moves), is_wrong)


def run_most_cards(position: Position) -> Result:
    """Only an answer that is proved has a verdict."""
    start = time.process_time()
    most = most_cards(position, cancelled=cpu_limit())
    seconds = time.process_time() - start
    is_wrong = position.after(most.moves).cards_up != most.cards
    return Result(most.verdict, seconds, len(most.moves), is_wrong)


def run_kpat(kpat: str, draw: int, number: int) -> Result:
    with tempfile.TemporaryDirectory() as home:
        easy = "true" if draw == 1 else "false"
        Path(home, "kpatrc").write_text(f"[General Settings]\nKlondikeEasy={easy}\n")
        folders = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR")
        before = os.times()
        try:
            output = subprocess.run(
                [kpat, "--solve", KPAT_KLONDIKE, "--start", str(number), "--end", str(number)],
                env={**os.environ, **dict.fromkeys(folders, home), "QT_QPA_PLATFORM": "offscreen"},
                capture_output=True,
                text=True,
                timeout=KPAT_TIMEOUT,
                check=True,
            ).stdout
        except subprocess.TimeoutExpired:
            return Result(Verdict.UNKNOWN, KPAT_TIMEOUT)
    after = os.times()
    if not (match := re.search(r"^\d+ (\w+) \((\d+) ms\)", output, re.MULTILINE)):
        raise SystemExit(f"cannot read what kpat printed: {output!r}")
    # Its own figure is by the clock, and its CPU time includes its start: take the kinder.
    cpu = after.children_user + after.children_system
    cpu -= before.children_user + before.children_system
    return Result(KPAT_VERDICTS.get(match[1], Verdict.UNKNOWN), min(int(match[2]) / 1000, cpu))


def shares(results: list[Result]) -> str:
    decided = [result.seconds for result in results if result.verdict is not Verdict.UNKNOWN]
    return f"{len(results)} deals, decided " + ", ".join(
        f"{sum(seconds <= limit for seconds in decided) / len(results):.1%} in {limit:g} s"
        for limit in LIMITS
    )


def report(title: str, results: list[Result]) -> None:
    lines = [result.moves for result in results if result.verdict is Verdict.WINNABLE]
    median = f", median line {statistics.median(lines):.0f} moves" if lines else ""
    wrong = sum(result.is_wrong for result in results)
    print(f"{title}: {shares(results)}; {wrong} wrong; {len(lines)} won{median}", flush=True)


def report_known(path: Path) -> None:
    results: dict[Rules, list[Result]] = {}
    ratios = []
    for row in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        rules = Rules(row["draw"], Scoring(row.get("scoring", Scoring.STANDARD)))
        opening = parse_digits(row["deal"]).opening(rules)
        results.setdefault(rules, []).append(run_solver(opening, Verdict(row["verdict"])))
        if "shortest" in row:
            ratios.append(short_length(opening) / row["shortest"])
    for rules, of_rules in results.items():
        report(f"{path.name}, {rules}", of_rules)
    if ratios:
        each = " ".join(f"{ratio:.2f}" for ratio in sorted(ratios))
        print(f"{path.name}, short wins: {statistics.mean(ratios):.3f} of the shortest ({each})")


def short_length(opening: Position) -> float:
    """Published lengths count a draw as a move, and a redeal as none."""
    moves = short_win(opening, cancelled=cpu_limit()).moves
    end = opening.after(moves)
    return len(moves) - end.redeals if end.is_won else math.inf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "known",
        nargs="*",
        type=Path,
        help="JSON lines of deal, draw, verdict, and maybe scoring and shortest",
    )
    parser.add_argument("--first", type=int, default=5_000_001, help="the first deal number")
    parser.add_argument("--deals", type=int, default=2000, help="deals with unlimited passes")
    parser.add_argument("--draw", type=int, choices=(1, 3), help="only these rule sets")
    parser.add_argument("--vegas", type=int, default=1000, help="deals with Vegas's pass limits")
    parser.add_argument("--limited", type=int, default=0, help="deals for each limit on redeals")
    parser.add_argument("--most", type=int, default=0, help="Vegas deals for the most cards")
    parser.add_argument("--kpat", type=int, default=100, help="deals for KPatience")
    options = parser.parse_args()
    kpat = shutil.which("kpat") or shutil.which("kpat", path="/usr/games")

    print(f"The {BUILD} build")
    for path in options.known:
        report_known(path)
    counts = {Scoring.STANDARD: options.deals, Scoring.VEGAS: options.vegas}
    for rules in (rules for rules in RULE_SETS if options.draw in (None, rules.draw)):
        if numbers := range(options.first, options.first + counts.get(rules.scoring, 0)):
            report(str(rules), [run_solver(numbered_deal(n).opening(rules)) for n in numbers])
        if rules.scoring is Scoring.STANDARD and options.kpat:
            if kpat:
                results = [run_kpat(kpat, rules.draw, n) for n in range(1, options.kpat + 1)]
                print(f"  KPatience: {shares(results)}", flush=True)
            else:
                print("  KPatience: kpat is not installed")

    def openings(rules: Rules, count: int) -> list[Position]:
        return [numbered_deal(options.first + n).opening(rules) for n in range(count)]

    for draw in [options.draw] if options.draw else [3, 1]:
        vegas = Rules(draw, Scoring.VEGAS)
        if options.most:
            report(
                f"The most cards, {vegas}", [*map(run_most_cards, openings(vegas, options.most))]
            )
        for limit in REDEAL_LIMITS.values():
            if options.limited and (rules := Rules(draw, redeals=limit)).has_house_rules:
                report(str(rules), [*map(run_solver, openings(rules, options.limited))])


if __name__ == "__main__":
    main()
