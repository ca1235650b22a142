"""Plays many games on MicroPython and prints the live heap at the menu after each round of modes.

Usage: micropython -m howl_sim.portable.soak BOARD.json PACK DATA_FOLDER ROUNDS
"""

import gc
import json
import sys

from howl.engine.catalog import GAMES
from howl.hw.files import Files
from howl_sim.bot import Bot
from howl_sim.portable.device import Device


def main(profile: str, pack: str, folder: str, rounds: str) -> None:
    with open(profile) as file:
        bot = Bot(Device(json.load(file), pack, Files(folder), seed=1, unloads=True))
    games = 0
    for number in range(int(rounds)):
        for game in GAMES:
            for mode in game.modes:
                bot.start(game.name, mode, role=game.roles[number % len(game.roles)])
                bot.play(0.8)
                bot.script = []
                games += 1
        bot.home()
        bot.script = []
        gc.collect()
        print(games, gc.mem_alloc())  # pyright: ignore[reportAttributeAccessIssue]


if __name__ == "__main__":
    main(*sys.argv[1:])
