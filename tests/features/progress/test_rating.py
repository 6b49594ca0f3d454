"""The rating, from stored games to Statistics and `stats`."""

import json
from contextlib import closing

import pytest

from solitaire.cli import main
from solitaire.features.progress.rating import estimate
from solitaire.features.progress.rating.estimate import DRAWN, LOST, WON, Match, rating_of, trend_of
from solitaire.features.progress.rating.matches import matches, rate_games
from solitaire.features.progress.rating.queries import ended_games
from solitaire.klondike.game import Game
from solitaire.klondike.moves import DRAW
from solitaire.klondike.play_log import Event, EventKind, Origin
from solitaire.klondike.rules import Rules, Scoring
from solitaire.klondike.terms import NEW, POSTED
from solitaire.solver.grading.grades import Difficulty, starter_deals
from solitaire.store import connection
from tests.examples import HOPELESS, STANDARD, WINNABLE, WINNING_LINE, deal
from tests.store.faults import store_games, store_in
from tests.store.test_migrations import DATA

EASY, HARD, EXPERT = (
    starter_deals(STANDARD, grade) for grade in (Difficulty.EASY, Difficulty.HARD, "expert")
)


def ended(record, outcome, kind=NEW):
    game = Game(Origin(kind, record.deal, record.rules))
    game.play(DRAW)
    if outcome == "w":
        game.append(Event(EventKind.WIN, 0, f"1 1 {10**9}"))
    game.note(EventKind.LEAVE, 10**9)
    return game


def store(home, numbers, outcomes, rules=STANDARD):
    pairs = zip(numbers, outcomes, strict=False)
    store_games(home, [ended(deal(number, "", rules), outcome) for number, outcome in pairs])


def scores(db):
    return [match.score for match in matches(ended_games(db, 3), 3)]


def strengths(db):
    return db.execute("SELECT count(*) FROM deal_strengths").fetchone()[0]


def statistics(player):
    player.keys("f4")
    player.wait_until(lambda: not player.is_searching)
    return player.texts


@pytest.fixture
def stats(capsys):
    def stats():
        assert main(["stats", "--json"]) == 0
        return {each["draw"]: each for each in json.loads(capsys.readouterr().out)["ratings"]}

    return stats


FIRST_DRAW = WINNING_LINE.index(DRAW)


@pytest.mark.parametrize(
    ("made", "keys", "score"),
    [
        (0, [], WON),
        (0, ["h"], DRAWN),
        (FIRST_DRAW + 1, ["ctrl+z", "ctrl+y"], DRAWN),
        (1, ["ctrl+z", "ctrl+y"], DRAWN),  # the first move turns a card up
        (None, ["ctrl+z", "ctrl+y"], WON),  # a draw after a redeal shows nothing new
    ],
)
def test_a_win_is_a_draw_with_a_hint_or_an_undone_look(launch, made, keys, score):
    player = launch(WINNABLE, animation="none")
    if made is None:
        lines = (WINNABLE._replace(moves=WINNING_LINE[:n]) for n in range(len(WINNING_LINE)))
        made = next(len(r.moves) for r in lines if r.position.redeals and r.position.waste)
    player.play(*WINNING_LINE[:made])
    player.keys(*keys)
    player.wait_until(lambda: not player.is_searching)
    player.app.current.play(*WINNING_LINE[made:])
    player.wait(1)
    assert player.read(scores) == [score]
    player.keys("escape", "ctrl+z", "ctrl+z", "h")
    assert player.read(scores) == [score]


def test_a_win_with_the_coach_is_a_draw(launch):
    player = launch(WINNABLE, animation="none")
    player.game.note(EventKind.COACH, 0, 0)
    player.app.current.play(*WINNING_LINE)
    assert player.read(scores) == [DRAWN]


def test_only_counted_games_on_deals_that_can_be_won_move_the_rating(home, stats):
    assert stats()[3] == {"draw": 3, "rating": None, "title": None, "provisional": True, "games": 0}
    store(home, EASY, "wlw")
    before = stats()
    store_games(home, [ended(HOPELESS, "l"), ended(deal(EASY[5]), "l", POSTED)])
    store(home, EASY[6:], "lw", Rules(3, Scoring.VEGAS))
    assert stats() == before
    store(home, EASY[8:], "l", Rules(1))
    assert (stats()[3], stats()[1]["games"]) == (before[3], 1)
    store(home, EXPERT, "l", Rules(3, Scoring.NONE))
    assert (stats()[3]["games"], stats()[3]["rating"] < before[3]["rating"]) == (4, True)


