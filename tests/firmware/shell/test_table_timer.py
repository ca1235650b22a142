"""The timer for a game on a real table."""


def test_the_table_timer_keeps_its_count_and_has_an_end(bot):
    bot.pick("table")
    for _ in range(3):
        bot.pick("sleep")
    bot.pick("play")
    bot.do("wait", 17_000)
    bot.do("cut")
    assert (bot.screen.night, bot.screen.running, bot.screen.sand.seconds()) == (3, False, 30)
    bot.pick("play")
    bot.press("b")
    assert (bot.showing, bot.screen.running) == ("table", False)
    bot.press("b")
    bot.do("cut")
    bot.pick("table")
    assert bot.screen.night == 3
    for _ in range(2):
        bot.pick("sleep")
    bot.pick("play")
    bot.do("wait", 46_000)
    assert bot.showing == "table-end"
    bot.pick("again")
    assert (bot.screen.night, bot.screen.sand.seconds()) == (0, 45)


def test_the_table_timer_counts_45_seconds_and_the_nights(bot):
    bot.pick("table")
    table = bot.screen
    for night in range(2):
        bot.press("a")
        bot.do("wait", 44_800)
        assert (table.night, table.running) == (night, True)
        bot.do("wait", 300)
        assert not table.running and bot.device.tone
        bot.press("a")
    assert (table.night, table.sand.seconds()) == (2, 45)
