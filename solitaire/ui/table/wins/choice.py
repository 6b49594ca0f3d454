"""The animations of a win, by the names in the options."""

import random

from solitaire.ui.table.wins.cascade import Cascade
from solitaire.ui.table.wins.dances import Carousel, Flutter, Waves
from solitaire.ui.table.wins.fireworks import Fireworks
from solitaire.ui.table.wins.show import WinShow

_SHOWS: dict[str, type[WinShow]] = {
    "cascade": Cascade,
    "fireworks": Fireworks,
    "carousel": Carousel,
    "waves": Waves,
    "flutter": Flutter,
}


def win_show_named(name: str) -> type[WinShow]:
    """Any other name is a surprise."""
    return _SHOWS.get(name) or random.choice([*_SHOWS.values()])
