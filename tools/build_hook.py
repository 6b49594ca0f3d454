"""Compiles the translations whenever the package is built, or installed from a checkout.

With SOLITAIRE_COMPILE=1 it compiles a wheel's search too, which needs a C compiler.
"""

import os
import runpy
from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_WANTS_COMPILING = os.environ.get("SOLITAIRE_COMPILE") == "1"


class Compile(BuildHookInterface):  # type: ignore[misc]
    def dependencies(self) -> list[str]:
        return ["mypy>=2.5", "setuptools"] if _WANTS_COMPILING else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        compiled = Path(self.root) / "assets" / "locale"
        compiled.mkdir(exist_ok=True)
        for source in Path(self.root).glob("locale/*.po"):
            with source.open("rb") as po, (compiled / f"{source.stem}.mo").open("wb") as mo:
                write_mo(mo, read_po(po))
        if _WANTS_COMPILING and version != "editable":
            folder = Path(self.root) / "build" / "wheel"
            tool = runpy.run_path(str(Path(self.root) / "tools" / "compile_solver.py"))
            for file in tool["compile_into"](folder):
                build_data["force_include"][str(folder / file)] = file.as_posix()
            build_data |= {"pure_python": False, "infer_tag": True}
