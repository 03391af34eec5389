"""What every game's renderer must do, at every table size."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import pairwise
from random import Random

import pytest
from PIL import Image

from moothall.bot.screens.board import main_screen, private_screen
from moothall.bot.screens.parts import Figure
from moothall.bot.tables.model import Preferences, Seat, Status, Table
from moothall.bot.tables.sitting import Sitting
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Header, Outcome
from moothall.render.catalogue import RENDERERS
from moothall.render.contract import ALT_TEXT_LIMIT
from moothall.render.marks import MARK_NAMES

every_table = pytest.mark.parametrize(("key", "seats"), [(key, n) for key in RENDERERS for n in GAMES[key].seats])


@cache
def random_game(key, seats):
    game, rng = GAMES[key], Random(seats)
    states = [game.start(Header(key, seats, game.sample_options(), "pictures"))]
    while game.turn(states[-1]) is not None:
        states.append(game.play(states[-1], game.random_move(states[-1], rng)))
    return states


def spread(items, count):
    """The first, the last and some between, so that a long game costs no more than a short one."""
    return [items[index] for index in sorted({step * (len(items) - 1) // (count - 1) for step in range(count)})]


def views(key, seats, positions):
    states = spread(random_game(key, seats), positions)
    return [GAMES[key].view(state, seat) for state in states for seat in (None, *range(seats))]


def test_every_game_has_a_renderer():
    assert RENDERERS.keys() == GAMES.keys()


@every_table
def test_the_uploaded_file_holds_the_picture_that_was_drawn(key, seats):
    renderer = RENDERERS[key]
    for view in views(key, seats, 4):
        picture = renderer.picture(view)
        decoded = Image.open(BytesIO(picture.data))
        assert decoded.format.lower() == picture.extension
        assert decoded.convert("RGB") == renderer.draw(view).convert("RGB")
        assert picture.alt == renderer.describe(view, MARK_NAMES)


@every_table
def test_every_position_has_words_for_every_seat(key, seats):
    renderer = RENDERERS[key]
    for view in views(key, seats, 60):
        assert 0 < len(renderer.describe(view, MARK_NAMES)) <= ALT_TEXT_LIMIT
        assert all(renderer.standing(view, seat) for seat in range(seats))
        assert view.turn is None or renderer.task(view)


@every_table
def test_a_game_stopped_early_is_drawn_with_a_result_or_without(key, seats):
    renderer = RENDERERS[key]
    for view in views(key, seats, 4)[:: seats + 2]:
        stopped = [replace(view, turn=None, legal=(), outcome=outcome) for outcome in (None, Outcome((1,) * seats, ""))]
        assert renderer.picture(stopped[0]).data != renderer.picture(stopped[1]).data
        assert all(renderer.standing(each, 0) for each in stopped)


@every_table
def test_there_is_news_after_every_move_and_none_before(key, seats):
    names = [f"<@{seat}>" for seat in range(seats)]
    news = [RENDERERS[key].news(view, names) for view in views(key, seats, 60)]
    assert not any(news[: seats + 1])
    assert all("<@" in text for text in news[seats + 1 :])


@every_table
def test_a_move_changes_the_picture(key, seats):
    for states in spread(list(pairwise(random_game(key, seats))), 24):
        before, after = (RENDERERS[key].draw(GAMES[key].view(state, None)) for state in states)
        assert before.tobytes() != after.tobytes()


@every_table
def test_a_view_gives_the_same_bytes_in_any_order_and_thread(key, seats):
    renderer = RENDERERS[key]
    shown = [GAMES[key].view(state, None) for state in spread(random_game(key, seats), 8)]
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(renderer.picture, shown))
    assert together[::-1] == [renderer.picture(view) for view in reversed(shown)]


def shown_to(seat, key, seats, state):
    """Every text, component id, picture, alt text and suggestion that the seat, or a spectator, gets."""
    people = tuple(Seat(user, preferences=Preferences(words=True)) for user in range(1, seats + 1))
    table = Table("table", key, 1, 1, 1, people, {}, "", 0, 0, Status.PLAYING)
    sitting = Sitting(table, Header(key, seats), (), state)
    parts = list(main_screen(sitting).parts)
    if seat is not None:
        parts += private_screen(sitting, seat).parts
    if seat == sitting.turn:
        parts += sitting.controls.suggestions(sitting.view(seat), "")
    return [part.draw(part.subject) if isinstance(part, Figure) else part for part in parts]


@pytest.mark.parametrize(
    ("key", "seats"), [(key, n) for key, game in GAMES.items() if game.hidden for n in (game.seats[0], game.seats[-1])]
)
def test_changing_what_a_seat_cannot_see_changes_nothing_on_its_screens(key, seats):
    game, told_apart = GAMES[key], False
    for state in spread(random_game(key, seats)[:-1], 6):
        mover = game.turn(state)
        for seat in (mover, (mover + 1) % seats, None):
            other = game.imagine(game.view(state, seat), Random(5))
            assert shown_to(seat, key, seats, other) == shown_to(seat, key, seats, state)
        told_apart |= shown_to(mover, key, seats, other) != shown_to(mover, key, seats, state)
    assert told_apart, "the mover's own screens should show that the deal was changed"


@pytest.mark.parametrize("key", RENDERERS)
def test_the_sample_is_a_game_under_way(key):
    renderer = RENDERERS[key]
    sample = renderer.sample()
    assert sample.outcome is None
    assert renderer.news(sample, MARK_NAMES)
    assert renderer.picture(sample).data
