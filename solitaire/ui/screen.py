"""The root of the widget tree. It arranges the window, and repaints only what has changed."""

from typing import TypeVar

import pygame
from pygame import Rect, Surface

from solitaire.common.paths import Folders
from solitaire.common.signals import Signal
from solitaire.common.timers import Timers
from solitaire.options import Options
from solitaire.ui import status_bar
from solitaire.ui.table.render_schedule import RenderSchedule
from solitaire.ui.table.table import Table
from solitaire.ui.table.wins.show import WinShow
from solitaire.ui.widgets import menu_bar
from solitaire.ui.widgets.modal import Modal
from solitaire.ui.widgets.notice import Notice
from solitaire.ui.widgets.style import BEVELLED, Palette, Style, palette_for
from solitaire.ui.widgets.widget import Point, Role, Widget
from solitaire.ui.words.catalogue import _

D = TypeVar("D", bound=Modal)

# Beyond this size, in pixels, the bars and dialogs grow with the window.
_PLAIN_WIDTH, _PLAIN_HEIGHT = 1150, 760
_LEAST_WIDTH, _LEAST_HEIGHT = 400, 380  # units
_DIMMED = (135, 135, 135)


def palette_of(options: Options) -> Palette:
    if options.bevels:
        return BEVELLED
    return palette_for(options.tint, options.accent, is_dark=options.dark)


