"""The trophies and the monthly badges, as tiles."""

from collections.abc import Iterable

from solitaire.features.progress.badges import Month
from solitaire.features.progress.medals import badge_picture, trophy_picture
from solitaire.features.progress.trophies import TROPHIES, Counts, Trophy, is_earned, share_done
from solitaire.features.progress.trophy_words import trophy_words
from solitaire.features.progress.words import badge_name, out_of, points_text
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.style import BODY, SMALL
from solitaire.ui.widgets.tiles import FillBar, Tile, TileGrid, centred, tile_title
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _, pgettext
from solitaire.ui.words.dates import month_title


def offered(*, is_relaxed: bool) -> list[Trophy]:
    return [trophy for trophy in TROPHIES if not (is_relaxed and trophy.is_competitive)]


def nearest(trophies: Iterable[Trophy], counts: Counts) -> list[Trophy]:
    """The trophies still to earn, with the nearest first, and of those the easiest."""
    left = [trophy for trophy in trophies if not is_earned(trophy, counts)]
    return sorted(left, key=lambda trophy: (-share_done(trophy, counts), trophy.metal != "bronze"))


def trophy_tile(trophy: Trophy, counts: Counts) -> Tile:
    name, task = trophy_words(trophy)
    words = Column(Label(name, BODY + 2, bold=True), Label(task, tone="muted"), gap=2, grows=True)
    if has_it := is_earned(trophy, counts):
        words.add(Label(pgettext("trophy", "Earned"), tone="gold", bold=True))
    elif trophy.needed > 1:
        done = Label(out_of(counts[trophy.counter], trophy.needed), SMALL, bold=True)
        words.add(Row(FillBar(share_done(trophy, counts)), done, wraps=False))
    tile = Tile(Row(trophy_picture(trophy, 76, is_earned=has_it), words, gap=14, wraps=False))
    tile.ring = "gold" if has_it else ""
    tile.speak_as_one()
    return tile


def trophies_tab(trophies: list[Trophy], counts: Counts, months: list[Month]) -> list[Widget]:
    earned = [trophy for trophy in trophies if is_earned(trophy, counts)]
    tally = _("Trophies earned: {earned} of {total}", earned=len(earned), total=len(trophies))
    head = Tile(tile_title(tally), FillBar(len(earned) / len(trophies)))
    tiles = [trophy_tile(trophy, counts) for trophy in (*earned, *nearest(trophies, counts))]
    return [head, TileGrid(tiles, 280), _badges(months)]


def _badges(months: list[Month]) -> Tile:
    about = _("Challenges earn points, and each month's points earn a badge.")
    badges = [
        Column(
            badge_picture(month.badge, 84),
            centred(month_title(month.first_day), bold=True),
            centred(badge_name(month.badge), SMALL, "muted"),
            centred(points_text(month.points), SMALL, "muted"),
            gap=0,
        )
        for month in months
        if month.badge
    ]
    tile = Tile(tile_title(_("Monthly badges")), Label(about, tone="muted"), TileGrid(badges, 130))
    tile.speak_as_one()
    return tile
