"""What differs on the table between one kind of game and another."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from solitaire.common.timers import Action
from solitaire.features.parts import OpenDialog
from solitaire.features.play.balance import VegasBalance
from solitaire.klondike.game import Game
from solitaire.klondike.rules import Scoring
from solitaire.klondike.standing import Result, standing
from solitaire.ui.commands import Command
from solitaire.ui.status_bar import Reading
from solitaire.ui.words.catalogue import _, number, pgettext
from solitaire.ui.words.dates import deal_origin
from solitaire.ui.words.figures import dollars, duration, score_text


class GameKind(ABC):
    """The defaults are those of an ordinary game. `klondike/terms.py` says what each counts for."""

    @abstractmethod
    def show_ending(self, game: Game, open_dialog: OpenDialog) -> None:
        """The game is won. This calls back with its dialog, as it may ask the store first."""

    def allows(self, command: Command) -> bool:
        """Whether the command applies in this kind of game.

        Without BACK_TO_CHOICE no dead end is pointed out, and without FINISH no finish is offered.
        """
        return True

    def own_action(self, command: Command) -> Action | None:
        """What the command does in place of its usual action."""
        return None

    def follow(self) -> None:
        """A game of this kind has come to the table, or its position has changed."""
        return

    def redeal(self, game: Game) -> None:
        """The options have changed before the game's first move."""
        return

    def title(self, game: Game) -> list[str]:
        """The parts at the left of the status bar."""
        now, deal_number = standing(game), game.deal.number
        parts = [
            # Translators: a later try at a deal, which changes no statistics.
            pgettext("a later try", "Replay") if now.is_practice else "",
            _("With the coach") if now.is_helped and now.result is not Result.WON else "",
            # Translators: a limit on times through the deck, or all cards face up.
            _("House rules") if game.rules.has_house_rules else "",
            deal_origin(game.origin.day, game.origin.difficulty),
            # Translators: a noun: the deal with this number.
            _("Deal {number}", number=deal_number) if deal_number else _("Custom deal"),
        ]
        return [*filter(None, parts)]

    def readings(self, game: Game, made: int, balance: VegasBalance) -> Iterator[Reading]:
        """The figures at the right of the status bar, after so many moves."""
        position, score = game.snapshots[made].position, game.score_after(made)
        yield Reading(pgettext("status bar, before 1 or 3", "Draw"), str(game.rules.draw))
        yield Reading(_("Deck"), str(len(position.stock)), "00")
        if position.redeals_left is not None:
            # Translators: how many more times the deck may be turned over.
            yield Reading(_("Deck turns left"), number(position.redeals_left))
        yield Reading(_("Moves"), number(made), "000", is_minor=True)
        if game.origin.timed:
            is_minor = game.rules.scoring is Scoring.VEGAS
            yield Reading(
                _("Time"), duration(game.seconds), "00:00", is_minor=is_minor, is_competitive=True
            )
        if game.origin.cumulative and (now := standing(game)).money is not None:
            behind = 0 if now.is_assisted else game.score - score
            # Translators: the result of one Vegas game. Keep it short.
            yield Reading(_("This game"), dollars(score), "-$00", is_competitive=True)
            yield Reading(
                _("Balance"), dollars(balance.total - behind), "-$000", is_competitive=True
            )
        elif game.rules.scoring is not Scoring.NONE:
            yield Reading(_("Score"), score_text(score, game.rules), "0,000", is_competitive=True)
