"""Opens How to play, and About."""

from solitaire import __version__
from solitaire.features.help.how_to_play import HelpDialog
from solitaire.ui.art.table import render_icon
from solitaire.ui.screen import Screen
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label, Picture
from solitaire.ui.widgets.style import SMALL, TITLE
from solitaire.ui.words.catalogue import _


class AboutDialog(Dialog):
    def __init__(self) -> None:
        super().__init__(_("About Solitaire"), 400, shows_title=False)
        blurb = _("Classic Solitaire that saves every move and can tell you if you can still win.")
        credit = _(
            "Free software under the MIT License. Made with pygame-ce. The font is Adobe's Source"
            " Sans Pro, under the Open Font License."
        )
        self.body.replace(
            [
                Picture("", (88, 88), lambda _style, rect: render_icon(rect.height)),
                Label(
                    _("Solitaire {version}", version=__version__), TITLE, align="centre", bold=True
                ),
                Label(blurb, align="centre"),
                Label(credit, SMALL, "muted", "centre"),
            ]
        )
        self.add_button(_("Close"), self.close, default=True)


def open_help(screen: Screen) -> None:
    screen.open(HelpDialog())


def open_about(screen: Screen) -> None:
    screen.open(AboutDialog())
