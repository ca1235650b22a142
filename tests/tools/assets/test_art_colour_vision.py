"""Scouts and animals can be told apart without full colour vision, at the size the panel shows."""

from functools import cache
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageFilter

from howl.rules import scouts
from howl_tools.assets.library import Picture, pictures
from howl_tools.assets.raster import render
from howl_tools.assets.scouts import dressed

# Machado, Oliveira and Fernandes (2009), severity 1.0, as tabulated in DaltonLens-Python. They act
# on linear RGB. Their tritan matrix is a rough model; grey (sRGB luminance) leaves no hue at all.
VISIONS = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
    "grey": ((0.2126, 0.7152, 0.0722),) * 3,
}
FULL_COLOUR = ((1, 0, 0), (0, 1, 0), (0, 0, 1))

# Two pictures are distinct when AREA pixels differ by STEP in some channel, after a blur that
# discounts hairlines. STEP is an eighth of black to white; AREA is a patch of 5 x 5.
STEP, AREA = 32, 25
CREAM = "#fff8dc"  # barn signs and chips, the palest ground that an animal stands on
TRAITS = {
    "hat": (scouts.HAT, 3),
    "hair": (scouts.HAIR, 4),
    "height": (scouts.HEIGHT, 3),
    "scarf": (scouts.SCARF, 3),
    "face": (scouts.FACE, 3),
}


def linear(level):
    level /= 255
    return level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4


def encoded(light):
    light = min(max(light, 0), 1)
    return round(
        255 * (light * 12.92 if light <= 0.0031308 else 1.055 * light ** (1 / 2.4) - 0.055)
    )


@cache
def simulated(colour, matrix):
    red, green, blue = map(linear, colour)
    return bytes(encoded(r * red + g * green + b * blue) for r, g, b in matrix)


@cache
def rendered(picture):
    image = Image.alpha_composite(Image.new("RGBA", picture.size, CREAM), render(picture))
    raw = image.tobytes()
    return list(zip(raw[::4], raw[1::4], raw[2::4], strict=True))


@cache
def seen(picture, matrix):
    raw = b"".join(simulated(colour, matrix) for colour in rendered(picture))
    return Image.frombytes("RGB", picture.size, raw).filter(ImageFilter.GaussianBlur(0.7))


def difference(one, other, matrix):
    """How many pixels differ plainly, to this eye."""
    red, green, blue = ImageChops.difference(seen(one, matrix), seen(other, matrix)).split()
    return sum(ImageChops.lighter(red, ImageChops.lighter(green, blue)).histogram()[STEP:])


def tile(markup):
    return Picture("test", '<use href="#sc-ground"/>' + markup, (40, 40), 1, 32, True)


def variants(scout, which, values):
    look = [scouts.trait(scout, n) for n in range(5)]
    return [tile(dressed([*look[:which], value, *look[which + 1 :]])) for value in range(values)]


def closest(group, matrix):
    """The smallest difference in a group, and the two frames that have it."""
    pairs = combinations(range(len(group)), 2)
    return min((difference(group[a], group[b], matrix), a, b) for a, b in pairs)


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("trait", TRAITS)
def test_values_of_a_trait_differ_with_all_else_equal(trait, vision):
    for scout in range(scouts.COUNT):
        area, *values = closest(variants(scout, *TRAITS[trait]), VISIONS[vision])
        assert area >= AREA, f"{trait} {values} on scout {scout}"


@pytest.mark.parametrize("vision", VISIONS)
def test_animals_differ(vision):
    # Whole figures must differ by far more than one trait does.
    area, *frames = closest(pictures()["animal"], VISIONS[vision])
    assert area >= 4 * AREA, f"animals {frames}"


@pytest.mark.parametrize(
    ("vision", "one", "other"),
    [
        ("protanopia", "#e8503c", "#3c7c3c"),
        ("deuteranopia", "#e0503c", "#64963c"),
        ("tritanopia", "#5090f0", "#30a0a0"),
        ("grey", "#e0503c", "#3c82dc"),
    ],
)
def test_scarves_that_differ_in_hue_alone_fail_the_check(vision, one, other):
    pair = [tile(f'<use href="#sc-scarf" fill="{hue}" stroke="#33213a"/>') for hue in (one, other)]
    assert difference(*pair, FULL_COLOUR) >= AREA
    assert difference(*pair, VISIONS[vision]) < AREA
