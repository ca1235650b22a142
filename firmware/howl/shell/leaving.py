"""Giving a badge back. It shows what would go, and then asks for a grown-up."""

from howl.engine import formats, trail
from howl.engine.catalog import GAMES
from howl.ui.dialog import Dialog

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.shell.router import Router


def enter(router: "Router", player: str, badge: int) -> None:
    def erase() -> None:
        _erase(router, player, badge)
        router.home()

    def ask_a_grown_up() -> None:
        router.go("unlock", "grown-up", erase, badge)

    buttons = [("no", router.home), ("leave", ask_a_grown_up)]
    picture = _belongings(router, player, badge)
    dialog = Dialog(router, "bg-plain", "leave", picture, buttons, router.home)
    dialog.final, dialog.badges_at = ("leave",), None
    router.show(dialog)


def _belongings(router: "Router", player: str, badge: int) -> "list[int]":
    """Her badge, and for each trail her level and her friends, on their way to the bin."""
    art, record = router.art, router.players.record(player)
    items = [art.at("cover-blank", 104, 94), art.at("seat", 26, 94)] + art.badge(badge, 26, 94)
    for n, game in enumerate([game for game in GAMES if "trail" in game.modes][:2]):
        y, level = 72 + 42 * n, trail.place_of(record, game.name)[0]
        items += [art.at("trail", 78, y)] + art.count(level, 92, y + 10)
        if game.home:
            friends = min(record["home"].get(game.home, 0), 99)
            items += [art.at(game.home, 124, y)] + art.count(friends, 138, y + 10)
    return items + [art.at("next", 178, 94), art.at("leave", 214, 94)]


def _erase(router: "Router", player: str, badge: int) -> None:
    store, settings = router.store, router.players.settings
    for name in formats.TEAM_SAVES:
        if [player, badge] in (store.load(name, formats.SAVE) or {}).get("who", ()):
            store.save(name, None)
    hers = [team for team in settings.get("teams", ()) if player in team.split("-")]
    for name in ["game-" + player] + ["player-" + owner for owner in hers + [player]]:
        store.save(name, None)
    teams = [team for team in settings.get("teams", ()) if team not in hers]
    badges = [other for other in settings["badges"] if other != badge]
    router.players.change({"who": [], "badges": badges, "teams": teams})
