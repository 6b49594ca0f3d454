"""Which modules and files go into the download."""

import re
from collections.abc import Iterable
from pathlib import PurePath

Entry = tuple[str, str, str]  # as PyInstaller has a file: its name within, its source, its kind

# Without multiprocessing, tqdm does not start the program again to track a lock.
_UNUSED_MODULES = """
    ssl _ssl _hashlib bz2 _bz2 lzma _lzma compression.zstd _zstd _uuid _wmi
    asyncio multiprocessing curses readline _pyrepl tkinter doctest pdb pydoc unittest
    http urllib.request xml.sax statistics _statistics tracemalloc _decimal
    numpy pkg_resources setuptools packaging typing_extensions defusedxml
    pygame._debug pygame._sdl2 pygame.freetype pygame.ftfont pygame.sndarray pygame.surfarray
    PIL._avif PIL._imagingcms PIL._imagingft PIL._imagingtk
    PIL.ImageCms PIL.ImageQt PIL.ImageShow PIL.ImageTk
    PIL.AvifImagePlugin PIL.EpsImagePlugin PIL.PalmImagePlugin PIL.PdfImagePlugin
    tqdm.notebook
"""
_FONTS = {"SourceSansPro-Regular.ttf", "SourceSansPro-Semibold.ttf"}
# By the folder of a wheel's libraries. pygame plays only WAV and loads only SVG, PNG and JPEG, and
# Pillow grabs no screen. A Mac's libraries are in other folders, and stay: see docs/platforms.md.
_OF_PYGAME = """
    asound flac fluidsynth mpg123 ogg opus opusfile portmidi sndfile vorbis vorbisenc vorbisfile
    wavpack xmp sharpyuv tiff webp webpdemux
"""
_UNUSED_CODECS = {
    "pygame_ce.libs": _OF_PYGAME.split(),
    "pygame": [*_OF_PYGAME.split(), "freetype"],  # on Windows, where SDL_ttf has its own
    "pillow.libs": ["xau", "xcb"],
}
# Every Linux desktop has the first, and Windows 10 the second. A copy of ours would also stand in
# the way of the system's graphics and sound drivers, which may need a newer one.
_OF_THE_SYSTEM = re.compile(
    r"lib(gcc_s|stdc\+\+|z|X11|xcb|Xau|Xdmcp|bsd|md)\.so.*|(ucrtbase\.dll|api-ms-win-.*)", re.I
)


def unused_modules() -> list[str]:
    return _UNUSED_MODULES.split()


def wanted(entries: Iterable[Entry]) -> list[Entry]:
    """PyInstaller has pygame's DLLs in two places, and a second SDL would know of no window."""
    files = {}
    for name, source, kind in entries:
        if name.endswith(".dll") and PurePath(source).parent.name == "pygame":
            name = str(PurePath("pygame", PurePath(name).name))
        if not is_unused_codec(source):
            files[name] = (name, source, kind)
    return [entry for name, entry in files.items() if is_wanted(name)]


def is_wanted(file: str) -> bool:
    path = PurePath(file)
    if path.suffix in (".ttf", ".otf"):
        return path.name in _FONTS
    return not _OF_THE_SYSTEM.fullmatch(path.name)


def is_unused_codec(source: str) -> bool:
    path = PurePath(source)
    is_library = path.suffix == ".dll" or path.name.startswith("lib")
    return is_library and bare_name(path.name) in _UNUSED_CODECS.get(path.parent.name, ())


def bare_name(library: str) -> str:
    """Without "lib", version and suffix, so the same on every platform."""
    return re.split("[-.]", library.lower().removeprefix("lib"))[0]
