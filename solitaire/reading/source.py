"""Finds the text that a DEAL stands for: the words themselves, or the file that they name."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from solitaire.klondike.errors import MalformedTextError, Refusal, RefusalError, refusing_at
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules
from solitaire.reading.deal_text import PostedDeal, deals_in

MAX_BYTES = 1_000_000
_ONLY_A_NUMBER = re.compile(r"[0-9][0-9\s,]*(#.*)?")
_LIKE_A_PATH = re.compile(r"^[^{]*[/\\]\D|\.[a-z]+\d?$", re.IGNORECASE)


def only_deal(deals: Iterator[PostedDeal]) -> Record:
    first = next(deals)
    if second := next(deals, None):
        raise MalformedTextError(Refusal.SECOND_DEAL, number=second.record.deal.number).at(
            source=second.source, line=second.line
        )
    return first.record


def read_deals(deal: str, rules: Rules) -> Iterator[PostedDeal]:
    """A typed or pasted DEAL: the text of one or more deals, or the path of a file."""
    if len(deal) > MAX_BYTES:
        raise MalformedTextError(Refusal.TOO_LONG)
    words = deal.removeprefix("\ufeff").strip()
    # Windows Explorer copies a path with quotes around it.
    path = words.strip('"')
    if len(words.splitlines()) != 1 or _ONLY_A_NUMBER.fullmatch(words):
        yield from deals_in(deal, rules)
    elif os.path.lexists(os.path.expanduser(path)) or _LIKE_A_PATH.search(path.partition(" #")[0]):  # noqa: PTH111
        yield from read_deal_file(path, rules)
    else:
        try:
            yield from deals_in(words, rules)
        except RefusalError as refusal:
            if refusal.cause in (Refusal.NO_DEAL, Refusal.STRAY_LINE):
                raise MalformedTextError(Refusal.NO_SUCH_FILE, path=path) from None
            refusal.spot = refusal.spot._replace(line=None)
            raise


def read_deal_file(path: str, rules: Rules) -> Iterator[PostedDeal]:
    try:
        stream = Path(path).expanduser().open("rb")
    except (FileNotFoundError, ValueError, RuntimeError):
        raise MalformedTextError(Refusal.NO_SUCH_FILE, path=path) from None
    except OSError as error:
        raise MalformedTextError(Refusal.UNREADABLE_FILE, path=path, why=error.strerror) from None
    with stream:
        yield from read_deal_stream(stream, Path(path).name, rules)


def read_deal_stream(stream: BinaryIO, name: str, rules: Rules) -> Iterator[PostedDeal]:
    try:
        data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise MalformedTextError(Refusal.UNREADABLE_FILE, path=name, why=error.strerror) from None
    with refusing_at(source=name):
        if len(data) > MAX_BYTES:
            raise MalformedTextError(Refusal.TOO_LONG)
        for posted in deals_in(data.decode(json.detect_encoding(data), "replace"), rules):
            yield posted._replace(source=name)
