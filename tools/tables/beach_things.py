"""What stands on the beach and sails in the bay. The sun is high on the left."""

from itertools import pairwise

from tables.colours import mix
from tables.drawing import Drawing
from tables.filters import blur, patches, relief, roughen, shadow
from tables.geometry import blob, line, polar

CORAL, CREAM = "#e2573f", "#fbf1dc"


def sailing_boat(d: Drawing) -> None:
    reflection = d.vertical(0, 75, ["#ffffffc0", "#ffffff00"])
    d.fill("M-44 4H44L4 80Z", reflection, filter=patches(d, (36, 3), 6, 0.44, 2))
    d.stroke("M-110 3Q-20 7 54 2", d.linear((-110, 0), (0, 0), ["#ffffff00", "#ffffffc0"]), 2)
    d.stroke("M3 -8L7 -132", "#6b5a4c", 1.8)
    mainsail = d.linear((-45, -40), (6, -46), ["#fffdf4", "#f6efe0", "#c3d0de"])
    d.fill("M5 -128Q-26 -80 -45 -19Q-20 -15 2 -18Z", mainsail)
    d.fill(
        "M8 -118Q44 -68 53 -14Q30 -21 9 -16Q19 -62 8 -118Z",
        d.linear((10, 0), (50, 0), ["#f58f68", CORAL]),
    )
    d.fill("M-24 -9l4 -6h26l8 6z", "#d9c3a0")
    d.fill("M-48 -10Q0 -7 58 -14Q52 -2 42 3H-43Z", d.vertical(-12, 4, ["#ffffff", "#b7c9d9"]))
    d.stroke("M-43 2H43", "#173e68", 2.6)


def lighthouse(d: Drawing) -> None:
    d.fill("M4 4v-13l9 -6h14l5 6v9z", "#d5e0e4")
    d.fill("M3 -9l8 -7h17l6 7z", "#b56c64")
    d.fill("M-8 8L-5 -42H5L8 4Z", d.linear((-7, 0), (8, 0), ["#fffdf2", "#f0f0ea", "#93aec8"]))
    d.fill("M-4 -43v-8h8v8z", "#bfe0ea", stroke="#3c5674", stroke_width=1)
    d.fill("M-6 -51l6 -6l6 6zM-7.5 -44h15v2.5h-15zM-6 -27h12l.5 8h-13z", "#c5655a")


def starfish(d: Drawing) -> None:
    angles = [n * 72 + 10 + d.rng.uniform(-8, 8) for n in range(5)]
    outline = [
        polar(radius, angle + turn)
        for angle in angles
        for radius, turn in ((54, -5), (56, 6), (15, 36))
    ]
    with d.group(filter=shadow(d, 4, 0.3)):
        d.fill(blob(outline), d.radial(["#f59a58", "#d3532e"]), filter=relief(d, (5, 5), 1.2))
    for angle in angles:
        for radius in range(4, 50, 6):
            d.disc(*polar(radius, angle + d.rng.uniform(-2, 2)), 2.2 - radius / 45, "#ffe0b0")


def scallop(d: Drawing) -> None:
    hinge = (0, 20)
    with d.group(filter=shadow(d, 4, 0.3)):
        d.fill("M-14 22L-11 8H11L14 22Z", "#e2b29a")
        for angle in (-48, 48, -36, 36, -24, 24, -12, 12, 0):
            with d.at(*hinge, turn=angle):
                ribs = d.vertical(-48, 0, ["#fff6e8", "#f0bea6", "#fdeedc", "#dd957c"])
                d.fill("M0 0L-5.5 -43Q0 -51 5.5 -43Z", ribs, stroke="#b9826a90", stroke_width=0.8)


def parasol(d: Drawing) -> None:
    _towel(d)
    d.oval(50, 8, 150, 24, "#4c456858", filter=blur(d, 4))
    with d.at(0, 0, turn=-11):
        d.stroke("M0 0V-232", d.linear((-3, 0), (3, 0), ["#e9d2a6", "#7e5f3e"]), 5)
        d.oval(0, -160, 146, 17, "#8e4a44")
        d.stroke("M0 -120V-176M0 -136L-70 -164M0 -136L70 -164", "#6b4c34", 2.5)
        rim = [(x, -160 - y * 0.11) for x, y in (polar(150, n * 22.5) for n in range(9))]
        for n, ((x0, y0), (x1, y1)) in enumerate(pairwise(rim)):
            colour = mix(CREAM if n % 2 else CORAL, "#4a4a7c", 0.3 - n * 0.05)
            panel = f"M0 -224Q{x0 * 0.7} -222 {x0} {y0}L{x1} {y1}Q{x1 * 0.7} -222 0 -224Z"
            d.fill(panel, d.vertical(-226, -165, [mix(colour, "#fff6e0", 0.3), colour]))
            frill = f"M{x0} {y0 - 0.5}v7Q{(x0 + x1) / 2} {(y0 + y1) / 2 + 17} {x1} {y1 + 7}v-7.5Z"
            d.fill(frill, mix(colour, "#4a3a5c", 0.14))


def _towel(d: Drawing) -> None:
    with d.group(filter=shadow(d, 2, 0.25)), d.group(filter=roughen(d, (90, 50), 6, octaves=2)):
        for n in range(13):
            x, y = -60 + n * 15, 8 - n * 0.8
            stripe = line([(x, y), (x + 15.5, y - 0.8), (x + 58 + n, y + 34), (x + 41 + n, y + 35)])
            d.fill(stripe, CREAM if n % 2 else "#2b84ac")
