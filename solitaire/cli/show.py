"""solitaire show"""

import json
from argparse import Namespace

from solitaire.cli.arguments import CommandError, reading_store, record_of
from solitaire.common.paths import player_folders
from solitaire.klondike.game import Game
from solitaire.klondike.play_log import Event, EventKind, Origin
from solitaire.klondike.record import position_as_json
from solitaire.klondike.terms import POSTED
from solitaire.store import games
from solitaire.store.game_store import catch_up_clock


def run(flags: Namespace) -> None:
    if flags.deal is None:
        game = _game_played_last()
    else:
        deal, rules, moves = record_of(flags.deal, flags)
        game = Game(Origin(POSTED, deal, rules), (Event(EventKind.MOVE, 0, str(m)) for m in moves))
    print(json.dumps(_summary(game)) if flags.json else game.record)


def _game_played_last() -> Game:
    with reading_store() as db:
        if (game_id := games.last_played(db)) is None:
            raise CommandError("no game has been played yet; name a deal, as in: solitaire show 1")
        if not (game := games.read_game(db, game_id)):
            raise CommandError("the game played last is damaged")
    catch_up_clock(player_folders().data, game)
    return game


def _summary(game: Game) -> dict[str, object]:
    figures = {"score": game.score, "won": game.is_won, "seconds": game.seconds}
    return position_as_json(game.position) | figures | {"number": game.deal.number}
