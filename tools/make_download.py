"""Builds the download for this platform into `dist/`.

uv run --group download python tools/make_download.py
"""

import sys
from argparse import ArgumentParser, BooleanOptionalAction

from compile_solver import has_compiler
from download import BuildError, linux
from download.archive import archive_path, pack
from download.freeze import freeze


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    compiling = "compile the search (default: if there is a C compiler)"
    parser.add_argument("--compile", action=BooleanOptionalAction, help=compiling)
    parser.add_argument("--glibc", metavar="2.N", help="on Linux, fail if a file needs a newer one")
    flags = parser.parse_args()
    archive = archive_path()
    compiled = has_compiler() if flags.compile is None else flags.compile
    facts = ["with a compiled search" if compiled else "with a plain search"]
    try:
        folder = freeze(compiled=compiled)
        if sys.platform == "linux":
            facts.append(f"for glibc {linux.needed_glibc(folder, flags.glibc)} or later")
        size = pack(folder, archive)
    except BuildError as error:
        sys.exit(f"make_download: {error}")
    print(f"{archive}: {size:.1f} MB", *facts, sep=", ")


if __name__ == "__main__":
    main()
