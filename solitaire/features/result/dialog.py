"""The game is won."""

from collections.abc import Iterator
from datetime import date

from solitaire.common.timers import Action
from solitaire.features.progress.statistics import Records, Statistics
from solitaire.features.progress.words import rate_and_streak_rows
from solitaire.features.result.par import Par
from solitaire.features.result.par_note import ParNote, hardness_to_share
from solitaire.features.result.words import against_par
from solitaire.klondike.game import Game
from solitaire.klondike.rules import Scoring
from solitaire.klondike.standing import Result, standing
from solitaire.ui.commands import Command
from solitaire.ui.widgets import clipboard
from solitaire.ui.widgets.boxes import Column, Row
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Figure, Label, heading, symbol_picture
from solitaire.ui.widgets.style import SMALL
from solitaire.ui.words.catalogue import _, ngettext, number, pgettext
from solitaire.ui.words.commands import command_name
from solitaire.ui.words.dates import deal_origin
from solitaire.ui.words.figures import dollars, duration, rules_name, score_text
from solitaire.ui.words.moves import spaced


class WinDialog(Dialog):
    """The `figures` count this game, but their records are those from before it."""

    yields_to = (Command.NEW_GAME, Command.BACK_TO_GAME, Command.UNDO, Command.REVIEW)
    is_about_the_game = True

    def __init__(
        self,
        game: Game,
        balance: int,
        figures: Statistics,
        daily_streak: int,
        go_on: tuple[Command, Action],
    ) -> None:
        now = standing(game)
        name = _("You won with help!") if now.is_assisted else _("You won!")
        super().__init__(name, 480, shows_title=False)
        self._game, has_crown = game, now.has_crown
        origin = deal_origin(game.origin.day, game.origin.difficulty)
        title = Column(
            symbol_picture("crown" if has_crown else "trophy", 44, "gold"),
            Label(self.name, 27, align="centre", bold=True),
            Label(
                "  ·  ".join(filter(None, (rules_name(game.rules), origin))),
                SMALL,
                "muted",
                "centre",
            ),
            gap=0,
        )
        this_game = Column(heading(_("This game")), *_this_game(game, balance), gap=3)
        # Translators: heading over the statistics of all games up to now.
        so_far = Column(heading(_("So far")), *_so_far(game, figures), gap=3)
        # If this win does not count, the totals are hidden, as they would seem to have missed it.
        so_far.visible = now.counts_as is Result.WON
        notes = [*_crown(game, daily_streak)] if has_crown else []
        notes += _remarks(game, figures.records)
        self._notes = Column(*notes, gap=2)
        self._par: Par | None = None
        self._has_copied = False
        self.par_note = ParNote(game.cursor)
        self.par_note.visible = game.deal.is_fresh
        columns = Row(this_game, so_far, gap=32, even=True)
        self.body.replace([title, columns, self._notes, self.par_note])
        self.add_button(command_name(go_on[0]), self.closing(go_on[1]), default=True)
        self._copy = self.add_button(_("Copy result"), self._copy_result)
        self.add_button(_("Close"), self.cancel)

    def show_par(self, par: Par) -> None:
        self._par = par
        self.par_note.show(par)
        if self._has_copied:
            self._copy_result()

    def _copy_result(self) -> None:
        if clipboard.copy(result_line(self._game, self._par), self):
            self._has_copied = True
            self._copy.caption = _("Copied")
            self.announce(self._copy.caption)
            self.refit()


def result_line(game: Game, par: Par | None) -> str:
    """The result as a line to share. The part before "#" opens the deal, in any language."""
    now = standing(game)
    moves = ngettext("{count} move", "{count} moves", game.cursor)
    parts = [
        _("Won in {time}", time=duration(game.seconds)),
        against_par(game.cursor, par.moves) if par and par.moves else moves,
    ]
    if game.rules.scoring is not Scoring.NONE:
        parts.append(_("Score {score}", score=score_text(game.score, game.rules)))
    if now.is_assisted or game.origin.terms.starts_midway:
        # Translators: the player used the coach in this game.
        parts.append(_("With help") if now.is_assisted else _("Opened partway"))
    elif now.is_practice:
        parts.append(pgettext("a later try", "Practice"))
    elif now.is_clean:
        parts.append(_("No undo, no hints"))
    if game.origin.day:
        parts.append(deal_origin(game.origin.day, None))
    if par:
        parts.append(hardness_to_share(par))
    return f"{game.record.in_a_line} # {' · '.join(parts)}"


