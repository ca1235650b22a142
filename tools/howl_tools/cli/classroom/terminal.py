"""How the `howl class` commands speak and ask. Names pass through as plain text, never markup."""

import io
import os
import shlex
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Iterable, Mapping
from contextvars import ContextVar
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from howl_tools.classroom.database import FILE, Database

HOME = platformdirs.user_data_path("howl", appauthor=False) / "class"
in_menu = ContextVar("in_menu", default=False)  # the menu names the next step itself
Folder = Annotated[
    Path,
    typer.Option(
        "--class",
        metavar="DIR",
        show_default=False,
        help="The class's folder, if you keep several. The default is in your own data folder.",
    ),
]


def say(text: str = "", end: str = "\n") -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a console that lacks a letter shows "?"
    # Indented lines are tables, and commands to paste: they stay whole.
    lines = (
        line if line.startswith(" ") else "\n".join(wrapped(line)) for line in text.split("\n")
    )
    print("\n".join(lines), end=end, flush=True)


def wrapped(text: str, indent: str = "") -> list[str]:
    if not sys.stdout.isatty():
        return [text]
    width = min(100, shutil.get_terminal_size().columns) - 1
    return textwrap.wrap(
        text, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )


def open_or_start(folder: Path) -> Database:
    """Says so if the class is new, since the folder's name may have been mistyped."""
    new = not (folder / FILE).exists()
    database = Database(folder, create=True)
    if new:
        say(f"There was no class in {folder}, so this starts a new one.")
    return database


def command(folder: Path, words: str) -> str:
    """A `howl class` command for this class, ready to paste."""
    return f"howl class {words}" + ("" if folder == HOME else f" --class {quoted(folder)}")


def quoted(path: Path | str) -> str:
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([str(path)])


def next_step(folder: Path, what: str, words: str) -> None:
    if not in_menu.get():
        say()
        say(f"Next, {what}:")
        typer.secho(f"  {command(folder, words)}", bold=True)


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def some(names: Iterable[str], most: int = 40) -> str:
    names = list(names)
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" * (len(names) > most))


def ask(question: str, default: bool | None = None) -> bool | None:
    """Yes, no, or None when nobody is there to answer. Enter gives the default, if there is one."""
    keys = {True: "Y/n", False: "y/N", None: "y/n"}[default]
    while True:
        say(f"{question} [{keys}]", end=" ")
        try:
            answer = input().strip().lower()
        except EOFError:
            say()
            return None
        if answer in ("y", "yes", "n", "no"):
            return answer.startswith("y")
        if not answer and default is not None:
            return default


def choose(question: str, choices: Mapping[str, str], default: str) -> str:
    """One of the keys, picked by number. Enter gives the default, or else the first."""
    keys = {str(number): key for number, key in enumerate(choices, 1)}
    usual = next((number for number in keys if keys[number] == default), "1")
    say(question)
    for number, key in keys.items():
        typer.secho(f"  {number:>2}  {choices[key]}", bold=number == usual)
    while True:
        answer: str = typer.prompt("Number", default=usual).strip().lower()
        if answer in keys or answer in choices:
            return keys.get(answer, answer)
        say(f"Type a number from 1 to {len(keys)}.")
