"""How to play."""

from collections.abc import Callable, Iterable

from solitaire.commands import DRAW_KEY, ENTRIES, FOUNDATIONS_KEY, MENU_KEY, STATUS_KEY, WASTE_KEY
from solitaire.klondike.rules import Scoring
from solitaire.text.catalogue import _, number, pgettext
from solitaire.text.commands import chord_text, command_name, shortcut_text
from solitaire.text.figures import dollars, scoring_name
from solitaire.widgets.boxes import Column, Grid, Row
from solitaire.widgets.choice import Choice
from solitaire.widgets.dialog import Dialog
from solitaire.widgets.label import Label, captioned, heading, read_out, text_of
from solitaire.widgets.style import SMALL
from solitaire.widgets.widget import Widget

Page = Callable[[], Widget]


class HelpDialog(Dialog):
    def __init__(self) -> None:
        super().__init__(_("How to play"), 616, 460)
        topics: dict[Page, str] = {
            _rules: _("Rules"),
            _mouse: _("Mouse"),
            _keys: _("Keys"),
            _scores: _("Scoring"),
        }
        self._page = Column(_rules())
        self.body.replace([Choice(_("Topic"), topics, _rules, self._turn_to), self._page])
        self.add_button(_("Close"), self.close, default=True)

    def _turn_to(self, page: Page) -> None:
        self._page.replace([page()])
        self.announce(text_of(self._page))


def _read_as(page: Widget, terms: Iterable[tuple[str, str]]) -> Widget:
    page.summary = read_out(*(captioned(*term) for term in terms))
    return page


def _terms(*terms: tuple[str, str]) -> Widget:
    rows = [(Label(term, bold=True), Label(text)) for term, text in terms]
    return _read_as(Grid(rows, 18, 12), terms)


def _rules() -> Widget:
    return _terms(
        (
            _("Aim"),
            _(
                "Build the four foundations up by suit, from ace to king. Once every column card "
                "is face up and the rest is plain, the game finishes itself."
            ),
        ),
        (
            _("Columns"),
            _(
                "Build down in alternating colours. Any face-up card moves with all the cards on "
                "it. Only a king goes to an empty column."
            ),
        ),
        (
            _("Stock"),
            _(
                "Click it to turn one or three cards; the top one can be played. When it is "
                "empty, a ring means that the waste can be turned over, and a cross that it cannot."
            ),
        ),
        (_("Foundations"), _("Any ace starts an empty one. A top card may come back to a column.")),
        (
            _("Coach"),
            _(
                "It sees the hidden cards, so a deal that it helps with is assisted: a win is "
                "counted apart, and sets no records. Hint sees only what you see."
            ),
        ),
    )


def _mouse() -> Widget:
    return _terms(
        (_("Drag"), _("Lift a card or a run. It lands on the legal pile that it covers most.")),
        (
            _("Click"),
            _(
                "Move a card to its best place, foundation first. With that option off, "
                "select it; a second "
                "click places it."
            ),
        ),
        (_("Double click"), _("Send a card to its foundation.")),
        (
            _("Right click"),
            _("On a card, send it up. On the felt, send up everything that can go."),
        ),
        (_("Touch screen"), _("Tap to click. Touch, hold and let go to right-click.")),
        (_("Drop a file"), _("Open a deal or a record, add a deck, or use a picture.")),
    )


def _keys() -> Widget:
    waste, foundations = chord_text(WASTE_KEY), chord_text(FOUNDATIONS_KEY)
    keys = [
        (pgettext("key", "Arrows"), _("Move the focus")),
        (pgettext("key", "Enter, Space"), _("Lift, drop or draw")),
        (pgettext("key", "Esc"), _("Put back")),
        (chord_text(DRAW_KEY), pgettext("verb", "Draw")),
        # Translators: what the keys 1-7, W and F name, in that order.
        (f"1-7, {waste}, {foundations}", _("Column, waste, foundation: from, then to")),
        # Translators: the same key, pressed twice.
        (_("Same twice"), _("Make its best move")),
        (f"{pgettext('key', 'Alt')}, {chord_text(MENU_KEY)}", _("Menu bar")),
        *((shortcut_text(c), command_name(c)) for c, entry in ENTRIES.items() if entry.shortcuts),
    ]
    rows = [(Label(key, SMALL, bold=True), Label(does, SMALL, "muted")) for key, does in keys]
    half = len(rows) // 2
    page = Row(Grid(rows[:half], 10, 0), Grid(rows[half:], 10, 0), gap=20, even=True)
    # Only a screen reader has a use for the first.
    return _read_as(page, [(chord_text(STATUS_KEY), _("Status bar")), *keys])


def _scores() -> Widget:
    scores = [
        (_("New deal"), "0", dollars(-52)),
        (_("Waste to column"), "+5", ""),
        (_("Card to foundation"), "+10", f"+{dollars(5)}"),
        (_("Column card turned up"), "+5", ""),
        (_("Foundation to column"), "-15", dollars(-5)),
        (_("Waste turned over, draw one"), "-100", _("not allowed")),
        (_("Waste turned over, draw three"), _("-20 from the third time"), _("allowed twice")),
        (_("Each 10 seconds, if timed"), "-2", ""),
        (_("Timed win in 30 seconds or more"), _("+{bonus} ÷ seconds", bonus=number(700_000)), ""),
        (_("Lowest score"), "0", _("no limit")),
    ]
    titles = (_("Event"), scoring_name(Scoring.STANDARD), scoring_name(Scoring.VEGAS))
    page = Grid([[*map(heading, titles)], *([*map(Label, row)] for row in scores)], row_gap=5)
    # One way of scoring after the other, as a table cannot be followed by ear.
    columns = [
        (titles[place], read_out(*(captioned(row[0], row[place]) for row in scores if row[place])))
        for place in (1, 2)
    ]
    return _read_as(page, columns)
