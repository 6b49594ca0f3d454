"""Options, and the choice of a new game. New rules reach a deal that is untouched."""

from collections.abc import Callable

from solitaire.features.options.dialog import OptionsDialog
from solitaire.features.options.new_game_dialog import ChooseGameDialog
from solitaire.klondike.current_game import CurrentGame
from solitaire.klondike.game import Game
from solitaire.klondike.rules import Scoring
from solitaire.options import CurrentOptions, Options
from solitaire.ui.commands import Command
from solitaire.ui.screen import Screen
from solitaire.ui.words.catalogue import _
from solitaire.ui.words.commands import shortcut_text


def _terms(options: Options) -> tuple[object, ...]:
    """What a deal is dealt under."""
    return options.rules, options.deal_kind, options.cumulative and options.scoring == Scoring.VEGAS


def open_options(
    current: CurrentGame, options: CurrentOptions, screen: Screen, redeal: Callable[[Game], None]
) -> None:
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
    def deal(values: Options) -> None:
        options.change(**values._asdict())
        new_game()

    dialog = ChooseGameDialog(options.values, deal)
    dialog.hangs_from = screen.menu_bar.button_of(Command.NEW_GAME)
    screen.open(dialog)
