"""The driver gives up soon on a wait that is in vain, and presses the platform's keys."""

import pytest

from solitaire.ui import commands
from solitaire.ui.commands import Chord, Command
from tests import driver
from tests.examples import ENDLESS, deal
from tests.store.faults import locked


def wait_in_vain(player, why):
    with pytest.raises(AssertionError, match=why):
        player.wait_until(lambda: False)


def test_with_nothing_at_work(launch):
    wait_in_vain(launch(deal(1)), "nothing is at work")


def test_with_only_the_clock_going(launch):
    player = launch(deal(1))
    player.play("D")
    wait_in_vain(player, "in time")


def test_with_a_search_that_never_ends(launch, monkeypatch):
    monkeypatch.setattr(driver, "MOST_CPU_SECONDS", 0.1)
    player = launch(ENDLESS, ask_before_help=False)
    player.keys(Command.CAN_I_WIN)
    wait_in_vain(player, "goes on and on")


def test_with_a_store_that_stays_locked(launch, home, monkeypatch):
    monkeypatch.setattr(driver, "MOST_RETRIES", 3)
    player = launch(deal(1))
    with locked(home):
        player.play("D")
        wait_in_vain(player, "still in trouble")


@pytest.mark.parametrize(("is_mac", "chord"), [(False, Chord("f5")), (True, Chord(",", ctrl=True))])
def test_a_commands_key_is_the_platforms(monkeypatch, is_mac, chord):
    monkeypatch.setattr(commands, "IS_MAC", is_mac)
    assert driver.chord_for("f5") == driver.chord_for(Command.OPTIONS) == chord
