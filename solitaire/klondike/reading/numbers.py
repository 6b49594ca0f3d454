"""Deals written in one word: a number, 156 digits, or the line that stands for a position."""

import re
from collections import deque

from solitaire.klondike.deals import FIRST_TWISTER_DEAL, MAX_DEAL_NUMBER, Deal, numbered_deal
from solitaire.klondike.errors import MalformedTextError, Refusal
from solitaire.klondike.notation import DIGIT_COUNT, parse_deal
from solitaire.klondike.reading.lines import LONGEST_LINE, TextLine

_NUMBER_DIGITS = len(str(MAX_DEAL_NUMBER))
# Digits and whatever people put between them. Whether that makes one number is asked later.
FIGURE = r"(?:[0-9atjqkshdc:]*/){13}[0-9]+|(?:ms ?)?[0-9](?:[-.,_' ]{0,3}[0-9])*"
# With groups as short as a date's or a decimal's, there is no telling what was meant.
_ONE_NUMBER = re.compile(r"[0-9]{1,3}([ ,'][0-9]{3})+|[0-9]+([-._][0-9]{3,})*|[0-9]{5}( [0-9]{5})+")
_MORE_DIGITS = re.compile(rf"""[0-9][0-9, ]{{0,{2 * DIGIT_COUNT}}}[\]"'`).]*""")
_CARD_CODE = re.compile("(?:0[1-9]|1[0-3])[1-4]")


def is_figure(text: str) -> bool:
    return len(text) <= LONGEST_LINE and re.fullmatch(FIGURE, text.lower()) is not None


def read_figure(figure: str, below: deque[TextLine]) -> Deal:
    """The deal that the figure stands for. Wrapped digits take their other lines from `below`."""
    if "/" in (figure := figure.lower()):
        return parse_deal(figure.upper())
    digits = _unwrapped(re.sub("[^0-9]", "", figure), below)
    if len(digits) == DIGIT_COUNT:
        return parse_deal(digits)
    if len(digits) > _NUMBER_DIGITS:
        raise MalformedTextError(Refusal.WRONG_DIGIT_COUNT, count=len(digits))
    if not _ONE_NUMBER.fullmatch(figure.removeprefix("ms").strip()):
        raise MalformedTextError(Refusal.NOT_ONE_NUMBER, text=figure)
    if (number := int(digits)) == 0:
        raise MalformedTextError(Refusal.DEAL_ZERO)
    # PySolFC shuffles "ms" deals as Microsoft does, and plain numbers only up to here.
    if figure.startswith("ms") and number >= FIRST_TWISTER_DEAL:
        raise MalformedTextError(Refusal.HIGH_MS_NUMBER, number=number)
    return numbered_deal(number)


def _unwrapped(first: str, below: deque[TextLine]) -> str:
    digits, taken, is_long = first, 0, len(first) > _NUMBER_DIGITS
    for line in below if is_long or _CARD_CODE.match(first) else ():
        if len(digits) >= DIGIT_COUNT or not _MORE_DIGITS.fullmatch(line.text):
            break
        digits, taken = digits + re.sub("[^0-9]", "", line.text), taken + 1
    # Short lines are deal numbers, unless together they are the very codes of a deck.
    if not is_long and len("".join({*_CARD_CODE.findall(digits)})) != DIGIT_COUNT:
        return first
    for _ in range(taken):
        below.popleft()
    return digits
