"""What several commands make of their arguments."""

import sqlite3
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, contextmanager

from solitaire.common.paths import player_folders
from solitaire.klondike.reading.phrases import RuleValues
from solitaire.klondike.reading.source import PostedDeal, only_deal, read_deal_stream, read_deals
from solitaire.klondike.record import Record
from solitaire.klondike.rules import REDEAL_LIMITS, Rules, Scoring
from solitaire.store import connection
from solitaire.store.faults import NewerStoreError

_DEFAULT_RULES = Rules()


class CommandError(Exception):
    """The command cannot be carried out. The message is one line for the user."""


def rules_of(flags: Namespace, otherwise: Rules = _DEFAULT_RULES) -> Rules:
    draw, scoring = flags.draw or otherwise.draw, Scoring(flags.scoring or otherwise.scoring)
    return otherwise._replace(draw=draw, scoring=scoring, **house_rules_of(flags))


def house_rules_of(flags: Namespace) -> RuleValues:
    """Those that the flags ask for."""
    asked = {"redeals": REDEAL_LIMITS.get(flags.redeals), "face_up": flags.face_up}
    return {name: value for name, value in asked.items() if value is not None}


def deals_of(
    deal: str, flags: Namespace, otherwise: Rules = _DEFAULT_RULES
) -> Iterator[PostedDeal]:
    rules, asked = rules_of(flags, otherwise), house_rules_of(flags)
    if deal != "-":
        return read_deals(deal, rules, asked)
    if not sys.stdin:
        raise CommandError("standard input is closed")
    try:
        return read_deal_stream(sys.stdin.buffer, "standard input", rules, asked)
    except OSError as error:
        raise CommandError(f"standard input cannot be read: {error.strerror}") from None


def record_of(deal: str, flags: Namespace, otherwise: Rules = _DEFAULT_RULES) -> Record:
    return only_deal(deals_of(deal, flags, otherwise))


@contextmanager
def reading_store() -> Iterator[sqlite3.Connection]:
    path = player_folders().data / connection.FILE_NAME
    try:
        with closing(connection.open_to_read(path)) as db, connection.transaction(db, "DEFERRED"):
            yield db
    except NewerStoreError:
        raise CommandError(f"{path} is from a newer version of Solitaire") from None
    except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
        raise CommandError(f"cannot read {path}: {error}") from None
