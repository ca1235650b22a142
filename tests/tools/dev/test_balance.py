"""The trails and the opponents grow harder, by the evidence of model players.

A hundred deals a point leave a few points of noise, so single models get some slack here and
their mean gets none. `howl balance` plays ten times as many.
"""

from functools import cache
from itertools import combinations, pairwise
from random import Random
from statistics import mean

import pytest
from PIL import Image
from typer.testing import CliRunner

from howl.rules import opponents, scouts, wendigo, wolf
from howl.rules.deals import TRAIL
from howl.rules.rng import Rng
from howl_tools.cli.main import app
from howl_tools.dev.balance import games, players, teams
from howl_tools.dev.balance.players import Farmer, Model, Seeker
from howl_tools.dev.balance.study import studies
from howl_tools.errors import HowlError

CAMP_TRAIL, FARM_TRAIL, WENDIGO, SCOUTS = range(4)
LEVELS = range(1, TRAIL + 1)


@cache
def rates(study):
    return studies()[study].run(100)


def means(study):
    return [mean(step) for step in zip(*rates(study).values(), strict=True)]


@pytest.mark.parametrize("trail", [CAMP_TRAIL, FARM_TRAIL])
def test_the_win_rate_falls_steadily_along_each_trail(trail):
    assert all(0.02 < one - two < 0.25 for one, two in pairwise(means(trail))), means(trail)
    for model, won in rates(trail).items():
        assert won[0] >= 0.95 and 0.05 <= won[-1] <= 0.55, model
        assert all(two <= one + 0.05 for one, two in pairwise(won)), (model, won)
        assert all(won[n + 2] < won[n] for n in range(TRAIL - 2)), (model, won)


@pytest.mark.parametrize("opponent", [WENDIGO, SCOUTS])
def test_the_three_strengths_of_each_opponent_really_differ(opponent):
    for mode in (means(opponent)[:3], means(opponent)[3:]):
        assert all(one - two > 0.03 for one, two in pairwise(mode)), mode
    for model, won in rates(opponent).items():
        assert won[0] - won[2] > 0.1 and won[3] - won[5] > 0.1, (model, won)


@pytest.mark.parametrize("trail", [CAMP_TRAIL, FARM_TRAIL])
def test_a_longer_span_wins_more(trail):
    short, middle, long = (mean(rates(trail)[f"Span {span}"]) for span in (2, 4, 6))
    assert short < middle < long


def test_the_wendigo_trail_runs_from_small_camps_to_past_classic():
    trail = [wendigo.terms("trail", level) for level in LEVELS]
    assert all(count <= wendigo.SMALL_CAMP and clues for count, _, clues, _ in trail[:2])
    assert wendigo.terms("classic", 2) in trail[:-1] and len(set(trail)) == TRAIL
    assert means(CAMP_TRAIL)[-1] < means(WENDIGO)[-1] - 0.1  # Classic, against the sly one


def test_the_wolf_trail_runs_from_barns_that_refuse_to_folly_on_the_short_path():
    trail = [wolf.terms("trail", level) for level in LEVELS]
    assert trail[0][2:] == (wolf.BARNS, True)
    assert trail[-1] == wolf.terms("folly", 3) == (None, 6, 0, False)
    for one, other in combinations(trail, 2):
        assert (one[0], *one[2:]) != (other[0], *other[2:]), "they differ by the path alone"


def test_the_gentle_wendigo_takes_a_neighbour_and_the_sly_one_a_look_alike():
    spots = wendigo.grid(scouts.COUNT)
    for seed in range(40):
        gentle, sly = (wendigo.Wendigo(wendigo.terms("classic", n), seed, seed) for n in (1, 3))
        (x, y), (to_x, to_y) = (
            spots[gentle.place],
            spots[opponents.choose_victim(gentle, Rng(seed))],
        )
        assert abs(x - to_x) <= 1 and abs(y - to_y) <= 1
        alike = {place: scouts.shared(sly.looks, sly.camp[place]) for place in sly.victims()}
        assert alike[opponents.choose_victim(sly, Rng(seed))] == max(alike.values())


def test_the_gentle_clue_clears_the_most_scouts_and_the_sly_one_the_fewest():
    for seed in range(10):
        for strength, best in ((1, max), (3, min)):
            game = wendigo.Wendigo(wendigo.terms("pup", strength), seed, seed)
            game.clues.append(Rng(seed).choice(game.true_clues()))
            left = [game.camp[place] for place in game.occupied()]
            left = [scout for scout in left if not scouts.has(scout, game.clues[0])]
            clears = {clue: sum(scouts.has(s, clue) for s in left) for clue in game.true_clues()}
            assert clears[opponents.choose_clue(game, Rng(seed))] == best(clears.values())


def test_a_model_that_forgets_nothing_wins_every_game(monkeypatch):
    monkeypatch.setattr(players, "_NOTICED", 1)
    monkeypatch.setattr(players, "_SLIP", 0)
    for seed in range(30):
        assert games.seek(wendigo.terms("trail", TRAIL), Model(99), seed)
        assert games.farm(wolf.terms("trail", TRAIL), Model(99), seed)


def test_a_model_that_notices_nothing_does_no_better_than_chance(monkeypatch):
    monkeypatch.setattr(players, "_NOTICED", 0)
    monkeypatch.setattr(players, "_HUNCH", 0)
    wins = sum(games.seek((32, 1, False, 2), Model(6), seed) for seed in range(620))
    assert 10 <= wins <= 30  # 1 in 31 is 20


def test_one_model_flips_and_studies_in_reading_order():
    (model,) = [model for model in players.MODELS if model.in_order]
    farmer = Farmer(model, Random(0), [])
    assert [farmer.flip([2, 5, 6, 9]) for _ in range(5)] == [2, 5, 6, 9, 2]
    found = 0
    for seed in range(60):  # the Wendigo moves from the last place to the first
        seeker = Seeker(model, Random(seed))
        seeker.study(range(32))
        found += seeker.guess([31, *range(1, 31), wendigo.EMPTY], []) == 0
    assert found > 20


def test_the_command_plots_and_prints_every_study(tmp_path):
    out = tmp_path / "new" / "balance.png"
    result = CliRunner().invoke(app, ["balance", "--out", str(out), "--games", "2"])
    assert "212 games" in result.output and "not children" in result.output
    assert all(study.title in result.output for study in studies())
    with Image.open(out) as image:
        heading = image.convert("L").crop((0, 0, 600, 80))
    assert heading.getextrema()[0] < 80  # the font was found


def test_the_command_refuses_a_file_that_is_no_png_before_it_plays(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine", "utf-8")
    result = CliRunner().invoke(app, ["balance", "--out", str(notes)])
    assert isinstance(result.exception, HowlError) and "PNG" in str(result.exception)
    assert notes.read_text("utf-8") == "mine"


@pytest.mark.parametrize("game", ["wendigo", "wolf"])
def test_a_mixed_team_settles_where_it_wins_half_to_three_quarters(game):
    team = teams.settle(game, 300)
    assert 0.48 <= team.won <= 0.75 and team.level > 3 and team.furthest == 3
