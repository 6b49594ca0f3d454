"""When the table's images are rendered: a little at a time, so that no frame stalls."""

from solitaire.common.timers import Timers
from solitaire.ui.table.table import Table

_SIZE_SETTLES, _SHARPEN_INTERVAL = 0.15, 0.009
_AFTER_A_FRAME = 0.05  # only cards that have been drawn since the change are kept to stand in
_WAIT_FOR_STILLNESS, _RENDER_AHEAD_INTERVAL = 0.3, 0.002


class RenderSchedule:
    def __init__(self, table: Table, timers: Timers) -> None:
        self._table, self._timers = table, timers
        table.laid_out.connect(self._start)

    def _start(self, is_resize: bool) -> None:
        self._timers.after(_SIZE_SETTLES if is_resize else _AFTER_A_FRAME, self._sharpen)
        self._timers.after(_WAIT_FOR_STILLNESS, self._render_ahead)

    def _sharpen(self) -> None:
        table = self._table
        if table.backdrop.sharpen(table.rect.size):
            table.invalidate()
        elif faces := table.images.sharpen():
            table.repaint(faces)
        else:
            return
        self._timers.after(_SHARPEN_INTERVAL, self._sharpen)

    def _render_ahead(self) -> None:
        """Render cards while nothing moves, as one court card takes most of a frame."""
        if self._table.is_moving or self._table.carry:
            self._timers.after(_WAIT_FOR_STILLNESS, self._render_ahead)
        elif self._table.images.render_ahead():
            self._timers.after(_RENDER_AHEAD_INTERVAL, self._render_ahead)
