"""The result of a challenge whose goal is met."""

from datetime import date

from solitaire.features.challenges.making import Challenge
from solitaire.features.challenges.words import goal_with_limit
from solitaire.features.progress.badges import POINTS, Month
from solitaire.features.progress.days import Marks, TaskState
from solitaire.features.progress.medals import badge_picture, badge_progress, medal_picture
from solitaire.features.progress.words import badge_earned, challenge_name
from solitaire.features.result import news
from solitaire.features.result.area import ResultArea
from solitaire.features.result.dialog import LargeFigure, News, Rank, ResultDialog
from solitaire.features.result.words import against_par
from solitaire.klondike.game import Game
from solitaire.klondike.standing import standing
from solitaire.ui.commands import Command
from solitaire.ui.widgets.tiles import centred
from solitaire.ui.words.catalogue import _, ngettext, number
from solitaire.ui.words.commands import command_name
from solitaire.ui.words.dates import long_date, month_title


def ending_of(game: Game, challenge: Challenge, before: Marks, result: ResultArea) -> ResultDialog:
    """`before` are the marks without this game."""
    day, level = task = challenge.day, challenge.level
    is_own = standing(game).earns_points
    own = TaskState.EARNED if is_own else TaskState.HELPED
    after: Marks = {**before, task: max(own, before.get(task, own))}
    month_before, month = Month.of(day, before), Month.of(day, after)

    title = _("Challenge complete!") if is_own else _("Completed with the coach")
    figures = [
        LargeFigure(_("Moves"), number(game.cursor)),
        LargeFigure(_("Par"), number(challenge.par)),
    ]
    dialog = result.new_dialog(title, figures)
    picture = medal_picture("gold" if is_own else "bronze", "first-challenge", news.MEDAL_WIDTH)
    if month.points > month_before.points:
        earned = ngettext("You earned {count} point.", "You earned {count} points.", POINTS[level])
        dialog.tell(News(Rank.POINTS, title, earned, picture))
    else:
        dialog.tell(News(Rank.WON, title, _about(day, challenge), picture))
        had = _("You already earned these points.")
        dialog.notes.add(
            centred(had if is_own else _("No points, because you used the coach."), tone="muted")
        )
    if is_own and game.cursor < challenge.par:
        dialog.tell(news.under_par(game.cursor, challenge.par))
    if month.badge and month.badge != month_before.badge:
        badge = badge_picture(month.badge, news.MEDAL_WIDTH)
        dialog.tell(News(Rank.BADGE, badge_earned(month.badge), month_title(day), badge))
    dialog.notes.add(badge_progress(month, 44))

    back = command_name(Command.BACK_TO_GAME)
    next_step = result.show_the_day(dialog, day, level, before, after) or (
        back,
        dialog.cancelled.emit,
    )
    dialog.add_buttons(next_step, lambda: result_line(game, challenge), back)
    return dialog


def result_line(game: Game, challenge: Challenge) -> str:
    """The result as a line to share. Pasted into the game, the part before "#" opens the deal."""
    parts = [
        challenge_name(challenge.level),
        long_date(challenge.day),
        goal_with_limit(challenge.goal),
        against_par(game.cursor, challenge.par),
    ]
    if standing(game).is_assisted:
        parts.append(_("With the coach"))
    return f"{game.record.in_a_line} # {' · '.join(parts)}"


def _about(day: date, challenge: Challenge) -> str:
    return f"{challenge_name(challenge.level)}  ·  {long_date(day)}"
