"""Whole games of every mode, as a bot's choices."""

from howl.engine import formats, records

GAMES = {
    "pup": ("wendigo", "pup", {}),
    "classic": ("wendigo", "classic", {"level": 3}),
    "friend": ("wendigo", "pup", {"role": "friend"}),
    "hide": ("wendigo", "pup", {"role": "hide", "level": 2}),
    "small-camp": ("wendigo", "trail", {}),
    "guided-camp": ("wendigo", "pup", {"guided": True}),
    "basic": ("wolf", "basic", {"seats": 2}),
    "three": ("wolf", "three", {"seats": 4, "level": 1}),
    "folly": ("wolf", "folly", {"level": 3}),
    "solo": ("wolf", "solo", {}),
    "clear-barns": ("wolf", "trail", {}),
    "guided-farm": ("wolf", "basic", {"guided": True}),
    "hawkeye": ("bonus", "hawkeye", {}),
    "brothers": ("bonus", "brothers", {"seats": 3}),
    "lone": ("bonus", "lone", {}),
}


def start(bot, name):
    game, mode, choices = GAMES[name]
    bot.start(game, mode, **choices)


def results(bot):
    """Those stored for the class that `give_class` gives."""
    lines = (bot.device.port.files.read("results-c1a55001") or b"").split(b"\n")
    fields = [name for name, _ in formats.RESULT]
    return [dict(zip(fields, records.decode(line), strict=True)) for line in lines if line]


def change_pupil(bot, place, **fields):
    files = bot.device.port.files
    page = records.decode(files.read("pupils-0"))
    page[place] |= fields
    files.write("pupils-0", records.encode(page))


def type_in(bot, digits):
    for digit in digits:
        bot.go((int(digit) - 1) % 10)
        bot.press("a")
    bot.pick("yes")
