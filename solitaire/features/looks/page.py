"""The Appearance page. Each choice is shown large, and takes effect at once."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from pygame import Rect, Surface

from solitaire.features.looks import swatches
from solitaire.features.looks.themes import THEME_OPTIONS, themes
from solitaire.features.looks.words import (
    back_names,
    card_set_names,
    felt_names,
    theme_names,
    win_show_names,
)
from solitaire.features.parts import Parts
from solitaire.ui.art.card_set_files import CardSetFile
from solitaire.ui.art.card_sets import PictureCardSet
from solitaire.ui.art.faces import OWN_CARD_SETS
from solitaire.ui.art.look import (
    card_set_of,
    cloth_of,
    own_card_set,
    picture_at,
    pictures_for,
    rendered_card_set,
)
from solitaire.ui.art.shape import Size
from solitaire.ui.commands import Command
from solitaire.ui.screen import palette_of
from solitaire.ui.widgets.boxes import Gap, Row
from solitaire.ui.widgets.button import Button, CheckBox
from solitaire.ui.widgets.choice import Choice, PictureChoice
from solitaire.ui.widgets.label import Label, Picture, text_of
from solitaire.ui.widgets.page import Page
from solitaire.ui.widgets.style import Style
from solitaire.ui.widgets.tiles import Tile
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _, pgettext

_OWN_OPTIONS = (*THEME_OPTIONS, "large_index", "four_colour", "left_handed", "full_screen")
_MOST_PICTURES = 6  # of the player's, as each must be decoded for its swatch
_WIDE, _CARD, _THREE_CARDS = (224, 140), (86, 120), (190, 122)
_SAMPLE_HEIGHT, _TALL_ENOUGH = 130, 640


class AppearanceActions(NamedTuple):
    card_sets: Callable[[], dict[str, CardSetFile]]  # other people's
    use_card_set: Callable[[str], None]
    choose_picture: Callable[[str], None]  # for this option
    watch_win: Callable[[], None]
    stop_work: Callable[[], None]


class AppearancePage(Page):
    dims = False  # The table behind it shows each choice.

    def __init__(self, parts: Parts, actions: AppearanceActions) -> None:
        super().__init__(Command.APPEARANCE, parts.commands.run)
        self._options, self._folders, self._actions = parts.options, parts.folders, actions
        self._before = parts.options.values
        self._unlisted: object = None
        self._authors: dict[str, str] = {}
        self._pictures: dict[str, PictureChoice] = {}  # on this tab, by the option that each sets
        self._themes: PictureChoice | None = None
        self._own_sets_only: list[Widget] = []
        self._not_for_added_sets = Label(
            _("Large print and four-color suits work only with Solitaire's own card sets."),
            tone="gold",
        )
        tabs: dict[Callable[[], list[Widget]], str] = {
            # Translators: a matching choice of cards, table and colors.
            self._theme_tab: _("Theme"),
            self._back_tab: _("Card back"),
            # Translators: the playing surface behind the cards.
            self._table_tab: _("Table"),
            # Translators: the pictures on the cards' faces, not the pile to draw from.
            self._card_set_tab: _("Card set"),
            # Translators: the tab on which the animation of a win is chosen.
            self._win_tab: _("Winning"),
            self._window_tab: _("Window"),
        }
        # Translators: spoken name of the row of tabs.
        self._tabs = self.tabs.add(Choice(_("Topic"), tabs, self._theme_tab, self._turn_to))
        self._sample = self.body.add(Picture("", (200, _SAMPLE_HEIGHT), self._render_sample))
        self._tile = self.body.add(Tile(gap=14))
        self._undo = Button(_("Undo my changes"), self._undo_changes)
        self._show_tab()
        self.focus_on(self._tabs)

    def place_in(self, window: Rect, style: Style) -> None:
        is_about_cards = self._tabs.chosen in (self._back_tab, self._table_tab, self._card_set_tab)
        self._sample.visible = is_about_cards and window.height > style.px(_TALL_ENOUGH)
        super().place_in(window, style)

    def follow_options(self) -> None:
        values = self._options.values
        self._sample.redraw()
        self._undo.set_enabled(
            any(getattr(values, n) != getattr(self._before, n) for n in _OWN_OPTIONS)
        )
        for switch in self._own_sets_only:
            switch.set_enabled(values.deck in OWN_CARD_SETS)
        self._not_for_added_sets.set_visible(values.deck not in OWN_CARD_SETS)
        if self._themes:
            self._themes.mark(
                next((k for k, theme in themes().items() if theme.is_in_use(values)), "")
            )
        for option, choice in self._pictures.items():
            choice.mark(value := getattr(values, option))
            is_new = choice.active is choice and value != self._unlisted
            if is_new:  # such as a picture or a card set that has just been added
                self._unlisted = value
                self._show_tab()

    def show_preview(self, key: str) -> None:
        if card_sets := self._pictures.get("deck"):
            self._note_author(key)
            card_sets.redraw(key)

    def _undo_changes(self) -> None:
        self._actions.stop_work()
        self.focus_on(self._tabs)
        self._options.change(**{name: getattr(self._before, name) for name in _OWN_OPTIONS})
        self._show_tab()

    def _turn_to(self, _tab: object) -> None:
        self._show_tab()
        self.announce(text_of(self._tile))

    def _show_tab(self) -> None:
        self._pictures, self._themes = {}, None
        self._tile.replace([*self._tabs.chosen(), Row(Gap(), self._undo)])
        self.follow_options()

    def _theme_tab(self) -> list[Widget]:
        use, swatch = self._use_theme, self._theme_swatch
        self._themes = PictureChoice(_("Theme"), theme_names(), "", use, swatch, _WIDE, {})
        return [self._themes]

    def _card_set_tab(self) -> list[Widget]:
        files = self._actions.card_sets()
        for key, file in files.items():
            self._authors[key] = file.author
            self._note_author(key)
        names = card_set_names() | {key: file.name for key, file in files.items()}
        use, swatch = self._actions.use_card_set, self._card_set_swatch
        choice = PictureChoice(_("Card set"), names, "", use, swatch, _THREE_CARDS, self._authors)
        self._pictures["deck"] = choice
        self._own_sets_only = [
            # Translators: bigger numbers and suits on the cards.
            self._switch(_("Large print"), "large_index"),
            # Translators: each of the four suits has a color of its own.
            self._switch(_("Four-color suits"), "four_colour"),
        ]
        more = Label(
            _("To add a card set, drag its file or folder onto this window."), tone="muted"
        )
        return [Row(*self._own_sets_only, gap=28), self._not_for_added_sets, choice, more]

    def _back_tab(self) -> list[Widget]:
        tab = self._picture_tab("back", _("Card back"), back_names(), self._back_swatch, _CARD)
        if (card_set := self._rendered(self._options.values.deck)) and not card_set.back_design:
            tip = _("This card set uses its own card back, unless you choose a picture.")
            tab.insert(0, Label(tip, tone="gold"))
        return tab

    def _table_tab(self) -> list[Widget]:
        return self._picture_tab("felt", _("Table"), felt_names(), self._felt_swatch, _WIDE)

    def _win_tab(self) -> list[Widget]:
        use, names = partial(self._set, "win_show"), win_show_names()
        choice = PictureChoice(_("Winning"), names, "", use, swatches.win_swatch, _WIDE, {})
        self._pictures["win_show"] = choice
        watch = Button(_("Watch this animation"), self._actions.watch_win, "primary", "play")
        return [Row(watch), choice]

    def _window_tab(self) -> list[Widget]:
        def use(shade: str) -> None:
            self._options.change(dark=shade == "dark", bevels=shade == "bevels")

        shades = {
            "light": pgettext("colours", "Light"),
            "dark": pgettext("colours", "Dark"),
            "bevels": pgettext("colours", "Classic gray"),
        }
        values, title = self._options.values, _("Menus and windows")
        in_use = "bevels" if values.bevels else "dark" if values.dark else "light"
        return [
            Row(Label(title), Choice(title, shades, in_use, use), gap=14),
            self._switch(_("Move cards instantly, without gliding"), "instant_moves"),
            self._switch(_("Left-handed layout"), "left_handed"),
            self._switch(_("Full screen"), "full_screen"),
        ]

    def _picture_tab(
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
            title,
            {**names, **own_names},
            "",
            partial(self._set, option),
            swatch,
            size,
            {} if size == _WIDE else None,
        )
        choose = partial(self._actions.choose_picture, option)
        tip = Label(_("Or drag a picture onto this window."), tone="muted")
        button = Button(_("{command}…", command=_("Choose a picture")), choose)
        return [Row(button, tip, gap=12), choice]

    def _switch(self, caption: str, option: str) -> CheckBox:
        return CheckBox(caption, getattr(self._options.values, option), partial(self._set, option))

    def _set(self, option: str, value: Any) -> None:
        self._options.change(**{option: value})
        if card_sets := self._pictures.get("deck"):
            card_sets.redraw(*OWN_CARD_SETS)

    def _use_theme(self, key: str) -> None:
        self._actions.use_card_set(themes()[key].options["deck"])
        self._options.change(**themes()[key].options)

    def _rendered(self, key: str) -> PictureCardSet | None:
        return rendered_card_set(self._options.values._replace(deck=key), self._folders)

    def _note_author(self, key: str) -> None:
        card_set = self._rendered(key)
        self._authors[key] = self._authors.get(key) or (card_set.facts.author if card_set else "")

    def _render_sample(self, _style: Style, rect: Rect) -> Surface:
        with suppress(OSError):
            return swatches.sample(card_set_of(self._options.values, self._folders), rect.size)
        return swatches.sample(own_card_set(self._options.values), rect.size)

    def _theme_swatch(self, key: str, size: Size) -> Surface:
        options = self._options.values._replace(**themes()[key].options)
        cloth, bar = cloth_of(options, self._folders), palette_of(options).bar
        return swatches.theme_swatch(own_card_set(options), cloth, bar, size)

    def _card_set_swatch(self, key: str, size: Size) -> Surface:
        if key in OWN_CARD_SETS:
            return swatches.card_set_swatch(
                own_card_set(self._options.values._replace(deck=key)), size
            )
        with suppress(OSError):
            return swatches.card_set_swatch(self._rendered(key), size)
        return swatches.card_set_swatch(None, size)

    def _back_swatch(self, key: str, size: Size) -> Surface:
        card_set = own_card_set(self._options.values)
        with suppress(OSError):
            return card_set._replace(back_design=picture_at(key, self._folders) or key).back(size)
        return swatches.card_set_swatch(None, size)

    def _felt_swatch(self, key: str, size: Size) -> Surface:
        cloth = cloth_of(self._options.values._replace(felt=key), self._folders)
        with suppress(OSError):
            return swatches.cloth_swatch(cloth, size)
        return swatches.card_set_swatch(None, size)
