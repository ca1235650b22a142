"""Sets Howl up in .venv, then runs it. Needs only Python 3.11 or newer.

python3 tools/start.py             opens the simulator
python3 tools/start.py test        runs the tests; further words go to pytest
python3 tools/start.py COMMAND...  runs `howl COMMAND...`

On Windows, type `py` for `python3`.
"""

# Older Pythons must get as far as the version check, so this file keeps to their syntax.
import hashlib
import os
import re
import subprocess
import sys

ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, *(("Scripts", "python.exe") if os.name == "nt" else ("bin", "python")))
PIP_INSTALL = [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check"]
# Compiled packages that playing does without. A command that needs one says how to get it.
DISPENSABLE = ("littlefs-python", "mpy-cross", "rp2040py")
NETWORK_ADVICE = "It needs the network the first time; pip's message is above."


def _step(command: "list[str]", advice: str) -> None:
    if subprocess.call(command) != 0:
        sys.exit("Setting up failed. " + advice)


def _install_what_there_is() -> None:
    """For a Python or a computer so new that some package has no wheel for it."""
    import tomllib

    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
        wanted = tomllib.load(file)["project"]["dependencies"]
    spare = [line for line in wanted if re.split(r"[^\w-]", line)[0] in DISPENSABLE]
    print("Trying again, with only what playing needs.", file=sys.stderr, flush=True)
    _step([*PIP_INSTALL, *(line for line in wanted if line not in spare)], NETWORK_ADVICE)
    for line in spare:
        subprocess.call([*PIP_INSTALL, "--only-binary", ":all:", line], stderr=subprocess.DEVNULL)
    _step([*PIP_INSTALL, "--no-deps", "-e", ROOT], NETWORK_ADVICE)


def set_up(extras: str) -> None:
    """Installs once, and again whenever the requirements change or the folder moves."""
    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
        digest = hashlib.sha256(file.read() + os.fsencode(ROOT)).hexdigest()[:16]
    stamps = [os.path.join(VENV, "howl-" + digest + name) for name in ("", extras)]
    if os.path.exists(stamps[1]) and os.path.exists(PYTHON):
        return
    print("Setting Howl up in .venv. This takes a minute, once.", file=sys.stderr, flush=True)
    _step(
        [sys.executable, "-m", "venv", VENV],
        "On Debian and Ubuntu, install the python3-venv package first.",
    )
    if extras:
        _step([*PIP_INSTALL, "-e", ROOT + extras], NETWORK_ADVICE)
    elif subprocess.call([*PIP_INSTALL, "-e", ROOT]) != 0:
        _install_what_there_is()
    for stamp in stamps:
        open(stamp, "wb").close()


def main(words: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Howl needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")
    if words[:1] == ["test"]:
        set_up("[test]")
        return subprocess.call(
            [PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal", *words[1:]], cwd=ROOT
        )
    set_up("")
    run = "from howl_tools.cli.main import main; main()"
    return subprocess.call([PYTHON, "-c", run, *words])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
