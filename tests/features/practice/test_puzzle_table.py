"""Puzzles on the real table."""

import random
from datetime import date

import pytest

from solitaire.features.practice.puzzles.values import shipped_puzzles
from solitaire.features.practice.queries import read_practice
from solitaire.features.progress import statistics
from solitaire.klondike.autoplay import safe_cards_up
from solitaire.klondike.moves import DRAW
from solitaire.klondike.terms import NEW
from solitaire.solver.dead_end import is_dead_end
from solitaire.solver.judging.habits import Habit
from solitaire.solver.judging.missed import in_reach
from solitaire.solver.ways import all_ways, is_taken_down, useful_ways, ways_on
from solitaire.store.games import count_games
from solitaire.ui.commands import Command
from solitaire.ui.table.sprites import GOLD, RED
from solitaire.ui.widgets.widget import Verb
from solitaire.ui.words.cards import card_name
from solitaire.ui.words.habits import clue_text, habit_name, rule_text
from tests.driver import grip, landing
from tests.features.test_monkey import Monkey, assert_all_is_in_place
from tests.store.faults import execute
from tests.ui.test_layout import SMALLEST
from tests.ui.test_touch import slide, tap, tap_on

RIGHT, WRONG, TASK = "That's right!", "Not the best move.", "Find the best move."


def shipped(habit=Habit.TWINS, where=lambda _puzzle: True):
    return next(p for p in shipped_puzzles() if p.habit is habit and where(p))


def with_a_sequel(puzzle):
    wrong = puzzle.wrong[0]
    return any(move.card for move in wrong.sequel)


def start_a_puzzle(player):
    player.keys("f9")
    player.enter("Start a puzzle")


def on_table(player):
    return next(p for p in shipped_puzzles() if p.record.position == player.position)


@pytest.fixture
def facing(launch, monkeypatch):
    """Starts that puzzle from Learn, with one other to go on to."""

    def facing(puzzle, **options):
        first, other = (
            puzzle._replace(key="a", level="easy"),
            shipped_puzzles()[-1]._replace(key="b", level="hard"),
        )
        monkeypatch.setattr(
            "solitaire.features.practice.area.shipped_puzzles", lambda: [first, other]
        )
        player = launch(**{"animation": "none"} | options)
        start_a_puzzle(player)
        player.wait(0.1)
        assert player.position == puzzle.record.position
        return player

    return facing


def tries(player):
    return {key: [*days.values()] for key, days in player.read(read_practice).tries.items()}


def test_the_level_is_remembered_and_the_tricks_take_turns(launch):
    player = launch(animation="none")
    player.keys("f9")
    player.choose("Medium", "Start a puzzle")
    met = []
    for _turn in range(5):
        met.append(on_table(player))
        player.choose("Skip")
    assert {puzzle.level for puzzle in met} == {"medium"}
    assert len({puzzle.habit for puzzle in met}) == len(met)
    player.keys("f9", "return")  # to the course
    player.close()
    player = launch(animation="none")
    start_a_puzzle(player)
    assert on_table(player).level == "medium"


def test_one_idea_is_chosen_and_its_rule_is_shown(launch):
    player = launch(animation="none")
    player.keys("f9")
    player.choose("Hard", "Idea: All ideas", habit_name(Habit.KINGS), "Start a puzzle")
    puzzle = on_table(player)
    assert (puzzle.habit, puzzle.level) == (Habit.KINGS, "hard")
    assert rule_text(Habit.KINGS) in player.texts
    player.play(*puzzle.right[0])
    player.choose("Next puzzle")
    assert on_table(player).habit is Habit.KINGS
    assert tries(player) == {puzzle.key: [3]}


def test_hints_give_the_idea_then_the_card_then_each_move(facing):
    puzzle = shipped(Habit.TAKE_DOWN, lambda p: len(p.answer) == 2)
    player, card = facing(puzzle), puzzle.answer[0].card
    player.choose("Hint")
    assert (player.spoken[-1], player.table.rings) == (clue_text(Habit.TAKE_DOWN), {})
    player.choose("Show the card")
    assert f"Look at the {card_name(card)}." in player.texts
    assert (player.table.rings, player.table.ghost) == ({card: GOLD}, None)
    player.keys(Command.HINT)
    assert player.table.ghost.move == puzzle.answer[0]
    for move in puzzle.answer:
        assert any(text.startswith(f"Move the {card_name(move.card)}") for text in player.texts)
        player.play(move)
    assert RIGHT in player.texts
    assert tries(player) == {"a": [1]}


