"""Play, two windows, locks, a full disk, kills, restores, merges and copies, against a model."""

import random
import shutil
import sys
from collections import Counter
from contextlib import ExitStack, closing

import pytest

from solitaire.klondike.notation import format_moves
from solitaire.store import games
from solitaire.store.connection import is_sound, open_to_write
from solitaire.store.options import write_option
from tests.amounts import amount
from tests.store.faults import all_stored, locked, looking_at, root_page, spoil, store_in
from tests.store.window import Window, killed_in_play

NO_ROOM = 16 * 1024
# An action and whether saving was failing, or an outcome.
WANTED = (("play", False), ("play", True), ("resume", True), "restored", "merged")


class Model:
    """For each game, the states that the store may hold: the last one known stored, and later."""

    def __init__(self):
        self.states = {}
        self.unstored = {}  # each window's games with moves that it has not stored

    def note(self, window):
        states = self.states.setdefault(window.game_id, [""])
        unstored = self.unstored.setdefault(window, set())
        states.append(window.moves)
        unstored.add(window.game_id)
        if window.is_stored:
            self.store(window)

    def store(self, window):
        for game_id in self.unstored.pop(window, ()):
            del self.states[game_id][:-1]

    def check_taken_up(self, window):
        """Only a kill may have cost moves, and only those that were not stored."""
        states = self.states.get(window.game_id, [""])
        is_own = window.game_id in self.unstored.get(window, ())
        assert window.moves in (states[-1:] if is_own else states)

    def check_store(self, home):
        stored = {n: format_moves(record.moves) for n, record in all_stored(home).items()}
        assert stored.keys() <= self.states.keys()
        for game_id, states in self.states.items():
            assert stored.get(game_id, "") in states


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.parametrize("seed", range(amount(1, 3)))
def test_the_store_holds_what_was_played(home, tmp_path, seed):
    with closing(open_to_write(store_in(home))) as db:
        for option in {"animation": "none", "window_width": 640, "window_height": 480}.items():
            write_option(db, *option)
    chance, model, windows, done = random.Random(seed), Model(), [], Counter()
    room, lock = None, None
    weights = {"play": 9, "undo": 2, "new": 3, "resume": 4, "open": 2, "kill": 1, "close": 1}
    weights |= {"lock": 1, "room": 2, "copy": 2, "merge": 4, "damage": 1.5}
    (elsewhere := tmp_path / "elsewhere").mkdir()
    shutil.copy(store_in(home), elsewhere)
    with ExitStack() as cleanup:
        for step in range(200):
            if step > 60 and min(done[each] for each in WANTED):
                break
            (action,) = chance.choices([*weights], [*weights.values()]) if windows else ["open"]
            window = chance.choice(windows) if windows else None
            done[action, bool(room or lock)] += 1
            if action == "open" and len(windows) < 2:
                windows.append(window := cleanup.enter_context(Window(home, room=room)))
                model.check_taken_up(window)
            elif action == "play":
                window.ask("play", chance.random())
            elif action in ("undo", "new"):
                window.press("ctrl+z" if action == "undo" else "f2")
            elif action == "resume" and (stored := all_stored(home)):
                window.ask("resume", chance.choice(sorted(stored)))
                model.check_taken_up(window)
            elif action in ("kill", "close"):
                window.kill() if action == "kill" else window.close()
                if action == "close" and not (room or lock):
                    model.store(window)
                windows.remove(window)
            elif action == "lock" and lock:
                lock = lock.close()
            elif action == "lock":
                (lock := cleanup.enter_context(ExitStack())).enter_context(
                    locked(home, "IMMEDIATE")
                )
            elif action == "copy":
                shutil.copy(store_in(home), elsewhere)
                model.check_store(elsewhere)
            elif action == "merge" and not (room or lock):
                window.ask("load", str(store_in(elsewhere)))  # an older state of the same games
                done["merged"] += 1
            elif action == "damage":
                room, lock = None, lock and lock.close()
                for each in windows:
                    each.ask("room", None)
                    each.close()
                    model.store(each)
                spoil(store_in(home), chance.choice((1, root_page(home, "games"))))
                windows[:] = [window := cleanup.enter_context(Window(home))]
                model.check_taken_up(window)
                done["restored"] += 1
            elif action == "room":
                room = None if room else NO_ROOM
                for each in windows:
                    each.ask("room", room)
            if window in windows:
                assert len({each.game_id for each in windows}) == len(windows)
                model.note(window)
            model.check_store(home)
        if lock:
            lock.close()
        for window in windows:
            window.ask("room", None)
            assert window.is_stored
            model.note(window)
    model.check_store(home)
    assert min(done[each] for each in WANTED) > 0
    assert len([*home.glob("damaged-*")]) == done["restored"]


def test_a_kill_at_any_moment_costs_no_committed_move(home, request):
    """`--kills 1000` is the long run."""
    chance, lost = random.Random(1), []
    for _ in range(request.config.getoption("kills")):
        told = killed_in_play(home, chance)
        with looking_at(home) as db:
            assert is_sound(db)
            stored = len(games.read_game(db, games.last_played(db)).log)
        lost.append(told - stored)
    assert max(lost) <= 0
