"""Mines the puzzles in assets/puzzles from simulated games. docs/practice.md has the method.

It adds to the file as it goes, so it can be stopped and started again. It is several times
quicker with the compiled search; see compile_solver.py. make_course.py picks the course from
a file that was mined with --teaching.
"""

import argparse
import math
import random
from collections import Counter
from collections.abc import Iterator, Set
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from solitaire.cards import KING, Card
from solitaire.features.practice.puzzles import making
from solitaire.features.practice.puzzles.difficulty import graded, is_fit
from solitaire.features.practice.puzzles.learner import habits_up_to, ways_played
from solitaire.features.practice.puzzles.point import Gain, links
from solitaire.features.practice.puzzles.values import (
    PUZZLE_FILE,
    Puzzle,
    format_puzzle,
    read_puzzles,
)
from solitaire.features.practice.puzzles.weighing import Weighing
from solitaire.klondike.deals import Deal, numbered_deal
from solitaire.klondike.moves import COLUMN_PLACES, DRAW, Move, Zone
from solitaire.klondike.position import Position
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules, Scoring
from solitaire.solver.judging.effort import Effort
from solitaire.solver.judging.habits import Habit, face_down_under
from solitaire.solver.judging.tally import ERRORS, MARGIN
from solitaire.solver.seen import Seen
from solitaire.solver.steps import columns_for
from solitaire.solver.stock import can_rewind
from solitaire.solver.verdict import Verdict
from solitaire.solver.ways import (
    Moves,
    all_ways,
    cards_moved,
    is_deck_known,
    is_plain,
    is_taken_down,
    useful_ways,
    way_to,
    ways_on,
)

FIRST_DEAL = 7_000_001
LEAD = 0.30  # the least by which the answer beats the tempting move, or giving up
_SCREENS = ((2, 0.3), (8, 0.3), (16, 0.35), (32, 0.4))  # layouts, and the lead needed to pass
_FRESH_LAYOUTS = 96
_SELECTING, _JUDGING, _AUDITING = 11, 12, 13  # series of layouts
_FACE_DOWN = range(4, 16)
_MOST_WAYS = 5
_MOST_CARDS_MOVED = 6  # in a way on


class Wanted(NamedTuple):
    habits: Set[Habit]
    draw: int
    teaching: bool = False  # whether a choice must be one that its habit makes rightly

    def has_choice(self, position: Position, habit: Habit | None, answer: Moves) -> bool:
        if habit not in self.habits:
            return False
        assert habit

        def is_found(habits: list[Habit]) -> bool:
            first = next(ways_played(position, habits), ())
            return cards_moved(first)[:1] == cards_moved(answer)[:1]

        return not is_found([]) and (is_found(habits_up_to(habit)) or not self.teaching)


class Clash(NamedTuple):
    """A plain move, the bait, that shuts out a `first` move or the `second` move after it."""

    bait: Moves
    first: Moves
    second: Moves

    @property
    def answer(self) -> Moves:
        return self.first + self.second


def mined(number: int, wanted: Wanted) -> Puzzle | None:
    """Plays a deal as someone does who sees only the plain moves, and puts each choice off.

    A deal gives at most one puzzle, so that no puzzle gives another away.
    """
    chance = random.Random(number)
    deal, rules = numbered_deal(number), Rules(wanted.draw, Scoring.NONE)
    record, position = Record(deal, rules), deal.opening(rules)
    while (face_down := sum(position.hidden)) >= _FACE_DOWN.start:
        plain = [way for way in all_ways(position) if is_plain(position, way)]
        if is_deck_known(position) and face_down in _FACE_DOWN:
            draws = _draws_to_rest(position)
            shown, start = record._replace(moves=record.moves + draws), position.after(draws)
            ways = useful_ways(start)
            if puzzle := _way_on(shown, start, ways, wanted) or _chain(shown, start, ways, wanted):
                return puzzle
            clashes = [*_clashes(start, ways)] if 1 < len(ways) <= _MOST_WAYS else []
            at_odds = {way[-1].card for clash in clashes for way in clash[:2]}
            if harmless := [way for way in plain if way[-1].card not in at_odds]:
                plain = harmless
            elif puzzle := _choice(shown, start, clashes, wanted):
                return puzzle
        if not plain:
            return None
        way = min(plain, key=lambda way: _reluctance(way, chance))
        record, position = record._replace(moves=record.moves + way), position.after(way)
    return None


