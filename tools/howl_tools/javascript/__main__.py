"""Lints and type-checks the pages' scripts: `python -m howl_tools.javascript [--fix]`.

A page keeps its ES modules in a folder named `scripts`. Those under tests/ are only linted.
"""

import subprocess
import sys

from howl_tools.javascript import FOLDER, program


def main() -> int:
    root = FOLDER.parents[2]
    sources = [*root.glob("host_sim/**/scripts"), *root.glob("tools/**/scripts")]
    lint = ["check", "--write"] if "--fix" in sys.argv else ["ci"]
    lint += [
        "--error-on-warnings",
        f"--config-path={FOLDER}",
        *sources,
        *root.glob("tests/**/*.js"),
    ]
    commands = (
        [program("biome", checkers=True), *lint],
        [program("tsc", checkers=True), "--project", FOLDER],
    )
    return max(subprocess.run(command, cwd=root).returncode != 0 for command in commands)


if __name__ == "__main__":
    sys.exit(int(main()))
