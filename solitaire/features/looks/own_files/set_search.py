"""Finds the card set in what was dropped: one drawing of all cards, or a file for each."""

import re
from collections import defaultdict
from contextlib import ExitStack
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


class FoundCardSet(NamedTuple):
    name: str
    author: str
    files: dict[str, bytes]  # by their names in the game's copy: "deck.svg", or "KH.png" and so on
    drawing: SvgCardSet | None = None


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
    """The first 52 files of one folder whose names differ only in the card."""
    sets: dict[object, dict[tuple[str, int], PurePosixPath]] = defaultdict(dict)
    for name in filter(_is_picture, names):
        for match in filter(None, (form.fullmatch(name.stem.lower()) for form in _CARD_NAMES)):
            card = match["suit"][0].upper(), _RANKS[match["rank"]]
            sets[name.parent, match["prefix"]].setdefault(card, name)
    for files in sets.values():
        # A tarot deck has a 1 and a 14, and its 13 is no king.
        if len(files) == 52 and len({rank for _suit, rank in files} & {ACE, _HIGH_ACE}) == 1:
            return {str(Card(s, rank % KING or KING)): file for (s, rank), file in files.items()}
    return {}


def _card_set_of_files(cards: dict[str, PurePosixPath], container: Container) -> FoundCardSet:
    folder = cards["AS"].parent
    index = index_entries(container.read(folder / INDEX))
    config = container.read(folder / "config.txt")
    # PySolFC has the name after a semicolon on the second line, and the back on the fifth.
    lines = config.decode(errors="replace").splitlines() if re.match(CARDSET, config) else []
    _, title, _, _, usual_back, *_ = (*(line.strip() for line in lines), *[""] * 5)
    backs = [n for n in container.names if _is_picture(n) and _BACK_NAME.fullmatch(n.stem.lower())]
    backs.sort(key=lambda n: (n.parent != folder, n.name != usual_back, len(n.name), n))
    files = cards | ({BACK: backs[0]} if backs else {})
    return FoundCardSet(
        index.get("Name") or title.partition(";")[2] or plain_name(container.path.name),
        index.get("Author") or copyright_holders(container.read(folder / "COPYRIGHT")),
        {card + file.suffix.lower(): container.read(file) for card, file in sorted(files.items())},
    )


def _is_picture(name: PurePosixPath) -> bool:
    return name.suffix.lower() in (*PICTURE_SUFFIXES, *DRAWING_SUFFIXES)
