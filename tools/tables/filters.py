"""SVG filters, which give shapes soft edges and a surface.

A `size` is the width and height of the largest features of a filter's noise.
"""

import math

from tables.drawing import Drawing, tag
from tables.geometry import Point, clamp

# Keeps the shape where the step before this one is opaque.
_CUT_OUT = tag("feComposite", in_="SourceGraphic", operator="in")


def _filter(d: Drawing, *steps: str, margin: float = 0) -> str:
    size = 1 + 2 * margin
    region = {"x": -margin, "y": -margin, "width": size, "height": size}
    return d.define("filter", "".join(steps), color_interpolation_filters="sRGB", **region)


def _turbulence(d: Drawing, size: Point, octaves: int) -> str:
    pitch, seed = f"{1 / size[0]} {1 / size[1]}", d.rng.randrange(1000)
    return tag(
        "feTurbulence", type="fractalNoise", baseFrequency=pitch, numOctaves=octaves, seed=seed
    )


def _push(amount: float) -> str:
    channels = {"xChannelSelector": "R", "yChannelSelector": "G"}
    # resvg multiplies by the scale twice.
    return tag("feDisplacementMap", in_="SourceGraphic", scale=math.sqrt(amount), **channels)


def blur(d: Drawing, radius: float, margin: float = 0.3) -> str:
    """`margin` is the room for the blur to spread in, as a share of the shape's size."""
    return _filter(d, tag("feGaussianBlur", stdDeviation=radius), margin=margin)


def patches(d: Drawing, size: Point, gain: float = 3, start: float = 0.5, octaves: int = 4) -> str:
    """Keeps a shape only where noise, which centres on 0.5, rises above `start`."""
    stencil = tag("feColorMatrix", values=f"{'0 ' * 18}{gain} {-gain * start}")
    return _filter(d, _turbulence(d, size, octaves), stencil, _CUT_OUT)


def lace(d: Drawing, size: Point, width: float, octaves: int = 2) -> str:
    """Keeps only winding veins, where noise is within `width` of its middle."""
    table = " ".join(f"{clamp(1.2 - abs(n / 100 - 0.5) / width):.2f}" for n in range(101))
    veins = tag("feComponentTransfer", tag("feFuncA", type="table", tableValues=table))
    return _filter(d, _turbulence(d, size, octaves), veins, _CUT_OUT)


def roughen(d: Drawing, size: Point, amount: float, soften: float = 0.4, octaves: int = 3) -> str:
    """Pushes the edges about, so that they do not look cut with scissors."""
    opaque = tag("feColorMatrix", values=f"1 0 0 0 0 0 1 0 0 0 {'0 ' * 9}1")
    soft = tag("feGaussianBlur", stdDeviation=soften)
    return _filter(d, _turbulence(d, size, octaves), opaque, _push(amount), soft, margin=0.1)


def feather(d: Drawing, amount: float) -> str:
    """Frays edges to the left and right only, as the fibres of wood do."""
    sideways = tag("feColorMatrix", values=f"1 {'0 ' * 8}0.5 {'0 ' * 9}1")
    soft = tag("feGaussianBlur", stdDeviation="2.5 0.3")
    return _filter(d, _turbulence(d, (90, 3), 2), sideways, _push(amount), soft)


def relief(d: Drawing, size: Point, depth: float, octaves: int = 3) -> str:
    """Bumps that are lit from the top left."""
    lamp = tag("feDistantLight", azimuth=240, elevation=30)
    light = tag("feDiffuseLighting", lamp, surfaceScale=depth)
    shade = tag("feComposite", in2="SourceGraphic", operator="arithmetic", k1=0.8, k3=0.6)
    cut = tag("feComposite", in2="SourceGraphic", operator="in")
    return _filter(d, _turbulence(d, size, octaves), light, shade, cut)


def shaded(d: Drawing, share: float) -> str:
    """Shade out of doors is cool, so it takes away more red than blue."""
    red, green, blue = 1 - share, 1 - share * 0.85, 1 - share * 0.75
    gap = "0 0 0 0 0"
    return _filter(
        d, tag("feColorMatrix", values=f"{red} {gap} {green} {gap} {blue} {gap} 1 0"), margin=0.02
    )


def shadow(d: Drawing, height: float, opacity: float = 0.55) -> str:
    """The shadow of a thing that stands `height` above a table lit from the top left."""
    drops = (
        tag("feDropShadow", dx=h * 0.7, dy=h, stdDeviation=h * 0.6, flood_opacity=opacity)
        for h in (height / 5, height)
    )
    return _filter(d, *drops, margin=0.5)
