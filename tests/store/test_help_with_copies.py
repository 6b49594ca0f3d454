"""A copy of a daily deal or a challenge costs nothing unasked."""

from datetime import date

from solitaire.challenges.badges import Level
from solitaire.dealing.daily import daily_deal
from solitaire.klondike.rules import Rules
from solitaire.klondike.standing import standing
from tests.examples import deal
from tests.play.scenes import drop, open_challenge


def test_the_review_of_a_friends_daily_deal_asks_first(launch):
    player = launch(deal(daily_deal(date.today(), Rules()), "D D"))
    player.keys("f8")
    assert "You will not earn today's crown." in player.texts


def test_the_verdict_is_not_shown_for_a_copy_of_the_daily_deal(launch):
    player = launch(deal(daily_deal(date.today(), Rules()), "D D"), show_verdict=True)
    assert not player.standing.is_helped


def test_the_review_of_a_copy_of_a_challenge_asks_first(launch):
    player = launch()
    player.play(open_challenge(player, Level.EASY).moves[0])
    challenge = player.game
    drop(player, challenge.record.for_sharing)
    player.keys("f8")
    assert (player.dialog, standing(challenge).is_helped) == ("Review this game?", False)