def _this_game(game: Game, balance: int) -> Iterator[Figure]:
    rules = game.rules
    yield Figure(_("Time"), duration(game.seconds))
    yield Figure(_("Moves"), number(game.cursor))
    if standing(game).money is not None:
        yield Figure(_("This game"), dollars(game.score))
        # Translators: the player's running total of dollars in Vegas scoring.
        yield Figure(_("Balance"), dollars(balance), bold=True)
    elif rules.scoring is not Scoring.NONE:
        yield Figure(_("Score"), score_text(game.score - game.bonus, rules))
    if rules.scoring is Scoring.STANDARD and game.origin.timed:
        yield Figure(_("Time bonus"), number(game.bonus))
        yield Figure(_("Total"), score_text(game.score, rules), bold=True)


def _so_far(game: Game, figures: Statistics) -> Iterator[Figure]:
    yield Figure(pgettext("count of games", "Played"), number(figures.played))
    yield Figure(pgettext("count of games", "Won"), number(figures.won))
    yield from (Figure(*row) for row in rate_and_streak_rows(figures))
    scores, seconds, moves = figures.records
    if scores and game.rules.scoring is Scoring.STANDARD:
        # Translators: the record as it was before this game.
        yield Figure(_("Previous best score"), number(scores[0].score))
    elif seconds is not None and game.origin.timed:
        yield Figure(_("Previous best time"), duration(seconds))
    elif moves is not None:
        yield Figure(_("Previous fewest moves"), number(moves))


def _is_first_win(game: Game) -> bool:
    win = standing(game)
    return (win.score, win.seconds, win.moves) == (game.score, game.seconds, game.cursor)


def _note(text: str, tone: str = "muted") -> Label:
    return Label(text, tone=tone, align="centre", bold=tone == "gold")


def _crown(game: Game, streak: int) -> Iterator[Label]:
    if game.origin.day == date.today():
        text = ngettext(
            "Today's crown is yours. Daily streak: {count} day.",
            "Today's crown is yours. Daily streak: {count} days.",
            streak,
        )
        yield _note(text, "gold")
    else:
        yield _note(_("This day's crown is yours."), "gold")


def _remarks(game: Game, earlier: Records) -> Iterator[Label]:
    now = standing(game)
    if game.origin.terms.starts_midway:
        yield _note(
            _("This game was opened partway through, so it does not count in your statistics.")
        )
    elif now.is_practice:
        yield _note(
            _("This was practice. Only your first try at a deal counts in your statistics.")
        )
    elif now.counts_as is Result.LOST:
        yield _note(
            _("This game still counts as a loss, because you left it and also used the coach.")
        )
    elif now.is_assisted:
        yield _note(_("Wins with the coach's help are counted separately and do not set records."))
    elif not _is_first_win(game):
        yield _note(_("You already won this game. Only the first win counts."))
    else:
        if now.sets_records and (broken := _broken_records(game, earlier)):
            yield _note(spaced(*broken), "gold")
        if now.is_clean:
            yield _note(_("You won without undo or hints."), "good")
        else:
            yield _note(_("You used undo or hints."))


def _broken_records(game: Game, earlier: Records) -> list[str]:
    scores, seconds, moves = earlier
    has_score = game.rules.scoring is not Scoring.NONE
    records = [
        (_("Your best score yet!"), has_score and (not scores or game.score > scores[0].score)),
        (
            _("Your best time yet!"),
            game.origin.timed and (seconds is None or game.seconds < seconds),
        ),
        (_("Your fewest moves yet!"), moves is None or game.cursor < moves),
    ]
    return [news for news, is_broken in records if is_broken]
