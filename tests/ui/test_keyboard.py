import pygame

from solitaire.klondike.moves import ANY_FOUNDATION, COLUMN_PLACES, STOCK
from solitaire.klondike.rules import Rules
from solitaire.ui.commands import Command
from tests.driver import key_fields
from tests.examples import WINNABLE, WINNING_LINE, deal
from tests.scenes import win


def test_a_whole_game_by_direct_keys(launch):
    player = launch(WINNABLE)
    for move in WINNING_LINE:
        if not player.game.is_won:
            player.play_by_keys(move)
    assert player.game.is_won


def test_a_whole_game_by_arrows(launch):
    player = launch(WINNABLE, animation="none")
    piles = player.table.piles

    def focused():
        return next(place for place, pile in piles.items() if player.table.focused in pile.walk())

    def focus(place):
        is_column = place in COLUMN_PLACES
        key = "down" if is_column else "up"
        player.press_until(key, lambda: (focused() in COLUMN_PLACES) == is_column)
        player.press_until("right", lambda: focused() == place)

    player.keys("right")
    for move in WINNING_LINE:
        if player.game.is_won:
            break
        source, run = player.position.lift(move.card) if move.card else (STOCK, "1")
        focus(source)
        player.keys(*["up"] * (len(run) - 1), "return")
        if move.card:
            goes_up = move.target == ANY_FOUNDATION
            focus(player.position.foundation_for(move.card) if goes_up else move.target)
            player.keys("space")
    assert player.game.is_won


def test_the_same_key_twice_makes_the_best_move(launch):
    player = launch(deal(1))
    player.keys("7", "7", "7", "7")
    assert player.moves == "AS>F JS>1"


def test_f_takes_down_whichever_card_fits(launch):
    player = launch(deal(1, "AS>F AH>F " + "D " * 10 + "JS>1 9D>2 3H>4 2C>4", Rules(1)))
    player.keys("f", "4")
    assert player.moves.endswith("AH>4")


def test_escape_puts_a_lifted_card_back_and_a_wrong_drop_is_refused(launch):
    player = launch(deal(1))
    player.keys("7", "escape", "f")
    player.keys("escape", "3", "4")
    assert player.moves == ""
    assert player.spoken[-1] == "A black 5 goes on a red 6."


def test_undo_redo_and_new_game(launch):
    player = launch(deal(1))
    player.keys("d", "d", "ctrl+z")
    assert player.moves == "D"
    player.keys("ctrl+y", "ctrl+y")
    assert player.moves == "D D"
    player.keys("f2")
    assert (player.moves, player.game.deal.number != 1) == ("", True)


def test_a_held_key_repeats_undo_but_not_a_new_game(launch):
    player = launch(deal(1, "D D D"))
    for _ in range(2):
        player.send(pygame.KEYDOWN, **key_fields(Command.UNDO))
    assert player.moves == "D"
    numbers = set()
    for _ in range(3):
        player.send(pygame.KEYDOWN, **key_fields(Command.NEW_GAME))
        numbers.add(player.game.deal.number)
    assert len(numbers) == 1


def test_without_num_lock_the_keypad_is_left_to_a_screen_reader(launch):
    player = launch(deal(1))

    def press(key, mod):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            player.send(kind, key=key, mod=mod, scancode=0)

    press(pygame.K_KP_ENTER, 0)
    player.screen.shares_keypad = True
    for key in (pygame.K_KP_ENTER, pygame.K_KP_6, pygame.K_KP_6):
        press(key, 0)
    for _ in range(2):
        press(pygame.K_KP_7, pygame.KMOD_NUM)
    assert player.moves == "D AS>F"


def test_escape_leaves_full_screen_once_it_has_nothing_else_to_cancel(launch):
    player = launch(deal(1))
    player.keys("f11")
    assert player.notice == "Press Esc to leave full screen."
    player.keys("f5", "escape", "f10", "escape", "7", "escape", "escape")
    player.carry(player.at("AS"), player.stock)
    player.keys("escape")
    assert player.options.full_screen
    player.keys("escape")
    assert (player.options.full_screen, player.notice) == (False, None)
    player.keys("escape")
    assert not player.options.full_screen


def test_the_cascade_says_who_won_and_how_to_go_on(launch):
    player = launch(deal(1))
    win(player)
    player.wait(15)
    words = "You won! Click or press any key to continue."
    assert words in player.texts
    assert player.picture_is_current()
    player.keys("x")
    assert player.dialog
    assert words not in {widget.name for widget in player.screen.walk()}


def test_a_key_that_was_let_go_while_the_game_was_held_up_does_not_repeat(launch):
    player, undo = launch(deal(1)), key_fields(Command.UNDO)
    player.keys(*"dddd")
    for _held in range(2):
        player.send(pygame.KEYDOWN, **undo)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, **undo))
    player.send(pygame.KEYUP, **undo)
    assert player.moves == "D D"
