"""The first game: the offer, and the lesson by each device and under each option."""

import re
import subprocess
import sys
from contextlib import closing

import pytest

from solitaire.features.lesson.offer import is_first_launch
from solitaire.features.lesson.script import BASICS, DRAW_THREE
from solitaire.features.play.balance import vegas_balance
from solitaire.features.progress.statistics import statistics
from solitaire.klondike.game import Game
from solitaire.klondike.moves import STOCK
from solitaire.klondike.play_log import Origin
from solitaire.klondike.rules import RULE_SETS
from solitaire.klondike.terms import LESSON, NEW
from solitaire.store import connection, schema
from solitaire.store.games import count_games
from solitaire.ui.commands import Command
from solitaire.ui.table.sprites import Glow
from solitaire.ui.widgets.widget import Verb
from solitaire.ui.words.commands import shortcut_text
from tests.driver import grip, landing
from tests.examples import deal
from tests.store.test_migrations import store_of_format
from tests.ui.test_layout import SMALLEST
from tests.ui.test_touch import tap, tap_on

OFFER, LEARN, LEAVE = "New to Solitaire?", "Learn in two minutes", "Leave the lesson"
RULES, DEAL, STEPS = BASICS
MOVES = [step.move for step in STEPS]


@pytest.fixture(autouse=True)
def with_the_offer(home, monkeypatch):
    monkeypatch.setattr("solitaire.features.lesson.offer.is_first_launch", is_first_launch)


@pytest.fixture
def learner(launch):
    def learner(record=None, **options):
        player = launch(record or deal(1), **SMALLEST | options)
        player.choose("Help", LEARN)
        player.wait(0.1)
        return player

    return learner


def point_of(player, move):
    return grip(player.table, move.card) if move.card else player.stock


def steps(player, part=BASICS):
    """Each move that is asked for, once its words and marks have been checked."""
    while not player.game.is_won:
        player.wait(0.7)
        made = player.game.cursor
        move = part.steps[made].move
        assert f"Step {made + 1} of {len(part.steps)}" in player.screen.status.text
        bar, table = player.screen.notice.rect, player.table
        assert table.rect.contains(bar)
        assert bar.collidelist([pile.rect for pile in table.piles.values()]) < 0
        glows = [sprite.area for sprite in table._sprites if isinstance(sprite, Glow)]
        for x, y in [point_of(player, move), *([landing(table, move)] if move.card else [])]:
            assert any(a <= x < a + w and b <= y < b + h for a, b, w, h in glows)
        yield move
        assert player.game.cursor > made
    player.wait(0.3)
    if player.options.pace:
        player.keys("space", "space")  # past the finish and the cascade
    assert player.dialog == "You won!"
    assert not player.notice
    assert not player.table.marks


class TestOffer:
    def test_it_goes_at_the_first_move_and_does_not_return(self, launch):
        player = launch()
        assert (player.notice, player.game.origin.kind, player.game.rules.draw) == (OFFER, NEW, 3)
        player.keys("f2")
        assert player.notice == OFFER
        player.keys("d", "ctrl+z")
        assert player.notice is None
        player.close()
        assert launch().notice is None

    def test_it_starts_the_lesson(self, launch):
        player = launch()
        player.choose(LEARN)
        assert (player.game.origin.kind, player.game.rules.draw) == (LESSON, 1)
        player.choose(LEAVE)
        assert (player.game.origin.kind, player.notice) == (NEW, None)

    def test_escape_declines(self, launch):
        player = launch()
        player.keys("escape")
        assert player.notice is None

    @pytest.mark.parametrize("version", schema.OLDER_FORMATS)
    def test_a_player_of_an_earlier_version_never_sees_it(self, launch, home, version):
        store_of_format(home, version)
        with closing(connection.open_to_write(home / connection.FILE_NAME)) as db:
            db.execute("UPDATE games SET on_table = 0")
        assert launch().notice is None

    def test_a_later_launch_loads_nothing_but_the_wiring(self, launch, home):
        launch().close()
        code = (
            "import pathlib, sys; from tests.driver import Driver\n"
            "Driver(pathlib.Path(sys.argv[1]), None, {}).close()\n"
            "print(*[name for name in sys.modules if 'lesson' in name])"
        )
        found = subprocess.check_output([sys.executable, "-c", code, home], text=True)
        assert found.splitlines()[-1] == "solitaire.features.lesson solitaire.features.lesson.offer"


