"""A match needs no screen."""

import os

from howl.engine import dealer
from howl.engine.catalog import BY_NAME
from howl.engine.match import open_match, waiting_match
from howl.engine.players import Players
from howl.engine.store import Store
from howl_sim.portable.parts import MemoryFiles


def test_a_match_plays_to_its_booked_result_with_no_screen():
    players, game = Players(Store(MemoryFiles())), BY_NAME["wendigo"]
    choices = players.choices(game) | {"mode": "trail"}
    match = open_match(players, dealer.from_choices(players, game, choices, 4711), os.urandom)
    match.play("dusk")
    match.take(match.device_victim())

    match = waiting_match(players, os.urandom)
    match.play("guess", match.rules.place)
    assert players.level(game) == 2 and players.record("guest")["scores"] == {"wendigo": [1, 1]}
