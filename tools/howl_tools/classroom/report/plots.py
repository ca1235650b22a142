"""The report's plots, as inline SVG. Their colours and type are in templates/report.css."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from markupsafe import Markup, escape

from howl_tools.assets.games import WORDS
from howl_tools.words import Words

_LEFT, _RIGHT, _TOP, _BOTTOM = 24, 192, 11, 77  # of the plotted area, in a 200 x 94 picture
_RECENT = 5  # games in the running average


class Dot(NamedTuple):
    value: int | None
    won: bool
    more_time: bool
    repeated: bool


def _svg(body: str, description: str) -> Markup:
    label = escape(description)
    return Markup(f'<svg viewBox="0 0 200 94" role="img" aria-label="{label}">{body}</svg>')


def _text(x: float, y: float, words: object, style: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" class="{style}">{escape(words)}</text>'


def _xs(count: int) -> list[float]:
    """A few games stay together at the left; many share the width."""
    step = min(20, (_RIGHT - _LEFT - 8) / max(1, count - 1))
    return [_LEFT + 6 + step * n for n in range(count)]


def _y(value: float, ticks: dict[int, str]) -> float:
    low, high = min(ticks), max(ticks)
    return _BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low)


def _frame(ticks: dict[int, str], count: int) -> str:
    rules = "".join(f"M{_LEFT} {_y(value, ticks):.1f}H{_RIGHT + 4}" for value in ticks)
    labels = [_text(_LEFT - 4, _y(value, ticks) + 3, ticks[value], "end") for value in ticks]
    xs = _xs(count)
    labels += [_text(xs[n - 1], _BOTTOM + 15, n) for n in sorted({1, count})]
    return f'<path class="rule" d="{rules}"/>{"".join(labels)}'


def _line(xs: Sequence[float], ys: Sequence[float], style: str) -> str:
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in zip(xs, ys, strict=False))
    return f'<polyline class="{style}" points="{points}"/>'


def no_number(scale: range | None, words: Words) -> str:
    """What a game without a value is called. On a fixed scale, that is every loss."""
    return words.say("plots.lost" if scale else "plots.early")


def progress(dots: Sequence[Dot], scale: range | None, title: str, words: Words) -> Markup:
    """A mark for each game, and a line through the average of the last few."""
    half = max(2, (max(dot.value or 0 for dot in dots) + 1) // 2)
    ticks = {value: str(value) for value in (scale[::2] if scale else (0, half, 2 * half))}
    top = max(ticks) + (1 if scale else half)
    if scale or any(dot.value is None for dot in dots):
        ticks[top] = no_number(scale, words)
    xs, values = _xs(len(dots)), [top if dot.value is None else dot.value for dot in dots]
    body = _frame(ticks, len(dots))
    if len(dots) >= _RECENT:
        recent = (values[max(0, n + 1 - _RECENT) : n + 1] for n in range(len(dots)))
        body += _line(xs, [_y(sum(some) / len(some), ticks) for some in recent], "average")
    # A mark is a tiny stroke (PDF drops one of no length), so those alike can be one short path.
    marks: dict[tuple[bool, ...], str] = defaultdict(str)
    for x, value, dot in zip(xs, values, dots, strict=True):
        marks[dot[1:]] += f"M{x:.1f} {_y(value, ticks):.1f}h.1"
    size = 7 if len(dots) <= 20 else 5
    for (won, more_time, repeated), path in marks.items():
        shape = ("square" if more_time else "round") + " again" * repeated
        body += f'<path class="mark {shape}" stroke-width="{size}" d="{path}"/>'
        if not won:
            body += f'<path class="hollow {shape}" stroke-width="{size * 0.55:.1f}" d="{path}"/>'
    return _svg(body, f"{title}: {', '.join(ticks.get(value, str(value)) for value in values)}")


def trails(levels: dict[str, list[int]], top: int, names: dict[str, str], words: Words) -> Markup:
    """For each game, the level after each step on its trail."""
    ticks = {level: str(level) for level in (1, top // 2, top)}
    longest = max(map(len, levels.values()))
    body, xs = _frame(ticks, longest), _xs(longest)
    for (game, steps), nudge in zip(levels.items(), cycle((-1, 1))):
        colour = WORDS[game].colour
        if ys := [_y(level, ticks) + nudge for level in steps]:  # so equal lines both show
            end = f"M{xs[len(ys) - 1]:.1f} {ys[-1]:.1f}h.1"
            body += _line(xs, ys, f"trail {colour}")
            body += f'<path class="mark round {colour}" stroke-width="6" d="{end}"/>'
    told = (
        words.say("plots.levels", game=names[game], levels=", ".join(map(str, steps)))
        for game, steps in levels.items()
        if steps
    )
    return _svg(body, ". ".join(told))


def bars(counts: dict[str, int], title: str, words: Words) -> Markup:
    width, floor, tallest = 200 / len(counts), 76, max(1, *counts.values())
    body = f'<path class="rule" d="M0 {floor}H200"/>'
    for n, (label, count) in enumerate(counts.items()):
        middle, height = (n + 0.5) * width, 60 * count / tallest
        body += _text(middle, floor + 12, label)
        if count:
            body += (
                f'<rect class="bar" x="{middle - 0.36 * width:.1f}" y="{floor - height:.1f}" '
                f'width="{0.72 * width:.1f}" height="{height:.1f}" rx="2.5"/>'
            ) + _text(middle, floor - height - 4, words.of(count), "count")
    told = ", ".join(f"{label}: {count}" for label, count in counts.items())
    return _svg(body, f"{title}. {told}")
