from itertools import count

import pygame
import pytest

from solitaire.klondike.moves import COLUMN_PLACES, FOUNDATION_PLACES, WASTE
from solitaire.klondike.rules import Rules
from solitaire.ui.table.table import Marking
from tests.examples import WINNABLE, WINNING_LINE, deal


def test_a_whole_game_by_drag_and_drop(launch):
    player = launch(WINNABLE)
    player.play(*WINNING_LINE)
    assert player.game.is_won


def test_no_click_is_lost_to_an_animation(launch):
    player = launch(deal(1))
    for clicks in range(1, 7):
        player.click(player.stock, clicks=clicks)
    assert player.moves == "D D D D D D"


def test_a_run_lands_on_the_legal_pile_it_overlaps_most(launch):
    player = launch(deal(1))
    second, third = (player.table.piles[place].base for place in FOUNDATION_PLACES[1:3])
    player.carry(player.at("AS"), ((second.centerx + third.centerx) // 2 + 6, third.top + 4))
    assert player.table.marks[Marking.DROP_TARGET].pile.base == third
    player.release(((second.centerx + third.centerx) // 2 + 6, third.top + 4))
    assert (player.moves, player.table.marks) == ("AS>F3", {})


def test_a_slight_overlap_with_a_legal_pile_beats_a_large_one_with_an_illegal(launch):
    player = launch(deal(1, "AS>F"))
    first, second = (player.table.piles[place].base for place in COLUMN_PLACES[:2])
    player.drag(player.at("JS"), (first.right + second.width // 2 - 5, first.top + 30))
    assert player.moves == "AS>F JS>1"


def test_an_illegal_drop_slides_back(launch):
    player = launch(deal(1))
    player.wait(2)
    before = player.picture()
    player.drag(player.at("4C"), player.at("5C"))
    assert (player.moves, player.table.is_moving) == ("", True)
    player.wait(6)
    assert player.picture() == before


@pytest.mark.parametrize(
    ("card", "pile", "why"),
    [
        ("4C", "Column 3", "A black 4 goes on a red 5."),
        ("QH", "Column 2", "A red queen goes on a black king."),
        ("TS", "Column 7", "A black 10 goes on a red jack."),
        ("5C", "Foundation 2", "The ace of clubs must go to the foundations first."),
        ("AS", "Foundation 2", "The ace of spades is already on its foundation."),
        ("5C", "Waste pile", "Cards cannot go back to the deck or the waste pile."),
    ],
)
def test_a_refused_drop_says_why_on_screen_and_aloud(launch, card, pile, why):
    player = launch(deal(1, "AS>F"))
    target = next(each for each in player.table.piles.values() if each.brief_name == pile)
    player.drag(player.at(card), target.rect_from(-1).midtop)
    assert (player.moves, player.notice, player.spoken) == ("AS>F", why, [why])
    player.play("D")
    assert player.notice is None


def test_a_refused_click_says_why(launch):
    player = launch(deal(1, "D"))
    for point in (player.at("5C"), player.table.piles[COLUMN_PLACES[6]].base.midtop):
        player.click(point)
    player.click(player.table.piles[WASTE].base.midleft)
    assert player.spoken == [
        "There is nowhere to put the 5 of clubs. A black 5 goes on a red 6.",
        "Move the cards off a face-down card, and it turns over.",
        "Only the top card can be played.",
    ]


@pytest.mark.parametrize(
    ("path", "seconds", "moves"),
    [
        ([(5, 0)], 0.1, "AS>F"),
        ([(40, 60)], 0.4, "AS>F"),
        ([(-200, 0), (0, 0)], 0.4, "AS>F"),
        ([(12, -12)], 3, "AS>F"),
        ([(-200, 0), (0, 0)], 1, ""),
        ([(0, 250)], 0.1, ""),
    ],
)
def test_a_shaky_press_is_a_click_but_a_card_that_is_put_back_stays(launch, path, seconds, moves):
    player = launch(deal(1))
    x, y = player.at("AS")
    player.press((x, y))
    for right, down in path:
        player.move_to(end := (x + right, y + down))
    player.wait(seconds)
    player.release(end)
    assert (player.moves, player.notice) == (moves, None)


def test_a_shaky_double_click_that_the_system_counts_as_two_is_one(launch):
    player = launch(deal(1), click_to_move=False)
    x, y = player.at("AS")
    player.drag((x, y), (x + 8, y + 8))
    player.drag((x + 40, y + 40), (x + 30, y + 50))
    assert player.moves == "AS>F"


def test_dropped_on_the_wrong_foundation_a_card_finds_its_own(launch):
    player = launch(deal(1, "AS>F"))
    player.drag(player.at("AH"), player.at("AS"))
    assert player.moves == "AS>F AH>F"


def test_a_click_moves_a_card_to_its_best_place_or_shakes_it(launch):
    player = launch(deal(1))
    player.wait(2)
    player.click(player.at("5C"))
    assert (player.moves, player.table.is_moving) == ("", True)
    player.click(player.at("AS"))
    player.click(player.at("JS"))
    assert player.moves == "AS>F JS>1"


@pytest.mark.parametrize("click_to_move", [True, False])
def test_a_double_click_never_takes_the_card_beneath(launch, click_to_move):
    number = next(n for n in count(1) if all(card.face == 1 for card in deal(n).deal.stock[:2]))
    player = launch(deal(number, "D D", Rules(1)), click_to_move=click_to_move)
    player.double_click(player.table.piles[WASTE].base.center)
    assert len(player.position.waste) == 1


def test_with_click_to_move_off_a_click_selects_and_a_second_places(launch):
    player = launch(deal(1), click_to_move=False)
    foundation = player.table.piles[FOUNDATION_PLACES[1]].base.center
    player.click(player.at("AS"))
    assert (player.moves, Marking.SELECTED in player.table.marks) == ("", True)
    player.click(foundation)
    # A card that does not take the selected one is selected instead.
    for card in ("5C", "JS", "QH"):
        player.click(player.at(card))
    assert (player.moves, player.table.marks) == ("AS>F2 JS>1", {})
    player.click(player.at("AH"))
    player.click(player.felt)
    player.click(foundation)
    assert player.moves == "AS>F2 JS>1"


def test_right_clicks_send_cards_up(launch):
    player = launch(deal(1))
    player.click(player.at("AH"), button=3)
    assert player.moves == "AH>F"
    player.keys("ctrl+z")
    player.click(player.felt, button=3)
    assert player.moves == "AH>F AS>F"
    player.keys("ctrl+z")
    assert player.moves == ""


@pytest.mark.parametrize(
    "upset",
    [
        lambda player: player.release((-40, 100)),
        lambda player: player.send(pygame.WINDOWFOCUSLOST),
        lambda player: player.resize(900, 700),
        lambda player: player.keys("ctrl+z"),
        lambda player: player.keys("escape"),
        lambda player: player.keys("f5", "escape"),
        lambda player: player.click(player.felt, button=3),
    ],
    ids=["outside", "focus", "resize", "undo", "escape", "dialog", "right click"],
)
def test_an_upset_in_mid_drag_leaves_a_sane_table(launch, upset):
    player = launch(deal(1, "D"))
    over_foundation = player.table.piles[FOUNDATION_PLACES[0]].base.midtop
    player.carry(player.at("AS"), over_foundation)
    upset(player)
    player.release(over_foundation)
    player.wait(1)
    assert "AS" not in player.moves
    assert (player.table.carry, player.table.marks) == (None, {})
    assert all(pile.resting == len(pile.cards) for pile in player.table.piles.values())
    assert player.picture_is_current()


def test_outline_dragging_leaves_the_cards_in_place(launch):
    player = launch(deal(1), outline_dragging=True, animation="none")
    foundation = player.table.piles[FOUNDATION_PLACES[0]].base.midtop
    player.carry(player.at("AS"), foundation)
    assert player.table.piles[COLUMN_PLACES[6]].resting == 7
    player.release(foundation)
    assert player.moves == "AS>F"


def test_hit_testing_follows_the_pixel_density(launch):
    player = launch(deal(1))
    player.screen.resize(player.screen.rect.size, density=2)
    x, y = player.at("AS")
    player.click((x // 2, y // 2))
    assert player.moves == "AS>F"


class TestSafeCards:
    def test_they_go_up_by_themselves_and_are_undone_with_the_move(self, launch):
        player = launch(deal(1, "D"), send_safe_cards=True)
        player.play("D")
        assert player.moves == "D D AH>F AS>F"
        player.keys("ctrl+z")
        assert player.moves == "D"

    def test_they_go_up_on_a_fresh_deal_which_stays_untouched(self, launch):
        player = launch(deal(1), send_safe_cards=True)
        assert player.table.position == deal(1).opening
        player.wait(5)
        assert player.table.position == player.position == deal(1, "AH>F AS>F").position
        assert (player.game.seconds, player.stored_game().is_untouched) == (0, True)

    @pytest.mark.parametrize(("draw", "goes_up"), [(1, True), (3, False)])
    def test_a_waste_card_goes_only_in_draw_one(self, launch, draw, goes_up):
        number = next(n for n in count(1) if deal(n).deal.stock[draw - 1].face == 1)
        player = launch(deal(number, "", Rules(draw)), send_safe_cards=True)
        player.play("D")
        assert len(player.position.waste) == draw - goes_up

    def test_a_card_taken_down_stays_down(self, launch):
        record = deal(1, "AS>F AH>F " + "D " * 10 + "JS>1 9D>2 3H>4 2C>4", Rules(1))
        player = launch(record, send_safe_cards=True)
        player.play("AH>4", "D")
        assert str(player.position.columns[3][-1]) == "AH"
