"""What is said on each screen. This needs no browser."""

import json

import pytest

from games import start
from howl_sim.bot import Bot
from howl_sim.web.narrator import Narrator
from howl_sim.web.wording import Wording
from howl_tools.assets import games
from howl_tools.dev import gallery
from howl_tools.runtimes import web_assets
from howl_tools.text_files import read_toml
from web_kit import twin


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("words")
    for language, table in web_assets.words().items():
        (folder / f"{language}.json").write_text(json.dumps(table))
    return folder


class Listener(Bot):
    def __init__(self, folder, **settings):
        super().__init__(twin())
        self.device.seed(11)
        self.device.app.router.change(settings)
        self.device.app.router.write_choice()
        self.words, self.narrator, self.said, self.read = Wording(str(folder)), Narrator(), [], []
        self.device.on_step = self.listen

    def listen(self):
        app = self.device.app
        if app.scene:
            self.drawn, app.scene = app.scene, None
            self.words.follow(self.players.settings)
            reading, speech = self.narrator.tell(app.presenter(), self.words)
            self.read.append((self.showing, reading["prompt"], reading["focus"]))
            self.said += [speech] if speech else []


@pytest.mark.parametrize("part", gallery.PARTS, ids=lambda part: part.__name__)
def test_every_screen_has_words_and_no_pupil_is_named_aloud(folder, part):
    bot = Listener(folder, lang="fr", frost=1)
    bot.device.app.is_big = bot.device._is_big = False  # the gallery visits the test card too
    for name in part(bot):
        bot.listen()
        _, prompt, focus = bot.read[-1]
        focus += bot.device.app.presenter().label(bot.words)
        assert prompt, name
        # Titles and captions are drawn along the top and the foot, and all must be in words too.
        lines = [it[0] for it in bot.drawn if isinstance(it, tuple) and not 30 < it[2] < 215]
        unsaid = [line for line in lines if line not in prompt + focus and len(line) > 8]
        assert not unsaid or name == "test-card", name
    heard = " ".join(bot.said)
    assert "{" not in heard + str(bot.read) and "Wendigo" not in heard
    assert not [name for name in gallery.NAMES if name in heard]


def test_a_clue_is_said_whole_and_a_scout_is_described(folder):
    bot = Listener(folder)
    start(bot, "pup")
    assert bot.read[-1] == (
        "day",
        "Look closely, and remember where everybody sits.",
        "A1: cap, plaits, middle-sized legs, plain scarf, surprised face",
    )
    assert bot.match.rules.camp[0] == 28  # whose looks are 2, 2, 1, 2 and 1
    gallery.until(bot, "clue", 0)
    clue = bot.words.text(":clue-small", bot.match.rules.clues[0])
    assert bot.said[-1] == f"My disguise hasn't… {clue}."
    assert "Who has moved? Find the Wendigo!" in bot.said


def test_each_animal_is_named_and_nothing_hidden_is(folder):
    bot = Listener(folder)
    start(bot, "basic")
    dealt = list(bot.match.rules.field)
    match = bot.play()
    names = [bot.words.text("animals", dealt[n]) for n in match.values("flip") if dealt[n] != 8]
    assert [text.split(".")[0] for text in bot.said if text.split(".")[0] in names] == names
    assert "Mr. Wolf comes closer!" in bot.said
    under_ring = {focus for screen, _, focus in bot.read if screen == "field"}
    assert all(focus[:-3] == "Haystack" or " barn: " in focus for focus in under_ring)


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_the_pages_words_are_all_translated(language):
    def shape(sections):
        return {
            (section, key): len(text) if isinstance(text, list) else text.count("{")
            for section, texts in sections.items()
            for key, text in texts.items()
        }

    own, english = (
        read_toml(web_assets.PARTS / f"words/{language}.toml"),
        web_assets.english_words(),
    )
    for path in games.files("big_screen.toml"):  # a game that is not translated yet speaks English
        if not read_toml(path).keys() & own["game"].keys():
            english["game"] = {k: v for k, v in english["game"].items() if k not in read_toml(path)}
    assert shape(own) == shape(english)
