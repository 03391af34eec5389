"""Faults, restarts, races, and messages or channels that go missing."""

import asyncio
from copy import deepcopy

import discord
import pytest
from sqlalchemy import text

from moothall.bot.clock import DAY, HOUR
from moothall.bot.controls.contract import Step
from moothall.bot.faults import Stale
from moothall.bot.screens.parts import plain
from moothall.bot.tables import turns
from moothall.bot.tables.model import End
from moothall.bot.tables.movers import Movers

SECRET = "M7"


def fail(*_):
    raise RuntimeError(SECRET)


@pytest.mark.parametrize("where", ["rules", "store"])
async def test_a_fault_in_a_move_gets_an_apology_and_changes_nothing(world, faults, monkeypatch, where):
    game = await world.start(people=2)
    mover, board = game.mover, game.board

    with monkeypatch.context() as patch:
        if where == "rules":
            patch.setattr(type(game.sitting.game), "play", fail)
        else:
            # The table's row is written first, and must be rolled back with the move.
            patch.setattr("moothall.bot.store.tables._ADD_MOVES", text("INSERT INTO nowhere VALUES (1)"))
        apology = await mover.press(board, "Tree 1")
    assert apology.private
    assert "not played" in apology.text
    assert SECRET not in faults.pop()
    await mover.press(board, "Tree 2")
    await world.restart()
    assert game.sitting.moves == ("2",)


async def test_a_computer_that_fails_still_moves(world, faults, monkeypatch):
    game = await world.start(people=1, computers=["novice"])
    played = len(game.sitting.moves)
    monkeypatch.setattr("moothall.bot.thinking.jobs.choose", fail)
    await game.mover.press(game.board, "Tree 6")
    assert len(game.sitting.moves) == played + 2
    assert game.table.effort_cut
    assert "thinking for novice" in faults.pop()


@pytest.mark.parametrize("hook", ["stand_in", "automatic"])
@pytest.mark.parametrize("fault", [fail, lambda *_: Step(["9"]), lambda *_: Step()], ids=["raises", "illegal", "empty"])
async def test_a_faulty_move_made_for_a_person_does_not_stop_the_clock(world, faults, monkeypatch, hook, fault):
    game = await world.start(people=2)
    monkeypatch.setattr(type(game.sitting.controls), hook, fault)
    await world.advance(125)
    assert len(game.sitting.moves) == 1
    assert "ran out of time" in game.board.text
    assert {"moving for a player" in line for line in faults} == {True}
    faults.clear()


async def test_a_computer_does_not_think_once_the_game_is_paused(world):
    game = await world.start(people=2, computers=["novice"])
    tables, now = world.hall.tables, world.clock.now()
    while game.table.seats[game.sitting.turn].is_person:
        await tables.change(game.id, lambda it: turns.take(it, it.turn, Step(it.game.legal(it.state)[-1:]), now))
    due = game.sitting
    await tables.change(game.id, lambda it: it.but(paused=True))
    await Movers(tables, world.hall.thinker, world.clock).move(due)
    assert game.sitting.moves == due.moves


async def test_a_deleted_board_is_posted_again(world):
    game = await world.start(people=2)
    old = game.board
    world.env.backend.delete_message(old.channel_id, old.id)
    await world.env.settle()
    assert game.board.id != old.id
    await game.mover.press(game.board, "Tree 1")
    assert game.sitting.moves == ("1",)


async def test_a_table_that_cannot_be_shown_waits_with_its_clock_stopped(world):
    game = await world.start(people=2)
    await world.restart()
    world.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    before = len(world.env.http_requests)
    await game.mover.slash("move", move="1")
    await world.advance(HOUR)
    assert game.sitting.moves == ("1",)
    assert len(world.env.http_requests) - before < 20

    world.env.backend.faults.clear()
    while game.mover.mention + " **to" not in game.board.text:
        await world.advance(60)
    assert game.sitting.moves == ("1",)
    await world.advance(120)
    assert len(game.sitting.moves) == 2


