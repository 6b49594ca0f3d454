"""Finds a card set's index by comparing its cards, so it needs to read no rank."""

import re
from collections.abc import Iterable, Mapping
from functools import reduce
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from solitaire.cards import SUITS
from solitaire.features.looks.own_files import pictures

# Lengths are in pixels of a card this wide, which shows an index but not the grain of a scan.
_WIDTH = 64
_CONTRAST = 48
_DEEPEST = 0.6  # of the height; cards that differ further down are pictures, with no index to find
# The pips of each pair differ in a few places, but only the index differs in every pair.
_RANK_PAIRS = ("23", "45", "46", "67", "89", "9T")
_SUIT_PAIRS = (("2S", "2C"), ("2H", "2D"))
_ENOUGH_OF_A_PIP = 12
_PLAINLY_NEARER = 10  # an index in both corners, or in the middle, is read from the left


class IndexPlace(NamedTuple):
    """How far the index reaches from the top and from its own side, in card widths."""

    depth: float = 0
    width: float = 0
    is_on_right: bool = False


def sample_of(card: Image.Image) -> Image.Image:
    """A small copy of the card, which is all that `find_index` needs."""
    size = _WIDTH, round(_WIDTH * card.height / card.width)
    return pictures.on_ground(card.resize(size, Image.Resampling.BOX), "white")


def find_index(samples: Mapping[str, Image.Image]) -> IndexPlace:
    """Measure the index on the samples of all 52 cards. Where none is found, it reaches nowhere."""
    size = samples["AS"].size

    def differing(pairs: Iterable[tuple[str, str]]) -> list[Image.Image]:
        return [_difference(samples[a].resize(size), samples[b].resize(size)) for a, b in pairs]

    by_suit = [
        differing((pair[0] + suit, pair[1] + suit) for pair in _RANK_PAIRS) for suit in SUITS
    ]
    ranks = reduce(ImageChops.lighter, (reduce(ImageChops.darker, each) for each in by_suit))
    depth = _first_mark(ranks.getprojection()[1]).stop
    if not 0 < depth < _DEEPEST * size[1]:
        return IndexPlace()
    top = (0, 0, _WIDTH, depth)
    is_on_right = _reach(ranks.crop(top), True) < _reach(ranks.crop(top), False) - _PLAINLY_NEARER
    rank = _reach(ranks.crop(top), is_on_right)
    # A ten is up to twice as wide as the other ranks, and what differs beyond that is pips.
    tens = reduce(ImageChops.darker, differing((f"9{suit}", f"T{suit}") for suit in SUITS))
    ten = min(_reach(tens.crop(top), is_on_right), 2 * rank)
    # Where no sign stands by the rank, the suit is told by the nearest pip.
    signs = reduce(ImageChops.darker, differing(_SUIT_PAIRS))
    suit = _first_mark(_columns(signs, is_on_right)).start + _ENOUGH_OF_A_PIP
    return IndexPlace(depth / _WIDTH, max(rank, ten, suit) / _WIDTH, is_on_right)


def _columns(mask: Image.Image, from_right: bool) -> list[int]:
    return mask.getprojection()[0][:: -1 if from_right else 1]


def _reach(mask: Image.Image, from_right: bool) -> int:
    """How far from that side its nearest mark ends."""
    return _first_mark(_columns(mask, from_right)).stop


def _difference(one: Image.Image, other: Image.Image) -> Image.Image:
    """A mask of where they differ, spread a little so that the strokes of a rank join up."""
    contrast = reduce(ImageChops.lighter, ImageChops.difference(one, other).split())
    mask = contrast.point([0] * _CONTRAST + [255] * (256 - _CONTRAST))
    return mask.filter(ImageFilter.MaxFilter(3))


def _first_mark(marks: Iterable[int]) -> range:
    """The first run of ones, if there is any. A speck is too short to count."""
    run = re.search(b"\1{4,}", bytes(marks))
    return range(*run.span()) if run else range(0)
