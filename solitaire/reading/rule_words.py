"""The rules that a line states, in whatever words."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from solitaire.klondike.errors import MalformedTextError, Refusal
from solitaire.klondike.rules import Rules, Scoring
from solitaire.reading.lines import TextLine


class Topic(Enum):
    DRAW = auto()
    SCORING = auto()
    REDEALS = auto()


class Statement(NamedTuple):
    line: TextLine
    topic: Topic
    value: object  # None for unlimited redeals
    is_plain: bool  # as against a mention in passing, such as "Las Vegas, 2026"


_COUNTS = {"no": 0, "one": 1, "single": 1, "two": 2, "three": 3, "unlimited": None}
_COUNT = rf"(?P<value>[0-9]{{1,3}}|{'|'.join(_COUNTS)})"
_SCORINGS = dict.fromkeys(("none", "no", "off", "unscored"), Scoring.NONE) | {
    "standard": Scoring.STANDARD,
    "vegas": Scoring.VEGAS,
}
_IS = r"""(?: is)?[-:=_"' ]*"""
_PHRASES = [
    (topic, re.compile(rf"\b(?:{pattern})\b"))
    for topic, pattern in (
        (Topic.DRAW, rf"(?:draws?|turn|flip)(?:[ _]?(?:count|mode|size|by))?{_IS}{_COUNT}"),
        (Topic.DRAW, rf"{_COUNT}(?:[- ]cards?)?(?:[- ](?:draw|turn|flip)| at a time)"),
        (Topic.DRAW, r"(?P<value>1|3|one|three)[- ]cards?"),
        (Topic.SCORING, rf"scor(?:e|ing){_IS}(?P<value>{'|'.join(_SCORINGS)})"),
        (Topic.SCORING, r"(?P<value>no|standard|vegas) scor(?:e|ing)"),
        (Topic.SCORING, r"(?P<value>standard|vegas|unscored)"),
        (Topic.REDEALS, rf"{_COUNT}[- ](?P<unit>pass|redeal)(?:es|s)?"),
        (Topic.REDEALS, rf"(?P<unit>pass|redeal)(?:es|s)?{_IS}{_COUNT}"),
    )
]
_HAS_A_PHRASE = re.compile("draw|turn|flip|card|time|scor|standard|vegas|pass|redeal")
# A heading that is left once the phrases are gone has a value that we do not know. A score in
# figures is a result, not a rule.
_UNKNOWN = {
    Refusal.UNKNOWN_DRAW: re.compile(r"^draw ?[-:=] ?(.*)"),
    Refusal.UNKNOWN_SCORING: re.compile(r"^(?:scoring ?[-:=]|score ?[:=](?![- $]*[0-9])) ?(.*)"),
    Refusal.OTHER_PASSES: re.compile(r"^(?:passes|redeals) ?[:=] ?(.*)"),
}
_FILLER = re.compile(
    r"\b(?:a|and|cards?|cumulative|deals?|games?|in|klondike|las|mode|patience|play|rules?"
    r"|solitaire|style|the|timed|under|untimed|variant|with)\b|[\W_]"
)


def statements_in(line: TextLine, text: str) -> list[Statement]:
    """`text` is the line without any deal number."""
    if not _HAS_A_PHRASE.search(text.lower()):
        return []
    clauses = re.split(r"[,;|·•()]", text.lower())
    return [statement for clause in clauses for statement in _in_clause(line, clause.strip())]


def has_only_rules(text: str) -> bool:
    rest = text.lower()
    for _, phrase in _PHRASES:
        rest = phrase.sub(" ", rest)
    return not _FILLER.sub("", rest)


def rules_stated(statements: Sequence[Statement], otherwise: Rules) -> Rules:
    """A plain statement is obeyed. A mention in passing must agree with what holds anyway."""
    plain: dict[Topic, object] = {}
    for line, topic, value, is_plain in statements:
        if is_plain and plain.setdefault(topic, value) != value:
            raise MalformedTextError(Refusal.CONTRARY_RULE, text=line.text).at(line=line.number)
    draw = plain.get(Topic.DRAW, otherwise.draw)
    rules = Rules(1 if draw == 1 else 3, Scoring(str(plain.get(Topic.SCORING, otherwise.scoring))))
    held = dict(zip(Topic, (rules.draw, rules.scoring, rules.max_redeals), strict=True))
    for line, topic, value, is_plain in statements:
        if value != held[topic] and (is_plain or topic not in plain):
            causes = {Topic.DRAW: Refusal.UNKNOWN_DRAW, Topic.REDEALS: Refusal.OTHER_PASSES}
            cause = causes[topic] if is_plain else Refusal.UNCLEAR_RULE
            text = str(value) if cause is Refusal.UNKNOWN_DRAW else line.text
            raise MalformedTextError(cause, text=text).at(line=line.number)
    return rules


def _in_clause(line: TextLine, clause: str) -> Iterator[Statement]:
    is_plain, rest = has_only_rules(clause), clause
    for topic, phrase in _PHRASES:
        for match in phrase.finditer(rest):
            yield Statement(line, topic, _value(topic, match), is_plain)
        rest = phrase.sub("", rest)
    for cause, heading in _UNKNOWN.items():
        if (unknown := heading.match(clause)) and not is_plain:
            raise MalformedTextError(cause, text=unknown[1]).at(line=line.number)


def _value(topic: Topic, match: re.Match[str]) -> object:
    word = match["value"]
    if topic is Topic.SCORING:
        return _SCORINGS[word]
    count = int(word) if word.isdigit() else _COUNTS[word]
    return count - 1 if count and match.groupdict().get("unit") == "pass" else count
