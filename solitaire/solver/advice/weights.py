"""What the planner counts for and against a plan."""

from typing import NamedTuple


class Weights(NamedTuple):
    turn_up: float = 10
    turn_up_per_depth: float = 1
    turn_up_per_rank: float = 0
    later: float = 0.7
    empty_column: float = -0.5
    rival_unknown: float = -1
    rival_anchor: float = -2
    rival_stock: float = -0.5
    fill_space: float = -1
    go_up: float = 0.5
    go_up_per_rank: float = 0
    orphan_unknown: float = -1
    orphan_anchor: float = -1
    orphan_stock: float = -0.5
    take_down: float = -1.5
    stock_play: float = 0
    stock_per_rank: float = 0
    stock_per_hidden: float = -0.05
    stock_per_place: float = 0.02
    stock_per_size: float = 0
    stock_at_end: float = 2
    stock_first_pass: float = 0
    click: float = -0.2
    redeal: float = -1
    patience: float = 1
    unknown_fits: float = 0.3
    unknown_due: float = 0.3
    stock_fits: float = 0.1
    stock_playable: float = 0.1
    any_playable: float = 0.5
    anchor_ready: float = 2
    any_space: float = 0.3
    parent_reachable: float = 0.3
    low_reachable: float = 0


WEIGHTS = {(draw, limited): Weights() for draw in (1, 3) for limited in (False, True)}
