"""From "play" to the first screen of a game: who, continue or not, learn first, and the deal."""

from howl.rules.deals import SEEDS, VARIANTS, to_code
from howl.rules.deals import from_code as read_code
from howl.screens.menu import cover
from howl.session import Session
from howl.ui.screen import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from howl.app import App


def enter(app: "App", game: str, guided: bool = False) -> None:
    if app.players.is_stale() or not app.players.allows(game):
        return app.home()
    _when_ready(app, lambda: _launch_chosen(app, game, True) if guided else _new(app, game))


def from_code(app: "App", code: str) -> None:
    variant, seed = read_code(code)
    deal = {"variant": variant, "seed": seed, "secret": seed}
    _when_ready(app, lambda: _launch(app, deal), to_code(variant, seed))


def skip_learning(app: "App", game: str) -> None:
    players = app.players
    for player in players.ids():
        record = players.record(player)
        if _kind(app, game) not in record["learned"]:
            record["learned"].append(_kind(app, game))
            players.keep(player, record)
    _deal(app, game)


def offer_to_continue(
    app: "App", new: "Callable[[], None] | None", code: str = ""
) -> "Dialog | None":
    """A screen that shows only which game is waiting, if one is. `code` is a deal asked for."""
    name = app.players.save_name()
    saved = app.store.load(name, {})
    try:
        if not saved or sorted(saved["who"]) != sorted(app.players.who):
            return None
        session = Session(app, saved)
    except (ValueError, LookupError, TypeError):
        app.store.set_aside(name)
        return None
    if session.game.is_over():  # the power went while it was being booked
        session.finish()
        return None
    if not app.players.allows(session.kind):
        return None
    buttons = [("continue", lambda: _open(app, session))]
    buttons.append(("new", new) if new else ("home", app.home))
    dialog = Dialog(app, "bg-plain", "continue", [], buttons, app.home)
    dialog.at = int(code not in ("", session.code()))
    dialog.picture = cover(dialog, session.kind, 120, 94)
    for seat, player in enumerate(app.players.who):
        dialog.picture += app.art.badge(player[1], 36 + 168 * (seat % 2), 74 + 40 * (seat // 2))
    return dialog


def _when_ready(app: "App", new: "Callable[[], None]", code: str = "") -> None:
    def known() -> None:
        dialog = offer_to_continue(app, new, code)
        if dialog:
            app.show(dialog)
        else:
            new()

    app.session = None
    if app.players.classroom:
        app.board.port.make_room("players")
        from howl.screens.players import Pupils

        app.show(Pupils(app, known))
    else:
        known()


def _kind(app: "App", game: str) -> str:
    return app.players.choices(game)["mode"] if game == "bonus" else game


def _new(app: "App", game: str) -> None:
    players, kind = app.players, _kind(app, game)
    knows = any(kind in players.record(player)["learned"] for player in players.ids())
    if knows or not players.lesson.get("guided", True):
        return _deal(app, game)
    buttons = [
        ("learn", lambda: _launch_chosen(app, game, True)),
        ("skip", lambda: skip_learning(app, game)),
    ]
    dialog = Dialog(app, "bg-plain", "learn", [], buttons, app.home)
    dialog.picture = cover(dialog, game, 120, 94) + [app.art.at("finger", 168, 128)]
    app.show(dialog)


def _deal(app: "App", game: str) -> None:
    choices = app.players.choices(game)
    if choices["pick"] and choices["mode"] in ("folly", "solo"):
        from howl.screens.wolf import TilePicker

        app.show(TilePicker(app, lambda tiles: _launch_chosen(app, game, False, tiles)))
    else:
        _launch_chosen(app, game, False)


def _launch_chosen(app: "App", game: str, guided: bool, tiles: "list[int] | None" = None) -> None:
    players = app.players
    choices = players.choices(game)
    mode, seats = choices["mode"], len(players.who)
    level = players.level(game) if mode == "trail" else 1 if game == "bonus" else choices["level"]
    if guided or mode == "solo":
        seats = 1
    elif seats < 2:
        seats = 1 if players.classroom else choices["seats"]  # a class's teams sign in
    role = "guided" if guided else choices["role"]
    seed = secret = app.board.port.seed() % SEEDS
    if not guided and not tiles and _takes_first_deal(app, game, mode):
        seed = players.lesson["seed"]  # the class's camp, with a Wendigo of this device's own
    ranked = mode == "trail" and role == "seek" and seats == 1 and len(players.who) < 2
    variant = VARIANTS.index((game, mode, level))
    deal = {"variant": variant, "seed": seed, "secret": secret, "role": role, "seats": seats}
    deal.update({"tiles": tiles, "ranked": ranked})
    _launch(app, deal)


def _takes_first_deal(app: "App", game: str, mode: str) -> bool:
    players, lesson, first = app.players, app.players.lesson, False
    if lesson.get("seed") is not None and (game, mode) == (lesson["game"], lesson["mode"]):
        for player in players.ids():
            record = players.record(player)
            if record.get("dealt") != lesson["id"]:
                record["dealt"], first = lesson["id"], True
                players.keep(player, record)
    return first


def _launch(app: "App", deal: "dict[str, Any]") -> None:
    who = app.players.who
    seats = 1 if VARIANTS[deal["variant"]][1] == "solo" else max(1, len(who))
    saved = {"role": "seek", "seats": seats, "tiles": None, "ranked": False, "moves": []}
    saved.update({"who": who, "timer": app.players.timer()})
    saved.update(deal)
    session = Session(app, saved)
    session.save()
    _open(app, session)


def _open(app: "App", session: Session) -> None:
    app.session = session
    __import__("howl.screens." + session.kind, None, None, ("begin",)).begin(app, session)
