"""How to play."""

from collections.abc import Callable, Iterable

from solitaire.klondike.rules import Scoring
from solitaire.solver.judging.habits import Habit
from solitaire.ui.commands import (
    DRAW_KEY,
    ENTRIES,
    FOUNDATIONS_KEY,
    MENU_KEY,
    STATUS_KEY,
    WASTE_KEY,
)
from solitaire.ui.widgets.boxes import Column, Grid, Row
from solitaire.ui.widgets.choice import Choice
from solitaire.ui.widgets.dialog import Dialog
from solitaire.ui.widgets.label import Label, captioned, heading, read_out, text_of
from solitaire.ui.widgets.style import SMALL
from solitaire.ui.widgets.widget import Widget
from solitaire.ui.words.catalogue import _, number, pgettext
from solitaire.ui.words.commands import chord_text, command_name, shortcut_text
from solitaire.ui.words.figures import dollars, scoring_name
from solitaire.ui.words.habits import habit_name, rule_text

HelpPage = Callable[[], Widget]


class HelpDialog(Dialog):
    def __init__(self) -> None:
        super().__init__(_("How to play"), 616, 460)
        topics: dict[HelpPage, str] = {
            _rules: _("Rules"),
            _tips: _("Tips"),
            _mouse: _("Mouse"),
            _keys: _("Keyboard"),
            _scores: _("Scoring"),
            _results: _("Results"),
        }
        self._page = Column(_rules())
        self.body.replace([Choice(_("Topic"), topics, _rules, self._turn_to), self._page])
        self.add_button(_("Close"), self.close, default=True)

    def _turn_to(self, page: HelpPage) -> None:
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
            _("Goal"),
            _(
                "Move all the cards to the four piles at the top, called the foundations. When "
                "all the columns are face up and the rest is easy, the game finishes for you."
            ),
        ),
        (
            _("Columns"),
            _(
                "Stack cards from high to low, switching between red and black. A card moves with"
                " all the cards on top of it. Only a king can go in an empty column."
            ),
        ),
        (
            # Translators: the face-down pile that the player draws from.
            _("Deck"),
            _(
                "Click the deck to draw cards onto the waste pile. You can play "
                "the top card there. When the deck is empty, an O means you can "
                "turn the deck over. An X means you cannot."
            ),
        ),
        (
            # Translators: the four piles that are built from ace to king.
            _("Foundations"),
            _(
                "Start each foundation with an ace, then add the same suit in order, up to the "
                "king. You can move the top card back to a column."
            ),
        ),
        (
            # Translators: the game's helper, which can see every card. Not a bus or a carriage.
            _("Coach"),
            _(
                "The coach can see the face-down cards. A win with the coach "
                "lowers your win rate like a loss, and sets no record. Hints use "
                "only the cards you have seen, and do not change your win rate."
            ),
        ),
    )


def _tips() -> Widget:
    learn = _(
        "The Learn page has a chapter for each tip. The figures on that page come "
        "from computer play."
    )
    tips = _terms(*((habit_name(habit), rule_text(habit)) for habit in Habit))
    return Column(tips, Label(learn, tone="muted"), gap=12)


def _mouse() -> Widget:
    return _terms(
        (_("Drag"), _("Pick up a card or a run of cards, and drop it where it fits.")),
        (
            _("Click"),
            _(
                "Move a card to the best place. If “Click a card to move it” is off in Options, "
                "click the card, then click where it should go."
            ),
        ),
        (_("Double-click"), _("Move a card to its foundation.")),
        (
            _("Right-click"),
            _(
                "Right-click a card to move it to its foundation. Right-click the table to move "
                "every card that can go to a foundation."
            ),
        ),
        (_("Covered card"), _("Right-click a covered card to see all of it.")),
        (_("Touch screen"), _("Tap to click. Touch, hold and let go to right-click.")),
        (_("Drag in a file"), _("Open a deal or a shared game, add a card set, or use a picture.")),
    )


def _results() -> Widget:
    return _terms(
        (
            _("Par"),
            _(
                "Par is how many moves a good player would need to win your deal. "
                "The figure comes from computer play, so a deal that the computer "
                "did not win has no par."
            ),
        ),
        (
            _("Rating"),
            _(
                "Your rating shows your skill, and is separate from your win rate. "
                "It rises most when you win a hard deal. For the rating, a win "
                "counts half if you used a hint or the coach, or undid a move that "
                "showed a new card. The rating compares you with a computer "
                "player, not with other people."
            ),
        ),
        (
            _("Trophies"),
            _(
                "Trophies come from the games that you have played. You keep your "
                "trophies when you reset your statistics. A game with the coach "
                "earns no trophy."
            ),
        ),
    )


def _keys() -> Widget:
    waste, foundations = chord_text(WASTE_KEY), chord_text(FOUNDATIONS_KEY)
    keys = [
        (pgettext("key", "Arrows"), _("Choose a card or pile")),
        (pgettext("key", "Enter, Space"), _("Pick up, put down or draw")),
        (pgettext("key", "Esc"), _("Put the card back")),
        (chord_text(DRAW_KEY), pgettext("verb", "Draw")),
        # Translators: what the keys 1-7, W and F name, in that order.
        (
            f"1-7, {waste}, {foundations}",
            _("Press the key of the pile to move from, then of the pile to move to"),
        ),
        (_("Same key twice"), _("Make that pile's best move")),
        (f"{pgettext('key', 'Alt')}, {chord_text(MENU_KEY)}", _("Menu bar")),
        *((shortcut_text(c), command_name(c)) for c, entry in ENTRIES.items() if entry.shortcuts),
    ]
    rows = [(Label(key, SMALL, bold=True), Label(does, SMALL, "muted")) for key, does in keys]
    half = len(rows) // 2
    page = Row(Grid(rows[:half], 10, 0), Grid(rows[half:], 10, 0), gap=20, even=True)
    # The status bar's key is of use only with a screen reader, so it is spoken but not shown.
    return _read_as(page, [(chord_text(STATUS_KEY), _("Status bar")), *keys])


def _scores() -> Widget:
    scores = [
        (_("New game"), "0", dollars(-52)),
        (_("Waste pile to a column"), "+5", ""),
        (_("Any card to a foundation"), "+10", f"+{dollars(5)}"),
        (_("Face-down card turned over"), "+5", ""),
        (_("Foundation to a column"), "-15", dollars(-5)),
        (_("Turning the deck over, draw one"), "-100", _("not allowed")),
        (_("Turning the deck over, draw three"), _("-20 after the first two"), _("allowed twice")),
        (_("Every 10 seconds, if timed"), "-2", ""),
        (
            _("Bonus for a timed win (30 seconds or more)"),
            _("+{bonus} ÷ seconds", bonus=number(700_000)),
            "",
        ),
        (_("Lowest possible score"), "0", _("no limit")),
    ]
    titles = (_("What happens"), scoring_name(Scoring.STANDARD), scoring_name(Scoring.VEGAS))
    page = Grid([[*map(heading, titles)], *([*map(Label, row)] for row in scores)], row_gap=5)
    # A table cannot be followed by ear, so a screen reader gets one way of scoring at a time.
    columns = [
        (titles[place], read_out(*(captioned(row[0], row[place]) for row in scores if row[place])))
        for place in (1, 2)
    ]
    return _read_as(page, columns)