class TestDevices:
    @pytest.mark.parametrize(
        "options", [{}, {"send_safe_cards": True, "animation": "fast", "left_handed": True}]
    )
    def test_by_clicks(self, learner, options):
        player = learner(**options)
        for move in steps(player):
            assert "Click" in player.notice
            player.click(point_of(player, move))
        player.choose("Learn draw three")
        assert player.game.rules.draw == 3
        for move in steps(player, DRAW_THREE):
            player.click(point_of(player, move))
        player.choose("Try the puzzles")
        assert (player.dialog, player.game.origin.slot) == ("Learn", "ordinary")

    def test_by_dragging(self, learner):
        player = learner(click_to_move=False, scoring="vegas", draw=3)
        for move in steps(player):
            assert ("Drag the card" if move.card else "Click") in player.notice
            player.play(move)

    def test_by_touch(self, launch):
        player = launch(**SMALLEST)
        tap_on(player, LEARN)
        for move in steps(player):
            assert "Tap" in player.notice
            tap(player, point_of(player, move))

    def test_by_the_keys_that_it_names(self, learner):
        player = learner()
        player.keys("alt+h", "l")
        for _move in steps(player):
            keys = re.search(r"Press (\w)(?:, then (\w))?\.", player.notice).groups()
            player.keys(*(key.lower() for key in keys if key))

    def test_by_a_screen_reader(self, learner):
        player = learner()
        perform, piles = player.app.wiring.router.perform, player.table.piles
        key = shortcut_text(Command.BACK_TO_GAME)
        assert player.spoken[-1].endswith(f"Press 4, then F. Leave the lesson: {key}")
        for card, target in steps(player):
            assert player.spoken[-1].startswith(player.notice)
            if card:
                place, run = player.position.lift(card)
                perform(piles[place].children[-len(run)], Verb.CLICK, None)
                target = player.position.foundation_for(card) or target
            perform(piles[target if card else STOCK], Verb.CLICK, None)

    def test_the_words_follow_the_options_and_the_device(self, learner):
        player = learner()
        player.app.options.change(click_to_move=False)
        assert player.notice.endswith("Drag the card there.")
        player.keys("right")
        assert player.notice.endswith("Press 4, then F.")
        player.choose(LEAVE)
        assert player.game.deal.number == 1


class TestStraying:
    def test_every_other_move_is_taken_back(self, learner):
        player, tried = learner(), 0
        for move in steps(player):
            position, words = player.position, player.notice
            for other in {*position.legal_moves()} - {move}:
                player.play(other)
                assert player.position == position
                assert player.notice.startswith("That move is allowed")
                assert player.notice.endswith(words)
                tried += 1
            player.play(move)
        assert tried > len(MOVES)

    def test_no_other_move_wins_at_once(self):
        game = Game(Origin(LESSON, DEAL, RULES))
        for move in MOVES:
            for other in game.position.legal_moves():
                game.play(other, send_safe_cards=True)
                assert game.is_won == (other == move == MOVES[-1])
                game.undo()
            game.play(move)

    def test_a_move_against_the_rules_is_explained(self, learner):
        player = learner()
        words = player.notice
        player.play("8C>2")
        assert player.notice == "A black 8 goes on a red 9."
        assert player.spoken[-1] == "Move the ace of spades to its foundation. Press 4, then F."
        player.wait(6)
        assert player.notice == words

    def test_undo_and_restart_go_back_and_other_help_is_off(self, learner):
        player = learner()
        player.keys("right")
        words = player.notice
        player.play(MOVES[0])
        player.keys("ctrl+z", "h", "a", "ctrl+g", "f8")
        assert (player.notice, player.moves, player.dialog) == (words, "", None)
        player.play(*MOVES[:3])
        player.keys("ctrl+r")
        assert (player.notice, player.moves) == (words, "")


class TestBesideTheGame:
    def test_it_goes_on_at_the_next_launch(self, learner, launch):
        player = learner(deal(1, "D"))
        game = player.app.current.in_slots["ordinary"]
        player.play(*MOVES[:4])
        words = player.notice
        player.close()
        player = launch()
        assert player.notice == words
        player.keys("ctrl+j")
        assert (player.game.id, player.notice, player.table.marks) == (game.id, None, {})
        player.close()
        assert launch().game.id == game.id

    def test_it_counts_for_nothing_and_ends_in_an_easy_game(self, learner):
        def figures(db):
            return (
                [statistics(db, r) for r in RULE_SETS],
                vegas_balance(db),
                count_games(db),
            )

        player = learner()
        before = player.read(figures)
        player.play(*MOVES[:2])
        player.choose(LEAVE, "Help", LEARN)
        for move in steps(player):
            player.play(move)
        player.choose("Play an Easy game")
        origin = player.game.origin
        assert (origin.kind, origin.difficulty, origin.rules.draw) == (NEW, "easy", 1)
        assert player.read(figures) == before

    def test_its_marks_make_way_for_a_dialog(self, learner):
        player = learner()
        marks = {**player.table.marks}
        player.keys("f6")
        assert not player.table.marks
        player.keys("escape")
        assert player.table.marks == marks != {}

    def test_enter_keeps_a_game_in_progress(self, learner):
        player = learner(deal(1, "D"))
        player.play(*MOVES)
        player.wait(0.3)
        player.keys("return")
        player.play(*(step.move for step in DRAW_THREE.steps))
        player.wait(0.3)
        player.keys("return")
        assert (player.moves, player.game.deal.number, player.options.draw) == ("D", 1, 3)
