"""Packs the program in the way that its platform unpacks with a double click."""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from download import ROOT, BuildError
from solitaire import __version__

MOST_MB = 35
_SYSTEMS = {"win32": "windows", "darwin": "macos"}


def archive_path() -> Path:
    system = _SYSTEMS.get(sys.platform, sys.platform)
    machine = platform.machine().lower().replace("amd64", "x86_64").replace("aarch64", "arm64")
    suffix = "zip" if sys.platform in _SYSTEMS else "tar.xz"
    return ROOT / "dist" / f"solitaire-{__version__}-{system}-{machine}.{suffix}"


def pack(folder: Path, archive: Path) -> float:
    """Returns its size in MB."""
    archive.parent.mkdir(exist_ok=True)
    archive.unlink(missing_ok=True)
    if sys.platform == "win32":
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)
    elif sys.platform == "darwin":  # zipfile would lose the links within an .app
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    else:
        with tarfile.open(archive, "w:xz") as tar:
            tar.add(folder, folder.name, filter=_without_owner)
    if (size := archive.stat().st_size / 10**6) > MOST_MB:
        archive.unlink()
        raise BuildError(f"the download came to {size:.1f} MB, and the limit is {MOST_MB}")
    return size


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
