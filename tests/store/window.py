"""The game in a process of its own, which a test can starve of room and kill."""

import multiprocessing
import random
import sys
import time
from contextlib import suppress

import pygame

from solitaire.store import connection
from tests.driver import Driver
from tests.examples import deal, random_moves

# Forked from a process that has made the imports, a window opens several times as fast.
PROCESSES = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
PROCESSES.set_forkserver_preload([__name__, "solitaire.features.wiring"])


class Window:
    """After each request it says what it has on the table, and whether all is stored."""

    def __init__(self, home, number=0, room=None):
        self.pipe, theirs = PROCESSES.Pipe()
        self._process = PROCESSES.Process(target=serve, args=(theirs, home, number, room))
        self._process.start()
        theirs.close()
        self._listen()

    def __enter__(self):
        return self

    def __exit__(self, *_exception):
        self.close()

    def press(self, *keys):
        self.ask("keys", *keys)

    def ask(self, *request):
        self.pipe.send(request)
        self._listen()

    def close(self):
        if self._process.is_alive():
            self.pipe.send(None)
            self._process.join()

    def kill(self):
        self._process.kill()
        self._process.join()

    def _listen(self):
        self.game_id, self.moves, self.is_stored = self.pipe.recv()


def killed_in_play(home, chance):
    """Returns the length of the last log that the window said was stored."""
    with Window(home, chance.randrange(1, 10**6)) as window:
        window.pipe.send(("play for ever", chance.random()))
        stored = window.pipe.recv()
        time.sleep(chance.uniform(0, 0.03))
        window.kill()
        with suppress(EOFError, OSError):
            while True:
                stored = window.pipe.recv()
        return stored


def leave_room(size):
    import resource

    limit = size or resource.RLIM_INFINITY
    resource.setrlimit(resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))


def serve(pipe, home, number, room):
    if room:
        leave_room(room)
    connection.BUSY_SECONDS = 0.02
    player = Driver(home, deal(number) if number else None, {})

    def resume(game_id):
        player.go_to_game(game_id)
        player.choose("Continue this game")

    def load(path):
        player.send(pygame.DROPFILE, file=path)
        player.choose("Load")

    def play(seed):
        player.play(*random_moves(player.position, seed, 3))

    def play_for_ever(seed):
        """Says how long the game's log is each time that the store has taken it."""
        chance = random.Random(seed)
        player.keys("d")
        while True:
            pipe.send(len(player.game.log))
            player.keys(chance.choice(["d"] * 8 + ["a", "ctrl+z"] * (player.game.cursor > 1)))

    requests = {"keys": player.keys, "play": play, "resume": resume, "room": leave_room}
    requests |= {"load": load, "play for ever": play_for_ever, "wait": player.wait}
    while True:
        player.screen.cancel_dialogs()
        player.read(lambda _db: None)
        pipe.send((player.game.id, player.moves, not player.app.store.unsaved))
        if not (request := pipe.recv()):
            break
        requests[request[0]](*request[1:])
    player.close()
