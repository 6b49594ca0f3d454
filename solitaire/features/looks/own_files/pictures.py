"""Decodes pictures from outside, within the limit on their size."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import ExifTags, Image, ImageEnhance, ImageOps

from solitaire.features.looks.own_files.rejections import (
    MOST_MEGAPIXELS,
    MOST_PICTURE_MB,
    RejectedError,
    Rejection,
)

_TABLE_SIDE, _BACK_SIZE = 3200, (600, 840)
# A table is dimmed until all but its highlights are below this, so that white marks show on it.
_BRIGHTEST = 165
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# Pillow refuses twice this, before it decodes anything.
Image.MAX_IMAGE_PIXELS = MOST_MEGAPIXELS * 10**6 // 2
Image.init()
# EPS is a program, which Pillow would have Ghostscript run.
Image.ID[:] = [name for name in Image.ID if name != "EPS"]


@contextmanager
def opened(source: Path | bytes) -> Iterator[Image.Image]:
    """Open a picture, reading only its header. Any fault, in decoding too, raises RejectedError."""
    try:
        if isinstance(source, Path) and source.stat().st_size > MOST_PICTURE_MB * 10**6:
            raise Image.DecompressionBombError
        if isinstance(source, Path) and not source.is_file():
            raise ValueError(source)
        file = source if isinstance(source, Path) else io.BytesIO(source)
        with warnings.catch_warnings(action="ignore"), Image.open(file) as picture:
            yield picture
    except FileNotFoundError:
        raise RejectedError(Rejection.PICTURE_GONE) from None
    except PermissionError:
        raise RejectedError(Rejection.NO_PERMISSION) from None
    except Image.DecompressionBombError:
        raise RejectedError(Rejection.PICTURE_TOO_LARGE) from None
    except Exception:  # each of the decoders has its own ways to fail
        raise RejectedError(Rejection.PICTURE_BROKEN) from None


def decoded(source: Path | bytes, side: int) -> Image.Image:
    """The picture upright, in RGB or RGBA. A large one is shrunk, but no side below `side`."""
    with opened(source) as picture:
        picture.draft("RGB", (side, side))
        picture.load()
        turn = None
        # ImageOps.exif_transpose would write the tags back, and fail on any of a wrong type.
        with suppress(Exception):
            turn = _TURNS[picture.getexif()[ExifTags.Base.Orientation]]
        if picture.mode.startswith("I"):  # 16 bits of gray, which converting would clip
            picture = picture.convert("I").point(lambda level: level / 256)
        mode = "RGBA" if picture.has_transparency_data else "RGB"
        picture = picture if picture.mode == mode else picture.convert(mode)
        picture = picture.reduce(max(min(picture.size) // side, 1))
        return picture if turn is None else picture.transpose(turn)


def on_ground(picture: Image.Image, colour: str) -> Image.Image:
    ground = Image.new("RGB", picture.size, colour)
    ground.paste(picture, mask=picture if picture.mode == "RGBA" else None)
    return ground


def as_back(path: Path) -> Image.Image:
    return on_ground(ImageOps.fit(decoded(path, _BACK_SIZE[1]), _BACK_SIZE), "white")


def as_table(path: Path) -> Image.Image:
    picture = decoded(path, _TABLE_SIDE // 2)
    picture.thumbnail((_TABLE_SIDE, _TABLE_SIDE))
    picture = on_ground(picture, "#1b5f3b")
    levels = sorted(picture.resize((40, 40)).convert("L").tobytes())
    bright = max(levels[len(levels) * 97 // 100], 1)
    return ImageEnhance.Brightness(picture).enhance(min(_BRIGHTEST / bright, 1))


def thumbnail(path: Path, side: int) -> bytes:
    """A PNG that fits a square."""
    picture = decoded(path, side)
    picture.thumbnail((side, side))
    return encoded(picture, "PNG", compress_level=1)


def encoded(picture: Image.Image, form: str, **settings: int) -> bytes:
    """Encode the picture without the original's metadata, which may be faulty."""
    picture.info = {}
    picture.save(file := io.BytesIO(), form, **settings)
    return file.getvalue()
