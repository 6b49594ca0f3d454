"""Gathers the news and the figures for the result of a game."""

from collections.abc import Callable
from datetime import date
from functools import partial
from sqlite3 import Connection

from solitaire.common.timers import Action
from solitaire.features.parts import OpenDialog, Parts
from solitaire.features.play.area import PlayArea
from solitaire.features.progress.badges import next_open
from solitaire.features.progress.days import TASKS, Marks, TaskState, marks
from solitaire.features.progress.rating.job import RatingJob
from solitaire.features.progress.rating.matches import RatingResult
from solitaire.features.progress.rating.words import title_of
from solitaire.features.progress.statistics import Statistics, daily_streak, statistics
from solitaire.features.progress.trophies import Counts, is_earned, trophy_counts
from solitaire.features.progress.trophies_tab import offered
from solitaire.features.progress.words import task_name
from solitaire.features.result import news
from solitaire.features.result.dialog import LargeFigure, ResultDialog
from solitaire.features.result.par import Par, par_of, shortest_known
from solitaire.features.result.words import result_line, why_it_does_not_count
from solitaire.klondike.game import Game
from solitaire.klondike.rules import Scoring
from solitaire.klondike.standing import Result, standing
from solitaire.klondike.terms import DAILY
from solitaire.ui.commands import Command
from solitaire.ui.widgets.boxes import Row
from solitaire.ui.widgets.label import Label, captioned, symbol_picture
from solitaire.ui.widgets.style import SMALL
from solitaire.ui.widgets.tiles import centred
from solitaire.ui.words.catalogue import _, ngettext, number, pgettext
from solitaire.ui.words.commands import command_name
from solitaire.ui.words.figures import dollars, duration, score_text


