"""The course, from the Learn page to a chapter's end."""

from contextlib import closing

import pytest

from solitaire.features.practice.puzzles.course import chapters
from solitaire.features.practice.puzzles.values import shipped_puzzles
from solitaire.features.practice.queries import course_progress, read_practice
from solitaire.solver.judging.habits import Habit
from solitaire.solver.ways import cards_moved
from solitaire.store import connection, merging
from solitaire.ui.commands import Command
from solitaire.ui.words.cards import card_name
from solitaire.ui.words.habits import rule_text
from tests.store.faults import execute, store_in
from tests.store.test_migrations import store_of_format
from tests.ui.test_touch import tap, tap_on

FIRST = chapters()[Habit.DIG]


def tile(player, start):
    return next(text for text in player.texts if text.startswith(start) and "Stars" in text)


def test_a_chapter_opens_with_its_rule_and_example_climbs_and_ends(launch):
    player = launch(animation="none")
    player.keys("f9")
    player.choose("Start chapter 1")
    example = FIRST.example.record.position
    assert (player.position, rule_text(Habit.DIG) in player.texts) == (example, True)
    player.choose("Watch the example")
    player.wait(5)
    assert player.table.position == example.after(FIRST.example.answer)
    player.choose("Start the puzzles")
    for place, puzzle in enumerate(FIRST.puzzles, 1):
        assert f"Chapter 1: Where to dig\nPuzzle {place} of 10" in player.texts
        if place == 2:
            player.play(*puzzle.wrong[0].way)
            player.choose("Try again")
        player.play(*puzzle.answer)
        right, wrong = (card_name(way[-1].card) for way in (puzzle.answer, puzzle.wrong[0].way))
        assert any(text.startswith(f"Moving the {right} uncovers") for text in player.texts)
        assert any(text.startswith(f"The {wrong} would have taken") for text in player.texts)
        player.choose("Next puzzle")
    assert {"Chapter complete!", "Puzzle 2 of 10, Stars: 2 of 3"} <= {*player.texts}
    assert player.read(course_progress) == (10, 29, 1)
    player.keys("return")
    assert player.position == chapters()[Habit.PURPOSE].example.record.position
    player.choose("Back to Learn")
    assert "Stars: 29 of 30" in tile(player, "Chapter 1")
    assert "Start chapter 2" in player.texts


def test_nothing_is_locked_and_stars_come_back_on_another_day(launch, home):
    player, puzzle = launch(animation="none"), chapters()[Habit.DECK_ORDER].puzzles[-1]
    for stars in (2, 3):
        player.keys("f9")
        player.enter(tile(player, "Chapter 9"))
        player.choose(tile(player, "Puzzle 10 of"))
        player.keys(*[Command.HINT] * (3 - stars))
        player.keys("d", Command.RESTART)  # which brings no star back
        player.wait(1)
        player.play(*puzzle.answer)
        assert f"Stars: {stars} of 3" in player.texts
        assert player.read(course_progress) == (1, stars, 0)
        execute(home, "UPDATE puzzle_tries SET day = date(day, '-1 day')")


@pytest.mark.parametrize("size", [(480, 800), (640, 480)])
def test_the_cards_are_large_and_stay_put(launch, size):
    player = launch(animation="none")
    player.resize(*size)
    player.keys("f9", "return")
    player.wait(0.1)
    width = player.table.images.size[0]
    player.choose("Start the puzzles")
    assert player.table.images.size[0] == width >= 56


def test_what_was_solved_in_format_4_stays_solved(launch, home):
    store_of_format(home, 4)
    key = next(puzzle.key for puzzle in shipped_puzzles() if puzzle.level == "easy")
    execute(home, f"INSERT INTO puzzle_tries VALUES ('{key}', '2026-01-01', 1)")
    player = launch()
    player.keys("f9")
    assert any(text.startswith("Solved: 1 of") for text in player.texts)


def test_loading_keeps_the_better_result_of_a_day(tmp_path):
    rows = {"ours": [(0, 2), (1, 3), (1, 1)], "theirs": [(1, 2), (1, 1), (0, 3)]}
    for name, results in rows.items():
        (tmp_path / name).mkdir()
        with closing(connection.open_to_write(store_in(tmp_path / name))) as db:
            for key, result in enumerate(results):
                db.execute(
                    "INSERT INTO puzzle_tries VALUES (?, '2026-01-01', ?, ?)", (key, *result)
                )
    with closing(connection.open_to_write(store_in(tmp_path / "ours"))) as db:
        merging.merge(db, store_in(tmp_path / "theirs"))
        assert [max(days.values()) for days in read_practice(db).tries.values()] == [2, 3, 1]


def test_help_has_each_rule_as_a_tip(launch):
    player = launch()
    player.keys(Command.HELP)
    player.choose("Tips")
    assert {*map(rule_text, Habit)} <= {*player.texts}


def test_a_finger_reaches_a_puzzle_from_the_map_and_draws_from_the_row(launch):
    player = launch(animation="none")
    player.keys("f9")
    tap_on(player, tile(player, "Chapter 2"))
    tap_on(player, tile(player, "Puzzle 1 of"))
    wanted = cards_moved(chapters()[Habit.PURPOSE].puzzles[0].answer)[0]
    row = player.widget(next(text for text in player.texts if text.startswith("The deck in order")))
    tap(player, row.places[wanted].center)
    assert player.position.waste[-1] == wanted
