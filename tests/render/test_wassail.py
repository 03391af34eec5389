from importlib.resources import files
from itertools import combinations
from math import dist

import pytest

from moothall.engine.contract import Header
from moothall.engine.wassail.game import CAPACITIES, Wassail
from moothall.render.kit.colours import CREAM
from moothall.render.marks import MARK_NAMES, MARKS
from moothall.render.wassail.fruit import APPLE_RADIUS
from moothall.render.wassail.renderer import WassailRenderer
from moothall.render.wassail.trees import ORCHARD

RENDERER = WassailRenderer()
IN_ORDER = "111222333344445555566666"


def after(moves, seats=2):
    game = Wassail()
    state = game.start(Header("wassail", seats))
    for move in moves:
        state = game.play(state, move)
    return game.view(state, None)


def colour_at(view, tree, place, across, down):
    x, y = ORCHARD[tree].place(place)
    return RENDERER.draw(view).convert("RGB").getpixel((x + across, y + down))


def test_each_tree_has_a_separate_place_for_every_apple():
    assert tuple(len(tree.places) for tree in ORCHARD) == CAPACITIES
    for tree in ORCHARD:
        assert all(dist(a, b) > 2 * APPLE_RADIUS for a, b in combinations(tree.places, 2))


def test_apples_hang_in_their_pickers_colours_and_the_rest_stay_empty():
    view = after("5555", seats=4)
    skins = [colour_at(view, 4, place, 14, -15) for place in range(5)]
    assert skins == [*(mark.tones.mid for mark in MARKS[:4]), ORCHARD[4].leaves.dark]


def test_only_the_last_apple_is_marked():
    on_a_ray = 0, APPLE_RADIUS + 15
    assert colour_at(after("3"), 2, 0, *on_a_ray) == CREAM
    assert colour_at(after("31"), 2, 0, *on_a_ray) != CREAM


def test_the_description_is_enough_to_play_from():
    assert RENDERER.describe(after("11133335"), MARK_NAMES) == (
        "Wassail. Red to hang an apple. Tree 1, worth 3: taken by Red. Tree 2, worth 3: empty, room for 3. "
        "Tree 3, worth 4: tied, taken by nobody. Tree 4, worth 4: empty, room for 4. "
        "Tree 5, worth 5: 1 Blue, room for 4. Tree 6, worth 5: empty, room for 5. "
        "Red: 3 points, 8 apples. Blue: 0 points, 8 apples. Last move: Blue in tree 5."
    )


@pytest.mark.parametrize(
    ("moves", "news"),
    [
        ("4", "Red hung in tree **4**."),
        ("111", "Blue hung in tree **1**.\nRed filled tree **1** and took its 3 points."),
        ("1211", "Red hung in tree **1**.\nBlue filled tree **1**, and Red took its 3 points."),
        ("33331", "Blue filled tree **3**: a tie, so nobody scores.\nRed hung in tree **1**."),
    ],
)
def test_the_news_tells_each_pickers_latest_move_and_who_gained(moves, news):
    assert RENDERER.news(after(moves), MARK_NAMES) == news


@pytest.mark.parametrize(
    ("moves", "seats", "verdict"),
    [
        (IN_ORDER, 2, "A draw: level on points"),
        ("111222333344454555566666", 2, "Blue wins: most points"),
        (IN_ORDER, 4, "Gold and Green share the win: level on points"),
    ],
)
def test_the_last_description_opens_with_the_result(moves, seats, verdict):
    assert RENDERER.describe(after(moves, seats), MARK_NAMES).startswith(f"Wassail is over. {verdict}.")


def test_a_standing_counts_apples_until_the_game_ends():
    assert RENDERER.standing(after(IN_ORDER[:-1]), 1) == "3 points · 1 apple"
    assert RENDERER.standing(after(IN_ORDER), 1) == "8 points"


def test_the_rules_fit_one_short_message():
    rules = files("moothall.engine.wassail").joinpath("rules.md").read_text("utf-8")
    assert 0 < len(rules) < 1500
