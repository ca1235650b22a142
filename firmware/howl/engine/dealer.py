"""Turns the players' choices, or a deal code, into the save of a game that has not begun."""

from howl.engine import catalog, formats
from howl.engine.shapes import whole
from howl.rules.deals import SEEDS, VARIANTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.engine.game import Game
    from howl.engine.players import Players
    from howl.engine.records import Record


def from_choices(players: "Players", game: "Game", choices: "Record", chance: int) -> "Record":
    """Beside the stored choices, the role may be "guided", and there may be picked `tiles`."""
    mode, role, tiles = choices["mode"], choices["role"], choices.get("tiles")
    level = players.level(game) if mode == "trail" else choices["level"]
    seats = 1 if players.classroom else choices["seats"]  # a class's teams sign in
    saved = _blank(players, game.variant(mode, level), chance % SEEDS, seats)
    if role == "guided":
        saved["seats"] = 1
    elif not tiles and _takes_first_deal(players, game.name, mode):
        saved["seed"] = players.lesson["seed"]  # the class's deal, with this device's own secret
    ranked = mode == "trail" and role == "seek" and saved["seats"] == 1
    saved.update({"role": role, "tiles": tiles, "ranked": ranked})
    return saved


def from_code(players: "Players", variant: int, seed: int) -> "Record":
    return _blank(players, variant, seed, 1)


def _blank(players: "Players", variant: int, seed: int, seats: int) -> "Record":
    if VARIANTS[variant][1] in catalog.game_of(variant).solo_modes:
        seats = 1
    elif len(players.who) > 1:
        seats = len(players.who)
    saved = {"variant": variant, "seed": seed, "secret": seed, "seats": seats, "moves": []}
    saved.update({"who": players.who, "timer": players.timer()})
    return whole(saved, formats.SAVE)


def _takes_first_deal(players: "Players", game: str, mode: str) -> bool:
    lesson, first = players.lesson, False
    if lesson.get("seed") is not None and (game, mode) == (lesson["game"], lesson["mode"]):
        for player in players.ids():
            record = players.record(player)
            if record.get("dealt") != lesson["id"]:
                record["dealt"], first = lesson["id"], True
                players.keep(player, record)
    return first
