"""Says and marks the step that the position calls for, and takes any other move back."""

from functools import partial

from solitaire.common.timers import Action
from solitaire.features.lesson.script import (
    BASICS,
    DRAW_THREE,
    LessonStep,
    Part,
    part_of,
    steps_done,
)
from solitaire.features.lesson.words import (
    Topic,
    closing_lines,
    keys_text,
    pointer_text,
    task_text,
    topic_text,
)
from solitaire.features.parts import OpenDialog, Parts
from solitaire.features.play.game_kind import GameKind
from solitaire.klondike.game import Game
from solitaire.klondike.moves import ANY_FOUNDATION, STOCK, WASTE
from solitaire.klondike.play_log import Origin
from solitaire.klondike.terms import LESSON, ORDINARY
from solitaire.solver.grading.grades import Difficulty
from solitaire.ui.commands import GUIDANCE, Command
from solitaire.ui.table.sprites import GOLD
from solitaire.ui.table.table import Mark, Marking
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label, captioned
from solitaire.ui.widgets.notice import Note
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.commands import command_name, shortcut_text
from solitaire.ui.words.moves import spaced

_WAIT_FOR_CARDS = 0.1


# Each would give other advice than the lesson's, or make the player's moves.
_WITHOUT = GUIDANCE | {Command.REDO, Command.SEND_ALL_UP}


class LessonArea(GameKind):
    def __init__(self, parts: Parts) -> None:
        self._current, self._options, self._timers = parts.current, parts.options, parts.timers
        self._screen, self._table = parts.screen, parts.screen.table
        self._notice, self._run = parts.screen.notice, parts.commands.run
        self._leave = partial(self._run, Command.BACK_TO_GAME)
        self._note: Note | None = None
        self._has_strayed = False
        parts.current.game_replaced.connect(lambda _arrival, _left: self._clear_if_over())
        # The table is laid out again for new options, a new language and the first touch.
        self._table.laid_out.connect(lambda _is_new_size: self._reword())
        # Rewording waits, or the press that changed the device would find the bar's button gone.
        parts.screen.device_changed.connect(lambda: parts.timers.after(0, self._reword))
        parts.screen.dialogs_changed.connect(self._mark)
        self._table.refused.connect(lambda _why: self._remind())

    def start(self, part: Part = BASICS) -> None:
        self._current.start(Game(Origin(LESSON, part.deal, part.rules), now=self._timers.now))

    def allows(self, command: Command) -> bool:
        return command not in _WITHOUT

    def title(self, game: Game) -> list[str]:
        total = len(part_of(game).steps)
        step = _("Step {number} of {total}", number=steps_done(game) + 1, total=total)
        return [_("Lesson"), step]

    def follow(self) -> None:
        game = self._current.game
        if game.is_won:
            self._clear()
        elif (done := steps_done(game)) < game.cursor:
            self._has_strayed = True
            self._current.rewind(done)  # which brings us here again
        else:
            remark = _("That move is allowed too, but let's keep to the lesson.")
            self._say(remark if self._has_strayed else "")
            self._has_strayed = False
            self._mark()

    def show_ending(self, game: Game, open_dialog: OpenDialog) -> None:
        waiting = self._current.in_slots.get(ORDINARY)
        in_progress = bool(waiting and not waiting.is_untouched)
        dialog = Dialog(_("You won!"), 440)
        dialog.is_about_the_game, dialog.yields_to = True, (Command.NEW_GAME, Command.BACK_TO_GAME)
        is_last = part_of(game) is DRAW_THREE
        lines = closing_lines(is_last_part=is_last, has_game_in_progress=in_progress)
        dialog.body.replace([*map(Label, lines)])
        dialog.add_button(_("Play an Easy game"), dialog.closing(self._deal_easy_game))
        dialog.add_button(command_name(Command.BACK_TO_GAME), dialog.closing(self._leave))
        go_on: Action
        if is_last:
            name, go_on = _("Try the puzzles"), self._open_learn
        else:
            name, go_on = _("Learn draw three"), partial(self.start, DRAW_THREE)
        dialog.focus_on(dialog.add_button(name, dialog.closing(go_on), default=True))
        open_dialog(dialog)

    def _open_learn(self) -> None:
        """The player's own game waits behind the page."""
        self._leave()
        self._run(Command.PRACTICE)

    def _deal_easy_game(self) -> None:
        self._options.change(
            draw=1, **{self._options.values.deal_kind_field: Difficulty.EASY.value}
        )
        self._run(Command.NEW_GAME)

    @property
    def _step(self) -> LessonStep | None:
        game = self._current.game
        is_on = game is self._current.in_slots.get(LESSON) and steps_done(game) == game.cursor
        return part_of(game).steps[game.cursor] if is_on else None

    def _words(self, step: LessonStep) -> tuple[str, str]:
        """What to show, and what a screen reader adds: it always gives the keys."""
        position, move = self._current.position, step.move
        how, keys = keys_text(position, move), ""
        if not self._screen.shows_focus:
            is_touch, options = self._screen.style.is_for_fingers, self._options.values
            keys = how
            how = pointer_text(position, move, is_touch=is_touch, click_moves=options.click_to_move)
        return f"{topic_text(step.topic)}\n{spaced(task_text(position, move), how)}", keys

    def _say(self, remark: str = "") -> None:
        if step := self._step:
            text, keys = self._words(step)
            leave = _("Leave the lesson")
            if not self._note:
                keys = spaced(keys, captioned(leave, shortcut_text(Command.BACK_TO_GAME)))
            self._notice.withdraw(self._note)
            # Esc is not a way out, as it puts a lifted card back.
            note = Note(
                f"{remark}\n{text}".strip(), "hint", "gold", [(leave, self._leave)], keys=keys
            )
            self._note = self._notice.post(note)

    def _reword(self) -> None:
        step = self._step
        if step and self._note and not self._note.text.endswith(self._words(step)[0]):
            self._say()

    def _remind(self) -> None:
        """Repeat the task after a move that the rules refuse. Their reason shows as in any game."""
        if step := self._step:
            position, move = self._current.position, step.move
            self._screen.announce(spaced(task_text(position, move), keys_text(position, move)))
            self._mark()

    def _mark(self) -> None:
        if not (step := self._step):
            return
        table, position = self._table, self._current.position
        if self._screen.dialog:  # a review, say, which uses the table
            table.marks.pop(Marking.MOVE_IN_QUESTION, None)
            return
        if table.position != position:
            self._timers.after(_WAIT_FOR_CARDS, self._mark)
            return
        card, target = step.move
        if card is None:
            target = WASTE if step.topic in (Topic.WASTE, Topic.BURIED) else STOCK
        elif target == ANY_FOUNDATION:
            target = position.foundation_for(card) or target
        table.suggest(step.move)
        # The suggestion goes when a card is picked up, just when its place is being looked for.
        table.marks[Marking.MOVE_IN_QUESTION] = Mark(table.piles[target], -1, GOLD)

    def _clear_if_over(self) -> None:
        if self._note and not self._step:
            self._clear()

    def _clear(self) -> None:
        self._notice.withdraw(self._note)
        self._note = None
        self._table.marks.pop(Marking.MOVE_IN_QUESTION, None)
