"""What the table says of a challenge: its goal, and that it can no longer be met."""

from collections.abc import Iterator
from functools import partial

from solitaire.features.challenges.goal_picture import goal_picture
from solitaire.features.challenges.words import goal_text, goal_with_limit, progress_text
from solitaire.features.parts import Parts
from solitaire.features.play.solution import SolutionPlayer
from solitaire.features.progress.words import out_of
from solitaire.klondike.game import Game
from solitaire.klondike.goal import GoalKind
from solitaire.klondike.rules import Rules, Scoring
from solitaire.solver.dead_end import is_dead_end
from solitaire.ui.commands import Command
from solitaire.ui.status_bar import Reading
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.label import Label, captioned
from solitaire.ui.widgets.notice import Note
from solitaire.ui.widgets.style import BODY
from solitaire.ui.widgets.tiles import FillBar
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _, listed, number
from solitaire.ui.words.commands import command_name, shortcut_text

_FEW_MOVES = 10


def goal_readings(game: Game, made: int) -> Iterator[Reading]:
    """The limit and the goal after `made` moves. The goal is last, so a full bar keeps it."""
    goal, position = game.origin.goal, game.snapshots[made].position
    if (moves := goal.moves_left(made)) is not None:
        tone = "bad" if moves <= _FEW_MOVES else "text"
        yield Reading(_("Moves left"), number(max(moves, 0)), "00", tone)
    elif (redeals := goal.redeals_left(position)) is not None:
        yield Reading(
            _("Deck turns left"), number(max(redeals, 0)), "0", "text" if redeals > 0 else "bad"
        )
    done, needed = goal.progress(position, game.score_after(made))
    yield Reading(
        goal_text(goal), progress_text(done, needed), progress_text(needed, needed), "gold"
    )


class GoalNotes:
    """The goal is pictured on the table for as long as it can be met."""

    def __init__(self, parts: Parts, solution: SolutionPlayer) -> None:
        self._current, self._commands, self._solution = parts.current, parts.commands, solution
        self._notice, self._images = parts.screen.notice, parts.screen.table.images
        self._note: Note | None = None
        parts.current.on_new_position(self._show)
        parts.options.changed.connect(lambda _before, _after: self._show())
        self._show()

    def _show(self) -> None:
        note = self._wanted()
        if not (note and self._note and note.text == self._note.text):
            self._notice.withdraw(self._note)
            self._note = note and self._notice.post(note)
        if self._note and not self._note.actions:
            self._notice.show_content(self._note, self._picture_of(self._current.game))

    def _wanted(self) -> Note | None:
        game = self._current.game
        if not game.origin.terms.has_goal or game.is_won or self._solution.is_on:
            return None
        if text := _failure(game):
            names = {Command.RESTART: _("Try again")}
            names[Command.WATCH_SOLUTION] = command_name(Command.WATCH_SOLUTION)
            actions = [(name, partial(self._commands.run, way)) for way, name in names.items()]
            keys = listed(captioned(name, shortcut_text(way)) for way, name in names.items())
            return Note(text, "close", "bad", actions, keys=keys)
        return Note(goal_with_limit(game.origin.goal), "trophy", "gold")

    def _picture_of(self, game: Game) -> Widget:
        goal = game.origin.goal
        done, needed = goal.progress(game.position, game.score)
        *limits, _goal = goal_readings(game, game.cursor)
        figures = [
            Label(out_of(done, needed), tone="gold", bold=True),
            *(Label(captioned(each.caption, each.figure), tone=each.tone) for each in limits),
        ]
        task = Label(goal_text(goal), BODY + 1, bold=True)
        task.is_spoken = False  # The notice itself has the words as its name.
        words = Column(task, FillBar(done / needed), Row(*figures, gap=14), gap=3, grows=True)
        return Row(goal_picture(goal, self._images, 64), words, gap=12, wraps=False, grows=True)


def _failure(game: Game) -> str:
    """Why a goal that is not met never will be, where that is sure."""
    goal, position = game.origin.goal, game.position
    if goal.max_moves and game.cursor >= goal.max_moves:
        return _("You are out of moves.")
    if (goal.redeals_left(position) or 0) < 0:
        return _("You turned the deck over too often.")
    if position.is_won and goal.kind is GoalKind.SCORE:
        return _("All the cards are on the foundations, but your score is below the goal.")
    if goal.redeals_left(position) == 0 and not position.stock:
        # Only Vegas rules tell the test of a dead end that the deck is used up.
        vegas = Rules(position.rules.draw, Scoring.VEGAS)
        if is_dead_end(position._replace(rules=vegas, redeals=vegas.max_redeals or 0)):
            return _("You may not turn the deck over again, and no useful move is left.")
    return _("No useful moves are left.") if is_dead_end(position) else ""
