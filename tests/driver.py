"""Plays the game as a player does: real events through the real loop, on a clock we control."""

import time
from contextlib import closing
from itertools import compress

import pygame

from solitaire.app import App
from solitaire.common.paths import Folders
from solitaire.klondike.moves import ANY_FOUNDATION, STOCK, Zone
from solitaire.klondike.notation import parse_card, parse_move
from solitaire.klondike.standing import standing
from solitaire.store import connection, games
from solitaire.store.options import write_option
from solitaire.ui.commands import ENTRIES, Chord, Command
from solitaire.ui.widgets import keys
from solitaire.ui.widgets.scroll_area import ScrollArea
from tests.stepped_worker import SteppedWorker

FRAME = 1 / 60
STORE_RETRY = 0.03  # real seconds between the store's tries at a write that fails
# What `wait_until` allows: seconds of play, seconds of this process's CPU, and tries of the store.
MOST_SECONDS, MOST_CPU_SECONDS, MOST_RETRIES = 120, 15, 100
MOST_PRESSES = 100
BY_USUAL_KEY = {entry.keys[0]: command for command, entry in ENTRIES.items() if entry.keys}


def grip(table, card):
    """A point on the strip of a card that shows even when it is covered."""
    pile = next(pile for pile in table.piles.values() if card in pile.cards)
    spot = pile.spots[pile.cards.index(card)]
    return spot.centerx, spot.top + 4


def landing(table, move):
    target = move.target
    if target == ANY_FOUNDATION:
        target = table.position.foundation_for(move.card)
    spot = table.piles[target].rect_from(-1)
    return spot.centerx, spot.top + 12


def chord_for(key):
    """A command, or a key such as "ctrl+z". A command's usual key becomes this platform's."""
    if not isinstance(key, Command):
        *held, name = key.split("+")
        chord = Chord(name, **dict.fromkeys(held, True))
        if not (key := BY_USUAL_KEY.get(chord)):
            return chord
    return ENTRIES[key].shortcuts[0]


def key_fields(key):
    name, *held = chord_for(key)
    masks = keys.COMMAND_KEY, pygame.KMOD_LSHIFT, pygame.KMOD_LALT, pygame.KMOD_LCTRL
    return {"key": pygame.key.key_code(name), "mod": sum(compress(masks, held)), "scancode": 0}


