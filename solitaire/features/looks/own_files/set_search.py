"""Finds the card set in what was dropped: one drawing of all cards, or a file for each."""

import re
from collections import defaultdict
from contextlib import ExitStack, suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from solitaire.cards import ACE, KING, Card
from solitaire.features.looks.own_files.containers import Container
from solitaire.features.looks.own_files.file_kinds import CARDSET
from solitaire.features.looks.own_files.rejections import RejectedError, Rejection
from solitaire.features.looks.own_files.svg_set import SvgCardSet, copyright_holders
from solitaire.ui.art.card_set_files import (
    BACK,
    DRAWING_SUFFIXES,
    INDEX,
    PICTURE_SUFFIXES,
    index_entries,
    plain_name,
)

_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_HIGH_ACE = KING + 1
_RANKS = (
    {word: rank for rank, word in enumerate(_WORDS.split(), ACE)}
    | {f"{rank:0{digits}}": rank for rank in range(ACE, _HIGH_ACE + 1) for digits in (1, 2)}
    | {"a": 1, "0": 10, "t": 10, "j": 11, "q": 12, "k": 13}
)
_RANK = f"(?P<rank>{'|'.join(_RANKS)})"
_SUIT = "(?P<suit>clubs?|diamonds?|hearts?|spades?|[cdhs])"
_PREFIX = r"(?P<prefix>|card|.*?[\W_])"
_CARD_NAMES = [
    re.compile(rf"{_PREFIX}{_RANK}[\W_]*(?:of[\W_]*)?{_SUIT}"),
    re.compile(rf"{_PREFIX}{_SUIT}[\W_]*{_RANK}"),
]
_BACK_NAME = re.compile(r".*back(?!ground).*|[12]b|b[12]fv")
# The game's copy of a card set keeps what the set has declared under this name in its index.
OVERLAP = "Overlap"
_NO_OVERLAP = (1, 0, 0)

# The files of one card set, by suit and rank.
_Files = dict[tuple[str, int], PurePosixPath]


class FoundCardSet(NamedTuple):
    name: str
    author: str
    files: dict[str, bytes]  # by their names in the game's copy: "deck.svg", or "KH.png" and so on
    drawing: SvgCardSet | None = None
    # It declares how much of a covered card must show: a card's width, and so much across and down.
    overlap: tuple[int, int, int] = _NO_OVERLAP


def find_card_set(path: Path) -> FoundCardSet:
    """Raises RejectedError."""
    with ExitStack() as cleanup:
        container = Container(path, cleanup)
        names = container.names
        drawings = [name for name in names if name.suffix.lower() in DRAWING_SUFFIXES]
        if cards := _card_files(names):
            return _card_set_of_files(cards, container)
        refusal = None
        for name in sorted(drawings, key=lambda name: not _index_of(name, container)):
            try:
                return _drawn_card_set(name, container)
            except RejectedError as error:
                refusal = refusal or error
        raise refusal or RejectedError(Rejection.CARD_SET_INCOMPLETE)


def _index_of(drawing: PurePosixPath, container: Container) -> dict[str, str]:
    index = index_entries(container.read(drawing.with_name(INDEX)))
    return index if index.get("SVG") == drawing.name else {}


def _drawn_card_set(name: PurePosixPath, container: Container) -> FoundCardSet:
    content, index = container.read(name), _index_of(name, container)
    drawing = SvgCardSet(content)
    title, author = index.get("Name") or plain_name(name.name), index.get("Author")
    return FoundCardSet(title, author or drawing.author, {"deck.svg": content}, drawing)


def _card_files(names: list[PurePosixPath]) -> dict[str, PurePosixPath]:
    """The first 52 files of one folder whose names differ only in the card.

    Formats and spellings are mixed only where none of them has all the cards.
    """
    groups: dict[object, dict[str, _Files]] = defaultdict(lambda: defaultdict(dict))
    for name in filter(_is_picture, names):
        for match in filter(None, (form.fullmatch(name.stem.lower()) for form in _CARD_NAMES)):
            card = match["suit"][0].upper(), _RANKS[match["rank"]]
            groups[name.parent, match["prefix"]][_spelling(match) + name.suffix.lower()][card] = (
                name
            )
    for group in groups.values():
        mixed = {card: name for files in group.values() for card, name in files.items()}
        for files in filter(_is_whole, (*group.values(), mixed)):
            return {str(Card(s, rank % KING or KING)): file for (s, rank), file in files.items()}
    return {}


def _spelling(match: re.Match[str]) -> str:
    """What the names of one set have in common, such as "R_of_SUIT" for "ten_of_clubs"."""
    parts = {"rank": "R", "suit": "S" if len(match["suit"]) == 1 else "SUIT"}
    first, second = sorted(parts, key=match.start)
    return parts[first] + match.string[match.end(first) : match.start(second)] + parts[second]


def _is_whole(files: _Files) -> bool:
    # A tarot deck has a 1 and a 14, and its 13 is no king.
    return len(files) == 52 and len({rank for _suit, rank in files} & {ACE, _HIGH_ACE}) == 1


def _card_set_of_files(cards: dict[str, PurePosixPath], container: Container) -> FoundCardSet:
    folder, suffix = cards["AS"].parent, cards["AS"].suffix
    index = index_entries(container.read(folder / INDEX))
    config = container.read(folder / "config.txt")
    # PySolFC has the name after a semicolon on the second line. The card's size, the overlap and
    # the back follow.
    lines = config.decode(errors="replace").splitlines() if re.match(CARDSET, config) else []
    _, title, size, steps, usual_back, *_ = (*(line.strip() for line in lines), *[""] * 5)
    backs = [n for n in container.names if _is_picture(n) and _BACK_NAME.fullmatch(n.stem.lower())]
    backs.sort(
        key=lambda n: (n.parent != folder, n.name != usual_back, n.suffix != suffix, len(n.name), n)
    )
    files = cards | ({BACK: backs[0]} if backs else {})
    return FoundCardSet(
        index.get("Name") or title.partition(";")[2] or plain_name(container.path.name),
        index.get("Author") or copyright_holders(container.read(folder / "COPYRIGHT")),
        {card + file.suffix.lower(): container.read(file) for card, file in sorted(files.items())},
        overlap=_overlap(index.get(OVERLAP, "").split() or size.split()[:1] + steps.split()[:2]),
    )


def _overlap(numbers: list[str]) -> tuple[int, int, int]:
    with suppress(ValueError):
        width, across, down = map(int, numbers)
        if 0 <= across < width and 0 <= down < width:
            return width, across, down
    return _NO_OVERLAP


def _is_picture(name: PurePosixPath) -> bool:
    return name.suffix.lower() in (*PICTURE_SUFFIXES, *DRAWING_SUFFIXES)
