"""Seeded play in two windows, with restarts, against a plain model of the manual's rules."""

import random
from collections import Counter
from dataclasses import dataclass
from datetime import date
from itertools import groupby

import pygame
import pytest

from solitaire.features.play.balance import vegas_balance
from solitaire.features.progress import history, statistics
from solitaire.klondike.rules import Rules, Scoring
from solitaire.solver.grading.daily import daily_deal
from solitaire.worker.jobs import Handle, Worker
from tests.amounts import amount
from tests.examples import easy_win
from tests.scenes import drop

VEGAS = Rules(3, Scoring.VEGAS)
OPTIONS = {"scoring": "vegas", "cumulative": True, "animation": "none", "difficulty": "easy"}
OPTIONS |= {"window_width": 640, "window_height": 480}
DEALS = 24
ACTIONS = {"open": 6, "play": 7, "win": 6, "undo": 1, "hint": 1, "restart": 2, "new": 2, "back": 2}
ACTIONS |= {"resume": 3, "coach": 2, "review": 2, "decline": 1, "posted": 0.5, "relaunch": 1}
ACTIONS |= {"daily": 1.5, "my game": 1.5, "other window": 2}


@dataclass(eq=False)
class Try:
    deal: object
    is_daily: bool
    is_posted: bool
    is_first: bool = True
    has_begun: bool = False
    is_left: bool = False
    has_won: bool = False
    is_helped: bool = False
    is_assisted: bool = False
    is_clean: bool = True
    money: int = -52
    banked: int | None = None
    was_lost_before: bool = False


class Model:
    def __init__(self):
        self.tries, self.helped = {}, set()
        self.ends = []  # each a try and "win" or "loss", in their order

    def kind(self, game):
        if game.is_posted or not game.has_begun:
            return "posted" if game.is_posted else "untouched"
        if not game.is_first:
            return "later win" if game.has_won and not game.is_assisted else "practice"
        if (game, "loss") in self.ends and game.is_helped:
            return "lost"
        if game.has_won:
            return "assisted win" if game.is_assisted else "won"
        return "lost" if game.is_left else "playing"

    def learn(self, game):
        others = [
            each for each in self.tries.values() if each.deal == game.deal and each is not game
        ]
        if not game.has_begun and any(each.has_begun or each.is_posted for each in others):
            game.is_first = False
        if game.deal in self.helped and not (game.has_won or game.is_helped):
            game.is_helped, game.banked = True, game.money

    def leave(self, game):
        game.is_left = True
        game.was_lost_before = (game, "loss") in self.ends
        if not (game.has_won or game.was_lost_before):
            self.ends.append((game, "loss"))

    def figures(self):
        kinds = {game: self.kind(game) for game in self.tries.values()}
        count = Counter(kinds.values())
        counted = [
            game for game in kinds if kinds[game] in ("won", "lost", "playing", "assisted win")
        ]
        marks = [
            "l" if end == "loss" else kinds[game][0]
            for game, end in self.ends
            if game in counted and (end == "loss" or kinds[game] != "lost")
        ]
        won_first = {game.deal for game in counted if kinds[game] == "won"}
        return {
            "played": len(counted),
            "won": count["won"],
            "lost": count["lost"],
            "assisted_won": count["assisted win"],
            "assisted_played": sum(game.is_assisted for game in counted),
            "clean_wins": sum(game.is_clean for game in counted if kinds[game] == "won"),
            "later_wins": len({g.deal for g in kinds if kinds[g] == "later win"} - won_first),
            "longest_winning_streak": longest("w", marks),
            "longest_losing_streak": longest("l", [mark for mark in marks if mark != "a"]),
            "balance": sum(
                game.banked if game.is_assisted else game.money
                for game in kinds
                if game.is_first and not game.is_posted
            ),
            "crown": any(g.is_daily and g.has_won and not g.is_assisted for g in kinds),
        }


def longest(wanted, marks):
    return max((len([*run]) for mark, run in groupby(marks) if mark == wanted), default=0)


def stored_figures(db):
    return statistics.statistics(db, statistics.Scope())._asdict() | {
        "balance": vegas_balance(db),
        "crown": date.today() in statistics.crowned_days(db),
    }


def without_searches(worker, job, on_done, *_arguments, **_keywords):
    """What the coach finds has no bearing on the figures, and the daily deal is an easy one."""
    if job.func is daily_deal:
        worker._timers.after(0, lambda: on_done(easy_win(DEALS, VEGAS).deal.number))
    return Handle(lambda handle: handle.ended.emit())


