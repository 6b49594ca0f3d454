"""The shipped puzzles, the miner and the command. Only a few puzzles meet the search."""

import json
import random
from collections import Counter
from itertools import islice

import pytest

from solitaire.features.practice import explanations
from solitaire.features.practice.puzzles.attempt import PuzzleProgress, attempt_at
from solitaire.features.practice.puzzles.course import chapters
from solitaire.features.practice.puzzles.difficulty import graded, hardness, is_fit
from solitaire.features.practice.puzzles.task import MIXED, Task
from solitaire.features.practice.puzzles.values import (
    PUZZLE_FILE,
    format_puzzle,
    shipped_puzzles,
)
from solitaire.features.practice.queries import CHAPTER_LENGTH
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.moves import DRAW
from solitaire.klondike.notation import parse_move
from solitaire.klondike.reading.source import only_deal, read_deals
from solitaire.klondike.rules import RULE_SETS, Rules
from solitaire.solver.grading.grades import Level
from solitaire.solver.judging.habits import Habit
from solitaire.solver.seen import Seen, layouts
from solitaire.solver.solve import solve
from solitaire.solver.stock import can_rewind
from solitaire.solver.verdict import Verdict
from solitaire.solver.ways import (
    all_ways,
    is_deck_known,
    is_same_step,
    useful_ways,
)
from solitaire.ui.words.cards import card_name
from tests.amounts import amount
from tests.test_cli import run  # noqa: F401
from tools import mine_puzzles

OTHERS = shipped_puzzles()
COURSE = [puzzle for chapter in chapters().values() for puzzle in chapter.puzzles]
PUZZLES = [*COURSE, *(chapter.example for chapter in chapters().values()), *OTHERS]


def test_there_are_enough_of_every_habit_and_level():
    assert len({puzzle.record for puzzle in PUZZLES}) == len(PUZZLES)
    assert min(Counter(puzzle.level for puzzle in OTHERS)[level] for level in Level) >= 80
    assert min(Counter(puzzle.habit for puzzle in OTHERS)[habit] for habit in Habit) >= 15
    easy = Counter(puzzle.record.rules.draw for puzzle in OTHERS if puzzle.level is Level.EASY)
    assert easy[1] > easy[3]
    assert [*map(format_puzzle, OTHERS)] == PUZZLE_FILE.read_text("ascii").splitlines()


def test_the_course_starts_gently_and_each_chapter_climbs():
    assert [*chapters()] == [*Habit]
    assert all(p.record.rules.draw == 1 and len(p.answer) <= 2 for p in COURSE[:10])
    assert all(puzzle.record.rules.draw == 3 for puzzle in COURSE[-CHAPTER_LENGTH:])
    for habit, chapter in chapters().items():
        assert len(chapter.puzzles) == CHAPTER_LENGTH
        assert all(puzzle.key.startswith(f"{habit}:") for puzzle in chapter.puzzles)
        climb = [*map(hardness, chapter.puzzles[:: amount(4, 1)])]
        assert climb == sorted(climb)


def test_the_obvious_move_fails_and_the_level_is_the_measured_one():
    assert all(map(is_fit, PUZZLES))
    assert all(graded(puzzle) == puzzle for puzzle in PUZZLES[:: amount(25, 1)])


def test_each_answer_wins_in_the_real_layout():
    for puzzle in PUZZLES:
        assert puzzle.record.position.after(puzzle.answer + puzzle.win).is_won, puzzle.key


def test_the_deck_is_known_and_drawing_through_it_costs_nothing():
    for puzzle in PUZZLES:
        start = puzzle.record.position
        assert is_deck_known(start)
        assert start.redeals_left is None
        assert can_rewind(len(start.waste + start.stock), len(start.waste), start.rules.draw)


def test_each_move_that_matters_has_its_answer_ready():
    for puzzle in PUZZLES:
        start = puzzle.record.position
        for way in (puzzle.answer, *puzzle.right):
            assert attempt_at(puzzle, start, way).progress is PuzzleProgress.RIGHT, puzzle.key
        for wrong in puzzle.wrong:
            assert attempt_at(puzzle, start, wrong.way).wrong == wrong
            assert not start.after(wrong.way + wrong.sequel).is_won
        if not puzzle.is_way_on:
            tempting = puzzle.wrong[0]
            assert {*puzzle.right, *(wrong.way for wrong in puzzle.wrong)} >= {
                way for way in useful_ways(start) if not is_same_step(way[-1], tempting.way[0])
            }
            assert puzzle.chance - tempting.chance >= 30
            assert tempting.why.needy in Seen.of(start).cards


