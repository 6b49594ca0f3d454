"""Appearance. Each change shows at once, here and on the table."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from pygame import Surface

from solitaire.common.paths import Folders
from solitaire.features.looks.swatches import card_set_swatch, cloth_swatch, theme_swatch
from solitaire.features.looks.words import back_names, card_set_names, felt_names, theme_names
from solitaire.options import CurrentOptions
from solitaire.ui.art.card_set_files import CardSetFile
from solitaire.ui.art.card_sets import PictureCardSet
from solitaire.ui.art.faces import OWN_CARD_SETS
from solitaire.ui.art.look import (
    THEMES,
    Theme,
    cloth_of,
    own_card_set,
    picture_at,
    pictures_for,
    rendered_card_set,
)
from solitaire.ui.art.shape import Size
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.button import Button, CheckBox
from solitaire.ui.widgets.choice import Choice, PictureChoice
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label, text_of
from solitaire.ui.widgets.style import DARK, LIGHT, SMALL
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _, pgettext

_OWN_OPTIONS = (*Theme._fields, "large_index", "four_colour", "left_handed", "full_screen")
_MOST_PICTURES = 6  # of the player's, as each must be decoded for its swatch


class AppearanceActions(NamedTuple):
    card_sets: Callable[[], dict[str, CardSetFile]]  # other people's
    use_card_set: Callable[[str], None]
    choose_picture: Callable[[str], None]  # for this option


class AppearanceDialog(Dialog):
    def __init__(
        self, options: CurrentOptions, folders: Folders, actions: AppearanceActions
    ) -> None:
        super().__init__(_("Appearance"), 628, 468)
        self._options, self._folders, self._actions = options, folders, actions
        self._before = options.values
        self._unlisted: object = None
        self._authors: dict[str, str] = {}
        self._pictures: dict[str, PictureChoice] = {}  # on this page, by the option that each sets
        self._themes = PictureChoice(
            # Translators: a matching choice of cards, table and colors.
            _("Theme"),
            theme_names(),
            "",
            self._use_theme,
            self._theme_swatch,
            (128, 88),
            {},
        )
        pages: dict[Callable[[], list[Widget]], str] = {
            self._back_page: _("Card back"),
            # Translators: the playing surface behind the cards.
            self._table_page: _("Table"),
            # Translators: the pictures on the cards' faces, not the pile to draw from.
            self._card_set_page: _("Card set"),
            self._window_page: _("Window"),
        }
        # Translators: spoken name of the row of tabs.
        self._tabs = Choice(_("Topic"), pages, self._back_page, self._turn_page)
        self._page = Column(gap=16)
        self.body.replace([self._themes, self._tabs, self._page])
        self.add_button(_("OK"), self.close, default=True)
        self.add_button(_("Cancel"), self.cancel)
        self._show_page()

    def cancel(self) -> None:
        super().cancel()
        self._options.change(**{name: getattr(self._before, name) for name in _OWN_OPTIONS})

    def follow_options(self) -> None:
        values = self._options.values
        look = Theme(*(getattr(values, name) for name in Theme._fields))
        self._themes.mark(next((key for key, theme in THEMES.items() if theme == look), ""))
        for option, choice in self._pictures.items():
            choice.mark(value := getattr(values, option))
            is_new = choice.active is choice and value != self._unlisted
            if is_new:  # such as a picture or a card set that has just been added
                self._unlisted = value
                self._show_page()

    def show_preview(self, key: str) -> None:
        if card_sets := self._pictures.get("deck"):
            self._note_author(key)
            card_sets.redraw(key)

    def _turn_page(self, _page: object) -> None:
        self._show_page()
        self.announce(text_of(self._page))

    def _show_page(self) -> None:
        self._pictures = {}
        self._page.replace(self._tabs.chosen())
        self.follow_options()

    def _card_set_page(self) -> list[Widget]:
        files = self._actions.card_sets()
        self._authors.update(dict.fromkeys(OWN_CARD_SETS, "Solitaire"))
        for key, card_set in files.items():
            self._authors[key] = card_set.author
            self._note_author(key)
        names = card_set_names() | {key: card_set.name for key, card_set in files.items()}
        use, swatch = self._actions.use_card_set, self._card_set_swatch
        card_sets = PictureChoice(_("Card set"), names, "", use, swatch, (100, 84), self._authors)
        self._pictures["deck"] = card_sets
        switches = Row(
            # Translators: bigger numbers and suits on the cards.
            self._switch(_("Large print"), "large_index"),
            # Translators: each of the four suits has a color of its own.
            self._switch(_("Four-color suits"), "four_colour"),
            gap=28,
        )
        more = Label(
            _("To add a card set, drag its file or folder onto this window."), SMALL, "muted"
        )
        return [switches, card_sets, more]

    def _back_page(self) -> list[Widget]:
        page = self._picture_page("back", _("Card back"), back_names(), self._back_swatch, (58, 81))
        if (card_set := self._rendered(self._options.values.deck)) and not card_set.back_design:
            tip = _("This card set uses its own card back, unless you choose a picture.")
            page.append(Label(tip, SMALL, "muted"))
        return page

    def _table_page(self) -> list[Widget]:
        return self._picture_page("felt", _("Table"), felt_names(), self._felt_swatch, (58, 81))

    def _window_page(self) -> list[Widget]:
        shades = {False: pgettext("colours", "Light"), True: pgettext("colours", "Dark")}
        dark, title = self._options.values.dark, _("Menus and windows")
        shade = Choice(title, shades, dark, partial(self._set, "dark"))
        return [
            Row(Label(title), shade, gap=14),
            self._switch(_("Left-handed layout"), "left_handed"),
            self._switch(_("Full screen"), "full_screen"),
        ]

    def _picture_page(
        self,
        option: str,
        title: str,
        names: Mapping[str, str],
        swatch: Callable[[str, Size], Surface],
        size: Size,
    ) -> list[Widget]:
        own = pictures_for(option, self._folders)
        in_use = getattr(self._options.values, option)
        own_names = {
            name: _("Your picture {number}", number=len(own) - place)
            for place, name in enumerate(own)
            if place < _MOST_PICTURES or name == in_use
        }
        choice = self._pictures[option] = PictureChoice(
            title, {**names, **own_names}, "", partial(self._set, option), swatch, size
        )
        choose = partial(self._actions.choose_picture, option)
        tip = Label(_("Or drag a picture onto this window."), SMALL, "muted")
        button = Button(_("{command}…", command=_("Choose a picture")), choose)
        return [choice, Row(button, tip, gap=12)]

    def _switch(self, caption: str, option: str) -> CheckBox:
        return CheckBox(caption, getattr(self._options.values, option), partial(self._set, option))

    def _set(self, option: str, value: Any) -> None:
        self._options.change(**{option: value})
        if card_sets := self._pictures.get("deck"):
            card_sets.redraw(*OWN_CARD_SETS)

    def _use_theme(self, key: str) -> None:
        self._actions.use_card_set(THEMES[key].deck)
        self._options.change(**THEMES[key]._asdict())
        self._show_page()

    def _rendered(self, key: str) -> PictureCardSet | None:
        return rendered_card_set(self._options.values._replace(deck=key), self._folders)

    def _note_author(self, key: str) -> None:
        card_set = self._rendered(key)
        self._authors[key] = self._authors.get(key) or (card_set.facts.author if card_set else "")

    def _theme_swatch(self, key: str, size: Size) -> Surface:
        options = self._options.values._replace(**THEMES[key]._asdict())
        bar = (DARK if options.dark else LIGHT).bar
        return theme_swatch(own_card_set(options), cloth_of(options, self._folders), bar, size)

    def _card_set_swatch(self, key: str, size: Size) -> Surface:
        if key in OWN_CARD_SETS:
            return card_set_swatch(own_card_set(self._options.values._replace(deck=key)), size)
        with suppress(OSError):
            return card_set_swatch(self._rendered(key), size)
        return card_set_swatch(None, size)

    def _back_swatch(self, key: str, size: Size) -> Surface:
        card_set = own_card_set(self._options.values)
        with suppress(OSError):
            return card_set._replace(back_design=picture_at(key, self._folders) or key).back(size)
        return card_set_swatch(None, size)

    def _felt_swatch(self, key: str, size: Size) -> Surface:
        cloth = cloth_of(self._options.values._replace(felt=key), self._folders)
        with suppress(OSError):
            return cloth_swatch(cloth, size)
        return card_set_swatch(None, size)
