"""A summer garden: borders in flower before a sunlit lawn, under deep green trees."""

from tables import flowers
from tables.borders import borders
from tables.colours import mix, ramp
from tables.drawing import HEIGHT, WIDTH, Drawing
from tables.filters import blur, patches, roughen
from tables.foliage import GREENS, bush
from tables.geometry import along, blade, blob, line, polar
from tables.plants import tuft

LAWN = 835
DEPTHS = ["#0b2a22", "#123f2e", "#1f5a3a", "#4a8248"]


def paint(d: Drawing) -> None:
    _far_trees(d)
    _near_trees(d)
    _lawn(d)
    _shrubs(d)
    _sunbeams(d)
    _arch(d)
    with d.at(1105, 962, 0.82):
        _bird_bath(d)
    d.reseed("borders")
    borders(d)
    for x, y, turn in ((735, 905, 25), (1330, 790, -30)):
        with d.at(x, y, 0.7, turn):
            flowers.butterfly(d)


def _far_trees(d: Drawing) -> None:
    d.band(0, HEIGHT, d.vertical(0, LAWN, DEPTHS))
    d.glow(930, 790, 720, 460, "#a2c46a", 0.55)
    with d.group(filter=blur(d, 4, 0), opacity=0.3):
        for x, y in ((1000, 430), (760, 500), (1180, 520), (640, 620), (1330, 620), (940, 610)):
            bush(d, (x, y), (190, 120), 10, ["#17492f", "#2c6a3e", "#62985a"])
    with d.group(filter=blur(d, 3, 0), opacity=0.55):
        for x in range(0, WIDTH + 1, 130):
            centre = (x, 790 - abs(x - 930) * 0.16 - d.rng.uniform(0, 50))
            bush(d, centre, (110, 110), 10, ["#24603c", "#34723f", "#5c9450"])


def _near_trees(d: Drawing) -> None:
    with d.group(filter=blur(d, 2, 0)):
        for foot in (170, 500, 1420, 1740):
            _trunk(d, foot)
        for y in range(560, -60, -95):
            for column in range(0, WIDTH + 1, 200):
                x = column + d.rng.uniform(-70, 70)
                if y < 290 + abs(x - 960) * 0.36:
                    haze = ramp(DEPTHS, y / LAWN * 0.85)
                    tones = [mix(haze, "#061c18", 0.26), haze, mix(haze, "#5c9c4c", 0.2)]
                    bush(d, (x, y + d.rng.uniform(-45, 45)), (170, 90), 12, tones)


def _trunk(d: Drawing, x: float) -> None:
    bark = d.vertical(400, LAWN, ["#0f3528", "#1c4c32"])
    for spread in (-130, -20, 110):
        tip = (x + spread + d.rng.uniform(-40, 40), 330)
        d.fill(blade((x, 1150), (x - spread * 0.45, 660), tip, 30), bark)


def _lawn(d: Drawing) -> None:
    d.band(LAWN, HEIGHT, d.vertical(LAWN, HEIGHT, ["#6c9c44", "#4c8436", "#27592a"]))
    d.glow(960, 900, 520, 120, "#d5e070", 0.8)
    _stepping_stones(d)
    d.band(LAWN, HEIGHT, "#12402478", filter=patches(d, (170, 20), 5, 0.48))
    d.band(LAWN, HEIGHT, "#d5e58a30", filter=patches(d, (2, 7), 5, 0.54, 2))


def _stepping_stones(d: Drawing) -> None:
    for n in range(9):
        x, y = along((915, 872), (860, 930), (985, 1062), (n / 8) ** 1.45)
        size, squash = 21 + n * 2.5 + n * n * 0.4, 0.16 + n * 0.014
        corners = [polar(size * d.rng.uniform(0.8, 1.3), a) for a in range(0, 360, 45)]
        with d.at(x, y, squash=squash):
            d.fill(blob(corners), "#3c4a30", transform="translate(0 9)")
            d.fill(blob(corners), d.vertical(-size, size, ["#c4c096", "#939974"]))
            d.fill(blob(corners), "#5a684890", filter=patches(d, (14, 20)))
        for _ in range(9):
            across, down = polar(size, d.rng.uniform(0, 180))
            tuft(d, x + across, y + down * squash + 4, 4 + n * 1.3, GREENS[2:], 7)


