"""Plays the game as a player does: real events through the real loop, on a clock we control."""

import time
from contextlib import closing

import pygame

from solitaire.app import App
from solitaire.klondike.moves import ANY_FOUNDATION, STOCK, Zone
from solitaire.klondike.notation import parse_card, parse_move
from solitaire.klondike.standing import standing
from solitaire.paths import Folders
from solitaire.storage import games, schema
from solitaire.storage.options import write_option
from solitaire.widgets.keys import COMMAND_KEY

FRAME = 1 / 60
MODIFIERS = {"ctrl": COMMAND_KEY, "alt": pygame.KMOD_LALT, "shift": pygame.KMOD_LSHIFT}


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


def key_fields(chord):
    *held, name = chord.split("+")
    mod = sum(MODIFIERS[each] for each in held)
    return {"key": pygame.key.key_code(name), "mod": mod, "scancode": 0}


class Driver:
    expects_errors, waits_for_store = False, True

    def __init__(self, folder, record, options):
        self.folder, self.time = folder, 1000.0
        if options:
            with closing(schema.open_to_write(folder / schema.FILE_NAME)) as db:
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
        """Wait in real time, for the worker or the store's thread."""
        deadline = time.monotonic() + 40
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.005)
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

    def hint(self):
        """Press H, and wait for the worker's answer."""
        self.keys("h")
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
            self.click(self.widget(name).rect.center)

    @property
    def texts(self):
        return [widget.name for widget in (self.screen.dialog or self.screen).walk() if widget.name]

    def picture(self):
        return pygame.image.tobytes(self.app.window.canvas, "RGB")

    def picture_is_current(self):
        """Whether painting only what changed has given what painting everything would."""
        canvas = self.app.window.canvas
        self.screen.paint(canvas)
        painted = self.picture()
        self.screen.invalidate()
        self.screen.paint(canvas)
        return painted == self.picture()