def test_a_deck_card_that_leads_nowhere_is_wrong(facing):
    puzzle = shipped(Habit.PURPOSE)
    player, decoy = facing(puzzle), puzzle.decoys[0]
    player.play(next(move for move in player.position.moves_of(decoy)))
    remark = f"The {card_name(decoy)} fits too, but does not help to uncover a card."
    assert {WRONG, remark} <= {*player.texts}


def test_a_wrong_move_is_shown_failing_and_can_be_tried_again(facing):
    puzzle = shipped(where=with_a_sequel)
    wrong, start = puzzle.wrong[0], puzzle.record.position
    player = facing(puzzle)
    player.play(*wrong.way)
    assert WRONG in player.texts
    assert any(f"only place to put the {card_name(wrong.why.needy)}" in t for t in player.texts)
    assert (player.table.rings[wrong.way[-1].card], player.table.rings[wrong.why.needy]) == (
        RED,
        GOLD,
    )
    player.choose("See how the game ends")
    player.wait(60)
    assert player.table.position == start.after(wrong.way + wrong.sequel)
    assert "With the cards as they lie, the game gets stuck here." in player.texts
    player.choose("Try again")
    assert player.table.position == player.position == start
    assert not player.table.rings
    assert TASK in player.texts
    player.play(*puzzle.right[0])
    assert RIGHT in player.texts
    assert tries(player) == {"a": [2]}
    assert player.picture_is_current()


def test_every_move_that_is_about_as_good_passes(facing):
    puzzle = next(p for p in shipped_puzzles() if p.wrong and len(p.right) > 1)
    player = facing(puzzle)
    player.play(*puzzle.right[1])
    assert RIGHT in player.texts


def test_looking_through_the_deck_decides_nothing(facing):
    puzzle = shipped(where=lambda p: p.record.position.stock and len(p.right[0]) == 1)
    player = facing(puzzle)
    deck = player.position.waste + player.position.stock
    (shown,) = [text for text in player.texts if text.startswith("The deck in order")]
    assert sorted(deck, key=lambda card: shown.index(f" {card_name(card)}")) == [*deck]
    assert shown in player.spoken[-1]
    player.play(*[DRAW] * 11)
    wanted = max(in_reach(player.position), key=deck.index)
    player.click(player.widget(shown).places[wanted].center)
    assert player.position.waste[-1] == wanted
    assert (player.dialog, tries(player)) == (None, {})


def test_a_card_taken_down_to_no_purpose_is_no_miss(facing):
    def idle(puzzle):
        position = puzzle.record.position
        return [way for way in all_ways(position) if way not in useful_ways(position)]

    puzzle = shipped(where=idle)
    player = facing(puzzle)
    player.play(*idle(puzzle)[0])
    assert "That move changes nothing." in player.texts
    player.keys("return")
    assert (player.position, tries(player)) == (puzzle.record.position, {})


def test_a_way_on_fails_at_a_dead_end(facing):
    def blind_alley(puzzle):
        position = puzzle.record.position
        ways = [way for way in all_ways(position) if not is_taken_down(position, way[-1])]
        return puzzle.is_way_on and [way for way in ways if is_dead_end(position.after(way))]

    puzzle = shipped(Habit.DECK_ORDER, blind_alley)
    player = facing(puzzle)
    player.play(*blind_alley(puzzle)[0])
    assert not any(ways_on(player.position))
    assert any(t.endswith("No face-down card can be uncovered from here.") for t in player.texts)
    player.keys("escape")
    assert (player.position, tries(player)) == (puzzle.record.position, {"a": [0]})


def test_the_answer_is_shown_and_then_played_out_to_a_win(facing):
    puzzle = shipped(Habit.TAKE_DOWN)
    player, enabled = facing(puzzle), lambda command: player.app.parts.commands.is_enabled(command)
    assert not enabled(Command.CAN_I_WIN)
    player.choose("Hint", "Show the card", "Show the move", "See the answer")
    player.wait(30)
    assert player.table.position == puzzle.record.position.after(puzzle.answer)
    player.choose("Try it myself")
    player.play(*puzzle.answer)
    player.choose("Finish this game")
    player.wait(0.1)
    assert (player.dialog, player.screen.side_panel) == (None, None)
    assert player.position == puzzle.record.position.after(puzzle.answer)
    assert enabled(Command.CAN_I_WIN)
    player.play(*puzzle.win)
    player.wait(2)
    assert player.dialog == "You won!"
    assert tries(player) == {"a": [1]}
    player.keys("return")
    assert player.position == shipped_puzzles()[-1].record.position


