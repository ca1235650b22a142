"""Push and collect for many devices at once. One that fails does not stop the others."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from dataclasses import dataclass, field
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any

from howl_tools.classroom.database import Database
from howl_tools.classroom.model import Device
from howl_tools.classroom.sync import intake, one_device
from howl_tools.classroom.sync.class_files import class_file, page_files
from howl_tools.classroom.sync.storage import Connect, Place, Storage, open_storage
from howl_tools.errors import HowlError

_REPLACE = "Another class is on {}. Replace it? Its results stay, for it to collect."
_ERASE = (
    "A class that was forgotten in this folder is on {}. If you still use a copy of that class, "
    "answer no, and collect with the copy first. Erase it there, with any uncollected results?"
)


@dataclass
class Outcome:
    """How one device is doing, and in the end how it went."""

    place: Place
    number: int | None = None
    progress: float = 0
    tally: intake.Tally = field(default_factory=intake.Tally)
    label: one_device.Label = field(default_factory=one_device.Label)  # as it was found
    foreign: bool = False  # it holds another class
    forgotten: bool = False  # it holds a class forgotten here, which may live on in a copy
    outdated: bool = False  # its Howl ignores pupils' timers, and sends results with fewer facts
    error: str | None = None
    raised: HowlError | None = None  # behind `error`, for a caller that words it in its own way


def _ask(outcomes: list[Outcome], question: str, agrees: Callable[[str], bool]) -> None:
    outcomes = [outcome for outcome in outcomes if not outcome.error]
    if outcomes and not agrees(question.format(", ".join(str(o.place) for o in outcomes))):
        for outcome in outcomes:
            outcome.error = "Left as it is: it holds another class. To go ahead: --yes."


class Sync:
    """One push or collect. The devices may come all together, or one after another."""

    def __init__(
        self,
        database: Database,
        changed: Callable[[Outcome], object] = lambda _: None,
        connect: Connect | None = None,
        each: Callable[[Callable[[Any], None], list[Any]], Iterable[None]] = map,
    ) -> None:
        """`connect` opens a handheld's port. `each` may be a thread pool's `map`."""
        self._database, self._changed, self._connect, self._map = database, changed, connect, each
        self._open: dict[Place, tuple[Storage, ExitStack]] = {}
        self.outcomes: list[Outcome] = []

    def missing(self) -> dict[int, Device]:
        """The class's devices that this sync has not got through to."""
        done = {outcome.number for outcome in self.outcomes if not outcome.error}
        return {n: device for n, device in self._database.devices().items() if n not in done}

    def visit(self, place: Place, agrees: Callable[[str], bool]) -> Outcome:
        """Collects one device's results, and then sends it the class and the lesson."""
        return self.push([place], agrees)[0]

    def collect(self, places: Iterable[Place]) -> list[Outcome]:
        outcomes = [Outcome(place) for place in places]
        try:
            self._each(outcomes, lambda outcome: self._collect(outcome, pushing=False))
        finally:
            self._finish(outcomes)
        return outcomes

    def push(self, places: Iterable[Place], agrees: Callable[[str], bool]) -> list[Outcome]:
        """`agrees` is asked before another class, or a forgotten one, is taken off devices."""
        outcomes = [Outcome(place) for place in places]
        try:
            # Collecting first lets the newest trails go out, and leaves no leaver's result behind.
            self._each(outcomes, lambda outcome: self._collect(outcome, pushing=True))
            _ask([outcome for outcome in outcomes if outcome.foreign], _REPLACE, agrees)
            _ask([outcome for outcome in outcomes if outcome.forgotten], _ERASE, agrees)
            self._number([outcome for outcome in outcomes if not outcome.error])
            pages = page_files(self._database)
            self._each(outcomes, lambda outcome: self._push(outcome, pages))
        finally:
            self._finish(outcomes)
        return outcomes

    def _each(self, outcomes: list[Outcome], step: Callable[[Outcome], None]) -> None:
        def attempt(outcome: Outcome) -> None:
            try:
                step(outcome)
            except HowlError as error:
                outcome.error, outcome.raised = str(error), error
            except OSError as error:
                outcome.error = f"{error.strerror or error}."
            self._changed(outcome)

        list(self._map(attempt, [outcome for outcome in outcomes if not outcome.error]))

    def _advance(self, outcome: Outcome, progress: float) -> None:
        outcome.progress = progress
        self._changed(outcome)

    def _collect(self, outcome: Outcome, pushing: bool) -> None:
        self._advance(outcome, 0)
        database, closer = self._database, ExitStack()
        storage = closer.enter_context(open_storage(outcome.place, pushing, self._connect))
        self._open[outcome.place] = storage, closer
        label = outcome.label = one_device.read_label(storage)
        outcome.outdated = storage.is_outdated()
        forgotten = database.forgotten_classes()
        outcome.foreign = label.class_id not in (None, database.id, *forgotten)
        outcome.forgotten = label.class_id in forgotten or bool(
            forgotten and one_device.forgotten_results(storage.names(), database)
        )
        # Go by its serial number, since a cloned device shows its original's number.
        numbers = self._numbers_of(storage)
        if label.number in numbers:
            outcome.number = label.number
        elif numbers and not pushing and not isinstance(outcome.place, Path):
            outcome.number = numbers[0]
        self._advance(outcome, 0.2)
        for stored in one_device.collect(storage, database, outcome.number):
            outcome.tally += stored
        self._seen(outcome)
        self._advance(outcome, 0.5 if pushing else 1)

    def _numbers_of(self, storage: Storage) -> list[int]:
        devices = self._database.devices()
        return [number for number in devices if devices[number].identity == storage.identity]

    def _seen(self, outcome: Outcome) -> None:
        if outcome.number is not None:
            storage, _ = self._open[outcome.place]
            device = Device(storage.identity, isinstance(outcome.place, Path), date.today())
            self._database.save_device(outcome.number, device)

    def _number(self, outcomes: list[Outcome]) -> None:
        """A device keeps its number if it can: through a change of class, or a reflash.

        A new number is stored only once the device shows it, or it might be missing for ever.
        """
        for outcome in sorted(outcomes, key=lambda outcome: not outcome.label.number):
            if outcome.number is None:
                storage, _ = self._open[outcome.place]
                # Some makes of flash give every board one serial number.
                met = {other.number for other in (*self.outcomes, *outcomes)}
                own = [number for number in self._numbers_of(storage) if number not in met]
                if isinstance(outcome.place, Path):  # one path may be many USB sticks in turn
                    own = []
                taken = {*self._database.devices(), *(other.number for other in outcomes)}
                shown = outcome.label.number or 0
                own += [shown] if 0 < shown < 1000 and shown not in taken else []
                outcome.number = own[0] if own else next(n for n in count(1) if n not in taken)

    def _push(self, outcome: Outcome, pages: dict[str, bytes]) -> None:
        assert outcome.number is not None
        storage, _ = self._open[outcome.place]
        database, files = self._database, {}
        if pages or database.lesson():
            files = pages | {"class": class_file(database, outcome.number)}
        one_device.push(
            storage, database, files, lambda done: self._advance(outcome, 0.5 + done / 2)
        )
        if files:
            self._seen(outcome)
        else:
            database.remove_device(outcome.number)
        self._advance(outcome, 1)

    def _finish(self, outcomes: list[Outcome]) -> None:
        for outcome in outcomes:
            if outcome.progress < 1 and not outcome.error:
                outcome.error = "Stopped before it was done."
            if outcome.error and outcome.number not in self._database.devices():
                outcome.number = None
        self.outcomes += outcomes
        closers = [closer for _, closer in self._open.values()]
        self._open.clear()
        list(self._map(ExitStack.close, closers))  # which restarts a handheld, and takes a moment
