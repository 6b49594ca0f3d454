"""A puzzle on the table: its task, the answer to each move, and the ways on from there."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import lru_cache, partial
from itertools import zip_longest

from solitaire.features.parts import OpenDialog, Parts
from solitaire.features.play.game_kind import GameKind
from solitaire.features.play.playback import Playback
from solitaire.features.practice import words
from solitaire.features.practice.puzzle_panel import PuzzlePanel
from solitaire.features.practice.puzzles.attempt import Attempt, PuzzleProgress, attempt_at
from solitaire.features.practice.puzzles.values import (
    ANY_THEME,
    OWN,
    Puzzle,
    WrongMove,
    format_puzzle,
    stored_puzzle,
)
from solitaire.features.practice.queries import note_try
from solitaire.klondike.deals import Deal
from solitaire.klondike.game import Game
from solitaire.klondike.moves import Move
from solitaire.klondike.play_log import Origin
from solitaire.klondike.position import Position
from solitaire.klondike.terms import PUZZLE
from solitaire.solver.grading.grades import Level
from solitaire.ui.commands import GUIDANCE, Command
from solitaire.ui.table.sprites import GOLD, RED
from solitaire.ui.table.table import Marking
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label
from solitaire.ui.widgets.notice import Actions
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.commands import command_name

# Until the puzzle is solved. Each would give the answer away, or make the player's moves.
_HELP = GUIDANCE | {Command.SEND_ALL_UP}
_SLOW, _QUICK = 1.0, 0.5  # seconds for each move of an answer, and of a game that fails
_MARKINGS = (Marking.MOVE_IN_QUESTION, Marking.NEEDED_CARD)


@lru_cache(1)
def _task_of(task: str) -> tuple[str, Puzzle | None]:
    """The series and the puzzle. A game carries both, so that resuming it reads nothing else."""
    series, _space, line = task.partition(" ")
    return series, stored_puzzle(line)


class PuzzleTable(GameKind):
    """The task stands in a side panel. Whatever follows it is a dialog in the same place."""

    def __init__(self, parts: Parts, start_next: Callable[[str, Level], None]) -> None:
        self._current, self._database, self._timers = parts.current, parts.database, parts.timers
        self._screen, self._table = parts.screen, parts.screen.table
        self._is_open = False  # whether the puzzle on the table is still to be solved
        self._go_back = partial(parts.commands.run, Command.BACK_TO_GAME)
        self._start_next = start_next
        self._playback = Playback(parts.timers)
        self._dialog: PuzzlePanel | None = None
        self._panel_for: Game | None = None
        self._played_out: Game | None = None
        self._judged: WrongMove | None = None
        parts.current.game_replaced.connect(lambda _arrival, _left: self._clear_if_gone())
        parts.language_changed.connect(self._translate)

    @property
    def key(self) -> str | None:
        """Of the puzzle that was shown last."""
        puzzle = self._task[1]
        return puzzle.key if puzzle else None

    @property
    def last_choice(self) -> tuple[str, Level]:
        series, puzzle = self._task
        return (series, puzzle.level) if puzzle and series != OWN else (ANY_THEME, Level.EASY)

    @property
    def ways_out(self) -> Actions:
        """From a puzzle that is on the table, and not solved yet."""
        actions = [(_("See the answer"), self._show_answer), (_("Skip"), self._skip)]
        return actions if self._screen.side_panel else []

    def start(self, series: str, puzzle: Puzzle) -> None:
        position, task = puzzle.record.position, f"{series} {format_puzzle(puzzle)}"
        origin = Origin(PUZZLE, Deal.of(position), position.rules, dealt_on=date.today(), task=task)
        self._current.start(Game(origin, now=self._timers.now))

    def title(self, game: Game) -> list[str]:
        series, puzzle = _task_of(game.origin.task)
        return words.title(series, puzzle) if puzzle else []

    def allows(self, command: Command) -> bool:
        return not (self._is_open and command in _HELP)

    def follow(self) -> None:
        """After each change of a puzzle's game."""
        game, puzzle = self._current.game, self._task[1]
        own = game.cursor - len(game.last_turn[1:])  # without the cards that went up by themselves
        is_open = (
            puzzle is not None
            and attempt_at(puzzle, self._start, game.moves[:own]).progress
            is not PuzzleProgress.RIGHT
            and not (game.is_won or (game is self._played_out and own < game.cursor))
        )
        if is_open and own < game.cursor:
            self._current.rewind(own)  # which brings us here again
            return
        self._is_open = is_open
        if is_open:
            self._played_out = None
            self._show_task()
        self._timers.after(0, self._respond)  # once the gesture that made the move is over

    def close(self) -> None:
        if self._dialog:
            self._dialog.close()

    def show_ending(self, game: Game, open_dialog: OpenDialog) -> None:
        dialog = Dialog(_("You won!"), 400)
        dialog.is_about_the_game, dialog.yields_to = True, (Command.NEW_GAME, Command.BACK_TO_GAME)
        dialog.body.add(Label(_("You played the puzzle out to a win.")))
        dialog.add_button(command_name(Command.BACK_TO_GAME), dialog.closing(self._go_back))
        dialog.focus_on(
            dialog.add_button(_("Next puzzle"), dialog.closing(self._next), default=True)
        )
        open_dialog(dialog)

    @property
    def _task(self) -> tuple[str, Puzzle | None]:
        game = self._current.in_slots.get(PUZZLE)
        return _task_of(game.origin.task if game else "")

    @property
    def _puzzle(self) -> Puzzle:
        puzzle = self._task[1]
        assert puzzle
        return puzzle

    @property
    def _start(self) -> Position:
        return self._current.game.snapshots[0].position

    @property
    def _attempt(self) -> Attempt:
        return attempt_at(self._puzzle, self._start, self._current.game.moves)

    def _respond(self) -> None:
        game = self._current.game
        if game.origin.kind != PUZZLE or game is self._played_out or self._dialog or not self.key:
            return
        progress, made, wrong = self._attempt
        if progress not in (PuzzleProgress.OPEN, PuzzleProgress.IDLE):
            self._note(is_solved=progress is PuzzleProgress.RIGHT)
        if wrong:
            self._show_wrong(wrong, game.snapshots[made].position)
        elif progress is PuzzleProgress.STUCK:
            self._open(words.stuck_page(), self._retries)
        elif progress is PuzzleProgress.IDLE:
            self._open(words.idle_page(), self._retries)
        elif progress is PuzzleProgress.RIGHT:
            is_latest = made > game.cursor - len(game.last_turn)
            if is_latest and not game.is_won:
                self._show_solved(made)
            else:
                self._play_out()

    def _show_task(self) -> None:
        series, panel = self._task[0], self._screen.side_panel
        if not isinstance(panel, PuzzlePanel) or self._panel_for is not self._current.game:
            self._panel_for = self._current.game
            self._screen.set_side_panel(panel := self._new_panel(is_dialog=False))
            panel.show_deck(self._current.position)
            panel.show(words.task_page(series, self._puzzle, self._start), self.ways_out)
            self._screen.announce(words.spoken_task(panel.spoken))
        panel.show_deck(self._current.position)

    def _show_solved(self, made: int) -> None:
        game = self._current.game
        page = words.solved_page(self._puzzle, self._start, game.snapshots[made].position)
        self._open(page, [*self._tempting, *self._ways_on])

    def _show_answer(self) -> None:
        self._note(is_solved=False)
        again = [(_("Show it again"), self._show_answer), (_("Try it myself"), self.close)]
        self._open(words.answer_page(self._puzzle, self._start), [*again, *self._ways_on])
        self._playback.start(self._shown(self._start, self._puzzle.answer, _SLOW))

    def _show_tempting(self) -> None:
        wrong, series = self._puzzle.wrong[0], self._task[0]
        page = words.tempting_page(series, self._puzzle, self._start)
        self._show_failure(wrong, page, self._ways_on, self._start.after(wrong.way))

    def _show_wrong(self, wrong: WrongMove, position: Position) -> None:
        page = words.wrong_page(self._puzzle, self._start, wrong)
        self._show_failure(wrong, page, self._retries, position)

    def _show_failure(
        self, wrong: WrongMove, page: words.PuzzlePage, actions: Actions, position: Position
    ) -> None:
        def play_on() -> Iterator[float]:
            self._show_page(page, [again, *actions])
            yield from self._shown(self._start.after(wrong.way), wrong.sequel or (), _QUICK)
            self._show_page(words.dead_end_page(page), [again, *actions])

        again = (_("See how it ends"), lambda: self._playback.start(play_on()))
        if any(move.card for move in wrong.sequel or ()):
            self._open(page, [again, *actions], wrong)
        else:
            self._open(page if wrong.sequel is None else words.dead_end_page(page), actions, wrong)
        self._show_position(position)

    @property
    def _tempting(self) -> Actions:
        name = _("See what you played") if self._task[0] == OWN else _("See the tempting move")
        return [] if self._puzzle.is_way_on else [(name, self._show_tempting)]

    @property
    def _retries(self) -> Actions:
        return [*self.ways_out, (_("Try again"), self.close)]

    @property
    def _ways_on(self) -> Actions:
        return [(_("Play it out"), self._play_out), (_("Next puzzle"), self._next)]

    def _new_panel(self, *, is_dialog: bool) -> PuzzlePanel:
        return PuzzlePanel(self.title(self._current.game), self._start, is_dialog=is_dialog)

    def _open(
        self, page: words.PuzzlePage, actions: Actions, judged: WrongMove | None = None
    ) -> None:
        self._playback.stop()
        self._judged = judged
        if self._dialog:
            self._show_page(page, actions)
        else:
            self._dialog = dialog = self._new_panel(is_dialog=True)
            dialog.show(page, actions)
            dialog.show_deck(self._current.position)
            dialog.closed.connect(partial(self._on_close, self._current.game))
            self._screen.open(dialog)

    def _show_page(self, page: words.PuzzlePage, actions: Actions) -> None:
        if self._dialog:
            self._dialog.show(page, actions)
            self._screen.announce(self._dialog.spoken)

    def _shown(self, position: Position, moves: Sequence[Move], interval: float) -> Iterator[float]:
        """Steps for the playback, which shows a row of draws as one."""
        self._show_position(position)
        for move, following in zip_longest(moves, moves[1:]):
            position = position.play(move)
            if move.card or not following or following.card:
                yield interval
                self._show_position(position)

    def _show_position(self, position: Position) -> None:
        """With the card of a wrong move in red, and the card that it shut out in gold."""
        wrong = self._judged
        cards = (wrong.way[-1].card, wrong.why.needy) if wrong else (None, None)
        if position != self._table.position:
            self._table.show(position)
        for marking, card, colour in zip(_MARKINGS, cards, (RED, GOLD), strict=True):
            self._table.mark_card(marking, card, colour)
        if self._dialog:
            self._dialog.show_deck(position, cards[1])

    def _on_close(self, game: Game) -> None:
        """A puzzle that is solved is played out, and any other starts again."""
        self._playback.stop()
        self._dialog = self._judged = None
        self._show_position(self._current.position)
        if game is not self._current.game:
            return
        if self._attempt.progress is PuzzleProgress.RIGHT:
            self._play_out()
        else:
            self._current.rewind(0)

    def _play_out(self) -> None:
        self.close()
        self._played_out = self._current.game
        self._screen.set_side_panel(None)
        if self._attempt.progress is not PuzzleProgress.RIGHT:
            self._current.play(*self._puzzle.answer)

    def _skip(self) -> None:
        self._note(is_solved=False)
        self._next()

    def _next(self) -> None:
        series, puzzle = self._task
        self._start_next(series, puzzle.level if puzzle else Level.EASY)

    def _note(self, *, is_solved: bool) -> None:
        values = self._puzzle.key, self._current.game.origin.dealt_on or date.today(), is_solved
        self._database.write(values, lambda db: note_try(db, *values))

    def _clear_if_gone(self) -> None:
        if self._screen.side_panel and self._panel_for is not self._current.game:
            self._screen.set_side_panel(None)

    def _translate(self) -> None:
        if self._screen.side_panel:
            self._panel_for = None
            self._show_task()
