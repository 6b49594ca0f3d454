"""The review of a game that could not be won, and of any game in Vegas."""

from solitaire.klondike.rules import Rules, Scoring
from solitaire.klondike.scoring import vegas_score
from solitaire.solver.judging.values import Stage
from solitaire.solver.most_cards import most_cards
from solitaire.ui.words.figures import dollars
from tests.examples import HOPELESS, deal


def reviewed(launch, record):
    player = launch(record, animation="none", ask_before_help=False)
    player.keys("f8")
    panel = player.screen.dialog
    player.wait_until(lambda: "The best possible result" in panel.page.reason)
    return player, panel


def test_vegas_says_what_could_have_been_made_and_plays_it(launch):
    record = deal(5000003, "D " * 24, Rules(1, Scoring.VEGAS))
    most = most_cards(record.opening)
    assert most.proved and 0 < most.cards < 52
    player, panel = reviewed(launch, record)
    best = dollars(vegas_score(most.cards))
    assert panel.page.reason.startswith(
        f"You finished with -$52. The best possible result was {best}."
    )
    assert panel.analysis.stage is Stage.LOOKING_FURTHER, "the money waited for other mistakes"
    player.choose("Show me")
    player.wait_until(lambda: player.table.position.cards_up == most.cards)
    player.wait(5)
    player.keys("up")
    assert "cost you the most" in panel.page.headline
    player.keys("escape")
    assert (player.game.record, player.table.position) == (record, record.position)


def test_an_impossible_deal_says_how_near_the_best_the_player_came(launch):
    _player, panel = reviewed(launch, HOPELESS._replace(moves=deal(1, "D").moves))
    most = most_cards(HOPELESS.opening).cards
    assert panel.page.reason == (
        f"You moved 0 cards to the foundations. The best possible result was {most} cards."
    )
