"""A puzzle on the table: its task and hints, the answer to each move, and what follows."""

from collections.abc import Callable, Iterator
from datetime import date
from enum import IntEnum
from functools import partial

from solitaire.cards import Card
from solitaire.common.timers import Action
from solitaire.features.parts import OpenDialog, Parts
from solitaire.features.play.game_kind import GameKind
from solitaire.features.practice import explanations as pages
from solitaire.features.practice.explanations import PuzzlePage, Remark
from solitaire.features.practice.puzzle_panel import PuzzlePanel
from solitaire.features.practice.puzzles.attempt import (
    Attempt,
    PuzzleProgress,
    attempt_at,
    way_from,
)
from solitaire.features.practice.puzzles.point import carried_on, followed_up
from solitaire.features.practice.puzzles.task import EXAMPLE, OWN, Task, stored_task
from solitaire.features.practice.puzzles.values import WrongMove
from solitaire.features.practice.queries import MOST_STARS, note_try, stars_left
from solitaire.features.practice.stage import QUICK, SLOW, Stage
from solitaire.klondike.deals import Deal
from solitaire.klondike.game import Game
from solitaire.klondike.moves import DRAW
from solitaire.klondike.play_log import Origin
from solitaire.klondike.position import Position
from solitaire.klondike.terms import PUZZLE
from solitaire.solver.judging.missed import in_reach
from solitaire.solver.ways import seen_deck
from solitaire.ui.commands import GUIDANCE, Command
from solitaire.ui.sound import Sounds
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.notice import Actions
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.commands import command_name

# Until the puzzle is solved. Each would give the answer away, or make the player's moves.
_HELP = GUIDANCE | {Command.SEND_ALL_UP}


class Hinted(IntEnum):
    """How much the hints have told."""

    NOTHING = 0
    IDEA = 1
    CARD = 2
    MOVE = 3


