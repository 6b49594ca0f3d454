"""Learn: the recent losses, and the player's own puzzles."""

from contextlib import closing
from datetime import date, timedelta

import pytest

from solitaire.features.practice.puzzles.course import chapters
from solitaire.features.practice.puzzles.own import puzzles_of
from solitaire.features.practice.puzzles.values import format_puzzle, shipped_puzzles
from solitaire.features.practice.queries import note_game_puzzles, read_practice
from solitaire.features.review.queries import note_review
from solitaire.klondike.deals import Deal
from solitaire.klondike.game import Game
from solitaire.klondike.moves import DRAW
from solitaire.klondike.notation import format_deal
from solitaire.klondike.play_log import Event, EventKind, Origin, count_plays
from solitaire.klondike.record import Record
from solitaire.klondike.terms import CHOSEN, DAILY, NEW
from solitaire.solver.grading.daily import daily_deal
from solitaire.solver.judging.analyse import analyse
from solitaire.solver.judging.habits import Habit
from solitaire.store import connection, games
from solitaire.ui.words import catalogue, languages
from tests.examples import STANDARD, deal
from tests.features.saving.test_transfer import (
    documents,  # noqa: F401
    load,
    new_computer,  # noqa: F401
    save_all,
)
from tests.scenes import drop
from tests.sharing import shared
from tests.store.faults import execute, spoil, store_games, store_in
from tests.ui.test_layout import (
    SMALLEST,
    Longer,
    assert_nothing_is_clipped,
    shortened,  # noqa: F401
)

# The 9 of spades, which the last move covers, was the only place to put the 8 of hearts.
MISTAKE = deal(
    500003,
    "AD>F 6D>2 AS>F 7C>1 6C>7 D D JC>3 2D>F JD>5 TC>5 2S>F 5H>7 QH>4 D AC>F D D "
    "KD>2 QS>2 D D 4C>7 TH>4 9S>4 3H>7 8D>4",
)


def lost(record, kind=NEW, day=None):
    game = Game(Origin(kind, record.deal, record.rules, day=day))
    game.play(*record.moves)
    game.note(EventKind.LEAVE, 1)
    return game


def open_practice(player):
    player.screen.cancel_dialogs()
    player.keys("f9")
    player.wait_until(lambda: not any(text.startswith("Looking at") for text in player.texts))


def is_helped(player, record):
    return player.read(lambda db: games.is_helped(db, format_deal(record.deal)))


def days_pass(player, days):
    player.database.settle()
    execute(player.folder, f"UPDATE puzzle_tries SET day = date(day, '-{days} days')")
    open_practice(player)


@shared
def own_puzzle():
    analysis = analyse(MISTAKE.opening, MISTAKE.moves, seconds=600, look_further=False)
    (puzzle,) = puzzles_of(MISTAKE, analysis, cancelled=lambda: False).puzzles
    return puzzle


def store_analyzed(home, game, mistakes=("twins",)):
    store_games(home, [game])
    key = game.id, count_plays(game.log)
    with closing(connection.open_to_write(store_in(home))) as db:
        note_review(db, *key, "mistake", "")
        note_game_puzzles(db, *key, mistakes, [format_puzzle(own_puzzle())])


def test_losses_are_analyzed_in_the_background_and_only_once(launch, home):
    def short_game(habit, spoiled):
        puzzle = next(p for p in shipped_puzzles() if p.habit is habit and p.record.position.stock)
        start = puzzle.record.position.after(puzzle.wrong[0].way if spoiled else ())
        return Record(Deal.of(start), start.rules, (DRAW,))

    stuck, hopeless = short_game(Habit.TAKE_DOWN, False), short_game(Habit.KINGS, True)
    store_games(home, [lost(stuck), lost(hopeless)])
    player = launch(animation="none")
    player.keys("f9")
    assert "Looking at game 1 of 2…" in player.texts
    open_practice(player)
    assert {"Impossible deal: 1", "A missed move: 1"} <= {*player.texts}
    assert "A missed move: 1" in player.spoken[-1]
    player.keys("escape", "f9")
    assert "1 puzzle from your games is waiting." in player.texts
    assert not is_helped(player, stuck)
    player.enter("Try my puzzles")
    assert player.position == stuck.position
    assert is_helped(player, stuck)
    assert not is_helped(player, hopeless)


def test_a_mistake_becomes_a_puzzle_and_names_a_chapter_to_practice(launch, home):
    puzzle = own_puzzle()
    assert puzzle.record.moves + puzzle.wrong[0].way == MISTAKE.moves
    store_analyzed(home, lost(MISTAKE), ["twins"] * 3)
    player = launch(animation="none")
    player.keys("f9")
    assert "Your most common mistake: Two cards, one place" in player.texts
    player.enter("Practice with puzzles")
    assert player.position == chapters()[Habit.TWINS].example.record.position
    player.keys("f9")
    player.enter("Try my puzzles")
    player.play(MISTAKE.moves[-1])
    assert any("only place to put the 8 of hearts" in text for text in player.texts)
    player.keys("return")
    player.play(*puzzle.right[0])
    assert "That's right!" in player.texts


