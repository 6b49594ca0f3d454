"""What is said when saving or loading goes wrong."""

from solitaire.store.faults import Trouble
from solitaire.ui.words.catalogue import _


def trouble_text(trouble: Trouble) -> str:
    match trouble:
        case Trouble.LOCKED:
            return _("Cannot save: another program is using your saved games.")
        case Trouble.READ_ONLY:
            return _("Cannot save: the file with your saved games is read-only.")
        case Trouble.OUT_OF_REACH:
            return _("Cannot save: the folder is read-only or cannot be found.")
        case Trouble.DISK_FULL:
            return _("Cannot save: the disk is full.")
        case Trouble.DISK_FAULTY:
            return _("Cannot save: the disk is full or not working.")
        case Trouble.DAMAGED:
            return _("Cannot save: your saved games keep getting damaged. The disk may be failing.")
        case Trouble.NEWER_VERSION:
            return _("Cannot save: your saved games are from a newer version.")
        case Trouble.UNEXPECTED:
            return _("Cannot save: something went wrong. See the file error.log.")


def lag_text(trouble: Trouble | None) -> str:
    return _("Your latest games are not saved yet, so they may be missing here.") if trouble else ""
