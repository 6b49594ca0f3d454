"""What several commands make of their arguments."""

import sys
from argparse import Namespace

from solitaire.klondike.deal_source import read_deal, read_deal_stream
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules, Scoring

_DEFAULT_RULES = Rules()


class RefusalError(Exception):
    """The command cannot be carried out. The message is one line for the user."""


def rules_of(flags: Namespace, otherwise: Rules = _DEFAULT_RULES) -> Rules:
    return Rules(flags.draw or otherwise.draw, Scoring(flags.scoring or otherwise.scoring))


def record_of(deal: str, rules: Rules) -> Record:
    if deal == "-":
        return read_deal_stream(sys.stdin.buffer, "standard input", rules)
    return read_deal(deal, rules)
