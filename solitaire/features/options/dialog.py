"""Options."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from solitaire.features.options.more_rules import MoreRules
from solitaire.klondike.rules import Scoring
from solitaire.options import DEAL_KINDS, TEXT_SIZES, Options
from solitaire.ui.widgets.boxes import Column, Gap, Row
from solitaire.ui.widgets.button import CheckBox
from solitaire.ui.widgets.choice import Choice
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.drop_list import DropList
from solitaire.ui.widgets.fonts import has_font_for
from solitaire.ui.widgets.label import Label, heading
from solitaire.ui.widgets.slider import Slider
from solitaire.ui.widgets.style import SMALL
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _, pgettext
from solitaire.ui.words.figures import deal_kind_name, draw_name, percent, scoring_name
from solitaire.ui.words.languages import IDEOGRAPHIC, LANGUAGES


def deal_kinds() -> dict[str, str]:
    return {kind: deal_kind_name(kind) for kind in DEAL_KINDS}


def deal_kind_note(kind: str) -> str:
    return {
        "easy": _("Can be won, and is hard to get wrong."),
        "medium": _("Can be won with careful play."),
        "hard": _("Can be won, but rarely on the first try."),
        "expert": _("Can be won, but not with the obvious moves."),
        "random": _("Any shuffle at all. Some cannot be won."),
    }[kind]


def _language_names() -> dict[str, str]:
    without_font = {code: name for code, name in IDEOGRAPHIC.items() if not has_font_for(code)}
    # Translators: the language that the computer is set to.
    return {"": _("Automatic")} | LANGUAGES | without_font


def _titled(choices: DropList) -> Widget:
    title = heading(choices.title)
    title.summary = ""  # The list says its title too.
    return Row(title, choices, gap=10, wraps=False)


class OptionsDialog(Dialog):
    """Changes wait for OK, except the language, which reopens the dialog with the same values."""

    def __init__(
        self,
        options: Options,
        apply: Callable[[Options], None],
        use_language: Callable[[Options], None],
    ) -> None:
        super().__init__(_("Options"), 700)
        self._values = options._asdict()
        self._cumulative = self._check(_("Keep Vegas balance between games"), "cumulative")
        self._verdict = self._check(_("Always show if I can still win"), "show_verdict")
        self._kind = Choice(_("Difficulty"), deal_kinds(), options.deal_kind, self._set_kind)
        self._kind.describe(deal_kind_note)
        self._note = Label("", SMALL, "muted")
        self._note.summary = ""
        self._more = MoreRules(lambda: Options(**self._values), self._change)
        self.body.add(Row(self._rules(), self._play(), gap=28, even=True))

        self.languages = DropList(
            _("Language"),
            _language_names(),
            options.language,
            lambda code: use_language(Options(**self._values)._replace(language=code)),
            "globe",
        )
        sizes = {str(size): percent(size / 100) for size in TEXT_SIZES}
        text_size = DropList(
            _("Text size"),
            sizes,
            str(options.text_size),
            lambda size: self._set("text_size", int(size)),
        )
        self.body.add(Row(*map(_titled, (self.languages, text_size)), gap=28, even=True))

        def accept() -> None:
            apply(Options(**self._values))

        self.add_button(_("OK"), self.closing(accept), default=True)
        self.add_button(_("Cancel"), self.cancel)
        self._change()

    def _rules(self) -> Widget:
        return Column(
            self._choice(pgettext("rule", "Draw"), "draw", {n: draw_name(n) for n in (1, 3)}),
            self._choice(_("Scoring"), "scoring", {s.value: scoring_name(s) for s in Scoring}),
            Column(self._cumulative, self._check(_("Timed game"), "timed"), gap=4),
            Column(heading(self._kind.name), self._kind, self._note, gap=4),
            self._more,
            gap=9,
            least_width=230,
        )

    def _play(self) -> Widget:
        paces = {
            "none": pgettext("animation", "None"),
            "fast": pgettext("animation", "Fast"),
            "normal": pgettext("animation", "Normal"),
            "slow": pgettext("animation", "Slow"),
        }
        volume = Slider(_("Volume"), self._values["volume"], partial(self._set, "volume"))
        assisted = Label(
            _("Every game then counts as played with the coach, and lowers your win rate."),
            SMALL,
            "muted",
        )
        self._verdict.description, assisted.summary = assisted.name, ""
        return Column(
            self._choice(_("Animation"), "animation", paces),
            self._check(_("Click a card to move it"), "click_to_move"),
            # Translators: the game does this by itself, if it cannot cost the win.
            self._check(_("Move cards to foundations when safe"), "send_safe_cards"),
            self._check(_("Show only an outline while dragging"), "outline_dragging"),
            Row(self._check(_("Sound"), "sound"), volume, gap=12, wraps=False),
            self._check(_("Relaxed play: no score, time or streaks"), "relaxed"),
            self._check(_("Status bar"), "status_bar"),
            self._check(_("Ask before the coach helps"), "ask_before_help"),
            Column(self._verdict, Row(Gap(27), assisted, gap=0, wraps=False), gap=0),
            gap=4,
            least_width=230,
        )

    def _choice(self, title: str, name: str, captions: Mapping[Any, str]) -> Widget:
        choice = Choice(title, captions, self._values[name], partial(self._set, name))
        return Column(heading(title), choice, gap=4)

    def _check(self, caption: str, name: str) -> CheckBox:
        return CheckBox(caption, self._values[name], partial(self._set, name))

    def _set(self, name: str, value: object) -> None:
        self._change(**{name: value})

    def _change(self, **changes: object) -> None:
        self._values |= changes
        self._more.refresh()
        self._cumulative.set_enabled(self._values["scoring"] == Scoring.VEGAS)
        self._verdict.set_enabled(self._values["status_bar"])
        self._kind.mark(Options(**self._values).deal_kind)
        self._note.show(deal_kind_note(self._kind.chosen))

    def _set_kind(self, kind: str) -> None:
        self._set(Options(**self._values).deal_kind_field, kind)
