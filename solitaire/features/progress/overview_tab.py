"""The first tab of Progress: a picture and a large figure for each thing worth knowing."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.cards import SUITS, Card
from solitaire.features.progress.badges import Month
from solitaire.features.progress.medals import badge_progress, emblem_picture
from solitaire.features.progress.statistics import Records, Statistics
from solitaire.features.progress.trophies import Counts, Trophy
from solitaire.features.progress.trophies_tab import nearest, trophy_tile
from solitaire.features.progress.words import streak_text, won_of
from solitaire.klondike.rules import Rules
from solitaire.ui.table.card_images import CardImages
from solitaire.ui.table.card_pictures import fan_picture
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.button import Button
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.style import BODY, SMALL
from solitaire.ui.widgets.tiles import Tile, TileGrid, centred, tile_title
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _, number
from solitaire.ui.words.dates import month_title
from solitaire.ui.words.figures import duration, percent, rules_name, score_text

_LARGE = 28


class Overview(NamedTuple):
    total: Statistics
    rules: Rules
    records: Records  # under those rules
    counts: Counts
    month: Month


def invitation(images: CardImages, play: Callable[[], object]) -> Tile:
    """For a player who has no games yet."""
    return Tile(
        fan_picture(images, [Card(suit, 1) for suit in SUITS], 150),
        centred(_("Your first win is waiting"), _LARGE, bold=True),
        centred(_("Play a game, and your wins, records and trophies will gather here."), BODY + 2),
        Row(Button(_("Play a game"), play, "primary"), align="centre"),
        gap=12,
    )


def overview_tab(found: Overview, trophies: list[Trophy], *, is_relaxed: bool) -> list[Widget]:
    total, counts = found.total, found.counts
    wins = _figure("hundred-wins", _("Games won"), number(total.won), _win_rate(total))
    tiles = [wins] if is_relaxed else [wins, *_streak(total), *_records(found)]
    if found.records.fewest_moves:
        moves, rules = number(found.records.fewest_moves), rules_name(found.rules)
        tiles.append(_figure("few-moves", _("Fewest moves"), moves, rules))
    tiles += [
        _figure("first-crown", _("Daily deals won"), number(counts["crowns"])),
        _figure("first-challenge", _("Challenges completed"), number(counts["challenges"])),
        _figure("first-puzzle", _("Puzzles solved"), number(counts["puzzles"])),
    ]
    badge = Tile(tile_title(month_title(found.month.first_day)), badge_progress(found.month, 56))
    badge.speak_as_one()
    return [TileGrid(tiles, 200), TileGrid([*next_trophies(trophies, counts, 2), badge], 280)]


def next_trophies(trophies: list[Trophy], counts: Counts, most: int) -> list[Tile]:
    return [trophy_tile(trophy, counts) for trophy in nearest(trophies, counts)[:most]]


def _win_rate(total: Statistics) -> str:
    if total.win_rate is None:
        return won_of(total.won, total.played) if total.played else ""
    return _("You win {percent} of your games.", percent=percent(total.win_rate))


def _streak(total: Statistics) -> list[Tile]:
    if not total.longest_winning_streak:
        return []
    best = _("Your best is {wins}.", wins=streak_text(total.longest_winning_streak))
    return [_figure("streak", _("Wins in a row"), number(max(total.current_streak, 0)), best)]


def _records(found: Overview) -> list[Tile]:
    (scores, seconds, _moves), rules, tiles = found.records, found.rules, []
    if scores:
        best = score_text(scores[0].score, rules)
        tiles.append(_figure("high-score", _("Best score"), best, rules_name(rules)))
    if seconds is not None:
        tiles.append(_figure("quick", _("Best time"), duration(seconds), rules_name(rules)))
    return tiles


def _figure(emblem: str, caption: str, figure: str, note: str = "") -> Tile:
    words = Column(
        Label(caption, tone="muted"), Label(figure, _LARGE, bold=True), gap=0, grows=True
    )
    if note:
        words.add(Label(note, SMALL, "muted"))
    tile = Tile(Row(emblem_picture(emblem, 56), words, gap=12, wraps=False))
    tile.speak_as_one()
    return tile
