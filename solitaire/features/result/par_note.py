"""A win's moves against par, and how hard its deal was."""

from solitaire.features.result.par import Par
from solitaire.features.result.words import against_par, times_in_ten, what_par_means
from solitaire.ui.widgets.boxes import Column
from solitaire.ui.widgets.label import Label, text_of
from solitaire.ui.widgets.style import SMALL, Style
from solitaire.ui.words.catalogue import _, ngettext


class ParNote(Column):
    """The note keeps room for its longest text, so the dialog does not jump when par arrives."""

    def __init__(self, moves: int) -> None:
        super().__init__(Label(_("Finding par…"), tone="muted", align="centre"), gap=0)
        self._moves = moves
        self._samples = [
            Column(*self._labels(par), gap=0) for par in (Par(888, 1), Par(888, 0), Par(None, 0))
        ]

    def show(self, par: Par) -> None:
        self.replace(self._labels(par))
        self.announce(text_of(self))

    def show_failure(self) -> None:
        self.replace([Label(_("Par could not be calculated."), tone="muted", align="centre")])

    def height_at(self, width: int, style: Style) -> int:
        samples = (sample.height_at(width, style) for sample in self._samples)
        return max(super().height_at(width, style), *samples)

    def _labels(self, par: Par) -> list[Label]:
        no_par = _("No par: our simulated players could not win this deal.")
        hardness = ngettext(
            "A casual player wins this deal {count} time in 10.",
            "A casual player wins this deal {count} times in 10.",
            times_in_ten(par.casual_share),
        )
        return [
            Label(
                against_par(self._moves, par.moves) if par.moves else no_par,
                align="centre",
                bold=True,
            ),
            Label(hardness, align="centre"),
            Label(what_par_means(), SMALL, "muted", "centre"),
        ]


def hardness_to_share(par: Par) -> str:
    """A shared line has no footnote, so this sentence itself says that the player is simulated."""
    return ngettext(
        "A simulated casual player wins this deal {count} time in 10.",
        "A simulated casual player wins this deal {count} times in 10.",
        times_in_ten(par.casual_share),
    )
