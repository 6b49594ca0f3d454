"""Mines the puzzles in assets/puzzles from simulated games. docs/practice.md has the method.

It adds to the file as it goes, so it can be stopped and started again. It is several times
quicker with the compiled search; see compile_solver.py.
"""

import argparse
import math
import random
from collections import Counter
from collections.abc import Iterator, Set
from itertools import islice, permutations, product
from pathlib import Path
from typing import NamedTuple

from solitaire.cards import KING, Card
from solitaire.features.practice.puzzles import making
from solitaire.features.practice.puzzles.values import (
    PUZZLE_FILE,
    SHIPPED_THEMES,
    Moves,
    Puzzle,
    PuzzleIdea,
    format_puzzle,
    parse_puzzle,
)
from solitaire.features.practice.puzzles.ways import (
    all_ways,
    is_deck_known,
    is_same_step,
    is_taken_down,
    useful_ways,
    ways_on,
)
from solitaire.features.practice.puzzles.weighing import Weighing
from solitaire.klondike.deals import Deal, numbered_deal
from solitaire.klondike.moves import COLUMN_PLACES, DRAW, Move, Zone
from solitaire.klondike.position import Position
from solitaire.klondike.record import Record
from solitaire.klondike.rules import Rules, Scoring
from solitaire.solver.grading.grades import Level
from solitaire.solver.judging.effort import Effort
from solitaire.solver.judging.tally import ERRORS, MARGIN
from solitaire.solver.seen import Seen
from solitaire.solver.steps import columns_for
from solitaire.solver.stock import can_rewind
from solitaire.solver.verdict import Verdict

FIRST_DEAL = 7_000_001
LEAD = 0.30  # the least by which the answer beats the tempting move, or giving up
_SCREENS = ((2, 0.3), (8, 0.3), (16, 0.35), (32, 0.4))  # layouts, and the lead needed to pass
_FRESH_LAYOUTS = 96
_SELECTING, _JUDGING, _AUDITING = 11, 12, 13  # series of layouts
_FACE_DOWN = range(4, 16)
_MOST_WAYS = 5
_MOST_CARDS_MOVED = 6  # in a way on

Wanted = set[tuple[PuzzleIdea, Level]]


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
    deal, rules = numbered_deal(number), Rules(3 if number % 8 else 1, Scoring.NONE)
    record, position = Record(deal, rules), deal.opening(rules)
    while (face_down := sum(position.hidden)) >= _FACE_DOWN.start:
        plain = [way for way in all_ways(position) if _is_plain(position, way)]
        if is_deck_known(position) and face_down in _FACE_DOWN:
            draws = _draws_to_rest(position)
            shown, start = record._replace(moves=record.moves + draws), position.after(draws)
            ways = useful_ways(start)
            if puzzle := _way_on(shown, start, ways, wanted):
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


def _is_plain(position: Position, way: Moves) -> bool:
    """Whether the way neither splits a run nor takes a card down."""
    return not ((len(way) > 1 and way[0].card) or is_taken_down(position, way[-1]))


def _draws_to_rest(position: Position) -> Moves:
    """The draws after which more drawing changes nothing, so that a look cannot spoil a puzzle."""
    draw, waste, left = position.rules.draw, len(position.waste), len(position.stock)
    return () if can_rewind(waste + left, waste, draw) else (DRAW,) * (math.ceil(left / draw) + 1)


def _choice(
    record: Record, position: Position, clashes: list[Clash], wanted: Wanted
) -> Puzzle | None:
    ways = useful_ways(position)
    hopeful = [each for each in clashes if _foreseen(position, each, len(ways) - 1) in wanted]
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
            is_plain = puzzle and puzzle.wrong[0].why.needy in [
                move.card for move in answer if move.card
            ]
            return puzzle if puzzle and is_plain and _kind(puzzle) in wanted else None
    return None


def _clashes(position: Position, ways: list[Moves]) -> Iterator[Clash]:
    at_once, deck = all_ways(position), position.waste + position.stock
    then = {way: position.after(way) for way in ways}
    left = {way: all_ways(then[way]) for way in ways}
    for bait, first in permutations(ways, 2):
        card = bait[-1].card
        can_come_back = card not in deck and _way_of(Move(card, COLUMN_PLACES[0]), left[bait])
        if can_come_back or card == first[-1].card or not _is_plain(position, bait):
            continue
        if not (late := _way_of(first[-1], left[bait])):
            yield Clash(bait, first, ())
            continue
        open_anyway = at_once + all_ways(then[bait].after(late))
        for second in left[first]:
            is_new = second[-1].card != first[-1].card and not _way_of(second[-1], open_anyway)
            if is_new and _uses_only(Seen.of(position).cards, then[first], second):
                yield Clash(bait, first, second)


def _uses_only(cards: Set[Card], position: Position, way: Moves) -> bool:
    return all(
        cards >= {card, *position.cards_at(target)[-1:]} for card, target in way if card is not None
    )


def _way_of(move: Move, ways: list[Moves]) -> Moves:
    return next((way for way in ways if is_same_step(way[-1], move)), ())


