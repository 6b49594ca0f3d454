"""Clay chips, seen from a player's seat."""

from tables.colours import mix
from tables.drawing import Drawing
from tables.filters import blur, patches
from tables.geometry import line, polar

IVORY = "#e4d7ba"
RADIUS, THICKNESS, SQUASH = 52, 8.5, 0.7


def stack(d: Drawing, x: float, y: float, count: int, colour: str) -> None:
    # The lamp hangs over the middle of the table, so shadows point away from it.
    away = (x - 960) / 960 * count * 5
    d.oval(x + away, y + 7, RADIUS + abs(away), 38, "#0c010480", filter=blur(d, 7))
    d.oval(x, y + 3, RADIUS + 2, 38, "#0c0104c0", filter=blur(d, 2.5))
    for n in range(count):
        with d.at(x + d.rng.uniform(-2.6, 2.6), y - (n + 1) * THICKNESS):
            _chip(d, colour)


def _chip(d: Drawing, colour: str) -> None:
    spots = "#2c4a86" if colour == IVORY else IVORY
    turn = d.rng.uniform(0, 60)
    d.oval(0, THICKNESS + 1.4, RADIUS + 0.4, RADIUS * SQUASH, "#0c0104b0")
    d.fill(_side(0, 180), colour)
    for n in range(-1, 3):
        d.fill(_side(max(0, turn + n * 60), min(180, max(0, turn + n * 60 + 22))), spots)
    roundness = ["#000000a8", "#00000040", "#00000020", "#00000058", "#000000b0"]
    d.fill(_side(0, 180), d.linear((-RADIUS, 0), (RADIUS, 0), roundness))
    with d.at(0, 0, squash=SQUASH):
        _face(d, colour, spots, turn)


def _side(start: float, end: float) -> str:
    rim = [polar(RADIUS, start + (end - start) * n / 24) for n in range(25)]
    upper = [(x, y * SQUASH) for x, y in rim]
    return line(upper + [(x, y + THICKNESS) for x, y in upper[::-1]])


def _face(d: Drawing, colour: str, spots: str, turn: float) -> None:
    d.disc(0, 0, RADIUS, colour)
    with d.at(0, 0, turn=turn):
        d.ring(46.5, spots, 11, stroke_dasharray="17.85 30.85")
        d.ring(35, spots, 1.5, stroke_dasharray="5 4.16")
        d.disc(0, 0, 29, mix(colour, "#000000", 0.12), stroke="#cfa657", stroke_width=1.6)
        d.fill(line([polar(8 if n % 2 else 21, n * 22.5) for n in range(16)]), "#cfa657")
    d.disc(0, 0, RADIUS, d.vertical(-RADIUS, RADIUS, ["#ffe9c830", "#00000000", "#00000030"]))
    d.disc(0, 0, RADIUS, "#00000028", filter=patches(d, (3, 3), octaves=2))
    d.ring(RADIUS - 0.6, "#fff0d848", 1.2)
