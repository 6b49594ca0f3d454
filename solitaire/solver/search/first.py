"""A depth-first search over sets of cards."""

from collections.abc import Callable

from solitaire.cards import Card, CardDeck
from solitaire.klondike.moves import ANY_FOUNDATION, COLUMN_PLACES, DRAW, Move
from solitaire.klondike.position import Position

BIT = {
    c: 1 << 4 * (c.face - 1) + 2 * (c.is_red ^ c.face & 1) + (c.suit in "DC") for c in CardDeck()
}
CARD = {bit: card for card, bit in BIT.items()}
NEXT = {bit: BIT[Card(c.suit, c.face + 1)] if c.face < 13 else 0 for c, bit in BIT.items()}
EVERY = (1 << 52) - 1
FIRST = EVERY // 3
KINGS = 15 << 48


def _safe(done: int) -> int:
    heights = {s: sum(1 for c, b in BIT.items() if c.suit == s and b & done) for s in "SHDC"}
    safe = 0
    for card, bit in BIT.items():
        if all(
            heights[s] >= card.face - (3 if (s in "HD") == card.is_red else 2)
            for s in "SHDC"
            if s != card.suit
        ):
            safe |= bit
    return safe


def search(position: Position, stop: Callable[[int], bool]) -> tuple[bool | None, list[int], int]:
    under = {}
    up = anchors = 0
    for column, hidden in zip(position.columns, position.hidden, strict=True):
        for index, card in enumerate(column):
            if index <= hidden:
                under[BIT[card]] = BIT[column[index - 1]] if index else 0
            if index == hidden:
                anchors |= BIT[card]
            if index >= hidden:
                up |= BIT[card]
    done = sum(BIT[card] for pile in position.foundations for card in pile)
    talon = tuple(BIT[card] for card in position.waste + position.stock)
    draw, left = position.rules.draw, position.redeals_left
    piles: dict[int, tuple[int, int, int]] = {}
    seen = set()
    path: list[int] = []
    stack = [(0, 0, up, anchors, done, talon, len(position.waste), left)]
    while stack:
        depth, step, up, anchors, done, talon, waste, left = stack.pop()
        size = len(talon)
        if left is None and (waste % draw == 0 or waste == size):
            waste = 0
        key = up | anchors << 52 | done << 104 | waste << 156 | (left or 0) << 161
        if key in seen:
            continue
        seen.add(key)
        path[depth:] = [step]
        if done == EVERY:
            return True, path[1:], len(seen)
        if stop(len(seen)) or len(seen) > 2_000_000:
            return None, [], len(seen)
        if done not in piles:
            wanted = (15 | sum(NEXT[b] for b in CARD if b & done)) & ~done
            tops = sum(b for b in CARD if b & done and not NEXT[b] & done)
            piles[done] = wanted, tops, _safe(done)
        wanted, tops, safe = piles[done]
        laid = (up & ~anchors) << 4
        odd = (up ^ up >> 1 ^ laid ^ laid >> 1) & FIRST
        free = (odd | (up | up >> 1) & ~(laid | laid >> 1) & FIRST) * 3
        fits = free >> 4 | (KINGS if (anchors | up & KINGS).bit_count() < 7 else 0)
        rising = up & free & wanted
        reach = {}
        if left != 0:
            for at in (*range(draw, size, draw), size):
                reach[at] = left and left - 1
        for at in (*range(waste, size, draw), size):
            reach[at] = left
        reach.pop(0, None)
        steps = []
        if forced := rising & safe:
            steps.append(forced & -forced)
        else:
            for mask, sign in (
                (tops & fits & ~safe, -1),
                (rising & ~anchors, 1),
            ):
                while mask:
                    steps.append(sign * (bit := mask & -mask))
                    mask ^= bit
            steps += [-talon[at - 1] for at in reach if talon[at - 1] & fits]
            steps += [talon[at - 1] for at in reach if talon[at - 1] & wanted]
            for mask, sign in ((anchors & fits, -1), (rising & anchors, 1)):
                while mask:
                    mask ^= (bit := mask & -mask)
                    if sign > 0 or under[bit] or not bit & KINGS:
                        steps.append(sign * bit)
        for step in steps:
            bit = abs(step)
            new_up = up & ~bit if step > 0 else up | bit
            new_done = done | bit if step > 0 else done & ~bit
            if bit & anchors:
                new_anchors = anchors ^ bit | under[bit]
                new_up |= under[bit]
                stack.append((depth + 1, step, new_up, new_anchors, new_done, talon, waste, left))
            elif bit & (up | done):
                stack.append((depth + 1, step, new_up, anchors, new_done, talon, waste, left))
            else:
                at = talon.index(bit)
                rest = talon[:at] + talon[at + 1 :]
                stack.append((depth + 1, step, new_up, anchors, new_done, rest, at, reach[at + 1]))
    return False, [], len(seen)


def replay(position: Position, steps: list[int]) -> tuple[Move, ...]:
    moves = []

    def play(move: Move) -> None:
        nonlocal position
        position = position.play(move)
        moves.append(move)

    def to_column(card: Card) -> None:
        play(next(move for move in position.moves_of(card) if move.target in COLUMN_PLACES))

    for step in steps:
        card = CARD[abs(step)]
        while card in position.stock or card in position.waste[:-1]:
            play(DRAW)
        if step < 0:
            to_column(card)
            continue
        if cover := position.lift(card)[1][1:]:
            to_column(cover[0])
        play(Move(card, ANY_FOUNDATION))
    return tuple(moves)
