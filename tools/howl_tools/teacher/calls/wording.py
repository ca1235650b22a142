"""The commands' messages, as a teacher with no terminal should read them."""

import re

_ABOUT_COMMANDS = re.compile(r"`|(?<!\S)--\w")
_REWORDED = {
    "Update Howl to open it": "Open it with the newest teacher's page",
    r"Update Howl\.": "Use the newest teacher's page.",
    "Choose another folder": "Choose another",
    "file is not a database": "it is damaged, or is not a Howl class",
    "(database disk image is )?malformed.*": "it is damaged. Restore a backup.",
    "Push again": "Plug it in again",
    "Deploy again": "Plug it in again",
}


def for_teacher(message: str) -> str:
    for old, new in _REWORDED.items():
        message = re.sub(old, new, message)
    first, *rest = re.split(r"(?<=\.) +(?=[A-Z`])", message)
    text = " ".join([first, *(line for line in rest if not _ABOUT_COMMANDS.search(line))])
    return text[:1].upper() + text[1:]
