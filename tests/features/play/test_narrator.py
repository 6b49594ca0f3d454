"""What a screen reader is told, without a desktop."""

from solitaire.klondike.moves import STOCK
from solitaire.klondike.rules import Rules, Scoring
from solitaire.ui.commands import Command
from solitaire.ui.words.commands import shortcut_text
from solitaire.ui.words.moves import table_text
from tests.examples import (
    LAST_MOVE,
    ONE_MOVE_FROM_WINNING,
    WINNABLE,
    costly_finish,
    deal,
    thrown_away,
)


def heard(player, act):
    player.spoken.clear()
    act()
    return " ".join(player.spoken)


def test_moves_draws_and_undos_are_told_with_the_cards_that_they_show(launch):
    player = launch(deal(1))
    assert heard(player, lambda: player.play("AS>F")) == (
        "Ace of spades to its foundation. Uncovered jack of spades."
    )
    assert heard(player, lambda: player.play("JS>1")).startswith(
        "Jack of spades onto the queen of hearts. Uncovered"
    )
    assert heard(player, lambda: player.play("D")) == (
        "Drew 4 of diamonds over ace of clubs and 4 of hearts."
    )
    assert heard(player, lambda: player.keys(*["ctrl+z"] * 3)) == (
        "The draw was undone. Undone: Jack of spades onto the queen of hearts. "
        "Undone: Ace of spades to its foundation."
    )
    assert heard(player, lambda: player.keys("ctrl+y")).startswith("Ace of spades to")


def test_the_waste_is_followed(launch):
    player = launch(deal(1, "D D", Rules(1)))
    assert heard(player, lambda: player.play("AC>F")).endswith("The waste pile shows 4 of hearts.")
    assert heard(player, lambda: player.play(*"D" * 23)).endswith("Turned the deck over.")
    assert heard(player, lambda: player.keys("ctrl+z")) == (
        "Turning the deck over was undone. The waste pile shows 6 of hearts."
    )


def test_a_new_game_and_a_resumed_one_name_only_the_face_up_cards(launch):
    player = launch(deal(1, "D"))
    tops = "queen of hearts, 10 of spades, 5 of clubs, 4 of clubs, 3 of clubs, ace of hearts"
    columns = f"Columns: {tops}, ace of spades."
    assert heard(player, lambda: player.keys("ctrl+r")).startswith(f"New game. {columns} You left")
    player.keys("f6")
    assert heard(player, lambda: player.choose("Continue this game")) == (
        f"Continuing your game. {columns} The waste pile shows 4 of diamonds."
    )


def test_the_win_is_told_without_every_card_of_the_finish(launch):
    player = launch(ONE_MOVE_FROM_WINNING)
    told = heard(player, lambda: player.play(LAST_MOVE))
    assert (told.endswith("You won!"), told.count(".") <= 2) == (True, True)


def test_a_long_run_is_told_by_its_ends(launch):
    record = thrown_away()[0]
    player = launch(record._replace(moves=record.moves[:-1]))
    assert "Column 7, 2 face down, king of spades down to 2 of hearts" in player.texts
    assert (
        heard(player, lambda: player.keys("7")) == "Picked up king of spades down to 2 of hearts."
    )
    player.keys("escape")
    assert heard(player, lambda: player.keys("f")) == (
        "Picked up ace of hearts, ace of spades, 3 of diamonds."
    )


def test_a_key_that_changes_nothing_is_answered(launch):
    player = launch(deal(1))
    assert heard(player, lambda: player.keys("right")) == "Deck, 24 face down"
    assert heard(player, lambda: player.keys("right", "up")) == "Waste pile, empty"
    assert heard(player, lambda: player.keys("ctrl+z")) == "“Undo” is not available right now."


def test_s_says_the_status_bar_even_when_it_is_off(launch):
    player = launch(deal(1, "AS>F D"), status_bar=False)
    assert heard(player, lambda: player.keys("s")).startswith(
        "Score 15, Time 0:00, Moves 2, Deck 21, Draw 3"
    )


def test_the_stock_says_when_it_shows_a_cross(launch):
    player = launch(deal(1, "D " * 23, Rules(1, Scoring.VEGAS)))
    assert player.table.piles[STOCK].description == ""
    player.keys("d")
    assert player.table.piles[STOCK].description == "You cannot turn the deck over again."


def test_a_dead_end_names_its_keys_and_the_way_back_is_told_once(launch):
    player = launch(thrown_away()[0])
    assert heard(player, lambda: player.wait(1)) == (
        "No useful moves are left. "
        f"Back to try another move: {shortcut_text(Command.BACK_TO_CHOICE)}, "
        f"Review: {shortcut_text(Command.REVIEW)}, Try again: {shortcut_text(Command.RESTART)}, "
        f"New game: {shortcut_text(Command.NEW_GAME)}"
    )
    told = heard(player, lambda: player.keys("ctrl+k"))
    assert told == f"{table_text(player.position)} {player.notice}"


def test_offers_name_their_keys(launch):
    player = launch(costly_finish())
    assert heard(player, lambda: player.keys("ctrl+z", "ctrl+y")).endswith(
        f"points): {shortcut_text(Command.FINISH)}"
    )
    player = launch(deal(1))
    assert heard(player, lambda: player.keys("d", "ctrl+r")).endswith(
        f"Go back to that game ({shortcut_text(Command.UNDO)})"
    )


def test_a_solution_is_told_by_where_it_stops(launch):
    player = launch(WINNABLE, ask_before_help=False)
    player.keys("ctrl+l")
    player.wait_until(lambda: player.game.cursor > 5)
    assert player.spoken[-1] == "Showing how to win. Click or press any key to stop."
    assert heard(player, lambda: player.keys("escape")) == table_text(player.position)
    player.keys("ctrl+l")
    assert heard(player, lambda: player.wait_until(lambda: player.screen.win_show)) == (
        "You won! Click or press any key to continue."
    )
