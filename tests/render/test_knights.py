"""The Knights' pictures and words."""

from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageChops

from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Header
from moothall.engine.knights.game import Knights
from moothall.engine.knights.hexes import DIRECTIONS, HEX_NAMED, NAME_OF, around
from moothall.engine.knights.maps import county, scattered
from moothall.engine.knights.terrain import KINDS
from moothall.render.animation import animate
from moothall.render.contract import ALT_TEXT_LIMIT
from moothall.render.knights import overview
from moothall.render.knights.planning import Area, Arrow, Planning, Target, plan_picture
from moothall.render.knights.renderer import KnightsRenderer
from moothall.render.knights.sheet import CENTRE_OF
from moothall.render.marks import MARK_NAMES

GAME, RENDERER = Knights(), KnightsRenderer()
# Strongest first, turn about: Red's 4 is two steps west of Blue's 1, and Red's 3 is just west of its own 2.
PLACED = "17.14 5.20 9.10 7.20 9.12 9.20 25.5 17.16"


def played(moves, terrain=None, seat=None):
    state = GAME.start(Header("knights", 2, {"terrain": terrain or {}}))
    for move in moves.split():
        state = GAME.play(state, move)
    return GAME.view(state, seat)


def crowded(terrain, moves):
    state, rng = GAME.start(Header("knights", 3, {"knights": 13, "terrain": terrain.written()})), Random(1)
    for _ in range(moves):
        state = GAME.play(state, GAME.random_move(state, rng))
        yield state


def opened(picture):
    return Image.open(BytesIO(picture.data)).convert("RGB")


def hexes(*names):
    return tuple(HEX_NAMED[name] for name in names)


@pytest.mark.parametrize("kind", KINDS[1:])
def test_terrain_is_drawn_on_its_own_hex(kind):
    before, after = (RENDERER.draw(played(PLACED, terrain)).convert("RGB") for terrain in ({}, {"25.20": kind}))
    x, y = (round(a + b) for a, b in zip(overview.CENTRE, CENTRE_OF[HEX_NAMED["25.20"]], strict=True))
    assert ImageChops.difference(before, after).getpixel((x, y)) != (0, 0, 0)


def test_each_kind_of_terrain_has_its_own_look_even_in_greyscale():
    looks = {RENDERER.draw(played(PLACED, {"25.20": kind})).convert("L").tobytes() for kind in KINDS[1:]}
    assert len(looks) == 3 + len(DIRECTIONS)


def test_the_words_give_ground_neighbours_and_enemies_from_the_viewers_side():
    view = played(PLACED, {"17.14": "road", "25.6": "slope SE", "17.16": "clearing"}, seat=0)
    assert RENDERER.describe(view, MARK_NAMES).startswith(
        "The Knights. Red to move. Red: 4 at 17.14 road, 3 at 9.10, 2 at 9.12, 1 at 25.5. "
        "Blue: 4 at 5.20, 3 at 7.20, 2 at 9.20, 1 at 17.16. Blue's 1 is E-E of 4, on a clearing. "
        "Knight 1 has a slope down SE to the E. "
    )
    assert "Red's 4 is W-W of 1, on a road" in RENDERER.describe(replace(view, seat=1), MARK_NAMES)


@pytest.mark.parametrize("terrain", [county("words", 3), scattered("words")])
def test_all_39_knights_and_the_viewers_ground_fit_the_alt_text(terrain):
    for state in list(crowded(terrain, 78))[38::13]:
        view = GAME.view(state, 1)
        text = RENDERER.describe(view, MARK_NAMES)
        assert len(text) <= ALT_TEXT_LIMIT
        for seat, rank, spot in view.knights:
            assert f"{rank} at {NAME_OF[spot]} {terrain.kind(spot) if seat == 1 else ''}".strip() in text


def test_the_news_gives_each_turn_a_line_with_its_fights():
    view = played(f"{PLACED} E hold hold hold hold hold hold hold E")
    assert RENDERER.news(view, MARK_NAMES) == (
        "Blue held.\nRed moved **4** E. ⚔️ **4** took Blue's **1** at 17.16: Blue is out."
    )
    assert [RENDERER.standing(view, seat) for seat in range(2)] == ["4 knights", "fallen"]


def test_the_news_tells_a_slide_into_a_friend_and_a_failed_attack():
    view = played(f"{PLACED} E E hold hold hold hold W", {"9.10": "slope E"})
    red, blue = RENDERER.news(view, MARK_NAMES).splitlines()
    assert red == "Red moved **4** E and **3** E. ⚔️ **3** slid into their own **2**, and **2** was lost at 9.12."
    assert blue == "Blue moved **1** W. ⚔️ **1** was lost attacking Red's **4** at 17.15: Blue is out."


@pytest.mark.parametrize("focus", [None, HEX_NAMED["17.14"]])
def test_every_part_of_a_plan_shows_in_the_picture_and_the_words(focus):
    bare = Planning(played(PLACED), 0, focus)
    plans = [
        bare,
        replace(bare, selected=4),
        replace(bare, arrows=[Arrow(hexes("17.14"))]),
        replace(bare, arrows=[Arrow(hexes("17.14", "17.15"))]),
        replace(bare, arrows=[Arrow(hexes("17.14", "17.15"), dangerous=True)]),
        replace(bare, arrows=[Arrow(hexes("17.14"), dangerous=True)]),
        replace(bare, labels={HEX_NAMED["17.13"]: "W"}),
        replace(bare, targets=[Target(4, HEX_NAMED["15.12"])]),
        replace(bare, areas=[Area("Front", hexes("15.12", "15.13"))]),
    ]
    pictures = [plan_picture(plan) for plan in plans]
    assert len({picture.data for picture in pictures}) == len({picture.alt for picture in pictures}) == len(plans)
    assert "Planned: 4 E (danger)" in pictures[4].alt


def test_drawing_a_plan_leaves_no_trace_on_the_public_board_or_the_next_close_up():
    view, focus = played(PLACED), HEX_NAMED["17.14"]
    before = RENDERER.picture(view), plan_picture(Planning(view, 1, focus))
    for where in (None, focus):
        plan_picture(Planning(view, 0, where, 4, [Arrow(hexes("17.14", "17.15"))], targets=[Target(4, focus - 2)]))
    assert (RENDERER.picture(view), plan_picture(Planning(view, 1, focus))) == before


@pytest.mark.parametrize("name", ["1.15", "17.1", "34.15", "18.30"])
def test_a_close_up_at_the_coast_keeps_its_size_and_lists_its_choices(name):
    labels = {spot: NAME_OF[spot] for spot in around(HEX_NAMED[name], 2)}
    picture = plan_picture(Planning(played(""), 0, HEX_NAMED[name], labels=labels))
    assert opened(picture).size == (960, 972)
    assert picture.alt.endswith(f"Choices: {', '.join(labels.values())}.")


def test_the_lobby_shows_each_map_and_says_what_is_on_it():
    game, maps = GAMES["knights"], ({}, county("lobby", 2).written())
    openings = (game.view(game.start(Header("knights", 2, {"terrain": each})), None) for each in maps)
    blank, dealt = map(KnightsRenderer().preview, openings)
    assert blank.data != dealt.data
    assert blank.alt == "A round county of 807 hexes, all open ground."
    assert "of road" in dealt.alt


def test_thirty_turns_of_the_largest_game_replay_in_500_kb():
    views = [GAME.view(state, None) for state in list(crowded(county("replay", 3), 39 + 13 * 30))[39::13]]
    picture = animate(RENDERER, views)
    assert Image.open(BytesIO(picture.data)).n_frames == 30
    assert len(picture.data) < 500_000
