"""The review, through the real loop and with the real worker process."""

import os
import signal
from functools import partial, reduce

import pytest
from pygame import Vector2

from solitaire.klondike.position import Position
from solitaire.solver.judging.values import Stage
from solitaire.solver.solve import solve
from solitaire.storage.games import read_game
from solitaire.storage.history import list_games, note_review
from solitaire.view.sprites import RED, WHITE
from solitaire.view.table import Marking
from tests.examples import (
    CARELESS_GAME,
    HOPELESS,
    UNLUCKY_GAME,
    WINNABLE,
    WINNING_LINE,
    deal,
    thrown_away,
)


@pytest.fixture
def launch(launch, monkeypatch):
    monkeypatch.setattr(
        "solitaire.features.coach.analysis.SEARCH_SECONDS", 80
    )  # for a busy machine
    return partial(launch, ask_before_help=False)


def review(player, keys="f8"):
    """The panel, once it has the cause."""
    player.keys(*keys.split())
    panel = player.screen.dialog
    player.wait_until(lambda: panel.analysis.stage not in (Stage.FINDING, Stage.JUDGING))
    return panel


def stored_cause(player):
    return player.read(lambda db: list_games(db, 0, 1))[0].cause


def position_after(record, made, *further):
    return reduce(Position.play, [*record.moves[:made], *further], record.opening)


def test_a_mistake_is_named_with_its_reason_and_both_chances(launch):
    player = launch(CARELESS_GAME)
    panel = review(player)
    assert panel.headline.name == "Move 52 was a mistake, and it lost the game."
    assert (
        panel.explanation.name == "The jack of spades was the only place to put the 10 of hearts."
    )
    assert panel.played.name == "You moved the 10 of diamonds onto the jack of spades."
    assert panel.better.name == "Better move: Move the 10 of hearts onto the jack of spades."
    assert panel.chances.name.startswith("Chance of winning after your move: almost none.")
    assert player.table.position == position_after(CARELESS_GAME, 51)
    assert player.table.marks[Marking.JUDGED_MOVE].colour == RED
    heard = next(text for text in player.spoken if text.startswith("Move 52 was a mistake"))
    assert all(label.name in heard for label in (panel.explanation, panel.better, panel.chances))


def test_bad_luck_names_the_hidden_card_and_blames_nobody(launch):
    player = launch(UNLUCKY_GAME)
    panel = review(player)
    assert panel.headline.name.startswith("Bad luck: move 6 lost the game")
    assert "decided the game: it was " in panel.explanation.name
    assert (panel.played.tone, player.table.marks[Marking.JUDGED_MOVE].colour) == ("muted", WHITE)
    assert (player.table.ghost, "Show the moves" in player.texts) == (None, False)


@pytest.mark.parametrize("keys", ["f8", "f2 f6 return"], ids=["this game", "a past game"])
def test_the_better_line_is_played_on_the_table_and_can_be_taken_over(launch, keys):
    player = launch(CARELESS_GAME._replace(moves=CARELESS_GAME.moves[:51]))
    player.play(CARELESS_GAME.moves[51])
    panel = review(player, keys)
    on_the_table = player.game.record
    line = panel.analysis.judgement.better
    player.choose("Show the moves")
    player.wait(len(line) + 1)
    assert player.table.position == position_after(CARELESS_GAME, 51, *line)
    assert player.table.position.hidden != position_after(CARELESS_GAME, 51).hidden
    assert "Uncovered" in player.spoken[-1]
    assert player.game.record == on_the_table
    player.choose("Play from here")
    assert player.game.moves == CARELESS_GAME.moves[:51] + line
    assert (player.standing.is_helped, stored_cause(player)) == (True, None)


@pytest.mark.parametrize(("key", "made"), [("left", 50), ("escape", 52)])
def test_stepping_or_closing_ends_the_better_line(launch, key, made):
    player = launch(CARELESS_GAME)
    review(player)
    player.choose("Show the moves")
    player.keys(key)
    player.wait(5)
    assert player.table.position == position_after(CARELESS_GAME, made)
    assert Marking.JUDGED_MOVE not in player.table.marks


def test_keys_jump_between_the_marks_and_each_is_heard(launch):
    player = launch(CARELESS_GAME)
    panel = review(player)
    player.wait_until(lambda: 28 in panel.timeline.marks)
    player.choose("Cancel")
    assert "other mistake" in player.spoken[-1]
    marks = [*panel.timeline.marks]
    for key, stops in (("up", marks[-2::-1] + marks[-1:]), ("down", marks)):
        for made in stops:
            player.keys(key)
            assert player.table.position == position_after(CARELESS_GAME, made)
            assert f"ove {made + 1} was a mistake" in player.spoken[-1]
    player.click(panel.timeline.mark_rect(28).midright - Vector2(1, 0))
    assert panel.explanation.name.startswith("Move 29 was a mistake. The 6 of diamonds was")


