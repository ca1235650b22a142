"""The sheets that a teacher reads: the guide, the rules for a table, and a week's card."""

from typing import NamedTuple

from howl_tools.assets.games import WORDS
from howl_tools.classroom.plans import Week
from howl_tools.printing.paper import CREAM, NIGHT, SOFT, Box, Paper, art, fitting, height
from howl_tools.words import Words

_GUIDE_PICTURES = ("settings", "learn", "players", "language", "yes")
_GUIDE_NOTES = ("guide.table", "guide.fitting", "guide.no-test")


class _Step(NamedTuple):
    picture: str
    title: str
    text: str


def add_guide(paper: Paper, words: Words) -> None:
    steps = [
        _Step(picture, words.say(f"guide.steps.{n}.title"), words.say(f"guide.steps.{n}.text"))
        for n, picture in enumerate(_GUIDE_PICTURES)
    ]
    y = _steps(paper, words.say("guide.title"), words.say("guide.lead"), steps, 12)
    notes, (x, _, width, _) = [words.say(code) for code in _GUIDE_NOTES], paper.area
    third = (width - 8) / 3
    tallest = max(height(note, third - 8, 9.5) for note in notes)
    for column, note in enumerate(notes):
        box = Box(x + column * (third + 4), y, third, tallest + 8)
        paper.paint(box, CREAM, radius=4)
        paper.paragraph(note, box.x + 4, y + 4, third - 8, 9.5)


def add_card(paper: Paper, words: Words, frost: bool, week: Week) -> None:
    steps = [
        _Step(picture, words.say(heading), words.say(text, name=words.game("wendigo", frost)))
        for picture, heading, text in week.card
    ]
    game, mode = week.lesson["game"], week.lesson["mode"]
    age = words.say("card.age", age=words.say(f"ages.{week.age}"))
    lead = f"{age} · {words.game(game, frost)}, {words.mode(game, mode)}"
    y = _steps(paper, week.title(words), lead, steps, 17)
    paper.paragraph(words.say("guide.no-test"), paper.area.x, y, paper.area.width, 10, SOFT)


def _steps(paper: Paper, title: str, lead: str, steps: list[_Step], size: float) -> float:
    """Starts a page. Returns where the last step ends."""
    paper.add_page(title)
    x, y, width, _ = paper.area
    paper.paint(Box(x, y - 5, width, 36), NIGHT, radius=5)
    title_size = fitting([title], 104, 17, 24)
    below = paper.paragraph(f"**{title}**", x + 8, y - 1, 104, title_size, CREAM)
    paper.paragraph(lead, x + 8, below + 1, 100, 11, CREAM)
    paper.picture(art("wendigo"), x + width - 47, y + 13, 29)
    paper.picture(art("wolf"), x + width - 18, y + 13, 29)
    y += 38
    for step in steps:
        paper.disc(x + 8, y + 8, 8, CREAM)
        paper.picture(art(step.picture), x + 8, y + 8, 11.5)
        below = paper.paragraph(f"**{step.title}**", x + 21, y, width - 21, size + 3)
        y = max(y + 16, paper.paragraph(step.text, x + 21, below, width - 21, size)) + size / 2
    return y


def add_rules(paper: Paper, words: Words, frost: bool, games: list[str]) -> None:
    paper.add_page(words.say("sheets.rules"))
    width = (paper.area.width + 9) / len(games) - 9
    rules = {
        game: [
            words.say(f"games.{game}.rules.{n}", name=words.game(game, frost))
            for n in range(len(WORDS[game].printed["rules"]))
        ]
        for game in games
    }
    size = min(fitting(own, width, 168, 11) for own in rules.values())  # one size for both
    bottom = 0
    for column, game in enumerate(games):
        x, y = paper.area.x + column * (width + 9), paper.area.y - 5
        look = WORDS[game].printed
        paper.paint(Box(x, y, width, 46), look["colour"], radius=5)
        paper.picture(art(look["picture"]), x + width / 2, y + 18, 50)
        paper.label(words.game(game, frost), x + width / 2, y + 40, 18)
        y += 47
        for paragraph in rules[game]:
            y = paper.paragraph(paragraph, x, y + 3.2, width, size)
        bottom = max(bottom, y)
    original = words.say("sheets.unnamed-original") if frost else "The Legend of the Wendigo"
    credit = words.say("sheets.credit", original=original)
    paper.paragraph(credit, paper.area.x, bottom + 5, paper.area.width, 8, SOFT)
