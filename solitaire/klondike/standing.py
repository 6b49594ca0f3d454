"""What a game counts for. Nothing else decides that: the store only adds standings up."""

from enum import StrEnum
from typing import NamedTuple

from solitaire.klondike.game import Game
from solitaire.klondike.play_log import Event, EventKind
from solitaire.klondike.rules import Scoring


class Result(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    ASSISTED_WIN = "assisted win"  # played, but neither won nor lost


class Standing(NamedTuple):
    result: Result | None  # as History has it; None for a deal that is untouched
    counts_as: Result | None  # in the win rate; None for a game that is in no figure
    is_left: bool  # the player left it for another game, and has not taken it up again
    # How often it was left before any win, not counting a leaving that was taken back. The first
    # of these stays a loss in the streaks, even if the game is won later.
    times_left: int
    is_practice: bool
    is_helped: bool  # the coach has shown something of the deal
    is_assisted: bool  # the help bore on this game: the coach was asked, or play followed a review
    is_clean: bool  # no undo and no hint
    sets_records: bool
    is_later_win: bool  # won without help, on a later try
    has_crown: bool
    is_begun_on_its_day: bool  # a daily deal whose first move was made on its own date
    earns_points: bool  # a challenge that was met without help
    money: int | None  # its part of the Vegas balance
    score: int  # these three stay as they were at the first win
    seconds: int
    moves: int
    ended_at: int | None


def standing(game: Game, *what_if: Event) -> Standing:
    """What the game counts for, or would count for after the events in `what_if`."""
    origin, supposed = game.origin, dict(enumerate(what_if, len(game.log)))
    notes = game.log.notes | supposed
    first = {event.kind: place for place, event in reversed(supposed.items())}
    first |= game.log.first_places
    # Events after the first win change nothing, unless they report help or a try that came earlier.
    end = first.get(EventKind.WIN, len(game.log) + len(supposed))
    win, begun = notes.get(end), EventKind.BEGIN in first
    helps = [event for event in notes.values() if event.kind in (EventKind.COACH, EventKind.REVIEW)]
    banked, is_assisted = _help(helps, notes, end, has_won=win is not None)

    leavings, is_left = [], False
    for place, (kind, _at_ms, _value) in notes.items():
        if kind in (EventKind.LEAVE, EventKind.BRING_BACK, EventKind.RESUME):
            if kind is EventKind.LEAVE:
                leavings.append(place)
            elif is_left and kind is EventKind.BRING_BACK:
                leavings.pop()
            is_left = kind is EventKind.LEAVE
    losses = [notes[place] for place in leavings if place < end]

    result: Result | None = Result.LOST if is_left else Result.PLAYING
    score, seconds, moves = game.score, game.seconds, game.cursor
    ended_at = losses[-1].numbers[0] if is_left and not win else None
    if win:
        result = Result.ASSISTED_WIN if is_assisted else Result.WON
        (score, moves, ended_at), seconds = win.numbers, win.at_ms // 1000
    elif not (begun or origin.terms.starts_midway):
        result = None

    is_practice = EventKind.RETRY in first
    is_counted = origin.terms.is_counted
    is_first_try = is_counted and not is_practice
    # A loss that is resumed is in play again, unless the coach has shown the way.
    stays_lost = bool(losses) and begun and banked is not None
    counts_as = (Result.LOST if stays_lost else result) if is_first_try else None
    is_vegas_loss = counts_as is Result.LOST and origin.rules.scoring is Scoring.VEGAS
    has_crown = origin.terms.earns_crown and result is Result.WON
    begun_on = notes[first[EventKind.BEGIN]].value if begun else ""
    if has_crown and not begun_on:  # Before format 5, the day on which it was dealt decided.
        begun_on = str(origin.dealt_on)
    money = banked if is_assisted else score
    return Standing(
        result=result,
        counts_as=counts_as,
        is_left=is_left,
        times_left=len(losses),
        is_practice=is_counted and is_practice,
        is_helped=bool(helps),
        is_assisted=is_assisted,
        is_clean=all(first.get(kind, end) >= end for kind in (EventKind.HINT, EventKind.UNDO)),
        sets_records=(counts_as is Result.WON or (is_vegas_loss and is_left))
        and not (is_assisted or EventKind.COUNTED_RETRY in first or origin.rules.has_house_rules),
        is_later_win=is_counted and is_practice and result is Result.WON,
        has_crown=has_crown,
        is_begun_on_its_day=origin.terms.earns_crown and begun_on == str(origin.day),
        earns_points=origin.terms.has_goal and result is Result.WON,
        money=money if is_first_try and origin.cumulative else None,
        score=score,
        seconds=seconds,
        moves=moves,
        ended_at=ended_at,
    )


def standing_if_won(game: Game, *, with_help: bool) -> Standing:
    """The standing if the game were won now. Comparing both ways shows what help would cost."""
    help_now = [Event(EventKind.COACH, 0, f"{game.score} {len(game.log)}")] if with_help else []
    back_in_play = Event(EventKind.BRING_BACK), Event(EventKind.BEGIN)
    return standing(game, *back_in_play, *help_now, Event(EventKind.WIN, 0, "0 0 0"))


def _help(
    helps: list[Event], notes: dict[int, Event], end: int, *, has_won: bool
) -> tuple[int | None, bool]:
    """The score at the first help before the `end`, and whether that has assisted the game."""
    in_time = sorted((e.numbers[1], e.numbers[0], e.kind) for e in helps if e.numbers[1] <= end)
    if not in_time:
        return None, False
    since, score, _kind = in_time[0]
    # Any event that is not a note is a play.
    has_played_on = has_won or any(place not in notes for place in range(since, end))
    return score, has_played_on or any(kind is EventKind.COACH for *_, kind in in_time)
