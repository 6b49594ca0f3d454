"""A mountain lake at dusk, with a jetty and a rowing boat."""

from dataclasses import replace

from tables.colours import mix
from tables.drawing import HEIGHT, WIDTH, Drawing
from tables.filters import blur, patches, roughen
from tables.geometry import line
from tables.mountains import Range, mountains
from tables.plants import fir, forest, tuft
from tables.sky import stars, streaks

SHORE = 850
SKY = {
    0: "#0c1535",
    0.3: "#1c2758",
    0.55: "#3d3a75",
    0.72: "#7c4c86",
    0.85: "#d3708a",
    1: "#ffb07c",
}
PEAKS = Range(
    foot=SHORE,
    skyline=[(860, 0), (1130, 130), (1300, 190), (1560, 320), (1930, 230)],
    rock=["#262654", "#423a70", "#985a80"],
    snow=["#45437f", "#63579a", "#c9829e", "#f5ab9f"],
    snow_line=0.42,
    haze="#6d4f88",
    seed=3.3,
)
LEFT_PEAKS = replace(
    PEAKS, skyline=[(930, 0), (1180, 120), (1400, 230), (1600, 285), (1930, 240)], seed=7.9
)
FAR_PEAKS = Range(
    foot=SHORE,
    skyline=[(600, 60), (760, 125), (930, 62), (1090, 120), (1250, 60)],
    rock=["#86548a", "#a8648c"],
    haze="#b4749a",
    peak_spacing=130,
)
NEAR_TREES = ["#05081a", "#0b1228", "#1b2140"]


def paint(d: Drawing) -> None:
    _view(d)
    _water(d)
    streaks(d, SHORE - 26, SHORE + 18, "#d7a0bd70", 380)
    _jetty(d)
    _lantern(d)
    _boat(d)
    _banks(d)


def _view(d: Drawing) -> None:
    """All that lies beyond the water. It is drawn twice, so that the water can reflect it."""
    d.reseed("view")
    d.band(0, SHORE, d.vertical(0, SHORE - 30, SKY))
    stars(d, 380, 480, 0.7)
    d.glow(930, 800, 760, 230, "#ffab78", 0.9)
    with d.at(-40, 0, 1.03, turn=-2):
        streaks(d, 330, 640, "#9c62a055", 700)
        streaks(d, 540, 760, "#f58a9488", 480)
    streaks(d, 650, 800, "#74487fb0", 330)
    d.glow(930, 795, 260, 100, "#ffe6ac", 1)
    mountains(d, FAR_PEAKS)
    mountains(d, PEAKS)
    # The left side is mirrored, so that its light also comes from the sunset.
    with d.at(WIDTH, 0, -1):
        mountains(d, LEFT_PEAKS)
    far = [(0.0, 770.0), (420, 800), (880, 846), (1030, 847), (1480, 800), (1920, 760)]
    forest(d, far, SHORE, 15, ["#463b70", "#54447a"])
    streaks(d, 780, 870, "#b983aea0", 420)
    forest(d, [(0, 780), (300, 818), (720, 849)], SHORE + 1, 36, ["#191c40", "#2a2853"])
    forest(d, [(1230, 849), (1620, 822), (1920, 775)], SHORE + 1, 40, ["#171a3c", "#282650"])


def _water(d: Drawing) -> None:
    d.band(SHORE, HEIGHT, "#2a2855")
    with d.group(clip_path=d.clip(f"M0 {SHORE}H{WIDTH}V{HEIGHT}H0Z")):
        _reflection(d)
        d.band(SHORE, HEIGHT, d.vertical(SHORE, HEIGHT, ["#1c1c4a28", "#1a1c4a50", "#0d1233c0"]))
        _ripples(d)


def _reflection(d: Drawing) -> None:
    # It is a little wider than the picture, so that the ripples do not fray its sides.
    with (
        d.group(filter=roughen(d, (70, 4), 26, soften=1.1, octaves=2)),
        d.at(-15, SHORE * 1.78 - 3, 1.016, squash=-0.78 / 1.016),
        d.group(clip_path=d.clip(f"M0 480H{WIDTH}V{SHORE + 9}H0Z")),
    ):
        _view(d)


