"""Someone's text as numbered lines, without what typing and saving add to it."""

import re
import unicodedata
from typing import NamedTuple

_PLAIN = str.maketrans(
    {
        **dict(zip("♠♤♥♡♦♢♣♧", "SSHHDDCC", strict=True)),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
        **dict.fromkeys("\u2018\u2019", "'"),
        **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"'),
        **dict.fromkeys("\ufeff\ufe0e\ufe0f\u200b\u200e\u200f", ""),
        "\ufffd": " ",  # stands for a byte that was not Unicode, such as a no-break space
    }
)
# The sign starts a comment, except in "Deal #24".
_NUMBER_SIGN = re.compile(r"\b(deal|game)[ :]*# ?(?=(?:ms)?[0-9])", re.IGNORECASE)


class TextLine(NamedTuple):
    number: int
    text: str
    comment: str = ""


def lines_of(text: str) -> list[TextLine]:
    """Those with any text or comment."""
    lines = []
    for number, line in enumerate(unicodedata.normalize("NFKC", text).splitlines(), 1):
        plain = " ".join(line.translate(_PLAIN).split())
        words, _, comment = _NUMBER_SIGN.sub(r"\1 ", plain).partition("#")
        if words or comment:
            lines.append(TextLine(number, words.strip(), comment.strip()))
    return lines
