import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire.klondike import autoplay
from solitaire.klondike.deals import numbered_deal
from solitaire.klondike.errors import IllegalMoveError
from solitaire.klondike.game import Game
from solitaire.klondike.moves import DRAW
from solitaire.klondike.notation import format_moves, parse_moves
from solitaire.klondike.play_log import Event, EventKind, Origin, format_log, parse_log
from solitaire.klondike.position import Position
from solitaire.klondike.rules import RULE_SETS, Rules, Scoring
from solitaire.klondike.scoring import score_after_move
from solitaire.klondike.terms import NEW
from tests.examples import (
    MOVES_TO_FINISH,
    SAMPLE,
    WINNABLE,
    WINNING_LINE,
    cards,
    deal,
    random_moves,
)

VEGAS = Rules(3, Scoring.VEGAS)


class Stopwatch:
    seconds = 0.0

    def __call__(self):
        return self.seconds


def start(record, timed=False):
    watch = Stopwatch()
    game = Game(Origin(NEW, record.deal, record.rules, timed), now=watch)
    game.hold_clock(False)
    for move in record.moves:
        game.play(move)
    return game, watch


@pytest.mark.parametrize(
    ("record", "score"),
    [
        (SAMPLE, 55),
        (SAMPLE._replace(rules=VEGAS), -47),
        (SAMPLE._replace(rules=Rules(3, Scoring.NONE)), 0),
        (deal(1, "", VEGAS), -52),
        (deal(1, "AS>F"), 15),
        (deal(1, "AS>F JS>1 D D TD>1"), 25),
        (deal(1, "AS>F AH>F " + "D " * 26), 30),
        (deal(1, "AS>F AH>F " + "D " * 27), 10),
        (deal(1, "AS>F AH>F " + "D " * 36), 0),
        (deal(1, "AS>F " + "D " * 25 + "AH>F", Rules(1)), 15),
        (deal(1, "AS>F AH>F JS>1 9D>2 " + "D " * 10, Rules(1)), 40),
    ],
)
def test_scores(record, score):
    assert start(record)[0].score == score


@pytest.mark.parametrize(("rules", "cost"), [(Rules(1), 15), (Rules(1, Scoring.VEGAS), 5)])
def test_taking_a_card_down_costs(rules, cost):
    game, _ = start(deal(1, "AS>F AH>F " + "D " * 10, rules))
    game.play(*parse_moves("JS>1 9D>2 3H>4 2C>4"))
    before = game.score
    game.play(*parse_moves("AH>4"))
    assert before - game.score == cost


def test_the_clock_starts_at_the_first_move_and_costs_2_each_10_seconds():
    game, watch = start(deal(1), timed=True)
    watch.seconds = 500
    game.play(*parse_moves("AS>F"))
    watch.seconds = 529.9
    assert (game.seconds, game.score) == (29, 11)
    watch.seconds = 900
    assert game.score == 0
    game.play(*parse_moves("AH>F"))
    assert game.score == 15, "time that passed at the floor is not owed"


@pytest.mark.parametrize(
    ("seconds", "timed", "bonus"),
    [(29, True, 0), (30, True, 23333), (200, True, 3500), (200, False, 0)],
)
def test_the_bonus(seconds, timed, bonus):
    game, watch = start(WINNABLE._replace(moves=WINNING_LINE[: MOVES_TO_FINISH - 1]), timed)
    watch.seconds = seconds
    game.play(WINNING_LINE[MOVES_TO_FINISH - 1])
    score = game.score
    watch.seconds += 100
    assert (game.is_won, game.bonus, game.seconds, game.score) == (True, bonus, seconds, score)


@given(st.integers(1, 10**6), st.sampled_from(RULE_SETS), st.integers())
def test_undo_then_redo_changes_nothing(number, rules, seed):
    game, watch = start(deal(number, "", rules), timed=True)
    for move in random_moves(game.position, seed, 80):
        watch.seconds += 3.7
        before = (game.position, game.score)
        game.play(move)
        after = (game.position, game.score)
        game.undo()
        assert (game.position, game.score) == before
        game.redo()
        assert (game.position, game.score) == after


