"""Brings what the teacher has pushed about a pupil into this device's record of her."""

from howl.engine import formats, trail
from howl.engine.shapes import salvage

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.engine.players import Players, Who
    from howl.engine.records import Record


def look_up(players: "Players", who: "Who") -> "Who":
    """Those who are still in the class. A push may have moved one on, or taken her out."""
    ids, found, page = [player[0] for player in who], {}, 0
    while len(found) < len(ids) and players.has_page(page):
        # The rest of the page goes first, since the heap is at its fullest here.
        for pupil in [pupil for pupil in players.pupils(page) if pupil["id"] in ids]:
            catch_up(players, pupil)
            found[pupil["id"]] = [pupil["id"], pupil["badge"]]
        page += 1
    return [found[player] for player in ids if player in found]


def catch_up(players: "Players", pupil: "Record") -> None:
    pupil, record = salvage(dict(pupil), formats.PROGRESS, []), players.record(pupil["id"])
    news = record.pop("timer", None) != pupil.get("timer")
    if "timer" in pupil:
        record["timer"] = pupil["timer"]
    if "dealt" in pupil and pupil["dealt"] != record.get("dealt"):  # she had it on another device
        record["dealt"], news = pupil["dealt"], True
    for game in formats.CHOICES:
        here = trail.place_of(record, game)
        place = trail.later(here, trail.place_of(pupil, game))
        if place != here:
            trail.put(record, game, place)
            news = True
    for home in formats.HOMES:
        count = pupil.get("home", {}).get(home, 0)
        if count > record["home"].get(home, 0):
            record["home"][home], news = count, True
    for skill in pupil["learned"]:
        if skill not in record["learned"]:
            record["learned"].append(skill)
            news = True
    if news:
        players.keep(pupil["id"], record)
