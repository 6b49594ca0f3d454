"""What the player is told, or asked, when saving has gone wrong."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from solitaire.commands import Command
from solitaire.klondike.record import Record
from solitaire.storage.faults import Trouble
from solitaire.text.catalogue import _, ngettext
from solitaire.text.commands import command_name
from solitaire.text.saving import trouble_text
from solitaire.widgets import clipboard
from solitaire.widgets.dialog import Dialog, Message
from solitaire.widgets.label import Label

if TYPE_CHECKING:
    from solitaire.storage.backups import Restored


def restored_message(restored: "Restored") -> Message:
    # Translators: rescued from a backup and a damaged file.
    lines = [
        ngettext("{count} game was recovered.", "{count} games were recovered.", restored.games)
    ]
    if not restored.damaged_file:
        lines.insert(0, _("They were restored from the latest backup."))
        return Message(_("Your saved games were missing"), "\n".join(lines))
    lines += [
        _("Solitaire has started a new file. The damaged file is here:"),
        str(restored.damaged_file),
    ]
    return Message(_("Your saved games were damaged"), "\n".join(lines))


def replaced_message(is_whole: bool) -> Message:
    lines = [
        _("All your games and options have been saved again.")
        if is_whole
        else _("Some of your earlier games could not be read, and may be lost."),
        _("If the whole folder was deleted, any card sets or pictures you added are gone."),
    ]
    return Message(_("Your saved games were deleted or replaced"), "\n".join(lines))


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
        if clipboard.copy("\n".join(record.for_sharing for record in self._records), self):
            # On Linux the clipboard may be emptied when its owner exits.
            self._advice.show(_("Copied. Paste it into a file or a message before you exit."))
            self.announce(self._advice.name)