@given(st.integers(1, 10**6), st.sampled_from(RULE_SETS), st.integers())
def test_repeating_a_cycle_never_keeps_gaining(number, rules, seed):
    opening = numbered_deal(number).opening(rules)
    moves = random_moves(opening, seed, 200)
    log = [Event(EventKind.MOVE, 0, str(move)) for move in moves]
    steps = Game(Origin(NEW, numbered_deal(number), rules), log).snapshots
    seen = {}
    for end, step in enumerate(steps):
        begin = seen.get(key := step.position._replace(redeals=0, fan=0))
        seen[key] = end
        if begin is not None and rules.max_redeals is None:
            position, score, laps = step.position, step.score, []
            for _ in range(3):
                for move in moves[begin:end]:
                    before, position = position, position.play(move)
                    score = score_after_move(score, before, move, position)
                laps.append(score)
            assert laps[2] <= laps[1] <= laps[0]
        elif begin is not None:
            assert step.score == steps[begin].score


def test_an_illegal_move_changes_nothing():
    game, _ = start(deal(1, "AS>F D"))
    game.undo()
    with pytest.raises(IllegalMoveError):
        game.play(*parse_moves("AH>F 5C>F"))
    assert (format_moves(game.moves), game.can_redo) == ("AS>F", True)


def test_the_finish_is_undone_with_the_move_that_began_it():
    game, _ = start(WINNABLE._replace(moves=WINNING_LINE[:MOVES_TO_FINISH]))
    assert game.is_won
    game.undo()
    assert game.cursor == MOVES_TO_FINISH - 1
    game.redo()
    assert game.is_won


def late_position(rules, stock, column):
    """Everything is up except the highest spades."""
    suits = {suit: cards(" ".join(rank + suit for rank in "A23456789TJQK")) for suit in "SHDC"}
    suits["S"] = suits["S"][: -len(cards(stock + " " + column))]
    return Position(
        rules, (cards(column), *[()] * 6), (0,) * 7, cards(stock), (), tuple(suits.values())
    )


def test_the_game_finishes_only_if_the_finish_wins():
    assert not autoplay.finish(late_position(Rules(3), "TS JS QS", "KS"))
    assert not autoplay.finish(late_position(Rules(1, Scoring.VEGAS), "JS QS TS", "KS"))
    assert (
        format_moves(autoplay.free_finish(late_position(Rules(3), "QS JS TS", "KS")))
        == "D TS>F JS>F QS>F KS>F"
    )
    costly = late_position(Rules(1), "JS QS TS", "KS")
    moves, price = autoplay.finish(costly)
    assert (moves.count(DRAW), price, autoplay.free_finish(costly)) == (6, 100, [])


@given(st.integers(1, 10**6), st.sampled_from(RULE_SETS), st.randoms(use_true_random=False))
def test_the_log_only_grows_and_gives_the_same_game_again(number, rules, chance):
    game, watch = start(deal(number, "", rules), timed=True)
    text = ""
    for _ in range(60):
        watch.seconds += chance.randrange(9)
        legal = game.position.legal_moves()
        steps = [game.undo, game.redo, lambda: game.rewind(game.cursor // 2)]
        if legal and chance.random() < 0.7:
            game.play(chance.choice(legal), send_safe_cards=chance.random() < 0.5)
        else:
            chance.choice(steps)()
        earlier, text = text, format_log(game.log)
        assert text.startswith(earlier)
    again = Game(game.origin, parse_log(text), elapsed_ms=game.clock.elapsed_ms)
    assert (again.snapshots, again.cursor, again.score) == (game.snapshots, game.cursor, game.score)


def test_what_has_been_seen_survives_undo():
    game, _ = start(deal(1, "AS>F " + "D " * 8))
    turned_up = game.position.columns[5][-1], game.position.columns[6][-1]
    game.rewind(0)
    game.play(DRAW)
    seen = game.snapshots[1].seen_before
    assert {*game.deal.stock, *turned_up} <= seen
    assert len(seen) == 24 + 7 + 1
