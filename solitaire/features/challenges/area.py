"""Puts a challenge on the table, shows its solution, and ends it."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import accumulate

from solitaire.common.timers import Action
from solitaire.features.challenges.ending import ending_of
from solitaire.features.challenges.goal_hints import Situation, goal_hints
from solitaire.features.challenges.goal_notes import GoalNotes, goal_readings
from solitaire.features.challenges.making import Challenge, challenge_of
from solitaire.features.challenges.queries import unfinished_try
from solitaire.features.coach.stakes import Gate, Stakes
from solitaire.features.hints.area import HintsArea
from solitaire.features.parts import OpenDialog, Parts
from solitaire.features.play.area import PlayArea
from solitaire.features.play.balance import VegasBalance
from solitaire.features.play.game_kind import GameKind
from solitaire.features.progress.badges import POINTS
from solitaire.features.progress.days import Marks, marks
from solitaire.features.progress.words import challenge_name
from solitaire.features.result.area import ResultArea
from solitaire.klondike.current_game import Arrival
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.game import Game
from solitaire.klondike.play_log import EventKind, Origin
from solitaire.klondike.position import Position
from solitaire.klondike.rules import Rules
from solitaire.klondike.standing import standing
from solitaire.klondike.terms import CHALLENGE
from solitaire.solver.grading.grades import Level
from solitaire.ui.commands import GUIDANCE, Command
from solitaire.ui.status_bar import Reading
from solitaire.ui.widgets.dialog import Message
from solitaire.ui.words.catalogue import _, ngettext, number
from solitaire.ui.words.dates import short_date
from solitaire.ui.words.figures import draw_name

# A challenge does without these. They aim at a win rather than at its goal, or see hidden cards.
_MISLEADING = GUIDANCE - {Command.HINT, Command.WATCH_SOLUTION}


class ChallengesArea(GameKind):
    def __init__(
        self, parts: Parts, play: PlayArea, gate: Gate, result: ResultArea, hints: HintsArea
    ) -> None:
        self._result, self._hints = result, hints
        self._current, self._options, self._timers = parts.current, parts.options, parts.timers
        self._read, self._open = parts.database.read, parts.screen.open
        self._new_games, self._solution, self._gate = play.new_games, play.solution, gate
        GoalNotes(parts, self._solution)

    def allows(self, command: Command) -> bool:
        return command not in _MISLEADING

    def own_action(self, command: Command) -> Action | None:
        if command is Command.HINT and not self._current.game.is_won:
            return self._hint
        return self._ask_to_watch if command is Command.WATCH_SOLUTION else None

    def play(self, day: date, level: str) -> None:
        """Put the challenge on the table, resuming an unfinished try if there is one."""

        def resume_or_deal(game_id: int | None) -> None:
            if game_id:
                self._new_games.resume(game_id)
            else:
                self._deal(challenge_of(day, Level(level)))

        game = self._current.in_slots.get(CHALLENGE)
        if game and _task_of(game) == (day, level) and not game.is_won:
            self._current.start(game, Arrival.RESUMED)
        else:
            self._read(partial(unfinished_try, day=day, task=level), resume_or_deal)

    def title(self, game: Game) -> list[str]:
        day, level = _task_of(game)
        with_help = [_("With the coach")] if standing(game).is_helped else []
        return [challenge_name(level), *with_help, draw_name(game.rules.draw), short_date(day)]

    def readings(self, game: Game, made: int, balance: VegasBalance) -> Iterator[Reading]:
        deck = game.snapshots[made].position.stock
        yield Reading(_("Deck"), str(len(deck)), "00", is_minor=True)
        yield Reading(_("Moves"), number(made), "000", is_minor=True)
        yield from goal_readings(game, made)

    def _hint(self) -> None:
        game = self._current.game
        earlier = {snapshot.position for snapshot in game.snapshots[: game.cursor + 1]}
        self._hints.hint(partial(goal_hints, Situation.of(game), earlier))

    def _ask_to_watch(self) -> None:
        """Show the solution, but ask first if that would cost the challenge's points."""

        def ask(stakes: Stakes | None) -> None:
            if self._current.game is not game:
                return
            if not stakes:
                self._watch(game)
                return
            text = ngettext(
                "If you watch, this challenge can no longer earn its {count} point.",
                "If you watch, this challenge can no longer earn its {count} points.",
                POINTS[level],
            )
            watch = _("Watch"), partial(self._watch, game)
            self._open(Message(_("Watch how to win this challenge?"), text, watch))

        game = self._current.game
        _day, level = _task_of(game)
        self._gate.check(game, ask)

    def show_ending(self, game: Game, open_dialog: OpenDialog) -> None:
        def show(before: Marks) -> None:
            dialog = ending_of(game, challenge_of(*_task_of(game)), before, self._result)
            # The cards that are left are not to be played on.
            dialog.cancelled.connect(self._new_games.go_back)
            open_dialog(dialog)
            self._result.look_for_trophies(dialog, game)

        self._read(partial(marks, apart_from=game.id), show)

    def _deal(self, challenge: Challenge) -> None:
        origin = Origin(
            CHALLENGE,
            numbered_deal(challenge.number),
            Rules(challenge.draw),
            difficulty=challenge.level.value,
            day=challenge.day,
            dealt_on=date.today(),
            task=str(challenge.goal),
        )
        self._current.start(Game(origin, now=self._timers.now))

    def _watch(self, game: Game) -> None:
        moves = challenge_of(*_task_of(game)).moves
        positions = accumulate(moves, Position.play, initial=game.record.opening)
        self._current.note(game, EventKind.COACH, game.score, len(game.log))
        self._current.rewind(0)
        self._solution.start(dict(zip(positions, moves, strict=False)).get)


def _task_of(game: Game) -> tuple[date, Level]:
    return game.origin.day or date.today(), Level(game.origin.difficulty or Level.EASY)
