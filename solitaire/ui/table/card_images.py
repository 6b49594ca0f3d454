"""The cards, rendered once for the size in use."""

import time
from collections.abc import Set
from copy import copy
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from solitaire.cards import Card, CardDeck
from solitaire.common.signals import Alarm
from solitaire.klondike.position import Cards
from solitaire.piles import Face
from solitaire.ui.art.backs import BACK_STEPS, render_back
from solitaire.ui.art.card_sets import CardSet, DrawnCardSet
from solitaire.ui.art.table import Slot, render_slot
from solitaire.ui.table.render_cache import RenderCache
from solitaire.ui.table.shadows import shadow_of
from solitaire.ui.widgets import paint

_BLACK = (0, 0, 0)
_SHARPEN_SECONDS = 0.004
_FINE_ENOUGH_WIDTH = 250  # from here on, a turning card needs no smoothing
_back_at = lru_cache(maxsize=BACK_STEPS)(render_back)


def _unpacked(image: Surface) -> Surface:
    """A copy that is not run-length encoded: slower to draw, but quick to stretch or blend."""
    copy = image.copy()
    copy.set_alpha(255)
    return copy


class CardImages:
    """Each image has a `margin` around it, for the card's shadow."""

    def __init__(self, card_set: CardSet, cache: Path) -> None:
        self.card_set = self._stand_in = card_set
        self.card_set_lost = Alarm()
        self.size = (0, 0)
        self.margin = self.radius = 0
        self.reach = 0  # how far a lifted run's shadow, or a glow, falls beyond the cards
        self._cache, self._on_picture = RenderCache(cache, ".card", packs=True), False
        self._uncached: list[Card | None] = []
        self._sharp: dict[Face, Surface] = {}
        self._stale: dict[Face, Surface] = {}  # rendered for an earlier size or look
        self._stretched: dict[Face, Surface] = {}  # stale images, stretched to the present size
        # The disk cache of the earlier size or look, with the size of its images.
        self._former: tuple[RenderCache, tuple[int, int]] | None = None
        self._run: tuple[object, Surface] | None = None
        self.plain = lru_cache(maxsize=4)(lambda card: _unpacked(self._image(card)))

    def configure(self, size: tuple[int, int], card_set: CardSet, on_picture: bool) -> None:
        """Change the size or look. Old images are stretched until `sharpen` replaces them."""
        if (size, card_set, on_picture) == (self.size, self.card_set, self._on_picture):
            return
        self._former = self._former or (copy(self._cache), self._outer_size)
        self.size, self.card_set, self._on_picture = size, card_set, on_picture
        self.margin = max(2, round(size[0] / 44))
        self.reach = 6 * self.margin
        self.radius = round(card_set.corner_radius * size[0])
        self._stale |= {face: _unpacked(image) for face, image in self._sharp.items()}
        self._sharp, self._stretched, self._run = {}, {}, None
        self.plain.cache_clear()
        self._uncached = [*CardDeck(), None]
        self._cache.select(size, card_set)

    def sharpen(self) -> set[Face]:
        """Render a few of the stretched images afresh, as time allows. Returns which."""
        done: set[Face] = set()
        self._former = None
        deadline = time.perf_counter() + _SHARPEN_SECONDS
        while self._stale and not (done and time.perf_counter() > deadline):
            face, _image = self._stale.popitem()
            if self._stretched.pop(face, None):
                self._image(face)
                done.add(face)
        self.plain.cache_clear()
        self._run = None
        return done

    def keep_only(self, cards: Set[Card]) -> None:
        """Free the other cards' images. They are read from the cache when they are next wanted."""
        for face in self._sharp.keys() - cards:
            if isinstance(face, Card) and self._cache.has(str(face)):
                del self._sharp[face]

    def render_ahead(self) -> bool:
        """Render one more card into the cache. Return False once there are no more."""
        while self._uncached:
            if not self._cache.has(str(card := self._uncached.pop())):
                image, is_genuine = self._render(card)
                if not (is_genuine and self._cache.save(str(card), image)):
                    self._keep(card, image)
                return True
        self._cache.drop_other_looks()
        return False

    def draw_card(self, canvas: Surface, face: Face, rect: Rect) -> None:
        """Draw the card. In a rectangle narrower than a card, it appears to be turning over."""
        outer = rect.inflate(2 * self.margin, 2 * self.margin)
        if rect.size == self.size:
            image = self._image(face)
        elif self.size[0] < _FINE_ENOUGH_WIDTH:
            image = pygame.transform.smoothscale(self.plain(face), outer.size)
        else:
            image = pygame.transform.scale(self.plain(face), outer.size)
        canvas.blit(image, outer, special_flags=pygame.BLEND_ALPHA_SDL2)

    def back_at(self, step: int) -> Surface:
        """A back that moves, at one of its steps and without its shadow."""
        assert self.card_set.back_design
        return _back_at(self.card_set.back_design, self.size, step)

    def run(self, cards: Cards, step: int, opacity: int = 255) -> Surface:
        """Lifted cards as one image, with `reach` pixels around them."""
        if not self._run or self._run[0] != (cards, step, opacity):
            reach, margin = self.reach, self.margin
            area = Rect((reach, reach), (self.size[0], self.size[1] + step * (len(cards) - 1)))
            image = Surface(area.inflate(2 * reach, 2 * reach).size, pygame.SRCALPHA)
            corner = reach - margin
            pile = [(self.plain(c), (corner, corner + n * step)) for n, c in enumerate(cards)]
            if isinstance(self.card_set, DrawnCardSet):
                shadow = area.inflate(-2 * margin, -2 * margin).move(margin, 2 * margin)
                paint.halo(image, shadow, _BLACK, self.radius, 5 * margin, 0.55)
            else:
                image.blits([(card, (x + margin, y + 2 * margin)) for card, (x, y) in pile])
                image = shadow_of(image, 3 * margin, 0.4)
            image.blits(pile)
            image.set_alpha(opacity, pygame.RLEACCEL if opacity == 255 else 0)
            self._run = (cards, step, opacity), image
        return self._run[1]

    def _image(self, face: Face) -> Surface:
        if face not in self._sharp and face not in self._stretched:
            if stale := self._stale.get(face) or self._load_former(face):
                self._stale[face] = stale
                self._stretched[face] = pygame.transform.scale(stale, self._outer_size)
            else:
                cached = self._cache.load(str(face), self._outer_size)
                # SDL frees the plain pixels once it has packed them, but only if they are its own.
                self._keep(face, cached.copy() if cached else self._render(face)[0])
        return self._sharp.get(face) or self._stretched[face]

    def _load_former(self, face: Face) -> Surface | None:
        """Load the card at its earlier size, which is quicker to stretch than to render afresh.

        This matters when a panel opens on another game, whose cards were not on the table.
        """
        if not self._former or self._cache.has(str(face)):
            return None
        cache, size = self._former
        return cache.load(str(face), size)

    def _keep(self, face: Face, image: Surface) -> None:
        image.set_alpha(255, pygame.RLEACCEL)
        self._sharp[face] = image

    @property
    def _outer_size(self) -> tuple[int, int]:
        return self.size[0] + 2 * self.margin, self.size[1] + 2 * self.margin

    def _render(self, face: Face) -> tuple[Surface, bool]:
        """The image, and whether it is the card set's own rather than a stand-in's."""
        card_set, margin = self.card_set, self.margin
        image, area = Surface(self._outer_size, pygame.SRCALPHA), Rect((margin, margin), self.size)
        if isinstance(face, Slot):
            art = render_slot(face, self.size, on_picture=self._on_picture)
        else:
            try:
                art = card_set.face(face, self.size) if face else card_set.back(self.size)
            except OSError:
                card_set = self._stand_in
                art = card_set.face(face, self.size) if face else card_set.back(self.size)
                self.card_set_lost.emit()
            shadow = Rect(area.x, area.y + margin // 3, area.width, area.height - margin // 3)
            # The shape of the game's own cards is known, so their shadow needs no slow blur.
            if isinstance(card_set, DrawnCardSet):
                paint.halo(image, shadow, _BLACK, self.radius, margin, 0.28)
            else:
                image.blit(art, shadow)
                image = shadow_of(image, margin, 0.4)
        image.blit(art, area)
        return image, card_set is self.card_set
