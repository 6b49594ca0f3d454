"""Rows, columns and grids that measure their children, and wrap and grow to hold them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from operator import call
from typing import Any

from pygame import Rect

from solitaire.ui.widgets.paint import Align, indent
from solitaire.ui.widgets.style import Style
from solitaire.ui.widgets.widget import Widget, Widths

_measure: Callable[..., Any] = call


@contextmanager
def measuring_once() -> Iterator[None]:
    """Cache measurements during one layout, or each box would measure all below it again."""
    global _measure
    _measure = cache(call)
    try:
        yield
    finally:
        _measure = call


class Gap(Widget):
    """Empty room of `size` units. With no size, it takes all the room that is spare."""

    def __init__(self, size: float = 0) -> None:
        super().__init__()
        self.units, self.grows = (size, size), not size


Line = list[tuple[Widget, int]]  # children side by side, with their widths


class Box(Widget):
    """Lines of children, one under another. Each kind of box says what goes in which line."""

    padding: tuple[float, float] = (0, 0)  # at each side, and above and below
    align: Align = "left"
    centres = False  # whether each child is centred on its line's height
    fills = False  # Each child takes the whole height of its line.

    def __init__(
        self, children: Iterable[Widget], gap: float, line_gap: float, grows: bool = False
    ) -> None:
        super().__init__()
        self._gap, self._line_gap, self.grows = gap, line_gap, grows
        for child in children:
            self.add(child)

    def replace(self, children: Iterable[Widget]) -> None:
        self.children.clear()
        for child in children:
            self.add(child)
        self.refit()

    def widths(self, style: Style) -> Widths:
        return Widths(*(w + 2 * style.px(self.padding[0]) for w in self._inner_widths(style)))

    def height_at(self, width: int, style: Style) -> int:
        side, rim = map(style.px, self.padding)
        heights = [max(_heights(line, style)) for line in self._lines(width - 2 * side, style)]
        return _total(heights, style.px(self._line_gap)) + 2 * rim

    def arrange(self, rect: Rect, style: Style) -> None:
        super().arrange(rect, style)
        room = rect.inflate([-2 * style.px(each) for each in self.padding])
        y, gap = room.y, style.px(self._gap)
        for line in self._lines(room.width, style):
            spare = room.width - _total([width for _, width in line], gap)
            x, heights = room.x + indent(spare, self.align), _heights(line, style)
            if self.fills:
                heights = [max(heights)] * len(line)
            if line[0][0].stretches:
                heights[0] += rect.height - self.height_at(rect.width, style)
            for (child, width), height in zip(line, heights, strict=True):
                top = y + (max(heights) - height) // 2 if self.centres else y
                child.arrange(Rect(x, top, width, height), style)
                x += width + gap
            y += max(heights) + style.px(self._line_gap)

    def _inner_widths(self, style: Style) -> Widths:
        return _widest([_measure(child.widths, style) for child in self._shown])

    def _lines(self, width: int, style: Style) -> list[Line]:
        return [[(child, width)] for child in self._shown]

    @property
    def _shown(self) -> list[Widget]:
        return [child for child in self.children if child.visible]


class Column(Box):
    """Children one under another. A row wraps rather than squeeze a column below `least_width`."""

    def __init__(
        self, *children: Widget, gap: float = 6, least_width: float = 0, grows: bool = False
    ) -> None:
        super().__init__(children, 0, gap, grows)
        self._least_width = least_width

    def widths(self, style: Style) -> Widths:
        return Widths(*(max(w, style.px(self._least_width)) for w in super().widths(style)))


class Row(Box):
    """Children that no longer fit start a further line. `even` ones share the width equally."""

    def __init__(
        self,
        *children: Widget,
        gap: float = 8,
        align: Align = "left",
        even: bool = False,
        wraps: bool = True,
        grows: bool = False,
    ) -> None:
        super().__init__(children, gap, min(gap, 10), grows)
        self.align, self.centres, self._even, self._wraps = align, not even, even, wraps

    def _inner_widths(self, style: Style) -> Widths:
        wanted = [_measure(child.widths, style) for child in self._shown]
        least, natural = _side_by_side(wanted, style.px(self._gap))
        return Widths(_widest(wanted).least if self._wraps else least, natural)

    def _lines(self, width: int, style: Style) -> list[Line]:
        gap = style.px(self._gap)
        lines: list[list[Widget]] = []
        for child in self._shown:
            joined = [*lines[-1], child] if lines else []
            if joined and _total([_measure(c.widths, style).least for c in joined], gap) <= width:
                lines[-1] = joined
            else:
                lines.append([child])
        return [[*zip(line, self._share(line, width, style), strict=True)] for line in lines]

    def _share(self, line: list[Widget], width: int, style: Style) -> list[int]:
        room = width - style.px(self._gap) * (len(line) - 1)
        wanted = [_measure(child.widths, style) for child in line]
        if self._even:
            wanted = [Widths(least, max(least, room // len(line))) for least, _ in wanted]
        return shared(room, wanted, [child.grows for child in line])


class Grid(Box):
    """Cells in rows, with each column as wide as its cells need."""

    def __init__(
        self, rows: Sequence[Sequence[Widget]], gap: float = 14, row_gap: float = 4
    ) -> None:
        super().__init__((cell for row in rows for cell in row), gap, row_gap)
        self._rows = rows

    def _inner_widths(self, style: Style) -> Widths:
        return _side_by_side(self._columns(style), style.px(self._gap))

    def _columns(self, style: Style) -> list[Widths]:
        columns = zip(*self._rows, strict=True)
        return [_widest([_measure(cell.widths, style) for cell in column]) for column in columns]

    def _lines(self, width: int, style: Style) -> list[Line]:
        columns = self._columns(style)
        room = width - style.px(self._gap) * (len(columns) - 1)
        widths = shared(room, columns, [True] * len(columns))
        return [[*zip(row, widths, strict=True)] for row in self._rows]


def shared(room: int, wanted: Sequence[Widths], growing: Sequence[bool]) -> list[int]:
    """Share out the room. If it is short, each gives way in proportion to what it can spare."""
    least, natural = sum(w.least for w in wanted), sum(w.natural for w in wanted)
    if room >= natural:
        extra = (room - natural) // max(sum(growing), 1)
        pairs = zip(wanted, growing, strict=True)
        return [w.natural + extra if grows else w.natural for w, grows in pairs]
    if room <= least:
        return [w.least * room // max(least, 1) for w in wanted]
    return [w.least + (w.natural - w.least) * (room - least) // (natural - least) for w in wanted]


def _widest(wanted: Sequence[Widths]) -> Widths:
    least = max((w.least for w in wanted), default=0)
    return Widths(least, max((w.natural for w in wanted), default=0))


def _side_by_side(wanted: Sequence[Widths], gap: int) -> Widths:
    return Widths(_total([w.least for w in wanted], gap), _total([w.natural for w in wanted], gap))


def _total(sizes: Sequence[int], gap: int) -> int:
    return sum(sizes) + gap * max(len(sizes) - 1, 0)


def _heights(line: Line, style: Style) -> list[int]:
    wanted = ((_measure(child.height_at, width, style), child.is_target) for child, width in line)
    return [style.target(height) if is_target else height for height, is_target in wanted]
