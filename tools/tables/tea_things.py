"""What lies on the wooden table. Each is seen from above and lit from the top left."""

from tables.colours import ramp
from tables.drawing import Drawing
from tables.filters import blur, patches, relief, roughen, shadow
from tables.geometry import along, blade, blob, polar

CHINA = ["#fbf3e2", "#e9dcc4", "#ab977c"]
COBALT = "#35558a"
GILT = ["#f3d58a", "#9a6c28", "#e6bf6c", "#7c531c"]


def napkin(d: Drawing) -> None:
    cloth = "M-270 -165Q0 -172 262 -163Q270 0 264 200H-270Z"
    with d.group(filter=shadow(d, 5)), d.group(filter=roughen(d, (170, 170), 14, octaves=2)):
        d.fill(cloth, "#415a5c", transform="rotate(2.5) translate(6 -2)")
        d.fill(cloth, "#58787a", filter=shadow(d, 3))
        for inset, width in ((30, 2.5), (42, 10), (54, 2.5)):
            d.stroke(f"M{264 - inset} -163V200", "#dcd6bea0", width, stroke_linecap="butt")
        d.stroke("M-270 -156Q0 -163 254 -155L256 200", "#2c4244", 1, stroke_dasharray="4 3")
        d.fill(cloth, "#0f222680", filter=patches(d, (110, 380), 3, 0.47, 2))
        for threads in ((30, 1.6), (1.6, 30)):
            d.fill(cloth, "#e6efe02c", filter=patches(d, threads, 4, 0.5, 2))
            d.fill(cloth, "#10242840", filter=patches(d, threads, 4, 0.5, 2))


def _lit(d: Drawing, radius: float, tones: list[str]) -> str:
    return d.linear(polar(radius, 235), polar(radius, 55), tones)


def _gleam(d: Drawing, radius: float, angle: float, width: float) -> None:
    (x0, y0), (x1, y1) = polar(radius, angle - 20), polar(radius, angle + 20)
    arc = f"M{x0} {y0}A{radius} {radius} 0 0 1 {x1} {y1}"
    paint = d.linear((x0, y0), (x1, y1), ["#ffffff00", "#ffffffe0", "#ffffff00"])
    d.stroke(arc, paint, width, filter=blur(d, width / 4))


def _plate(d: Drawing, radius: float) -> None:
    d.disc(0, 0, radius, _lit(d, radius, ["#c5b398", "#e9dcc4", "#f3e8d2"]), filter=shadow(d, 13))
    d.ring(radius - 1.5, _lit(d, radius, GILT), 3.2)
    d.ring(radius - 8, COBALT, 1.4)
    for angle in range(0, 360, 10):
        with d.at(*polar(radius - 22, angle), turn=angle + 90):
            leaves = (blade((-9, 0), (-1, s * 3), (7, s * 8), 5) for s in (-1, 1))
            d.fill("".join(leaves), COBALT, opacity=d.rng.uniform(0.6, 0.95))
            d.disc(7, 0, 1.7, COBALT)
    well = radius * 0.68
    d.disc(0, 0, well, _lit(d, well, ["#b4a083", "#e6d8bf", "#fbf3e2"]), filter=blur(d, 2.5))
    d.disc(0, 0, well - 9, "#e2d3b9", filter=blur(d, 4))
    _gleam(d, radius - 38, 50, 6)


def cup(d: Drawing) -> None:
    _plate(d, 158)
    with d.at(-8, 118, turn=-28), d.group(filter=shadow(d, 4)):
        _spoon(d)
    with d.group(filter=shadow(d, 22, 0.42)):
        with d.at(0, 0, turn=-24):
            d.stroke("M90 0H138", d.vertical(-12, 12, CHINA), 23, stroke_linecap="round")
            d.fill("M98 -2.5H140a2.5 2.5 0 0 1 0 5H98Z", "#c29a4c")
        d.disc(0, 0, 100, _lit(d, 100, CHINA[:2]))
    d.ring(99, _lit(d, 100, GILT), 3.2)
    d.disc(0, 0, 94, _lit(d, 94, CHINA[::-1]))
    tea = {0: "#c9711b", 0.55: "#983f0e", 0.9: "#662509", 0.96: "#a05a1c", 1: "#cf9c55"}
    d.disc(0, 0, 79, d.radial(tea, focus=(0.64, 0.68)))
    with d.at(17, 19):
        _lemon(d)
    _gleam(d, 87, 50, 5)
    d.fill("M-60 -22q7 -22 28 -35l11 17q-15 9 -21 25z", "#fff3e058", filter=blur(d, 1.8))


