"""Compiles the translations and the regions when the package is built or installed.

With SOLITAIRE_COMPILE=1 it compiles a wheel's search too, which needs a C compiler.
"""

import os
import re
import runpy
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_WANTS_COMPILING = os.environ.get("SOLITAIRE_COMPILE") == "1"


def _regions() -> Iterator[str]:
    """A line for each country: its date in figures, its clock's hours and its first weekday."""
    for country in sorted(filter(str.isalpha, Locale("en").territories)):
        with suppress(UnknownLocaleError):
            locale = Locale.parse(f"und_{country}")
            short_date = locale.date_formats["short"].pattern
            if locale.territory == country:
                hours = 24 if "H" in locale.time_formats["short"].pattern else 12
                yield f"{country} {_date_pattern(short_date)} {hours} {locale.first_week_day}\n"


def _date_pattern(short_date: str) -> str:
    """The year is always written in full, and a word in the pattern is left out."""
    fields = re.findall("y+|M+|d+", re.sub("'.*?'", "", short_date))
    separator = next((sign for sign in "/.-" if sign in short_date), "/")
    forms = {"M": "{m}", "MM": "{m:02}", "d": "{d}", "dd": "{d:02}"}
    return separator.join(forms.get(field[:2], "{y}") for field in fields)


class Compile(BuildHookInterface):  # type: ignore[misc]
    def dependencies(self) -> list[str]:
        return ["mypy>=2.5", "setuptools"] if _WANTS_COMPILING else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compiled = Path(self.root) / "assets" / "locale"
        compiled.mkdir(exist_ok=True)
        for source in Path(self.root).glob("locale/*.po"):
            with source.open("rb") as po, (compiled / f"{source.stem}.mo").open("wb") as mo:
                write_mo(mo, read_po(po))
        (compiled / "regions.txt").write_text("".join(_regions()), "ascii")
        if _WANTS_COMPILING and version != "editable":
            folder = Path(self.root) / "build" / "wheel"
            tool = runpy.run_path(str(Path(self.root) / "tools" / "compile_solver.py"))
            for file in tool["compile_into"](folder):
                build_data["force_include"][str(folder / file)] = file.as_posix()
            build_data |= {"pure_python": False, "infer_tag": True}
