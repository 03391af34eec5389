from dataclasses import replace

import pytest
from PIL import ImageChops

from moothall.engine.bailiwick.survey import WARDS
from moothall.render.bailiwick import wards
from moothall.render.bailiwick.inks import WASHES
from moothall.render.bailiwick.plan import PLOTS, SHELF, on_ring
from moothall.render.bailiwick.renderer import BailiwickRenderer
from moothall.render.contract import ALT_TEXT_LIMIT
from moothall.render.kit.colours import GOLD
from moothall.render.marks import MARK_NAMES, MARKS
from tests.engine.bailiwick.feoffs import GAME, after

RENDERER = BailiwickRenderer()


def view(moves, **options):
    return GAME.view(after(moves, **options), None)


def drawn(shown):
    return RENDERER.draw(shown).convert("RGB")


def area_of(colour, image, x, y, reach):
    counts = image.crop((x - reach, y - reach, x + reach, y + reach)).getcolors()
    return sum(count for count, each in counts if each == colour)


@pytest.mark.parametrize("ward", WARDS)
def test_a_ward_is_washed_in_its_holders_colour(ward):
    x, y = PLOTS[ward].sign
    for moves, holder in (("", None), (f"{ward + 1}", 0), (f"{(ward + 3) % 7 + 1} {ward + 1}", 1)):
        image = drawn(view(moves))
        washed = [area_of(wash.mid, image, x, y - 90, 60) > 300 for wash in WASHES]
        assert washed == [holder == 0, holder == 1]


@pytest.mark.parametrize("ward", WARDS)
def test_the_widest_sign_lies_within_its_ward(ward):
    sign, stencil, (x, y) = wards.sign(ward, 99, 0), wards.stencil(ward), PLOTS[ward].sign
    left, top = x + sign.left - stencil.left, y + sign.top - stencil.top
    beneath = stencil.image.crop((left, top, left + sign.image.width, top + sign.image.height))
    assert ImageChops.subtract(sign.image.getchannel("A"), beneath.convert("L")).getbbox() is None


def test_a_chain_is_drawn_only_between_neighbours_with_one_holder():
    image = drawn(view("7 3 1 2 5"))
    between = {"7-1": -90, "1-2": -36, "2-3": 16, "4-5": 114}
    marked = {
        pair: [seat for seat in (0, 1) if area_of(MARKS[seat].tones.dark, image, *on_ring(bearing), 18) > 200]
        for pair, bearing in between.items()
    }
    assert marked == {"7-1": [0], "1-2": [], "2-3": [1], "4-5": []}


@pytest.mark.parametrize("gate", WARDS)
def test_the_gatehouse_faces_its_ward(gate):
    image = drawn(view("", gate=gate + 1))
    golden = [area_of(GOLD.mid, image, *on_ring(plot.bearing, 0.6), 22) for plot in PLOTS]
    assert golden.index(max(golden)) == gate


def test_coming_first_and_holding_the_writ_each_show():
    one, other = view("1 1 2 2 5 5"), view("2 1 1 2 5 5")
    assert drawn(one).crop((690, 120, 810, 170)) != drawn(other).crop((690, 120, 810, 170))
    served = replace(one, feoff=one.feoff._replace(writs=(True, False)))
    left, top, _, _ = ImageChops.difference(drawn(one), drawn(served)).getbbox()
    assert left > 480 and top > SHELF


def test_the_description_is_enough_to_play_from():
    assert RENDERER.describe(view("7 6 1 1 4 4 6 w4"), MARK_NAMES) == (
        "Bailiwick. Red to place a cube. The wards form a ring. "
        "1 Mill, worth 5: Red holds 1 to 1, came first. 2 Wharf, worth 3: empty. "
        "3 Market, at the gate, worth 4: empty. 4 Forge, worth 3: Blue holds 1 to 0, came second. "
        "5 Vineyard, worth 5: empty. 6 Common, worth 4: Blue holds 1 to 1, came first. "
        "7 Churchyard, worth 5: Red holds 1 to 0, came first. "
        "Red: 14 points (wards 10 + chains 2 + speaker 2), chain 7-1, 6 cubes left, has the writ. "
        "Blue: 7 points (wards 7), 6 cubes left, writ used. Last move: Blue's writ in 4."
    )


def test_the_fullest_description_fits_the_alt_text():
    fullest = view("1 1 2 2 3 3 4 4 5 5 6 6 7 7 1 1", worths=[99] * 7, cubes=12)
    assert len(RENDERER.describe(fullest, MARK_NAMES)) <= ALT_TEXT_LIMIT


@pytest.mark.parametrize(
    ("moves", "news"),
    [
        ("4 4", "Red claimed **4 Forge**.\nBlue contested **4 Forge**."),
        ("1 1 2 2 2 1", "Red guarded **2 Wharf**.\nBlue took **1 Mill**."),
        ("1 w1", "Red claimed **1 Mill**.\nBlue served the writ in **1 Mill**, and emptied it."),
        ("2 1 1 2 w1", "Blue contested **2 Wharf**.\nRed served the writ in **1 Mill**, and took it."),
    ],
)
def test_the_news_tells_what_each_stewards_latest_move_did(moves, news):
    assert RENDERER.news(view(moves), MARK_NAMES) == news


def test_the_end_gives_the_reckoning_and_names_the_tie_break():
    ended = view("1 3 1 3", worths=[3, 1, 5, 1, 1, 1, 1], cubes=2)
    assert RENDERER.standing(ended, 0) == "5 points"
    assert "5 points (wards 3 + speaker 2)" in RENDERER.describe(ended, MARK_NAMES)
    assert "Blue wins: level on points and wards, but holding the gate ward" in RENDERER.describe(ended, MARK_NAMES)
    outright = view("1 3 1 3", worths=[3, 1, 6, 1, 1, 1, 1], cubes=2)
    assert drawn(ended).crop((200, 0, 760, 70)) != drawn(outright).crop((200, 0, 760, 70))
