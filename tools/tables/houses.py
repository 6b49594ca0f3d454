"""Snowed-in buildings. The origin is on the ground below the gable, which is 100 wide."""

from tables.colours import mix
from tables.drawing import Drawing
from tables.filters import blur, patches, roughen
from tables.geometry import blob, line

DARK = "#13152b"
STOREY = 38
LAMPLIGHT = "#ffb45c"


def house(d: Drawing, colour: str, storeys: int = 1) -> None:
    length, rise = d.rng.uniform(65, 120), (storeys - 1) * STOREY
    d.glow(50, 2, 170, 20, "#1d2f63", 0.8)
    _walls(d, colour, length, rise)
    for storey in range(storeys):
        y = -43 - storey * STOREY
        _shutters(d, -33, y)
        _window(d, -33, y, 21, 23)
        if storey:
            _window(d, 12, y, 21, 23)
        for x in range(64, int(length) + 28, 36):
            _window(d, x, y + 2, 15, 20)
    d.fill("M8 0v-38q12 -11 24 0v38z", mix(colour, DARK, 0.6), stroke="#8a6044", stroke_width=1.4)
    _window(d, 15, -36, 10, 10)
    with d.at(0, -rise):
        _window(d, -7, -82, 14, 15)
        _roof(d, length)
        _chimney(d, length * d.rng.uniform(0.4, 0.75))
    bank = [(x, d.rng.uniform(-8, -1)) for x in range(-56, int(length) + 66, 16)]
    snow = d.vertical(-6, 12, ["#8c9ecd", "#7a8fc1", "#7a8fc100"])
    d.fill(blob([(-110, 10), *bank, (length + 110, 10)]), snow, filter=blur(d, 0.7))
    for x in (-25, 22, 85):
        d.glow(x, 7, 65, 17, "#ffc684", 0.65)


def church(d: Drawing) -> None:
    with d.at(25, 0):
        house(d, "#6b6688")
    d.fill("M-44 0V-165H2V0Z", d.vertical(-165, 0, ["#6a6d99", "#a3869a"]))
    d.fill("M2 0V-165L20 -162V0Z", "#464a76")
    d.fill("M-51 -161Q-22 -195 -12 -280Q-6 -195 6 -161Z", "#b0bee4")
    d.fill("M6 -161Q-6 -195 -12 -280Q2 -195 27 -159Z", "#566ca4")
    for y, height in ((-122, 22), (-68, 16), (-4, 26)):
        d.glow(-21, y - 14, 44, 44, LAMPLIGHT, 0.5)
        d.fill(f"M-29 {y}v{-height}q8 -14 16 0v{height}z", "#ffd58a")


def _walls(d: Drawing, colour: str, length: float, rise: float) -> None:
    eaves = -56 - rise
    gable, side = f"M-50 2V{eaves}l50 -48l50 48V2Z", f"M50 2V{eaves}l{length} 2V0Z"
    d.fill(gable, d.vertical(eaves - 44, 0, [mix(colour, DARK, 0.5), colour]))
    d.fill(side, d.vertical(eaves, 0, [DARK, mix(colour, DARK, 0.35)]))
    d.fill(gable + side, "#0d0e2070", filter=patches(d, (40, 2.5)))
    logs = "".join(f"M-50 {y}h{100 + length}" for y in range(-140, 0, 7))
    d.stroke(logs, "#0d0e2080", 0.9, clip_path=d.clip(gable + side))
    d.stroke(f"M-49 0V{eaves}M50 0V{eaves}", mix(colour, DARK, 0.55), 4)


def _shutters(d: Drawing, x: float, y: float) -> None:
    for left in (x - 10, x + 23):
        d.stroke(f"M{left} {y}h8v23h-8zm0 8h8m-8 7h8", DARK, 0.7, fill="#2c5658")


def _window(d: Drawing, x: float, y: float, width: float, height: float) -> None:
    d.glow(x + width / 2, y + height / 2, width * 2.2, width * 2.2, "#ff9a3c", 0.45)
    glass = d.vertical(y, y + height, [mix("#d9772c", "#ffbd58", d.rng.random()), "#ffe4a0"])
    d.fill(f"M{x} {y}h{width}v{height}h{-width}z", glass, stroke="#38201f", stroke_width=1.8)
    d.stroke(f"M{x + width / 2} {y}v{height}M{x} {y + height * 0.45}h{width}", "#6b3a22", 1.1)
    d.stroke(f"M{x - 1} {y + height + 1}h{width + 2}", "#ecd9cf", 2.6)


def _roof(d: Drawing, length: float) -> None:
    d.stroke(f"M-60 -48L0 -104L60 -48h{length}", DARK, 5)
    for _ in range(26):
        x = 60 + d.rng.uniform(0, length)
        d.fill(
            line([(x - 1.1, -50), (x, -44 + d.rng.random() ** 3 * 13), (x + 1.1, -50)]), "#b9c8ec"
        )
    with d.group(filter=roughen(d, (26, 26), 6, octaves=2)):
        slope = f"M0 -111Q{length / 2} -108 {length} -109L{length + 62} -54Q{length} -50 62 -53Z"
        paint = d.linear((40, -115), (60, -45), ["#bccaee", "#93a7d7", "#7188c0"])
        d.stroke(slope, paint, 10, fill=paint)
        d.fill(slope, "#566daa60", filter=patches(d, (45, 14)))
        d.stroke(
            "M-63 -52Q-28 -80 0 -111Q28 -80 62 -53",
            d.vertical(-115, -50, ["#d3ddf6", "#a2b3df"]),
            9.5,
        )


def _chimney(d: Drawing, x: float) -> None:
    with d.group(filter=roughen(d, (24, 24), 26, soften=2.5)):
        for n in range(22):
            size = 8 + n * 1.7
            d.glow(
                x + 8 + d.rng.gauss(0, n * 0.5),
                -134 - n * 5.5,
                size,
                size,
                "#c3cdeb",
                0.4 - n * 0.016,
            )
    d.oval(x + 14, -97, 16, 4, "#5c73ad", filter=blur(d, 1.5))
    d.fill(f"M{x} -102V-128h11v32z", "#554055")
    d.fill(f"M{x + 11} -96V-128h7v31z", "#2d2943")
    d.stroke(f"M{x} -129q9 -3 18 0", "#c6d2f0", 5)
