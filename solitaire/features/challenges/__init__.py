"""The three challenges of each day. The rest of the package is loaded when one is played."""

from collections.abc import Callable
from datetime import date
from functools import cache
from typing import TYPE_CHECKING

from solitaire.commands import GUIDANCE, Command
from solitaire.features import GameKind, Parts
from solitaire.features.coach import Coaching
from solitaire.features.play import Play
from solitaire.klondike.goal import GoalKind
from solitaire.klondike.play_log import CHALLENGE

if TYPE_CHECKING:
    from solitaire.features.challenges.playing import Challenges

# These aim at a win, whatever it costs in moves and redeals, or else they see the hidden cards.
_MISLEADING = GUIDANCE - {Command.HINT, Command.WATCH_SOLUTION}


def wire(parts: Parts, playing: Play, coaching: Coaching) -> Callable[[date, str], None]:
    """Returns what plays the challenge of a day and a level."""
    current = parts.current

    @cache
    def challenges() -> "Challenges":
        from solitaire.features.challenges.playing import Challenges

        return Challenges(parts, playing.new_games, coaching)

    def is_on_table() -> bool:
        return current.game.origin.kind == CHALLENGE

    def on_game() -> None:
        goal = current.game.origin.goal
        suits_hints = goal.kind in (GoalKind.WIN, GoalKind.UNCOVER) and not goal.has_limit
        without = _MISLEADING if suits_hints else _MISLEADING | {Command.HINT}
        parts.kinds[CHALLENGE] = kind._replace(without=without)
        if is_on_table():
            challenges()  # which shows the goal

    kind = parts.kinds[CHALLENGE] = GameKind(
        title=lambda game: challenges().title(game),
        win_dialog=lambda game, open_dialog: challenges().show_ending(game, open_dialog),
        redeal=lambda _game: None,
        without=_MISLEADING,
    )
    playing.status.readings_by_slot[CHALLENGE] = lambda *shown: challenges().readings(*shown)
    parts.commands.divert(Command.WATCH_SOLUTION, lambda: challenges().ask_to_watch(), is_on_table)
    current.game_replaced.connect(lambda _arrival, _left: on_game())
    return lambda day, level: challenges().play(day, level)
