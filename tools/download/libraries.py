"""The texts of licences that do not come with what they cover. They are kept in notices/.

Each was copied from the sources of Python, pygame-ce, Pillow or Rust, or from Debian's package of
the library or crate, which may be of a nearby version. atspi and objc2 are in none of those, so
they have their copyright lines above the standard MIT text.
"""

import re
from pathlib import Path

from download import BuildError
from download.contents import bare_name
from download.origins import Origin

_NOTICES = Path(__file__).with_name("notices")
# A pattern for the bare names of the files that hold a library; then the notices that go with it.
_TABLE = """
sdl2                       SDL Apache-2.0
sdl2_image                 SDL_image
sdl2_mixer                 SDL_mixer Artistic CC0-1.0
sdl2_ttf                   SDL_ttf FreeType HarfBuzz
brotli(common|dec)         Brotli
flac                       FLAC
fluidsynth                 FluidSynth LGPL-2.1
freetype                   FreeType
harfbuzz                   HarfBuzz
jpeg                       libjpeg-turbo
mpg123                     mpg123 LGPL-2.1
ogg|vorbis(enc|file)?      Ogg-Vorbis
openjp2                    OpenJPEG
opus(file)?                Opus
png16                      libpng zlib
sndfile                    libsndfile LGPL-2.1 Apache-2.0
tiff                       LibTIFF
wavpack                    WavPack
webp(de)?(mux)?|sharpyuv   libwebp
xau                        libXau
xcb                        libxcb
xmp                        libxmp
z|zlib1?                   zlib
_?bz2                      bzip2
_?lzma                     liblzma
_?zstd                     Zstandard
_?sqlite3                  SQLite
expat|ffi                  Python-parts
accesskit|resvg_py         Rust Apache-2.0
vcruntime140(_1)?          Visual-C++-runtime
"""
# Pillow's own file covers all that is compiled into it.
_COMPLETE_WHEELS = {"pillow"}


def notices_for_library(file_name: str) -> list[str]:
    bare = bare_name(file_name)
    rows = map(str.split, _TABLE.strip().splitlines())
    return [name for files, *names in rows if re.fullmatch(files, bare) for name in names]


def notices_for_wheel(wheel: Origin) -> list[str]:
    """What is compiled into a wheel changes with its version, so each version has its own."""
    is_complete = wheel.name.split()[0].lower() in _COMPLETE_WHEELS
    return [] if is_complete else [wheel.name.replace(" ", "-")]


def notice(name: str) -> Origin:
    if not (file := _NOTICES / f"{name}.txt").is_file():
        raise BuildError(f"write {file}, with the licences of all that is compiled into {name}")
    return Origin(name, (file.read_text("utf-8").strip(),))
