"""Where the game finds its art and keeps what the player stores."""

import os
from pathlib import Path

# The window class, the menu entry and its icon share this name, so desktops can match them.
APP_ID = "solitaire"

_PACKAGE = Path(__file__).parent

# A wheel carries the assets inside the package; a checkout keeps them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def data_folder() -> Path:
    if home := os.environ.get("SOLITAIRE_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path(APP_ID, appauthor=False)
