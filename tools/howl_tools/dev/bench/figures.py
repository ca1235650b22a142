"""Runs the measurements, and sets each figure beside its target."""

from howl_tools.dev.bench import emulated
from howl_tools.dev.bench.footprint import boot, growth, heap, size
from howl_tools.dev.bench.rig import Figure, Progress, worst


def screens(progress: Progress) -> list[Figure]:
    found = emulated.screens(progress)
    camps = [(screen.name, screen.first_to_last) for screen in found if screen.is_camp]
    others = [(screen.name, screen.first_to_last) for screen in found if not screen.is_camp]
    return [
        worst("The 32-scout camp, first to last pixel", camps, "ms", 26),
        worst("Any other whole screen", others, "ms", 45),
    ]


def presses(progress: Progress) -> list[Figure]:
    found = emulated.presses(progress)
    moves = [(press.where, press.edge_to_last) for press in found if press.kind == "cursor"]
    screens = [(press.where, press.edge_to_last) for press in found if press.kind == "screen"]
    slowed = [(p.where, p.edge_to_last + p.flash) for p in found if p.kind == "screen"]
    play = {"Day": ("camp", 14), "Field": ("field", 14), "Day (small)": ("small camp", None)}
    figures = []
    for screen, (name, target) in play.items():
        there = [(name, ms) for where, ms in moves if where == screen]
        figures.append(worst(f"Cursor in the {name}, edge to last pixel", there, "ms", target))
    return [
        *figures,
        worst("Cursor in a menu", [move for move in moves if move[0] not in play], "ms", None),
        worst("Press to a new screen's last pixel", screens, "ms", None),
        worst("The same, with flash writes and erases", slowed, "ms", None),
    ]


PARTS = {part.__name__: part for part in (screens, presses, boot, heap, growth, size)}
