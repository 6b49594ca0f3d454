"""Accounts for every file of the download, in one page of licences."""

import re
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from download import BUILD, ROOT, BuildError, origins
from download.libraries import notice, notices_for_library, notices_for_wheel
from download.origins import Origin
from solitaire import __version__

FILE_NAME = "LICENCES.txt"
_OWN = (ROOT / "solitaire", ROOT / "assets", BUILD)
_PYTHON_ITSELF = re.compile(r"(lib)?python[\d.]*(\.so.*|\.dll|\.dylib)?", re.I)
_INTRODUCTION = """\
Solitaire comes with the software below. Its libraries are separate files, which you may replace
with builds of your own. The source of each Python package is on https://pypi.org, and each part
that is under the LGPL names its version and its source. A licence that a notice cites from
/usr/share/common-licenses, and that applies here, is below under its own name."""


def notices(sources: Iterable[tuple[Path, str]]) -> str:
    """Takes each file with PyInstaller's word for its kind. Raises BuildError for a stranger."""
    # PyInstaller's own starter is in the program, and some Pythons have libraries compiled in.
    found = {origins.python(), origins.package("pyinstaller")}
    kept = {"Python-parts"}.union(*map(notices_for_library, sys.builtin_module_names))
    strangers = []
    for source, kind in sources:
        file = source.resolve()
        if any(map(file.is_relative_to, _OWN)):
            continue
        is_native = kind in ("BINARY", "EXTENSION")
        listed = notices_for_library(source.name) if is_native else []
        kept.update(listed)
        if package := origins.package_of(file):
            found.add(package)
            kept.update(notices_for_wheel(package) if is_native else [])
            # A wheel's own licence need not cover the libraries that it carries.
            is_known = kind != "BINARY" or bool(listed)
        elif _is_pythons(file, kind):
            is_known = True
        else:
            package = origins.system_package_of(file)
            found.update([package] if package else [])
            is_known = bool(package or listed)
        if not is_known:
            strangers.append(str(source))
    if strangers:
        advice = "Leave each out in contents.py, or add it to libraries.py"
        raise BuildError("\n  ".join([f"no licence is known for these. {advice}:", *strangers]))
    return _page(sorted([*found, *map(notice, kept)], key=lambda each: each.name.lower()))


def _is_pythons(file: Path, kind: str) -> bool:
    if kind == "BINARY":
        return bool(_PYTHON_ITSELF.fullmatch(file.name))
    folders = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix, "DLLs")]
    is_within = any(file.is_relative_to(folder.resolve()) for folder in folders)
    # On macOS, Python's framework also brings its Info.plist.
    return (is_within or "Python.framework" in file.parts) and "site-packages" not in file.parts


def _page(found: list[Origin]) -> str:
    own = Origin(f"Solitaire {__version__}", ((ROOT / "LICENSE").read_text("utf-8"), _INTRODUCTION))
    rule = "=" * 79
    return "\n".join(
        "\n\n".join([f"{rule}\n{name}\n{rule}", *texts]) + "\n" for name, texts in (own, *found)
    )
