"""About."""

from solitaire import __version__
from solitaire.art.table import render_icon
from solitaire.text.catalogue import _
from solitaire.widgets.dialog import Dialog
from solitaire.widgets.label import Label, Picture
from solitaire.widgets.style import SMALL, TITLE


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
