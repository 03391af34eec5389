"""What people really type into `/move`."""

from random import Random

import pytest

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.controls.typed import tidy
from moothall.bot.faults import Refusal
from moothall.engine.contract import Header
from moothall.engine.errors import GameError

DATE, PLACED = {"date": "2027-01-02"}, [f"{row}.{column}" for row in (17, 16, 15, 14) for column in (5, 25)]
POSITIONS = {
    "wassail": ("wassail", 2, {}, []),
    "bailiwick": ("bailiwick", 2, {}, ["1"]),
    "bidding": ("calendar", 4, DATE, []),
    "leading": ("calendar", 4, DATE, ["bid 1"] * 4),
    "betting": ("poker", 3, {}, []),
    "drawing": ("poker", 2, {"variant": "draw"}, ["call", "check"]),
    "placing": ("knights", 2, {}, []),
    "marching": ("knights", 2, {}, PLACED),
}


def position(name):
    key, seats, options, moves = POSITIONS[name]
    controls = CONTROLS[key]
    state = controls.game.start(Header(key, seats, options, "example"))
    for move in moves:
        state = controls.game.play(state, move)
    return controls, state


def meaning(controls, state, text):
    view = controls.game.view(state, controls.game.turn(state))
    return ", ".join(controls.typed(view, controls.blank, tidy(text)).moves)


@pytest.mark.parametrize(
    ("name", "moves", "texts"),
    [
        ("wassail", "3", "Three|3.|`3`|**tree 3**|\N{FULLWIDTH DIGIT THREE}|3!"),
        ("bailiwick", "writ 1", "Writ on the Mill.|📜 writ one"),
        ("bidding", "bid 3", "bid three|I bid 3"),
        ("bidding", "bid 0", "nil|Pass|zero"),
        ("leading", "Y10", "🌳Y10★|10 of Years|10y|lead ten of years"),
        ("betting", "call", "Call 20|call $20"),
        ("betting", "fold", "Check/Fold|Fold!"),
        ("betting", "raise 40", "min|min raise|raise by 20|$40"),
        ("betting", "raise 45", "half pot|½ pot|bet 1/2 pot|raise half the pot"),
        ("betting", "raise 70", "pot|70 (pot)|raise pot"),
        ("betting", "raise 1000", "All-in!|go all in|jam"),
        ("drawing", "draw", "keep all|none|0|exchange nothing"),
        ("drawing", "draw M4 Y5", "M4 Y5|🌳Y5, 🌜M4|keep Y10 Y15 Y19"),
        ("placing", "17.5", "17,5|17 5|17-5|Place knight 4 on 17.5"),
        ("marching", "E, E, E, E", "all east|Everyone E|move all knights east"),
        ("marching", "hold, hold, hold, hold", "pass|hold all"),
        ("marching", "NE, hold, hold, hold", "Knight 4: step north-east|move four NE"),
    ],
)
def test_a_move_is_read_however_it_is_put(name, moves, texts):
    assert {text: meaning(*position(name), text) for text in texts.split("|")} == dict.fromkeys(texts.split("|"), moves)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("wassail", "Resign", "`/resign`"),
        ("bidding", "lots", "from 0 to 13"),
        ("betting", "call 50", "costs 20"),
        ("drawing", "keep air", "do not hold Air"),
        ("placing", "place 1 at 17.5", "knight 4 is next"),
        ("placing", "middle", "formation"),
        ("marching", "4 north, 3 E", "due north"),
    ],
)
def test_what_cannot_be_played_is_told_why(name, text, cause):
    with pytest.raises((GameError, Refusal), match=cause):
        meaning(*position(name), text)


@pytest.mark.parametrize("name", POSITIONS)
def test_a_suggestions_label_means_what_its_value_does(name):
    (controls, state), rng = position(name), Random(0)
    for _ in range(8):
        if (seat := controls.game.turn(state)) is None:
            break
        for choice in controls.suggestions(controls.game.view(state, seat), ""):
            assert meaning(controls, state, choice.label) == meaning(controls, state, choice.value), choice
        state = controls.game.play(state, controls.game.random_move(state, rng))


async def test_move_tidies_what_it_is_sent(world):
    game = await world.start()
    assert "Hang in tree 3" in (await game.mover.slash("move", move="`Tree three`.")).text
    assert game.sitting.moves == ("3",)