@pytest.mark.parametrize("mistakes", [["twins"] * 2, ["twins", "kings"] * 3])
def test_no_mistake_is_called_the_most_common_on_too_little(launch, home, mistakes):
    store_analyzed(home, lost(MISTAKE), mistakes)
    player = launch()
    player.keys("f9")
    assert not any("most common" in text for text in player.texts)


def test_a_missed_puzzle_returns_after_a_day_a_week_and_a_month_until_solved(launch, home):
    store_analyzed(home, lost(MISTAKE))
    player = launch(animation="none")
    player.keys("f9")
    for days in (1, 7, 30, 30):
        player.enter("Try my puzzles")
        player.play(MISTAKE.moves[-1])
        player.keys("return")
        player.play(*own_puzzle().right[0])  # too late for every star
        player.choose("Next puzzle")
        days_pass(player, days - 1)
        assert "A puzzle you got wrong returns in 1 day." in player.texts
        assert "Try my puzzles" not in player.texts
        days_pass(player, 1)
    player.enter("Try my puzzles")
    player.play(*own_puzzle().right[0])
    days_pass(player, 400)
    assert "You have solved every puzzle from your games." in player.texts


def assert_left_out(player):
    open_practice(player)
    assert any("not used for puzzles" in text for text in player.texts)
    assert not {"Try my puzzles", "A mistake: 1", "Practice with puzzles"} & {*player.texts}
    assert not is_helped(player, MISTAKE)


@pytest.mark.parametrize("kind", [DAILY, NEW])
def test_a_days_deal_is_left_out_until_it_has_its_crown(launch, home, kind):
    day = date(2025, 5, 5)
    store_analyzed(home, lost(MISTAKE, kind, day if kind == DAILY else None))
    store_games(home, [lost(MISTAKE._replace(moves=MISTAKE.moves[:1]), DAILY, day)])
    player = launch()
    assert_left_out(player)
    won = lost(deal(5, "D"), DAILY, day)
    won.append(Event(EventKind.WIN, 0, "1 1 1"))
    store_games(home, [won])
    player.keys("escape", "f9")
    assert "Try my puzzles" in player.texts


def test_a_deal_that_is_being_tried_again_is_left_out(launch, home):
    store_analyzed(home, lost(MISTAKE))
    assert_left_out(launch(MISTAKE._replace(moves=())))


def test_a_game_that_can_be_brought_back_is_left_out(launch):
    player = launch(MISTAKE._replace(moves=()), animation="none")
    player.keys("d")
    drop(player, deal(5).for_sharing)
    assert_left_out(player)
    player.keys("escape", "d", "f9")
    assert "Looking at game 1 of 1…" in player.texts


@pytest.mark.parametrize("width", [480, 640])
def test_with_every_string_longer_nothing_is_clipped(launch, home, monkeypatch, shortened, width):  # noqa: F811
    monkeypatch.setattr(languages, "translations_for", lambda _language: Longer())
    store_analyzed(home, lost(MISTAKE))
    player = launch(**SMALLEST | {"window_width": width})
    player.keys("f9")
    assert_nothing_is_clipped(player, shortened)
    player.enter(catalogue._("Try my puzzles"))
    player.play(MISTAKE.moves[-1])
    assert player.screen.dialog.is_docked
    assert_nothing_is_clipped(player, shortened)


def with_progress(launch, home):
    store_analyzed(home, lost(MISTAKE))
    player = launch(animation="none")
    player.keys("f9")
    player.enter("Try my puzzles")
    player.choose("Skip")
    player.enter("Start a puzzle")
    (puzzle,) = [p for p in shipped_puzzles() if p.record.position == player.position]
    player.play(*puzzle.right[0])
    rows = player.read(read_practice)
    assert (len(rows.own_puzzles), len(rows.tries)) == (1, 2)
    return player, rows


def test_progress_travels_in_a_saved_file(launch, home, documents, request):  # noqa: F811
    player, rows = with_progress(launch, home)
    saved = save_all(player, documents)
    player.close()
    other = request.getfixturevalue("new_computer")
    for _time in range(2):
        load(other, saved)
        assert other.read(read_practice) == rows


def test_progress_comes_back_from_a_backup(launch, home):
    player, rows = with_progress(launch, home)
    player.close()
    spoil(store_in(home), 1)
    assert launch().read(read_practice) == rows


@pytest.mark.parametrize("days_ago", [0, 1])
def test_a_days_deal_that_was_opened_by_its_number_is_left_out(launch, home, days_ago):
    day = date.today() - timedelta(days_ago)
    record = deal(daily_deal(day, STANDARD), "D")
    game = Game(Origin(CHOSEN, record.deal, record.rules, dealt_on=day))
    game.play(*record.moves)
    game.note(EventKind.LEAVE, 1)
    store_games(home, [game])
    assert_left_out(launch())
