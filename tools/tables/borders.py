"""The garden's flower borders, which rise towards the sides."""

from tables import flowers
from tables.colours import ramp
from tables.drawing import HEIGHT, WIDTH, Drawing
from tables.filters import blur, shaded
from tables.foliage import GREENS, bush, leaf, stem
from tables.geometry import level, noise
from tables.plants import tuft

# How high the borders stand, by the distance from the middle of the picture.
PROFILE = [(60.0, 10.0), (220, 95), (450, 180), (720, 310), (960, 440)]


def borders(d: Drawing) -> None:
    with d.group(filter=blur(d, 0.7, 0.02)):
        for x, height in _places(d, 30, lowest=110):
            dark = ["#071f18", "#123c26", "#2f6834"]
            bush(d, (x, HEIGHT - height * 0.3), (80, height * 0.42), 13, dark)
        for x, height in _places(d, 70, lowest=150):
            top = (x, HEIGHT - height * d.rng.uniform(0.8, 1.3))
            flowers.spike(d, top, 50 + height * 0.32, d.rng.choice(flowers.SPIKES))
    # The nearer rows stand in the shade, which leads the eye to the sunlit lawn.
    for share, shade in ((0.78, 0), (0.6, 0.03), (0.43, 0.07), (0.26, 0.13), (0.1, 0.22)):
        with d.group(filter=shaded(d, shade)):
            _greenery(d, share)
            _blooms(d, share)


def _greenery(d: Drawing, share: float) -> None:
    """The leaves of a row that reaches `share` of the full height."""
    for x, height in _places(d, 210):
        y = HEIGHT + 12 - height * share * d.rng.uniform(0.55, 1)
        with d.at(x, y, turn=d.rng.gauss(-90, 55)):
            colour = ramp(GREENS, d.rng.uniform(0.25, 0.9))
            leaf(d, 16 + height * d.rng.uniform(0.05, 0.12), colour)
    for x, height in _places(d, 24):
        tuft(d, x, HEIGHT + 10, 30 + height * share, GREENS, 4)
    for x, height in _places(d, 20, lowest=60):
        flowers.spray(d, (x, HEIGHT - height * (share + 0.08)), 12 + height * 0.07)


def _blooms(d: Drawing, share: float) -> None:
    for x, height in _places(d, 32, lowest=45):
        y = HEIGHT - 12 - height * (share + d.rng.uniform(-0.1, 0.1))
        stem(d, (x, y), 30 + height * 0.3)
        # Flowers of a kind grow in drifts, as a gardener would plant them.
        drift = x / 210 + noise(x / 300, share * 2) * 2 + d.rng.gauss(0, 0.35)
        kind = flowers.KINDS[int(drift) % len(flowers.KINDS)]
        size = (0.3 + height / 800) * (1.25 - share * 0.6) * d.rng.uniform(0.6, 1.1)
        d.glow(x + size * 10, y + size * 22, size * 75, size * 60, "#03140e", 0.8)
        squash = 0.9 if kind is flowers.hydrangea else d.rng.uniform(0.5, 0.95)
        with (
            d.group(filter=shaded(d, d.rng.uniform(0, 0.1))),
            d.at(x, y, size, d.rng.gauss(0, 24), squash),
        ):
            kind(d)


def _places(d: Drawing, count: int, lowest: float = 20) -> list[tuple[float, float]]:
    """Places that neither bunch up nor look evenly spaced, each with the border's height."""
    xs = [(n + d.rng.uniform(-0.2, 1.2)) * WIDTH / count for n in d.rng.sample(range(count), count)]
    places = [(x, level(PROFILE, abs(x - WIDTH / 2))) for x in xs]
    return [(x, height) for x, height in places if height > lowest]
