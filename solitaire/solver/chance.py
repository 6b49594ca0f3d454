"""Seeded chance that is the same in every version of Python.

Of a generator's methods, only `random()` is promised to keep giving the same numbers, so everything
here is made from that one. Past daily deals and challenges depend on these functions.
"""

import random
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")

Chance = Callable[[], float]  # each call gives a number from 0 up to 1


def seeded(seed: int | str) -> Chance:
    return random.Random(seed).random


def number_in(numbers: range, chance: Chance) -> int:
    return numbers.start + int(chance() * (numbers.stop - numbers.start))


def shuffled(items: Iterable[T], chance: Chance) -> list[T]:
    return sorted(items, key=lambda _: chance())
