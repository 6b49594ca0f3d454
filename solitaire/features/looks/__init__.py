"""The deck, the table and the player's pictures."""

from solitaire.commands import Command
from solitaire.features import Parts
from solitaire.features.looks.appearance import Appearance
from solitaire.worker.jobs import Worker

# Someone else's drawing may never finish.
_PATIENCE_SECONDS = 180


def wire(parts: Parts) -> Worker:
    """Returns its own worker, so that a slow deck never holds up a search."""
    worker = parts.worker.another(_PATIENCE_SECONDS)
    parts.cleanup.callback(worker.stop)
    appearance = Appearance(parts.options, parts.folders, worker, parts.screen, parts.timers)
    parts.commands.bind(Command.APPEARANCE, appearance.open)
    parts.file_openers.append(appearance.take_file)
    return worker
