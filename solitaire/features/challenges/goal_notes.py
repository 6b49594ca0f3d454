"""What the table says of a challenge: its goal, and that it can no longer be met."""

from collections.abc import Iterator
from functools import partial

from solitaire.features.challenges.words import goal_text, goal_with_limit, progress_text
from solitaire.features.play.solution import SolutionPlayer
from solitaire.klondike.current_game import CurrentGame
from solitaire.klondike.game import Game
from solitaire.klondike.goal import GoalKind
from solitaire.klondike.rules import Rules, Scoring
from solitaire.options import CurrentOptions
from solitaire.solver.dead_end import is_dead_end
from solitaire.ui.commands import Command, Commands
from solitaire.ui.status_bar import Reading
from solitaire.ui.widgets.label import captioned
from solitaire.ui.widgets.notice import Note, Notice
from solitaire.ui.words.catalogue import _, listed, number
from solitaire.ui.words.commands import command_name, shortcut_text
from solitaire.ui.words.moves import spaced

_FEW_MOVES = 10


def goal_readings(game: Game, made: int) -> Iterator[Reading]:
    """The limit and the goal after `made` moves. The goal is last, so a full bar keeps it."""
    goal, position = game.origin.goal, game.snapshots[made].position
    if (moves := goal.moves_left(made)) is not None:
        tone = "bad" if moves <= _FEW_MOVES else "text"
        yield Reading(_("Moves left"), number(max(moves, 0)), "00", tone)
    elif (redeals := goal.redeals_left(position)) is not None:
        yield Reading(
            _("Redeals left"), number(max(redeals, 0)), "0", "text" if redeals > 0 else "bad"
        )
    done, needed = goal.progress(position, game.score_after(made))
    yield Reading(
        goal_text(goal), progress_text(done, needed), progress_text(needed, needed), "gold"
    )


class GoalNotes:
    """The goal shows until the next move, and for as long as there is no status bar to hold it."""

    def __init__(
        self,
        current: CurrentGame,
        options: CurrentOptions,
        commands: Commands,
        solution: SolutionPlayer,
        notice: Notice,
    ) -> None:
        self._current, self._options, self._commands = current, options, commands
        self._solution, self._notice = solution, notice
        self._note: Note | None = None
        current.game_replaced.connect(lambda _arrival, _left: self._show(is_new=True))
        current.position_changed.connect(lambda _change: self._show(is_new=False))
        options.changed.connect(lambda _before, _after: self._show(is_new=not current.game.cursor))
        self._show(is_new=True)

    def _show(self, *, is_new: bool) -> None:
        note = self._wanted(is_new=is_new)
        if not (note and self._note and note.text == self._note.text):
            self._notice.withdraw(self._note)
            self._note = note and self._notice.post(note)

    def _wanted(self, *, is_new: bool) -> Note | None:
        game = self._current.game
        if not game.origin.terms.has_goal or game.is_won or self._solution.is_on:
            return None
        if text := _failure(game):
            names = {Command.RESTART: _("Try again")}
            names[Command.WATCH_SOLUTION] = command_name(Command.WATCH_SOLUTION)
            actions = [(name, partial(self._commands.run, way)) for way, name in names.items()]
            keys = listed(captioned(name, shortcut_text(way)) for way, name in names.items())
            return Note(text, "close", "bad", actions, keys=keys)
        if not self._options.values.status_bar:
            *limits, goal = goal_readings(game, game.cursor)
            left = [captioned(limit.caption, limit.figure) for limit in limits]
            return Note(spaced(goal.caption, listed([goal.figure, *left])), "trophy", "gold")
        return Note(goal_with_limit(game.origin.goal), "trophy", "gold") if is_new else None


def _failure(game: Game) -> str:
    """Why a goal that is not met never will be, where that is sure."""
    goal, position = game.origin.goal, game.position
    if goal.max_moves and game.cursor >= goal.max_moves:
        return _("You are out of moves.")
    if (goal.redeals_left(position) or 0) < 0:
        return _("You went over the limit on redeals.")
    if position.is_won and goal.kind is GoalKind.SCORE:
        return _("No cards are left, and the score fell short.")
    if goal.redeals_left(position) == 0 and not position.stock:
        # Only Vegas rules tell the test of a dead end that the deck is used up.
        vegas = Rules(position.rules.draw, Scoring.VEGAS)
        if is_dead_end(position._replace(rules=vegas, redeals=vegas.max_redeals or 0)):
            return _("You are out of redeals, and no useful move is left.")
    return _("No useful moves.") if is_dead_end(position) else ""