class Driver:
    expects_errors, waits_for_store = False, True

    def __init__(self, folder, record, options):
        self.folder, self.time = folder, 1000.0
        if options:
            with closing(connection.open_to_write(folder / connection.FILE_NAME)) as db:
                for name, value in options.items():
                    write_option(db, name, value)
        pygame.display.init()
        pygame.event.clear()
        self.app = App(Folders.under(folder), record, lambda: self.time)
        self.screen, self.table = self.app.screen, self.app.screen.table
        self.database = self.app.database
        self.spoken = []
        self.screen.announced.connect(self.spoken.append)
        self._is_open = True
        self.wait(FRAME)

    def close(self):
        if self._is_open:
            self._is_open = False
            self.app.__exit__()

    @property
    def game(self):
        return self.app.current.game

    @property
    def position(self):
        return self.game.position

    @property
    def moves(self):
        return " ".join(map(str, self.game.moves))

    @property
    def dialog(self):
        return self.screen.dialog.name if self.screen.dialog else None

    @property
    def notice(self):
        return self.screen.notice.name if self.screen.notice.visible else None

    @property
    def options(self):
        return self.app.options.values

    @property
    def is_searching(self):
        return self.app.worker.is_busy or self.app.art_worker.is_busy

    def stored_game(self):
        return self.read(lambda db: games.read_game(db, self.game.id))

    @property
    def standing(self):
        return standing(self.game)

    def read(self, query):
        answers = []
        self.database.settle()
        self.database.read(query, answers.append)
        self.database.settle()
        return answers[0]

    def step(self):
        """One turn of the loop. The store answers before the next event, as it would a person."""
        self.app.step()
        if self.waits_for_store:
            self.database.settle()
        assert self.expects_errors or not self.app.errors, "\n".join(self.app.errors)

    def wait(self, seconds):
        """Let time pass, waking as often as the game asks to."""
        end = self.time + seconds
        while self.time < end:
            self.step()
            sleep = self.app.seconds_to_sleep
            self.time = end if sleep is None else min(end, self.time + max(sleep, 0.001))
        self.step()

    def wait_until(self, condition):
        """Let the workers, the store and the clock go on, for as long as that may help."""
        seconds, retries, last_cpu = 0, 0, time.process_time() + MOST_CPU_SECONDS
        while not condition():
            start = self.time
            if self.is_searching:
                self.let_workers_work()
            elif self.database.trouble or not self.database.wait(0):
                retries += 1
                time.sleep(STORE_RETRY)
                self.database.wait()
                self.wait(0.01)
            else:
                self.wait(max(self.app.seconds_to_sleep or 0, 0.001))
                seconds += self.time - start
                is_still = self.app.seconds_to_sleep is None and not self.is_searching
                assert not is_still or self.database.trouble or condition(), "nothing is at work"
            assert seconds < MOST_SECONDS, "it did not happen in time"
            assert time.process_time() < last_cpu, "the search goes on and on"
            assert retries < MOST_RETRIES, f"the store is still in trouble: {self.database.trouble}"

    def let_workers_work(self):
        """One step of each job. A real process goes at its own pace."""
        workers = [each for each in (self.app.worker, self.app.art_worker) if each.is_busy]
        stepped = [each.process for each in workers if isinstance(each.process, SteppedWorker)]
        for process in stepped:
            process.step()
        if workers and not stepped:
            time.sleep(0.01)
        self.wait(0.01)

    def send(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.time += 0.01
        self.step()

    def press(self, point, button=1, clicks=1):
        self.send(pygame.MOUSEBUTTONDOWN, pos=point, button=button, clicks=clicks)

    def move_to(self, point):
        self.send(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(0, 0, 0))

    def release(self, point, button=1):
        self.send(pygame.MOUSEBUTTONUP, pos=point, button=button, clicks=1)

    def click(self, point, button=1, clicks=1):
        self.press(point, button, clicks)
        self.release(point, button)

    def double_click(self, point):
        self.click(point)
        self.click(point, clicks=2)

    def carry(self, start, end):
        self.press(start)
        self.move_to(((start[0] + end[0]) // 2, (start[1] + end[1]) // 2 + 20))
        self.move_to(end)

    def drag(self, start, end):
        self.carry(start, end)
        self.release(end)

    def keys(self, *chords):
        for chord in chords:
            self.send(pygame.KEYDOWN, **key_fields(chord))
            self.send(pygame.KEYUP, **key_fields(chord))

    def press_until(self, key, condition):
        for _ in range(MOST_PRESSES):
            if condition():
                return
            self.keys(key)
        raise AssertionError(f"{key} does not lead there")

    def go_to(self, name):
        """By Tab to the control of that name, and by the right arrow if it is one of a choice."""
        target = self.widget(name)
        self.press_until("tab", lambda: target in self.screen.dialog.focused.walk())
        self.press_until("right", lambda: self.screen.active is target)

    def enter(self, name):
        """Press a button by the keys, which scroll to it."""
        self.go_to(name)
        self.keys("return")

    def go_to_day(self, day):
        self.keys(Command.TODAY)
        self.press_until("left", lambda: self.screen.active.day == day)

    def go_to_game(self, game_id):
        self.keys(Command.HISTORY)
        self.press_until("down", lambda: self.screen.dialog.games.selection.id == game_id)

    def hint(self):
        """Ask for a hint, and wait for the worker's answer."""
        self.keys(Command.HINT)
        self.wait_until(lambda: not self.app.worker.is_busy)

    def keys_at_once(self, *chords):
        for chord in chords:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, **key_fields(chord)))
        self.step()

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def resize(self, width, height):
        self.app.window.native.size = (width, height)
        self.wait(FRAME)

    def at(self, card):
        return grip(self.table, parse_card(card))

    @property
    def stock(self):
        return self.table.piles[STOCK].base.center

    @property
    def felt(self):
        return self.table.rect.left + 2, self.table.rect.bottom - 2

    def play(self, *moves):
        """By drag and drop, stopping if the game finishes itself."""
        for move in (parse_move(move) if isinstance(move, str) else move for move in moves):
            if self.game.is_won:
                return
            if move.card is None:
                self.click(self.stock)
            else:
                self.drag(grip(self.table, move.card), landing(self.table, move))

    def play_by_keys(self, move):
        def key(place):
            return str(place.slot + 1) if place.zone is Zone.COLUMN else place.zone[0]

        if move.card is None:
            self.keys("d")
        else:
            self.keys(key(self.position.lift(move.card)[0]), key(move.target))

    def widget(self, name):
        found = [w for w in (self.screen.dialog or self.screen).walk() if w.name == name]
        assert found, f"nothing on screen is called {name!r}"
        return found[-1]

    def choose(self, *names):
        """Click buttons, menus and options by their names."""
        for name in names:
            self.wait(FRAME)
            self.click(self.scroll_to(name).center)

    def scroll_to(self, name):
        """Bring the widget of that name into view, and return its place."""
        widget = area = self.widget(name)
        while area and not isinstance(area, ScrollArea):
            area = area.parent
        if area:
            area.bring_into_view(widget)
            self.wait(FRAME)
        return widget.rect

    def open_statistics(self):
        self.keys(Command.PROGRESS)
        self.choose("Statistics")

    def reset_statistics(self):
        self.open_statistics()
        self.choose("Reset…", "Reset", "Back to the table")

    @property
    def texts(self):
        return [widget.name for widget in (self.screen.dialog or self.screen).walk() if widget.name]

    def picture(self, area=None):
        canvas = self.app.window.canvas
        return pygame.image.tobytes(canvas.subsurface(area) if area else canvas, "RGB")

    def share_of(self, colour, area, within=12):
        """How much of the area has about that colour."""
        part = self.app.window.canvas.subsurface(area)
        near = pygame.mask.from_threshold(part, colour, (within + 1,) * 3 + (255,))
        return near.count() / (part.width * part.height)

    def picture_is_current(self):
        """Whether painting only what changed has given what painting everything would."""
        canvas = self.app.window.canvas
        self.screen.paint(canvas)
        painted = self.picture()
        self.screen.invalidate()
        self.screen.paint(canvas)
        return painted == self.picture()
