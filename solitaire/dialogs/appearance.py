"""Appearance. Each change shows at once, here and on the table."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from solitaire.art.backs import BACKS, render_back
from solitaire.art.faces import render_face
from solitaire.art.shape import CARD_ASPECT
from solitaire.art.svg import rasterise
from solitaire.art.table import FELTS, render_felt
from solitaire.cards import Card
from solitaire.options import Settings
from solitaire.view.card_images import back_of
from solitaire.view.felt import felt_of
from solitaire.widgets.button import CheckBox
from solitaire.widgets.choice import Choice, PictureChoice
from solitaire.widgets.dialog import MARGIN, Dialog
from solitaire.widgets.label import Heading
from solitaire.widgets.widget import Box, Role, Widget

_SWITCHES = {
    "large_index": "Large index",
    "four_colour": "Four-colour suits",
    "left_handed": "Left-handed layout",
    "full_screen": "Full screen",
}
_OWN_OPTIONS = ("back", "felt", "dark", *_SWITCHES)
_SAMPLE = (Card("S", 1), Card("D", 7), Card("C", 11), Card("H", 12))


def _swatch(felt: str, size: tuple[int, int]) -> Surface:
    """A rounded piece from the middle of the cloth, where the light is even."""
    width, height = size
    shape = f'<rect width="{width}" height="{height}" rx="{height**0.5 * 0.8}" fill="#fff"/>'
    swatch = rasterise(shape, size, size)
    cloth = render_felt(felt, (2 * width, 2 * height))
    swatch.blit(cloth, (-width // 2, -height // 2), special_flags=pygame.BLEND_RGB_MULT)
    return swatch


class _Preview(Widget):
    role = Role.IMAGE

    def __init__(self, box: Box, settings: Settings) -> None:
        super().__init__("Preview", box)
        self._settings = settings
        self._picture: tuple[object, Surface] | None = None

    def draw(self, canvas: Surface) -> None:
        key = (self._settings.options, self.rect.size)
        if not self._picture or self._picture[0] != key:
            self._picture = key, self._render()
        canvas.blit(self._picture[1], self.rect)

    def _render(self) -> Surface:
        options, px = self._settings.options, self.style.px
        picture = _swatch(felt_of(options), self.rect.size)
        card = Rect(0, 0, px(76), round(px(76) * CARD_ASPECT))
        card.midleft = (px(18), self.rect.height // 2)
        picture.blit(render_back(back_of(options), card.size), card)
        for place, face in enumerate(_SAMPLE):
            art = render_face(
                face, card.size, large_index=options.large_index, four_colour=options.four_colour
            )
            picture.blit(art, card.move(px(94 + 48 * place), 0))
        return picture


class AppearanceDialog(Dialog):
    def __init__(self, settings: Settings) -> None:
        super().__init__("Appearance", 616, 460)
        self.add_title()
        self._settings, self._before = settings, settings.options
        options, width = settings.options, self.width - 2 * MARGIN

        self.add(Heading("Card back", MARGIN, 48, width))
        box: Box = (MARGIN, 72, width, 104)
        chosen, size = back_of(options), (66, 66 * CARD_ASPECT)
        self.add(
            PictureChoice("Card back", box, BACKS, chosen, self._setter("back"), render_back, size)
        )
        self.add(Heading("Table", MARGIN, 180, width))
        box, chosen = (MARGIN, 204, width, 44), felt_of(options)
        self.add(
            PictureChoice("Table", box, FELTS, chosen, self._setter("felt"), _swatch, (66, 32))
        )

        self.add(_Preview((MARGIN, 260, 350, 134), settings))
        left, column = MARGIN + 372, width - 372
        shades = {False: "Light", True: "Dark"}
        self.add(
            Choice(
                "Menus and dialogs",
                (left, 260, column, 30),
                shades,
                options.dark,
                self._setter("dark"),
            )
        )
        for row, (name, caption) in enumerate(_SWITCHES.items()):
            box = (left, 297 + 25 * row, column, 24)
            self.add(CheckBox(caption, box, getattr(options, name), self._setter(name)))
        self.add_buttons({"OK": self.close, "Cancel": self.cancel}, "OK")

    def cancel(self) -> None:
        self.close()
        self._settings.change(**{name: getattr(self._before, name) for name in _OWN_OPTIONS})

    def _setter(self, name: str) -> Callable[[object], None]:
        return lambda value: self._settings.change(**{name: value})
