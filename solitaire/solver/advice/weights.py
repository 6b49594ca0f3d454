"""What the planner counts for and against a plan."""

from collections.abc import Mapping
from functools import cache

from solitaire.klondike.rules import RULE_SETS, Rules, Scoring
from solitaire.solver.advice.fitted import FITTED


class Weights:
    """The numbers are fitted together by tools/fit_weights.py, so each means little alone."""

    # A step, by where its card comes from.
    turn_up: float
    turn_up_per_depth: float  # face-down cards in the column
    turn_up_per_rank: float
    empty_column: float
    take_down: float
    stock_known: float  # a stock card, once all have been seen
    stock_unseen: float  # a stock card, while some are unseen
    stock_per_hidden: float  # face-down cards in all
    stock_per_size: float  # cards left in a known stock
    stock_per_place: float  # cards before it in a known stock
    stock_at_end: float  # once no card is face down

    # The way to a card in a known stock. Neither may be above 0, or hints could change their aim.
    click: float
    redeal: float

    # A step to a column.
    stock_per_rank: float
    rival_unknown: float  # takes an unseen twin's place
    rival_blocker: float  # takes a blocker's place
    rival_nearly_due: float  # but that twin has at most two cards to wait for to go up
    rival_has_spare: float  # but the other card that it could lie on is in the stock
    rival_in_first_pass: float  # but it may be in the unseen stock
    last_space: float  # per king not seen yet

    # A step to a foundation.
    go_up: float
    go_up_per_rank: float
    stock_up: float
    stock_up_per_rank: float
    orphan_unknown: float  # per child left unseen
    orphan_blocker: float
    orphan_has_spare: float  # per child of either kind, if the card's twin is face up

    # A board, by the cards that could move on it.
    unknown_fits: float
    unknown_due: float
    blocker_ready: float  # a turn-up prepared but not taken
    blocker_due_next: float  # one card short of going up
    rising: float  # column cards that can go up
    parent_reachable: float  # per blocker with a parent in reach in the stock
    stock_playable: float
    any_playable: float
    stock_follows: float  # stock cards that fit on a playable one
    unknown_follows: float  # unseen cards that fit on a playable stock card

    # In draw three, playing a stock card changes which later ones can be reached.
    first_playable: float  # the place of the first playable card in a fresh pass
    playable_shifted: float  # playable cards that playing that card brings into reach
    last_playable: float
    out_of_reach: float  # cards that could be played if clicks showed them

    # A whole plan.
    later: float  # what a step still counts after each turn-up
    caution: float  # for the order of the same steps that turns up cards sooner
    haste: float  # a first step that could as well come after the first turn-up
    patience: float  # the value of a look at unseen stock cards

    width: float  # of the beam, shared among the stock cards; set by the time allowed, not fitted

    def __init__(self, values: Mapping[str, float]) -> None:
        for name in FITTED:
            setattr(self, name, values[name])


def fitted_values(rules: Rules) -> dict[str, float]:
    return {name: row[RULE_SETS.index(rules)] for name, row in FITTED.items()}


@cache
def weights_for(rules: Rules) -> Weights:
    """House rules borrow the weights of the rule set whose redeals are most like theirs."""
    if rules.max_redeals is None:
        is_standard = rules.scoring is Scoring.STANDARD
        return Weights(
            fitted_values(Rules(rules.draw, rules.scoring if is_standard else Scoring.NONE))
        )
    # Vegas has no redeal in draw one, so only the weights of draw three know how to save one.
    return Weights(fitted_values(Rules(3 if rules.max_redeals else rules.draw, Scoring.VEGAS)))
