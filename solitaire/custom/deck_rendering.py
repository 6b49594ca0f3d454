"""Renders a deck's drawing into a picture of each card, large enough for any window."""

import io
import json
import time
from collections.abc import Callable
from pathlib import Path

import font_source_sans_pro
import resvg_py
from PIL import Image

from solitaire.custom.deck_files import BACK, FACTS, PREVIEW_CARD, DeckFacts, facts_in
from solitaire.custom.rejections import RejectedError, Rejection
from solitaire.custom.svg_deck import Box, SvgDeck

_WIDTH = 420  # pixels; a card at 4K is a little narrower
_SURVEY_SIDE, _MEASURE_SIDE = 500, 700
_ASPECTS = (0.5, 2.5)
_FONT = "Source Sans Pro"


def render_deck(
    path: Path, folder: Path, whole: bool, cancelled: Callable[[], bool]
) -> DeckFacts | Rejection | None:
    """Into `folder`: every card, or only those of the preview. None only if cancelled."""
    if (facts := facts_in(folder)) and facts.is_whole and not whole:
        return facts
    try:
        deck = SvgDeck(path)
        folder.mkdir(parents=True, exist_ok=True)
        _, _, width, height = _bounds(deck.markup_of(PREVIEW_CARD), deck.canvas)
        if not _ASPECTS[0] < height / width < _ASPECTS[1]:
            return Rejection.DECK_BROKEN
        size = (_WIDTH, round(_WIDTH * height / width))
        for name in deck.cards if whole else (PREVIEW_CARD, BACK):
            if cancelled():
                return None
            markup = deck.markup_of(name)
            card = _render(markup, _bounds(markup, deck.canvas), size)
            card.save(folder / f"{name}.png", compress_level=1)
        # The back comes last.
        facts = DeckFacts(height / width, _border(card), deck.author, whole, time.time_ns())
        (folder / FACTS).write_text(json.dumps(facts), "utf-8")
    except RejectedError as error:
        return error.rejection
    except OSError:
        return Rejection.NO_ROOM
    except (ValueError, RecursionError, ZeroDivisionError):
        return Rejection.DECK_BROKEN
    return facts


def _render(markup: str, box: Box, size: tuple[int, int]) -> Image.Image:
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}"'
        f' viewBox="{" ".join(map(str, box))}" preserveAspectRatio="none">{markup}</svg>'
    )
    png = resvg_py.svg_to_bytes(
        svg_string=document,
        dpi=96,
        skip_system_fonts=True,
        font_files=[font_source_sans_pro.font_files_ttf["SourceSansProSemibold"]],
        font_family=_FONT,
        serif_family=_FONT,
        sans_serif_family=_FONT,
    )
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _bounds(markup: str, canvas: Box) -> Box:
    """resvg tells no bounds, so the card is looked for: first widely, then closely."""
    x, y, width, height = canvas
    for reach in (1, 8):  # a card may lie outside the canvas
        box = (
            x - reach * width,
            y - reach * height,
            (2 * reach + 1) * width,
            (2 * reach + 1) * height,
        )
        if found := _painted(markup, box, _SURVEY_SIDE, margin=2):
            return _painted(markup, found, _MEASURE_SIDE, margin=0) or found
    raise RejectedError(Rejection.DECK_INCOMPLETE)


def _painted(markup: str, box: Box, side: int, margin: int) -> Box | None:
    solid = _render(markup, box, (side, side)).getchannel("A").point(lambda alpha: alpha > 100)
    if not (pixels := solid.getbbox()):
        return None
    left, top, right, bottom = pixels
    across, down = box[2] / side, box[3] / side
    return (
        box[0] + (left - margin) * across,
        box[1] + (top - margin) * down,
        (right - left + 2 * margin) * across,
        (bottom - top + 2 * margin) * down,
    )


def _border(back: Image.Image) -> float:
    """How far down the back its colour starts, in card widths."""
    rows = back.convert("L").resize((1, back.height), Image.Resampling.BOX).tobytes()
    first = _WIDTH // 50  # below any outline
    depths = range(first, _WIDTH // 12)
    if rows[first] < 215:
        return 0.01
    return next((depth for depth in depths if rows[depth] < 215), depths.stop) / _WIDTH
