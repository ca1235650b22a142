"""Whether a row is a pupil of the class today, or staff, a relative, or a child who has left."""

import re
from collections import Counter
from datetime import date

from howl_tools.classroom.roster.headings import WORDS, Kind, key, meanings, words

TELLING = (Kind.ROLE, Kind.STATUS, Kind.ENABLED, Kind.LEAVING, Kind.STAFF, Kind.NOTES)
_STATUS_CODES: dict[str, bool | None] = {"A": True, "I": False, "W": False, "1": True, "0": None}


def is_pupil(role: str) -> bool | None:
    """None if the text names no role that is known here."""
    said = set(meanings(role))
    if "pupil" not in said and key(role) in WORDS["also-names"]:
        return None
    if said & {"staff", "relative"} or re.search("teacher|lehrer|lehrkraft", role.lower()):
        return False  # a student teacher too
    return True if said - {"?"} == {"pupil"} else None


def is_here(status: str) -> bool | None:
    said = {*words(status), key(status)}
    if key(status) == "transferredin":
        return True
    if said & WORDS["gone"]:
        return False
    return not said & WORDS["not"] if said & WORDS["here"] else None


def kind_of_values(values: list[str]) -> Kind | None:
    """Roles and statuses give themselves away under any heading, or none."""
    roles = [is_pupil(value) for value in values]
    numbered = re.search(r"\d", "".join(values))  # "Pupil 11" is a name
    if True in roles and roles.count(None) * 3 < len(roles) and not numbered:
        return Kind.ROLE
    statuses = {is_here(value) for value in set(values)}
    return Kind.STATUS if statuses == {True, False} else None


def _is_past(text: str, today: date) -> bool | None:
    """None if it is no date, or if that depends on whether the day or the month comes first."""
    found = re.match(r"(\d{1,4})[-/. ]+(\d{1,2}|[^\W\d]+)[-/. ]+(\d{2,4})", text)
    if not found or not found[2].isdecimal():
        year = re.search(r"\b20\d\d\b", text)
        return int(year[0]) < today.year if year and int(year[0]) != today.year else None
    one, two, three = map(int, found.groups())
    year = three + 2000 * (three < 100)
    days = [(one, two, three)] if one > 31 else [(year, one, two), (year, two, one)]
    past = {day <= (today.year, today.month, today.day) for day in days if day[1] <= 12}
    return past.pop() if len(past) == 1 else None


def verdicts(kind: Kind | None, values: list[str], today: date) -> list[bool | None]:
    """For each of a column's cells, whether it lets the row stay. None means that it is unclear."""
    distinct = set(values) - {""}
    stays: dict[str, bool | None] = {}
    if kind is Kind.ROLE:
        stays = {value: is_pupil(value) for value in distinct}
        if True in stays.values():  # then whoever is called something else is something else
            stays = {value: bool(verdict) for value, verdict in stays.items()}
    elif kind is Kind.STATUS:
        stays = {value: is_here(value) for value in distinct}
        if distinct <= _STATUS_CODES.keys():
            stays = _STATUS_CODES
    elif kind is Kind.NOTES:  # "Left in March", but not "left-handed"
        stays = {value: None for value in distinct if key(value.split()[0]) in WORDS["gone"]}
    elif kind is Kind.ENABLED:
        stays = {v: key(v) not in WORDS["no"] and is_here(v) is not False for v in distinct}
    elif kind is Kind.STAFF:
        stays = {value: key(value) not in WORDS["yes"] for value in distinct}
    elif kind is Kind.LEAVING:
        for value in distinct:
            if key(value) in WORDS["yes"] or is_here(value) is False:
                stays[value] = False
            elif key(value) not in {"", *WORDS["no"], *WORDS["blank"]}:
                past = _is_past(value, today)
                stays[value] = None if past is None else not past
    usual, times = Counter(values).most_common(1)[0]
    everyone = times == len(values) and kind in (Kind.LEAVING, Kind.STAFF)
    if everyone or (stays.get(usual, True) is None and times * 2 > len(values)):
        stays = stays | {usual: True}  # it says nothing of any one child
    return [stays.get(value, True) for value in values]
