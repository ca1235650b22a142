"""Imports run one way."""

import ast

import pytest

from paths import ROOT

FORBIDDEN = {
    "firmware": ("howl_sim", "howl_tools"),
    "host_sim": ("howl_tools",),
    "firmware/howl/rules": (
        *("howl.app", "howl.hw", "howl.players", "howl.records", "howl.screens"),
        *("howl.session", "howl.store", "howl.ui", "os", "time", "random"),
    ),
    "firmware/howl/screens": ("howl.hw", "os", "time"),
    "firmware/howl/ui": ("howl.screens",),
}


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield from ((path.name, f"{node.module}.{name.name}") for name in node.names)
            elif isinstance(node, ast.Import):
                yield from ((path.name, name.name) for name in node.names)


@pytest.mark.parametrize("folder", FORBIDDEN)
def test_imports_run_one_way(folder):
    found = list(imports(folder))
    banned = tuple(name + "." for name in FORBIDDEN[folder])
    assert found and [pair for pair in found if (pair[1] + ".").startswith(banned)] == []


def test_only_the_real_chips_own_files_import_machine():
    files = {file for file, name in imports("firmware") if name.startswith("machine")}
    assert "rp2.py" in files and files <= {"rp2.py", "dma.py"}
