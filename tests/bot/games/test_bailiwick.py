"""Bailiwick at a table, through simcord."""

import pytest

from moothall.bot.controls.catalogue import CONTROLS
from moothall.engine.mind import LEVELS
from tests.engine.bailiwick.feoffs import GAME, after, seen

WARD_BUTTONS = ["1 Mill", "2 Wharf", "3 Market", "4 Forge", "5 Vineyard", "6 Common", "7 Churchyard"]


async def click_to_the_end(game, rng):
    while game.table.is_open:
        position = game.table.position
        if game.board.menus and rng.random() < 0.3:
            await game.mover.choose(game.board, rng.choice(game.board.menus[0]["options"])["value"])
        else:
            await game.mover.press(game.board, rng.choice(WARD_BUTTONS))
        assert game.table.position > position
    assert len(game.sitting.moves) == 20
    assert game.sitting.view(None).outcome.reason[1:] in game.board.text


async def test_two_people_play_a_feoff_and_the_rematch_keeps_the_map_and_swaps_the_seats(world, rng):
    game = await world.start("bailiwick")
    speaker, second = game.at(0), game.at(1)
    await click_to_the_end(game, rng)
    await speaker.press(game.board, "Rematch")
    rematch = await world.newest_game(speaker)
    await second.press(rematch.board, "Join")
    assert (rematch.at(0), rematch.at(1)) == (second, speaker)
    assert rematch.sitting.state.survey == game.sitting.state.survey


@pytest.mark.parametrize("level", LEVELS)
async def test_a_person_plays_a_feoff_against_each_level(world, rng, level):
    await click_to_the_end(await world.start("bailiwick", people=1, computers=[level]), rng)


async def test_the_map_shown_in_the_lobby_is_the_one_played(world):
    game = await world.lobby("bailiwick")
    shown = game.board.alt
    await world.people[0].press(game.board, "Start")
    assert game.sitting.header
    assert game.board.alt == shown


async def test_a_placement_is_a_button_and_the_writ_only_a_choice_from_the_menu(world):
    game = await world.start("bailiwick")
    assert game.board.labels[:7] == WARD_BUTTONS
    assert not game.board.menus
    await game.mover.press(game.board, "3 Market")
    assert not any("writ" in button["custom_id"] for button in game.board.buttons)
    [option] = game.board.menus[0]["options"]
    assert (option["label"], option["description"][:10]) == ("Writ in 3 Market", "Empties it")

    refusal = await game.waiter.choose(game.board, "writ 3")
    assert refusal.private and "not your turn" in refusal.text
    await game.mover.choose(game.board, "writ 3")
    await game.mover.slash("move", move="The Mill")
    assert game.sitting.moves == ("3", "writ 3", "1")
    assert "8 cubes left, has the writ" in game.board.alt
    assert game.board.alt.count("has the writ") == 1
    assert not game.board.menus


def test_each_writ_says_what_it_would_do_and_its_name_can_be_typed():
    controls, view = CONTROLS["bailiwick"], seen(after("1 1 2 3 3 4 2 4"))
    *_, menu = controls.board(view, controls.blank.public)
    assert {choice.value: choice.description for choice in menu.choices} == {
        "writ 1": "You keep it, with 1 against 0",
        "writ 3": "You take it, with 1 against 0",
        "writ 4": "They keep it, with 1 against 0",
    }
    assert tuple(GAME.read_move(controls.name_move(view, move)) for move in view.legal) == view.legal
