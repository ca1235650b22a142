"""One whole game on the firmware's own rules. Each function says whether the player won."""

from contextlib import suppress
from random import Random

from howl.rules import opponents, wendigo, wolf
from howl.rules.moves import IllegalMove
from howl.rules.rng import Rng
from howl_tools.dev.balance.players import Farmer, Model, Seeker

CampTerms = tuple[int, int, bool, int]
FarmTerms = tuple[int | None, int, int, bool]


def _members(players: Model | tuple[Model, ...]) -> tuple[Model, ...]:
    return players if isinstance(players, tuple) else (players,)


def seek(terms: CampTerms, players: Model | tuple[Model, ...], seed: int) -> bool:
    """The device is the Wendigo, and draws its random numbers as it does on a handheld."""
    members = _members(players)  # who share the camp out, and pool what they have noticed
    model = Model(sum(member.span for member in members), members[0].in_order)
    game, player = wendigo.Wendigo(terms, seed, seed), Seeker(model, Random(seed))
    while not game.is_over():
        player.study(game.views[-1])
        game.dusk()
        game.take(opponents.choose_victim(game, Rng(seed, 1 + game.night)))
        game.guess(player.guess(game.views[-1], game.clues))
        if game.phase == wendigo.CLUE:
            game.give_clue(opponents.choose_clue(game, Rng(seed, 10 + game.night)))
    return game.is_won()


def hide(terms: CampTerms, cunning: int, seed: int) -> bool:
    """The device is the scouts. The player hides as the device's Wendigo of strength `cunning`."""
    span = opponents.SPANS[terms[3] - 1]
    game, whim = wendigo.Wendigo((*terms[:3], cunning), seed, seed), Rng(seed, 2)
    while not game.is_over():
        game.dusk()
        game.take(opponents.choose_victim(game, whim))
        rng = Rng(seed, 20 + game.night)
        game.guess(opponents.team_guess(game.views, game.guesses, game.clues, span, rng))
        if game.phase == wendigo.CLUE:
            game.give_clue(opponents.choose_clue(game, whim))
    return not game.is_won()


def farm(terms: FarmTerms, players: Model | tuple[Model, ...], seed: int) -> bool:
    """A team takes turns. All see every move, and each decides from her own memory."""
    members, random = _members(players), Random(seed)
    game = wolf.Wolf(terms, seed, len(members))
    team = [Farmer(model, random, game.signs) for model in members]
    haystacks = list(range(len(game.field)))
    while not game.is_over():
        player = team[game.turn]
        for each in team:
            each.pass_a_turn()
        place = player.flip(haystacks)
        game.flip(place)
        kind = game.hand
        if kind == wolf.GONE:
            for each in team:
                each.met_wolf(place)
            continue
        haystacks.remove(place)
        player.look(game.homes[wolf.YARD], game.homes[: game.clear_barns])
        while game.hand != wolf.GONE:
            with suppress(IllegalMove):  # a barn refuses, and she tries again
                home = player.home_for(kind)
                game.put(home)
                for each in team:
                    each.has_put(kind, home)
        if not game.is_over():
            for barn in player.barns_to_close(kind):
                game.toggle(barn)
                for each in team:
                    each.saw_closed(barn)
            if all(game.closed):
                game.lift()
    return game.is_won()
