"""Renders a card set into a picture of each card, large enough for any window."""

import io
import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

import font_source_sans_pro
import resvg_py
from PIL import Image, ImageChops

from solitaire.cards import CardDeck
from solitaire.features.looks.own_files import pages, pictures
from solitaire.features.looks.own_files.copies import write_whole
from solitaire.features.looks.own_files.index_finding import IndexPlace, find_index, sample_of
from solitaire.features.looks.own_files.rejections import RejectedError, Rejection
from solitaire.features.looks.own_files.set_search import FoundCardSet
from solitaire.features.looks.own_files.svg_set import Drawing, ViewBox
from solitaire.ui.art.card_set_files import (
    BACK,
    DRAWING_SUFFIXES,
    FACTS,
    PREVIEW_CARD,
    CardSetFacts,
    Flaw,
)

_SURVEY_SIDE, _MEASURE_SIDE = 256, 64
_PAGE_WIDTH, _MOST_PAGE_SCALE = 600, 8
_ASPECTS = (0.5, 2.5)
_FONT = "Source Sans Pro"


def render_card_set(
    card_set: FoundCardSet,
    folder: Path,
    width: int,
    whole: bool,
    cancelled: Callable[[], bool],
    progress: Callable[[float], None],
) -> CardSetFacts | None:
    """Render every card, or only the preview's, into `folder`. Return None if cancelled."""
    names = [*(map(str, CardDeck()) if whole else [PREVIEW_CARD]), BACK]
    aspect, border, flaw = 0.0, None, None
    samples = {}
    page_scale = _page_scale(card_set)
    for done, name in enumerate(names, 1):
        if cancelled():
            return None
        try:
            card, is_complete = _card(card_set, name, width, page_scale)
        except RejectedError as error:
            if name != BACK or error.rejection is Rejection.TOO_MANY_PIXELS_IN_CARD_SET:
                raise
            flaw = flaw or Flaw.NO_BACK
            break
        if not is_complete:
            flaw = flaw or (Flaw.LINKED_BACK if name == BACK else Flaw.LINKED_FACES)
        elif name == BACK:
            border = _border(card)
        if name == PREVIEW_CARD:
            aspect = card.height / card.width
        samples[name] = sample_of(card)
        write_whole(folder / f"{name}.png", pictures.encoded(card, "PNG", compress_level=1))
        progress(done / len(names))
    index = _with_declared_overlap(find_index(samples) if whole else IndexPlace(), card_set)
    facts = CardSetFacts(
        aspect, border, flaw, card_set.author, *index, whole, width, time.time_ns()
    )
    write_whole(folder / FACTS, json.dumps(facts).encode())
    return facts


def _with_declared_overlap(index: IndexPlace, card_set: FoundCardSet) -> IndexPlace:
    width, across, down = card_set.overlap
    return index._replace(
        depth=max(index.depth, down / width), width=max(index.width, across / width)
    )


def _page_scale(card_set: FoundCardSet) -> float | None:
    """One face decides for all whether they lie on pages, as an ace or a back may look like one."""
    if card_set.drawing:
        return None
    with _as_rejections():
        scale = pages.page_scale(_picture(card_set, PREVIEW_CARD, _PAGE_WIDTH)[0])
    return scale and min(scale, _MOST_PAGE_SCALE)


def _card(
    card_set: FoundCardSet, name: str, width: int, page_scale: float | None
) -> tuple[Image.Image, bool]:
    """The card's picture, and whether it is complete, with no part linked from another file."""
    with _as_rejections():
        if card_set.drawing:
            markup, is_complete = card_set.drawing.markup_of(name)
            return _cut_out(markup, card_set.drawing.canvas, width), is_complete
        picture, is_complete = _picture(card_set, name, round(width * (page_scale or 1)))
        return _finished(
            pages.cut_from_page(picture) if page_scale else picture, width
        ), is_complete


def _picture(card_set: FoundCardSet, name: str, width: int) -> tuple[Image.Image, bool]:
    """All that is in the card's own file, in RGBA, and whether it is complete."""
    file = next((each for each in card_set.files if each.startswith(f"{name}.")), "")
    if not file.endswith(DRAWING_SUFFIXES):
        return pictures.decoded(card_set.files[file], 2 * width).convert("RGBA"), True
    drawing = Drawing(card_set.files[file])
    return _render(drawing.document, width, 3 * width).convert("RGBA"), not drawing.linked_pictures


@contextmanager
def _as_rejections() -> Iterator[None]:
    try:
        yield
    except RejectedError as error:
        raise RejectedError(error.rejection.in_a_card_set) from None
    except (KeyError, ValueError, RecursionError, ZeroDivisionError, OverflowError):
        raise RejectedError(Rejection.CARD_SET_BROKEN) from None


