"""The processor time that a player waits for each deck, and the time spent on it afterwards.

uv run python benchmarks/decks.py /usr/share/carddecks/* /usr/share/aisleriot/cards/*
"""

import statistics
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from solitaire.features.looks.own_files import jobs
from solitaire.features.looks.own_files.rejections import Rejection
from solitaire.ui.art.card_set_files import DRAFT_WIDTH, FULL_WIDTH


def seconds_for(deck: Path, width: int) -> float:
    with TemporaryDirectory() as folder:
        start = time.process_time()
        result = jobs.render_card_set(deck, Path(folder), width, cancelled=lambda: False)
        if isinstance(result, Rejection):
            sys.exit(f"{deck}: {result.name}")
        return time.process_time() - start


if __name__ == "__main__":
    decks = [Path(name) for name in sys.argv[1:]]
    for label, width in (("Waited for", DRAFT_WIDTH), ("Afterwards", FULL_WIDTH)):
        times = {deck.name: seconds_for(deck, width) for deck in decks}
        slowest, median = max(times, key=times.__getitem__), statistics.median(times.values())
        print(
            f"{label}: median {median:.1f} s, slowest {times[slowest]:.1f} s ({slowest})",
            flush=True,
        )
