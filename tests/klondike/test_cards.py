import subprocess
import sys

import pytest

from solitaire import Card, CardDeck, CardHand


def names(cards):
    return " ".join(map(str, cards))


@pytest.mark.parametrize(
    ("suit", "face"),
    [
        ("X", 1),
        ("s", 1),
        ("", 1),
        ("SH", 1),
        (None, 1),
        ([], 1),
        ("S", 0),
        ("S", 14),
        ("S", "1"),
        ("S", 1.0),
        ("S", True),
    ],
)
def test_a_card_is_one_of_the_52(suit, face):
    with pytest.raises(ValueError, match=r"suit|face"):
        Card(suit, face)


def test_a_card_is_an_immutable_value():
    card = Card("H", 12)
    assert (card.suit, card.face, str(card)) == ("H", 12, "QH")
    assert len({card, Card("H", 12), Card("D", 12)}) == 2
    with pytest.raises(AttributeError):
        card.face = 1


def test_a_deck_is_ordered_by_face_then_suit():
    assert names(CardDeck(2)) == "AS AH AD AC 2S 2H 2D 2C"
    assert (len(CardDeck()), len(CardDeck(0))) == (52, 0)


@pytest.mark.parametrize("faces", [-1, 14, 1.5])
def test_a_deck_has_0_to_13_faces(faces):
    with pytest.raises(ValueError, match="0 to 13"):
        CardDeck(faces)


@pytest.mark.parametrize("number", [-1, 4])
def test_a_number_out_of_range_is_refused(number):
    for take in (CardDeck(1).__getitem__, CardHand(CardDeck(1)).play):
        with pytest.raises(IndexError):
            take(number)


def test_dealing_takes_from_the_highest_number():
    deck, hand = CardDeck(1), CardHand()
    deck.deal(hand, 3)
    assert (names(deck), names(hand)) == ("AS", "AC AD AH")
    with pytest.raises(ValueError, match="cannot deal 2"):
        deck.deal(hand, 2)
    assert (len(deck), len(hand)) == (1, 3)
    assert (hand.play(1), names(hand)) == (Card("D", 1), "AC AH")


def test_the_out_shuffle_keeps_the_ends_and_eight_restore_the_deck():
    small = CardDeck(2)
    small.shuffle_perfectly()
    assert names(small) == "AS 2S AH 2H AD 2D AC 2C"
    deck, restored = CardDeck(), []
    for _ in range(8):
        deck.shuffle_perfectly()
        restored.append(list(deck) == list(CardDeck()))
    assert restored == [False] * 7 + [True]


def test_the_cards_load_without_pygame():
    check = (
        "import sys; from solitaire import Card, CardDeck, CardHand; print('pygame' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "False\n"
