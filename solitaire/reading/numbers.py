"""Deals written as a number, or as 156 digits."""

import re

from solitaire.klondike.deals import FIRST_TWISTER_DEAL, MAX_DEAL_NUMBER, Deal, numbered_deal
from solitaire.klondike.errors import MalformedTextError, Refusal
from solitaire.klondike.notation import DIGIT_COUNT, parse_digits

NUMBER_DIGITS = len(str(MAX_DEAL_NUMBER))
# Digits and whatever people put between them. Whether that makes one number is asked later.
FIGURE = r"(?:ms ?)?[0-9](?:[-.,_' ]{0,3}[0-9])*"
# With groups as short as a date's or a decimal's, there is no telling what was meant.
_ONE_NUMBER = re.compile(r"[0-9]{1,3}([ ,'][0-9]{3})+|[0-9]+([-._][0-9]{3,})*|[0-9]{5}( [0-9]{5})+")


def digits_of(figure: str) -> str:
    return re.sub("[^0-9]", "", figure)


def is_one_number(figure: str) -> bool:
    return _ONE_NUMBER.fullmatch(figure.lower().removeprefix("ms").strip()) is not None


def deal_of_figure(figure: str) -> Deal:
    digits = digits_of(figure)
    if len(digits) == DIGIT_COUNT:
        return parse_digits(digits)
    if len(digits) > NUMBER_DIGITS:
        raise MalformedTextError(Refusal.WRONG_DIGIT_COUNT, count=len(digits))
    if not is_one_number(figure):
        raise MalformedTextError(Refusal.NOT_ONE_NUMBER, text=figure)
    if (number := int(digits)) == 0:
        raise MalformedTextError(Refusal.DEAL_ZERO)
    # PySolFC shuffles "ms" deals as Microsoft does, and plain numbers only up to here.
    if figure.lower().startswith("ms") and number >= FIRST_TWISTER_DEAL:
        raise MalformedTextError(Refusal.OTHER_NUMBERING, number=number)
    return numbered_deal(number)
