"""Options, the choice of a new game, and Pause. New rules reach a deal that is untouched."""

from collections.abc import Callable

from solitaire.commands import Command
from solitaire.current_game import CurrentGame
from solitaire.klondike.game import Game
from solitaire.klondike.rules import Scoring
from solitaire.options import CurrentOptions, Options
from solitaire.text.catalogue import _
from solitaire.text.commands import shortcut_text
from solitaire.view.screen import Screen


def _terms(options: Options) -> tuple[object, ...]:
    """What a deal is dealt under."""
    return options.rules, options.deal_kind, options.cumulative and options.scoring == Scoring.VEGAS


def open_options(
    current: CurrentGame, options: CurrentOptions, screen: Screen, redeal: Callable[[Game], None]
) -> None:
    from solitaire.dialogs.options import OptionsDialog

    before = options.values

    def show(values: Options) -> OptionsDialog:
        dialog = OptionsDialog(values, apply, use_language)
        dialog.cancelled.connect(lambda: options.change(language=before.language))
        return screen.open(dialog)

    def use_language(values: Options) -> None:
        options.change(language=values.language)
        if screen.dialog:
            screen.dialog.close()
        dialog = show(values)
        dialog.focus_on(dialog.languages)

    def apply(values: Options) -> None:
        changes = {name: v for name, v in values._asdict().items() if v != getattr(before, name)}
        options.change(**changes)
        has_new_terms = _terms(before) != _terms(options.values)
        if not current.game.is_untouched:
            if has_new_terms or "timed" in changes:
                key = shortcut_text(Command.NEW_GAME)
                screen.notice.say(
                    _(
                        "This change starts with your next game. Press {key} for a new game.",
                        key=key,
                    )
                )
        elif has_new_terms:
            redeal(current.game)
        else:
            current.set_timed(options.values.timed)

    show(before)


def choose_game(options: CurrentOptions, screen: Screen, new_game: Callable[[], None]) -> None:
    from solitaire.dialogs.choose_game import ChooseGameDialog

    def deal(draw: int, kind: str) -> None:
        options.change(draw=draw, **{options.values.deal_kind_field: kind})
        new_game()

    dialog = ChooseGameDialog(options.values, deal)
    dialog.hangs_from = screen.menu_bar.button_of(Command.NEW_GAME)
    screen.open(dialog)


def pause(screen: Screen) -> None:
    """It hides the cards. The clock stops, as it does behind any dialog."""
    from solitaire.dialogs.pause import PauseDialog

    screen.open(PauseDialog()).closed.connect(lambda: screen.table.conceal(False))
    screen.table.conceal(True)
