"""The Learn page in words."""

from collections.abc import Sequence

from solitaire.features.practice.puzzles.course import WORTH, Chapter
from solitaire.features.practice.queries import Tries
from solitaire.solver.judging.habits import Habit
from solitaire.ui.words.catalogue import _, ngettext, number
from solitaire.ui.words.habits import habit_name


def chapter_title(chapter: Chapter) -> str:
    return _("Chapter {number}: {name}", number=chapter.number, name=habit_name(chapter.habit))


def way_in_text(chapter: Chapter, tries: Tries) -> str:
    if chapter.is_begun(tries):
        return _("Continue chapter {number}", number=chapter.number)
    return _("Start chapter {number}", number=chapter.number)


def puzzle_number_text(place: int, total: int) -> str:
    return _("Puzzle {number} of {total}", number=place, total=total)


def worth_text(habit: Habit) -> str:
    if not WORTH[habit]:
        return _("This habit can decide a close game.")
    return ngettext(
        "This habit wins about {count} more game in every 100.",
        "This habit wins about {count} more games in every 100.",
        WORTH[habit],
    )


def stars_text(stars: int, most: int) -> str:
    return _("Stars: {stars} of {total}", stars=number(stars), total=number(most))


def solved_text(solved: int, total: int) -> str:
    return _("Solved: {solved} of {total}", solved=number(solved), total=number(total))


def losses_text(losses: int, to_do: int, left_out: int) -> str:
    if to_do:
        return _("Looking at game {number} of {total}…", number=losses - to_do + 1, total=losses)
    if left_out:
        return ngettext(
            "{count} lost game is not used for puzzles, so that you can still win "
            "that deal on your own.",
            "{count} lost games are not used for puzzles, so that you can still "
            "win those deals on your own.",
            left_out,
        )
    return ""


def commonest_text(habit: Habit | None) -> str:
    # Translators: {name} is the title of a chapter, such as "Choosing a king".
    return _("Your most common mistake: {name}", name=habit_name(habit)) if habit else ""


def own_text(waits: Sequence[int], total: int) -> str:
    """`waits` has the days until each of the player's puzzles that is not mastered is due."""
    if due := waits.count(0):
        return ngettext(
            "{count} puzzle from your games is waiting.",
            "{count} puzzles from your games are waiting.",
            due,
        )
    if waits:
        return ngettext(
            "A puzzle you got wrong returns in {count} day.",
            "A puzzle you got wrong returns in {count} days.",
            min(waits),
        )
    if total:
        return _("You have solved every puzzle from your games.")
    return _("Mistakes in the games you lose become puzzles here.")
