"""Turns contacts on the glass into taps, holds and drags. It knows no screen.

It keeps the second and third of the four rules for fingers, which docs/architecture.md lists:
a contact belongs to where it began, and drumming is one tap.
"""

const = int  # for CPython. MicroPython compiles out the block below
TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Protocol

    from howl.touch.targets import Target

    class Surface(Protocol):
        """What is under the glass."""

        def target_at(self, x: int, y: int) -> Target | None: ...

        def tap(self, target: Target) -> bool:
            """Says whether it was taken. One that came too soon was not."""
            ...

        def carry(self, point: tuple[int, int] | None) -> None: ...
        def drop(self, x: int, y: int) -> None: ...


PAUSE_MS = 1000  # from a lift to the next landing. Any less, in the same place, is drumming
LONGEST_TAP_MS = 2000  # a contact that stays for longer is a hand at rest
SAME_PLACE = 18  # how far a drumming finger drifts from one tap to the next
SLIDE = 12  # how far a finger may roll within one tap


class _Contact:
    def __init__(self, x: int, y: int, target: "Target | None", is_repeat: bool) -> None:
        self.x, self.y = x, y  # where it landed
        self.target = target  # None once it can do nothing
        self.is_repeat = is_repeat
        self.has_slid = False
        self.ms = 0


class _Drumming:
    """The latest taps in one place. At most one acts, and only on the screen of the first."""

    def __init__(self, x: int, y: int, target: "Target | None") -> None:
        self.x, self.y, self.target = x, y, target
        self.may_act = True
        self.has_extra_taps = False
        self.quiet_ms = 0

    def goes_on_at(self, x: int, y: int, target: "Target | None") -> bool:
        is_near = max(abs(x - self.x), abs(y - self.y)) <= SAME_PLACE
        return self.quiet_ms < PAUSE_MS and (
            is_near or bool(target and target.is_same(self.target))
        )


class Recogniser:
    """Contacts are told apart by a number. Places are in the scene's 240 units."""

    def __init__(self, surface: "Surface") -> None:
        self._surface = surface
        self._contacts: dict[int, _Contact] = {}
        self._carrier: _Contact | None = None  # the one that is dragging
        self._drumming = _Drumming(0, 0, None)
        self._drumming.quiet_ms = PAUSE_MS
        self._she_drums = False  # she did so in the place before this one

    def screen_changed(self) -> None:
        """Whatever began on the last screen does nothing on this one."""
        self._carrier = None
        self._drumming.may_act, self._drumming.target = False, None
        for contact in self._contacts.values():
            contact.target = None

    def tick(self, ms: int) -> None:
        self._drumming.quiet_ms = min(self._drumming.quiet_ms + ms, PAUSE_MS)
        for contact in self._contacts.values():
            contact.ms = min(contact.ms + ms, LONGEST_TAP_MS)

    def is_holding(self) -> bool:
        return any(c.target and c.target.gesture == "hold" for c in self._contacts.values())

    def land(self, number: int, x: int, y: int, is_aimed: bool) -> None:
        """A contact is not aimed if the screen could not be seen, as when it wakes the device."""
        self.cancel(number)
        target = self._surface.target_at(x, y) if is_aimed else None
        contact = _Contact(x, y, target, self._drumming.goes_on_at(x, y, target))
        self._contacts[number] = contact
        if not is_aimed:
            self._note_tap(contact, x, y)
            self._drumming.may_act, contact.is_repeat = False, True
        elif self.is_dragging():  # another hand neither takes the piece nor moves it
            contact.target = None
        elif target and target.gesture == "drag":
            if self._carrier:  # a hand at rest gives up what it lies on
                self._surface.carry(None)
            self._carrier = contact
            self._surface.carry((x, y))

    def slide(self, number: int, x: int, y: int) -> None:
        contact = self._contacts.get(number)
        if not contact:
            return
        contact.has_slid |= max(abs(x - contact.x), abs(y - contact.y)) > SLIDE
        target = contact.target
        if contact is self._carrier:
            self._surface.carry((x, y))
        elif contact.has_slid and not (target and target.gesture == "hold" and target.covers(x, y)):
            contact.target = None

    def lift(self, number: int, x: int, y: int) -> None:
        self.slide(number, x, y)
        contact = self._contacts.get(number)
        if not contact:
            return
        if contact is self._carrier and contact.has_slid:
            self._carrier = None
            self._note_tap(contact, x, y)  # she may go on to pat the place where she put it
            self._drumming.may_act = False
            self._surface.drop(x, y)
        elif contact.is_repeat or not (contact.has_slid or contact.ms == LONGEST_TAP_MS):
            self._note_tap(contact, contact.x, contact.y)
            if contact.target and contact.ms < LONGEST_TAP_MS and not self.is_dragging():
                self._tap(contact.target)
            else:
                self._drumming.has_extra_taps |= contact.is_repeat
        self.cancel(number)

    def cancel(self, number: int) -> None:
        """The contact has gone, and means nothing."""
        contact = self._contacts.pop(number, None)
        if contact and contact is self._carrier:
            self._carrier = None
            self._surface.carry(None)

    def cancel_all(self) -> None:
        for number in list(self._contacts):
            self.cancel(number)

    def is_dragging(self) -> bool:
        return self._carrier is not None and self._carrier.has_slid

    def _note_tap(self, contact: _Contact, x: int, y: int) -> None:
        drumming = self._drumming
        if contact.is_repeat:
            drumming.x, drumming.y, drumming.quiet_ms = x, y, 0
        else:
            self._she_drums = drumming.has_extra_taps
            self._drumming = _Drumming(x, y, contact.target)

    def _tap(self, target: "Target") -> None:
        drumming = self._drumming
        # One who taps once and types 11 means both. One who drums everywhere means one.
        types_again = target.gesture == "type" and target.is_same(drumming.target)
        if not (drumming.may_act or (types_again and not self._she_drums)):
            drumming.has_extra_taps = True
        elif target.gesture in ("tap", "type") and self._surface.tap(target):
            drumming.may_act = False
            for other in self._contacts.values():  # of two fingers, the first to lift counts
                other.target = None
