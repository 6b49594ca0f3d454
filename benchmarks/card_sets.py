"""The processor time that a player waits for each card set, and the time spent afterwards.

uv run python benchmarks/card_sets.py /usr/share/carddecks/* /usr/share/aisleriot/cards/*
"""

import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from solitaire.features.looks.own_files import jobs
from solitaire.features.looks.own_files.rejections import Rejection
from solitaire.ui.art.card_set_files import DRAFT_WIDTH, FULL_WIDTH


def seconds_for(card_set: Path, width: int) -> float:
    with TemporaryDirectory() as folder:
        start = time.process_time()
        result = jobs.render_card_set(card_set, Path(folder), width, cancelled=lambda: False)
        if isinstance(result, Rejection):
            sys.exit(f"{card_set}: {result.name}")
        return time.process_time() - start


if __name__ == "__main__":
    card_sets = [Path(name) for name in sys.argv[1:]]
    for label, width in (("Waited for", DRAFT_WIDTH), ("Afterwards", FULL_WIDTH)):
        times = {card_set.name: seconds_for(card_set, width) for card_set in card_sets}
        slowest, median = max(times, key=times.__getitem__), statistics.median(times.values())
        print(
            f"{label}: median {median:.1f} s, slowest {times[slowest]:.1f} s ({slowest})",
            flush=True,
        )
