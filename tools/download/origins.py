"""Where a bundled file comes from, and the texts of the licences that were installed with it."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from download import BuildError

_LICENCE_FILE = re.compile(r"(licen[cs]e|copying|notice|authors|lgpl)([-.](?!py).*)?", re.I)


class Origin(NamedTuple):
    name: str
    texts: tuple[str, ...]


def python() -> Origin:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    debian = Path(f"/usr/share/doc/python{sysconfig.get_python_version()}/copyright")
    files = [file for folder in folders for file in sorted(folder.glob("LICENSE*.txt"))]
    texts = _read(files[:1] or filter(Path.is_file, [debian]))
    return _with_texts(f"Python {sys.version.split()[0]}", texts)


def package_of(file: Path) -> Origin | None:
    name = _packages_by_file().get(file)
    return package(name) if name else None


@cache
def package(name: str) -> Origin:
    found = metadata.distribution(name)
    files = [Path(str(file.locate())) for file in found.files or ()]
    # Some wheels have each text twice.
    texts = dict.fromkeys(_read(file for file in files if _LICENCE_FILE.fullmatch(file.name)))
    return _with_texts(f"{found.name} {found.version}", tuple(texts))


def system_package_of(file: Path) -> Origin | None:
    return _conda_package_of(file) or _debian_package_of(file)


@cache
def _packages_by_file() -> dict[Path, str]:
    packages: dict[Path, str] = {}
    for each in metadata.distributions():
        folder, name = Path(str(each.locate_file(""))).resolve(), each.name
        packages |= {folder / file: name for file in each.files or ()}
    return packages


def _conda_package_of(file: Path) -> Origin | None:
    prefix = Path(sys.base_prefix)
    for record in _conda_records():
        if file.is_relative_to(prefix) and file.relative_to(prefix).as_posix() in record["files"]:
            files = Path(record["extracted_package_dir"]).glob("info/licenses/**/*")
            if texts := _read(file for file in sorted(files) if _is_text(file)):
                return Origin(f"{record['name']} {record['version']}", texts)
    return None


@cache
def _conda_records() -> list[dict[str, str]]:
    records = Path(sys.base_prefix).glob("conda-meta/*.json")
    return [json.loads(record.read_bytes()) for record in records]


def _debian_package_of(file: Path) -> Origin | None:
    if not shutil.which("dpkg-query"):
        return None
    # dpkg may know a file by its name under /lib, which is now a link to /usr/lib.
    names = [str(file), str(file).removeprefix("/usr")]
    owners = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True)
    name = owners.stdout.partition(":")[0]
    if not (name and (notice := Path("/usr/share/doc", name, "copyright")).is_file()):
        return None
    (text,) = _read([notice])
    cited = sorted(set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text)))
    return Origin(name, (text, *_read(filter(Path.is_file, map(Path, cited)))))


def _is_text(file: Path) -> bool:
    return file.is_file() and file.suffix.lower() not in (".rtf", ".docx", ".pdf")


def _read(files: Iterable[Path]) -> tuple[str, ...]:
    return tuple(file.read_text("utf-8", errors="replace").strip() for file in files)


def _with_texts(name: str, texts: tuple[str, ...]) -> Origin:
    if not texts:
        raise BuildError(f"{name} is installed without the text of its licence")
    return Origin(name, texts)
