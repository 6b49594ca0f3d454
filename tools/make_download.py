"""Builds the download for this platform into `dist/`.

uv run --group download python tools/make_download.py
"""

import sys
from argparse import ArgumentParser

from compile_solver import has_compiler
from download import BuildError, linux
from download.archive import archive_path, pack
from download.freeze import freeze


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--plain", action="store_true", help="do not compile the search")
    parser.add_argument("--glibc", metavar="2.N", help="on Linux, fail if a file needs a newer one")
    flags = parser.parse_args()
    archive = archive_path()
    facts = ["with a plain search" if flags.plain else "with a compiled search"]
    try:
        if not (flags.plain or has_compiler()):
            raise BuildError("no C compiler was found. With --plain, the search is not compiled")
        folder = freeze(compiled=not flags.plain)
        if sys.platform == "linux":
            facts.append(f"for glibc {linux.needed_glibc(folder, flags.glibc)} or later")
        size = pack(folder, archive)
    except BuildError as error:
        sys.exit(f"make_download: {error}")
    print(f"{archive}: {size:.1f} MB", *facts, sep=", ")


if __name__ == "__main__":
    main()