class ResultArea:
    def __init__(
        self, parts: Parts, play: PlayArea, play_task: Callable[[date, str], None]
    ) -> None:
        self._parts, self._play, self._play_task = parts, play, play_task

    def show_win(self, game: Game, open_dialog: OpenDialog) -> None:
        def read(db: Connection) -> tuple[int, Marks]:
            days = marks(db, apart_from=game.id) if game.origin.day else {}
            return daily_streak(db, date.today()), days

        self._parts.database.read(read, lambda found: self._open_win(game, open_dialog, *found))

    def new_dialog(self, title: str, figures: list[LargeFigure]) -> ResultDialog:
        is_animated = self._parts.options.values.is_animated
        return ResultDialog(title, figures, self._parts.timers, is_animated=is_animated)

    def show_the_day(
        self, dialog: ResultDialog, day: date, task: str, before: Marks, after: Marks
    ) -> tuple[str, Action] | None:
        """Tick off the day's four tasks. Returns the way to the next open one after `task`."""

        def done(found: Marks) -> list[str]:
            return [each for each in TASKS if found.get((day, each)) is TaskState.EARNED]

        ticks = [_tick(task_name(each), is_done=each in done(after)) for each in TASKS]
        dialog.notes.add(Row(*ticks, gap=12, align="centre"))
        if len(done(before)) < len(done(after)) == len(TASKS):
            dialog.tell(news.whole_day(day))
            self._play.sounds.play("trophy")
        place = TASKS.index(task)
        following = next_open(after, TASKS[place:] + TASKS[:place], day, date.today())
        if not following or (following[0] != day and day == date.today()):
            return None
        name = _("Play: {task}", task=task_name(following[1]))
        return name if following[0] == day else _("Another unfinished day"), partial(
            self._play_task, *following
        )

    def look_for_trophies(self, dialog: ResultDialog, game: Game) -> None:
        def tell(found: tuple[Counts, Counts]) -> None:
            before, after = found
            trophies = offered(is_relaxed=self._is_relaxed)
            new = [
                each for each in trophies if is_earned(each, after) and not is_earned(each, before)
            ]
            if new and dialog.parent:
                dialog.tell(news.trophies(new))
                self._play.sounds.play("trophy")

        self._parts.database.read(lambda db: (trophy_counts(db, game.id), trophy_counts(db)), tell)

    @property
    def way_on(self) -> tuple[str, Action]:
        is_waiting = self._play.new_games.has_game_waiting
        command = Command.BACK_TO_GAME if is_waiting else Command.NEW_GAME
        return command_name(command), partial(self._parts.commands.run, command)

    @property
    def _is_relaxed(self) -> bool:
        return self._parts.options.values.relaxed

    def _open_win(self, game: Game, open_dialog: OpenDialog, streak: int, days: Marks) -> None:
        def shared_text() -> str:
            return result_line(
                game, found_par[0] if found_par else None, is_relaxed=self._is_relaxed
            )

        now, first_news, found_par = standing(game), news.won(game), list[Par]()
        dialog = self.new_dialog(first_news.headline, self._figures(game))
        dialog.tell(first_news)
        if remark := why_it_does_not_count(game):
            dialog.notes.add(centred(remark, tone="muted"))
        if game.bonus and not self._is_relaxed:
            bonus = _("The score includes a time bonus of {bonus}.", bonus=number(game.bonus))
            dialog.notes.add(centred(bonus, SMALL, "muted"))
        next_task = None
        if day := game.origin.day:
            own = TaskState.EARNED if now.has_crown else TaskState.HELPED
            after = days | {(day, DAILY): max(own, days.get((day, DAILY), own))}
            if now.has_crown:
                dialog.tell(news.crown(day, 0 if self._is_relaxed else streak))
            next_task = self.show_the_day(dialog, day, DAILY, days, after)
        dialog.add_buttons(next_task or self.way_on, shared_text, _("Close"))
        open_dialog(dialog)
        if not remark:
            so_far = partial(statistics, scope=game.rules, apart_from=game.id)
            self._parts.database.read(so_far, partial(self._tell_of_a_counted_win, dialog, game))
        if (now.score, now.moves) == (game.score, game.cursor):
            self.look_for_trophies(dialog, game)
        if game.deal.is_fresh:
            self._find_par(dialog, game, found_par.append)
        if not (remark or self._is_relaxed or game.rules.scoring is Scoring.VEGAS):
            self._find_rating(dialog, game)
        if game.deal.is_fresh:
            self._find_shortest(dialog, game)

    def _figures(self, game: Game) -> list[LargeFigure]:
        moves = LargeFigure(_("Moves"), number(game.cursor))
        if self._is_relaxed:
            return [moves]
        figures = [LargeFigure(_("Time"), duration(game.seconds))]
        if standing(game).money is not None:
            figures.append(LargeFigure(_("This game"), dollars(game.score)))
            # Translators: the player's running total of dollars in Vegas scoring.
            figures.append(LargeFigure(_("Balance"), dollars(self._play.balance.total)))
        elif game.rules.scoring is not Scoring.NONE:
            figures.append(LargeFigure(_("Score"), score_text(game.score, game.rules)))
        return [*figures, moves]

    def _tell_of_a_counted_win(self, dialog: ResultDialog, game: Game, so_far: Statistics) -> None:
        now = standing(game)
        if now.sets_records:
            for record in news.records(game, so_far.records, is_relaxed=self._is_relaxed):
                dialog.tell(record)
        if now.is_clean:
            dialog.tell(news.clean_win(game))
        if so_far.current_streak > 1 and not self._is_relaxed:
            in_a_row = ngettext(
                "{count} win in a row", "{count} wins in a row", so_far.current_streak
            )
            dialog.notes.replace([centred(in_a_row, bold=True), *dialog.notes.children])

    def _find_par(self, dialog: ResultDialog, game: Game, keep: Callable[[Par], object]) -> None:
        def show(par: Par) -> None:
            keep(par)
            dialog.update_copy()
            if par.moves is None:
                figure.set_visible(False)
                return
            figure.show(caption, number(par.moves))
            dialog.announce(figure.name)
            if game.cursor < par.moves and standing(game).result is Result.WON:
                dialog.tell(news.under_par(game.cursor, par.moves))

        # Translators: as in golf: the number of moves that a good player takes.
        caption = _("Par")
        figure = dialog.figures.add(LargeFigure(caption))
        job = partial(par_of, game.deal, game.rules)
        handle = self._parts.worker.submit(job, show, partial(figure.set_visible, False))
        dialog.closed.connect(handle.cancel)
        dialog.refit()

    def _find_shortest(self, dialog: ResultDialog, game: Game) -> None:
        def show(moves: int) -> None:
            if moves < game.cursor:
                text = _("The shortest known win takes {moves} moves.", moves=number(moves))
            else:
                text = _("The coach knows no shorter win than yours.")
            line.show(text)
            dialog.announce(text)

        line = dialog.notes.add(centred("", SMALL, "muted"))
        handle = self._parts.worker.submit(partial(shortest_known, game.record), show)
        dialog.closed.connect(handle.cancel)
        dialog.refit()

    def _find_rating(self, dialog: ResultDialog, game: Game) -> None:
        def show(result: RatingResult) -> None:
            rating, before = result.rating, result.before_latest
            if not rating:
                figure.set_visible(False)
                return
            change = rating.points - before.points if before else 0
            signed = f"{change:+}"
            caption = _("Rating ({change})", change=signed) if change else _("Rating")
            figure.show(caption, number(rating.points), "good" if change > 0 else "text")
            dialog.announce(figure.name)
            if before and change > 0 and title_of(rating) != title_of(before):
                dialog.tell(news.new_title(rating))

        figure = dialog.figures.add(LargeFigure(_("Rating")))
        job = RatingJob(self._parts, game.rules.draw, show, partial(figure.set_visible, False))
        dialog.closed.connect(job.cancel)
        dialog.refit()


def _tick(name: str, *, is_done: bool) -> Row:
    tone = "gold" if is_done else "muted"
    label = Label(name, SMALL, tone, bold=is_done)
    tick = Row(symbol_picture("check" if is_done else "play", 16, tone), label, gap=3, wraps=False)
    tick.summary = (
        captioned(name, pgettext("a daily deal or challenge", "Completed")) if is_done else name
    )
    return tick