def _lemon(d: Drawing) -> None:
    d.disc(1, 2, 41, "#4a1a0690", filter=blur(d, 2.5))
    with d.group(filter=roughen(d, (14, 14), 3)):
        d.disc(0, 0, 37, "#f3dc9a", stroke="#e8b02a", stroke_width=3.5)
        for angle in range(0, 360, 40):
            corners = [(2, 20), (20, 4), (33, 2), (34, 20), (33, 38), (20, 36)]
            pulp = blob([polar(radius, angle + turn) for radius, turn in corners])
            d.fill(pulp, ramp(["#d7922a", "#e6b040"], d.rng.random()))
    d.disc(0, 0, 32, "#fff0b890", filter=patches(d, (4, 4)))
    d.disc(0, 0, 39, _lit(d, 39, ["#8a3a0a70", "#8a3a0a00", "#8a3a0a00"]))


def _spoon(d: Drawing) -> None:
    silver = ["#fdf8ec", "#a59c8c", "#5d554b", "#d5cbb8"]
    d.fill("M10 -4L95 -3Q160 -14 168 0Q160 14 95 3L10 4Z", d.vertical(-8, 9, silver))
    d.oval(-14, 0, 33, 19, d.radial(silver, (0.55, 0.8)), stroke="#efe7d6", stroke_width=1)


def biscuits(d: Drawing) -> None:
    _plate(d, 185)
    for x, y, jam in ((52, 48, "#a3500a"), (-62, 30, "#8d0f1c"), (2, -58, "#8d0f1c")):
        with d.at(x, y):
            _biscuit(d, jam)
    for _ in range(12):
        place, size = (d.rng.gauss(-235, 32), d.rng.gauss(55, 28)), d.rng.uniform(1.5, 4.5)
        crumb = blob([polar(size * d.rng.uniform(0.6, 1.3), a, place) for a in range(0, 360, 60)])
        d.fill(crumb, "#d5a35c", filter=shadow(d, 1.2))


def _biscuit(d: Drawing, jam: str) -> None:
    turn = d.rng.uniform(0, 90)
    edge = blob([polar(d.rng.uniform(67, 70) - n % 2 * 12, turn + n * 12) for n in range(30)])
    with d.group(filter=shadow(d, 8)):
        d.fill(edge, "#96591f", transform="translate(2 4)")
        baked = d.radial({0.5: "#ecc984", 0.85: "#dfae62", 1: "#bf7e36"}, (0.4, 0.4))
        d.fill(edge, baked, filter=relief(d, (9, 9), 1.1))
    d.disc(
        -3, -3, 60, d.radial({0.6: "#fffaf0", 1: "#fffaf000"}), filter=patches(d, (3, 3), 4, 0.45)
    )
    d.disc(0, 0, 25, _lit(d, 25, ["#8a5420", "#f8e2ae"]))
    d.disc(0, 0, 22, d.radial([ramp([jam, "#ff6a3c"], 0.4), jam, "#420a08"], (0.62, 0.66)))
    _gleam(d, 14, 230, 3.5)


def posy(d: Drawing) -> None:
    for turn in (-17, 14, -11, 10, -4, 5, -8, 1):
        with d.at(0, 0, turn=turn), d.at(-85, 0):
            _lavender(d)
    with d.group(filter=shadow(d, 3)):
        bow = "M0 0C-40 -45 14 -52 0 0C-46 30 -4 52 0 0Q22 22 16 50M0 0Q-22 -8 -44 -34"
        d.stroke(bow + "M-5 -7v14M0 -7v14M5 -7v14", "#cdb080", 2.8)
        d.stroke(bow, "#7c5e36", 2.6, stroke_dasharray="0.8 3", stroke_linecap="butt")


def _lavender(d: Drawing) -> None:
    length = d.rng.uniform(270, 390)
    stem = (0, 0), (length / 2, d.rng.uniform(-8, 8)), (length, 0)
    with d.group(filter=shadow(d, 5)):
        d.stroke(f"M0 0Q{stem[1][0]} {stem[1][1]} {length} 0", "#7d8a55", 3)
        for n in range(2):
            x, y = along(*stem, d.rng.uniform(0.3, 0.45))
            side = (-1) ** n * d.rng.uniform(10, 26)
            leaf = blade((x, y), (x + 28, y + side * 0.3), (x + 58, y + side), 8)
            d.fill(leaf, ramp(["#566a48", "#94a678"], d.rng.random()))
        for t in (1, 0.965, 0.925, 0.88, 0.83, 0.775, 0.72, 0.65):
            for n in range(16):
                size = d.rng.uniform(0.7, 1.1) * (1.9 - t)
                with d.at(*along(*stem, t), size, d.rng.uniform(-70, 70)):
                    colour = ramp(["#362858", "#65529a", "#ab98d0"], n / 22 + d.rng.random() / 3)
                    d.oval(d.rng.uniform(4, 10), 0, 5, 2.3, colour)
