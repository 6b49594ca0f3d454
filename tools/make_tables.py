"""Paints the tables into `assets/tables`: all of them, or those named.

The same seed gives the same files.
"""

import argparse
import io
import random
from pathlib import Path

import resvg_py
from PIL import Image, ImageChops

from tables import SCENES
from tables.drawing import Drawing

FOLDER = Path(__file__).parent.parent / "assets" / "tables"
SIZE = (2560, 1440)
QUALITY = 84
GRAIN = 2


def render(name: str, width: int) -> Image.Image:
    drawing = Drawing(seed=name)
    SCENES[name](drawing)
    png = resvg_py.svg_to_bytes(svg_string=drawing.svg(), width=width, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGB")


def with_grain(picture: Image.Image) -> Image.Image:
    """Hides the bands in gradients. Specks of one pixel would not survive as a JPEG."""
    width, height = picture.width * 2 // 3, picture.height * 2 // 3
    noise = Image.frombytes("L", (width, height), random.Random(1).randbytes(width * height))
    noise = noise.resize(picture.size, Image.Resampling.BICUBIC)
    noise = noise.point([round(level * 2 * GRAIN / 255) for level in range(256)])
    return ImageChops.add(picture, noise.convert("RGB"), offset=-GRAIN)


def make_table(name: str, folder: Path) -> None:
    # The filters that displace pixels leave jagged edges, which scaling down smooths.
    picture = render(name, SIZE[0] * 3 // 2).resize(SIZE, Image.Resampling.LANCZOS)
    path = folder / f"{name}.jpg"
    with_grain(picture).save(path, quality=QUALITY, subsampling="4:4:4", optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(SCENES))
    names = parser.parse_args().names or list(SCENES)
    if unknown := [name for name in names if name not in SCENES]:
        parser.error(f"no such table: {', '.join(unknown)}")
    for name in names:
        make_table(name, FOLDER)


if __name__ == "__main__":
    main()