def _with_bait_at_hand(position: Position, clash: Clash) -> tuple[Position, Moves, Moves]:
    """The position that the player is shown, the tempting move, and the answer from there."""
    start = position.after(clash.bait[:-1])
    first = _way_of(clash.first[-1], all_ways(start))
    second = clash.second and _way_of(clash.second[-1], all_ways(start.after(first)))
    return start, clash.bait[-1:], first + second


def _foreseen(position: Position, clash: Clash, wrong: int) -> tuple[PuzzleIdea, Level]:
    """The theme and the level that a clash will most likely have, told without any search."""
    start, (bait,), answer = _with_bait_at_hand(position, clash)
    card, target = answer[-1]
    assert card
    then = position.after(clash.bait)
    if clash.second:
        then = then.after(_way_of(clash.first[-1], all_ways(then)))
    if target.zone is Zone.COLUMN and not columns_for(then, card):
        theme = PuzzleIdea.KINGS if card.face == KING else PuzzleIdea.TWINS
        theme = PuzzleIdea.TOO_SOON if bait.target.zone is Zone.FOUNDATION else theme
    elif card in then.waste + then.stock:
        theme = PuzzleIdea.DECK_ORDER
    else:
        theme = PuzzleIdea.TOO_SOON if is_taken_down(then, answer[-1]) else PuzzleIdea.COVERING
    return theme, making.choice_level(start, bait, answer, wrong)


def _way_on(record: Record, position: Position, ways: list[Moves], wanted: Wanted) -> Puzzle | None:
    """A puzzle that asks for a way on.

    Either no move is plain, or the only plain moves are a few deck cards and one leads nowhere.
    """
    plain = [way for way in ways if _is_plain(position, way)]
    themes = {PuzzleIdea.DECK_ORDER} if plain else {PuzzleIdea.SPLIT_RUN, PuzzleIdea.TAKE_DOWN}
    deck = position.waste + position.stock
    is_about_deck = len(plain) in (2, 3) and all(way[-1].card in deck for way in plain)
    if not (ways and (is_about_deck or not plain) and any(kind[0] in themes for kind in wanted)):
        return None
    found = ways_on(position)
    answer = next(found, ())
    if not 0 < sum(bool(move.card) for move in answer) <= _MOST_CARDS_MOVED:
        return None
    kind = making.way_on_theme(position, answer), making.way_on_level(position, answer)
    if kind[0] not in themes or kind not in wanted:
        return None
    if plain and all(any(ways_on(position.after(way))) for way in plain):
        return None
    weighing = _weighing(position, _SELECTING)
    if any(weighing.grow_to(size).chance(answer) < lead for size, lead in _SCREENS[:3]):
        return None
    fresh = _weighing(position, _JUDGING).grow_to(_FRESH_LAYOUTS // 2)
    chance = fresh.chance(answer)
    if chance - ERRORS * 0.5 / len(fresh.layouts) ** 0.5 < LEAD:
        return None
    ways = [answer, *found]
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


def mine(path: Path, deals: range, each: int) -> None:
    lines = path.read_text("ascii").splitlines() if path.exists() else []
    kinds = {puzzle.key: _kind(puzzle) for puzzle in map(parse_puzzle, lines)}
    found = Counter(kinds.values())
    for number in deals:
        wanted = {kind for kind in product(SHIPPED_THEMES, Level) if found[kind] < each}
        if wanted and (puzzle := mined(number, wanted)) and puzzle.key not in kinds:
            found[_kind(puzzle)] += 1
            with path.open("a", encoding="ascii", newline="\n") as file:
                print(format_puzzle(puzzle), file=file)
    for theme in SHIPPED_THEMES:
        print(f"{theme:12}", *(f"{found[theme, level]:4}" for level in Level))
    print(f"{found.total()} puzzles; to go on, use --first {deals.stop}")


def _kind(puzzle: Puzzle) -> tuple[PuzzleIdea, Level]:
    return puzzle.theme, puzzle.level


def audit(path: Path, every: int) -> None:
    """Prints each answer's lead in layouts that played no part in choosing or judging it."""
    for line in islice(path.read_text("ascii").splitlines(), 0, None, every):
        puzzle = parse_puzzle(line)
        fresh = _weighing(puzzle.record.position, _AUDITING).grow_to(2 * _FRESH_LAYOUTS)
        answer = puzzle.answer
        lead = (
            fresh.tally(puzzle.wrong[0].way, answer).gap if puzzle.wrong else fresh.chance(answer)
        )
        print(puzzle.key, puzzle.theme, f"{100 * lead:.0f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--file", type=Path, default=PUZZLE_FILE)
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal to play")
    parser.add_argument("--each", type=int, default=18, help="puzzles of a theme and a level")
    parser.add_argument("--deals", type=int, default=52_000, help="how many to play")
    parser.add_argument("--audit", type=int, metavar="N", help="only check every Nth puzzle")
    flags = parser.parse_args()
    if flags.audit:
        audit(flags.file, flags.audit)
    else:
        mine(flags.file, range(flags.first, flags.first + flags.deals), flags.each)


if __name__ == "__main__":
    main()