def _ripples(d: Drawing) -> None:
    far = d.vertical(SHORE, 940, ["#e9a9b870", "#e9a9b800"])
    d.band(SHORE, 940, far, filter=patches(d, (160, 3), 6, 0.6, 2))
    near = d.vertical(900, HEIGHT, ["#14173d00", "#14173dc0"])
    d.band(900, HEIGHT, near, filter=patches(d, (170, 8), 6, 0.52, 2))
    glitter = d.radial(["#ffc99ac0", "#ff9f9000"])
    d.oval(930, 930, 260, 170, glitter, filter=patches(d, (60, 4), 7, 0.57, 2))


def _jetty(d: Drawing) -> None:
    def edges(t: float) -> tuple[float, float, float]:
        """The left end, right end and height of the plank at `t`, from far to near."""
        near = 1 / (1 - 0.62 * t) - 1
        return 1040 + near * 25, 1130 + near * 125, 968 + near * 72

    for t in (0, 0.42, 0.72):
        left, right, y = edges(t)
        size = (right - left) / 90
        for x in (left - size, right + size):
            d.stroke(f"M{x} {y}v{46 * size}", "#0b0d2680", 6 * size, filter=roughen(d, (30, 3), 7))
            d.stroke(f"M{x} {y - 17 * size}v{36 * size}", "#100f26", 6 * size)
            d.oval(x, y - 18.5 * size, 2.8 * size, 1.2 * size, "#946578")
    for n in range(26):
        (left, right, y), (left2, right2, y2) = edges(n / 26), edges((n + 0.84) / 26)
        jut = d.rng.uniform(-2, 2)
        plank = line([(left + jut, y), (right + jut, y), (right2 + jut, y2), (left2 + jut, y2)])
        d.fill(plank, "#0e0d22", transform="translate(-1 5)")
        d.fill(plank, mix("#8a5a62", "#262040", n / 24 + d.rng.uniform(-0.1, 0.15)))


def _lantern(d: Drawing) -> None:
    d.glow(1095, 980, 80, 20, "#ffb060", 0.7)
    d.stroke("M1131 968V884q0 -7 -8 -7h-12v7", "#100f26", 3.5)
    d.glow(1111, 897, 90, 90, "#ffab55", 0.65)
    d.fill("M1104 890h14l-2 17h-10z", "#ffe7ad")
    d.fill("M1101 891l10 -8l10 8zM1105 906h12v3h-12z", "#100f26")


def _boat(d: Drawing) -> None:
    hull = "M-88 -27Q-10 -2 78 -17L73 6Q0 17 -62 7Q-80 -4 -88 -27Z"
    inside = "M-88 -27Q0 -37 62 -28L78 -17Q0 10 -88 -27Z"
    with d.at(895, 985):
        with d.at(0, 17, squash=-0.9):
            d.fill(hull, "#0e0f2cb0", filter=roughen(d, (40, 3), 10, 1))
        d.oval(0, 11, 125, 10, "none", stroke="#e7a2a040", stroke_width=1.2, filter=blur(d, 0.6))
        d.stroke(inside, "#c98a7c", 1.6, fill="#2c1c33")
        d.stroke("M-42 -27l10 12M6 -29l14 17M50 -27l12 11", "#8a5a5f", 5)
        d.fill(hull, d.linear((-80, 0), (90, 0), ["#1c1530", "#3b2238", "#6e3a3f"]))
        d.stroke("M-82 -15Q-10 6 76 -9M-74 -4Q-10 12 75 -2", "#120e24", 1)
        d.stroke("M-88 -27Q-10 -2 78 -17", "#e2a286", 2)
        d.stroke("M77 -14Q115 4 143 -28", "#1a142c", 1.3)


def _banks(d: Drawing) -> None:
    d.reseed("banks")
    for x, base, height in ((235, 1040, 300), (1715, 1040, 270), (1790, 1050, 400)):
        fir(d, x, base, height, ["#0c1029", "#151a38", "#2a2850"])
    land = "M-9 985Q200 990 330 1035T560 1090H-9ZM1929 990Q1730 1000 1620 1045T1420 1090H1929Z"
    d.fill(land, "#070a1c", filter=roughen(d, (30, 20), 18))
    for x, base, height in ((25, 1090, 640), (135, 1080, 460), (1895, 1100, 600)):
        fir(d, x, base, height, NEAR_TREES)
    for x in (*range(260, 600, 34), *range(1420, 1700, 34)):
        tuft(d, x, 1090, d.rng.uniform(60, 150), NEAR_TREES, 16)
