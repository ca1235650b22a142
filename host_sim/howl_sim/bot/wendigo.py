"""How the bot plays Wendigo."""

from howl.rules.wendigo import DAY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl_sim.bot import Bot


def _day(bot: "Bot") -> None:
    screen, rules = bot.screen, bot.match.rules
    if rules.phase != DAY:
        bot.pick("fire")
    elif bot.is_sharp():
        bot.pick("scout", rules.place)
    else:
        bot.pick("scout", bot.rng.choice(rules.victims() or [rules.place]))
    if bot.screen is screen:
        bot.press("a")


def _prowl(bot: "Bot") -> None:
    bot.pick("scout", bot.rng.choice([spot.value for spot in bot.screen.spots]))


TURNS = {"day": _day, "prowl": _prowl, "look-away": lambda bot: bot.do("hold", "a", 1100)}
TURNS.update(dict.fromkeys(("clue", "pick-clue", "give-back"), lambda bot: bot.read_on()))
TURNS.update(dict.fromkeys(("search", "peek", "trace"), lambda bot: bot.watch()))
