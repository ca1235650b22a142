"""What is said and shown of the shell's screens, where they are not plain dialogs."""

# pyright: reportIncompatibleVariableOverride=false

from howl.shell.table import FOUND, NIGHT, NIGHTS, SWAP
from howl.ui.big_screen import DialogPresenter, PagePresenter, Panel, ScreenPresenter, sentences

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.rules.timer import SandTimer
    from howl.shell.badges import Badges
    from howl.shell.big_screen_playground import Playground
    from howl.shell.ending import Ending, Finale
    from howl.shell.friends import Friends
    from howl.shell.game_dialog import GameDialog
    from howl.shell.keypad import Keypad
    from howl.shell.menu import Menu
    from howl.shell.setup import Setup
    from howl.shell.table import Table
    from howl.shell.test_card import TestCard
    from howl.ui.big_screen import Call, Words


class MenuPresenter(DialogPresenter):
    screen: "Menu"

    def title(self, words: "Words") -> str:
        return words.text("menu")


class BadgesPresenter(DialogPresenter):
    screen: "Badges"

    def label(self, words: "Words") -> str:
        return "" if self.screen.name_under_ring() else super().label(words)

    def focus(self, words: "Words") -> str:
        if self.screen.spot.name != "badge":
            return super().focus(words)
        return self.screen.name_under_ring() or "%s %d" % (words.text("badge"), self.screen.at + 1)


class KeypadPresenter(DialogPresenter):
    screen: "Keypad"

    def focus(self, words: "Words") -> str:
        spot = self.screen.spot
        if spot.name == "digit":
            return str(spot.value)
        return words.text("erase" if spot.name == "erase" else "go-on")


class GameDialogPresenter(DialogPresenter):
    screen: "GameDialog"

    def label(self, words: "Words") -> str:
        return "" if self.screen.spot.name == "code" else super().label(words)

    def focus(self, words: "Words") -> str:
        return self.label(words) or " ".join(self.deal_code())

    def deal_code(self) -> str:
        return self.screen.match.code_to_show()


class FriendsPresenter(DialogPresenter):
    screen: "Friends"

    def title(self, words: "Words") -> str:
        return words.title(self.screen.heading if self.screen.newest < 0 else "new-friend")

    def label(self, words: "Words") -> str:
        return ""

    def focus(self, words: "Words") -> str:
        spot = self.screen.spot
        return (
            "%s %d" % (words.text("friend"), spot.value + 1)
            if spot.name == "friend"
            else words.text("go-on")
        )

    def click(self, x: int, y: int) -> None:
        if self.spot_at(x, y) < 0:
            self.screen.press("b")
        else:
            super().click(x, y)


class PlaygroundPresenter(FriendsPresenter):
    screen: "Playground"

    def call(self, words: "Words") -> "Call | None":
        home, friend = self.screen, self.screen.greeted
        if not home.greetings:
            return None
        return home.greetings, home.big.call(words, friend), home.home.tune(friend)

    def game(self) -> str:
        return self.screen.game.name

    def mood(self) -> str:
        return "party" if self.screen.is_welcoming() else ""


class SetupPresenter(DialogPresenter):
    screen: "Setup"

    def game(self) -> str:
        return self.screen.game.name

    def level(self) -> int:
        setup, players = self.screen, self.screen.router.players
        if setup.choices["mode"] != "trail":
            return 0
        return players.level(setup.game, players.seats(setup.game, setup.choices))


class EndingPresenter(GameDialogPresenter):
    screen: "Ending"

    def game(self) -> str:
        return self.screen.match.game.name

    def mood(self) -> str:
        return "party" if self.screen.is_glad else ""

    def level(self) -> int:
        return self.screen.match.saved.get("hop", (0, 0))[1]


class FinalePresenter(PagePresenter):
    screen: "Finale"

    def mood(self) -> str:
        return "party"


class TablePresenter(DialogPresenter):
    screen: "Table"

    def title(self, words: "Words") -> str:
        return words.title(*self.screen.title_key())

    def panel(self, words: "Words") -> Panel:
        night, art = self.screen.night, self.screen.art
        moons = [art.at("moon", 0, 0, n < night) for n in range(NIGHTS)]
        time = "night" if self.screen.step == NIGHT else "day"
        return Panel(words.title(time, night - 1) if night else words.text("first-day"), moons)

    def mood(self) -> str:
        step = self.screen.step
        return "night" if step in (SWAP, NIGHT) else "party" if step >= FOUND else "hush"

    def sand(self) -> "SandTimer | None":
        return self.screen.sand if self.screen.step < FOUND else None


class TestCardPresenter(ScreenPresenter):
    screen: "TestCard"

    def prompt(self, words: "Words") -> str:
        return sentences(words.title("test"))

    def click(self, x: int, y: int) -> None:
        self.screen.router.home()
