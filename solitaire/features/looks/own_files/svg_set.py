"""A card set's drawing, from which each card is cut out as a document of its own."""

import base64
import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from solitaire.cards import JACK, KING, QUEEN, Card, CardDeck
from solitaire.features.looks.own_files import pictures
from solitaire.features.looks.own_files.containers import unpacked
from solitaire.features.looks.own_files.rejections import RejectedError, Rejection
from solitaire.ui.art.card_set_files import BACK

ViewBox = tuple[float, float, float, float]

_SVG = "{http://www.w3.org/2000/svg}"
_SUITS = {"S": "spade", "H": "heart", "D": "diamond", "C": "club"}
_COURTS = {JACK: "jack", QUEEN: "queen", KING: "king"}
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g|gif|webp);base64,([\w+/=\s]+)", re.ASCII)
_EMBEDDED_FORMATS = {"PNG": "png", "JPEG": "jpeg", "MPO": "jpeg", "GIF": "gif", "WEBP": "webp"}
_REFERENCE = re.compile(r"""url\(\s*["']?#([^)"']+)|^#(.+)""")
_COPYRIGHT = re.compile(
    r"Copyright(?:\s*(?:\(C\)|©))?[-\d,\s]+([^\W\d][^\n<>(]*?)\s*(?:[\n<(]|-->)"
)


def _ids(card: Card) -> tuple[str, str]:
    """The card's element id in KDE's drawings, and in GNOME's."""
    rank, suit = _COURTS.get(card.face, card.face), _SUITS[card.suit]
    return f"{rank}_{suit}", f"{suit}_{rank}"


class Drawing:
    """An SVG file without its links to other files. Raises RejectedError."""

    def __init__(self, content: bytes) -> None:
        content = unpacked(content)
        try:
            self._root = root = ElementTree.fromstring(content)
        except (ElementTree.ParseError, LookupError, ValueError):
            raise RejectedError(Rejection.CARD_SET_BROKEN) from None
        self.author = _author(root, content)
        self.linked_pictures: set[Element] = set()
        for element in root.iter():
            # resvg would open any file that a link names, also from within an embedded drawing.
            for name in [name for name in element.attrib if name.rpartition("}")[2] == "href"]:
                if link := _safe_link(element, element.attrib.pop(name)):
                    element.set(name, link)
                elif element.tag == f"{_SVG}image":
                    self.linked_pictures.add(element)

    @property
    def document(self) -> str:
        return ElementTree.tostring(self._root, "unicode")


class SvgCardSet(Drawing):
    def __init__(self, content: bytes) -> None:
        super().__init__(content)
        self._parents = {child: parent for parent in self._root.iter() for child in parent}
        self._by_id = {element.get("id"): element for element in self._root.iter()}
        ids = {str(card): _ids(card) for card in CardDeck()} | {BACK: (BACK, BACK)}
        self._cards = {
            name: self._by_id[each]
            for name in ids
            for each in ids[name][::-1]
            if each in self._by_id
        }
        if ids.keys() - self._cards.keys() - {BACK}:
            raise RejectedError(Rejection.CARD_SET_INCOMPLETE)

    @property
    def canvas(self) -> ViewBox:
        numbers = re.findall(r"-?[\d.]+(?:e-?\d+)?", self._root.get("viewBox", ""))
        if len(numbers) != 4:
            sides = (re.match(r"[\d.]*", self._root.get(side, "")) for side in ("width", "height"))
            numbers = ["0", "0", *((side and side[0]) or "2000" for side in sides)]
        x, y, width, height = map(float, numbers)
        return x, y, width, height

    def markup_of(self, name: str) -> tuple[str, bool]:
        """Return the card's markup, and whether all its pictures are there.

        The card keeps its place in the drawing, with all that it refers to and nothing else.
        """
        ancestor = shown = self._cards[name]
        while (ancestor := self._parents.get(ancestor, ancestor)) is not self._root:
            kept = {k: v for k, v in ancestor.attrib.items() if k not in ("id", "display")}
            kept["style"] = re.sub(r"display\s*:\s*none", "", kept.get("style", ""))
            shown, inner = Element(f"{_SVG}g", kept), shown
            shown.append(inner)
        definitions = Element(f"{_SVG}defs")
        definitions.extend([*self._root.iter(f"{_SVG}style"), *self._needed_by(shown)])
        frame = ("id", "width", "height", "viewBox", "x", "y", "preserveAspectRatio")
        whole = Element(f"{_SVG}g", {k: v for k, v in self._root.attrib.items() if k not in frame})
        whole.extend([definitions, shown])
        return ElementTree.tostring(whole, "unicode"), self.linked_pictures.isdisjoint(whole.iter())

    def _needed_by(self, shown: Element) -> list[Element]:
        needed: list[Element] = []
        present = set(shown.iter())
        waiting = [shown, *self._root.iter(f"{_SVG}style")]
        for holder in waiting:
            for element in holder.iter():
                for value in (*element.attrib.values(), element.text or ""):
                    for match in _REFERENCE.finditer(value) if "#" in value[:2000] else ():
                        target = self._by_id.get(match[1] or match[2])
                        if target is not None and target not in present:
                            present.update(target.iter())
                            needed.append(target)
                            waiting.append(target)
        return needed


def _safe_link(element: Element, link: str) -> str | None:
    """Return a link to a part of this drawing or to a sound embedded picture, and no other."""
    if link.startswith("#"):
        # In an image element, even "#name" is taken for the name of a file.
        return None if element.tag.lower().endswith("image") else link
    if not (match := _EMBEDDED.fullmatch(link)):
        return None
    try:
        content = base64.b64decode(match[1] + "==")
        with pictures.opened(content) as picture:
            form = _EMBEDDED_FORMATS[picture.format or ""]
    except ValueError:
        return None
    except RejectedError as error:
        if error.rejection is Rejection.PICTURE_TOO_LARGE:
            raise RejectedError(error.rejection.in_a_card_set) from None
        return None
    # Written afresh, so that resvg cannot read it in another way than it was checked.
    return f"data:image/{form};base64,{base64.b64encode(content).decode()}"


def _author(root: Element, content: bytes) -> str:
    for creator in root.iter("{http://purl.org/dc/elements/1.1/}creator"):
        if name := " ".join("".join(creator.itertext()).split()):
            return name
    return copyright_holders(content)


def copyright_holders(content: bytes) -> str:
    holders = _COPYRIGHT.findall(content[:10_000].decode(errors="replace"))
    return ", ".join(dict.fromkeys(holder.strip(" .,") for holder in holders))
