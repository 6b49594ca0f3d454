"""A card set as the table sees it: its shape, its faces, its back, and how far cards overlap."""

from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from solitaire.cards import Card
from solitaire.ui.art.backs import render_back
from solitaire.ui.art.card_set_files import BACK, CardSetFacts
from solitaire.ui.art.faces import OWN_CARD_SETS, render_face
from solitaire.ui.art.pictures import load_picture
from solitaire.ui.art.shape import CARD_ASPECT, CORNER_RADIUS, Size

_BACK_COLOUR = 0.03  # of a card's width: the least that shows of a back's own colour


class Strips(NamedTuple):
    """How much of a covered card must show, in card widths."""

    column: float  # where there is room
    spread: float  # where there is plenty
    tightest: float  # the least in which rank and suit can still be read
    fan: float
    back: float  # the least in which face-down cards can still be counted
    whole_index: float = 0  # face-down cards close up before a face shows less than this
    fans_left: bool = False  # so that the waste shows an index that is on the right


class DrawnCardSet(NamedTuple):
    """One of the game's own card sets. Its back is one of its own, or the player's picture."""

    key: str
    back_design: str | Path
    large_index: bool = False
    four_colour: bool = False
    aspect: float = CARD_ASPECT
    corner_radius: float = CORNER_RADIUS

    @property
    def strips(self) -> Strips:
        # A spread column shows the whole first row of pips, and otherwise none of it.
        back = 0.01 + _BACK_COLOUR
        if self.large_index:
            return Strips(0.37, 0.46, 0.265, 0.35, back)
        return Strips(0.28, 0.52, 0.188, 0.25, back)

    def face(self, card: Card, size: Size) -> Surface:
        return render_face(OWN_CARD_SETS[self.key], card, size, self.large_index, self.four_colour)

    def back(self, size: Size) -> Surface:
        return render_back(self.back_design, size)


class PictureCardSet(NamedTuple):
    """A third party's card set, as a folder of pictures. `back_design` replaces its own back."""

    folder: Path
    facts: CardSetFacts
    back_design: str | Path | None = None
    corner_radius: float = CORNER_RADIUS

    @property
    def aspect(self) -> float:
        return self.facts.aspect

    @property
    def strips(self) -> Strips:
        border = 0.01 if self.back_design else self.facts.border or 0.01
        depth, width = self.facts.index_depth, self.facts.index_width
        # The tightest strip is the same for every set, so that a deep index makes no card smaller.
        return Strips(
            column=max(0.3, depth),
            spread=max(0.5, depth),
            tightest=0.21,
            fan=max(0.27, width),
            back=border + _BACK_COLOUR,
            whole_index=depth,
            fans_left=self.facts.is_index_on_right,
        )

    def face(self, card: Card, size: Size) -> Surface:
        return pygame.transform.smoothscale(load_picture(self.folder / f"{card}.png"), size)

    def back(self, size: Size) -> Surface:
        if self.back_design:
            return render_back(self.back_design, size)
        return pygame.transform.smoothscale(load_picture(self.folder / f"{BACK}.png"), size)


# Equal card sets look the same, and a card set's `repr` names its rendered cards on disk. `aspect`
# is a card's height over its width. `face` and `back` raise OSError if their picture has gone.
CardSet = DrawnCardSet | PictureCardSet
