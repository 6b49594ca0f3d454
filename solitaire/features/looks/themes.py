"""The themes, as `assets/themes.toml` lists them."""

import tomllib
from functools import cache
from typing import Any, NamedTuple

from solitaire.common.paths import ASSETS
from solitaire.options import Options

THEME_OPTIONS = (
    *("deck", "back", "felt", "win_show", "instant_moves"),
    *("dark", "bevels", "tint", "accent"),
)


class Theme(NamedTuple):
    name: str  # in English
    options: dict[str, Any]

    def is_in_use(self, options: Options) -> bool:
        """The choice of a win animation does not make it another theme."""
        return options._replace(**self.options)._replace(win_show=options.win_show) == options


@cache
def themes() -> dict[str, Theme]:
    listed = tomllib.loads((ASSETS / "themes.toml").read_text("utf-8"))
    defaults = {name: Options._field_defaults[name] for name in THEME_OPTIONS}
    return {key: Theme(theme.pop("name"), defaults | theme) for key, theme in listed.items()}
