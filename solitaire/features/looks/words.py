"""The names of themes, card sets, backs and cloths, and why one cannot be used."""

from solitaire.features.looks.own_files.file_kinds import FileKind
from solitaire.features.looks.own_files.rejections import (
    MOST_CARD_SET_FILE_MB,
    MOST_CARD_SET_FILES,
    MOST_CARD_SET_MB,
    MOST_MEGAPIXELS,
    MOST_PICTURE_MB,
    Rejection,
)
from solitaire.features.looks.themes import themes
from solitaire.options import SURPRISE
from solitaire.ui.art.backs import own_backs
from solitaire.ui.art.card_set_files import Flaw
from solitaire.ui.art.table import scenes
from solitaire.ui.words.catalogue import _, pgettext, theme_name


def back_names() -> dict[str, str]:
    named = {
        "classic-blue": pgettext("card back", "Classic blue"),
        "classic-red": pgettext("card back", "Classic red"),
        "royal": pgettext("card back", "Royal"),
        "casino": pgettext("card back", "Casino"),
        "deco": pgettext("card back", "Deco"),
        "waves": pgettext("card back", "Waves"),
        "stars": pgettext("card back", "Stars"),
        "garden": pgettext("card back", "Garden"),
        "windmill": pgettext("card back", "Windmill"),
        "rocket": pgettext("card back", "Rocket"),
        "cat": pgettext("card back", "Cat"),
        "steam-train": pgettext("card back", "Steam train"),
        "balloon": pgettext("card back", "Balloon"),
        "penguin": pgettext("card back", "Penguin"),
        "teapot": pgettext("card back", "Teapot"),
        "frog": pgettext("card back", "Frog"),
    }
    return _and_those_of_themes(named, "back", own_backs())


def felt_names() -> dict[str, str]:
    named = {
        "green": pgettext("table", "Green felt"),
        "flat-green": pgettext("table", "Plain green"),
        "blue": pgettext("table", "Royal blue"),
        "teal": pgettext("table", "Teal"),
        "burgundy": pgettext("table", "Burgundy"),
        "plum": pgettext("table", "Plum"),
        "charcoal": pgettext("table", "Charcoal"),
    }
    return _and_those_of_themes(named, "felt", scenes())


def theme_names() -> dict[str, str]:
    return {key: theme_name(theme.name) for key, theme in themes().items()}


def _and_those_of_themes(named: dict[str, str], option: str, keys: list[str]) -> dict[str, str]:
    """A back or a table that has no name of its own takes that of its theme."""
    names = {theme.options[option]: theme_name(theme.name) for theme in themes().values()}
    unnamed = [key for key in (*names, *keys) if key in keys and key not in named]
    return {key: names.get(key, key) for key in unnamed} | named


def win_show_names() -> dict[str, str]:
    return {
        "cascade": pgettext("win animation", "Bouncing cards"),
        "fireworks": pgettext("win animation", "Fireworks"),
        "carousel": pgettext("win animation", "Carousel"),
        "waves": pgettext("win animation", "Waves"),
        "flutter": pgettext("win animation", "Falling leaves"),
        SURPRISE: pgettext("win animation", "Surprise me"),
    }


def card_set_names() -> dict[str, str]:
    return {
        "classic": pgettext("deck", "Traditional"),
        "illustrated": pgettext("deck", "Illustrated"),
        "plain": pgettext("deck", "Plain"),
        "dark": pgettext("deck", "Dark"),
    }


def rejection_text(rejection: Rejection, name: str) -> str:
    return {
        Rejection.CARD_SET_GONE: _("That card set can no longer be found."),
        Rejection.CARD_SET_TOO_LARGE: _(
            "'{name}' is too large. Once unzipped, a card set can take up {size} MB, with no file"
            " over {file_size} MB.",
            name=name,
            size=MOST_CARD_SET_MB,
            file_size=MOST_CARD_SET_FILE_MB,
        ),
        Rejection.CARD_SET_BROKEN: _("'{name}' is damaged, or is not a card set.", name=name),
        Rejection.CARD_SET_INCOMPLETE: _(
            "'{name}' does not contain the usual 52 cards.", name=name
        ),
        Rejection.CARD_SET_LOCKED: _(
            "'{name}' has a password, or is zipped in an unusual way. Unzip it, then drag the "
            "folder here.",
            name=name,
        ),
        Rejection.TOO_MANY_FILES: _(
            "'{name}' has more than {limit} files. Drag in just the folder with the cards.",
            name=name,
            limit=MOST_CARD_SET_FILES,
        ),
        Rejection.TOO_MANY_PIXELS_IN_CARD_SET: _(
            "A picture in '{name}' is over the limit of {megapixels} megapixels.",
            name=name,
            megapixels=MOST_MEGAPIXELS,
        ),
        Rejection.PICTURE_GONE: _("That picture can no longer be found."),
        Rejection.PICTURE_TOO_LARGE: _(
            "'{name}' is over the limit of {megapixels} megapixels or {size} MB.",
            name=name,
            megapixels=MOST_MEGAPIXELS,
            size=MOST_PICTURE_MB,
        ),
        Rejection.PICTURE_BROKEN: _("'{name}' is damaged, or is not a picture.", name=name),
        Rejection.NO_PERMISSION: _("You do not have permission to open '{name}'.", name=name),
        Rejection.NO_ROOM: _("'{name}' cannot be saved. The disk is full or read-only.", name=name),
    }[rejection]


def flaw_text(flaw: Flaw) -> str:
    return {
        Flaw.NO_BACK: _(
            "This card set has no usable card back, so it will use one of Solitaire's."
        ),
        Flaw.LINKED_BACK: _(
            "This card set's back is a link to another file, so it will use one of Solitaire's."
        ),
        Flaw.LINKED_FACES: _(
            "Some pictures on these cards are links to other files, so they are left out."
        ),
    }[flaw]


def wrong_file_text(kind: FileKind, name: str) -> str:
    advice = _("You can drag a card set, a picture or a deal onto this window.")
    what, advice = {
        FileKind.UNKNOWN: (
            _("'{name}' is damaged, or is an unknown kind of file.", name=name),
            advice,
        ),
        FileKind.PDF: (_("'{name}' is a PDF document.", name=name), advice),
        FileKind.DOCUMENT: (_("'{name}' is a document.", name=name), advice),
        FileKind.WEB_PAGE: (_("'{name}' is a web page.", name=name), advice),
        FileKind.SOUND: (_("'{name}' is a sound file.", name=name), advice),
        FileKind.VIDEO: (_("'{name}' is a video.", name=name), advice),
        FileKind.PROGRAM: (_("'{name}' is a program.", name=name), advice),
        FileKind.DATABASE: (_("'{name}' is a database.", name=name), advice),
        FileKind.OTHER_ARCHIVE: (
            _("'{name}' is a compressed file, but not a .zip or .tar.gz.", name=name),
            _("Unzip it, then drag the folder here."),
        ),
        FileKind.HEIC: (
            _("'{name}' is a HEIC photo.", name=name),
            _("Save it as a JPEG, then drag that file here."),
        ),
    }[kind]
    return f"{what}\n{advice}"
