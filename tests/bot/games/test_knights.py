"""The Knights, played through simcord."""

import pytest

from moothall.bot.controls.knights.notes import Diplomacy
from moothall.bot.controls.knights.turns import PANEL
from moothall.engine.knights.hexes import HEX_NAMED
from tests.engine.knights.positions import side

PLAY = "Play this turn"


async def formed_up(world, people=2, choices=("blank",), formation="Line", computers=()):
    game = await world.start("knights", people, computers, choices)
    for seat in game.sitting.people:
        await game.at(seat).press(game.board, formation)
    assert not game.sitting.state.placing
    return game


async def play_sensibly(person, panel):
    """Advance when nobody is near, and otherwise commit."""
    [label] = [one for one in ("Advance until contact", PLAY, "Play it anyway") if one in panel.labels][:1]
    await person.press(panel, label)


@pytest.mark.parametrize(
    ("people", "computers", "choices"),
    [
        (2, (), ("blank", "forced")),
        (1, ("novice",), ("scattered", "7")),
        (1, ("novice", "apprentice"), ("county",)),
    ],
)
async def test_a_whole_game_is_played_from_the_panel(world, people, computers, choices):
    game = await formed_up(world, people, choices, "Vanguard", computers)
    assert game.sitting.state.forced_march == ("forced" in choices)
    assert bool(game.sitting.header.options.get("terrain")) != ("blank" in choices)
    panels = {game.at(seat): await game.at(seat).press(game.board, PANEL) for seat in game.sitting.people}
    while game.table.is_open:
        await play_sensibly(game.mover, panels[game.mover])
    assert "Rematch" in game.board.labels
    assert game.table.ending.places.count(1) >= 1


async def test_thirteen_knights_take_at_most_four_clicks_a_turn(world, record_property):
    """Every turn in contact, the player also steers a knight by hand, and every fifth gives one a new order."""
    game = await world.start("knights", 1, ["apprentice"], ["13"])
    [seat] = game.sitting.people
    person, clicks = game.at(seat), 2
    await person.press(game.board, "Pincers")
    panel = await person.press(game.board, PANEL)
    while game.table.is_open:
        if "Advance until contact" not in panel.labels:
            field = game.sitting.state
            await person.choose(panel, str(field.rank))
            if game.table.seats[seat].turns % 5:
                keys = [one for one in panel.buttons if ":steer " in one["custom_id"] and not one.get("disabled")]
                await person.press(panel, custom_id=min(keys, key=lambda one: one["style"])["custom_id"])
            else:
                await person.choose(panel, "hunt")
            clicks += 2
        await play_sensibly(person, panel)
        clicks += 1
    turns = game.table.seats[seat].turns - 13
    record_property("clicks a turn", (clicks, turns))
    assert turns >= 10
    assert clicks / turns <= 4


async def test_knights_are_placed_by_area_and_hex_or_by_typing(world):
    game = await world.start("knights", choices=["blank"])
    red, blue = game.at(0), game.at(1)
    panel = await red.press(game.board, PANEL)
    await blue.slash("move", move="Keep")
    await red.choose(panel, "B3")
    await red.choose(panel, "17.9")
    await blue.slash("move", move=" KEEP ")
    await red.press(panel, "Type a hex")
    assert "not on your side" in (await red.submit("17.25", panel)).text
    await red.slash("move", move="17.5")
    await red.choose(panel, "18.9")
    await red.choose(panel, "21.7")
    assert side(game.sitting.state, 0) == {4: "17.9", 3: "17.5", 2: "18.9", 1: "21.7"}
    assert "no orders yet" in (await red.press(game.board, "Follow my orders")).text


async def test_a_plan_is_private_survives_a_restart_and_is_committed_at_once(world):
    game = await formed_up(world)
    red, board = game.at(0), game.board.text
    panel = await red.press(game.board, PANEL)
    await red.choose(panel, "4")
    await red.press(panel, "NW")
    await red.choose(panel, "choose hex")
    await red.choose(panel, "B1")
    await red.choose(panel, "5.11")
    assert panel.private and "March to 5.11" in panel.text and "Steered by you: **4**\xa0NW" in panel.text
    assert game.board.text.split("Time is up")[0] == board.split("Time is up")[0]
    await world.restart()
    position, before = game.table.position, len(game.sitting.moves)
    await red.press(panel, PLAY)
    assert (game.table.position, len(game.sitting.moves), game.sitting.moves[before]) == (
        position + 1,
        before + 4,
        "NW",
    )
    own = game.sitting.notes(0).own
    assert (own.steered, own.orders[3].target) == ({}, HEX_NAMED["5.11"])


async def test_an_advance_goes_on_by_itself_and_halts_at_contact(world):
    game = await formed_up(world, formation="Keep")
    red, blue = game.at(0), game.at(1)
    for person in (red, blue):
        panel = await person.press(game.board, PANEL)
        await person.choose(panel, "attack")
    await blue.press(panel, "Advance until contact")
    await red.press(game.board, "Advance until contact")
    assert game.table.seats[0].turns >= 4 + 4
    assert game.sitting.game.scores(game.sitting.state) == (4, 4)
    assert "Advance until contact" not in game.board.labels
    assert "An enemy is near" in (await game.mover.slash("move", move="advance")).text


async def test_a_typed_turn_is_played_whole_or_not_at_all(world):
    game = await formed_up(world)
    red, before = game.at(0), game.sitting.moves
    assert "Knight 3 may take two steps only" in (await red.slash("move", move="4 NE, 3 E-E, 1 hold")).text
    assert game.sitting.moves == before
    await red.slash("move", move="1 Hold, 4 ne,3 west")
    four, three, two, one = game.sitting.moves[len(before) :]
    assert (four, three, one) == ("NE", "W", "hold")
    assert two != "hold", "a knight that is not named follows its order"


async def test_a_missed_turn_is_played_by_the_standing_orders(world):
    game = await formed_up(world)
    before = len(game.sitting.moves)
    await world.advance(301)
    assert len(game.sitting.moves) == before + 4
    assert set(game.sitting.moves[before:]) != {"hold"}


async def test_a_truce_is_public_a_betrayal_is_announced_and_a_take_back_undoes_both(world):
    game = await world.start("knights", 3, choices=["blank"], friendly=True)
    for spot in ["9.14", "9.18", "30.12", "5.9", "5.21", "30.14", "9.5", "9.16", "30.16", "15.3", "15.27", "30.18"]:
        await game.mover.slash("move", move=spot)
    red, blue = game.at(0), game.at(1)
    await blue.press(await blue.press(game.board, PANEL), "Offer Red a truce")
    assert "not yours" in (await game.at(2).press(game.board, "Accept Blue's truce")).text
    await red.press(game.board, "Accept Blue's truce")
    assert "Truce: 🔴 Red and 🟦 Blue" in game.board.text
    for typed in ("4 E", "orders", "orders", "4 E"):
        await game.mover.slash("move", move=typed)
    assert "Betrayal!" in game.board.text and "Truce:" not in game.board.text

    async def take_back(asker):
        await asker.press(game.board, "Take back")
        for other in {red, blue, game.at(2)} - {asker}:
            await other.press(game.board, "Agree")
        return game.sitting.notes(None).public

    await world.restart()
    assert (await take_back(red)).betrayals == ()
    assert "Truce: 🔴 Red and 🟦 Blue" in game.board.text
    assert (await take_back(red)).truces == ((0, 1),), "it was agreed before this move too"
    assert await take_back(game.at(2)) == Diplomacy()
