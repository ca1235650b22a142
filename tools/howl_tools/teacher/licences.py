"""The licences of all that the teacher's page holds."""

import re
import zipfile
from importlib import metadata

from howl_tools import javascript
from howl_tools.assets import typeface
from howl_tools.device import uf2
from howl_tools.teacher import python_bundle


def licences() -> dict[str, str]:
    found = {
        "Howl": _licence("howl"),
        "Fredoka": typeface.LICENCE.read_text("utf-8"),
        "MicroPython": uf2.NOTICES.read_text("utf-8"),
        "Pyodide": "Mozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide",
        "Python": "Copyright (c) 2001 Python Software Foundation; All Rights Reserved.\n"
        "Python Software Foundation License 2: https://docs.python.org/3/license.html",
        **{package: javascript.licence(package) for package in ("preact", "qr", "fflate")},
    }
    with zipfile.ZipFile(python_bundle.calamine_wheel()) as wheel:
        name = next(name for name in wheel.namelist() if name.endswith("LICENSE"))
        found["python-calamine"] = wheel.read(name).decode()
    return found | {name: _licence(name) for name in python_bundle.THEIRS if "font" not in name}


def _licence(package: str) -> str:
    files = [file for file in metadata.files(package) or () if re.match("LICEN[CS]E", file.name)]
    return "\n\n".join(file.read_text("utf-8") for file in files)