@pytest.mark.real_worker
def test_the_command_changes_nothing_and_agrees_with_the_window(home, launch, stats, monkeypatch):
    store(home, [*EASY[:15], *HARD[:14]], "wwl" * 10)
    stored, first = store_in(home).read_bytes(), stats()[3]
    assert store_in(home).read_bytes() == stored
    player = launch(deal(HARD[20]))
    player.wait(60)
    assert (player.read(strengths), player.app.worker.process) == (0, None)
    player.keys("f4")
    assert "Calculating… 0%" in player.texts
    place = player.widget("Games won").rect
    player.wait_until(lambda: not player.is_searching)
    shown = {f"{first['rating']:,}", first["title"], "Early estimate: 29 of 30 games played"}
    assert (shown <= set(player.texts), player.widget("Games won").rect) == (True, place)
    assert (player.read(strengths), stats()[3]) == (29, first)

    player.keys("escape", "d", "f2")
    assert "From your last 30 games" in statistics(player)
    player.read(strengths)
    monkeypatch.delattr("solitaire.features.progress.rating.matches.strength_of")
    assert stats()[3]["provisional"] is False


def test_progress_shows_each_draw_apart_and_reset_clears_both(home, launch):
    store(home, EASY, "ww")
    player = launch(deal(1))
    assert "Rating, draw one" not in statistics(player)
    player.keys("escape")
    store(home, HARD, "w", Rules(1))
    assert {f"Early estimate: {n} of 30 games played" for n in (1, 2)} <= set(statistics(player))
    player.keys("escape")
    player.reset_statistics()
    assert statistics(player).count("Finish a game, and your rating will appear here.") == 2


def test_the_rating_is_known_before_its_chart(home):
    store(home, EASY, "wl" * 65)
    with closing(connection.open_to_read(store_in(home))) as db:
        games, reports = ended_games(db, 3), []
    rating = rate_games(games, 3, cancelled=bool, progress=reports.append).rating
    assert [report.rating for report in reports] == [None] * 4 + [rating] * 3
    assert (rating.matches, reports[-1].share) == (100, 1)


def test_a_damaged_game_is_left_out(home):
    store(home, EASY, "ww")
    with closing(connection.open_to_write(store_in(home))) as db:
        db.execute("UPDATE games SET deal = 'junk' WHERE number = ?", [str(EASY[0])])
        assert scores(db) == [WON]


@pytest.mark.parametrize(("clean", "score"), [(1, WON), (0, DRAWN)])
def test_games_from_format_3_are_rated(clean, score):
    with closing(connection.connect(":memory:")) as db:
        db.executescript((DATA / "store-format-3-played.sql").read_text())
        db.execute("DELETE FROM options WHERE name LIKE 'statistics%'")
        db.execute("DELETE FROM games WHERE outcome IS NOT 'won' OR assisted")
        db.execute("UPDATE games SET clean = ?", [clean])
        assert set(scores(connection.migrated(db))) == {score}


def test_a_result_is_worth_more_on_a_harder_deal():
    past = [Match(20, WON), Match(20, LOST)] * 10
    after = {
        score: [rating_of([Match(wins, score), *past]).points for wins in (40, 20, 5, 0)]
        for score in (LOST, DRAWN, WON)
    }
    assert all(points == sorted(set(points)) for points in after.values())
    assert max(after[LOST]) <= rating_of(past).points <= min(after[WON])


def test_the_chart_shows_each_rating_as_it_was():
    improving = [Match(10, WON)] * 150 + [Match(10, LOST)] * 150
    whole, cut = trend_of(improving, is_whole=True), trend_of(improving, is_whole=False)
    assert whole[-1] == cut[-1] == rating_of(improving).points
    assert whole[0] == rating_of(improving[-1:]).points
    # Where older games are not read, it starts with the first rating that does not depend on them.
    assert cut[0] == rating_of(improving[-estimate.LATEST_MATCHES :]).points
    assert cut == sorted(cut)
