"""What moves by itself, what stops it, and the sounds that nobody here can listen to."""

import json

import pytest

from howl.engine import records
from howl.engine.catalog import BY_NAME
from howl.games import campfire
from howl.games.wolf import own_farm
from howl.ui.cues import TUNES
from howl_tools import javascript
from howl_tools.dev.gallery import until
from howl_tools.runtimes.web_assets import PARTS
from web_kit import CAMP, FARM, PHONE, Player

LOOKS = """[...document.querySelectorAll("#scene > *, #sky > *, #confetti > *")]
  .map((node) => [node.querySelector("[data-art]")?.dataset.art, node.outerHTML])"""
NO_VOICE = """Object.defineProperty(window, "speechSynthesis", { value: undefined });
window.pitches = [];
OscillatorNode.prototype.start = function () { pitches.push(this.frequency.value); };
OscillatorNode.prototype.stop = () => {};"""
# Each sound's peak; its loudness, as the RMS of its loudest tenth of a second; and the step across
# its seam, against the largest step anywhere else.
MEASURE = """async ([tunes, loops]) => {
  const once = (play) => {
    const studio = new OfflineAudioContext(1, 3 * 22050, 22050);
    play(studio.destination);
    return studio.startRendering();
  };
  const all = { howl: await once(sounds.howl) };
  for (const [name, tune] of Object.entries(tunes)) {
    all[name] = await once((out) => sounds.chime(out, tune));
  }
  for (const name of loops) all[`loop ${name}`] = await sounds.renderLoop(name);
  return Object.fromEntries(Object.entries(all).map(([name, buffer]) => {
    const samples = buffer.getChannelData(0), windows = [];
    let peak = 0, step = 0, sum = 0;
    samples.forEach((value, n) => {
      peak = Math.max(peak, Math.abs(value));
      if (n) step = Math.max(step, Math.abs(value - samples[n - 1]));
      sum += value ** 2;
      if (n % 2205 === 2204) windows.push(10 * Math.log10(sum / 2205 + 1e-12)), (sum = 0);
    });
    const seam = Math.abs(samples[0] - samples.at(-1)) / step;
    return [name, { peak, loudest: Math.max(...windows), softest: Math.min(...windows), seam }];
  }));
}"""


def what_moves(tab, ms=6000):
    before, moved = tab.run(LOOKS), set()
    for _ in range(ms // 160):
        now = tab.run(f"advance(160), {LOOKS}")
        moved |= {name for name, look in now if name and [name, look] not in before}
    return moved


def test_the_menu_lives_until_the_system_asks_for_less_motion(visit):
    tab = visit()
    assert what_moves(tab) == {"cover.0", "cover.1", "life-firefly"}
    tab.page.emulate_media(reduced_motion="reduce")
    tab.wait(40)
    assert not what_moves(tab, 1000) and tab.ask("router.calm")


@pytest.mark.parametrize(("code", "may_move"), [(CAMP, {"fire.0"}), (FARM, {"life-cloud"})])
def test_no_scout_and_no_haystack_moves_and_no_music_plays_over_them(visit, code, may_move):
    tab = visit(f"howl.html#deal={code}")
    tab.wait(1100)
    if tab.showing() == "watch":
        assert tab.run("howl.output.view.loop") == "wendigo"
        tab.touch(214, 179)
    tab.wait(400)
    assert {name for name in what_moves(tab, 2400) if "glass" not in name} == may_move
    assert tab.run("howl.output.view.loop") == ""


def test_a_class_has_no_music(visit):
    tab = visit("oak.html")
    tab.wait(1100)
    tab.touch(178, 99)
    assert tab.showing() == "setup" and tab.run("howl.output.view.loop") == ""
    assert not tab.page.is_visible("#music")


def test_the_top_of_a_trail_is_in_winter(visit):
    record = json.dumps(records.encode({"trail": {"wolf": [7, 9]}}).decode())
    tab = visit(before=f'localStorage.setItem("howl1/home/player-guest", {record});')
    tab.wait(1100)
    tab.touch(178, 99)
    assert "winter" in tab.page.get_attribute("#scenery > .shown", "class")
    assert "life-flake" in what_moves(tab, 320)


def test_an_animal_has_its_own_tune_where_there_is_no_voice(visit):
    player = Player(tab := visit(before=NO_VOICE))
    player.start("wolf", guided=True)
    until(player, "placing")
    notes = [note for note in own_farm.tune(player.match.rules.hand)[::2] if note]
    heard = tab.run("pitches")[::2][-len(notes) :]
    assert heard == pytest.approx([440 * 2 ** ((note - 69) / 12) for note in notes], abs=0.01)


def test_a_phone_shows_whose_turn_it_is_below_the_picture(visit):
    player = Player(tab := visit(size=PHONE))
    player.start("wolf", "basic", seats=2)
    badge, picture = (tab.page.locator(it).bounding_box() for it in ("#turn svg", "#screen"))
    assert picture["y"] + picture["height"] <= badge["y"] <= PHONE[1] - badge["height"]


def test_it_asks_for_every_frame_only_while_something_is_happening(visit):
    tab = visit()
    tab.wait(1100)
    assert not tab.run("howl.isBusy()")
    tab.finger("down", 120, 20)
    assert tab.run("advance(20), howl.isBusy()")
    assert not tab.run("advance(400), howl.isBusy()")


def test_asleep_it_asks_for_no_frames_until_it_is_touched(visit):
    tab = visit()
    tab.run("howl.game.device.app.board.left_alone(301_000), advance(400)")
    tab.run("(() => { window.asked = 0; requestAnimationFrame = () => asked++; })(), advance(100)")
    assert tab.run("asked") == 0
    tab.tap(120, 20)
    assert tab.run("asked") == 1


def test_every_sound_is_clean_the_music_is_quiet_and_the_loops_have_no_seam(visit, tmp_path):
    entry = tmp_path / "sounds.js"
    scripts = (PARTS / "scripts").as_posix()
    entry.write_text(
        f'import * as one from "{scripts}/instruments.js";'
        f'import * as two from "{scripts}/music.js";'
        "window.sounds = { ...one, ...two };"
    )
    tunes = {name: tune for name, tune in TUNES.items() if name != "howl"}
    for home in (own_farm, campfire):
        tunes |= {f"{home.__name__} {n}": home.tune(n) for n in range(home.EVERYBODY)}
    page = visit().page
    page.add_script_tag(content=javascript.bundle(entry))
    heard = page.evaluate(
        MEASURE, [{n: list(tune) for n, tune in tunes.items()}, [*BY_NAME, "night"]]
    )
    loops = {name: heard.pop(f"loop {name}") for name in [*BY_NAME, "night"]}
    levels = [sound["loudest"] for sound in heard.values()]
    print(f"Short sounds: {min(levels):.1f} to {max(levels):.1f} dB. Loops: {loops}")
    peaks = [max(sound["peak"] for sound in kind.values()) for kind in (heard, loops)]
    print(f"Peaks: {peaks}")
    assert sum(peaks) < 0.9 and max(levels) - min(levels) < 9
    for name, loop in loops.items():
        assert loop["seam"] < (1 if name == "night" else 0.2), name
    wind = loops.pop("night")
    assert wind["loudest"] - wind["softest"] < 5, "a lull would let a tile be heard"
    for name, loop in loops.items():
        assert -40 < loop["loudest"] < heard["choose"]["loudest"] - 6, name
