"""Has PyInstaller make the program's folder, or on macOS its .app."""

import py_compile
import shutil
import sys
from pathlib import Path
from typing import Any

import mypyc
import PyInstaller.__main__
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

from compile_solver import compile_into, extensions_in
from download import BUILD, ROOT, BuildError, linux
from download.contents import Entry, unused_modules, wanted
from download.icon import write_icon
from download.licences import FILE_NAME, notices
from solitaire import __version__
from solitaire.ui.words.languages import ENGLISH, LANGUAGES

NAME = "Solitaire"
_OUT = BUILD / "out"
_COMPILED = BUILD / "compiled"


def freeze(compiled: bool) -> Path:
    for language in sorted(LANGUAGES.keys() - {ENGLISH}):
        if not (ROOT / "assets" / "locale" / f"{language}.mo").is_file():
            raise BuildError(f"{language} is not compiled: uv sync --reinstall-package solitaire")
    shutil.rmtree(BUILD, ignore_errors=True)
    BUILD.mkdir(parents=True)
    if compiled:
        compile_into(_COMPILED)
    spec = Path(__file__).with_name("solitaire.spec")
    places = [f"--workpath={BUILD}", f"--distpath={_OUT}"]
    PyInstaller.__main__.run([str(spec), *places, "--log-level=WARN"])
    if sys.platform == "darwin":
        return _OUT / f"{NAME}.app"
    shutil.copy(BUILD / FILE_NAME, _OUT / NAME)
    return _OUT / NAME


def assemble() -> None:
    """PyInstaller calls this, through solitaire.spec."""
    found = Analysis(
        [str(ROOT / "solitaire" / "__main__.py")],
        pathex=[str(ROOT)],
        datas=[(str(ROOT / "assets"), "solitaire/assets"), _font_files()],
        excludes=unused_modules(),
    )
    # PyInstaller sees no import in a compiled module, so those replace the plain ones only now.
    compiled = extensions_in(_COMPILED)
    replaced = {".".join([*file.parent.parts, file.name.partition(".")[0]]) for file in compiled}
    modules = [entry for entry in found.pure if entry[0] not in replaced]
    files = wanted([*found.binaries, *found.datas])
    if sys.platform == "linux":
        files += linux.codec_stubs(found.binaries, files)
    files += [(str(file), str(_COMPILED / file), "EXTENSION") for file in compiled]
    entries = (*found.scripts, *modules, *files)
    sources = [(Path(source), kind) for _name, source, kind in entries if kind != "SYMLINK"]
    if compiled:  # with a part of mypyc in it
        sources.append((Path(mypyc.__file__), "PYMODULE"))
    (BUILD / FILE_NAME).write_text(notices(sources), "utf-8")
    # As files, Windows's two programs share the modules, and xz packs them tighter.
    files += [_bytecode(name, Path(source)) for name, source, _kind in modules]
    loader = PYZ([])

    def program(name: str, **options: object) -> Any:
        return EXE(loader, found.scripts, name=name, exclude_binaries=True, upx=False, **options)

    if sys.platform == "win32":
        # A Windows program either always opens a console or never has one, so there are two.
        icon = str(write_icon(BUILD / "icon.ico"))
        programs = [
            program(name, console=console, icon=icon, version=_windows_version(name))
            for name, console in ((NAME, False), ("solitaire-console", True))
        ]
        COLLECT(*programs, files, name=NAME)
    elif sys.platform == "darwin":
        # The licences go in now, as anything added to a finished .app breaks its seal.
        files.append((FILE_NAME, str(BUILD / FILE_NAME), "DATA"))
        _mac_app(COLLECT(program("solitaire", console=False), files, name=NAME))
    else:
        COLLECT(program("solitaire"), files, name=NAME)
        linux.drop_debugging_symbols(_OUT / NAME / "_internal")


def _font_files() -> tuple[str, str]:
    import font_source_sans_pro

    return font_source_sans_pro.font_directory, "font_source_sans_pro/files"


def _bytecode(module: str, source: Path) -> Entry:
    parts = module.split(".") + ["__init__"] * (source.stem == "__init__")
    name = Path(*parts).with_suffix(".pyc")
    file = str(BUILD / "bytecode" / name)
    py_compile.compile(str(source), file, name.with_suffix(".py").as_posix(), doraise=True)
    return str(name), file, "DATA"


def _windows_version(name: str) -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*(int(part) for part in __version__.split(".")[:3] if part.isdecimal()), 0, 0)[:4]
    facts = dict.fromkeys(("ProductName", "FileDescription"), NAME)
    facts |= dict.fromkeys(("ProductVersion", "FileVersion"), __version__)
    facts["OriginalFilename"] = f"{name}.exe"
    english, unicode = 0x0409, 0x04B0
    strings = [info.StringStruct(*fact) for fact in facts.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers),
        [
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


def _mac_app(folder: Any) -> None:
    from PyInstaller.building.osx import BUNDLE

    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(write_icon(BUILD / "icon.icns")),
        version=__version__,
        info_plist={
            "CFBundleVersion": __version__,
            "CFBundleLocalizations": [language.replace("_", "-") for language in LANGUAGES],
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
        },
    )
