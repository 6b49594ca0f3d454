"""The kinds of game, by their stored names, and the terms on which each is played."""

from typing import NamedTuple

NEW, CHOSEN, POSTED, DAILY = "new", "chosen", "posted", "daily"
CHALLENGE, PUZZLE, LESSON = "challenge", "puzzle", "lesson"
ORDINARY = "ordinary"  # the slot that new, chosen and posted games share


class Terms(NamedTuple):
    slot: str  # A window has one game in play in each slot.
    is_listed: bool = False  # in History
    is_counted: bool = False  # in the statistics, if it is the first try at its deal
    is_chosen: bool = False  # The player asked for this very deal.
    starts_midway: bool = False
    earns_crown: bool = False
    has_goal: bool = False  # Its `task` is a goal, which earns points when it is met.


TERMS = {
    NEW: Terms(ORDINARY, is_listed=True, is_counted=True),
    CHOSEN: Terms(ORDINARY, is_listed=True, is_counted=True, is_chosen=True),
    POSTED: Terms(ORDINARY, is_listed=True, is_chosen=True, starts_midway=True),
    DAILY: Terms(DAILY, is_listed=True, is_counted=True, earns_crown=True),
    CHALLENGE: Terms(CHALLENGE, has_goal=True),
    PUZZLE: Terms(PUZZLE),
    LESSON: Terms(LESSON),
}
