"""A chapter as a tile on the map, and as a dialog with its rule and its puzzles."""

from collections.abc import Callable
from functools import partial

from solitaire.features.practice import words
from solitaire.features.practice.puzzles.course import Chapter, chapter_to_do
from solitaire.features.practice.puzzles.schedule import stars_of
from solitaire.features.practice.puzzles.task import COURSE, EXAMPLE, Task, task_for
from solitaire.features.practice.queries import MOST_STARS, Tries
from solitaire.features.practice.stars import Stars
from solitaire.features.progress.medals import medal_picture
from solitaire.klondike.notation import parse_card
from solitaire.solver.judging.habits import Habit
from solitaire.ui.commands import PAGES
from solitaire.ui.table.card_images import CardImages
from solitaire.ui.table.card_pictures import fan_picture
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label, Picture, heading, read_out
from solitaire.ui.widgets.style import BODY, SMALL, TITLE
from solitaire.ui.widgets.tiles import FillBar, Tile, TileGrid, centred
from solitaire.ui.words.catalogue import _, number
from solitaire.ui.words.habits import habit_name, rule_text

# The cards that picture each habit. A dash is a card's back.
_CARDS = {
    Habit.DIG: "- - 8H",
    Habit.PURPOSE: "- 9S 8D",
    Habit.SPLIT_RUN: "7C 6H 5S",
    Habit.TAKE_DOWN: "AD 2D 3D",
    Habit.TWINS: "JH JD",
    Habit.COVERING: "5H 4C",
    Habit.KINGS: "KS KH",
    Habit.TOO_SOON: "4S 5S 6S",
    Habit.DECK_ORDER: "QC 2H TD",
}
_MEDALS = {"gold": 0.9, "silver": 0.7, "bronze": 0}  # the least share of the stars for each


def star_count(stars: int, most: int) -> Row:
    figure = Label(f"{number(stars)} / {number(most)}", BODY + 1, bold=True)
    row = Row(Stars(min(stars, 1), 22, 1), figure, gap=4, wraps=False)
    row.summary = words.stars_text(stars, most)
    return row


def chapter_tile(
    chapter: Chapter,
    tries: Tries,
    images: CardImages,
    action: Callable[[], object],
    *,
    is_next: bool,
) -> Tile:
    stars = star_count(chapter.stars(tries), MOST_STARS * len(chapter.puzzles))
    bar = FillBar(chapter.solved(tries) / len(chapter.puzzles))
    worth = Label(words.worth_text(chapter.habit), SMALL + 1, "muted", lines=2)
    place = heading(_("Chapter {number}", number=chapter.number))
    name = Label(habit_name(chapter.habit), BODY + 2, bold=True)
    texts = Column(Row(place, bar, stars, wraps=False), name, worth, gap=1, grows=True)
    tile = Tile(
        Row(_picture(chapter, tries, images, 66), texts, gap=10, wraps=False), action=action
    )
    tile.name = read_out(words.chapter_title(chapter), worth.name, stars.summary or "")
    tile.padding, tile.ring = (12, 9), "accent" if is_next else ""
    return tile


class ChapterDialog(Dialog):
    """Its default leads on: in this chapter, or to the next once this one is finished."""

    yields_to = PAGES

    def __init__(
        self, chapter: Chapter, tries: Tries, images: CardImages, start: Callable[[Task], None]
    ) -> None:
        super().__init__(words.chapter_title(chapter), 560)

        def starting(task: Task) -> Callable[[], object]:
            return self.closing(partial(start, task))

        is_finished = chapter.is_finished(tries)
        rule = Column(Label(rule_text(chapter.habit), BODY + 2), gap=4, grows=True)
        rule.add(Label(words.worth_text(chapter.habit), tone="muted"))
        if is_finished:
            done = Label(_("Chapter complete!"), TITLE, "good", bold=True)
            rule.replace([done, *rule.children])
        tiles = []
        for place, puzzle in enumerate(chapter.puzzles, 1):
            stars = Stars(stars_of(puzzle, tries), 20)
            figure = centred(number(place), BODY + 2, bold=True)
            tile = Tile(figure, stars, action=starting(Task(COURSE, puzzle)), gap=0)
            tile.name = read_out(words.puzzle_number_text(place, len(chapter.puzzles)), stars.name)
            tile.padding = (4, 5)
            tiles.append(tile)
        scoring = _(
            "Each hint or wrong move costs a star. You can earn the star back on another day."
        )
        self.body.replace(
            [
                Row(_picture(chapter, tries, images, 84), rule, gap=14, wraps=False),
                TileGrid(tiles, 70, 6),
                Label(scoring, SMALL + 1, "muted"),
            ]
        )
        self.add_button(_("Watch the example"), starting(Task(EXAMPLE, chapter.example)))
        following = chapter_to_do(tries, chapter) if is_finished else chapter
        if following:
            name, task = words.way_in_text(following, tries), task_for(following, tries)
            self.add_button(name, starting(task), default=True)
        self.add_button(_("Close"), self.close, default=not following)
        if self.default:
            self.focus_on(self.default)


def _picture(chapter: Chapter, tries: Tries, images: CardImages, height: int) -> Picture:
    """A medal takes the place of the cards once the chapter is finished."""
    if chapter.is_finished(tries):
        share = chapter.stars(tries) / (MOST_STARS * len(chapter.puzzles))
        metal = next(metal for metal, least in _MEDALS.items() if share >= least)
        picture = medal_picture(metal, "first-puzzle", round(0.9 * height))
    else:
        cards = [
            None if code == "-" else parse_card(code) for code in _CARDS[chapter.habit].split()
        ]
        picture = fan_picture(images, cards, height)
    picture.units = 1.15 * height, picture.units[1]
    return picture
