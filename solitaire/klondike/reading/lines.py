"""Someone's text as numbered lines, without what typing and saving add to it."""

import re
from typing import NamedTuple

from solitaire.klondike.errors import MalformedTextError, Refusal, RefusalError

# With these limits, no text keeps the window waiting.
MAX_BYTES = 1_000_000
MAX_LINES = MAX_MOVES = 10_000
LONGEST_LINE = 500  # lines of moves and of JSON may be longer
MOST_TITLES = 100  # titles and lines of rules in a row, with no deal among them

_PLAIN = str.maketrans(
    {
        **{chr(code + 0xFEE0): chr(code) for code in range(33, 127)},  # full-width ASCII
        **dict(zip("♠♤♥♡♦♢♣♧", "SSHHDDCC", strict=True)),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
        **dict.fromkeys("\u2018\u2019", "'"),
        **dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"'),
        **dict.fromkeys("\ufeff\ufe0e\ufe0f\u200b\u200e\u200f", ""),
        "\ufffd": " ",  # stands for a byte that was not Unicode, such as a no-break space
    }
)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_NUMBER_SIGN = re.compile(r"\b(?:deal|game)[ :]*# ?(?:ms)?[0-9]", re.IGNORECASE)


class TextLine(NamedTuple):
    number: int
    text: str
    comment: str = ""

    def refusal(self, cause: Refusal) -> RefusalError:
        return MalformedTextError(cause, text=self.text).at(line=self.number)


def lines_of(text: str) -> list[TextLine]:
    """The lines that have any text or comment, with their characters made plain."""
    lines: list[TextLine] = []
    for number, line in enumerate(_TERMINAL_COLOUR.sub("", text).translate(_PLAIN).splitlines(), 1):
        if line and (plain := " ".join(line.split())):
            if len(lines) == MAX_LINES:
                raise MalformedTextError(Refusal.TOO_MANY_LINES, count=MAX_LINES)
            # The sign starts a comment, except in "Deal #24".
            if "#" in plain and _NUMBER_SIGN.search(plain, 0, plain.index("#") + len("# ms0")):
                plain = plain.replace("#", " ", 1)
            words, _, comment = plain.partition("#")
            lines.append(TextLine(number, words.strip(), comment.partition("#")[0].strip()))
    return lines
