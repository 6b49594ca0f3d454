"""Options."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from solitaire.klondike.rules import Scoring
from solitaire.options import ANIMATION_PACES, DEAL_KINDS, Options
from solitaire.widgets.button import CheckBox
from solitaire.widgets.choice import Choice
from solitaire.widgets.dialog import MARGIN, Dialog
from solitaire.widgets.label import Heading, Label
from solitaire.widgets.style import SMALL

_COLUMN, _RIGHT = 272, 322
_DEAL_NOTES = {
    "easy": "Can be won, and usually is.",
    "medium": "Can be won with careful play.",
    "hard": "Can be won, but seldom at the first try.",
    "random": "Any deal at all. Some cannot be won.",
}


class OptionsDialog(Dialog):
    def __init__(self, options: Options, apply: Callable[[dict[str, Any]], None]) -> None:
        super().__init__("Options", 616, 420)
        self.add_title()
        self._values = options._asdict()

        self._choice("Draw", "draw", MARGIN, 56, {1: "One card", 3: "Three cards"})
        self._choice("Scoring", "scoring", MARGIN, 120, {s.value: s.title() for s in Scoring})
        self._cumulative = self._check("Cumulative Vegas balance", "cumulative", MARGIN, 182)
        self._check("Timed game", "timed", MARGIN, 210)
        self._choice("New deals", "difficulty", MARGIN, 248, DEAL_KINDS)
        self._note = self.add(Label("", (MARGIN, 308, _COLUMN, 20), SMALL, "muted"))

        self._choice(
            "Animation", "animation", _RIGHT, 56, {name: name.title() for name in ANIMATION_PACES}
        )
        self.add(Heading("Play", _RIGHT, 120, _COLUMN))
        self._check("Click a card to move it", "click_to_move", _RIGHT, 142)
        self._check("Send safe cards up automatically", "send_safe_cards", _RIGHT, 170)
        self._check("Outline dragging", "outline_dragging", _RIGHT, 198)
        self._check("Sound", "sound", _RIGHT, 226)
        self._check("Status bar", "status_bar", _RIGHT, 254)
        self._verdict = self._check("Always show if I can still win", "show_verdict", _RIGHT, 282)
        self.add(Label("Marks each game as assisted.", (_RIGHT + 27, 308, 240, 20), SMALL, "muted"))

        def accept() -> None:
            apply({name: v for name, v in self._values.items() if v != getattr(options, name)})

        self.add(
            Label(
                "New rules apply from the next deal.",
                (MARGIN, self.button_top, 300, 32),
                SMALL,
                "muted",
            )
        )
        self.add_buttons({"OK": self.closing(accept), "Cancel": self.cancel}, "OK")
        self._set("draw", options.draw)

    def _choice(self, title: str, name: str, x: int, y: int, captions: Mapping[Any, str]) -> None:
        self.add(Heading(title, x, y, _COLUMN))
        box = (x, y + 22, _COLUMN, 32)
        self.add(Choice(title, box, captions, self._values[name], partial(self._set, name)))

    def _check(self, caption: str, name: str, x: int, y: int) -> CheckBox:
        box = (x, y, _COLUMN, 26)
        return self.add(CheckBox(caption, box, self._values[name], partial(self._set, name)))

    def _set(self, name: str, value: object) -> None:
        self._values[name] = value
        self._cumulative.enabled = self._values["scoring"] == Scoring.VEGAS
        self._verdict.enabled = self._values["status_bar"]
        self._note.show(_DEAL_NOTES[self._values["difficulty"]])
        self.invalidate()
