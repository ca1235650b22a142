"""Her farm and her campfire on a big screen, and what a finger is spared."""

import pytest

from howl_tools.dev.gallery import until


def visit(child, game, home, friends):
    child.players.keep("guest", dict(child.players.record("guest"), home={home: friends}))
    child.pick(game)
    child.pick(home)
    child.look()
    return child.screen


def places(home):
    return [spot[:2] for spot in home.spots]


@pytest.mark.parametrize(
    ("game", "home", "count"), [("wolf", "farm", 24), ("wendigo", "campfire", 32)]
)
def test_everybody_is_there_and_answers_a_touch_once_however_she_drums(child, game, home, count):
    child.device.app.router.calm = True
    screen = visit(child, game, home, 40)
    for friend in range(count):
        at = child.point_in(child.adapter.target(friend))
        for _ in range(2):
            child.tap(*at)
        assert (screen.greeted, screen.greetings) == (friend, friend + 1)
    assert child.screen is screen and screen.count == count


def test_an_animal_is_put_down_on_the_ground_and_never_behind_the_button(child):
    farm = visit(child, "wolf", "farm", 3)
    for to, lands in (((60, 10), (60, 120)), ((214, 214), (174, 214))):
        child.do("drag", *farm.spots[0][:2], *to)
        assert farm.spots[0][:2] == lands and child.screen is farm
        child.look()


@pytest.mark.parametrize("calm", [False, True])
def test_animals_wander_unless_pictures_are_calm(child, calm):
    child.device.app.router.calm = calm
    farm = visit(child, "wolf", "farm", 3)
    before = places(farm)
    child.do("wait", 4000)
    assert (places(farm) == before) == calm


def test_nothing_cuts_a_new_friends_welcome_short(child):
    child.start("wendigo")
    until(child, "friends")
    child.do("wait", 1500)
    child.tap(214, 214)
    child.go_back()
    assert child.showing == "friends"
    child.do("wait", 1400)
    child.pick("next")
    assert child.showing == "ending" and "code" not in child.icons()


def test_a_finger_gets_no_ring_until_it_means_something(child):
    assert not child.shows("ring-cover") and not child.shows("pill")
    child.start("wendigo", "pup")
    assert not child.shows("ring-camp", 4)
    child.pick("scout")
    assert child.shows("ring-camp", 4)


def test_no_scout_can_be_put_down_in_the_fire(child):
    campfire = visit(child, "wendigo", "campfire", 3)
    before = places(campfire)
    child.do("drag", *before[0], 120, 156)
    assert places(campfire) == before and campfire.greeted == 0


def test_no_scout_stands_by_the_fire_until_she_has_touched_one(child):
    child.start("wendigo")
    assert child.shows("campfire-big") and not child.screen.shows_cursor()
    child.look()
    child.tap(*child.screen.spots[0][:2])
    assert not child.shows("campfire-big") and child.screen.shows_cursor()
