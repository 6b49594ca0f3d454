"""The review, through the real loop. Most of its games are analysed once, and then stored."""

from functools import partial

import pygame
import pytest
from pygame import Vector2

from solitaire.features.progress.history import list_games, recent_losses
from solitaire.features.review.panel import BLAMELESS
from solitaire.features.review.queries import note_review, read_analysis
from solitaire.klondike.notation import parse_card
from solitaire.klondike.play_log import count_plays
from solitaire.solver.judging.analyse import analyse
from solitaire.solver.judging.judge import judge
from solitaire.solver.judging.stored import format_analysis
from solitaire.solver.judging.values import Stage
from solitaire.solver.solve import solve
from solitaire.store.games import read_game
from solitaire.ui.table.sprites import BLUE, GOLD, RED
from solitaire.ui.table.table import Marking
from solitaire.ui.words.cards import card_name
from tests.examples import CARELESS_GAME, HOPELESS, WINNABLE, WINNING_LINE, deal
from tests.reviewed import MISSED_SPLIT, MISTAKE_AT_39, SHIFTED_DECK, WRONG_TWIN
from tests.sharing import shared

SMALL = {"window_width": 640, "window_height": 480}
STEPS = ["Play from this move", "Try this deal again", "New game"]
STUCK = deal(700008, "6S>4 D D D D D D D D D")  # a hopeless deal, at its dead end


@pytest.fixture
def launch(launch):
    return partial(launch, ask_before_help=False)


@shared
def analysis_of(record):
    analysis = analyse(record.opening, record.moves, seconds=600, look_further=False)
    if record == CARELESS_GAME:
        return analysis._replace(other_mistakes=(judge(record.opening, record.moves, 29),))
    return analysis


def store(player, text, cause=None):
    game = player.game
    player.read(lambda db: note_review(db, game.id, count_plays(game.log), cause, text))


def review(player, keys="f8"):
    """The panel, once it has the cause."""
    player.keys(*keys.split())
    panel = player.screen.dialog
    player.wait_until(lambda: panel.analysis.stage not in (Stage.FINDING, Stage.JUDGING))
    return panel


def stored_review(player, keys="f8"):
    store(player, format_analysis(analysis_of(player.game.record), player.game.record))
    player.keys(*keys.split())
    return player.screen.dialog


def played_out(launch, record, **options):
    """As a game of the player's own."""
    player = launch(record._replace(moves=()), send_safe_cards=False, **options)
    for move in record.moves:
        player.app.current.play(move)
    return player


def stored_cause(player):
    return player.read(lambda db: list_games(db, 0, 1))[0].cause


def position_after(record, made, *further):
    return record.opening.after([*record.moves[:made], *further])


def steps(player):
    return [step for step in STEPS if step in player.texts]


def test_a_mistake_is_named_with_its_reason_and_the_chances_on_request(launch):
    player = launch(CARELESS_GAME)
    panel = stored_review(player)
    assert panel.headline.name == "A mistake at move 52 lost the game."
    assert panel.played.name == "You moved the 10 of diamonds onto the jack of spades."
    assert panel.reason.name == (
        "The jack of spades was the only place to put the 10 of hearts. "
        "The 10 of hearts had 5 face-down cards under it."
    )
    assert panel.advice.name.endswith("10 of hearts onto the jack of spades.")
    assert player.table.position == position_after(CARELESS_GAME, 51)
    assert player.table.marks[Marking.MOVE_IN_QUESTION].colour == RED
    heard = next(text for text in player.spoken if text.startswith("A mistake"))
    assert all(label.name in heard for label in (panel.played, panel.reason, panel.advice))
    assert not any("%" in text or "almost" in text for text in player.texts)
    player.choose("Chances of winning")
    assert any("after your move: almost none" in text for text in player.texts)


def test_a_mistake_that_hint_advised_is_called_ours(launch):
    player, analysis = launch(CARELESS_GAME), analysis_of(CARELESS_GAME)
    hinted = analysis._replace(judgement=analysis.judgement._replace(hinted=True))
    store(player, format_analysis(hinted, CARELESS_GAME))
    assert review(player).reason.name.count("so it was not your fault.")


