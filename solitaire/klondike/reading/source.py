"""Finds the text that a DEAL stands for: the words themselves, or the file that they name."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from solitaire.klondike.errors import MalformedTextError, Refusal, RefusalError, refusing_at
from solitaire.klondike.reading.deal_text import records_in
from solitaire.klondike.reading.kpatience import read_kpatience
from solitaire.klondike.reading.lines import MAX_BYTES
from solitaire.klondike.reading.phrases import RuleValues
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules

_MAY_BE_A_PATH = re.compile(r"(?![0-9][0-9 ,]*+(#.*)?$)[^\0\r\n]{1,4096}")
_LIKE_A_PATH = re.compile(r"(\w:)?[^{<#:]*([/\\][^/:]*|\.[a-z]+\d?)|[a-z]+", re.IGNORECASE)


class PostedDeal(NamedTuple):
    record: Record
    line: int | None
    source: str | None


def only_deal(deals: Iterator[PostedDeal]) -> Record:
    first = next(deals)
    for record, line, source in deals:
        refusal = MalformedTextError(Refusal.SECOND_DEAL, number=record.deal.number)
        raise refusal.at(source=source, line=line)
    return first.record


def read_deals(deal: str, rules: Rules, asked: RuleValues | None = None) -> Iterator[PostedDeal]:
    """A typed or pasted DEAL: the text of one or more deals, or the path of a file.

    Each rule is as the text has it, or else as it was `asked` for, or else as in `rules`.
    """
    # Windows Explorer copies a path with quotes around it.
    path = deal.removeprefix("\ufeff").strip().strip('"')
    may_be_a_path = _MAY_BE_A_PATH.fullmatch(path)
    if may_be_a_path and os.path.lexists(file := os.path.expanduser(path)):  # noqa: PTH111
        yield from read_deal_file(file, rules, asked)
        return
    try:
        yield from _deals_in(deal, len(deal), None, rules, asked or {})
    except RefusalError as refusal:
        if may_be_a_path and _LIKE_A_PATH.fullmatch(path):
            raise MalformedTextError(Refusal.NO_SUCH_FILE, path=path) from None
        if len(deal.splitlines()) == 1:
            refusal.spot = refusal.spot._replace(line=None)
        raise


def read_deal_file(
    path: str, rules: Rules, asked: RuleValues | None = None
) -> Iterator[PostedDeal]:
    try:
        with Path(path).open("rb") as stream:
            return read_deal_stream(stream, Path(path).name, rules, asked or {})
    except OSError as error:
        raise MalformedTextError(Refusal.UNREADABLE_FILE, path=path, why=error.strerror) from None


def read_deal_stream(
    stream: BinaryIO, name: str, rules: Rules, asked: RuleValues
) -> Iterator[PostedDeal]:
    data = stream.read(MAX_BYTES + 1)
    return _deals_in(
        data.decode(json.detect_encoding(data), "replace"), len(data), name, rules, asked
    )


def _deals_in(
    text: str, size: int, source: str | None, rules: Rules, asked: RuleValues
) -> Iterator[PostedDeal]:
    with refusing_at(source=source):
        if size > MAX_BYTES:
            raise MalformedTextError(Refusal.TOO_LONG)
        if (xml := text.lstrip("\ufeff \t\r\n")).startswith(("<?xml", "<kpat-game")):
            yield PostedDeal(read_kpatience(xml, rules, asked), None, source)
        else:
            yield from (PostedDeal(*found, source) for found in records_in(text, rules, asked))
