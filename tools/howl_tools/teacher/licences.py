"""The licences of all that the teacher's page holds.

notices/ has what no installed package supplies, copied from each part's own source. Its files
say which versions they are for, and a test holds those to the pins.
"""

import re
from importlib import metadata
from pathlib import Path

from howl_tools import javascript
from howl_tools.assets import typeface
from howl_tools.device import uf2
from howl_tools.teacher import python_bundle

_NOTICES = Path(__file__).with_name("notices")
_BINARIES = ("Pyodide", "Python", "python-calamine")
_SHARED_TERMS = ("MIT", "Apache-2.0", "Unicode-3.0")  # the notices refer to these by title


def licences() -> dict[str, str]:
    """By title. A title is a bare name, so that it needs no translation."""
    return {
        "Howl": _licence("howl"),
        "Fredoka": typeface.LICENCE.read_text("utf-8"),
        "MicroPython": uf2.NOTICES.read_text("utf-8"),
        **{package: javascript.licence(package) for package in ("preact", "qr", "fflate")},
        **{name: _licence(name) for name in python_bundle.THEIRS if "font" not in name},
        **{
            title: (_NOTICES / f"{title}.txt").read_text("utf-8")
            for title in (*_BINARIES, *_SHARED_TERMS)
        },
    }


def _licence(package: str) -> str:
    """From anywhere in the package: Babel keeps that of its locale data beside the data."""
    files = [file for file in metadata.files(package) or () if re.match("LICEN[CS]E", file.name)]
    return "\n\n".join(file.read_text("utf-8") for file in files)
