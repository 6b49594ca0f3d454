"""What a review shows must be true of the position, and survive the store."""

import json
from itertools import accumulate, pairwise

import pytest

from solitaire.features.review.words import choice_text, idea_text
from solitaire.klondike.moves import COLUMN_PLACES, Move, Zone
from solitaire.klondike.notation import parse_card
from solitaire.klondike.position import Position
from solitaire.klondike.rules import Rules
from solitaire.solver.judging.analyse import analyse
from solitaire.solver.judging.evidence import (
    Difference,
    Need,
    evidence_of_missed,
    importance,
    winning_choice,
)
from solitaire.solver.judging.findings import cause_of, way_on
from solitaire.solver.judging.missed import Idea, in_reach, missed_move
from solitaire.solver.judging.stored import format_analysis, parse_analysis
from solitaire.solver.judging.values import UnluckyCard
from tests.examples import easy_win
from tests.reviewed import MISSED_REACH, MISSED_SPLIT, MISSED_TAKING_DOWN, SHIFTED_DECK, WRONG_TWIN
from tests.sharing import shared


@shared
def analysed(record):
    return analyse(record.opening, record.moves, seconds=600, look_further=False)


def along_wins():
    """Each position of a few wins, with the rest of the win."""
    for record in map(easy_win, range(4)):
        positions = accumulate(record.moves[:-1], Position.play, initial=record.opening)
        yield from ((position, record.moves[made:]) for made, position in enumerate(positions))


@pytest.mark.parametrize(
    ("record", "idea", "card", "needy"),
    [
        (MISSED_SPLIT, Idea.SPLIT_RUN, "2C", "3H"),
        (MISSED_TAKING_DOWN, Idea.TAKE_DOWN, "4H", "3S"),
        (MISSED_REACH, Idea.REACH, "3H", "7H"),
    ],
)
def test_a_game_left_winnable_has_an_idea_but_no_cause_in_its_analysis(record, idea, card, needy):
    analysis = analysed(record)
    missed = way_on(analysis, record)
    assert (missed.idea, missed.card, missed.needy) == (idea, parse_card(card), parse_card(needy))
    assert (analysis.cause, cause_of(analysis, record)) == (None, "missed")


def test_every_idea_is_borne_out_by_its_moves():
    met = set()
    for position, win in along_wins():
        idea, line, card, needy = missed = missed_move(position, win)
        assert line == win[: len(line)] != ()
        assert idea_text(position, missed)
        met.add(idea)
        end = position.after(line)
        if idea is Idea.SPLIT_RUN:
            assert line[-1] == (needy, line[-1].target)
            assert line[-1].target.zone is Zone.FOUNDATION
        elif idea is Idea.TAKE_DOWN:
            assert any((card, needy) in pairwise(c) for c in end.columns)
        elif idea is Idea.EMPTY_COLUMN:
            assert end.cards_at(line[-1].target)[0] == needy
        elif idea is Idea.REACH:
            before, after = evidence_of_missed(missed, position, win).decks
            assert needy in in_reach(after) - in_reach(before)
    assert met >= {Idea.REACH, Idea.PLAY_ON}


def test_the_winning_choice_wins_whatever_was_played_instead():
    met = set()
    for position, win in along_wins():
        for move in set(position.legal_moves()) - {win[0]}:
            if any(later.card == move.card for later in win):  # taking a card down never loses
                choice = winning_choice(position, move, win)
                assert choice.line == choice.win[: len(choice.line)] != ()
                assert position.after(choice.win).is_won
                assert "would have won" in choice_text(position, choice, is_luck=True)
                met.add(choice.difference)
    assert met == set(Difference)


@pytest.mark.parametrize("record", [SHIFTED_DECK, WRONG_TWIN, MISSED_SPLIT])
def test_an_analysis_is_read_back_whole_or_not_at_all(record):
    analysis = analysed(record)
    text = format_analysis(analysis, record)
    assert repr(parse_analysis(text, record)) == repr(analysis)
    assert parse_analysis(json.dumps(json.loads(text), indent=1), record) == analysis
    assert parse_analysis(text, record._replace(moves=record.moves[:-1])) is None
    for place in range(0, len(text), 7):
        assert parse_analysis(text[:place], record) is None
        assert parse_analysis(f"{text[:place]}9{text[place + 1 :]}", record) in (None, analysis)


@pytest.mark.parametrize(
    ("hidden", "need", "other"),
    [
        ("8D", Need.SAME_PLACE, "8H"),
        ("QH", Need.IS_BASE, "JC"),
        ("3C", Need.GOES_FIRST, "JC"),
        ("3D", Need.FOUNDATION, None),
    ],
)
def test_an_unlucky_card_is_tied_to_a_card_in_sight(hidden, need, other):
    card, played, blocker = map(parse_card, (hidden, "8H", "JC"))
    columns = ((parse_card("9S"),), (card, blocker), *[()] * 5)
    before = Position(Rules(), columns, (0, 1, 0, 0, 0, 0, 0), (), (played,))
    unlucky = UnluckyCard(card, COLUMN_PLACES[1], blocker, parse_card("KD"))
    found = importance(before, Move(played, COLUMN_PLACES[0]), unlucky, played)
    assert found == (need, other and parse_card(other))
