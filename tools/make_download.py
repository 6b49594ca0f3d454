"""Builds the download for this platform into `dist/`.

uv run --group download python tools/make_download.py
"""

import sys

from compile_solver import has_compiler
from download import BuildError
from download.archive import archive_path, pack
from download.freeze import freeze


def main() -> None:
    archive, compiled = archive_path(), has_compiler()
    try:
        size = pack(freeze(compiled), archive)
    except BuildError as error:
        sys.exit(f"make_download: {error}")
    kind = "a compiled search" if compiled else "a plain search, as no C compiler was found"
    print(f"{archive}: {size:.1f} MB, with {kind}")


if __name__ == "__main__":
    main()
