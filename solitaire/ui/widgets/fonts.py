"""The game's font, with the system's for what it cannot draw."""

from functools import lru_cache

import font_source_sans_pro
import pygame
from pygame import Surface

from solitaire import lazy

_FIRST_IDEOGRAPH = "\u2e80"
# Chinese and Japanese share many characters, but shape them differently. The first is preferred.
_forms = ["zh_CN", "ja"]
# The font has no suit signs, which people paste in deals, so it shows their letters.
_SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


def printable(text: str, keep: str = "") -> str:
    """Replace each character that fonts, D-Bus or the clipboard refuse, keeping the length.

    Examples are a NUL, and the lone surrogates in a file name that is not UTF-8.
    """
    if text.isprintable():
        return text
    kept = "\xa0\u202f" + keep
    encodable = text.encode(errors="replace").decode()
    return "".join(c if c.isprintable() or c in kept else " " for c in encodable)


def _drawn(text: str) -> str:
    return printable(text).translate(_SUIT_SIGNS)


class Font:
    """A font that takes any text. It falls back on the system's for Chinese and Japanese."""

    def __init__(self, pixels: int, bold: bool) -> None:
        name = "SourceSansProSemibold" if bold else "SourceSansPro"
        self.pixels, self._bold = pixels, bold
        self._own = pygame.font.Font(font_source_sans_pro.font_files_ttf[name], pixels)
        self._system: pygame.font.Font | None = None

    def size(self, text: str) -> tuple[int, int]:
        return self._face(text).size(_drawn(text))

    def render(self, text: str, colour: tuple[int, int, int]) -> Surface:
        # A line of no width, such as a lone accent, is an error to the font.
        return self._face(text).render(_drawn(text) if self.size(text)[0] else " ", True, colour)

    def ascent(self, text: str) -> int:
        return self._face(text).get_ascent()

    def top_for(self, text: str, centre: int) -> int:
        """Where a line starts, so that either face stands on the same baseline."""
        return centre - self._own.get_height() // 2 + self._own.get_ascent() - self.ascent(text)

    def _face(self, text: str) -> pygame.font.Font:
        if max(_drawn(text), default="") < _FIRST_IDEOGRAPH:
            return self._own
        if not self._system:
            faces = (lazy.system_fonts.face_for(language, self._bold) for language in _forms)
            face = next(filter(None, faces), None)
            self._system = lazy.system_fonts.open_face(face, self.pixels) if face else self._own
        return self._system


@lru_cache(maxsize=14)
def font(pixels: int, bold: bool = False) -> Font:
    return Font(pixels, bold)


def has_font_for(language: str) -> bool:
    return lazy.system_fonts.face_for(language, False) is not None


def use_forms_of(language: str) -> None:
    if language in _forms[1:]:
        _forms.reverse()
        font.cache_clear()