def test_a_won_game_is_searched_for_mistakes_too(launch):
    start = CARELESS_GAME._replace(moves=CARELESS_GAME.moves[:29])
    won = start._replace(moves=start.moves + solve(start.position, states=500_000).moves)
    player = launch(won)
    player.keys("escape", "escape")
    panel = review(player)
    player.wait_until(lambda: 28 in panel.timeline.marks)
    assert (panel.headline.name, stored_cause(player)) == ("You won this game.", None)


@pytest.mark.parametrize("is_past", [False, True])
def test_the_cause_is_kept_and_history_shows_it(launch, is_past):
    player = launch(HOPELESS)
    player.play("D")
    review(player, "f2 f6 return" if is_past else "f8")
    player.close()
    player = launch()
    player.keys(*["f2"] * (not is_past), "f6")
    assert any("Impossible deal" in text for text in player.texts)


@pytest.mark.parametrize("how", ["cancel", "the worker dies"])
def test_a_review_cut_short_claims_and_keeps_no_cause(launch, how):
    player = launch(CARELESS_GAME)
    player.keys("f8")
    panel = player.screen.dialog
    player.wait_until(lambda: panel.analysis.stage is Stage.JUDGING)
    if how == "cancel":
        player.choose("Cancel")
    else:
        os.kill(player.app.worker.process.pid, signal.SIGTERM)
    player.wait_until(lambda: not player.is_searching)
    assert panel.headline.name == "Move 52 lost the game. It may have been a mistake or bad luck."
    assert (panel.chances.name, stored_cause(player)) == ("", None)


@pytest.mark.parametrize(("earlier", "kept"), [(None, "unsure"), ("luck", "luck")])
def test_not_sure_does_not_replace_a_cause(launch, earlier, kept):
    player = launch(deal(500010, "3H>2 AD>F 3C>3 8H>4 D 2D>3 2D>F JS>5 D D D KH>1"))
    if earlier:
        player.read(lambda db: note_review(db, player.game.id, 12, earlier, ""))
    assert review(player).headline.name.endswith("a mistake or bad luck.")
    assert stored_cause(player) == kept


def test_the_result_does_not_move_a_player_who_is_already_stepping(launch):
    player = launch(CARELESS_GAME)
    player.keys_at_once("f8", "home")
    player.wait_until(lambda: player.screen.dialog.analysis.cause)
    assert player.table.position == CARELESS_GAME.opening


def test_no_more_moves_is_not_painted_over_a_position_under_review(launch):
    player = launch(thrown_away()[0], animation="none")
    player.wait(2)
    assert player.notice == "No useful moves."
    player.keys("f8", "home")
    player.wait(1)
    red, green, _blue, _alpha = player.app.window.canvas.get_at(
        player.screen.notice.rect.move(8, 0).midleft
    )
    assert green > red + 40


def test_a_move_after_a_colon_starts_as_the_language_wants(launch):
    assert review(launch(CARELESS_GAME, language="ru")).better.name.split(": ")[1][0].islower()


def test_the_timeline_is_scrubbed_and_play_takes_over(launch):
    player = launch(CARELESS_GAME)
    panel = review(player)
    player.keys("right")
    assert panel.place.name.endswith(": cannot be won")
    player.drag(panel.timeline.rect.center, panel.timeline.rect.midleft)
    assert (panel.place.name, player.game.record) == ("At the start: can be won", CARELESS_GAME)
    player.choose("Next move", "Play from here")
    assert (player.game.cursor, player.standing.is_assisted) == (1, True)


def test_a_review_is_assistance_only_if_play_goes_on(launch):
    player = launch(HOPELESS)
    player.play("D", "D")
    panel = review(player)
    assert "impossible to win" in panel.headline.name
    assert panel.place.name == "Move 2 of 2: cannot be won"
    player.keys("escape")
    assert (player.table.position, player.standing.is_assisted) == (player.position, False)
    player.close()
    player = launch()
    player.play("D")
    assert player.standing.is_assisted


def test_a_past_game_is_reviewed_from_history(launch):
    player = launch(WINNABLE)
    player.play(*WINNING_LINE[:5])
    past = player.game.id
    assert review(player, "f2 f6 return").headline.name == "This game can still be won."
    player.keys("left", "return")
    assert player.game.record == WINNABLE._replace(moves=WINNING_LINE[:4])
    assert (player.read(lambda db: read_game(db, past)).cursor, player.standing.is_helped) == (
        5,
        True,
    )


def test_the_review_knows_the_cards_that_were_seen_and_undone(launch):
    player = launch(UNLUCKY_GAME._replace(moves=UNLUCKY_GAME.moves[:5]))
    unlucky = review(launch(UNLUCKY_GAME)).analysis.unlucky.card
    winning = solve(player.position, states=500_000).moves
    player.app.current.play(*winning[:-1])
    player.app.current.rewind(5)
    player.keys("escape")
    player.play(UNLUCKY_GAME.moves[5])
    assert unlucky in player.game.snapshots[6].seen_before
    assert review(player).analysis.cause == "mistake"
