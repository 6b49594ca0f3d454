"""The rules of the download's build. `.ci/run` builds one and plays it."""

import json
import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest
from PIL import Image

from download import ROOT, BuildError, archive, libraries, linux, origins
from download.contents import is_wanted, unused_modules, wanted
from download.icon import write_icon
from download.libraries import notice, notices_for_library
from download.licences import notices
from solitaire import __version__

on_linux = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("cc"), reason="it needs Linux and a C compiler"
)


@pytest.fixture(autouse=True)
def without_pyinstaller(monkeypatch):
    """It is installed only for a build."""
    package = origins.package
    monkeypatch.setattr(
        origins, "package", lambda name: package("pytest" if name == "pyinstaller" else name)
    )


def test_the_licences_have_the_texts_that_were_installed():
    import tqdm

    page = notices([(Path(module.__file__), "PYMODULE") for module in (tqdm, pytest)])
    assert f"Solitaire {__version__}" in page
    for words in ("PYTHON SOFTWARE FOUNDATION", "Mersenne Twister", "Mozilla Public Licen"):
        assert words in page


def test_every_crate_in_resvgs_own_list_has_its_notice():
    from resvg_py import resvg_py

    page = " ".join(notices([(Path(resvg_py.__file__), "EXTENSION")]).split())
    (bill,) = (f for f in metadata.files("resvg_py") if f.name.endswith(".cyclonedx.json"))
    parts = json.loads(bill.read_text())["components"]
    crates = {f"{c['name']} {c['version']}" for c in parts if c.get("scope") != "excluded"}
    assert len(crates) > 50
    assert {crate for crate in crates if crate not in page} == set()
    assert "The Rust Project Developers" in page


def test_a_new_version_of_a_compiled_wheel_fails_the_build(monkeypatch, tmp_path):
    newer = origins.Origin("accesskit 99.0", ("Its own licence",))
    monkeypatch.setattr(origins, "package_of", lambda _file: newer)
    with pytest.raises(BuildError, match=r"accesskit-99\.0\.txt"):
        notices([(tmp_path / "accesskit.abi3.so", "EXTENSION")])


def test_every_notice_that_is_named_is_there_and_an_lgpl_part_has_its_source():
    for _files, *names in map(str.split, libraries._TABLE.strip().splitlines()):
        texts = [notice(name).texts[0] for name in names]
        if "LGPL-2.1" in names:
            assert "Its source:\nhttps://" in texts[0]


@pytest.mark.parametrize("kind", ["BINARY", "EXTENSION", "DATA"])
def test_a_file_that_nothing_accounts_for_fails_the_build(tmp_path, kind):
    with pytest.raises(BuildError, match="libstranger"):
        notices([(tmp_path / "libstranger.so.1", kind)])


def test_a_wheels_licence_does_not_account_for_a_library_within_it(monkeypatch, tmp_path):
    monkeypatch.setattr(origins, "package_of", lambda _file: origins.package("pillow"))
    assert "GNU LESSER GENERAL" in notices([(tmp_path / "libfluidsynth-7744.so.3", "BINARY")])
    with pytest.raises(BuildError, match="libstranger"):
        notices([(tmp_path / "libstranger-7744.so.3", "BINARY")])


@pytest.mark.parametrize(
    "file", ["libSDL2_ttf-2-5468a876.0.so.0.2500.0", "SDL2_ttf.dll", "libSDL2_ttf-2.0.0.dylib"]
)
def test_a_library_is_known_by_its_name_on_each_platform(file):
    assert notices_for_library(file) == ["SDL_ttf", "FreeType", "HarfBuzz"]


def test_windows_gets_one_sdl_where_the_window_looks_for_it():
    within, source = str(Path("pygame/SDL2.dll")), "site-packages/pygame/SDL2.dll"
    twice = [(name, source, "BINARY") for name in ("SDL2.dll", within)]
    assert wanted(twice) == [(within, source, "BINARY")]


def test_the_game_imports_no_module_that_is_left_out():
    code = "\n".join(file.read_text("utf-8") for file in (ROOT / "solitaire").rglob("*.py"))
    imported = {*re.findall(r"^ *(?:from|import) ([\w.]+)", code, re.M)}
    assert "tarfile" in imported
    left_out = tuple(f"{name}." for name in unused_modules())
    assert {name for name in imported if f"{name}.".startswith(left_out)} == set()