class PuzzleTable(GameKind):
    """The task stands in a side panel. Whatever follows it is on the stage, in the same place."""

    def __init__(self, parts: Parts, sounds: Sounds, go_on: Callable[[], None]) -> None:
        self._current, self._database, self._timers = parts.current, parts.database, parts.timers
        self._screen, self._table, self._sounds = parts.screen, parts.screen.table, sounds
        self._run, self._go_on = parts.commands.run, go_on
        self.stage = Stage(parts)
        self.stage.closed.connect(self._on_close)
        self._game: Game | None = None  # that the following are about
        self._is_open = False  # whether the puzzle is still to be solved
        self._is_played_out = self._is_introduced = False
        self._stars, self._hinted, self._plays_before = MOST_STARS, Hinted.NOTHING, 0
        parts.current.game_replaced.connect(lambda _arrival, _left: self._clear_if_gone())
        parts.language_changed.connect(self._translate)

    @property
    def last_task(self) -> Task | None:
        game = self._current.in_slots.get(PUZZLE)
        return stored_task(game.origin.task) if game else None

    def start(self, task: Task) -> None:
        position = task.puzzle.record.position
        origin = Origin(
            PUZZLE, Deal.of(position), position.rules, dealt_on=date.today(), task=str(task)
        )
        self._current.start(Game(origin, now=self._timers.now))

    def title(self, game: Game) -> list[str]:
        task = stored_task(game.origin.task)
        return pages.title(task) if task else []

    def allows(self, command: Command) -> bool:
        return not (self._is_open and command in _HELP)

    def own_action(self, command: Command) -> Action | None:
        return self._hint if self._is_open and command is Command.HINT else None

    def follow(self) -> None:
        """After each change of a puzzle's game."""
        game, task = self._current.game, self.last_task
        if game is not self._game:
            self._take_up(game)
        own = game.cursor - len(game.last_turn[1:])  # without the cards that went up by themselves
        is_open = (
            task is not None
            and attempt_at(task.puzzle, self._start, game.moves[:own]).progress
            is not PuzzleProgress.RIGHT
            and not (game.is_won or (self._is_played_out and own < game.cursor))
        )
        if is_open and own < game.cursor:
            self._current.rewind(own)  # which brings us here again
            return
        self._is_open = is_open
        if is_open:
            self._is_played_out = False
            self._show_task()
        self._timers.after(0, self._respond)  # once the gesture that made the move is over

    def show_ending(self, game: Game, open_dialog: OpenDialog) -> None:
        dialog = Dialog(_("You won!"), 400)
        dialog.is_about_the_game, dialog.yields_to = True, (Command.NEW_GAME, Command.BACK_TO_GAME)
        dialog.body.add(Label(_("You played the puzzle out to a win.")))
        go_back = dialog.closing(partial(self._run, Command.BACK_TO_GAME))
        dialog.add_button(command_name(Command.BACK_TO_GAME), go_back)
        dialog.focus_on(
            dialog.add_button(_("Next puzzle"), dialog.closing(self._go_on), default=True)
        )
        open_dialog(dialog)

    @property
    def _task(self) -> Task:
        task = self.last_task
        assert task
        return task

    @property
    def _start(self) -> Position:
        return self._current.game.snapshots[0].position

    @property
    def _attempt(self) -> Attempt:
        return attempt_at(self._task.puzzle, self._start, self._current.game.moves)

    @property
    def _day(self) -> date:
        return self._current.game.origin.dealt_on or date.today()

    def _take_up(self, game: Game) -> None:
        """Starting a puzzle again does not bring back the stars that it has lost that day."""

        def learn(stars: int) -> None:
            if game is self._game and stars < self._stars:
                self._stars = stars
                if self._is_open:
                    self._show_task()

        self._remove_panel()
        self._game, self._is_played_out, self._is_introduced = game, False, False
        self._stars, self._hinted = MOST_STARS, Hinted.NOTHING
        self._plays_before = game.log.plays
        if task := self.last_task:
            self._database.read(partial(stars_left, puzzle=task.puzzle.key, day=self._day), learn)

    def _respond(self) -> None:
        game = self._current.game
        if game is not self._game or self._is_played_out or self.stage.is_open:
            return
        if not (task := self.last_task):
            return
        puzzle, start, (progress, made, wrong) = task.puzzle, self._start, self._attempt
        if progress is PuzzleProgress.OPEN:
            self._introduce(task)
        elif progress is PuzzleProgress.IDLE:
            self._open(pages.idle_page(), self._retries)
        elif progress is PuzzleProgress.RIGHT:
            self._note(is_solved=True)
            if made > game.cursor - len(game.last_turn) and not game.is_won:
                self._show_solved(made)
            else:
                self._play_out()
        else:
            if game.log.plays > self._plays_before:  # A resumed game has paid for its move.
                self._lose_stars(1)
                self._sounds.play("refuse")
            if wrong:
                self._show_failure(wrong, pages.wrong_page(puzzle, start, wrong), self._retries)
            elif progress is PuzzleProgress.AIMLESS and (decoy := game.moves[made - 1].card):
                self._open(pages.aimless_page(puzzle, start, decoy), self._retries)
            else:
                self._open(pages.stuck_page(puzzle, start, game.moves), self._retries)

    def _introduce(self, task: Task) -> None:
        if task.series == EXAMPLE and task.chapter and not self._is_introduced:
            self._is_introduced = True
            actions = [self._leave, self._next, (_("Watch the example"), self._show_answer)]
            self._open(pages.opening_page(task.chapter), actions)

    def _show_task(self) -> None:
        task, panel = self._task, self._screen.side_panel
        is_new = not isinstance(panel, PuzzlePanel)
        if not isinstance(panel, PuzzlePanel):
            panel = PuzzlePanel(pages.title(task), self._start, self._draw_to)
        page = pages.task_page(task, self._start, self._hint_remark())
        names = _("Hint"), _("Show the card"), _("Show the move"), _("See the answer")
        actions = [(_("Skip"), self._skip), (names[self._hinted], self._hint)]
        panel.show(page, actions, self._stars_shown)
        panel.show_deck(self._current.position, page.rings)
        self._table.rings = page.rings
        if is_new:
            self._screen.set_side_panel(panel)
            self._screen.announce(pages.spoken_task(panel.spoken))

    def _hint_remark(self) -> Remark | None:
        """A hint that has been given keeps up with the player's moves."""
        puzzle, position = self._task.puzzle, self._current.position
        if self._hinted <= Hinted.IDEA:
            return pages.idea_hint(puzzle) if self._hinted else None
        if not (line := way_from(puzzle, self._start, position)):
            return Remark(_("Undo your last move, and look again."))
        if self._hinted is Hinted.CARD:
            return pages.card_hint(line)
        return pages.move_hint(position, line)

    def _hint(self) -> None:
        if self._hinted is Hinted.MOVE:
            self._show_answer()
            return
        self._hinted = Hinted(self._hinted + 1)
        self._lose_stars(1)
        self._sounds.play("hint")
        self._show_task()
        if remark := self._hint_remark():
            self._screen.announce(remark.text)
        if self._hinted is Hinted.MOVE:
            line = way_from(self._task.puzzle, self._start, self._current.position)
            self._table.suggest(next(iter(line), None))

    def _draw_to(self, card: Card) -> None:
        if card in in_reach(seen_deck(self._current.position)):
            while self._current.position.waste[-1:] != (card,):
                self._current.play(DRAW)

    def _show_solved(self, made: int) -> None:
        task, game = self._task, self._current.game
        line = followed_up(self._start, game.moves[:made], task.puzzle.answer)
        self._sounds.play("suit")
        self._open(pages.solved_page(task, self._start, line), [*self._tempting, *self._ways_on])
        self.stage.play(self.stage.steps(game.snapshots[made].position, line[made:], SLOW))

    def _show_answer(self) -> None:
        self._lose_stars(MOST_STARS)
        again = [
            (_("Show the answer again"), self._show_answer),
            (_("Try it myself"), self.stage.close),
        ]
        self._open(pages.answer_page(self._task, self._start), [*again, self._leave, self._next])
        line = carried_on(self._start, self._task.puzzle.answer)
        self.stage.play(self.stage.steps(self._start, line, SLOW))

    def _show_tempting(self) -> None:
        wrong = self._task.puzzle.wrong[0]
        self._show_failure(wrong, pages.tempting_page(self._task, self._start), self._ways_on)
        self.stage.set_position(self._start.after(wrong.way))

    def _show_failure(self, wrong: WrongMove, page: PuzzlePage, actions: Actions) -> None:
        def steps() -> Iterator[float]:
            yield from self.stage.steps(self._start.after(wrong.way), wrong.sequel or (), QUICK)
            end = self._table.position
            self._open(pages.dead_end_page(page), actions)
            self.stage.set_position(end)

        if any(move.card for move in wrong.sequel or ()):
            self._open(
                page, [(_("See how the game ends"), lambda: self.stage.play(steps())), *actions]
            )
        else:
            self._open(page if wrong.sequel is None else pages.dead_end_page(page), actions)

    @property
    def _tempting(self) -> Actions:
        name = _("See what you played") if self._task.series == OWN else _("See the tempting move")
        return [] if self._task.puzzle.is_way_on else [(name, self._show_tempting)]

    @property
    def _retries(self) -> Actions:
        return [(_("See the answer"), self._show_answer), (_("Try again"), self.stage.close)]

    @property
    def _ways_on(self) -> Actions:
        return [(_("Finish this game"), self._play_out), self._leave, self._next]

    @property
    def _leave(self) -> tuple[str, Action]:
        return _("Back to Learn"), self._open_learn

    @property
    def _next(self) -> tuple[str, Action]:
        is_example = self._task.series == EXAMPLE
        return _("Start the puzzles") if is_example else _("Next puzzle"), self._go_on

    @property
    def _stars_shown(self) -> int | None:
        return None if self._task.series == EXAMPLE else self._stars

    def _open(self, page: PuzzlePage, actions: Actions) -> None:
        self.stage.show(pages.title(self._task), page, actions, self._stars_shown)

    def _on_close(self) -> None:
        """A puzzle that is solved is played out, and any other starts again."""
        if self._game is not self._current.game:
            return
        if self._attempt.progress is PuzzleProgress.RIGHT:
            self._play_out()
        else:
            self._current.rewind(0)
            self._show_task()

    def _play_out(self) -> None:
        self.stage.close()
        self._is_played_out = True
        self._remove_panel()

    def _open_learn(self) -> None:
        self.stage.close()
        self._run(Command.PRACTICE)

    def _skip(self) -> None:
        self._note(is_solved=False)
        self._go_on()

    def _lose_stars(self, count: int) -> None:
        """Solving a puzzle always earns a star."""
        self._stars = max(self._stars - count, 1)
        self._note(is_solved=False)

    def _note(self, *, is_solved: bool) -> None:
        if self._task.series != EXAMPLE:
            values = self._task.puzzle.key, self._day, is_solved, self._stars
            self._database.write(values, lambda db: note_try(db, *values))

    def _remove_panel(self) -> None:
        if self._screen.side_panel:
            self._screen.set_side_panel(None)
            self._table.rings = {}

    def _clear_if_gone(self) -> None:
        if self._game is not self._current.game:
            self._remove_panel()

    def _translate(self) -> None:
        if self._screen.side_panel:
            self._remove_panel()
            self._show_task()
