"""The native libraries that a download may hold. Most come with no text of their licence."""

import re
from typing import NamedTuple


class Library(NamedTuple):
    name: str
    licence: str
    home: str


# A pattern for the files that are the library or have it compiled in, without "lib", version and
# suffix; then its name, its licence and its home page.
_TABLE = """
sdl2                  | SDL        | Zlib              | https://libsdl.org
sdl2_image            | SDL_image, with NanoSVG | Zlib | https://github.com/libsdl-org/SDL_image
sdl2_mixer            | SDL_mixer  | Zlib              | https://github.com/libsdl-org/SDL_mixer
sdl2_ttf              | SDL_ttf    | Zlib              | https://github.com/libsdl-org/SDL_ttf
sdl2_(image,mixer)    | stb        | MIT OR Unlicense  | https://github.com/nothings/stb
sdl2_mixer            | dr_libs    | MIT-0 OR Unlicense | https://github.com/mackron/dr_libs
sdl2_mixer            | minimp3    | CC0-1.0           | https://github.com/lieff/minimp3
asound                | alsa-lib   | LGPL-2.1-or-later | https://www.alsa-project.org
brotli(common,dec)    | Brotli     | MIT               | https://github.com/google/brotli
flac                  | FLAC       | BSD-3-Clause      | https://xiph.org/flac
fluidsynth            | FluidSynth | LGPL-2.1-or-later | https://www.fluidsynth.org
freetype,sdl2_ttf     | FreeType   | FTL               | https://freetype.org
harfbuzz,sdl2_ttf     | HarfBuzz   | MIT-Modern-Variant | https://harfbuzz.github.io
jpeg                  | libjpeg-turbo | IJG AND BSD-3-Clause AND Zlib | https://libjpeg-turbo.org
mpg123                | mpg123     | LGPL-2.1-only     | https://www.mpg123.de
ogg                   | Ogg        | BSD-3-Clause      | https://xiph.org/ogg
openjp2               | OpenJPEG   | BSD-2-Clause      | https://www.openjpeg.org
opus(file)?           | Opus       | BSD-3-Clause      | https://opus-codec.org
png16                 | libpng     | libpng-2.0        | http://www.libpng.org
sndfile               | libsndfile | LGPL-2.1-or-later | https://libsndfile.github.io/libsndfile
tiff                  | LibTIFF    | libtiff           | https://libtiff.gitlab.io/libtiff
vorbis(enc,file)?     | Vorbis     | BSD-3-Clause      | https://xiph.org/vorbis
wavpack               | WavPack    | BSD-3-Clause      | https://www.wavpack.com
webp(de)?(mux)?,sharpyuv | libwebp    | BSD-3-Clause      | https://developers.google.com/speed/webp
xau,xcb               | libXau and libxcb | MIT-open-group AND X11 | https://www.x.org
xmp                   | libxmp     | MIT               | https://xmp.sourceforge.net
z,zlib1?              | zlib or zlib-ng | Zlib         | https://zlib.net
_?bz2                 | bzip2      | bzip2-1.0.6       | https://sourceware.org/bzip2
_?lzma                | liblzma    | 0BSD              | https://tukaani.org/xz
_?zstd                | Zstandard  | BSD-3-Clause      | https://facebook.github.io/zstd
_?sqlite3             | SQLite     | blessing          | https://sqlite.org
(py)?expat            | Expat      | MIT               | https://libexpat.github.io
ffi,_ctypes           | libffi     | MIT               | https://sourceware.org/libffi
mpdec,_decimal        | mpdecimal  | BSD-2-Clause      | https://www.bytereef.org/mpdecimal
_ssl,_hashlib         | OpenSSL    | Apache-2.0        | https://openssl-library.org
_curses               | ncurses    | X11               | https://invisible-island.net/ncurses
accesskit,resvg_py    | Rust's standard library | MIT OR Apache-2.0 | https://www.rust-lang.org
accesskit             | AccessKit's crates | MIT, or MIT OR Apache-2.0 | https://accesskit.dev
vcruntime140(_1)?     | Visual C++ runtime | Microsoft's terms | https://visualstudio.microsoft.com
"""
# Two of the licences ask for these words.
CREDITS = """\
Portions of this software are copyright © The FreeType Project (https://freetype.org).
This software is based in part on the work of the Independent JPEG Group."""


def libraries_in(file_name: str) -> list[Library]:
    bare = re.split("[-.]", file_name.lower().removeprefix("lib"))[0]
    rows = ([cell.strip() for cell in row.split("|")] for row in _TABLE.strip().splitlines())
    return [
        Library(*facts) for files, *facts in rows if re.fullmatch(files.replace(",", "|"), bare)
    ]
