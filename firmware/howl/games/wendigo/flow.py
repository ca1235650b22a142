"""Wendigo's way from screen to screen."""

from howl.games.camp import FIRE
from howl.games.wendigo import clues, days, films, nights
from howl.rules.wendigo import CLUE, DAY, NIGHT, STUDY
from howl.ui.dialog import Dialog
from howl.ui.flow import Flow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl.games.wendigo.match import GameMatch
    from howl.ui.dialog import Button
    from howl.ui.screen import Action, Screen


class GameFlow(Flow):
    match: "GameMatch"  # pyright: ignore[reportIncompatibleVariableOverride]

    def begin(self) -> None:
        """In a game that was saved, nobody may miss a hand-over or a clue."""
        match, last = self.match, self.match.last_move()
        if last == "give_clue":
            self._after_secret(self._tell_clue)
        elif last and match.rules.phase in (STUDY, DAY):
            self._after_secret(self.next)
        elif last or not match.has_human_wendigo():
            self.next()
        else:
            self._show_disguise()

    def next(self) -> None:
        stage, match, phase = self.stage, self.match, self.match.rules.phase
        if match.rules.is_over():
            stage.show(films.Trace(stage, match, self._end))
        elif phase == NIGHT:
            stage.cue("night")
            stage.show(nights.Night(stage, match, self._midnight, self.next))
        elif phase == CLUE and match.has_human_wendigo():
            self._show_secret(clues.Pick(stage, match.rules.true_clues(), self._give_clue))
        elif phase == CLUE:
            self._give_clue(match.device_clue())
        elif match.role != "hide":
            stage.show(days.Day(stage, match, self._day_over))
        elif phase == DAY:
            guess = match.device_guess()
            stage.show(films.Search(stage, match, guess, lambda: self._day_over(guess)))
        else:
            self._day_over(FIRE)

    def pause_buttons(self, back: "Action") -> "list[Button]":
        stage, given = self.stage, self.match.rules.clues
        return [("clues", lambda: stage.show(clues.Given(stage, given, back)))] if given else []

    def unpause(self, screen: "Screen") -> None:
        """W14: a secret screen opens only to a held button, after a pause too."""
        guarded = screen.secret and not isinstance(screen, nights.LookAway)
        self.stage.show(nights.LookAway(self.stage, screen) if guarded else screen)

    def _show_secret(self, screen: "Screen") -> None:
        screen.secret = self.match.role == "friend"
        self.unpause(screen)

    def _after_secret(self, then: "Action") -> None:
        if self.match.role == "friend":
            self.stage.show(nights.GiveBack(self.stage, then))
        else:
            then()

    def _show_disguise(self) -> None:
        art = self.stage.art
        picture = [art.at("wendigo", 66, 96, 3), art.at("cover-blank", 172, 94)]
        picture += art.scout(self.match.rules.looks, 172, 94, True)
        buttons = [("yes", lambda: self._after_secret(self.next))]
        self._show_secret(
            Dialog(self.stage, "bg-night", "you-are", picture, buttons, None, "you-are")
        )

    def _midnight(self) -> None:
        stage, match = self.stage, self.match
        if match.has_human_wendigo():
            return self._show_secret(days.Prowl(stage, match, self._take))
        match.take(match.device_victim())
        if match.guided:
            stage.show(films.Peek(stage, match, self.next))
        else:
            stage.cue("dawn")

    def _take(self, place: int) -> None:
        self.match.take(place)
        self._after_secret(self.next)

    def _day_over(self, place: int) -> None:
        stage, match = self.stage, self.match
        if place == FIRE:
            match.play("dusk")
            self.next()
        else:
            match.play("guess", place)
            stage.cue("flip")
            stage.show(nights.Reveal(stage, match, match.rules.camp[place], self.next))

    def _give_clue(self, clue: int) -> None:
        self.match.play("give_clue", clue)
        self._after_secret(self._tell_clue)

    def _tell_clue(self) -> None:
        self.stage.show(clues.Given(self.stage, self.match.rules.clues, self.next))

    def _end(self) -> None:
        titles = ("you-hid", "you-found") if self.match.role == "hide" else ("hid", "found")
        self.stage.go("ending", self.match, titles[self.match.rules.is_won()], "scouts-home")
