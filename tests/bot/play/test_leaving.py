"""Resigning, agreeing to stop, and being stopped."""

import pytest

from moothall.bot.tables.model import End


async def resign(person):
    await person.press(await person.slash("resign"), "Resign")


async def test_resigning_is_confirmed_and_ends_a_game_of_two(world):
    game = await world.start(people=2)
    leaver = game.at(1)
    await leaver.press(await leaver.slash("resign"), "Play on")
    assert game.table.is_open
    await resign(leaver)
    assert game.table.ending.places == (1, 2)
    assert f"{game.at(0).mention} wins" in game.board.text


async def test_with_more_seats_a_computer_plays_on_and_leavers_are_placed_last(world, rng):
    game = await world.start(people=4)
    await resign(game.at(0))
    assert len(game.sitting.moves) == 1
    await resign(game.at(2))
    assert "have left" in (await game.at(2).press(game.board, "Tree 6")).text
    await game.play_out(rng)
    places = game.table.ending.places
    assert (places[0], places[2]) == (4, 3)


async def test_when_the_last_person_leaves_the_game_and_the_thinking_stop(world):
    game = await world.start(people=1, computers=["novice", "novice"])
    moves = game.sitting.moves
    await resign(world.people[0])
    await world.advance(60)
    assert (game.table.ending.how, game.sitting.moves) == (End.FORFEIT, moves)
    assert world.hall.thinker.waiting == 0


@pytest.mark.parametrize(("label", "places"), [("Offer a draw", (1, 1, 1)), ("Call the game off", None)])
async def test_an_offer_needs_everyone(world, label, places):
    game = await world.start(people=3)
    await game.at(0).press(await game.at(0).press(game.board, "More"), label)
    assert "already agreed" in (await game.at(0).press(game.board, "Agree")).text
    await game.at(1).press(game.board, "Agree")
    assert game.table.is_open
    await game.at(2).press(game.board, "Agree")
    assert not game.table.is_open
    assert game.table.ending.places == places


async def test_playing_on_declines_an_offer(world):
    game = await world.start(people=2)
    await game.waiter.press(await game.waiter.press(game.board, "More"), "Offer a draw")
    await game.mover.press(game.board, "Tree 1")
    assert "Agree" not in game.board.labels


async def test_an_offer_does_not_wait_for_someone_who_has_been_knocked_out(world, monkeypatch):
    game = await world.start(people=3)
    await game.at(0).press(await game.at(0).press(game.board, "More"), "Offer a draw")
    await game.at(1).press(game.board, "Agree")
    monkeypatch.setattr(type(game.sitting.game), "is_out", lambda _, state, seat: seat == 2 and bool(state.hung))
    await game.at(0).press(game.board, "Tree 1")
    await game.at(0).press(await game.at(0).press(game.board, "More"), "Offer a draw")
    await game.at(1).press(game.board, "Agree")
    assert game.table.ending.how is End.DRAWN


async def test_computers_agree_to_no_draws(world):
    game = await world.start(people=1, computers=["novice"])
    assert "Offer a draw" not in (await game.mover.press(game.board, "More")).labels


async def test_only_a_moderator_ends_a_table(world):
    game = await world.start(people=2)
    assert "End it as a moderator" not in (await world.people[3].press(game.board, "More")).labels
    await world.moderator.slash("admin end")
    assert game.table.ending.how is End.MODERATOR
    assert "A moderator ended" in game.board.text
    assert (await world.start(people=2)).table.channel == world.channel.id


@pytest.mark.parametrize("friendly", [True, False])
async def test_a_latecomer_takes_a_computers_seat_only_in_a_friendly_game(world, rng, friendly):
    game = await world.start(people=2, computers=["novice"], friendly=friendly)
    late = world.people[3]
    menu = await late.press(game.board, "More")
    assert menu.labels[0].startswith("Play") == friendly
    if friendly:
        await late.press(menu, menu.labels[0])
        assert late.mention in game.board.text
        await game.play_out(rng)
        assert game.table.seats[game.table.seat_of(late.id)].turns >= 7
