"""What a game leaves behind: skills learnt, scores, steps on a trail, and a class's result."""

from howl.engine import formats
from howl.rules.deals import ROLES, TRAIL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.engine.game import Game
    from howl.engine.players import Players
    from howl.engine.records import Record


def knows(players: "Players", skill: str) -> bool:
    """One who knows it can show the rest of her team."""
    return any(skill in players.record(player)["learned"] for player in players.ids())


def learn(players: "Players", skill: str) -> None:
    for player in players.ids():
        record = players.record(player)
        if skill not in record["learned"]:
            record["learned"].append(skill)
            players.keep(player, record)


def catch_up(players: "Players", pupil: "Record") -> None:
    """Takes over what a pupil has reached on other devices."""
    record, news = players.record(pupil["id"]), False
    for game in formats.CHOICES:
        trail = pupil["trail"].get(game, (1, 0))
        if trail[1] > record["trail"].get(game, (1, 0))[1]:
            record["trail"][game], news = trail, True
    for skill in pupil["learned"]:
        if skill not in record["learned"]:
            record["learned"].append(skill)
            news = True
    if news:
        players.keep(pupil["id"], record)


def book(
    players: "Players", game: "Game", saved: "Record", won: bool, figures: "list[int]"
) -> None:
    """After a power cut it runs again, and counts nothing twice."""
    trail = 0
    for player in players.ids() if saved["role"] != "guided" else ():
        record = players.record(player)
        if record.get("booked") != saved["id"]:
            record["booked"] = saved["id"]
            _score(record, game.name, won, saved["ranked"])
            players.keep(player, record)
        if saved["ranked"]:
            trail = record["trail"].get(game.name, 0)
    if players.classroom:  # a repeat has the same id, and is collected once
        result = dict(saved)
        result["who"] = [player[0] for player in saved["who"]]
        result["role"] = ROLES.index(saved["role"])
        result["seed"] = -1 if saved["tiles"] else saved["seed"]
        result.update({"won": int(won), "figures": figures, "trail": trail})
        name = "results-" + players.classroom["id"]
        players.store.append(name, [result[field] for field, _ in formats.RESULT])
    players.change({"games": max(saved["order"], players.settings["games"])})


def _score(record: "Record", game: str, won: bool, ranked: bool) -> None:
    wins, games = record["scores"].get(game, (0, 0))
    record["scores"][game] = [wins + won, games + 1]
    if ranked:
        level, steps = record["trail"].get(game, (1, 0))
        record["trail"][game] = [min(level + 1, TRAIL) if won else max(level - 1, 1), steps + 1]
