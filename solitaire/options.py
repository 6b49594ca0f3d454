"""The player's options, and who is told when they change."""

from collections.abc import Container
from typing import Any, NamedTuple

from solitaire.common.signals import Signal
from solitaire.klondike.rules import REDEAL_LIMITS, Rules, Scoring

USUAL_REDEALS = "usual"  # as many as the scoring gives
RANDOM_DEALS = "random"
DEAL_KINDS = ("easy", "medium", "hard", "expert", RANDOM_DEALS)
# How long an animation takes, as a multiple of its normal length.
ANIMATION_PACES = {"none": 0.0, "fast": 0.55, "normal": 1.0, "slow": 1.7}
TEXT_SIZES = (100, 125, 150, 200)
WIN_SHOWS = ("cascade", "fireworks", "carousel", "waves", "flutter")
SURPRISE = "surprise"  # any of those
FULL_VOLUME = 100


class Options(NamedTuple):
    """The field names are stored, so they are part of the store's format."""

    draw: int = 3
    scoring: str = Scoring.STANDARD.value
    difficulty: str = "medium"
    vegas_difficulty: str = RANDOM_DEALS  # Vegas is no gamble if every deal can be won
    puzzle_level: str = "easy"
    cumulative: bool = False
    timed: bool = True
    relaxed: bool = False  # No score, time, streak or rating is shown.
    text_size: int = 100  # in percent
    status_bar: bool = True
    outline_dragging: bool = False
    click_to_move: bool = True
    send_safe_cards: bool = False
    show_verdict: bool = False
    ask_before_help: bool = True
    animation: str = "normal"
    sound: bool = False
    volume: int = 70
    language: str = ""  # empty for the system's language
    deck: str = "classic"  # the key of the card set, whether built in or a third party's
    back: str = "royal"  # this and the felt may also name one of the player's pictures
    felt: str = "green"
    dark: bool = True
    bevels: bool = False  # The menus and dialogs are grey and bevelled, as in 1995.
    tint: str = ""  # the colour of dark menus and dialogs, such as "#15152f"
    accent: str = ""  # the colour of their main buttons
    instant_moves: bool = False  # Cards do not glide, but a win is still shown.
    win_show: str = "cascade"
    large_index: bool = False
    four_colour: bool = False
    left_handed: bool = False
    redeals: str = USUAL_REDEALS  # or a key of `REDEAL_LIMITS`
    face_up: bool = False
    finishes_itself: bool = True
    full_screen: bool = False  # this and the fields after it are the `PLACEMENT`
    maximised: bool = False
    has_place: bool = False
    window_x: int = 0
    window_y: int = 0
    window_width: int = 1280
    window_height: int = 800

    @property
    def rules(self) -> Rules:
        return Rules(
            self.draw, Scoring(self.scoring), REDEAL_LIMITS.get(self.redeals), self.face_up
        )

    @property
    def deal_kind_field(self) -> str:
        return "vegas_difficulty" if self.scoring == Scoring.VEGAS else "difficulty"

    @property
    def deal_kind(self) -> str:
        return str(getattr(self, self.deal_kind_field))

    @property
    def looks(self) -> tuple[object, ...]:
        """Every option but the window's placement, which changes nothing that is drawn in it."""
        return self[: -len(PLACEMENT)]

    @property
    def shows_verdict(self) -> bool:
        return self.show_verdict and self.status_bar

    @property
    def pace(self) -> float:
        return 0 if self.instant_moves else ANIMATION_PACES[self.animation]

    @property
    def is_animated(self) -> bool:
        return self.animation != "none"


PLACEMENT = Options._fields[Options._fields.index("full_screen") :]
_ON_ANY_DESKTOP = range(-100_000, 100_000)  # SDL fails on a place that is far outside this.
_CHOICES: dict[str, Container[object]] = {
    "draw": [1, 3],
    "scoring": [*Scoring],
    "redeals": [USUAL_REDEALS, *REDEAL_LIMITS],
    "difficulty": [*DEAL_KINDS],
    "vegas_difficulty": [*DEAL_KINDS],
    "puzzle_level": DEAL_KINDS[:3],
    "animation": [*ANIMATION_PACES],
    "text_size": TEXT_SIZES,
    "win_show": [*WIN_SHOWS, SURPRISE],
    "volume": range(FULL_VOLUME + 1),
    **dict.fromkeys(("window_x", "window_y", "window_width", "window_height"), _ON_ANY_DESKTOP),
}


def is_valid_option(name: str, value: object) -> bool:
    defaults = Options._field_defaults
    return (
        name in defaults
        and type(value) is type(defaults[name])
        and value in _CHOICES.get(name, [value])
    )


class CurrentOptions:
    """The options in force."""

    def __init__(self, values: Options) -> None:
        self.values = values
        self.changed = Signal[[Options, Options]]()  # as they were, and as they became

    def change(self, **changes: Any) -> None:
        before, self.values = self.values, self.values._replace(**changes)
        if self.values != before:
            self.changed.emit(before, self.values)