class Session:
    """It does each action in a window, and tells the model what the player saw happen."""

    def __init__(self, launch, seed):
        self.launch, self.chance, self.model = launch, random.Random(seed), Model()
        self.lines = {w.deal: w.moves for w in (easy_win(n, VEGAS) for n in range(DEALS + 1))}
        self.windows = [launch(**OPTIONS), launch()]
        self.follow(self.windows[1], {})
        self.follow(self.windows[0], {})

    def follow(self, player, before, is_brought_back=False):
        """Which games have gone from the window's slots, and which have come."""
        model, now = self.model, {game.id: game for game in player.app.current.in_slots.values()}
        for game_id in before.keys() - now.keys():
            model.leave(model.tries[game_id])
        for game_id, game in now.items():
            new = Try(game.deal, game.origin.day is not None, game.origin.kind == "posted")
            mine = model.tries.setdefault(game_id, new)
            if mine.is_left and is_brought_back and not mine.was_lost_before:
                model.ends.remove((mine, "loss"))
            mine.is_left = False
        for game_id in now:
            model.learn(model.tries[game_id])

    def moved(self, game, mine):
        if not mine.has_won:
            mine.is_assisted, mine.money = mine.is_helped, game.score
            if game.is_won:
                mine.has_won = True
                self.model.ends.append((mine, "win"))

    def act(self, action):
        player, chance, model = self.windows[0], self.chance, self.model
        game, mine = player.game, model.tries[player.game.id]
        before = {each.id: each for each in player.app.current.in_slots.values()}
        line, cursor = self.lines.get(game.deal, ()), game.cursor
        if action in ("open", "posted"):
            record = easy_win(chance.randrange(DEALS), VEGAS)
            drop(
                player, record._replace(moves=record.moves[: 2 * (action == "posted")]).for_sharing
            )
        elif action in ("play", "win") and not game.is_won:
            if line and game.moves == line[:cursor]:
                player.app.current.play(*line[cursor:][: 999 if action == "win" else 5])
            else:
                player.keys("d")
            mine.has_begun |= game.cursor != cursor
        elif action in ("undo", "back"):
            player.keys(*["f2"] * (action == "back"))
            self.follow(player, before)
            before = {each.id: each for each in player.app.current.in_slots.values()}
            player.keys("ctrl+z")
            mine.is_clean &= game.cursor == cursor or mine.has_won
        elif action == "hint" and not game.is_won:
            player.hint()
            mine.is_clean &= mine.has_won or player.table.ghost is None
        elif action in ("coach", "review", "decline"):
            key = "ctrl+i" if action == "coach" else "f8"
            is_possible = not game.is_won if action == "coach" else game.can_undo
            player.keys(key)
            is_asked = player.dialog in ("Ask the coach?", "Review this game?")
            assert is_asked or not is_possible or model.kind(mine) != "playing" or mine.is_helped
            player.keys(*["escape" if action == "decline" else "return"] * is_asked)
            if is_possible and not (is_asked and action == "decline"):
                model.helped.add(game.deal)
                mine.is_assisted |= action == "coach" and not mine.has_won
        elif action == "resume":
            listed = player.read(lambda db: history.list_games(db, 0, 6))
            if lost := [past.id for past in listed if past.result == "lost"]:
                player.go_to_game(chance.choice(lost))
                player.choose("Continue this game")
        elif action == "relaunch":
            player.close()
            player = self.windows[0] = self.launch()
            before = {}
        elif action == "other window":
            player = self.windows[1]
            self.windows.reverse()
            player.send(pygame.WINDOWFOCUSGAINED)
            before = {}
        elif action == "daily":
            player.keys("ctrl+d")
            if player.dialog:
                player.choose("Try again")
            player.wait(0.1)
        elif key := {"restart": "ctrl+r", "new": "f2", "my game": "ctrl+j"}.get(action):
            player.keys(key)
        if game.cursor != cursor:
            self.moved(game, mine)
        self.follow(player, before, is_brought_back=action in ("undo", "back"))
        player.wait(0.3)
        player.screen.cancel_dialogs()
        return player


@pytest.mark.parametrize("seed", range(amount(1, 3)))
def test_the_figures_are_those_of_a_plain_model(launch, monkeypatch, seed):
    monkeypatch.setattr(Worker, "submit", without_searches)
    session, seen = Session(launch, seed), set()
    for step in range(200):
        (action,) = session.chance.choices([*ACTIONS], [*ACTIONS.values()])
        player, expected = session.act(action), session.model.figures()
        stored = player.read(stored_figures)
        assert {name: stored[name] for name in expected} == expected, (step, action)
        seen |= {*map(session.model.kind, session.model.tries.values())}
    kinds = {"won", "lost", "playing", "assisted win", "practice", "later win", "posted"}
    assert seen == kinds | {"untouched"}
