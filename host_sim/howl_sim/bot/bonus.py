"""How the bot plays the bonus games."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from howl_sim.bot import Bot


def _round(bot: "Bot") -> None:
    screen = bot.screen
    bot.go(screen.solution if bot.is_sharp() else (screen.solution + 1) % len(screen.spots))
    bot.press("a")
    while bot.screen is screen:
        bot.watch()


TURNS = {"round": _round, "brothers": _round}