def test_bad_luck_turns_the_card_up_where_it_lay_and_plays_the_winning_choice(launch):
    player = launch(WRONG_TWIN, **SMALL)
    panel = stored_review(player)
    assert panel.headline.name == "Bad luck at move 36 lost the game."
    assert panel.advice.name == "You could not have known, but the other black 6 would have won."
    assert player.table.marks[Marking.MOVE_IN_QUESTION].colour == BLAMELESS
    unlucky = panel.analysis.unlucky
    pile = player.table.piles[unlucky.place]
    assert (panel.reason.picture.card, panel.reason.picture.colour) == (unlucky.card, BLUE)
    assert player.table.rings[unlucky.card] == BLUE
    assert (
        panel.reason.name.count(card_name(unlucky.card)) == 2
    )  # where it lay, and why it mattered
    assert "Practice with puzzles" not in player.texts
    assert pile.cards.index(unlucky.card) < pile.hidden
    player.wait(6)
    strip = pile.showing_of(pile.cards.index(unlucky.card))
    assert strip.height >= pile.showing_of(pile.hidden).height
    assert player.share_of("white", strip, within=25) > 0.4  # a face's paper
    assert player.picture_is_current()
    player.choose("Show me")
    player.wait(5)
    assert player.table.position.columns[3][-1] == parse_card("6S")
    player.choose("Show the rest")
    player.wait_until(lambda: player.wait(1) or player.table.position.is_won)
    assert "Play from this move" not in player.texts
    player.wait(3)
    assert player.table.position == position_after(WRONG_TWIN, 35)
    player.keys("escape")
    assert (pile.turned_up, player.table.marks) == (None, {})


def test_a_reason_about_the_deck_shows_its_order_before_and_after(launch):
    player = launch(SHIFTED_DECK, **SMALL)
    panel = stored_review(player)
    assert panel.reason.name.startswith("Taking the 8 of diamonds shifted the deck, so the jack of")
    before, after = (text for text in player.texts if text.startswith("The deck in order"))
    assert "8 of diamonds, jack of diamonds, 8 of hearts (out of reach)" in before
    assert "6 of hearts, jack of diamonds (out of reach), 8 of hearts," in after
    assert player.table.images.size[0] >= 48
    player.choose("Show me")
    player.wait(8)
    deck = player.table.position.waste + player.table.position.stock
    row = next(text for text in player.texts if text.startswith("The deck in order"))
    assert row != before
    assert row.count(",") == len(deck) - 1


def test_better_names_the_move_that_matters_and_practice_opens_its_chapter(launch):
    player = launch(MISTAKE_AT_39)
    panel = stored_review(player)
    assert panel.advice.name == (
        "Better: Draw until you reach the 9 of spades, then move it onto the 10 of diamonds."
    )
    shown = [(note.picture.card, note.picture.colour) for note in (panel.played, panel.advice)]
    assert shown == [(parse_card("9C"), RED), (parse_card("9S"), GOLD)]
    player.choose("Practice with puzzles")
    player.wait(0.1)
    assert "Chapter 5: Two cards, one place\nExample" in player.texts
    player.keys("ctrl+j")
    assert player.game.record == MISTAKE_AT_39


@pytest.mark.parametrize(("size", "card_width"), [((640, 480), 50), ((480, 800), 55)])
def test_the_cards_can_be_read_in_a_small_window(launch, size, card_width):
    player = launch(CARELESS_GAME)
    player.resize(*size)
    stored_review(player)
    assert player.table.images.size[0] >= card_width


def test_a_game_left_winnable_names_the_idea_plays_it_and_is_a_cause_in_history(launch):
    player = played_out(launch, MISSED_SPLIT)
    panel = review(player, "f2 f6 return")
    assert (panel.headline.name, panel.reason.name) == (
        "This game can still be won.",
        "The trick is to split a run.",
    )
    assert panel.advice.name.startswith("Move the 2 of clubs off the 3 of hearts")
    assert "Practice with puzzles" in player.texts
    player.keys("return")
    player.wait(3)
    assert player.table.position.heights["H"] == 3
    assert [cause for _game, cause in player.read(lambda db: recent_losses(db, 5))] == ["missed"]
    player.keys("escape", "f6")
    assert any("A missed move" in text for text in player.texts)


@pytest.mark.parametrize("keys", ["f8", "f2 f6 return"], ids=["this game", "a past game"])
def test_the_better_moves_are_played_on_the_table_and_can_be_taken_over(launch, keys):
    player = played_out(launch, CARELESS_GAME)
    line = stored_review(player, keys).page.evidence.line
    on_the_table = player.game.record
    player.choose("Show me")
    player.wait(len(line) + 1)
    assert player.table.position == position_after(CARELESS_GAME, 51, *line)
    assert player.table.position.hidden != position_after(CARELESS_GAME, 51).hidden
    assert "Uncovered" in player.spoken[-1]
    assert player.game.record == on_the_table
    player.choose("Play from this move")
    assert player.game.moves == CARELESS_GAME.moves[:51] + line
    assert (player.standing.is_helped, stored_cause(player)) == (True, None)