def test_by_keys_and_by_screen_reader(facing):
    puzzle = shipped(where=lambda p: len(p.right[0]) == 1)
    player = facing(puzzle)
    assert TASK in player.spoken[-1]
    player.play_by_keys(puzzle.wrong[0].way[0])
    assert WRONG in player.texts
    player.keys("return")
    player.play_by_keys(puzzle.right[0][0])
    player.app.wiring.router.perform(player.widget("See the tempting move"), Verb.CLICK, None)
    assert card_name(puzzle.wrong[0].why.needy) in player.spoken[-1]
    player.keys("return")
    player.wait(0.1)
    player.keys(*[Command.HINT] * 4)
    assert "The answer" in player.texts


def test_by_finger_in_the_smallest_window(facing):
    puzzle = shipped()
    player = facing(puzzle, **SMALLEST)
    for way in (puzzle.wrong[0].way, puzzle.right[0]):
        tap_on(player, *["Try again"] * bool(player.dialog))
        for move in way:
            player.wait(0.6)
            if move.card:
                slide(player, grip(player.table, move.card), landing(player.table, move))
            else:
                tap(player, player.stock)
    assert RIGHT in player.texts


def test_no_card_answers_a_puzzle_by_going_up_by_itself(facing):
    def has_safe_card(puzzle):
        return safe_cards_up(puzzle.record.position.after(puzzle.answer[:-1]), lambda _card: False)

    puzzle = shipped(Habit.SPLIT_RUN, has_safe_card)
    player = facing(puzzle, send_safe_cards=True)
    player.play(*puzzle.answer[:-1])
    assert (player.game.moves, player.dialog) == (puzzle.answer[:-1], None)


def test_puzzles_sit_beside_the_game_and_change_no_statistic(launch):
    player = launch(animation="none")
    player.keys("d", "d")
    own, rules = player.game, player.game.rules
    before = player.read(lambda db: (statistics.statistics(db, rules), count_games(db)))
    start_a_puzzle(player)
    player.play(*on_table(player).answer)
    player.choose("Finish this game")
    start_a_puzzle(player)
    player.choose("Skip")
    player.keys("ctrl+j")
    assert (player.game.id, player.game.origin.kind, player.moves) == (own.id, NEW, "D D")
    assert (player.screen.side_panel, player.screen.status.visible) == (None, True)
    assert player.read(lambda db: (statistics.statistics(db, rules), count_games(db))) == before


def test_a_puzzle_is_there_again_at_the_next_launch(facing, launch):
    puzzle = shipped()
    player = facing(puzzle)
    player.play(*puzzle.wrong[0].way)
    player.close()
    player = launch()
    assert WRONG in player.texts
    player.keys("return", "ctrl+r")
    player.wait(2)
    player.play(*puzzle.right[0])
    assert RIGHT in player.texts
    assert player.read(read_practice).tries == {"a": {date.today(): 2}}


def test_a_damaged_task_leaves_a_game_to_play(facing, launch, home):
    facing(shipped()).close()
    execute(home, "UPDATE games SET task = 'any {\"key\": 3' WHERE task != ''")
    player = launch()
    assert player.screen.side_panel is None
    player.keys("d")
    start_a_puzzle(player)
    assert player.screen.side_panel


def test_monkey(launch, tmp_path, monkeypatch):
    # Among few legal moves, random moves soon answer a puzzle one way or the other.
    short = [p for p in shipped_puzzles() if p.wrong and len(p.record.position.legal_moves()) < 5]
    monkeypatch.setattr("solitaire.features.practice.area.shipped_puzzles", lambda: short)
    random.seed(3)
    player = launch(window_width=800, window_height=600)
    monkey, pages = Monkey(player, 3, tmp_path), set()
    for turn in range(200):
        if player.game.origin.kind != "puzzle" or turn % 60 == 0:
            for _layer in range(3):  # A win has its finish, its show and its dialog.
                player.keys("escape")
                player.wait(0.5)
            player.screen.cancel_dialogs()
            monkey.start_a_puzzle()
        monkey.play_a_legal_move()
        monkey.act()
        pages |= {RIGHT, WRONG, TASK} & {*player.texts}
        assert player.game.origin.kind == "puzzle" or not player.screen.side_panel
        assert turn % 10 or player.picture_is_current(), turn
    assert_all_is_in_place(player)
    assert pages == {RIGHT, WRONG, TASK}
