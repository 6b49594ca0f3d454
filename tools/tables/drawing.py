"""Writes an SVG. Colours are `#rrggbb` or `#rrggbbaa`, and angles are in degrees."""

import random
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from tables.geometry import Point

WIDTH, HEIGHT = 1920, 1080

# A list of colours is spread evenly, and a dictionary gives each colour's place from 0 to 1.
Stops = list[str] | dict[float, str]
Value = str | float


def tag(name: str, content: str = "", /, **attributes: Value) -> str:
    return f"<{name} {_attributes(attributes)}>{content}</{name}>"


def _attributes(attributes: dict[str, Value]) -> str:
    return " ".join(f'{key.rstrip("_").replace("_", "-")}="{v}"' for key, v in attributes.items())


def _stops(stops: Stops) -> str:
    if isinstance(stops, list):
        stops = {n / (len(stops) - 1): colour for n, colour in enumerate(stops)}
    return "".join(f'<stop offset="{at:.4f}" stop-color="{c}"/>' for at, c in stops.items())


class Drawing:
    def __init__(self, seed: str) -> None:
        self.rng = random.Random(seed)
        self._definitions: dict[tuple[str, str, str], str] = {}
        self._parts: list[str] = []

    def svg(self) -> str:
        definitions = "".join(
            f'<{name} id="{key}" {attributes}>{content}</{name}>'
            for (name, attributes, content), key in self._definitions.items()
        )
        content = tag("defs", definitions) + "".join(self._parts)
        box = f"0 0 {WIDTH} {HEIGHT}"
        return tag("svg", content, xmlns="http://www.w3.org/2000/svg", viewBox=box)

    def reseed(self, seed: str) -> None:
        """Keeps what follows as it is when something that is drawn earlier changes."""
        self.rng.seed(seed)

    def define(self, name: str, content: str, /, **attributes: Value) -> str:
        definition = (name, _attributes(attributes), content)
        return f"url(#{self._definitions.setdefault(definition, f'd{len(self._definitions)}')})"

    def linear(self, start: Point, end: Point, stops: Stops) -> str:
        line = {"x1": start[0], "y1": start[1], "x2": end[0], "y2": end[1]}
        return self.define("linearGradient", _stops(stops), gradientUnits="userSpaceOnUse", **line)

    def vertical(self, top: float, bottom: float, stops: Stops) -> str:
        return self.linear((0, top), (0, bottom), stops)

    def radial(self, stops: Stops, focus: Point = (0.5, 0.5)) -> str:
        """A gradient that fits itself to the shape that it fills."""
        return self.define("radialGradient", _stops(stops), fx=focus[0], fy=focus[1])

    def clip(self, path: str) -> str:
        return self.define("clipPath", tag("path", d=path))

    def add(self, name: str, /, **attributes: Value) -> None:
        self._parts.append(tag(name, **attributes))

    def fill(self, path: str, paint: str, /, **more: Value) -> None:
        self.add("path", d=path, fill=paint, **more)

    def stroke(self, path: str, paint: str, width: float, /, **more: Value) -> None:
        style = {"fill": "none", "stroke_linecap": "round", "stroke_linejoin": "round"} | more
        self.add("path", d=path, stroke=paint, stroke_width=width, **style)

    def band(self, top: float, bottom: float, paint: str, /, **more: Value) -> None:
        self.add("rect", y=top, width=WIDTH, height=bottom - top, fill=paint, **more)

    def oval(self, x: float, y: float, rx: float, ry: float, paint: str, /, **more: Value) -> None:
        self.add("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=paint, **more)

    def disc(self, x: float, y: float, radius: float, paint: str, /, **more: Value) -> None:
        self.oval(x, y, radius, radius, paint, **more)

    def ring(self, radius: float, paint: str, width: float, /, **more: Value) -> None:
        self.disc(0, 0, radius, "none", stroke=paint, stroke_width=width, **more)

    def glow(self, x: float, y: float, rx: float, ry: float, colour: str, strength: float) -> None:
        """A patch of light or shade that fades out with no edge."""
        stops = [f"{colour}{round(255 * strength * (1 - n / 10) ** 2):02x}" for n in range(11)]
        self.oval(x, y, rx, ry, self.radial(stops))

    @contextmanager
    def group(self, **attributes: Value) -> Iterator[None]:
        self._parts.append(f"<g {_attributes(attributes)}>")
        yield
        self._parts.append("</g>")

    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, squash: float = 1
    ) -> AbstractContextManager[None]:
        """Moves the origin. A negative `scale` mirrors left and right."""
        size = f"{scale} {abs(scale) * squash}"
        return self.group(transform=f"translate({x} {y}) rotate({turn}) scale({size})")