def test_every_explanation_names_the_card_that_it_shows_and_no_hidden_card():
    for puzzle in [*COURSE, *OTHERS[:: amount(4, 1)]]:
        start = puzzle.record.position
        pages = [explanations.answer_page(Task(MIXED, puzzle), start)]
        pages += [explanations.wrong_page(puzzle, start, wrong) for wrong in puzzle.wrong[:1]]
        unseen = [card_name(card) for card in Seen.of(start).unseen_cards]
        for text, card, _colour in (remark for page in pages for remark in page.remarks):
            assert card_name(card) in text, puzzle.key
            assert not any(f"he {name}" in text for name in unseen), puzzle.key


@pytest.mark.parametrize("habit", Habit)
def test_an_answer_leads_in_layouts_that_the_miner_never_saw(habit):
    puzzle = next(puzzle for puzzle in PUZZLES if puzzle.habit is habit)
    sample = [*islice(layouts(Seen.of(puzzle.record.position), series=99), 30)]

    def wins(moves):
        verdicts = (solve(layout.after(moves), states=1000).verdict for layout in sample)
        return sum(verdict is Verdict.WINNABLE for verdict in verdicts)

    lead = wins(puzzle.answer) - (wins(puzzle.wrong[0].way) if puzzle.wrong else 0)
    assert lead >= 0.2 * len(sample)  # a small sample is up to ten points out


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_ways_cover_each_legal_move_but_a_shift_or_a_draw(rules):
    chance, position = random.Random(4), numbered_deal(77).opening(rules)
    for _move in range(150):
        ways = all_ways(position)
        assert all(position.after(way) != position for way in ways)
        for move in position.legal_moves():
            if move.card and not any(is_same_step(move, way[-1]) for way in ways):
                source, run = position.lift(move.card)
                assert source.zone == move.target.zone == "column"
                assert run != position.movable_at(source) or not position.cards_at(move.target)
        position = position.play(chance.choice(position.legal_moves() or [DRAW]))
        if not position.legal_moves():
            break


def test_the_miner_finds_a_puzzle_and_goes_on_where_it_stopped(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(mine_puzzles, "_SCREENS", ((2, 0.3), (8, 0.3)))
    monkeypatch.setattr(mine_puzzles, "_FRESH_LAYOUTS", 24)
    path, first = tmp_path / "puzzles.jsonl", mine_puzzles.FIRST_DEAL + 6
    for _run in range(2):
        mine_puzzles.mine(path, range(first, first + 1), 2, mine_puzzles.Wanted({*Habit}, 3))
        assert len(path.read_text().splitlines()) == 1
    assert f"--first {first + 1}" in capsys.readouterr().out


def test_the_command_prints_a_line_for_each(run):  # noqa: F811
    lines = [*map(json.loads, run("pick", "--puzzles", "--json").splitlines())]
    assert len(lines) == len(OTHERS)
    for line, puzzle in zip(lines[::7], OTHERS[::7], strict=True):
        assert line["record"].splitlines()[-1].startswith("Moves: ")
        start = only_deal(read_deals(line["record"], Rules())).position
        assert start == puzzle.record.position
        assert (line["level"], line["theme"]) == (puzzle.level, puzzle.habit)
        assert line["right"][0] == line["answer"][0]
        assert (line["tempting"] is None) == puzzle.is_way_on
        named = [*line["right"], *line["waiting"], *filter(None, [line["tempting"]])]
        assert len({*named}) == len(named)
        assert {*map(parse_move, named)} <= {*start.legal_moves()}


def test_the_command_prints_the_course_in_order(run):  # noqa: F811
    lines = [*map(json.loads, run("pick", "--course", "--json").splitlines())]
    other = json.loads(run("pick", "--puzzles", "--json", "--count", "1"))
    assert [line["record"] for line in lines] == [str(puzzle.record) for puzzle in COURSE]
    assert [line["chapter"] for line in lines] == sorted([*range(1, 10)] * CHAPTER_LENGTH)
    assert all({*line} == {*other, "chapter"} for line in lines)
    assert "either" in run("pick", "--course", "--puzzles", status=2)


def test_the_command_narrows_and_refuses(run):  # noqa: F811
    some = run("pick", "--puzzles", "--json", "--difficulty", "hard", "--draw", "1", "--count", "2")
    lines = [*map(json.loads, some.splitlines())]
    assert [(line["level"], line["record"][:7]) for line in lines] == [("hard", "Draw: 1")] * 2
    assert len([*read_deals(run("pick", "--puzzles", "--count", "3"), Rules())]) == 3
    assert "--puzzles" in run("pick", "--json", status=2)
    assert "--date" in run("pick", "--puzzles", "--date", "2026-01-01", status=2)
    assert "easy, medium or hard" in run("pick", "--puzzles", "--difficulty", "expert", status=2)
