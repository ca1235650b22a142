"""The last screen of every game, and what a win brings before it."""

from howl.rules.deals import TRAIL
from howl.shell.game_dialog import GameDialog
from howl.shell.pictures import trail
from howl.ui.page import Page

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from howl.engine.records import Record
    from howl.shell.router import Router
    from howl.ui.flow import Flow
    from howl.ui.screen import Action

_SPARKLES = ((34, 62), (216, 104), (212, 56), (36, 110))


def enter(router: "Router", flow: "Flow", at_once: bool = False) -> None:
    match, router.flow = flow.match, None

    def end() -> None:
        router.show(Ending(router, flow))

    def finale() -> None:
        router.cue("win")
        router.show(Finale(router, flow, end))

    winners = match.winners()
    is_glad = bool(winners) or "hider" in match.saved  # between friends, somebody has won
    router.cue("win" if is_glad else "next-time")
    then = finale if winners and match.saved["ranked"] and match.level == TRAIL else end
    if winners and match.game.home and not at_once:
        router.later(lambda: router.go("friends", match.game, then, winners))
    else:
        then()


class Finale(Page):
    """The top of a trail."""

    def __init__(self, router: "Router", flow: "Flow", then: "Action") -> None:
        art, who = router.art, flow.match.saved["who"]
        picture = [art.at("summit", 120, 138), art.at(flow.match.game.mascot, 52, 154)]
        for n, player in enumerate(who):
            x = 120 + 19 * (2 * n + 1 - len(who))
            picture += [art.at("seat", x, 66)] + art.badge(player[1], x, 66)
        picture += [] if who else [art.at("seat", 120, 66), art.at("guest", 120, 65)]
        super().__init__(router, "bg-night", "finale", picture, then)

    def frame(self) -> int:
        return self.beat(400, 5)

    def decor(self) -> "list[int]":
        places = ((192, 62), (48, 70), (212, 114), (168, 106), (76, 100))[: self.frame()]
        bursts = [self.art.at("firework", x, y, n % 2) for n, (x, y) in enumerate(places)]
        return bursts + super().decor()


class Ending(GameDialog):
    """The save is kept until this is left, so that a power cut brings it back."""

    name, final = "ending", True

    def __init__(self, router: "Router", flow: "Flow") -> None:
        match = flow.match
        on_path = match.saved["ranked"] or (match.guided and match.mode == "trail")
        super().__init__(router, match, *flow.outcome(80 if on_path else 96))
        again = ("play" if match.guided else "again", lambda: self._again(flow.same_again()))
        self.lay_out(flow.ending_buttons(self._again) + [again])
        self.on_back = self.leave
        self.is_glad = match.is_won() or "hider" in match.saved
        if "hider" in match.saved:  # the picture has the winners' badges
            self.badges_at = None
        elif not self.is_glad:  # a longer column would hide what went wrong
            self.badges_at = (12, 12, 1)
        level = router.players.level(match.game, match.saved["seats"]) if on_path else 0
        self._hop = match.saved.get("hop", (level, level))  # what this game did, and no other

    def prepare(self) -> None:
        if not self.match.saved.get("seen"):
            self.match.saved["seen"] = True
            self.match.save()

    def _again(self, same: "Record") -> None:
        match = self.match
        match.discard()
        same.update({"mode": match.mode, "role": match.role, "seats": match.saved["seats"]})
        same.update({} if match.mode == "trail" else {"level": match.level})
        self.router.go("start", match.game, None, {"mode": match.mode} if match.guided else same)

    def leave(self) -> None:
        self.match.discard()
        self.router.home()

    def frame(self) -> int:
        return self.beat(400, 4)

    def decor(self) -> "list[int]":
        art, match, step, items = self.art, self.match, self.frame(), super().decor()
        for n, (x, y) in enumerate(_SPARKLES[:step] if self.is_glad else ()):
            items.append(art.at("sparkle", x, y, n % 2))
        before, after = self._hop
        if after:
            leaving = before if step == 1 and before != after else 0
            items += trail(art, match.saved["who"], after if step else before, leaving)
        return items
