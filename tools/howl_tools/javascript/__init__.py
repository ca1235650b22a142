"""The npm packages that package-lock.json pins, and bundling a page's ES modules with esbuild.

They are installed once, into the user's cache, and npm checks each against the lock's hash.
"""

import hashlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import platformdirs

import howl_sim
from howl_tools.errors import HowlError

FOLDER = Path(__file__).parent
_MANIFESTS = ("package.json", "package-lock.json")
_NPM_SECONDS = 300
_BROWSERS = "chrome104,firefox104,safari15.4"  # the oldest that docs/web.md names


def bundle(entry: Path) -> str:
    """A module and all that it imports, as one module that is safe inside a <script> element."""
    options = ["--bundle", "--format=esm", "--minify", f"--target={_BROWSERS}"]
    options += ["--jsx=automatic", "--jsx-import-source=preact"]
    roots = packages(), Path(howl_sim.__file__).parents[1]  # the pages share some scripts
    ran = subprocess.run(
        [program("esbuild"), entry.name, *options, "--log-level=warning"],
        cwd=entry.parent,
        env=os.environ | {"NODE_PATH": os.pathsep.join(map(str, roots))},
        capture_output=True,
        encoding="utf-8",
    )
    if ran.returncode:
        raise HowlError(f"esbuild could not bundle {entry}.\n{ran.stderr.strip()}")
    return ran.stdout


def licence(package: str) -> str:
    return next(
        (packages() / package).glob("LICENSE*MIT"), packages() / package / "LICENSE"
    ).read_text("utf-8")


def program(name: str, *, checkers: bool = False) -> str:
    """The path of a program that one of the packages brings."""
    folder = packages(checkers=checkers)
    found = shutil.which(name, path=folder / ".bin")
    if not found:
        raise HowlError(f"{name} is missing. Delete {folder.parent}, and try again.")
    return found


def packages(*, checkers: bool = False) -> Path:
    """The node_modules folder. With `checkers`, it has Biome and TypeScript too."""
    lock = hashlib.sha256((FOLDER / "package-lock.json").read_bytes()).hexdigest()[:12]
    home = platformdirs.user_cache_path("howl") / f"npm-{lock}{'-checkers' * checkers}"
    if not (home / "node_modules").is_dir():
        _install(home, "--include=dev" if checkers else "--omit=dev")
    return home / "node_modules"


def _install(home: Path, which: str) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise HowlError(
            "building a web page needs npm, to fetch esbuild and MicroPython's WebAssembly build, "
            "and npm is not installed. It comes with Node.js: https://nodejs.org"
        )
    home.mkdir(parents=True, exist_ok=True)
    # Beside its place and then renamed, so that half an install is never taken for a whole one.
    with tempfile.TemporaryDirectory(dir=home) as scratch:
        for name in _MANIFESTS:
            shutil.copy(FOLDER / name, scratch)
        try:
            ran = subprocess.run(
                [npm, "ci", which, "--ignore-scripts", "--no-audit", "--loglevel=error"],
                cwd=scratch,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_NPM_SECONDS,
            )
            cause = ran.stderr.strip() if ran.returncode else None
        except subprocess.TimeoutExpired:
            cause = f"It gave no answer in {_NPM_SECONDS} seconds."
        if cause is not None:
            raise HowlError(
                f"npm could not fetch its packages. That needs the internet, once.\n{cause}"
            )
        try:
            Path(scratch, "node_modules").rename(home / "node_modules")
        except OSError:
            if not (home / "node_modules").is_dir():  # else another build got there first
                raise
