import copy
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from howl.rules.moves import IllegalMove
from howl.rules.rng import Rng
from howl.rules.wolf import GONE, TILES, WOLF, YARD, Wolf, can_fill, terms


def deal(mode="basic", seed=1, path=2, players=1, tiles=None):
    return Wolf(terms(mode, path), seed, players, tiles)


def send(game, kind, home):
    game.flip(game.field.index(kind))
    game.put(home)


def fill(game):
    for barn in range(4):
        for kind in game.lacks(barn):
            send(game, kind, barn)


def test_m1_one_to_four_play_with_28_tokens_in_random_places_and_4_barns():
    assert (len(deal(players=4).field), len(deal().signs)) == (28, 4)
    assert {deal(seed=seed).field[0] for seed in range(200)} == set(range(9))
    for players in (0, 5):
        with pytest.raises(IllegalMove, match="1 to 4"):
            deal(players=players)


def test_m2_three_of_eight_animals_and_four_wolves():
    assert Counter(deal().field) == dict.fromkeys(range(8), 3) | {WOLF: 4}


def test_m3_the_basic_game_draws_four_of_the_eight_small_tiles():
    assert Counter(map(len, TILES)) == {2: 8, 3: 8}
    draws = [deal(seed=seed).signs for seed in range(50)]
    assert all(len(set(signs)) == 4 for signs in draws)
    assert {sign for signs in draws for sign in signs} == set(TILES[:8])


def test_m4_any_four_tiles_of_one_size_can_be_filled():
    assert (TILES[0], TILES[7], TILES[8], TILES[14]) == ((0, 1), (7, 0), (0, 1, 3), (6, 7, 1))
    for size in (range(8), range(8, 16)):
        assert all(can_fill(list(tiles)) for tiles in combinations(size, 4))


def test_m5_a_turn_is_one_flip_of_any_token():
    game = deal(players=3)
    game.flip(game.field.index(WOLF))
    assert game.turn == 1
    game.flip(game.field.index(0))
    with pytest.raises(IllegalMove, match="put the animal"):
        game.flip(game.field.index(1))
    game.put(YARD)
    send(game, 1, YARD)
    assert game.turn == 0


def test_m6_an_animal_belongs_in_any_barn_that_lacks_it_or_else_the_yard():
    game = deal(tiles=[0, 1, 4, 5])
    assert (game.belongs(1), game.belongs(3)) == ([0, 1], [YARD])
    send(game, 1, 1)
    assert game.belongs(1) == [0]


def test_m7_mistakes_are_accepted_and_stay():
    game = deal(tiles=[0, 1, 4, 5])
    for kind, home in ((0, 0), (0, 0), (7, 0), (4, YARD)):
        send(game, kind, home)
    assert game.homes == [[0, 0, 7], [], [], [], [4]]
    assert game.mistakes == 3 and not game.is_over()


def test_m8_a_wolf_moves_mr_wolf_and_stays_to_be_flipped_again():
    game = deal()
    before = list(game.field)
    for _ in range(2):
        game.flip(before.index(WOLF))
    assert (game.stone, game.field, game.figures()) == (2, before, [2, 1, 0])


def test_m10_players_may_close_a_barn_they_only_think_complete():
    game = deal()
    game.toggle(2)
    assert game.closed == [False, False, True, False]


def test_m11_a_closed_barn_takes_no_animal_until_it_is_reopened():
    game = deal()
    game.flip(game.field.index(0))
    game.toggle(1)
    with pytest.raises(IllegalMove, match="closed"):
        game.put(1)
    game.toggle(1)
    game.put(1)
    assert game.homes[1] == [0]


def test_m11_the_barns_are_lifted_when_no_animal_is_left():
    game = deal()
    for kind in list(range(8)) * 3:
        assert not game.is_over()
        send(game, kind, YARD)
    assert game.is_over()


@pytest.mark.parametrize("fault", [None, "wrong", "double", "missing"])
def test_m12_only_barns_exactly_as_their_tiles_win(fault):
    game = deal(tiles=[0, 2, 4, 6])
    if fault != "missing":
        fill(game)
    if fault in ("wrong", "double"):
        send(game, 5 if fault == "wrong" else 0, 0)
    game.lift()
    assert game.is_won() == (fault is None)


@pytest.mark.parametrize(("path", "steps"), [(1, 8), (2, 6), (3, 5)])
@pytest.mark.parametrize("filled", [False, True])
def test_m13_m14_mr_wolf_arrives_and_the_barns_decide(path, steps, filled):
    game = deal(path=path)
    if filled:
        fill(game)
    for _ in range(steps):
        assert not game.is_over()
        game.flip(game.field.index(WOLF))
    assert game.is_over() and game.is_won() == filled


def test_m15_three_in_a_barn():
    assert {sign for seed in range(50) for sign in deal("three", seed).signs} == set(TILES[8:])


@pytest.mark.parametrize("mode", ["folly", "solo"])
def test_m16_m17_any_four_tiles_with_no_animal_more_than_three_times(mode):
    draws = [deal(mode, seed).signs for seed in range(400)]
    assert {sign for signs in draws for sign in signs} == set(TILES)
    assert max(max(Counter(sum(signs, ())).values()) for signs in draws) == 3


def test_m18_forty_of_the_1820_mixes_are_refused():
    refused = [list(tiles) for tiles in combinations(range(16), 4) if not can_fill(list(tiles))]
    assert len(refused) == 40
    with pytest.raises(IllegalMove, match="more than 3"):
        deal("folly", tiles=refused[0])
    with pytest.raises(IllegalMove, match="four different"):
        deal("folly", tiles=[1, 1, 2, 3])


@pytest.mark.parametrize("path", [1, 2, 3])
def test_perfect_memory_wins_every_game(path):
    for seed in range(300):
        game = deal(("basic", "three", "folly")[seed % 3], seed, path)
        for place in Rng(seed, 9).shuffled(range(28)):
            if not game.is_over():
                game.flip(place)
            if game.hand != GONE:
                game.put(game.belongs(game.hand)[0])
        assert game.is_won()


def test_the_first_level_refuses_a_wrong_animal():
    game = deal("trail", path=1, tiles=[0, 2, 4, 6])
    game.flip(game.field.index(0))
    for home in (1, YARD):
        with pytest.raises(IllegalMove, match="does not live there"):
            game.put(home)


@given(
    st.sampled_from(["basic", "three", "folly", "trail"]),
    st.integers(0, 9999),
    st.integers(0, 1 << 29),
)
def test_any_move_keeps_every_token_or_is_refused_and_changes_nothing(mode, seed, luck):
    game = deal(mode, seed, 1, 3)
    tokens = sorted(game.field)
    rng = Rng(luck)
    for _ in range(100):
        move = ("flip", "flip", "put", "put", "put", "toggle")[rng.below(6)]
        value = rng.below(30 if move == "flip" else 7) - 1
        before = copy.deepcopy(vars(game))
        try:
            getattr(game, move)(value)
        except IllegalMove as error:
            assert str(error) and vars(game) == before
        everywhere = [*game.field, game.hand, *(kind for home in game.homes for kind in home)]
        assert sorted(token for token in everywhere if token != GONE) == tokens
        assert all(
            new[: len(old)] == old for old, new in zip(before["homes"], game.homes, strict=True)
        )
        assert game.stone < game.stones
