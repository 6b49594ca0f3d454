"""solitaire add-to-menu"""

import re
import shutil
import sys
from argparse import Namespace

import platformdirs

from solitaire.cli.arguments import CommandError
from solitaire.common.paths import APP_ID, ASSETS, IS_FROZEN

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Solitaire
GenericName=Klondike
Comment=Play Klondike, and find out whether you can still win
Exec={program}
Icon={app_id}
Terminal=false
Categories=Game;CardGame;
Keywords=klondike;patience;cards;
StartupWMClass={app_id}
"""


def run(_flags: Namespace) -> None:
    if sys.platform != "linux":
        program = "Solitaire" if IS_FROZEN else "solitaire-gui"
        raise CommandError(f"add-to-menu is for Linux; here, make a shortcut to {program}")
    shared_data = platformdirs.user_data_path()
    entry = shared_data / "applications" / f"{APP_ID}.desktop"
    icon = shared_data / "icons" / "hicolor" / "scalable" / "apps" / f"{APP_ID}.svg"
    program = _quoted(sys.executable) + ("" if IS_FROZEN else " -P -m solitaire")
    try:
        for path in (entry, icon):
            path.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(ASSETS / "icon.svg", icon)
        entry.write_text(_ENTRY.format(program=program, app_id=APP_ID), "utf-8")
    except OSError as error:
        raise CommandError(f"cannot write {error.filename}: {error.strerror}") from None
    print(f"Added {entry}")


def _quoted(program: str) -> str:
    """An Exec argument is escaped once for its quotes, and again as a string of the file."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", program)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'
