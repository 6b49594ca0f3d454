"""Follows the mouse over widgets: which one it is on, and which one it holds."""

from solitaire.ui.widgets.widget import Point, Widget


class Pointer:
    def __init__(self) -> None:
        self.held: Widget | None = None
        self._hovered: Widget | None = None

    def move(self, over: Widget | None, point: Point) -> None:
        if over is not self._hovered:
            for widget in filter(None, (self._hovered, over)):
                widget.hovered = widget is over
                widget.invalidate()
            self._hovered = over
            if over:
                over.hover()
        if self.held:
            self.held.drag(point)

    def press(self, over: Widget | None, point: Point, clicks: int) -> None:
        self._let_go()
        if over and over.enabled:
            self.held = over
            over.pressed = True
            over.invalidate()
            over.press(point, clicks)

    def release(self, point: Point) -> None:
        if held := self._let_go():
            held.release(point)

    def reset(self) -> None:
        self._let_go()
        self.move(None, (0, 0))

    def _let_go(self) -> Widget | None:
        held, self.held = self.held, None
        if held:
            held.pressed = False
            held.invalidate()
        return held
