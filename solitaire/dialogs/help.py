"""How to play, and About."""

from collections.abc import Sequence

from pygame import Surface

from solitaire import __version__
from solitaire.art.table import render_icon
from solitaire.widgets.button import Button
from solitaire.widgets.choice import Choice
from solitaire.widgets.command import Command
from solitaire.widgets.dialog import MARGIN, Dialog, Page
from solitaire.widgets.label import Heading, Label
from solitaire.widgets.style import SMALL, TITLE
from solitaire.widgets.widget import Role, Widget

_TOP = 102
_RULES = {
    "Aim": (
        "Build the four foundations up by suit, from ace to king. Once every column card is "
        "face up and the rest is plain, the game finishes itself."
    ),
    "Columns": (
        "Build down in alternating colours. Any face-up card moves with all the cards on it. "
        "Only a king goes to an empty column."
    ),
    "Stock": (
        "Click it to turn one or three cards; the top one can be played. When it is empty, a "
        "ring means that the waste can be turned over, and a cross that it cannot."
    ),
    "Foundations": "Any ace starts an empty one. A top card may come back to a column.",
    "Coach": (
        "It sees the hidden cards, so a game that uses it counts as assisted and sets no "
        "records. Hint sees only what you see."
    ),
}
_MOUSE = {
    "Drag": "Lift a card or a run. It lands on the legal pile that it covers most.",
    "Click": "Move a card to its best place, foundation first.",
    "Double click": "Send a card to its foundation.",
    "Right click": "On a card, send it up. On the felt, send up everything that can go.",
    "Drop a file": "Open the deal or the record in it.",
}
_SCORES = (
    ("New deal", "0", "-$52"),
    ("Waste to column", "+5", ""),
    ("Card to foundation", "+10", "+$5"),
    ("Column card turned up", "+5", ""),
    ("Foundation to column", "-15", "-$5"),
    ("Waste turned over, draw one", "-100", "not allowed"),
    ("Waste turned over, draw three", "-20 from the third time", "allowed twice"),
    ("Each 10 seconds, if timed", "-2", ""),
    ("Timed win in 30 seconds or more", "+700,000 ÷ seconds", ""),
    ("Lowest score", "0", "no limit"),
)
_TABLE_KEYS = {
    "Arrows": "Move the focus",
    "Enter, Space": "Lift, drop or draw",
    "Esc": "Put back",
    "D": "Draw",
    "1 to 7, W, F": "Name a pile: from, then to",
    "Same twice": "Make its best move",
    "Alt, F10": "Menu bar",
}


class HelpDialog(Dialog):
    def __init__(self, commands: Sequence[Command]) -> None:
        super().__init__("How to play", 616, 456)
        self.add_title()
        self._keys = _TABLE_KEYS | {c.shortcut: c.name for c in commands if c.shortcut}
        topics = {topic: topic for topic in ("Rules", "Mouse", "Keys", "Scoring")}
        self.add(
            Choice("Topic", (MARGIN, 56, self.width - 2 * MARGIN, 32), topics, "Rules", self._show)
        )
        self.page = self.add(Page("Text", self))
        self.add_buttons({"Close": self.close}, "Close")
        self._show("Rules")

    def _show(self, topic: str) -> None:
        self.page.children.clear()
        if topic == "Keys":
            self._add_keys()
        elif topic == "Scoring":
            self._add_scores()
        else:
            self._add_terms(_RULES if topic == "Rules" else _MOUSE)
        self.rearrange()

    def _add_terms(self, terms: dict[str, str]) -> None:
        y = _TOP + 6
        for term, text in terms.items():
            lines = 1 + len(text) // 72
            self.page.add(Label(term, (MARGIN, y, 100, 20), bold=True))
            self.page.add(
                Label(text, (MARGIN + 104, y, self.width - 2 * MARGIN - 104, 20.2 * lines))
            )
            y += 20 * lines + 16

    def _add_keys(self) -> None:
        rows = (len(self._keys) + 1) // 2
        for place, (keys, meaning) in enumerate(self._keys.items()):
            column, row = divmod(place, rows)
            x, y, lead = MARGIN + 296 * column, _TOP + 20.5 * row, 70 if column else 96
            self.page.add(Label(keys, (x, y, lead, 20), SMALL + 1, bold=True))
            self.page.add(Label(meaning, (x + lead, y, 280 - lead, 20), SMALL + 1, "muted"))

    def _add_scores(self) -> None:
        columns = ((MARGIN, 260), (MARGIN + 270, 180), (MARGIN + 460, 110))
        for title, (x, width) in zip(("Event", "Standard", "Vegas"), columns, strict=True):
            self.page.add(Heading(title, x, _TOP + 2, width))
        for row, cells in enumerate(_SCORES, 1):
            for cell, (x, width) in zip(cells, columns, strict=True):
                if cell:
                    self.page.add(Label(cell, (x, _TOP + 26 * row, width, 24)))


class _Icon(Widget):
    role = Role.IMAGE

    def draw(self, canvas: Surface) -> None:
        canvas.blit(render_icon(self.rect.width), self.rect)


class AboutDialog(Dialog):
    def __init__(self) -> None:
        super().__init__("About Solitaire", 400, 316)
        self.add(_Icon("Solitaire's icon", (156, 22, 88, 88)))
        self.add(
            Label(
                f"Solitaire {__version__}",
                (0, 116, self.width, 32),
                TITLE,
                align="centre",
                bold=True,
            )
        )
        blurb = "Klondike that never loses your game,\nand knows whether you can still win it."
        self.add(Label(blurb, (0, 152, self.width, 42), align="centre"))
        credit = (
            "Free software under the MIT licence. Made with pygame-ce.\nSource Sans Pro is "
            "Adobe's, under the Open Font License."
        )
        self.add(Label(credit, (0, 208, self.width, 38), SMALL, "muted", "centre"))
        self.default = self.add(
            Button("Close", (150, self.button_top, 100, 32), self.close, "primary")
        )
