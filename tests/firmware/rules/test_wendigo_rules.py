import copy
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from howl.rules import opponents, scouts
from howl.rules.moves import IllegalMove
from howl.rules.rng import Rng
from howl.rules.wendigo import CLUE, DAY, EMPTY, ESCAPED, FOUND, NIGHT, STUDY, Wendigo, terms


def deal(mode="classic", seed=1, level=1):
    return Wendigo(terms(mode, level), seed, seed)


def sleep(game):
    game.dusk()
    game.take(game.victims()[0])


def miss(game):
    sleep(game)
    game.guess(game.victims()[0])


def test_w1_thirty_two_different_scouts_lie_in_random_places():
    assert sorted(deal().camp) == list(range(32))
    first = Counter(deal(seed=seed).camp[0] for seed in range(3200))
    assert len(first) == 32 and min(first.values()) > 65 and max(first.values()) < 140


def test_w2_trait_values_are_about_equally_common_and_scouts_differ_in_two():
    for which, values in enumerate((3, 4, 3, 3, 3)):
        counts = Counter(scouts.trait(scout, which) for scout in range(32))
        assert sorted(counts) == list(range(values))
        assert max(counts.values()) - min(counts.values()) <= 1
    assert max(scouts.shared(*pair) for pair in combinations(range(32), 2)) == 3


def test_w3_the_wendigo_looks_like_a_random_scout_and_sits_in_that_place():
    games = [Wendigo(terms("classic", 1), 5, secret) for secret in range(500)]
    assert {game.looks for game in games} == set(range(32))
    assert all(game.camp == games[0].camp and game.camp[game.place] == game.looks for game in games)


def test_w4_the_first_day_is_for_study_only():
    with pytest.raises(IllegalMove, match="after the night"):
        deal().guess(0)


def test_w5_the_wendigo_moves_into_its_victims_place_and_nothing_else_moves():
    game = deal()
    expected, old, victim = list(game.camp), game.place, game.victims()[7]
    expected[old], expected[victim] = EMPTY, game.looks
    game.dusk()
    for skipping in (game.dusk, lambda: game.take(old)):
        with pytest.raises(IllegalMove):
            skipping()
    game.take(victim)
    assert game.camp == expected


def test_w6_one_guess_a_day():
    game = deal()
    miss(game)
    with pytest.raises(IllegalMove, match="one guess a day"):
        game.guess(game.place)


def test_w7_turning_the_wendigo_wins_and_a_miss_leaves_the_camp_as_it_was():
    game = deal()
    miss(game)
    assert (game.phase, tuple(game.camp)) == (STUDY, game.views[-1])
    sleep(game)
    game.guess(game.place)
    assert game.phase == FOUND and game.is_won() and game.figures() == [2, 0]


def test_w8_the_wendigo_wins_after_five_nights_and_days():
    game = deal()
    for _ in range(5):
        assert not game.is_over()
        miss(game)
    assert game.phase == ESCAPED and not game.is_won() and len(game.occupied()) == 27


def test_w9_pup_has_26_scouts_and_a_clue_after_a_miss():
    game = deal("pup")
    assert len(set(game.camp) - {EMPTY}) == len(game.occupied()) == 26
    miss(game)
    assert game.phase == CLUE
    with pytest.raises(IllegalMove, match="true"):
        game.give_clue(scouts.trait(game.looks, scouts.HAT))


def test_w10_pups_gaps_fall_at_random():
    camps = [deal("pup", seed).camp for seed in range(60)]
    assert {n for camp in camps for n, scout in enumerate(camp) if scout == EMPTY} == set(range(32))


def test_w11_a_day_without_a_guess_is_lost_and_brings_no_clue():
    game = deal("pup")
    sleep(game)
    game.dusk()
    assert (game.phase, game.night, game.clues, game.figures()) == (NIGHT, 2, [], [2, 1])


@pytest.mark.parametrize("strength", [1, 2, 3])
def test_w12_clues_are_true_and_new_and_none_follows_the_fifth_miss(strength):
    for seed in range(20):
        game = deal("pup", seed, strength)
        while not game.is_over():
            miss(game)
            if game.phase == CLUE:
                game.give_clue(opponents.choose_clue(game, Rng(seed)))
        assert len(set(game.clues)) == len(game.clues) == 4
        assert not any(scouts.has(game.looks, clue) for clue in game.clues)


def test_the_strongest_wendigo_takes_look_alikes():
    for seed in range(50):
        game = deal(seed=seed, level=3)
        victim = game.camp[opponents.choose_victim(game, Rng(seed))]
        assert scouts.shared(game.looks, victim) == 3


def test_blind_guessing_wins_5_games_in_31():
    wins, games, rng = 0, 8000, Rng(7)
    for seed in range(games):
        game = deal(seed=seed)
        while not game.is_over():
            game.dusk()
            game.take(rng.choice(game.victims()))
            game.guess(rng.choice(game.occupied()))
        wins += game.is_won()
    assert wins / games == pytest.approx(5 / 31, abs=0.012)  # three standard errors


@given(st.sampled_from(["pup", "classic", "trail"]), st.integers(0, 9999), st.integers(0, 1 << 29))
def test_any_move_keeps_the_rules_or_is_refused_and_changes_nothing(mode, seed, luck):
    game = deal(mode, seed)
    count = len(game.occupied())
    rng = Rng(luck)
    for _ in range(100):
        move, value = Wendigo.MOVES[rng.below(4)], rng.below(36) - 2
        before = copy.deepcopy(vars(game))
        try:
            getattr(game, move)(value)
        except IllegalMove as error:
            assert str(error) and vars(game) == before
        assert game.camp.count(game.looks) == 1 and game.camp[game.place] == game.looks
        assert len(game.occupied()) == count - len(game.path) + 1
        assert len(game.guesses) <= game.night <= 5
        assert game.phase != DAY or len(game.guesses) == game.night - 1
