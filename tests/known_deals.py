"""Random deals with known verdicts: see data/README.md."""

import json
from pathlib import Path
from typing import NamedTuple

from solitaire.klondike.notation import parse_digits, parse_moves
from solitaire.klondike.rules import Rules


class KnownDeal(NamedTuple):
    id: int
    deal: str
    draw: int
    verdict: str
    moves: str = ""

    @property
    def opening(self):
        return parse_digits(self.deal).opening(Rules(self.draw))

    @property
    def line(self):
        return parse_moves(self.moves)


_LINES = (Path(__file__).parent / "data" / "deals.jsonl").read_text().splitlines()
KNOWN_DEALS = {row["id"]: KnownDeal(**row) for row in map(json.loads, _LINES)}
WITH_WINNING_LINE = [deal for deal in KNOWN_DEALS.values() if deal.moves]
