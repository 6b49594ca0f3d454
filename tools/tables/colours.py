"""Mixes `#rrggbb` colours."""

from tables.geometry import clamp


def mix(first: str, second: str, share: float) -> str:
    share = clamp(share)
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def ramp(colours: list[str], place: float) -> str:
    """The colour at `place`, from 0 to 1, on a gradient through `colours`."""
    place = clamp(place) * (len(colours) - 1)
    index = min(int(place), len(colours) - 2)
    return mix(colours[index], colours[index + 1], place - index)
