"""Thousands of random inputs, at any moment."""

import random
from datetime import datetime
from itertools import cycle

import pygame
import pytest
from time_machine import travel

from solitaire import CardDeck
from solitaire.klondike.rules import Rules
from solitaire.solver.grading.grades import Level
from solitaire.store.games import game_row
from solitaire.ui.commands import ENTRIES, PAGES, Command
from solitaire.ui.words.catalogue import _
from tests.amounts import amount
from tests.examples import LAST_MOVE, ONE_MOVE_FROM_WINNING, SAMPLE, thrown_away
from tests.scenes import open_challenge
from tests.store.faults import past_game, store_games

KEYS = [
    *"1234567wfddhgmcsorx",
    *["left", "right", "up", "down", "return", "space", "escape", "tab"] * 3,
    *["shift+tab", "home", "end", "page down", "backspace", "left alt", "alt+g", "alt+c"],
    *["f10", "ctrl+v", "ctrl+a", Command.UNDO, Command.UNDO, Command.REDO],
    *[each for each, entry in ENTRIES.items() if entry.shortcuts and each is not Command.EXIT],
]
_CLOCK = dict.fromkeys(("clock_ms", "seconds", "score"))
WINDOW_EVENTS = [
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWLEAVE,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWRESTORED,
]


class Monkey:
    def __init__(self, player, seed, folder):
        self.player, self.random = player, random.Random(seed)
        self.files = []
        self.other_kinds = cycle(
            [self.start_the_lesson, self.start_a_challenge, self.start_a_puzzle]
        )
        for number, text in enumerate((ONE_MOVE_FROM_WINNING, SAMPLE, thrown_away()[0], "junk")):
            self.files.append(folder / f"{number}.txt")
            self.files[-1].write_text(str(text))

    def point(self):
        screen, pick = self.player.screen, self.random
        if pick.random() < 0.2:
            return pick.randint(-30, screen.rect.width + 30), pick.randint(
                -30, screen.rect.height + 30
            )
        rect = pick.choice(list((screen.dialog or screen).walk())).rect
        return pick.randint(rect.left, rect.right), pick.randint(rect.top, rect.bottom)

    def play_a_legal_move(self):
        player = self.player
        if (
            not player.screen.dialog
            and player.table.position == player.position
            and (legal := player.position.legal_moves())
        ):
            player.play(self.random.choice(legal))

    def win(self):
        self.player.send(pygame.DROPFILE, file=str(self.files[0]))
        self.player.play(LAST_MOVE)

    def start_the_lesson(self):
        self.player.app.parts.commands.run(Command.LESSON)

    def start_a_puzzle(self):
        self.player.keys(Command.PRACTICE)
        self.player.enter(_("Start a puzzle"))

    def start_a_challenge(self):
        open_challenge(self.player, self.random.choice([*Level]))

    def act(self):
        player, pick = self.player, self.random
        actions = {
            lambda: player.click(
                self.point(), pick.choice((1, 1, 1, 2, 3)), pick.choice((1, 1, 2, 3))
            ): 18,
            lambda: player.drag(self.point(), self.point()): 8,
            lambda: player.press(self.point()): 4,
            lambda: player.move_to(self.point()): 10,
            lambda: player.release(self.point()): 4,
            lambda: player.keys(pick.choice(KEYS)): 30,
            lambda: player.keys("escape"): 4,
            lambda: player.type(pick.choice(("12", "\u0301", "é\t🂡", "W" * 90))): 2,
            lambda: player.send(pygame.MOUSEWHEEL, x=0, y=pick.choice((-1, 1))): 2,
            lambda: player.send(pick.choice(WINDOW_EVENTS)): 2,
            lambda: player.send(pygame.DROPFILE, file=str(pick.choice(self.files))): 0.5,
            lambda: player.resize(pick.randint(640, 1100), pick.randint(480, 760)): 1.5,
            lambda: player.wait(pick.choice((0.05, 0.3, 1))): 4,
            player.let_workers_work: 3,
            self.play_a_legal_move: 12,
            self.win: 0.7,
        }
        pick.choices(list(actions), list(actions.values()))[0]()


@pytest.mark.renders_ahead
@pytest.mark.parametrize("seed", range(amount(1, 4)))
def test_monkey(launch, tmp_path, time_machine, seed):
    time_machine.move_to(datetime(2027, 2, 2, 12).timestamp())
    random.seed(seed)
    player = launch(window_width=800, window_height=600)
    monkey, seen = Monkey(player, seed, tmp_path), set()
    kinds = set()
    for turn in range(amount(700, 1500)):
        monkey.act()
        seen |= {player.dialog, "cascade" if player.screen.win_show else None}
        piles = player.table.piles.values()
        assert sorted(card for pile in piles for card in pile.cards) == sorted(CardDeck())
        if turn % 5 == 0:
            assert player.picture_is_current(), turn
        if turn % 100 == 99:
            assert_all_is_in_place(player)
            if turn % 200 == 99:
                next(monkey.other_kinds)()
                kinds.add(player.game.origin.kind)
    assert len(seen) > 6
    assert kinds == {"lesson", "challenge", "puzzle"}


@pytest.mark.parametrize("page", PAGES)
def test_monkey_on_a_page(launch, tmp_path, time_machine, page):
    time_machine.move_to(datetime(2027, 2, 2, 12).timestamp())
    random.seed(0)
    store_games(tmp_path / "home", [past_game(number, "wl"[number % 2]) for number in range(1, 9)])
    player = launch(SAMPLE._replace(rules=Rules(face_up=True)), window_width=800, window_height=600)
    monkey = Monkey(player, PAGES.index(page), tmp_path)
    for turn in range(amount(120, 1200)):
        if not player.screen.dialog:
            player.app.parts.commands.run(page)
        monkey.act()
        if turn % 10 == 0:
            assert player.picture_is_current(), turn
    assert_all_is_in_place(player)


def assert_all_is_in_place(player):
    def is_at_rest():
        player.screen.cancel_dialogs()
        return not player.table.is_moving and player.table.position == player.position

    player.send(pygame.WINDOWFOCUSLOST)
    player.keys("escape", "escape")
    player.wait(0.7)
    player.wait_until(is_at_rest)
    stored, game = player.stored_game(), player.game
    assert stored.snapshots == game.snapshots
    # Each row is stamped with the present second, so time stands still while they are made.
    with travel(datetime.now().timestamp(), tick=False):
        assert game_row(stored) | _CLOCK == game_row(game) | _CLOCK
    assert player.table.position == game.position
    assert all(
        pile.visible and pile.resting == len(pile.cards) for pile in player.table.piles.values()
    )