@pytest.mark.parametrize(("key", "made"), [("left", 50), ("escape", 52)])
def test_stepping_or_closing_ends_the_showing(launch, key, made):
    player = launch(CARELESS_GAME)
    stored_review(player)
    player.choose("Show me")
    player.keys(key)
    player.wait(5)
    assert player.table.position == position_after(CARELESS_GAME, made)
    assert not player.table.rings


def test_each_mark_has_its_own_message_and_no_other(launch):
    player = launch(CARELESS_GAME)
    panel = stored_review(player)
    assert player.spoken[-1].startswith("1 mistake is marked.")
    player.keys("up")
    assert player.table.position == position_after(CARELESS_GAME, 28)
    assert "Move 29 was a mistake." in player.spoken[-1]
    assert panel.reason.name.startswith("The 6 of diamonds was")
    assert not any("lost" in text or "%" in text for text in player.texts)
    player.choose("Show me")  # it is not proved to win, so the table goes back
    assert "Play from this move" not in player.texts
    player.wait(30)
    assert (player.table.position, steps(player)) == (position_after(CARELESS_GAME, 28), STEPS)
    player.choose("See move 52")
    assert player.table.position == position_after(CARELESS_GAME, 51)
    player.click(panel.timeline.mark_rect(28).midright - Vector2(1, 0))
    assert panel.headline.name == "Move 29 was a mistake."


def test_a_won_game_is_searched_for_mistakes_too(launch):
    start = CARELESS_GAME._replace(moves=CARELESS_GAME.moves[:29])
    won = start._replace(moves=start.moves + solve(start.position, states=500_000).moves)
    player = launch(won)
    player.keys("escape", "escape")
    panel = review(player)
    player.wait_until(lambda: 28 in panel.timeline.marks)
    assert (panel.headline.name, stored_cause(player)) == ("You won this game.", None)
    assert steps(player) == STEPS[1:]


def test_a_finished_analysis_opens_at_once_the_next_time_and_history_has_its_cause(launch):
    player = played_out(launch, STUCK)
    panel = review(player, "f2 f6 return")
    player.wait_until(lambda: panel.analysis.stage is Stage.DONE)
    player.close()
    player = launch()
    player.keys("f6")
    assert any("Impossible deal" in text for text in player.texts)
    player.keys("return")
    assert player.screen.dialog.analysis == panel.analysis


def test_a_review_closed_before_its_end_keeps_its_cause_and_goes_on_from_there(launch):
    player = launch(WRONG_TWIN)
    begun = analysis_of(WRONG_TWIN)._replace(stage=Stage.LOOKING_FURTHER)
    store(player, format_analysis(begun, WRONG_TWIN))
    player.keys("f8")
    assert player.screen.dialog.headline.name.startswith("Bad luck")
    assert player.app.worker.is_busy


@pytest.mark.parametrize("text", ["{", b"\xff\x80", 7, "another game's"])
def test_an_analysis_that_cannot_be_read_is_made_again(launch, text):
    player = launch(STUCK)
    if text == "another game's":
        text = format_analysis(analysis_of(MISSED_SPLIT), MISSED_SPLIT)
    store(player, text)
    assert review(player).headline.name == "This deal was impossible to win."
    assert '"first_lost":0' in player.read(lambda db: read_analysis(db, player.game.id, 10))


@pytest.mark.parametrize("how", ["cancel", "the worker dies"])
def test_a_review_cut_short_claims_and_keeps_no_cause(launch, how):
    player = launch(WRONG_TWIN)
    player.keys("f8")
    panel = player.screen.dialog
    player.wait_until(lambda: panel.analysis.stage is Stage.JUDGING)
    if how == "cancel":
        player.choose("Cancel")
    else:
        player.app.worker.process.die()
    player.wait_until(lambda: not player.is_searching)
    assert (panel.headline.name, stored_cause(player)) == ("Move 36 lost the game.", None)
    assert "Chances of winning" not in player.texts
    player.choose("Keep checking")
    player.wait_until(lambda: panel.analysis.cause == "luck")


@pytest.mark.parametrize(("earlier", "kept"), [(None, "unsure"), ("luck", "luck")])
def test_not_sure_does_not_replace_a_cause(launch, earlier, kept):
    player = launch(STUCK)
    store(player, "", earlier)
    store(player, "", "unsure")
    assert stored_cause(player) == kept


def test_the_result_does_not_move_a_player_who_is_already_stepping(launch):
    player = launch(CARELESS_GAME)
    player.keys("f8", "home")
    player.wait_until(lambda: player.screen.dialog.analysis.cause)
    assert player.table.position == CARELESS_GAME.opening