def _shrubs(d: Drawing) -> None:
    with d.group(filter=blur(d, 1.3, 0.02)):
        for x in (*range(0, 800, 110), *range(1040, WIDTH + 1, 110)):
            height = d.rng.uniform(45, 70) + abs(x - 960) * 0.09
            d.glow(x, LAWN + 28, 150, 26, "#123c28", 0.9)
            bush(
                d,
                (x, LAWN + 10 - height * 0.6),
                (100, height),
                6,
                ["#1d4e34", "#33693e", "#6a9a50"],
            )
    with d.group(filter=blur(d, 0.7, 0.02)):
        for x, y, size, bloom in (
            (720, 844, 54, "#e9e6d0"),
            (1260, 846, 56, "#e88fae"),
            (540, 850, 90, "#dd7fa4"),
            (1440, 856, 90, "#a99ae4"),
        ):
            d.glow(x, y + size * 0.6, size * 2, 26, "#0c3020", 0.9)
            bush(
                d, (x, y), (size * 1.35, size * 0.75), 6.5, ["#123c28", "#2c6636", "#7ca84e"], bloom
            )


def _arch(d: Drawing) -> None:
    """Climbing roses over a white gate."""
    with d.at(915, 868):
        d.glow(0, -60, 150, 130, "#f0f0a8", 0.6)
        for x in (-70, 76):
            d.glow(x, 5, 64, 13, "#123c28", 1)
        for x in range(-40, 41, 10):
            d.stroke(f"M{x} -3V{-52 + x * x / 130}", "#f2efd6", 4.2)
        d.stroke("M-46 -12H46M-46 -33H46", "#cfd2b0", 3.2)
        d.stroke("M-50 0V-88a50 50 0 0 1 100 0V0", "#e4e4c6", 6)
        posts = [(side * 68.0, -y) for side in (-1, 1) for y in (72.0, 52, 32, 12)]
        for place in [polar(66, -angle, (0, -88)) for angle in range(0, 181, 15)] + posts:
            bush(d, place, (d.rng.uniform(16, 25), 18), 4.2, GREENS[1:], "#f7a0b8")


def _sunbeams(d: Drawing) -> None:
    light = d.vertical(100, 980, {0: "#d4f58000", 0.7: "#dcf58820", 1: "#eef5a000"})
    with d.group(filter=blur(d, 12, 0.05)):
        for x, width in ((640, 60), (790, 120), (980, 50), (1090, 130), (1310, 60)):
            d.fill(line([(x * 0.5 - 60, 0), (x + width, 980), (x, 980), (x * 0.5 - 90, 0)]), light)
    for _ in range(70):
        size = d.rng.uniform(2, 7)
        d.glow(d.rng.gauss(960, 380), d.rng.gauss(770, 80), size, size, "#fbf7b8", 0.7)


def _bird_bath(d: Drawing) -> None:
    stone = d.linear((-30, 0), (34, 0), ["#c9c49c", "#efe6bf", "#9a9f7e", "#56664e"])
    pillar = (
        "M-32 0v-9h8q2 -7 14 -10C-26 -44 -8 -58 -8 -76h-6v-8h28v8h-6"
        "C8 -58 26 -44 10 -19q12 3 14 10h8v9q-32 7 -64 0Z"
    )
    bowl = "M-68 -106Q-56 -80 0 -80Q56 -80 68 -106Z"
    d.glow(40, 4, 110, 15, "#0c3020", 0.9)
    d.fill(pillar, stone)
    d.glow(2, -78, 18, 16, "#2a3c2c", 0.8)
    d.fill(bowl, d.linear((-68, -100), (60, -80), ["#d5cea6", "#9a9f7e", "#4a5c46"]))
    d.fill(pillar + bowl, "#3c563090", filter=patches(d, (9, 12)))
    d.oval(0, -107, 70, 10, "#ece4c0")
    d.oval(0, -107, 61, 6.5, d.vertical(-113, -100, ["#3f7460", "#b5dcc8"]))
    with d.at(42, -112):
        _robin(d)
    with d.group(filter=roughen(d, (9, 9), 2)):
        for x in (-34, -16, 12, 32):
            tuft(d, x, 6, 18, GREENS[1:], 14)


def _robin(d: Drawing) -> None:
    body = "M-15 -27C-13 -37 0 -37 2 -27Q9 -22 14 -15L29 -13L28 -9L12 -9C2 0 -18 -5 -15 -27Z"
    d.stroke("M-3 -7l-1 9M3 -7v9", "#3a2c1c", 1)
    d.fill(
        body + "M-14 -30l-6 2l6 2z", d.linear((4, -28), (-2, -4), ["#7a5c38", "#8a6c46", "#f0e6cc"])
    )
    d.oval(-11, -21, 9, 13, d.radial({0.7: "#ee7a2c", 1: "#ee7a2c00"}), clip_path=d.clip(body))
    d.fill("M-1 -22Q10 -21 18 -11Q2 -8 -1 -22Z", "#584026")
    d.disc(-9.5, -29.5, 1.2, "#14100c")
