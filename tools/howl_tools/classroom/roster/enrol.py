"""Works out what importing a list would do to the class, and then does it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from howl_tools.classroom.database import Database
from howl_tools.classroom.model import Pupil, new_id
from howl_tools.classroom.roster.matching import Hash, Matcher, hashed
from howl_tools.classroom.roster.names import MAX_PUPILS, Name, shortest
from howl_tools.classroom.roster.reading import Entry, Reading, Why
from howl_tools.errors import HowlError
from howl_tools.words import message


class ClassChanged(HowlError):
    """The class is no longer the one that the plan was made for. Make the plan again."""


class Unanswered(HowlError):
    pass


@dataclass(frozen=True)
class Question:
    """Is this name in the list the same child as this pupil?"""

    index: int  # into the reading's `found`
    name: Name
    pupil: Pupil


@dataclass(frozen=True)
class Plan:
    added: list[Pupil] = field(default_factory=list)
    known: list[Pupil] = field(default_factory=list)  # as they will be called
    renamed: list[tuple[str, str]] = field(default_factory=list)  # before, after
    mended: list[tuple[str, str]] = field(default_factory=list)  # the same, of names once misread
    absent: list[Pupil] = field(default_factory=list)  # in the class, but not in the list
    # In the class, but from a line that is now left out. Applying never erases anybody.
    strays: list[tuple[Pupil, Entry]] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)  # the rest takes each answer as yes
    names: dict[str, Name] = field(default_factory=dict, repr=False)  # by pupil id, to hash
    made_for: dict[Pupil, Hash] = field(default_factory=dict, repr=False)


def _stored(database: Database) -> dict[Pupil, Hash]:
    hashes = database.hashes()
    return {pupil: Hash(*hashes[pupil.id].split(":")) for pupil in database.pupils()}


def plan_import(
    database: Database | None,
    reading: Reading,
    answers: Mapping[Question, bool] | None = None,
    *,
    mend: bool = True,
    whole_class: bool = True,
) -> Plan:
    """Changes nothing. With no database, the plan is for a new class.

    Without `mend`, a pupil whose name was misread is still known again, but keeps that name.
    """
    stored, salt = (_stored(database), database.salt) if database else ({}, b"")
    plan, names = Plan(made_for=stored), reading.found

    def same(n: int, pupil: Pupil) -> bool:
        question = Question(n, names[n], pupil)
        if question not in (answers or {}):
            plan.questions.append(question)
        return (answers or {}).get(question, True)

    listed = [(entry.name, entry) for entry in reading.entries if entry.name and not entry.why]
    matcher = Matcher(listed, stored, salt, same)
    matcher.match(whole_class)
    if len(stored) + len(names) - len(matcher.matches) > MAX_PUPILS:
        raise HowlError(message("errors.class-full", most=MAX_PUPILS))
    for entry in reading.entries:
        for pupil in matcher.read_from(entry)[:1] if entry.why else ():
            plan.strays.append((pupil, entry))
            del matcher.free[pupil]
    plan.absent.extend(matcher.free)
    others = plan.absent + [pupil for pupil, entry in plan.strays if entry.why != Why.REPEAT]
    short = shortest(names, (pupil.name for pupil in others))

    # Those already here go first, since they may give up a name that a newcomer needs.
    changing, chosen = {}, database.renamed() if database else ()
    for n, pupil in sorted(matcher.matches.items()):
        if mend or n not in matcher.misread:
            plan.names[pupil.id] = names[n]
            respelled = stored[pupil].name != hashed(names[n], salt).name
            stale = _must_change(pupil.name, names[n], short[n], respelled, n in matcher.misread)
            if stale and pupil.id not in chosen:
                changing[pupil] = short[n]
    unique = _namer(pupil.name for pupil in stored if pupil not in changing)
    for n, pupil in sorted(matcher.matches.items()):
        name = unique(changing[pupil]) if pupil in changing else pupil.name
        if name != pupil.name:
            (plan.mended if n in matcher.misread else plan.renamed).append((pupil.name, name))
        plan.known.append(replace(pupil, name=name))
    badges = database.free_badges() if database else count()
    for n, name in enumerate(names):
        if n not in matcher.matches:
            plan.added.append(Pupil(new_id(), unique(short[n]), next(badges)))
            plan.names[plan.added[-1].id] = name
    return plan


def _must_change(shown: str, name: Name, short: str, respelled: bool, misread: bool) -> bool:
    """She keeps the name that she knows, unless it must grow or its spelling has changed."""
    if respelled and not name.full.startswith(shown):
        return True
    if misread and not shown.startswith(name.first):
        return True
    bare = re.sub(r" \d+$", "", shown)
    from_list = bare.startswith(name.first) or name.first.startswith(f"{bare} ")  # not a pet name
    return from_list and short.startswith(bare) and len(short) > len(shown)


def _namer(in_use: Iterable[str]) -> Callable[[str], str]:
    """Gives out names, with a number after one that is taken."""
    taken = {name.lower() for name in in_use}
    numbers: dict[str, int] = defaultdict(int)

    def unique(name: str) -> str:
        shown = name
        while shown.lower() in taken:
            numbers[name] += 1
            shown = f"{name} {numbers[name] + 1}"
        taken.add(shown.lower())
        return shown

    return unique


def apply_import(database: Database, plan: Plan) -> None:
    """All of the plan is stored, or none of it."""
    if plan.questions:
        raise Unanswered(message("errors.unanswered", name=plan.questions[0].name.full))
    with database.transaction():
        stored, salt = _stored(database), database.salt
        if stored != plan.made_for:
            raise ClassChanged(message("errors.class-changed"))
        before = {pupil.id: old for pupil, old in stored.items()}
        for pupil in plan.known + plan.added:
            if name := plan.names.get(pupil.id):
                new = hashed(name, salt)
                if not new.school_id and pupil.id in before:
                    new = before[pupil.id]._replace(name=new.name)
                database.save_pupil(pupil, ":".join(new))


def typed(names: Iterable[Name]) -> Reading:
    """Names that were given one by one, and need no reading."""
    return Reading([Entry(n, name.full, name) for n, name in enumerate(names, 1)])
