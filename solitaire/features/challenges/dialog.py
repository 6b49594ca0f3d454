"""A challenge's goal is met."""

import math

from pygame import Rect, Surface

from solitaire.common.timers import Action, Timers
from solitaire.features.challenges import words
from solitaire.features.challenges.badge_shelf import badge_picture, badge_progress
from solitaire.features.challenges.badges import POINTS, Month
from solitaire.features.challenges.making import Challenge
from solitaire.features.result.words import against_par, times_in_ten, what_par_means
from solitaire.klondike.game import Game
from solitaire.klondike.standing import standing
from solitaire.ui.commands import Command
from solitaire.ui.widgets import clipboard, paint
from solitaire.ui.widgets.boxes import Column
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label, symbol_picture
from solitaire.ui.widgets.style import BODY, SMALL, mix
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _, ngettext
from solitaire.ui.words.commands import command_name
from solitaire.ui.words.dates import long_date, month_title

_BURST_SECONDS, _SPARKS = 1.3, 28


class _Burst(Column):
    """Sparks fly out from behind the emblem, once."""

    padding = (0, 5)

    def __init__(self, emblem: Widget, timers: Timers, seconds: float) -> None:
        super().__init__(emblem)
        self._timers, self._seconds, self._start = timers, seconds, timers.now()

    def draw(self, canvas: Surface) -> None:
        if (elapsed := self._timers.now() - self._start) >= self._seconds:
            return
        palette, (x, y), spent = self.style.palette, self.rect.center, elapsed / self._seconds
        side = self.style.px(7)
        for spark in range(_SPARKS):
            angle = math.tau * spark / _SPARKS
            way = (1 - (1 - spent) ** 3) * (0.4, 0.75, 0.2, 0.55)[spark % 4]
            place = (
                round(x + math.cos(angle) * (self.rect.height + way * self.rect.width) / 2),
                round(y + math.sin(angle) * (self.rect.height - side) / 2),
            )
            colour = (palette.gold, palette.accent, palette.gold, palette.bad)[spark % 4]
            dot = Rect(0, 0, side, side).move_to(center=place)
            paint.rounded(canvas, dot, mix(colour, palette.panel, int(8 * spent**3) / 8), side)
        self._timers.after(1 / 60, self.invalidate)


class ChallengeDialog(Dialog):
    """`before` and `after` are the challenge's month without this game, and with it."""

    yields_to = (Command.NEW_GAME, Command.BACK_TO_GAME, Command.RESTART)
    is_about_the_game = True

    def __init__(
        self,
        game: Game,
        challenge: Challenge,
        before: Month,
        after: Month,
        go_on: tuple[str, Action] | None,
        timers: Timers,
        pace: float,
    ) -> None:
        badge = after.badge if after.badge != before.badge else None
        is_own = standing(game).earns_points
        title = _("Challenge complete!") if is_own else _("Goal met with help")
        super().__init__(words.badge_earned(badge) if badge else title, 520, shows_title=False)
        self._result = result_line(game, challenge)
        if badge:
            emblem, about = badge_picture(badge, 84), month_title(challenge.day)
        else:
            emblem = symbol_picture("trophy" if is_own else "check", 52, "gold")
            about = f"{words.challenge_name(challenge.level)}  ·  {long_date(challenge.day)}"
        head = Column(
            _Burst(emblem, timers, _BURST_SECONDS if pace and is_own else 0),
            Label(self.name, 25, align="centre", bold=True),
            Label(about, SMALL, "muted", "centre"),
            gap=0,
        )
        result = Column(
            Label(against_par(game.cursor, challenge.par), BODY + 2, align="centre", bold=True),
            Label(words.difficulty_text(challenge.share), align="centre"),
            Label(what_par_means(), SMALL, "muted", "centre"),
            _points_note(challenge, is_own, after.points > before.points),
            gap=2,
        )
        self.body.replace([head, result, badge_progress(after)])
        if go_on:
            self.add_button(go_on[0], self.closing(go_on[1]), default=True)
        self._copy = self.add_button(_("Copy result"), self._copy_result)
        self.add_button(command_name(Command.BACK_TO_GAME), self.cancel, default=not go_on)
        self.focus_on(self.default or self)

    def _copy_result(self) -> None:
        if clipboard.copy(self._result, self):
            self._copy.caption = _("Copied")
            self.announce(self._copy.caption)
            self.refit()


def result_line(game: Game, challenge: Challenge) -> str:
    """The result as a line to share. Pasted into the game, the part before "#" opens the deal."""
    parts = [
        words.challenge_name(challenge.level),
        long_date(challenge.day),
        words.goal_with_limit(challenge.goal),
        against_par(game.cursor, challenge.par),
        *([_("With help")] if standing(game).is_assisted else []),
        ngettext(
            "A simulated casual player meets this goal {count} time in 10.",
            "A simulated casual player meets this goal {count} times in 10.",
            times_in_ten(challenge.share),
        ),
    ]
    return f"{game.record.in_a_line} # {' · '.join(parts)}"


def _points_note(challenge: Challenge, is_own: bool, is_news: bool) -> Label:
    if is_news:
        points = POINTS[challenge.level]
        text = ngettext("You earned {count} point.", "You earned {count} points.", points)
        return Label(text, tone="gold", align="centre", bold=True)
    text = _("You already have its points.") if is_own else _("With help, it earns no points.")
    return Label(text, tone="muted", align="centre")
