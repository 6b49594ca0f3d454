"""Boards from the middle of a game, in the window."""

import json

import pygame

from solitaire.cli import main
from solitaire.klondike.deals import Deal
from solitaire.klondike.notation import parse_moves
from solitaire.klondike.record import Record
from tests.examples import SAMPLE, STANDARD, WINNABLE, WINNING_LINE, deal

MIDDLE = Record(Deal.of(SAMPLE.position), STANDARD)


def drop(player, path, text):
    path.write_text(text)
    player.send(pygame.DROPFILE, file=str(path))
    player.wait(3)


def test_a_dropped_board_is_played_stored_copied_and_opened_again(launch, tmp_path):
    player = launch(deal(1))
    drop(player, tmp_path / "board.txt", str(MIDDLE))
    assert (player.position, player.game.score) == (SAMPLE.position, 10 + 8 * 5)
    player.play("D")
    played = MIDDLE._replace(moves=tuple(parse_moves("D")))
    assert player.stored_game().record == played
    player.keys("ctrl+c", "f2", "ctrl+o", "ctrl+v", "return")
    assert player.game.record == played


def test_a_board_that_is_already_won_opens(launch, tmp_path):
    player = launch(deal(1))
    won = Deal.of(WINNABLE._replace(moves=WINNING_LINE).position)
    drop(player, tmp_path / "board.txt", str(Record(won, STANDARD)))
    assert player.game.is_won


def test_what_show_prints_as_json_opens_as_the_same_position(launch, tmp_path, capsys):
    record = deal(1, "AS>F3" + " D" * 10)
    main(["show", "--json", str(record)])
    shown = capsys.readouterr().out
    assert json.loads(shown)["redeals"] == 1
    player = launch(deal(2))
    drop(player, tmp_path / "board.json", shown)
    assert player.position == record.position