def test_the_bar_of_a_dead_end_is_hidden_by_a_review_and_keeps_its_buttons(launch):
    player = launch(STUCK, animation="none")
    player.wait(2)
    bar = [widget.name for widget in player.screen.notice.walk()]
    assert {"Review", "Try again", "New game"} <= set(bar)
    place = player.screen.notice.rect.copy()
    stored_review(player)
    player.wait(1)
    left_bare = player.app.window.canvas.subsurface(place.clip(player.table.rect))
    red, green, _blue, _alpha = pygame.transform.average_color(left_bare)
    assert green > red + 40
    player.keys("escape")
    assert [widget.name for widget in player.screen.notice.walk()] == bar
    player.choose("Try again")
    assert (player.game.deal, player.moves) == (STUCK.deal, "")


def test_play_takes_over_only_where_the_game_can_be_won(launch):
    player = launch(CARELESS_GAME)
    panel = stored_review(player)
    assert steps(player) == STEPS
    player.keys("right")
    assert (panel.headline.name, steps(player)) == (
        "The game could not be won from here.",
        STEPS[1:],
    )
    player.drag(panel.timeline.rect.center, panel.timeline.rect.midleft)
    assert (panel.place.name, player.game.record) == ("Before move 1 of 52", CARELESS_GAME)
    player.choose("Next move", "Play from this move")
    assert (player.game.cursor, player.standing.is_assisted) == (1, True)


def test_a_hopeless_deal_leads_only_to_a_new_game(launch):
    player = launch(STUCK)
    stored_review(player)
    assert steps(player) == ["New game"]
    player.keys("return")
    assert (player.dialog, player.game.deal != STUCK.deal) == (None, True)


def test_a_win_on_another_try_says_that_it_had_help_and_shows_no_count_of_wins(launch):
    player = played_out(launch, WINNABLE._replace(moves=WINNING_LINE[:5]), animation="none")
    review(player)
    player.choose("Try this deal again")
    assert (player.game.record, player.standing.is_practice) == (WINNABLE, True)
    player.app.current.play(*WINNING_LINE[:40])
    player.play(*WINNING_LINE[40:])
    player.wait(1)
    assert player.dialog == "You won with the coach!"
    assert not any(text.startswith("Won") for text in player.texts)


@pytest.mark.parametrize("step", STEPS)
def test_a_step_that_would_lose_another_game_asks_first(launch, step):
    player = played_out(launch, CARELESS_GAME)
    stored_review(player, "f2 d f6 down return")
    other = player.game
    player.choose(step)
    assert player.dialog == "Leave your game?"
    player.keys("return")
    assert (player.dialog, player.game) == ("Review", other)
    player.choose(step, "Leave the game")
    assert (player.dialog, player.game is other) == (None, False)


def test_a_review_is_assistance_only_if_play_goes_on(launch):
    player = launch(HOPELESS)
    player.play("D", "D")
    player.keys("f8", "escape")
    assert (player.table.position, player.standing.is_assisted) == (player.position, False)
    player.close()
    player = launch()
    player.play("D")
    assert player.standing.is_assisted


def test_a_past_game_is_reviewed_from_history(launch):
    player = launch(WINNABLE)
    player.play(*WINNING_LINE[:5])
    past = player.game.id
    assert review(player, "f2 f6 return").reason.name == "There are still useful moves to make."
    assert stored_cause(player) == "left"
    player.keys("left", "return")
    assert player.game.record == WINNABLE._replace(moves=WINNING_LINE[:4])
    assert player.read(lambda db: read_game(db, past)).cursor == 5
    assert player.standing.is_helped


def test_the_review_knows_the_cards_that_were_seen_and_undone(launch):
    player = launch(WRONG_TWIN._replace(moves=WRONG_TWIN.moves[:35]))
    analysis = analysis_of(WRONG_TWIN)
    player.app.current.play(*analysis.review.moves[:-1])
    player.app.current.rewind(35)
    player.keys("escape")
    player.play(WRONG_TWIN.moves[35])
    assert analysis.unlucky.card in player.game.snapshots[36].seen_before
    assert review(player).analysis.cause in ("mistake", "unsure")


def test_playing_on_from_a_review_leaves_the_reviewed_game_as_it_was(launch):
    player = launch(CARELESS_GAME._replace(moves=()))
    player.app.current.play(*CARELESS_GAME.moves)
    reviewed = player.game
    review(player)
    player.choose("Show me")
    player.wait(1)
    player.choose("Play from this move")
    assert player.game is not reviewed
    player.keys("d", "f2")
    assert player.read(partial(read_game, game_id=reviewed.id)).record == CARELESS_GAME
    assert (reviewed.id, "mistake") in player.read(lambda db: recent_losses(db, 9))
