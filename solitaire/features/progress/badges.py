"""The points of a challenge, and the badges that a month's points earn."""

from collections.abc import Collection
from datetime import date, timedelta
from enum import StrEnum
from typing import NamedTuple, TypeVar

from solitaire.features.progress.days import Marks, TaskState
from solitaire.solver.grading.grades import Level

T = TypeVar("T", bound=str)


class Badge(StrEnum):
    BRONZE = "bronze"
    SILVER = "silver"
    GOLD = "gold"
    PERFECT = "perfect"


POINTS = {Level.EASY: 10, Level.MEDIUM: 20, Level.HARD: 30}
_PERCENT_NEEDED = {Badge.BRONZE: 10, Badge.SILVER: 30, Badge.GOLD: 60, Badge.PERFECT: 100}


def days_of_month(day: date) -> list[date]:
    days = (day.replace(day=1) + timedelta(offset) for offset in range(31))
    return [each for each in days if each.month == day.month]


class Month(NamedTuple):
    first_day: date
    points: int

    @classmethod
    def of(cls, day: date, marks: Marks) -> "Month":
        earned = (
            POINTS[level]
            for each in days_of_month(day)
            for level in Level
            if marks.get((each, level)) is TaskState.EARNED
        )
        return cls(day.replace(day=1), sum(earned))

    def needed_for(self, badge: Badge) -> int:
        """The points that the badge takes, rounded down to tens, as points come in tens."""
        most = len(days_of_month(self.first_day)) * sum(POINTS.values())
        return most * _PERCENT_NEEDED[badge] // 1000 * 10

    @property
    def badge(self) -> Badge | None:
        """The best badge that the month has earned."""
        return next((b for b in reversed(Badge) if self.points >= self.needed_for(b)), None)

    @property
    def next_badge(self) -> Badge | None:
        return next((badge for badge in Badge if self.points < self.needed_for(badge)), None)


def shelf(marks: Marks) -> list[Month]:
    """The months that have earned a badge, latest first."""
    first_days = sorted({day.replace(day=1) for day, _task in marks}, reverse=True)
    return [month for day in first_days if (month := Month.of(day, marks)).badge]


def next_open(marks: Marks, tasks: Collection[T], day: date, today: date) -> tuple[date, T] | None:
    """The nearest day and task that can still be earned, in `day`'s month or else in today's."""
    month = sorted(days_of_month(day), key=lambda each: (each < day, abs(each - day)))
    days = (each for each in (*month, *reversed(days_of_month(today))) if each <= today)
    found = ((each, task) for each in days for task in tasks)
    return next(
        (each for each in found if marks.get(each, TaskState.OPEN) <= TaskState.TRIED), None
    )
