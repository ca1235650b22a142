"""Adds a list's newcomers to the class, and knows the others again without keeping their names."""

import hmac
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import accumulate, count
from typing import NamedTuple

from howl_tools.classroom.database import Database
from howl_tools.classroom.model import Pupil, new_id
from howl_tools.classroom.roster.names import MAX_PUPILS, Name, plain, shortest
from howl_tools.errors import HowlError

_ALIKE = 0.7  # Sofia and Sophia are, Ava and Eva are not
_MOST_PAIRS = 40_000  # with 200 gone and 200 new, it is another list, not a few new spellings


@dataclass(frozen=True)
class Enrolment:
    added: list[Pupil]
    known: list[Pupil]
    absent: list[Pupil]  # in the class, but not in the list
    renamed: list[tuple[str, str]]


class _Hash(NamedTuple):
    """Her full name, and the school's id for her if the list had one, salted and hashed."""

    name: str
    id_column: str
    school_id: str

    def contradicts(self, other: "_Hash") -> bool:
        return self.id_column == other.id_column and self.school_id != other.school_id


def _hash(name: Name, salt: bytes) -> _Hash:
    def digest(text: str) -> str:
        spelling = text.casefold().replace("’", "'").encode()
        return hmac.digest(salt, spelling, "sha256").hex()[:24] if text else ""

    return _Hash(*map(digest, (name.full, *(name.school_id or ("", "")))))


def enrol(
    database: Database,
    names: list[Name],
    same: Callable[[Name, Pupil], bool],
    whole_class: bool = False,
) -> Enrolment:
    """`same` is asked whenever a name might, or might not, be a pupil already in the class."""
    with database.transaction():
        pupils, salt = database.pupils(), database.salt
        stored = {id_: _Hash(*text.split(":")) for id_, text in database.hashes().items()}
        hashes = [_hash(name, salt) for name in names]
        asked: set[tuple[int, Pupil]] = set()

        def ask_once(n: int, pupil: Pupil) -> bool:
            new = (n, pupil) not in asked
            asked.add((n, pupil))
            return new and same(names[n], pupil)

        matches = _match(names, hashes, pupils, stored, ask_once)
        gone = {pupil: stored[pupil.id] for pupil in {*pupils} - {*matches.values()}}
        fresh = [n for n in range(len(names)) if n not in matches]
        for n in fresh if whole_class and len(fresh) * len(gone) <= _MOST_PAIRS else ():
            likely = _respellings(names[n], gone, salt)
            if pupil := next((p for p in likely if ask_once(n, p)), None):
                matches[n] = pupil
                del gone[pupil]
        if len(pupils) + len(names) - len(matches) > MAX_PUPILS:
            raise HowlError(f"a class holds at most {MAX_PUPILS:,} pupils. Nobody was added.")

        listed = set(matches.values())
        outcome = Enrolment([], [], [pupil for pupil in pupils if pupil not in listed], [])
        used = {pupil.badge for pupil in pupils}
        badges = (badge for badge in count() if badge not in used)
        taken = {pupil.name.lower() for pupil in pupils}
        numbers: dict[str, int] = defaultdict(int)

        def unique(name: str) -> str:
            shown = name
            while shown.lower() in taken:
                numbers[name] += 1
                shown = f"{name} {numbers[name] + 1}"
            taken.add(shown.lower())
            return shown

        short = shortest(names, (pupil.name for pupil in outcome.absent))
        # Those already here go first, since they may give up a name that a newcomer needs.
        for n in sorted(range(len(names)), key=lambda n: n not in matches):
            new = hashes[n]
            if pupil := matches.get(n):
                old = stored[pupil.id]
                # She keeps the name she knows, unless it must grow or its spelling has changed.
                respelled = old.name != new.name and not names[n].full.startswith(pupil.name)
                if respelled or len(short[n]) > len(pupil.name):
                    taken.remove(pupil.name.lower())
                    before, pupil = pupil.name, replace(pupil, name=unique(short[n]))
                    if before != pupil.name:
                        outcome.renamed.append((before, pupil.name))
                new = new if new.school_id else old._replace(name=new.name)
                outcome.known.append(pupil)
            else:
                pupil = Pupil(new_id(), unique(short[n]), next(badges))
                outcome.added.append(pupil)
            database.save_pupil(pupil, ":".join(new))
    return outcome


def _match(
    names: list[Name],
    hashes: list[_Hash],
    pupils: list[Pupil],
    stored: dict[str, _Hash],
    same: Callable[[int, Pupil], bool],
) -> dict[int, Pupil]:
    """By index into `names`, the pupil that each is."""
    alike: dict[str, list[Pupil]] = defaultdict(list)
    for pupil in sorted(pupils, key=lambda pupil: pupil.badge):
        for key in {stored[pupil.id].name, stored[pupil.id].school_id, _first_word(pupil.name)}:
            alike[key].append(pupil)
    alike.pop("", None)

    def certain(n: int, pupil: Pupil) -> bool:
        return stored[pupil.id] == hashes[n]

    def namesake(n: int, pupil: Pupil) -> bool:
        return not stored[pupil.id].contradicts(hashes[n])

    def confirmed(n: int, pupil: Pupil) -> bool:
        old, new = stored[pupil.id], hashes[n]
        shown, full = plain(pupil.name), plain(names[n].full)
        doubtful = (
            old.name == new.name
            or (new.school_id != "" and old.school_id == new.school_id)
            or full.startswith(shown)
            or shown.startswith(full)
        )
        return doubtful and same(n, pupil)

    matches: dict[int, Pupil] = {}
    free = {pupil.id for pupil in pupils}
    for test in (certain, namesake, confirmed):
        for n, name in enumerate(names):
            if n in matches:
                continue
            keys = [hashes[n].name]
            if test is confirmed:
                keys += [hashes[n].school_id, _first_word(name.first)]
            for pupil in dict.fromkeys(
                p for key in keys for p in alike.get(key, ()) if p.id in free
            ):
                if test(n, pupil):
                    matches[n] = pupil
                    free.remove(pupil.id)
                    break
    return matches


def _respellings(name: Name, gone: dict[Pupil, _Hash], salt: bytes) -> list[Pupil]:
    """Of the pupils gone from the list, those with a like first name or the same surname."""
    new, likeness = _hash(name, salt), {}
    for pupil, old in gone.items():
        alike = SequenceMatcher(None, _first_word(name.first), _first_word(pupil.name)).ratio()
        # Her surname is not kept, but her hash tells whether it was this one.
        firsts = accumulate(pupil.name.split(), "{} {}".format) if name.last else ()
        kin = any(_hash(Name(first, name.last), salt).name == old.name for first in firsts)
        if (kin or alike >= _ALIKE) and not old.contradicts(new):
            likeness[pupil] = kin + alike
    return sorted(likeness, key=lambda pupil: (-likeness[pupil], pupil.badge))


def _first_word(name: str) -> str:
    return plain(name).replace("-", " ").partition(" ")[0]