async def test_a_table_that_stays_out_of_reach_closes_with_no_result(world):
    game = await world.start(people=2)
    await world.restart()
    world.env.inject_error("*", "/channels/*", status=403, code=50001, times=None)
    await game.mover.slash("move", move="1")
    await world.advance(8 * DAY)
    assert (game.table.ending.how, game.table.ending.places) == (End.UNREACHABLE, None)


async def test_in_an_archived_thread_the_board_is_sent_afresh(world):
    game = await world.start(people=2, choices=["1 day"])
    old = game.board
    world.env.inject_error("PATCH", f"/channels/*/messages/{old.id}", status=400, code=50083, times=None)
    await world.advance(DAY)
    assert game.board.id != old.id
    assert "ran out of time" in game.board.text


async def test_a_deleted_channel_closes_its_tables_with_no_result(world):
    games = [await world.start(people=2), await world.start(people=2)]
    world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()
    assert [game.table.ending.how for game in games] == [End.UNREACHABLE] * 2


async def test_old_buttons_work_after_a_restart_in_every_phase(world, rng):
    game = await world.lobby(people=2, computers=["novice"])
    await world.restart(down=HOUR)
    await world.people[0].press(game.board, "Start")
    for _ in range(3):
        await game.mover.press(game.board, game.board.labels[0])
        before = game.sitting
        await world.restart(down=HOUR)
        assert (game.sitting.state, game.sitting.header) == (before.state, before.header)
    await game.play_out(rng)
    await world.restart()
    await world.people[0].press(game.board, "Rematch")
    assert (await world.newest_game(world.people[0])).table.is_rematch


async def test_what_a_dead_process_owed_is_done_after_the_restart(world):
    game = await world.start(people=1, computers=["novice"])
    played, shown = len(game.sitting.moves), game.board.alt
    await world.hall.tables.change(game.id, lambda it: turns.act(it, game.mover.id, Step(["6"]), world.clock.now()))
    await world.restart(down=30)
    assert len(game.sitting.moves) == played + 2
    assert game.board.alt != shown


async def test_a_stale_click_plays_nothing_and_repairs_its_message(world):
    game = await world.start(people=2)
    first, old = game.mover, deepcopy(game.board.stored.components)
    await first.press(game.board, "Tree 1")
    await game.mover.press(game.board, "Tree 2")
    current = game.board.text
    game.board.stored.components = old
    refusal = await first.press(game.board, "Tree 1")
    assert refusal.private
    assert "nothing was played" in refusal.text
    assert game.sitting.moves == ("1", "2")
    assert game.board.text == current


async def test_of_clicks_that_arrive_together_exactly_one_is_played(world):
    game = await world.start(people=2)
    position, now = game.table.position, world.clock.now()

    def click(user):
        def change(sitting):
            return turns.act(sitting, user, turns.read_press(sitting, user, position, "play 3", []), now)

        return world.hall.tables.change(game.id, change)

    users = [game.mover.id, game.mover.id, game.waiter.id]
    results = await asyncio.gather(*map(click, users), return_exceptions=True)
    assert [isinstance(result, Stale) for result in results] == [False, True, True]
    assert game.sitting.moves == ("3",)


async def test_a_move_made_while_the_stand_in_thinks_is_the_only_one_played(world, monkeypatch):
    game = await world.start(people=2)
    choose, mover = world.hall.thinker.choose, game.mover

    async def overtaken(*job):
        await world.hall.tables.change(game.id, lambda it: turns.act(it, mover.id, Step(["6"]), world.clock.now()))
        return await choose(*job)

    monkeypatch.setattr(world.hall.thinker, "choose", overtaken)
    await world.advance(121)
    assert game.sitting.moves == ("6",)
    assert "ran out of time" not in game.board.text
    assert f"{game.mover.mention} **to" in game.board.text


async def test_a_repeated_send_that_brings_back_an_old_message_updates_it(world, monkeypatch):
    post = world.client.post
    first = await post.send(world.channel.id, plain("Before"), "hand")

    async def enforce_nonce(channel, **_):
        return world.messages()[0].native.message

    monkeypatch.setattr(discord.PartialMessageable, "send", enforce_nonce)
    assert await post.send(world.channel.id, plain("After"), "hand") == first
    assert [message.text for message in world.messages()] == ["After"]
