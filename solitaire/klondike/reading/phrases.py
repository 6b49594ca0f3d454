"""A line of words, such as "Deal 5, draw one, Vegas". It is understood whole, or is a title."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from solitaire.klondike.errors import MalformedTextError, Refusal
from solitaire.klondike.reading.lines import TextLine
from solitaire.klondike.reading.numbers import FIGURE
from solitaire.klondike.rules import REDEAL_LIMITS, UNLIMITED, Rules, Scoring

RuleValues = Mapping[str, Any]  # some fields of `Rules`

_COUNTS = {"no": 0, "one": 1, "single": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNTS |= {str(count): count for count in range(10)}
_COUNT = "|".join([*_COUNTS, UNLIMITED])
_SCORINGS = {s.value: s for s in Scoring} | dict.fromkeys(("no", "off", "unscored"), Scoring.NONE)
_VALUES: dict[str, Mapping[str, object]] = {
    "draw": {word: n for word, n in _COUNTS.items() if n in (1, 3)},
    "scoring": _SCORINGS,
    "redeals": {word: n for word, n in _COUNTS.items() if str(n) in REDEAL_LIMITS} | REDEAL_LIMITS,
    "passes": {
        **{word: n - 1 for word, n in _COUNTS.items() if str(n - 1) in REDEAL_LIMITS},
        UNLIMITED: UNLIMITED,
    },
    "face_up": {"up": True, "yes": True, "true": True, "no": False, "false": False},
}
_UNKNOWN = {"draw": Refusal.UNKNOWN_DRAW, "scoring": Refusal.UNKNOWN_SCORING}
_IS = r"""(?: is\b)?[-:=_"' ]*"""
_LABEL = r"""\b(?:deal|game|seed)(?: (?:number|no\.?|id))?[:="'`* ]+(?:- )?"""
_GAP = r"""(?:[ ,;:.!|·•()\[\]"'`*]|-(?![0-9]))*"""
# What each phrase is about, and the phrase with its value as the only group.
_PHRASES = [
    (topic, re.compile(rf"{_GAP}+(?:{pattern})(?!\w){_GAP}"))
    for topic, pattern in (
        ("draw", rf"draw(?:[ _]?(?:count|mode))?(?![a-z]){_IS}(\w+)(?: cards?)?(?: at a time)?"),
        ("draw", rf"(?:turn|flip){_IS}({_COUNT})(?: cards?)?(?: at a time)?"),
        ("draw", r"(1|3|one|three)[- ]cards?(?: draw| at a time)?"),
        ("scoring", r"(?:las )?(standard|vegas|unscored|no(?= scor))(?: scoring| score)?"),
        ("scoring", rf"scor(?:ing\b|e(?= ?[:=])){_IS}(?:las )?([a-z]+)"),
        ("passes", rf"({_COUNT})[- ]pass(?:es)?"),
        ("passes", rf"passes{_IS}({_COUNT})"),
        ("redeals", rf"({_COUNT})[- ]redeals?"),
        ("redeals", rf"redeals{_IS}({_COUNT})"),
        ("face_up", rf"face[-_ ]?up{_IS}(yes|no|true|false)"),
        ("face_up", r"(?:all )?(?:cards )?face[- ]?(up)"),
        ("labelled", rf"{_LABEL}({FIGURE})"),
        ("figure", rf"({FIGURE})"),
        ("", r"(klondike|solitaire|patience|pysol|pysolfc|rules|with|and)"),
    )
]
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = rf"\d{{4}}([-./]\d\d?){{2}}|(\d\d?[-./]){{2}}\d{{2,4}}|\d\d?(st|nd|rd|th|\.)?[- ]({_MONTH})"
OTHER_NUMBERING = re.compile(
    r"\b(kpat|kpatience|kde|aisleriot|gnome|microsoft|windows|xbox|solsuite|pretty good"
    r"|green ?felt|world of solitaire|solitaired|solitr|solvitaire|lonelybot|klondike.?solver)\b"
)
# A line with any of these is refused, as skipping it as a title could open the wrong game.
_NOT_IN_A_TITLE = {
    Refusal.OTHER_GAME: r"\b(free ?cell|spider(ette)?|yukon|pyramid|golf|tri.?peaks|canfield|gypsy"
    r"|scorpion|forty thieves|baker'?s|eight off|seahaven|russian solitaire|simple simon|easthaven"
    r"|westcliff|whitehead|agnes|(double|triple) (klondike|solitaire))\b",
    # A deal's label, a number that may be mistyped, or moves.
    Refusal.NOT_UNDERSTOOD: rf"{_LABEL}(ms ?)?[0-9]|^\W*+(?!{_DATE})\w?\w?[0-9]|[0-9]{{5}}"
    r"|^moves ?:|^d([ ,]|$)|\b[0-9atjqk]0?[shdc] ?> ?[0-9f]",
    Refusal.UNCLEAR_RULE: r"\b(draws?|vegas|standard|scoring|unscored|pass(es)?|redeals?|face.?up"
    rf"|(through|thru) the|(turn|flip){_IS}({_COUNT})|({_COUNT})[- ](cards?|at a time))(?![a-z])",
}


class StatedRule(NamedTuple):
    line: TextLine
    topic: str
    word: str


def read_phrases(line: TextLine) -> tuple[list[StatedRule], str, bool] | None:
    """Return the line's rules, its deal if any, and whether the deal has a label such as "Game".

    Return None unless every word is understood.
    """
    stated, figure, is_labelled = [], "", False
    text, at = line.text.lower(), 0
    while at < len(text):
        matches = ((topic, m) for topic, phrase in _PHRASES if (m := phrase.match(text, at)))
        topic, match = next(matches, ("", None))
        if not match or (topic == "figure" and at) or (topic == "labelled" and figure):
            return None
        if topic in ("figure", "labelled"):
            figure, is_labelled = match[1], topic == "labelled"
        elif topic:
            stated.append(StatedRule(line, topic, match[1]))
        at = match.end()
    return None if re.fullmatch(_DATE, figure) else (stated, figure, is_labelled)


def require_title(line: TextLine) -> None:
    text = line.text.lower()
    for cause, pattern in _NOT_IN_A_TITLE.items():
        if re.search(pattern, text):
            is_numbered = cause is Refusal.NOT_UNDERSTOOD and OTHER_NUMBERING.search(text)
            raise line.refusal(Refusal.OTHER_NUMBERING if is_numbered else cause)


def values_stated(stated: Sequence[StatedRule]) -> dict[str, Any]:
    """What the lines say of each field of `Rules`."""
    values: dict[str, Any] = {}
    for line, topic, word in stated:
        value = _VALUES[topic].get(word)
        if value is None and topic in _UNKNOWN:
            raise MalformedTextError(_UNKNOWN[topic], text=word).at(line=line.number)
        if value is None:
            raise line.refusal(Refusal.UNCLEAR_RULE if topic == "face_up" else Refusal.OTHER_PASSES)
        if values.setdefault("redeals" if topic == "passes" else topic, value) != value:
            raise line.refusal(Refusal.CONTRARY_RULE)
    return values


def rules_with(values: RuleValues, otherwise: Rules) -> Rules:
    """A text that names its scoring has no house rule that is not among the values.

    Records and result lines name only those in force, and must open as they were played.
    """
    return (otherwise.without_house_rules if "scoring" in values else otherwise)._replace(**values)
