"""Badge cards."""

from collections.abc import Sequence
from functools import partial

from howl.ui.artist import BADGES
from howl_tools.classroom.model import Pupil
from howl_tools.classroom.roster.spelling import tidy
from howl_tools.printing.paper import CREAM, INK, SOFT, WHITE, Box, Grid, Paper, art
from howl_tools.words import Words

_CARDS = Grid(3, 4, 58, 61)


def add_badges(paper: Paper, words: Words, pupils: Sequence[Pupil]) -> None:
    """With no pupils, one blank card of each badge."""
    cards = [(p.badge, tidy(p.name)) for p in pupils] or [(n, "") for n in range(BADGES)]
    each = _CARDS.columns * _CARDS.rows
    for start in range(0, len(cards), each):
        some = cards[start : start + each]
        title = words.say("sheets.badges", first=start + 1, last=start + len(some))
        paper.sheet(title, words.say("sheets.badges-note"))
        paper.tiles(_CARDS, WHITE, [partial(_card, badge=n, name=name) for n, name in some])


def _card(paper: Paper, box: Box, badge: int, name: str) -> None:
    x, line, room = box.centre[0], box.y + 50, box.width - 12
    paper.tint(box.inset(2.5), "#ffd45e", radius=5)
    paper.paint(box.inset(3.5), CREAM, radius=4.2)
    paper.picture(art("badge", badge % BADGES), x, box.y + 24, 33)
    if badge >= BADGES:
        paper.disc(x + 17, box.y + 36, 5.5, INK)
        paper.label(str(badge // BADGES + 1), x + 17, box.y + 36, 15, WHITE, room=9)
    if name:
        paper.label(name, x, line, 22, room=room)
    else:
        paper.stroke([(x - room / 2, line + 3), (x + room / 2, line + 3)], SOFT)
