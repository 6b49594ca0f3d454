"""The game in a process of its own, which a test can starve of room and kill."""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path


class Window(subprocess.Popen):
    """After each request it says what it has on the table, and whether all is stored."""

    def __init__(self, home, number=0, room=None):
        super().__init__(
            [sys.executable, "-m", __name__, str(home), str(number), json.dumps(room)],
            cwd=Path(__file__).parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"},
            text=True,
        )
        self._listen()

    def press(self, *keys):
        self.ask("keys", *keys)

    def ask(self, *request):
        print(json.dumps(request), file=self.stdin, flush=True)
        self._listen()

    def kill(self):
        super().kill()
        self.wait()

    def _listen(self):
        self.game_id, self.moves, self.is_stored = json.loads(self.stdout.readline())


def killed_in_play(home, chance):
    """Returns the length of the last log that the window said was stored."""
    with Window(home, chance.randrange(1, 10**6)) as window:
        print(json.dumps(["play for ever", chance.random()]), file=window.stdin, flush=True)
        first = window.stdout.readline()
        time.sleep(chance.uniform(0, 0.03))
        window.kill()
        return int([first, *window.stdout][-1])


def leave_room(size):
    import resource

    resource.setrlimit(
        resource.RLIMIT_FSIZE, (size or resource.RLIM_INFINITY, resource.RLIM_INFINITY)
    )


def main(home, number, room):
    import pygame

    from solitaire.storage import schema
    from solitaire.storage.history import list_games
    from tests.driver import Driver
    from tests.examples import deal, random_moves

    if room:
        leave_room(room)
    schema.BUSY_SECONDS = 0.02
    player = Driver(home, deal(number) if number else None, {})

    def resume(game_id):
        listed = [game.id for game in player.read(lambda db: list_games(db, 0, 1000))]
        if game_id in listed:  # a locked store lists nothing
            player.keys("f6", *["down"] * listed.index(game_id))
            player.choose("Resume")

    def load(path):
        player.send(pygame.DROPFILE, file=path)
        player.choose("Load")

    def play_for_ever(seed):
        """Says how long the game's log is each time that the store has taken it."""
        chance = random.Random(seed)
        while True:
            player.keys(chance.choice(["d"] * 8 + ["a", "ctrl+z"]))
            print(len(player.game.log), flush=True)

    def play(seed):
        player.play(*random_moves(player.position, seed, 3))

    def report():
        player.read(lambda _db: None)
        player.screen.cancel_dialogs()
        print(
            json.dumps([player.game.id, player.moves, not player.app.store.unsaved]),
            flush=True,
        )

    requests = {"keys": player.keys, "play": play, "resume": resume, "room": leave_room}
    requests |= {"load": load, "play for ever": play_for_ever}
    report()
    for request, *arguments in map(json.loads, sys.stdin):
        requests[request](*arguments)
        report()
    player.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), json.loads(sys.argv[3]))
