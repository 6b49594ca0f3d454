import random

import pytest

from solitaire.cards import KING
from solitaire.klondike.moves import DRAW, Zone
from solitaire.klondike.notation import parse_moves
from solitaire.klondike.rules import RULE_SETS, Rules, fits_on_column
from solitaire.solver.cardsets import CARD
from solitaire.solver.judging.judge import judge
from solitaire.solver.judging.sample import Rescue
from solitaire.solver.judging.values import Fault, Whereabouts
from solitaire.solver.judging.why import why
from solitaire.solver.seen import Seen
from solitaire.solver.steps import TO_COLUMN, TO_HOME, step_of
from tests.solver.exhaustive import small_position
from tests.solver.judged import CARELESS, LOST_GAMES, ending_with, rank_in_hints, table

LAST_SPACE = ending_with(
    500011,
    3,
    "AH>1 AH>F 2C>7 8D>3 6C>4 9C>6 D D D D D 7S>6 D D D QD>3 D D D JC>3 TH>3 D D D 6H>3 5C>3 4D>3 "
    "9H>6 KS>2 D AD>7 AD>F 2D>F 5H>4 4C>4 3H>4 3C>2 D D D D 3D>F D D 9S>3 D D 8C>6 7D>6 D D D D D "
    "JH>5 TC>5 D D D D D D 5S>6 4H>6 AC>F AS>F 2C>F 3C>F 4D>F 2S>4 2S>F D 6S>5 KH>1 QC>1 3S>6 JD>7 "
    "3S>F D KC>5",
)


@pytest.mark.parametrize(
    ("case", "reason"),
    [
        (CARELESS, "took_place JS TH column"),
        (LOST_GAMES[7], "took_place 9S 8D stock"),
        (LAST_SPACE, "took_space KC KD stock"),
        (LOST_GAMES[6], "went_up JD TC stock"),
        (LOST_GAMES[9], "covered 5H 6S column"),
        (LOST_GAMES[13], "covered 6S 5S foundation"),
        (LOST_GAMES[3], "shifted_stock 7H JD stock"),
        (LOST_GAMES[4], "drew_past 2S stock"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_has_a_reason_that_names_cards(case, reason, monkeypatch):
    rank_in_hints(monkeypatch, case, first=False)
    assert str(judge(*case).why) == reason


def test_a_true_charge_is_no_reason_unless_most_of_the_lost_wins_bear_it_out():
    before = CARELESS.before
    needing, other = (
        Rescue(before, [step_of(move) for move in parse_moves(text)])
        for text in ("TH>3 TD>F", "TD>3 TH>3")
    )
    reasons = [
        why(Seen.of(before), CARELESS.move, (), wins)
        for wins in ([needing, needing, other], [needing, other, other])
    ]
    assert [str(reason) for reason in reasons] == ["took_place JS TH column", "unexplained"]


def test_a_stock_card_of_the_better_line_that_no_longer_comes_up_is_named():
    position = table("KS / KH / KD / KC / / /", 9, "JS JH JD QS QH TC JC TD TS QC QD TH")
    before = position._replace(rules=Rules(3)).play(DRAW).play(DRAW)
    move, *better = parse_moves("TC>F D D D D JD>F D D TS>F")
    reason = why(Seen.of(before), move, tuple(better), [Rescue(before, [])])
    assert str(reason) == "shifted_stock TC TS stock"


def tops_that_take(position, card):
    return [column[-1:] for column in position.columns if fits_on_column(card, column)]


def drawn_to(position):
    """The cards that come to the top of the waste in this pass and the next."""
    tops, last_pass = {*position.waste[-1:]}, position.redeals + 1
    while position.can_draw and (position := position.play(DRAW)).redeals <= last_pass:
        tops.update(position.waste[-1:])
    return tops


def holds(reason, before, move):
    fault, card, needy, where = reason
    after, seen = before.play(move), Seen.of(before)
    places = {
        Whereabouts.STOCK: seen.waste + seen.stock,
        Whereabouts.COLUMN: sum(seen.face_up, ()),
        Whereabouts.FOUNDATION: sum(seen.foundations, ()),
        Whereabouts.UNSEEN: seen.unseen_cards,
    }
    if needy not in places[where]:
        return False
    match fault:
        case Fault.TOOK_PLACE:
            covered = before.columns[move.target.slot][-1:]
            return tops_that_take(before, needy) == [(card,)] == [covered]
        case Fault.TOOK_SPACE:
            return card == move.card and needy.face == KING and before.columns.count(()) == 1
        case Fault.WENT_UP:
            return (
                (card, Zone.FOUNDATION) == (move.card, move.target.zone)
                and fits_on_column(needy, [card])
                and set(tops_that_take(before, needy)) <= {(card,)}
            )
        case Fault.COVERED:
            pile = next(pile for pile in after.columns + after.foundations if needy in pile)
            return pile[pile.index(needy) + 1] == card == move.card
        case Fault.SHIFTED_STOCK:
            return (card,) == before.waste[-1:] and needy not in drawn_to(after)
        case Fault.DREW_PAST:
            return move == DRAW and before.waste[-1] == needy


def test_whatever_the_wins_suggest_a_reason_is_true_of_the_position():
    chance, met = random.Random(1), set()
    shifted = LOST_GAMES[3].before
    for before in (shifted, *(small_position(rules, chance) for rules in RULE_SETS * 4)):
        seen = Seen.of(before)
        for move in before.legal_moves():
            for step in (steps[card] for steps in (TO_COLUMN, TO_HOME) for card in CARD):
                reason = why(seen, move, (), [Rescue(before, [step])])
                met.add(reason.fault)
                assert reason.fault is Fault.UNEXPLAINED or holds(reason, before, move)
    assert met == set(Fault)
