"""Joins the files of a OneRoster zip, where people, roles and classes each have their own."""

from collections import defaultdict

from howl_tools.classroom.roster.headings import key
from howl_tools.classroom.roster.reading import Row

EVERYONE = "Everyone"
_Record = dict[str, str]


def classes(files: dict[str, list[Row]]) -> dict[str, list[Row]] | None:
    """The users with their roles, and a sheet for each class if there are several."""
    by_name = {name.rpartition("/")[2].lower(): rows for name, rows in files.items() if rows}

    def records(name: str) -> list[_Record]:
        head, *body = [cells for _, cells in by_name.get(name, [(0, [])])]
        keys = [key(cell) for cell in head]
        return [defaultdict(str, zip(keys, cells, strict=False)) for cells in body]

    def current(name: str) -> list[_Record]:
        return [record for record in records(name) if record["status"].lower() != "tobedeleted"]

    users = records("users.csv")
    if not users or "sourcedid" not in users[0]:
        return None
    (line, head), *body = by_name["users.csv"]
    roles: dict[str, set[str]] = defaultdict(set)
    for record in current("roles.csv") or current("enrollments.csv"):
        roles[record["usersourcedid"]].add(record["role"])
    if roles and "role" not in map(key, head):  # version 1.2 keeps them apart
        head = ["role", *head]
        body = [
            (n, [" ".join(sorted(roles[user["sourcedid"]])) or "none given", *cells])
            for (n, cells), user in zip(body, users, strict=True)
        ]
    rows = {user["sourcedid"]: row for user, row in zip(users, body, strict=True)}
    titles = {record["sourcedid"]: record["title"] for record in records("classes.csv")}
    members: dict[str, dict[int, Row]] = defaultdict(dict)
    for record in current("enrollments.csv"):
        if row := rows.get(record["usersourcedid"]):
            members[record["classsourcedid"]][row[0]] = row
    sheets = {}
    for id_, found in members.items():
        title = titles.get(id_) or id_
        sheets[f"{title} ({id_})" if title in sheets else title] = sorted(found.values())
    if len(sheets) != 1:
        sheets[EVERYONE] = body
    return {title: [(line, head), *found] for title, found in sheets.items()}


def lacks_roles(head: list[str]) -> bool:
    """Whether these are the headings of a users.csv that does not say who is a pupil."""
    keys = set(map(key, head))
    return {"sourcedid", "givenname"} <= keys and not keys & {"role", "roles"}
