from datetime import date

from PIL import ImageStat

from moothall.render.calendar.almanac import almanac
from moothall.render.calendar.renderer import CalendarRenderer
from moothall.render.contract import ALT_TEXT_LIMIT
from moothall.render.marks import MARK_NAMES
from tests.engine.calendar.positions import GAME, after, holding

RENDERER = CalendarRenderer()
DEAL = holding("Y9 Y8 M1", "E2 E1 F5", "M4 Y11 F1", "Y12 Y13 M3", bids=(1, 2, 0, 1))


def test_the_words_are_enough_to_play_from():
    text = RENDERER.describe(GAME.view(after(DEAL, "Y9", "E2", "M4"), 3), MARK_NAMES)
    assert "Green to follow with Months or Years. The date: Air, Fourday 2, Month 2 and Year 2." in text
    assert "This trick: Red Y9, Blue sluffed, Gold M4. Gold is winning." in text
    assert "You are Green, and hold, highest first: M3 Y12 Y13." in text
    assert "Blue: 0 pts, took 0 of 2, 2 cards." in text


def test_the_last_trick_stays_in_sight_while_the_next_is_played():
    views = [GAME.view(after(DEAL, led, "E2", "M4", "M3", "Y12"), None) for led in ("Y9", "Y8")]
    assert "**Last trick** to Green: 🌳Y9, a sluff, 🌜M4, **🌜M3**." in RENDERER.news(views[0], MARK_NAMES)
    assert RENDERER.draw(views[0]).tobytes() != RENDERER.draw(views[1]).tobytes()


def test_the_last_trick_of_a_hand_stays_beside_its_score_sheet():
    view = GAME.view(after(holding("Y2", "Y8", "Y9", bids=(1, 1, 0)), "Y2", "Y8", "Y9"), None)
    assert RENDERER.news(view, MARK_NAMES).splitlines()[:4] == [
        "**Last trick** to Red: **🌳Y2**, 🌳Y8, 🌳Y9.",
        "**Hand 1**",
        "Red bid 1, took 1: **+2**",
        "Blue bid 1, took 0: **−1**",
    ]


def test_which_card_was_sluffed_shows_nowhere():
    one, other = (GAME.view(after(DEAL, "Y9", card), 2) for card in ("E2", "F5"))
    assert RENDERER.picture(one) == RENDERER.picture(other)


def test_the_winning_card_is_plain_in_greyscale():
    """The same card in the same place, once ahead and once behind."""
    ahead, behind = (
        RENDERER.draw(GAME.view(after(holding(f"{led} Y20", "Y5 Y21", "Y6 Y22"), led, "Y5"), None))
        .convert("L")
        .crop((420, 440, 540, 465))
        for led in ("Y9", "Y3")
    )
    assert ImageStat.Stat(ahead).mean[0] > ImageStat.Stat(behind).mean[0] + 30


def test_the_longest_run_of_ties_fits_its_words():
    pairs = [("M1", "M3"), ("M4", "M13"), ("M5", "M12"), ("M6", "M11"), ("M7", "M10"), ("M8", "M9")]
    first, second = (" ".join(cards) for cards in zip(*pairs, strict=True))
    state = after(holding(f"{first} Y3", f"{second} Y4", *(f"Y{n} Y{n + 10}" for n in range(10, 15))), "M1", "M3")
    state = after(state, *(f"Y{n}" for n in range(10, 15)), *(card for pair in pairs[1:] for card in pair))
    picture = RENDERER.picture(GAME.view(state, 0))
    assert len(picture.alt) <= ALT_TEXT_LIMIT
    assert "tie-break: Red M8, Blue M9." in picture.alt


def test_the_almanac_names_the_date_and_the_whole_order():
    alt = almanac(date(2027, 3, 19)).alt
    assert alt.startswith("19 March 2027 is Air, Fourday 7, Month 4 and Year 2.")
    assert "Fourdays: F7 > F1 = F6 > F2 = F5 > F3 = F4." in alt
