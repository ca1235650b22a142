"""From "play" to the first screen of a game: who, carry on or not, learn first, and the deal."""

from howl.engine import catalog, dealer, progress
from howl.engine.match import leave_saved_match, open_match
from howl.rules import deals
from howl.shell.pictures import cover
from howl.ui.dialog import Dialog

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.engine.game import Game
    from howl.engine.records import Record
    from howl.shell.router import Router
    from howl.ui.screen import Action


def enter(
    router: "Router",
    wanted: "Game | str",
    guided: "bool | None" = None,
    same: "Record | None" = None,
) -> None:
    """Starts a game, or the deal that a code names. A wrong code raises ValueError.

    `guided` asks for the guided game, or skips it. Otherwise it is offered to a newcomer.
    `same` has the choices of a game that is to be played again.
    """
    players = router.players
    if isinstance(wanted, str):
        variant, seed = deals.from_code(wanted)
        game, code = catalog.game_of(variant), deals.to_code(variant, seed)
        if not players.allows(game.name, deals.VARIANTS[variant][1]):
            raise ValueError("this lesson is locked to another game")
        _when_ready(router, game, lambda: _deal_code(router, variant, seed), code)
        return
    choices = dict(players.choices(wanted))
    choices.update({} if players.is_locked() else same or {})
    if players.is_stale() or not players.allows(wanted.name, choices["mode"]):
        router.home()
    elif guided is False:
        _skip_learning(router, wanted, choices)
    else:
        _when_ready(router, wanted, lambda: (_learn if guided else _offer)(router, wanted, choices))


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


def _offer(router: "Router", game: "Game", choices: "Record") -> None:
    players, art, skill = router.players, router.art, game.skill(choices["mode"])
    if not players.lesson.get("guided", True) or progress.knows(players, skill):
        return _play(router, game, choices)
    buttons = [
        ("learn", lambda: _learn(router, game, choices)),
        ("skip", lambda: _skip_learning(router, game, choices)),
    ]
    picture = cover(art, game, 120, 94) + [art.at("finger", 168, 128)]
    dialog = Dialog(router, "bg-plain", "learn", picture, buttons, router.home)
    dialog.upcoming, dialog.covers = game.name, [(120, 94, 0)]
    router.show(dialog)


def _learn(router: "Router", game: "Game", choices: "Record") -> None:
    _deal(router, game, dict(choices, role="guided"))


def _skip_learning(router: "Router", game: "Game", choices: "Record") -> None:
    router.unwritten = lambda: progress.learn(router.players, game.skill(choices["mode"]))
    _play(router, game, choices)


def _play(router: "Router", game: "Game", choices: "Record") -> None:
    router.load(game.name).prepare(router, choices, lambda chosen: _deal(router, game, chosen))


def _deal(router: "Router", game: "Game", choices: "Record") -> None:
    players, chance = router.players, router.chance()
    router.later(lambda: _launch(router, dealer.from_choices(players, game, choices, chance)))


def _deal_code(router: "Router", variant: int, seed: int) -> None:
    router.later(lambda: _launch(router, dealer.from_code(router.players, variant, seed)))


def _launch(router: "Router", saved: "Record") -> None:
    leave_saved_match(router.players, router.handheld.urandom)
    router.load(catalog.game_of(saved["variant"]).name)
    match = open_match(router.players, saved, router.handheld.urandom)
    match.save()
    router.open(match)