def _reluctance(way: Moves, chance: random.Random) -> float:
    """The simulated player leans to short ways, and draws when it has little else to do."""
    for_drawing = 1 if way == (DRAW,) else 0
    return for_drawing + chance.random() + len(way) / 20


def _draws_to_rest(position: Position) -> Moves:
    """The draws after which more drawing changes nothing, so that a look cannot spoil a puzzle."""
    draw, waste, left = position.rules.draw, len(position.waste), len(position.stock)
    return () if can_rewind(waste + left, waste, draw) else (DRAW,) * (math.ceil(left / draw) + 1)


def _choice(
    record: Record, position: Position, clashes: list[Clash], wanted: Wanted
) -> Puzzle | None:
    ways = useful_ways(position)
    hopeful = [each for each in clashes if _is_wanted(position, each, wanted)]
    weighing = _weighing(position, _SELECTING)
    chance = weighing.chance

    def stands_out(clash: Clash) -> bool:
        """No other move may do as well as the answer just by leaving the choice for later."""
        telling = {other.first for other in clashes if other.bait == clash.bait}
        return all(way in telling or chance(way) < chance(clash.answer) - MARGIN for way in ways)

    for size, lead in _SCREENS:
        if not hopeful:
            return None
        weighing.grow_to(size)
        hopeful = [each for each in hopeful if chance(()) - chance(each.bait) >= lead]
        hopeful = [each for each in hopeful if chance(each.answer) - chance(each.bait) >= lead]
        if size > _SCREENS[0][0]:
            hopeful = [each for each in hopeful if stands_out(each)]
    if not hopeful:
        return None
    best = max(hopeful, key=lambda each: (not each.second, chance(each.answer)))
    record = record._replace(moves=record.moves + best.bait[:-1])
    return _judged_choice(record, *_with_bait_at_hand(position, best), wanted)


