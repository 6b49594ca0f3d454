"""A calm bay on a bright day, seen from the sand."""

from tables import beach_things
from tables.drawing import HEIGHT, WIDTH, Drawing
from tables.filters import blur, lace, patches, roughen
from tables.foliage import bush
from tables.geometry import line, noise
from tables.mountains import Range, mountains
from tables.palms import crown, palm
from tables.plants import tuft
from tables.sky import cumulus, streaks

HORIZON = 770
SKY = {0: "#0d4288", 0.4: "#175da8", 0.74: "#2272b8", 0.92: "#4897d0", 1: "#a6d6e8"}
SEA = {0: "#1565a4", 0.14: "#0f83b2", 0.4: "#17aebd", 0.68: "#56d2c6", 1: "#b9e6c8"}
FAR_ISLAND = Range(
    foot=HORIZON + 1,
    skyline=[(200, 0), (380, 62), (520, 36), (700, 0)],
    rock=["#3c7cac", "#5c9ab4"],
    haze="#72acce",
    peak_spacing=110,
)
HEADLAND = Range(
    foot=HORIZON + 14,
    skyline=[(1270, 0), (1420, 62), (1560, 95), (1740, 165), (1930, 135)],
    rock=["#22587a", "#397c78", "#84b078"],
    haze="#4a90a2",
    peak_spacing=230,
    seed=5.2,
)


def paint(d: Drawing) -> None:
    _sky(d)
    _sand(d)
    _sea(d)
    mountains(d, FAR_ISLAND)
    mountains(d, HEADLAND)
    _far_shore(d)
    _surf(d)
    for x, y, scale in ((1010, 822, 0.72), (800, 781, -0.24)):
        with d.at(x, y, scale):
            beach_things.sailing_boat(d)
    _beach(d)


def _sky(d: Drawing) -> None:
    d.band(0, HORIZON + 1, d.vertical(0, HORIZON, SKY))
    streaks(d, 220, 700, "#a8d2f026", 820)
    tones = ["#6aa6d6", "#92bade", "#bcd5ec", "#eeeeea"]
    for x, base, width in ((330, 760, 520), (1400, 762, 540), (800, 762, 300)):
        cumulus(d, x, base, width, tones)
    d.band(715, HORIZON + 1, d.vertical(715, HORIZON, ["#a6d6e800", "#a6d6e8e0"]))


def _shore(offset: float, seed: float = 0) -> str:
    """A line along the water's edge, `offset` further up the beach."""
    xs = range(-40, WIDTH + 41, 8)
    waves = (15 * noise(x / 330, seed + 0.4) - 11 * abs(noise(x / 120, seed + 7.3)) for x in xs)
    bay = (965 - 60 * ((x - 1080) / 1000) ** 2 + offset for x in xs)
    return line([(x, y + wave) for x, y, wave in zip(xs, bay, waves, strict=True)])


def _sand(d: Drawing) -> None:
    sand = d.vertical(880, HEIGHT, ["#f3e2bc", "#efd9ac", "#dfbf8e"])
    d.band(860, HEIGHT, sand)
    d.band(860, HEIGHT, "#b0865430", filter=patches(d, (70, 13), 3.5))
    d.band(860, HEIGHT, "#fff5d848", filter=patches(d, (55, 10), 3.5, 0.53))
    d.band(860, HEIGHT, "#8a623a30", filter=patches(d, (2, 1.6), 5, 0.56, 1))
    d.fill(f"{_shore(28, 0.3)}V850H-40Z", "#a8946c80", filter=blur(d, 3, 0.1))


def _sea(d: Drawing) -> None:
    water = f"{_shore(0)}V{HORIZON}H-40Z"
    d.fill(water, d.vertical(HORIZON, 975, SEA))
    for stops, size in (
        (["#0a4f9090", "#0a5f9850", "#0a5f9800", "#0a5f9800"], (36, 2.4)),
        (["#0a7aa000", "#0a7aa070", "#0a90a040", "#0a90a000"], (110, 8)),
        (["#c8f4f860", "#c8f4f860", "#c8f4f800"], (44, 3)),
    ):
        d.fill(water, d.vertical(HORIZON, 975, stops), filter=patches(d, size, 5, 0.53, 3))
    shallows = d.vertical(830, 960, ["#eafff400", "#eafff480"])
    d.fill(water, shallows, filter=lace(d, (60, 10), 0.035))


def _far_shore(d: Drawing) -> None:
    y = HEADLAND.foot
    d.glow(1700, y + 12, 460, 22, "#4fd8cc", 0.8)
    d.stroke(
        f"M1275 {y + 1}Q1600 {y + 3} 1925 {y + 2}", "#e9efdcd0", 2.5, filter=lace(d, (60, 9), 0.15)
    )
    with d.at(1400, y - 46, 0.72):
        beach_things.lighthouse(d)
    with d.group(opacity=0.9):
        bush(d, (1408, y - 38), (30, 6), 2.4, ["#3f8088", "#488a88", "#68a086"])


def _surf(d: Drawing) -> None:
    for offset, seed, width in ((-58, 3.1, 3), (0, 0, 5)):
        d.stroke(_shore(offset + width * 0.8, seed), "#2b7c8050", width, filter=blur(d, 2, 0.1))
        with d.group(filter=lace(d, (34, 8), 0.07, 3)):
            for reach in (2, 3, 5, 7, 10):
                d.stroke(_shore(offset - reach * width / 2, seed), "#ffffff58", reach * width)
        d.stroke(_shore(offset, seed), "#ffffffd8", width * 0.8, filter=roughen(d, (30, 9), 9, 0.7))


def _beach(d: Drawing) -> None:
    d.reseed("beach")
    with d.at(905, 1018, 0.9, squash=0.62):
        beach_things.starfish(d)
    for x, y, scale, turn in ((985, 1036, 0.6, 25), (1030, 1018, 0.4, -50)):
        with d.at(x, y, scale, turn, squash=0.8):
            beach_things.scallop(d)
    with d.at(1640, 1005, 0.85):
        beach_things.parasol(d)
    with d.group(filter=blur(d, 1.6), opacity=0.26), d.at(400, 1010, 1.05, squash=0.2):
        d.stroke("M-275 230Q-170 40 0 0", "#3c3858", 30)
        crown(d, (0, 0), 1, ["#3c3858", "#3c3858"])
    palm(d, (110, 1060), (120, 850), (250, 715), 0.7)
    palm(d, (55, 1085), (0, 780), (50, 530), 0.95)
    for x, height in ((20, 150), (95, 110), (165, 80), (1850, 90), (1905, 140)):
        tuft(d, x, 1085, height, ["#23492f", "#557c3c", "#b5b868"], 70)
