"""A village on a snowy evening."""

from tables.drawing import HEIGHT, WIDTH, Drawing
from tables.filters import blur, patches, roughen
from tables.geometry import along
from tables.houses import church, house
from tables.mountains import Range, mountains
from tables.plants import fir, forest, tuft
from tables.sky import streaks

PEAKS = Range(
    foot=870,
    skyline=[
        (-10, 300),
        (260, 320),
        (720, 170),
        (1080, 230),
        (1350, 190),
        (1700, 340),
        (1930, 290),
    ],
    rock=["#22345f", "#3a4e7e"],
    snow=["#344b80", "#526ba1", "#93a2cf"],
    snow_line=0.15,
    haze="#5a6fa3",
    seed=11.7,
)
NEEDLES = ["#08142a", "#10243f", "#1c3654"]
SNOW = ["#3f578f", "#7790c4", "#bccbec"]
# Each house is its place, its scale, the colour of its walls and its storeys.
VILLAGE = [
    (1120, 888, 0.24, "#56608c", 2),
    (850, 890, 0.26, "#6a6a94", 2),
    (1200, 894, -0.27, "#4a5580", 1),
    (770, 898, -0.3, "#54557e", 1),
    (905, 912, -0.36, "#8c7c94", 2),
    (1140, 914, 0.36, "#3f5578", 1),
    (800, 925, 0.42, "#6e4258", 1),
    (1055, 926, 0.42, "#96808a", 2),
]


def paint(d: Drawing) -> None:
    sky = {0: "#0b1633", 0.4: "#172b58", 0.7: "#33477f", 0.88: "#706fa3", 1: "#b592b0"}
    d.band(0, HEIGHT, d.vertical(0, 780, sky))
    streaks(d, 300, 720, "#6677ad48", 760)
    mountains(d, PEAKS)
    forest(
        d,
        [(0, 790), (520, 835), (960, 862), (1400, 835), (1920, 780)],
        890,
        22,
        ["#384d7f", "#4c6296"],
    )
    streaks(d, 700, 860, "#7487bb90", 520)
    streaks(d, 810, 910, "#8394c4a0", 420)
    _village(d)
    _cottages(d)
    _foreground(d)
    _snowfall(d)


def _drift(d: Drawing, crest: str, top: float, tones: list[str]) -> None:
    shape = f"{crest}V{HEIGHT}H0Z"
    d.fill(shape, d.vertical(top, top + 190, tones))
    d.fill(shape, "#2f467f80", filter=patches(d, (240, 26), 3, 0.47))
    d.fill(shape, "#d5defa38", filter=patches(d, (150, 14), 4, 0.55))


def _village(d: Drawing) -> None:
    d.reseed("village")
    _drift(d, "M0 850Q400 860 760 884T1400 876T1920 850", 860, ["#7a8ec0", "#5c74ab"])
    d.glow(990, 880, 380, 110, "#ffbe85", 0.3)
    for x in (*range(560, 900, 17), *range(1060, 1480, 17)):
        height = d.rng.uniform(40, 80)
        fir(
            d,
            x + d.rng.uniform(-14, 14),
            d.rng.uniform(884, 898),
            height,
            ["#253a66", "#324977"],
            SNOW[:2],
        )
    with d.at(975, 898, 0.5):
        church(d)
    for x, y, scale, colour, storeys in VILLAGE:
        with d.at(x, y, scale):
            house(d, colour, storeys)


def _cottages(d: Drawing) -> None:
    d.reseed("cottages")
    _drift(d, "M0 915Q330 915 640 948T1250 952T1920 905", 915, ["#91a5d3", "#4f68a1"])
    for x, base, height in (
        (190, 940, 300),
        (300, 935, 250),
        (545, 950, 170),
        (600, 955, 110),
        (1700, 940, 260),
        (1440, 950, 130),
    ):
        d.glow(x + 15, base, height * 0.4, height * 0.06, "#24386c", 0.8)
        fir(d, x, base, height, NEEDLES, SNOW)
    with d.at(420, 985, -1.45):
        house(d, "#55302f")
    with d.at(1530, 968, 0.85):
        house(d, "#3c4462", storeys=2)


def _foreground(d: Drawing) -> None:
    d.reseed("foreground")
    for n in range(34):
        x, y = along((1010, 1090), (880, 985), (470, 1000), (n / 34) ** 0.8)
        size, y = 9 - n * 0.16, y + (n % 2) * 7
        d.oval(x, y + 1.2, size, size * 0.36, "#a5b6e090")
        d.oval(x, y, size, size * 0.34, "#364c88d0")
    _fence(d)
    _lamp(d)
    _drift(d, "M0 1010Q230 1010 470 1062T1300 1076T1920 1000", 1000, ["#8498ca", "#364c85"])
    for x, base, height in ((30, 1085, 610), (1800, 1050, 380), (1905, 1095, 580)):
        d.glow(x, base - 10, height * 0.45, height * 0.08, "#1a2a58", 0.9)
        fir(d, x, base, height, NEEDLES, SNOW)
    for x in (230, 262):
        tuft(d, x, 1058, d.rng.uniform(35, 60), ["#222a4c", "#4a4a6c"], 12)


def _fence(d: Drawing) -> None:
    posts = [
        (1310 + n * 48 + n * n * 3, 1018 + n * 5 + d.rng.uniform(-2, 2), 30 + n * 4)
        for n in range(7)
    ]
    with d.group(filter=roughen(d, (12, 12), 3)):
        for share in (0.35, 0.75):
            rail = "M" + "L".join(f"{x} {y - height * share}" for x, y, height in posts)
            d.stroke(rail, "#262643", 4.5)
            d.stroke(rail, "#b0c0e6", 3, transform="translate(0 -3)")
        for x, y, height in posts:
            d.glow(x + 8, y + 2, 26, 6, "#2a3f78", 0.8)
            d.stroke(f"M{x} {y}l{d.rng.uniform(-3, 3)} {-height}", "#232340", height / 6)
            d.oval(x, y - height - 2, height / 7, height / 10, "#bccbec")


def _lamp(d: Drawing) -> None:
    with d.at(1262, 1032):
        d.glow(0, 0, 210, 48, "#ffcf94", 0.75)
        d.glow(0, -128, 120, 120, "#ffbf75", 0.6)
        d.fill("M-5 0l2 -26l1 -88h4l1 88l2 26z", "#1b1c36")
        d.fill("M-11 -140h22l-4 25h-14z", "#ffe9b4", stroke="#2a2238", stroke_width=1.8)
        d.fill("M-15 -139l15 -12l15 12z", "#1b1c36")
        d.fill("M-15 -141q15 -25 30 0q-15 -6 -30 0", "#d2daf2")
        d.oval(0, 1, 14, 4, "#d9c4bb", filter=blur(d, 1.2))


def _snowfall(d: Drawing) -> None:
    for count, size, strength in ((1500, 1.7, 0.6), (260, 3.4, 0.7), (36, 8, 0.4)):
        for _ in range(count):
            x, y = d.rng.uniform(0, WIDTH), HEIGHT * d.rng.random() ** 0.7
            flake = d.radial({0.3: "#eef3ff", 1: "#eef3ff00"})
            # Flakes are fainter among the cards, where they would distract.
            opacity = strength * d.rng.uniform(0.4, 1) * (0.3 + 0.7 * y / HEIGHT)
            d.disc(x, y, size * d.rng.uniform(0.7, 1.2), flake, fill_opacity=opacity)
