"""History."""

from collections.abc import Callable

from solitaire.klondike.clock import format_duration
from solitaire.klondike.rules import Scoring
from solitaire.klondike.scoring import format_score
from solitaire.storage.database import Database
from solitaire.storage.history import PastGame, count_games, list_games
from solitaire.widgets.dialog import MARGIN, Dialog
from solitaire.widgets.label import Label
from solitaire.widgets.list_view import Column, ListView, Source
from solitaire.widgets.style import SMALL

OnGame = Callable[[int], None]
_COLUMNS = (
    Column("Played", 112),
    Column("Deal", 86),
    Column("Rules", 112),
    Column("Result", 96),
    Column("Score", 48, "right"),
    Column("Time", 48, "right"),
    Column("Moves", 48, "right"),
)


def _cells(game: PastGame) -> list[str]:
    result = (game.outcome or "playing").capitalize()
    scoring = game.rules.scoring
    return [
        f"{game.played_at:%Y-%m-%d %H:%M}",
        str(game.number or "Custom"),
        f"Draw {game.rules.draw}" + f", {scoring.title()}" * (scoring is not Scoring.NONE),
        result + ", assisted" * game.assisted,
        "-" if scoring is Scoring.NONE else format_score(game.score, game.rules),
        format_duration(game.seconds),
        str(game.moves),
    ]


class HistoryDialog(Dialog):
    def __init__(self, database: Database, review: OnGame, replay: OnGame, resume: OnGame) -> None:
        super().__init__("History", 620, 436)
        self.add_title()
        count = database.read(count_games)
        source = Source(
            count, lambda first, rows: database.read(lambda db: list_games(db, first, rows)), _cells
        )
        box = (MARGIN, 58, self.width - 2 * MARGIN, 302)
        self.games = self.add(
            ListView("Games", box, _COLUMNS, source, self._on_select, self._acting(review))
        )
        total = f"{count:,} game{'s' * (count != 1)}" if count else "No games yet"
        self.add(Label(total, (MARGIN, self.button_top, 160, 32), SMALL, "muted"))
        actions = {"Review": review, "Replay": replay, "Resume": resume}
        buttons = {name: self._acting(action) for name, action in actions.items()}
        self._buttons = self.add_buttons(buttons | {"Close": self.close}, "Review")
        self._on_select()

    def _acting(self, action: OnGame) -> Callable[[], None]:
        def act() -> None:
            if game := self.games.selection:
                self.close()
                action(game.id)

        return act

    def _on_select(self) -> None:
        game = self.games.selection
        self._buttons["Review"].set_enabled(game is not None)
        self._buttons["Replay"].set_enabled(game is not None)
        self._buttons["Resume"].set_enabled(game is not None and game.outcome != "won")
