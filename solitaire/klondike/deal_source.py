"""Finds the text that a DEAL stands for: the words themselves, or the file that they name."""

from pathlib import Path
from typing import BinaryIO

from solitaire.klondike.deal_text import is_numeric, parse_deal_text
from solitaire.klondike.errors import KlondikeError, MalformedTextError
from solitaire.klondike.notation import quoted
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules

MAX_BYTES = 1_000_000
_TOO_LONG = "it is over the limit of 1 MB"


def read_deal(deal: str, rules: Rules) -> Record:
    """A typed or pasted DEAL: a number, digits, a whole record or the path of a file."""
    if len(deal) > MAX_BYTES:
        raise MalformedTextError(_TOO_LONG)
    words = deal.removeprefix("\ufeff").strip()
    if len(words.splitlines()) != 1 or is_numeric(words.partition("#")[0]):
        return parse_deal_text(deal, rules)
    # Windows Explorer copies a path with quotes around it.
    return read_deal_file(words.strip('"'), rules)


def read_deal_file(path: str, rules: Rules) -> Record:
    try:
        stream = Path(path).expanduser().open("rb")
    except (FileNotFoundError, ValueError, RuntimeError):
        raise MalformedTextError(
            f"{quoted(path, 80)} is not a deal number, 156 digits or a file that exists"
        ) from None
    except OSError as error:
        raise MalformedTextError(f"cannot read {quoted(path, 80)}: {error.strerror}") from None
    with stream:
        return read_deal_stream(stream, Path(path).name, rules)


def read_deal_stream(stream: BinaryIO, name: str, rules: Rules) -> Record:
    try:
        data = stream.read(MAX_BYTES + 1)
        if len(data) > MAX_BYTES:
            raise MalformedTextError(_TOO_LONG)
        return parse_deal_text(data.decode("utf-8"), rules)
    except OSError as error:
        raise MalformedTextError(f"cannot read {name}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise MalformedTextError(f"{name}: line {line} is not UTF-8; save it as UTF-8") from None
    except KlondikeError as error:
        raise type(error)(f"{name}: {error}") from None
