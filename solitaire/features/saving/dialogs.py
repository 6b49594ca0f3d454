"""What the player is told, or asked, when saving has gone wrong."""

from collections.abc import Callable, Sequence
from textwrap import indent

from solitaire.features.saving.words import trouble_text
from solitaire.klondike.record import Record
from solitaire.store.faults import Trouble
from solitaire.store.store_file import Recovery
from solitaire.ui.commands import Command
from solitaire.ui.widgets import clipboard
from solitaire.ui.widgets.dialog import Dialog, Message
from solitaire.ui.widgets.label import Label
from solitaire.ui.words.catalogue import _, ngettext
from solitaire.ui.words.commands import command_name


def recovery_message(recovery: Recovery) -> Message:
    games = recovery.games
    # Translators: rescued from a backup and a damaged file.
    lines = [ngettext("{count} game was restored.", "{count} games were restored.", games)]
    if not games:
        lines = [_("Some of your earlier games could not be read, and may be lost.")]
    if recovery.was_replaced:
        lines += [
            _("If the whole folder was deleted, any card sets or pictures you added are gone.")
        ]
        return Message(_("Your saved games were deleted or replaced"), "\n".join(lines))
    if recovery.damaged_file:
        lines.append(_("Solitaire has started a new file. The damaged file is here:"))
        lines.append(str(recovery.damaged_file))
        return Message(_("Your saved games were damaged"), "\n".join(lines))
    lines.insert(0, _("The games came from the latest backup."))
    return Message(_("Your saved games were missing"), "\n".join(lines))


class UnsavedDialog(Dialog):
    def __init__(
        self,
        records: Sequence[Record],
        trouble: Trouble,
        leave: Callable[[], None],
        *,
        is_all: bool = False,
    ) -> None:
        super().__init__(_("Your last moves are not saved"), 480)
        self._records = records
        advice = _(
            "If you exit now, you will lose those moves. You can copy the game and open it later."
        )
        if is_all:
            advice = _(
                "The file with your saved games was deleted. If you exit now, you will lose them "
                "all."
            )
        self._advice = Label(advice, lines=2)
        self.body.replace([Label(trouble_text(trouble), tone="bad"), self._advice])
        self.add_button(command_name(Command.COPY_GAME), self._copy)
        self.add_button(_("Exit anyway"), leave)
        self.focus_on(self.add_button(_("Keep playing"), self.close, default=True))

    def _copy(self) -> None:
        """Copy the games. A text can open only one, so all but the latest become comments."""
        texts = [record.for_sharing for record in self._records]
        advice = _("This is an earlier game. To open it, copy it alone and delete each # sign.")
        earlier = [indent(f"# {advice}\n{text}", "# ") for text in texts[:-1]]
        if clipboard.copy("\n".join([*texts[-1:], *earlier]), self):
            # On Linux the clipboard may be emptied when its owner exits.
            self._advice.show(_("Copied. Paste it into a file or a message before you exit."))
            self.announce(self._advice.name)