def test_a_codec_stays_only_with_the_wheel_that_uses_it():
    used = ["pillow.libs/libwebp-ba.so.7", "pygame_ce.libs/libjpeg-43.so.62", "pygame/SDL2.dll"]
    unused = ["pygame_ce.libs/libwebp-ce.so.7", "pygame/libopus-0.dll", "lib/libX11.so.6"]
    kept = wanted((file, file, "BINARY") for file in (*used, *unused))
    assert [source for _name, source, _kind in kept] == used


@on_linux
def test_the_mixer_plays_a_sound_with_its_codecs_left_out(tmp_path, monkeypatch):
    import pygame

    from solitaire.common.paths import ASSETS

    monkeypatch.setattr(linux, "BUILD", tmp_path / "build")
    (folder := tmp_path / "pygame_ce.libs").mkdir()
    files = (Path(pygame.__file__).parents[1] / folder.name).iterdir()
    found = [(f"{folder.name}/{file.name}", str(file), "BINARY") for file in files]
    kept = wanted(found)
    for name, source, kind in kept + linux.codec_stubs(found, kept):
        if kind == "SYMLINK":
            (tmp_path / name).symlink_to(source)
        else:
            shutil.copy(source, tmp_path / name)
    script = """if True:
        import ctypes, sys
        mixer = ctypes.CDLL(sys.argv[1])
        mixer.SDL_RWFromFile.restype = mixer.Mix_LoadWAV_RW.restype = ctypes.c_void_p
        assert mixer.Mix_OpenAudio(44100, 0x8010, 2, 512) == 0
        file = ctypes.c_void_p(mixer.SDL_RWFromFile(sys.argv[2].encode(), b"rb"))
        sound = ctypes.c_void_p(mixer.Mix_LoadWAV_RW(file, 1))
        assert mixer.Mix_PlayChannel(-1, sound, 0) == 0
        print(open("/proc/self/maps").read())
    """
    command = [sys.executable, "-c", script, *folder.glob("*mixer*"), ASSETS / "sounds/draw-1.wav"]
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    assert ("libleft_out" in run.stdout, "fluidsynth" in run.stdout) == (True, False)


@on_linux
def test_a_file_that_needs_a_newer_glibc_fails_the_build(tmp_path):
    shutil.copy(shutil.which("ls"), tmp_path / "program")
    needed = linux.needed_glibc(tmp_path)
    assert linux.needed_glibc(tmp_path, newest=needed) == needed
    with pytest.raises(BuildError, match=r"newer than 2\.9:\n  program"):
        linux.needed_glibc(tmp_path, newest="2.9")


def test_only_the_fonts_in_use_are_wanted(launch, monkeypatch):
    import pygame

    from solitaire.ui.widgets import fonts

    opened, open_font = set(), pygame.font.Font
    monkeypatch.setattr(pygame.font, "Font", lambda f, size: opened.add(f) or open_font(f, size))
    fonts.font.cache_clear()
    launch().keys("f1")
    folder = Path(next(iter(opened))).parent
    assert {str(file) for file in folder.glob("*.?tf") if is_wanted(file.name)} == opened


@pytest.mark.parametrize(("name", "side"), [("icon.ico", 256), ("icon.icns", 1024)])
def test_the_icon(tmp_path, name, side):
    with Image.open(write_icon(tmp_path / name)) as icon:
        assert icon.size == (side, side)
        assert len(icon.convert("RGBA").getcolors(side * side)) > 10


def test_a_download_that_is_too_large_is_not_kept(tmp_path, monkeypatch):
    (folder := tmp_path / "Solitaire").mkdir()
    (folder / "program").write_text(sys.version)
    packed = tmp_path / archive.archive_path().name
    assert archive.pack(folder, packed) == packed.stat().st_size / 10**6
    monkeypatch.setattr(archive, "MOST_MB", 0)
    with pytest.raises(BuildError, match="the limit is 0"):
        archive.pack(folder, packed)
    assert not packed.exists()
