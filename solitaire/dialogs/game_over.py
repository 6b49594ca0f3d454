"""The two ways a game ends."""

from collections.abc import Callable

from solitaire.klondike.clock import format_duration
from solitaire.klondike.game import Game
from solitaire.klondike.rules import Scoring
from solitaire.klondike.scoring import format_score
from solitaire.storage.statistics import Records
from solitaire.widgets.button import Button
from solitaire.widgets.dialog import MARGIN, Dialog
from solitaire.widgets.label import Figure, Label, Symbol
from solitaire.widgets.style import SMALL

Action = Callable[[], object]


class WinDialog(Dialog):
    yields_to = ("New game", "Undo")

    def __init__(self, game: Game, balance: int, earlier: Records, new_game: Action) -> None:
        figures, (note, tone) = _figures(game, balance), _note(game, earlier)
        below = 146 + 26 * len(figures)
        super().__init__("You won!", 380, below + 68 + 32 * bool(note))
        self.add(Symbol("trophy", (166, 22, 48, 48), "gold"))
        self.add(Label(self.name, (0, 72, self.width, 38), 27, align="centre", bold=True))
        self.add(Label(str(game.rules), (0, 110, self.width, 20), SMALL, "muted", "centre"))
        for row, (caption, figure) in enumerate(figures.items()):
            box = (70, 140 + 26 * row, self.width - 140, 26)
            self.add(Figure(caption, figure, box, bold=caption in ("Total", "Balance")))
        if note:
            self.add(
                Label(
                    note,
                    (10, below, self.width - 20, 24),
                    tone=tone,
                    align="centre",
                    bold=tone == "gold",
                )
            )
        self.default = self.add(
            Button("New game", (70, self.button_top, 136, 32), self.closing(new_game), "primary")
        )
        self.add(Button("Close", (214, self.button_top, 96, 32), self.cancel))


def _figures(game: Game, balance: int) -> dict[str, str]:
    rules = game.rules
    figures = {"Time": format_duration(game.seconds), "Moves": f"{game.cursor:,}"}
    if rules.scoring is not Scoring.NONE:
        figures["Score"] = format_score(game.score - game.bonus, rules)
    if rules.scoring is Scoring.STANDARD and game.facts.timed:
        figures |= {"Time bonus": f"{game.bonus:,}", "Total": format_score(game.score, rules)}
    if game.facts.cumulative:
        figures["Balance"] = format_score(balance + game.score, rules)
    return figures


def _note(game: Game, earlier: Records) -> tuple[str, str]:
    facts = game.facts
    if not (facts.sets_records and facts.win):
        return (
            f"{'An assisted game' if facts.assisted else 'A game opened midway'} sets no records.",
            "muted",
        )
    score, seconds, moves, _ = facts.win
    if (score, seconds, moves) != (game.score, game.seconds, game.cursor):
        return "Only this game's first win counts.", "muted"
    scores, best_seconds, fewest_moves = earlier
    broken = {
        "best score": game.rules.scoring is not Scoring.NONE
        and (not scores or score > scores[0].score),
        "best time": facts.timed and (best_seconds is None or seconds < best_seconds),
        "fewest moves": fewest_moves is None or moves < fewest_moves,
    }
    names = ", ".join(name for name, is_broken in broken.items() if is_broken)
    return f"New record: {names}" * bool(names), "gold"


class NoMoreMovesDialog(Dialog):
    yields_to = (
        "New game",
        "Undo",
        "Restart this deal",
        "Back to last winnable position",
        "Review game",
    )

    def __init__(
        self,
        *,
        can_undo: bool,
        undo: Action,
        restart: Action,
        new_game: Action,
        rewind: Action,
        review: Action,
    ) -> None:
        super().__init__("No more moves", 440, 226)
        self.add_title()
        text = (
            "No move can turn up a card, play one from the stock or build the foundations any "
            "higher."
        )
        self.add(Label(text, (MARGIN, 54, self.width - 2 * MARGIN, 42)))
        looking_back = [
            self.add(
                Button(
                    "Back to last winnable position",
                    (MARGIN, 114, 252, 32),
                    self.closing(rewind),
                    symbol="first",
                )
            ),
            self.add(Button("Review game", (MARGIN + 260, 114, 136, 32), self.closing(review))),
        ]
        actions = {"Undo": undo, "Restart": restart, "New game": new_game}
        buttons = self.add_buttons(
            {name: self.closing(action) for name, action in actions.items()},
            "Undo" if can_undo else "New game",
        )
        for button in (*looking_back, buttons["Undo"]):
            button.enabled = can_undo
        # The dialog comes unasked, so a stray Enter or Space must not end the game.
        self.focus_on(self.default or self)
