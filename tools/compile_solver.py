"""Writes a copy of the package whose search is compiled by mypyc. It needs a C compiler.

uv run python tools/compile_solver.py build/compiled

The checkout is left plain, as a compiled module there would hide each later edit to its source.

In the modules that are compiled, lists and classes with slots are far quicker than generators and
named tuples. mypyc hands the product of a card set, or of a negative number, to Python. It turns a
generator expression into a list, and no test can replace a function or a `Final` there.
"""

import argparse
import shutil
import sys
import tempfile
from contextlib import chdir
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Extension, setup

ROOT = Path(__file__).resolve().parents[1]
# The inner loops. Compiling the rest gains little.
SOURCES = """
    cardsets dead_end steps stock
    search/best_case search/exact search/explore search/most search/plan search/ranking
    search/relaxed search/restricted search/shorten search/strategy
    advice/appraiser advice/beam advice/board advice/check advice/choice advice/layouts
    advice/planner advice/weights
"""
_PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"


def has_compiler() -> bool:
    """Whether any extension can be built, so that a fault of ours is not taken for its lack."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        Path("probe.c").write_text(_PROBE, "ascii")
        try:
            _build([Extension("probe", ["probe.c"])])
        except SystemExit:
            return False
    return True


def compile_into(folder: Path) -> list[Path]:
    """Returns the compiled files, as paths within the folder."""
    package = folder / "solitaire"
    for old in extensions_in(folder):
        (folder / old).unlink()
    skipped = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "solitaire", package, ignore=skipped, dirs_exist_ok=True)
    shutil.copytree(ROOT / "assets", package / "assets", dirs_exist_ok=True)
    with chdir(folder):
        extensions = mypycify(
            ["--config-file=", *(f"solitaire/solver/{name}.py" for name in SOURCES.split())],
            debug_level="0",
            group_name="solitaire.solver.native",
        )
        if sys.platform != "win32":
            for extension in extensions:
                # A fused multiply and add rounds otherwise than Python, and would change hints.
                extension.extra_compile_args.append("-ffp-contract=off")
        _build(extensions)
    return extensions_in(folder)


def extensions_in(folder: Path) -> list[Path]:
    files = folder.glob(f"solitaire/solver/**/*{EXTENSION_SUFFIXES[0]}")
    return sorted(file.relative_to(folder) for file in files)


def _build(extensions: list[Extension]) -> None:
    arguments = ["--quiet", "build_ext", "--build-lib=."]
    setup(packages=[], py_modules=[], ext_modules=extensions, script_args=arguments)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to put the package `solitaire`")
    folder = parser.parse_args().folder.resolve()
    if (folder / "pyproject.toml").exists():
        parser.error("that folder is a checkout, which must stay plain")
    compile_into(folder)
