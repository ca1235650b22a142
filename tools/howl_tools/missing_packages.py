"""What to say when a command needs a compiled package that this computer had no wheel for."""

import sys

# By module: its package, what it is for, and the way round. `tools/start.py` may leave these out.
_PACKAGES = {
    "littlefs": (
        "littlefs-python",
        "Making a UF2 file",
        "Use Python 3.14 or earlier, or `howl deploy` on a board that has MicroPython",
    ),
    "mpy_cross": (
        "mpy-cross==1.29.0.post2",
        "Building for a handheld or a browser",
        "Use another computer, or a release's ready-made files",
    ),
    "rp2040py": ("rp2040py==0.3.6", "The emulator", "Use another version of Python"),
}


def advice_for(error: ModuleNotFoundError) -> str | None:
    if not (known := _PACKAGES.get((error.name or "").partition(".")[0])):
        return None
    package, purpose, way_round = known
    return (
        f"{purpose} needs {package}, which is not installed: it may have no ready-made build "
        f"for this Python and computer. {way_round}. Or try:\n"
        f'  "{sys.executable}" -m pip install {package}'
    )
