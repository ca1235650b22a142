"""The Python that the page carries: Pyodide's library, Howl, and the packages that Howl imports."""

import hashlib
import io
import subprocess
import sys
import tempfile
import zipfile
from importlib.util import find_spec
from pathlib import Path

import platformdirs
from babel.core import get_global

from howl_tools import javascript
from howl_tools.disk import write_whole
from howl_tools.errors import HowlError
from howl_tools.words import languages, words_in

# The one package with native code. Its wheel must suit the Pyodide of package.json.
_CALAMINE = "python-calamine==0.11.0"
_CALAMINE_FOR = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
_CALAMINE_SHA256 = "8cb9411f6507e603e0591ee763bd2fc7450e3ebd4f679bec089d89cdefad7e59"
_OURS = ("howl", "howl_sim", "howl_tools")
THEIRS = ("babel", "chardet", "fontpkg_fredoka", "ftfy", "jinja2", "markupsafe", "mpremote")
_DATA = {".toml", ".svg", ".html", ".css", ".ttf", ".json", ".bin"}
# Imported by what the page needs, for things that it never does.
_STAND_INS = {
    "mpremote/__init__.py": "",
    "mpremote/console.py": "VT_ENABLED = False",
    "platformdirs.py": "",
    "serial/__init__.py": "",
    "serial/tools/__init__.py": "",
    "serial/tools/list_ports.py": "",
    "wcwidth.py": "wcwidth = wcswidth = None",
}
_RUN_IN_PYODIDE = """
const [folder, work] = process.argv.slice(1);
const { loadPyodide } = await import(`${folder}/pyodide.mjs`);
const python = await loadPyodide();
python.mountNodeFS("/bundle", work);
python.runPython("import runpy; runpy.run_path('/bundle/precompile.py', run_name='__main__')");
"""


def bundle(carried: dict[str, bytes]) -> dict[str, bytes]:
    """`library.zip` and `packages.zip`. `carried` is files to add to the packages, by path."""
    files = _calamine() | _sources() | {name: text.encode() for name, text in _STAND_INS.items()}
    pyodide = javascript.packages() / "pyodide"
    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        (work / "packages.zip").write_bytes(_zipped(files))
        (work / "precompile.py").write_bytes(Path(__file__).with_name("precompile.py").read_bytes())
        node = ["node", "--input-type=module", "-e", _RUN_IN_PYODIDE, pyodide.as_uri(), work]
        _run(node, "Pyodide could not compile the page's Python. It needs Node.js 20 or later.")
        library, packages = (_unzipped(work / name) for name in ("library.zip", "compiled.zip"))
    return {"library.zip": _zipped(library), "packages.zip": _zipped(packages | carried)}


def _sources() -> dict[str, bytes]:
    """The compiler drops the modules of ours that the page does not import."""
    files, locales = {}, _locale_files()
    for package in (*_OURS, *THEIRS):
        spec = find_spec(package)
        assert spec and spec.origin, package
        root = Path(spec.origin).parent
        for path in sorted(root.rglob("*")):
            name = path.relative_to(root.parent).as_posix()
            is_page = name.startswith(("howl_sim/", "howl_tools/javascript", "howl_tools/teacher"))
            if (
                path.suffix == ".py"
                or path.name in locales
                or (path.suffix in _DATA and not is_page)
            ):
                files[name] = path.read_bytes()
    return files


def _locale_files() -> set[str]:
    """Of Babel's data, which is 30 MB, what our languages need."""
    wanted = {"global", "root"}
    for code in languages():
        locale = words_in(code).tag.replace("-", "_")
        while locale:
            wanted.add(locale)
            locale = get_global("parent_exceptions").get(locale) or locale.rpartition("_")[0]
    return {f"{name}.dat" for name in wanted}


def calamine_wheel() -> Path:
    wheel = platformdirs.user_cache_path("howl") / f"calamine-{_CALAMINE_SHA256[:12]}.whl"
    if not wheel.exists():
        with tempfile.TemporaryDirectory() as scratch:
            pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
            failure = f"pip could not fetch {_CALAMINE}. That needs the internet, once."
            _run([*pip, *_CALAMINE_FOR, "--dest", scratch, _CALAMINE], failure)
            data = next(Path(scratch).glob("*.whl")).read_bytes()
        if hashlib.sha256(data).hexdigest() != _CALAMINE_SHA256:
            raise HowlError(f"the wheel of {_CALAMINE} that pip fetched is not the expected one.")
        write_whole(wheel, data)
    return wheel


def _calamine() -> dict[str, bytes]:
    files = _unzipped(calamine_wheel())
    return {name: data for name, data in files.items() if name.endswith((".py", ".so"))}


def _run(command: list[str | Path], failure: str) -> None:
    try:
        ran = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    except OSError as error:
        raise HowlError(f"{failure}\n{error}") from None
    if ran.returncode:
        lines = [line for line in ran.stderr.splitlines() if len(line) < 500]  # not minified code
        raise HowlError("\n".join([failure, *lines[-40:]]))


def _unzipped(path: Path) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zipped(files: dict[str, bytes]) -> bytes:
    """Not compressed: the browser inflates the whole far faster than Pyodide would each file."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return data.getvalue()