def _judged_choice(
    record: Record, position: Position, bait: Moves, answer: Moves, wanted: Wanted
) -> Puzzle | None:
    fresh = _weighing(position, _JUDGING).grow_to(_FRESH_LAYOUTS // 4)
    if fresh.tally(bait, answer).gap < LEAD:
        return None
    tally = fresh.grow_to(_FRESH_LAYOUTS).tally(bait, answer)
    if tally.proved_gap - ERRORS * tally.error < LEAD:
        return None
    passes = {}
    for way in useful_ways(position):
        tally = fresh.tally(way, answer)
        passes[way] = tally.is_about_as_good()
        if not (passes[way] or tally.is_clearly_worse()):
            return None
    # The real layout is one in which just the right moves win.
    verdicts = {True: Verdict.WINNABLE, False: Verdict.UNWINNABLE}
    for layout in fresh.layouts:
        if all(fresh.outcome(layout, way).verdict is verdicts[ok] for way, ok in passes.items()):
            puzzle = making.choice_puzzle(_dealt_as(record, layout), bait[0], answer, fresh)
            # The reason must be one that the answer shows.
            is_clear = puzzle and puzzle.wrong[0].why.needy in cards_moved(answer)
            return puzzle if puzzle and is_clear and puzzle.habit in wanted.habits else None
    return None


def _clashes(position: Position, ways: list[Moves]) -> Iterator[Clash]:
    at_once, deck = all_ways(position), position.waste + position.stock
    then = {way: position.after(way) for way in ways}
    left = {way: all_ways(then[way]) for way in ways}
    for bait, first in permutations(ways, 2):
        card = bait[-1].card
        can_come_back = card not in deck and way_to(Move(card, COLUMN_PLACES[0]), left[bait])
        if can_come_back or card == first[-1].card or not is_plain(position, bait):
            continue
        if not (late := way_to(first[-1], left[bait])):
            yield Clash(bait, first, ())
            continue
        open_anyway = at_once + all_ways(then[bait].after(late))
        for second in left[first]:
            is_new = second[-1].card != first[-1].card and not way_to(second[-1], open_anyway)
            if is_new and _uses_only(Seen.of(position).cards, then[first], second):
                yield Clash(bait, first, second)


def _uses_only(cards: Set[Card], position: Position, way: Moves) -> bool:
    return all(
        cards >= {card, *position.cards_at(target)[-1:]} for card, target in way if card is not None
    )


def _with_bait_at_hand(position: Position, clash: Clash) -> tuple[Position, Moves, Moves]:
    """The position that the player is shown, the tempting move, and the answer from there."""
    start = position.after(clash.bait[:-1])
    first = way_to(clash.first[-1], all_ways(start))
    second = clash.second and way_to(clash.second[-1], all_ways(start.after(first)))
    return start, clash.bait[-1:], first + second


def _is_wanted(position: Position, clash: Clash, wanted: Wanted) -> bool:
    start, (bait,), answer = _with_bait_at_hand(position, clash)
    return wanted.has_choice(start, _foreseen(position, clash, bait, answer[-1]), answer)


def _foreseen(position: Position, clash: Clash, bait: Move, shut_out: Move) -> Habit:
    """The habit that a clash will most likely call for, told without any search."""
    card, target = shut_out
    assert card
    then = position.after(clash.bait)
    if clash.second:
        then = then.after(way_to(clash.first[-1], all_ways(then)))
    if target.zone is Zone.COLUMN and not columns_for(then, card):
        if bait.target.zone is Zone.FOUNDATION:
            return Habit.TOO_SOON
        if card.face == KING:
            return Habit.KINGS
        is_deeper = face_down_under(position, card) > face_down_under(position, bait.card)
        return Habit.DIG if is_deeper else Habit.TWINS
    if card in then.waste + then.stock:
        return Habit.DECK_ORDER
    return Habit.TOO_SOON if is_taken_down(then, shut_out) else Habit.COVERING


def _way_on(record: Record, position: Position, ways: list[Moves], wanted: Wanted) -> Puzzle | None:
    """A puzzle that asks for a way on.

    Either no move is plain, or the only plain moves are a few deck cards and one leads nowhere.
    """
    plain = [way for way in ways if is_plain(position, way)]
    habits = wanted.habits & ({Habit.DECK_ORDER} if plain else {Habit.SPLIT_RUN, Habit.TAKE_DOWN})
    deck = position.waste + position.stock
    is_about_deck = len(plain) in (2, 3) and all(way[-1].card in deck for way in plain)
    if not (ways and (is_about_deck or not plain) and habits):
        return None
    found = ways_on(position)
    answer = next(found, ())
    if not 0 < len(cards_moved(answer)) <= _MOST_CARDS_MOVED:
        return None
    if making.way_on_habit(position, answer) not in habits:
        return None
    if plain and all(any(ways_on(position.after(way))) for way in plain):
        return None
    return _judged_way_on(record, position, [answer, *found])


def _chain(record: Record, position: Position, ways: list[Moves], wanted: Wanted) -> Puzzle | None:
    """A way on by deck cards that lie on one another, among others that lead nowhere."""
    deck = position.waste + position.stock
    are_laid = all(way[-1].card in deck and way[-1].target.zone is Zone.COLUMN for way in ways)
    if not (Habit.PURPOSE in wanted.habits and are_laid and 1 < len(ways) <= _MOST_WAYS):
        return None
    found = [*ways_on(position)]
    gains = [link.gain for link in links(position, found[0])] if found else []
    if gains[-1:] != [Gain.UNCOVERS] or {*gains[:-1]} != {Gain.GIVES_PLACE}:
        return None
    of_use = {link.card for line in found for link in links(position, line)}
    decoys = [way for way in ways if way[-1].card not in of_use]
    if not decoys or position.rules.draw > 1:
        return None
    draws = decoys[0][:-1]  # The puzzle opens with a decoy on the waste pile.
    record, start = record._replace(moves=record.moves + draws), position.after(draws)
    cards = tuple(cards_moved(tuple(way[-1] for way in decoys)))
    lines = [line for line in ways_on(start) if not {*cards} & {*cards_moved(line)}]
    puzzle = _judged_way_on(record, start, lines) if lines else None
    return puzzle and puzzle._replace(habit=Habit.PURPOSE, decoys=cards)


def _judged_way_on(record: Record, position: Position, ways: list[Moves]) -> Puzzle | None:
    answer, weighing = ways[0], _weighing(position, _SELECTING)
    if any(weighing.grow_to(size).chance(answer) < lead for size, lead in _SCREENS[:3]):
        return None
    fresh = _weighing(position, _JUDGING).grow_to(_FRESH_LAYOUTS // 2)
    chance = fresh.chance(answer)
    if chance - ERRORS * 0.5 / len(fresh.layouts) ** 0.5 < LEAD:
        return None
    firsts = {way[0]: way for way in reversed(ways)}.values()
    for layout in fresh.layouts:
        if all(fresh.wins(layout, way) for way in firsts):
            return making.way_on_puzzle(_dealt_as(record, layout), ways, chance)
    return None


def _weighing(position: Position, series: int) -> Weighing:
    return Weighing(Seen.of(position), Effort(lambda: False), series)


def _dealt_as(record: Record, layout: Position) -> Record:
    """The same game, had the cards that are still face down been dealt as in the layout."""
    columns = zip(layout.columns, layout.hidden, record.deal.columns, strict=True)
    dealt = tuple(now[:down] + first[down:] for now, down, first in columns)
    return record._replace(deal=Deal(dealt, record.deal.stock))


def mine(path: Path, deals: range, each: int, wanted: Wanted) -> None:
    habits = {puzzle.key: puzzle.habit for puzzle in read_puzzles(path)} if path.exists() else {}
    found = Counter(habits.values())
    for number in deals:
        lacking = {habit for habit in wanted.habits if found[habit] < each}
        puzzle = mined(number, wanted._replace(habits=lacking)) if lacking else None
        if puzzle and puzzle.key not in habits and is_fit(puzzle):
            found[puzzle.habit] += 1
            with path.open("a", encoding="ascii", newline="\n") as file:
                print(format_puzzle(graded(puzzle)), file=file)
    for habit in Habit:
        print(f"{habit:12}{found[habit]:4}")
    print(f"{found.total()} puzzles; to go on, use --first {deals.stop}")


def audit(path: Path, every: int) -> None:
    """Prints each answer's lead in layouts that played no part in choosing or judging it."""
    for puzzle in read_puzzles(path)[::every]:
        fresh = _weighing(puzzle.record.position, _AUDITING).grow_to(2 * _FRESH_LAYOUTS)
        answer = puzzle.answer
        lead = (
            fresh.tally(puzzle.wrong[0].way, answer).gap if puzzle.wrong else fresh.chance(answer)
        )
        print(puzzle.key, puzzle.habit, f"{100 * lead:.0f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--file", type=Path, default=PUZZLE_FILE)
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal to play")
    parser.add_argument("--each", type=int, default=54, help="puzzles for a habit")
    parser.add_argument("--habits", type=Habit, nargs="+", default=[*Habit])
    parser.add_argument("--draw", type=int, choices=(1, 3), default=3)
    parser.add_argument("--teaching", action="store_true", help="only what a habit solves")
    parser.add_argument("--deals", type=int, default=52_000, help="how many to play")
    parser.add_argument("--audit", type=int, metavar="N", help="only check every Nth puzzle")
    flags = parser.parse_args()
    if flags.audit:
        audit(flags.file, flags.audit)
    else:
        wanted = Wanted({*flags.habits}, flags.draw, flags.teaching)
        mine(flags.file, range(flags.first, flags.first + flags.deals), flags.each, wanted)


if __name__ == "__main__":
    main()