class Screen(Widget):
    role = Role.WINDOW

    def __init__(self, options: Options, timers: Timers, folders: Folders) -> None:
        super().__init__("")
        self.announced = Signal[[str]]()
        self.dialog_opening = Signal[[]]()
        self.dialogs_changed, self.device_changed = Signal[[]](), Signal[[]]()
        self.table = self.add(Table(options, timers, folders))
        RenderSchedule(self.table, timers)
        self.status = self.add(status_bar.StatusBar())
        self.menu_bar = self.add(menu_bar.MenuBar())
        self.notice = self.add(Notice(timers))
        self.win_show: WinShow | None = None
        self.dialogs: list[Modal] = []
        self.side_panel: Modal | None = None
        self._strip: Widget | None = None
        self.timers, self._options = timers, options
        self.table.refused.connect(self.notice.say)
        self.is_full_screen = self._is_for_fingers = False
        self.density = 1.0
        self.shares_keypad = False  # whether a screen reader uses the keypad too
        self._is_keyboard_in_use = False
        self._damage: list[Rect] = []
        self.note_full_screen(options.full_screen)

    def announce(self, text: str) -> None:
        if not self.notice.mutes(text):
            self.announced.emit(text)

    def show_modal(self, modal: Widget) -> None:
        assert isinstance(modal, Modal)
        self.open(modal)

    @property
    def shows_focus(self) -> bool:
        return self._is_keyboard_in_use

    def note_device(self, *, is_keyboard: bool) -> None:
        if is_keyboard != self._is_keyboard_in_use:
            self._is_keyboard_in_use = is_keyboard
            for dialog in self.dialogs:
                dialog.invalidate()
            self.device_changed.emit()

    def enlarge_targets(self) -> None:
        """Size the controls for fingers. They stay so, or the window would keep changing."""
        if not self._is_for_fingers:
            self._is_for_fingers = True
            self._lay_out()

    def note_full_screen(self, is_full_screen: bool) -> None:
        if is_full_screen and not self.is_full_screen:
            self.notice.say(_("Press Esc to leave full screen."))
        elif self.is_full_screen and not is_full_screen:
            self.notice.hide_news()
        self.is_full_screen = is_full_screen

    def target_at(self, point: Point) -> Widget | None:
        """The widget that a press at the point would reach."""
        return (self.grabbing or self).widget_at(point)

    def refit(self) -> None:
        self._lay_out()

    def configure(self, options: Options) -> None:
        self._options = options
        self._lay_out()
        self.table.configure(options)

    def resize(self, size: tuple[int, int], density: float) -> None:
        """`size` is in pixels, and `density` is pixels to each point of the desktop."""
        if (size, density) == (self.rect.size, self.density):
            return
        self.rect, self.density = Rect((0, 0), size), density
        # Damage of the old size may lie outside the new one, which X11 takes as a fatal error.
        self._damage.clear()
        self._lay_out()

    @property
    def dialog(self) -> Modal | None:
        return self.dialogs[-1] if self.dialogs else None

    @property
    def grabbing(self) -> Widget | None:
        """The dialog or the menu that takes all input just now."""
        return self.dialog or (self.menu_bar if self.menu_bar.is_active else None)

    @property
    def active(self) -> Widget:
        return (self.grabbing or self.table).active

    def open(self, dialog: D) -> D:
        self.menu_bar.close()
        self.dialog_opening.emit()
        self.dialogs.append(self.add(dialog))
        self._lay_out()
        if not dialog.focused:
            dialog.move_focus(1)
        self.dialogs_changed.emit()
        return dialog

    def remove(self, child: Widget) -> None:
        super().remove(child)
        self.dialogs = [dialog for dialog in self.dialogs if dialog is not child]
        self._lay_out()
        self.dialogs_changed.emit()

    def cancel_dialogs(self) -> None:
        while self.dialog:
            self.dialog.cancel()

    def close_dialogs_about_the_game(self) -> None:
        for dialog in self.dialogs:
            if dialog.is_about_the_game:
                dialog.close()

    def set_side_panel(self, panel: Modal | None) -> None:
        """Put the panel where a docked dialog would lie. Unlike a dialog, it lets play go on."""
        gone, self.side_panel = self.side_panel, panel
        if panel:
            panel.parent = self
            self.children.insert(self.children.index(self.status), panel)
        if gone:
            super().remove(gone)
        self._lay_out()

    def set_strip(self, strip: Widget | None) -> None:
        """Put the widget between the table and the status bar, for as long as the cards show."""
        if strip is not self._strip:
            gone, self._strip = self._strip, strip
            if gone:
                super().remove(gone)
            if strip:
                strip.parent = self
                self.children.insert(self.children.index(self.status), strip)
            self._lay_out()

    def set_win_show(self, show: WinShow | None) -> None:
        gone, self.win_show = self.win_show, show
        if gone:
            self.remove(gone)
        if show:
            show.parent = self
            self.children.insert(1, show)
            self._lay_out()

    @property
    def is_moving(self) -> bool:
        return self.table.is_moving or self.win_show is not None

    @property
    def has_damage(self) -> bool:
        return bool(self._damage)

    def invalidate(self, rect: Rect | None = None) -> None:
        if not (rect := self.rect.clip(self.rect if rect is None else rect)):
            return
        while (overlap := rect.collidelist(self._damage)) >= 0:
            rect.union_ip(self._damage.pop(overlap))
        self._damage.append(rect)

    def paint(self, canvas: Surface) -> list[Rect]:
        """Move everything on to the present, paint what changed, and return where that was."""
        self.table.advance()
        if self.win_show:
            self.win_show.advance()
        if self.notice.visible:
            cards = [pile.rect for pile in self.table.piles.values()]
            self.notice.keep_clear_of(cards, self.table.rect, self.style)
        damage, self._damage = self._damage, []
        has_page = any(dialog.hides_cards for dialog in self.dialogs)
        is_docked = has_page or any(dialog.is_docked for dialog in self.dialogs)
        can_dim = not self.style.palette.has_bevels  # No window dimmed another in 1995.
        dimming = next((each for each in reversed(self.dialogs) if each.dims and can_dim), None)
        layers = self.children
        if (self.dialogs and self.notice.only_shows_work) or (has_page and self.notice.is_urgent):
            # The dialog may be waiting for this work, so the notice is drawn on top of it.
            layers, is_docked = sorted(layers, key=lambda child: child is self.notice), False
        for clip in damage:
            canvas.set_clip(clip)
            for child in layers:
                if dimming and child is dimming:
                    out_of_reach = self.menu_bar.rect if dimming.is_docked else self.rect
                    canvas.fill(_DIMMED, clip.clip(out_of_reach), pygame.BLEND_RGB_MULT)
                is_covered = child is self.notice and (self.menu_bar.dropdown or is_docked)
                if not (is_covered or (child is self.table and self.win_show)):
                    child.draw_tree(canvas, clip)
        canvas.set_clip(None)
        return damage

    def _lay_out(self) -> None:
        # Translators: the game's name, as your language's players know it. It titles the window.
        self.name = _("Solitaire")
        width, height = self.rect.size
        scale = max(self.density, min(width / _PLAIN_WIDTH, height / _PLAIN_HEIGHT))
        options = self._options
        # Larger text stops where the window would no longer hold a dialog.
        room_for = min(width / _LEAST_WIDTH, height / _LEAST_HEIGHT)
        scale = max(scale, min(scale * options.text_size / 100, room_for))
        palette = palette_of(options)
        self.style = style = Style(palette, scale, self.density, self._is_for_fingers)
        top = self.menu_bar.height_at(width, style)
        self.status.visible = self._options.status_bar
        room = Rect(0, top, width, height - top)
        panels = self.dialogs
        if side := self.side_panel:
            side.visible = not any(dialog.is_docked or dialog.is_page for dialog in panels)
            if side.visible:
                panels = [side, *panels]
        status_height = style.px(status_bar.HEIGHT) if options.status_bar else 0
        above_status = Rect(0, 0, width, height - status_height)
        for dialog in panels:
            whole = above_status if dialog.is_page else self.rect
            dialog.place_in(room if dialog.is_docked else whole, style)
            if dialog.is_docked:
                room, self.status.visible = dialog.leaves.copy(), False
        if self.status.visible:
            room.height -= status_height
        self.menu_bar.arrange(Rect(0, 0, width, top), style)
        self.status.arrange(Rect(0, room.bottom, width, height - room.bottom), style)
        if strip := self._strip:
            strip.visible = not any(each.is_docked or each.hides_cards for each in panels)
            if strip.visible:
                room.height -= (strip_height := strip.height_at(width, style))
                strip.arrange(Rect(0, room.bottom, width, strip_height), style)
        self.table.arrange(room, style)
        self.table.conceal(any(dialog.hides_cards for dialog in self.dialogs))
        self.notice.refit()
        if self.win_show:
            self.win_show.arrange(self.table.rect, style)
        self.invalidate()
