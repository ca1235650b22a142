"""Runs in Pyodide at build time, and compiles every module that the page starts with.

Compiling would be most of the page's start, and only Pyodide's own Python can make its bytecode.
"""

import importlib
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_WORK = Path("/bundle")
_PACKAGES = "/packages"
_NEVER_USED = (
    *("_pyrepl/", "multiprocessing/", "unittest/", "wsgiref/", "xmlrpc/", "pydoc", "pdb."),
    *("_pydatetime", "_pydecimal", "_pyio", "doctest", "optparse", "pickletools", "tarfile"),
    *("ftplib", "http/cookiejar", "http/server", "imaplib", "mailbox", "smtplib"),
)


def convert(source: str, root: str, target: Path, dropped: tuple[str, ...]) -> None:
    """A module that was not imported stays as source, unless it is among the `dropped`."""
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            data = old.read(name)
            if name.endswith(".py") and f"{root}/{name}" in imported:
                code = compile(data, f"{root}/{name}", "exec", dont_inherit=True)
                new.writestr(f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
            elif not (name.endswith(".py") and name.startswith(dropped)):
                new.writestr(name, data)


def main() -> None:
    library = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(_WORK / "packages.zip") as packages:
        packages.extractall(_PACKAGES)
    sys.path.append(_PACKAGES)
    importlib.import_module("howl_tools.teacher.calls.dispatch").warm_up()
    convert(library, library, _WORK / "library.zip", _NEVER_USED)
    convert(
        str(_WORK / "packages.zip"),
        _PACKAGES,
        _WORK / "compiled.zip",
        ("babel", "howl_", "mpremote"),
    )


if __name__ == "__main__":
    main()