def _render(document: str, width: int | None = None, height: int | None = None) -> Image.Image:
    png = resvg_py.svg_to_bytes(
        svg_string=document,
        width=width,
        height=height,
        dpi=96,
        skip_system_fonts=True,
        font_files=[font_source_sans_pro.font_files_ttf["SourceSansProSemibold"]],
        font_family=_FONT,
        serif_family=_FONT,
        sans_serif_family=_FONT,
    )
    return Image.open(io.BytesIO(png))


def _render_box(markup: str, box: ViewBox, size: tuple[int, int]) -> Image.Image:
    return _render(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}"'
        f' viewBox="{" ".join(map(str, box))}" preserveAspectRatio="none">{markup}</svg>'
    )


def _cut_out(markup: str, canvas: ViewBox, width: int) -> Image.Image:
    """resvg tells no bounds, so small renderings find the card, and the real one is cropped."""
    box, margin = _survey(markup, canvas)
    if margin > box[2] / 5:
        size = (_MEASURE_SIDE, _MEASURE_SIDE)
        box, margin = _part_of(box, size, _solid_bounds(_render_box(markup, box, size)))
    scale = min(width / (box[2] - margin), 3 * width / box[3])
    picture = _render_box(markup, box, (round(box[2] * scale), round(box[3] * scale)))
    return _card_shaped(picture.crop(_solid_bounds(picture)))


def _solid_bounds(picture: Image.Image) -> tuple[int, int, int, int]:
    if not (bounds := pages.solid(picture).getbbox()):
        raise RejectedError(Rejection.CARD_SET_INCOMPLETE)
    return bounds


def _survey(markup: str, canvas: ViewBox) -> tuple[ViewBox, float]:
    """Roughly where the card is, as `_part_of` has it. It may lie outside the canvas."""
    x, y, width, height = canvas
    size = (_SURVEY_SIDE, _SURVEY_SIDE)
    for reach in (0.1, 1, 8):
        span = 2 * reach + 1
        box = (x - reach * width, y - reach * height, span * width, span * height)
        painted = _render_box(markup, box, size).getbbox()
        if painted and min(painted) > 0 and max(painted) < _SURVEY_SIDE:
            return _part_of(box, size, painted)
    raise RejectedError(Rejection.CARD_SET_INCOMPLETE)


def _part_of(
    box: ViewBox, size: tuple[int, int], pixels: tuple[int, int, int, int]
) -> tuple[ViewBox, float]:
    """The part of the box that those pixels cover, and about how much too wide that may be.

    It has half a pixel more on each side, as a sliver of the card may not have shown.
    """
    left, top, right, bottom = pixels
    across, down = box[2] / size[0], box[3] / size[1]
    x, y = box[0] + (left - 0.5) * across, box[1] + (top - 0.5) * down
    return (x, y, (right - left + 1) * across, (bottom - top + 1) * down), 2.8 * across


def _card_shaped(picture: Image.Image) -> Image.Image:
    if not _ASPECTS[0] < picture.height / picture.width < _ASPECTS[1]:
        raise RejectedError(Rejection.CARD_SET_BROKEN)
    return picture


def _finished(picture: Image.Image, width: int) -> Image.Image:
    """Crop a picture of one card, and add any paper, edge or round corners that it lacks."""
    solid, bounds = pages.solid(picture), _solid_bounds(picture)
    inked = solid.crop(bounds)
    clear, *_, covered = inked.histogram()
    # Without paper, the index is all that reaches the top.
    has_paper = covered > 3 * clear and inked.getpixel((inked.width // 2, inked.height // 50))
    has_paper = has_paper and 2 * inked.width > picture.width
    picture = _card_shaped(picture.crop(bounds) if has_paper else picture)
    size = width, round(width * picture.height / picture.width)
    has_corners = has_paper and not solid.getpixel(bounds[:2])
    picture = picture.resize(size, Image.Resampling.LANCZOS)
    if has_corners:
        return picture
    paper, edge = _blank_card(size)
    card = ImageChops.multiply(pictures.on_ground(picture, "white").convert("RGBA"), paper)
    return Image.alpha_composite(card, edge)


@lru_cache(maxsize=2)
def _blank_card(size: tuple[int, int]) -> tuple[Image.Image, Image.Image]:
    height = 200 * size[1] / size[0]
    shape = f'<rect x=".7" y=".7" width="198.6" height="{height - 1.4}" rx="10" '
    paper, edge = (
        _render_box(f"{shape}{style}/>", (0, 0, 200, height), size)
        for style in ('fill="#fff"', 'fill="none" stroke="#85837d" stroke-width="1.4"')
    )
    return paper, edge


def _border(back: Image.Image) -> float:
    """How far down the back its colour starts, in card widths."""
    rows = back.convert("L").resize((1, back.height), Image.Resampling.BOX).tobytes()
    first = back.width // 50  # below any outline
    depths = range(first, back.width // 12)
    if rows[first] < 215:
        return 0.01
    return next((depth for depth in depths if rows[depth] < 215), depths.stop) / back.width
