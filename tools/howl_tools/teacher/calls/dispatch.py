"""Runs one call on a copy of `class.sqlite`. The page stores the copy if the call changed it."""

import shutil
import tempfile
from collections.abc import Callable
from inspect import signature
from pathlib import Path
from typing import Any

from howl_tools.classroom.database import FILE, Database
from howl_tools.classroom.sync.class_files import class_code
from howl_tools.errors import HowlError
from howl_tools.teacher.calls import handhelds, lessons, lists, papers, pupils, results
from howl_tools.words import message, words_in

CALLS: dict[str, Callable[..., Any]] = {
    call.__name__: call
    for call in (
        *(lists.review, lists.enrol),
        *(pupils.overview, pupils.check, pupils.name_class, pupils.change, pupils.forget),
        pupils.differences,
        *(lessons.set_lesson, lessons.free_play, lessons.speak_hers),
        *(lessons.trial_page, lessons.whiteboard, lessons.class_page),
        class_code,
        *(handhelds.visit, handhelds.forget_device),
        *(results.take_files, results.take_code, results.not_played),
        *(papers.report, papers.spreadsheet, papers.paper, papers.card, papers.is_report),
    )
}


def answer(
    call: str, options: dict[str, Any], stored: Any, folder: str, language: str = "en"
) -> dict[str, Any]:
    """With nothing `stored`, the class is a new one. `folder` is its name until it is given one.

    A call that has something to say takes `words`, and is given the teacher's.
    """
    words = words_in(language)
    if "words" in signature(CALLS[call]).parameters:
        options = options | {"words": words}
    home = Path(tempfile.mkdtemp())
    path = home / (folder or "class") / FILE
    try:
        path.parent.mkdir()
        if stored is not None:
            if not len(stored):
                raise HowlError(message("errors.class-empty"))
            path.write_bytes(stored)
        with Database(path.parent, create=True) as database:
            value = CALLS[call](database, **options)
        return {"value": value, "stored": path.read_bytes()}
    except handhelds.ChangedMeanwhile:
        return {"again": True}
    except HowlError as error:
        return {"error": words.sentence(error)}
    finally:
        shutil.rmtree(home)


def warm_up() -> None:
    """Does the slow first things, such as reading the art, before she is waiting for them."""
    answer("review", {"source": {"name": "list.csv", "data": b"Name\nAva"}}, None, "")
    answer("spreadsheet", {}, None, "")
    words_in("en").either([words_in("en").of(1000)])
