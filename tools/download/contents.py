"""Which modules and files go into the download."""

import re
from collections.abc import Iterable
from pathlib import PurePath

Entry = tuple[str, str, str]  # as PyInstaller has a file: its name within, its source, its kind

# Without multiprocessing, tqdm does not start the program again to track a lock.
_UNUSED_MODULES = """
    ssl _ssl _hashlib bz2 _bz2 lzma _lzma compression.zstd _zstd _uuid _wmi
    asyncio multiprocessing curses readline _pyrepl tkinter doctest pdb pydoc unittest
    numpy pkg_resources setuptools packaging typing_extensions defusedxml
    pygame._debug pygame.freetype pygame.ftfont pygame.sndarray pygame.surfarray
    PIL._avif PIL._imagingcms PIL._imagingft PIL._imagingtk
    PIL.ImageCms PIL.ImageQt PIL.ImageShow PIL.ImageTk
    tqdm.notebook
"""
_FONTS = {"SourceSansPro-Regular.ttf", "SourceSansPro-Semibold.ttf"}
_UNUSED_LIBRARIES = {"freetype.dll", "portmidi.dll"}
# Every Linux desktop has the first three, and Windows 10 the rest. A copy of ours would also
# stand in the way of the system's graphics and sound drivers, which may need a newer one.
_OF_THE_SYSTEM = re.compile(r"(libgcc_s|libstdc\+\+|libz)\.so.*|ucrtbase\.dll|api-ms-win-.*", re.I)


def unused_modules() -> list[str]:
    return _UNUSED_MODULES.split()


def wanted(entries: Iterable[Entry]) -> list[Entry]:
    """PyInstaller has pygame's DLLs in two places, and a second SDL would know of no window."""
    files = {}
    for name, source, kind in entries:
        if name.endswith(".dll") and PurePath(source).parent.name == "pygame":
            name = str(PurePath("pygame", PurePath(name).name))
        files[name] = (name, source, kind)
    return [entry for name, entry in files.items() if is_wanted(name)]


def is_wanted(file: str) -> bool:
    path = PurePath(file)
    if path.suffix in (".ttf", ".otf"):
        return path.name in _FONTS
    return not (path.name in _UNUSED_LIBRARIES or _OF_THE_SYSTEM.fullmatch(path.name))
