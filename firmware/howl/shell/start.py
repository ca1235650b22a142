"""From "play" to the first screen of a game: who, carry on or not, learn first, and the deal."""

from howl.engine import catalog, dealer, progress
from howl.engine.match import open_match
from howl.rules import deals
from howl.shell.pictures import cover
from howl.ui.dialog import Dialog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.engine.game import Game
    from howl.engine.records import Record
    from howl.shell.router import Router
    from howl.ui.screen import Action


def enter(router: "Router", wanted: "Game | str", guided: "bool | None" = None) -> None:
    """Starts a game, or the deal that a code names. A wrong code raises ValueError.

    `guided` asks for the guided game, or skips it. Otherwise it is offered to a newcomer.
    """
    players = router.players
    if isinstance(wanted, str):
        variant, seed = deals.from_code(wanted)
        game, code = catalog.game_of(variant), deals.to_code(variant, seed)
        _when_ready(
            router, game, lambda: _launch(router, dealer.from_code(players, variant, seed)), code
        )
    elif guided is False:
        _skip_learning(router, wanted)
    elif players.is_stale() or not players.allows(wanted.name):
        router.home()
    else:
        _when_ready(router, wanted, lambda: (_learn if guided else _offer)(router, wanted))


def _when_ready(router: "Router", game: "Game", new: "Action", code: str = "") -> None:
    def known() -> None:
        if router.store.exists(router.players.save_name()):
            router.go("carry_on", new, game, code)
        else:
            new()

    router.flow = None
    if router.players.classroom:
        router.go("pupils", game, lambda: router.later(known))
    else:
        router.later(known)


def _skill(router: "Router", game: "Game") -> str:
    return game.skill(router.players.choices(game)["mode"])


def _offer(router: "Router", game: "Game") -> None:
    players, art = router.players, router.art
    if not players.lesson.get("guided", True) or progress.knows(players, _skill(router, game)):
        return _play(router, game)
    buttons = [
        ("learn", lambda: _learn(router, game)),
        ("skip", lambda: _skip_learning(router, game)),
    ]
    picture = cover(art, game, 120, 94) + [art.at("finger", 168, 128)]
    dialog = Dialog(router, "bg-plain", "learn", picture, buttons, router.home)
    dialog.upcoming = game.name
    router.show(dialog)


def _learn(router: "Router", game: "Game") -> None:
    choices = dict(router.players.choices(game))
    choices["role"] = "guided"
    _deal(router, game, choices)


def _skip_learning(router: "Router", game: "Game") -> None:
    progress.learn(router.players, _skill(router, game))
    _play(router, game)


def _play(router: "Router", game: "Game") -> None:
    choices = dict(router.players.choices(game))
    router.load(game.name).prepare(router, choices, lambda chosen: _deal(router, game, chosen))


def _deal(router: "Router", game: "Game", choices: "Record") -> None:
    players, chance = router.players, router.chance()
    router.later(lambda: _launch(router, dealer.from_choices(players, game, choices, chance)))


def _launch(router: "Router", saved: "Record") -> None:
    router.load(catalog.game_of(saved["variant"]).name)
    match = open_match(router.players, saved, router.handheld.urandom)
    match.save()
    router.open(match)
