"""`/privacy`, and what becomes of a server that removes the bot."""

import json

import pytest
from sqlalchemy import select

from moothall.bot.clock import DAY
from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.store import schema
from moothall.bot.store.puzzles import PuzzleStore
from tests.bot.ratings.playing import lines, play_the_opening, played, resign

HIDDEN = next(key for key, controls in CONTROLS.items() if controls.game.hidden)


async def everything(world):
    async with world.hall.database.read() as connection:
        return repr([(await connection.execute(select(table))).all() for table in schema.metadata.sorted_tables])


async def forget(person):
    page = await person.slash("privacy")
    await person.press(page, "Forget me")
    await person.press(page, "Forget me for good")
    assert "You are forgotten" in page.text


async def reconnect(client, listed):
    """Discord's READY lists servers as unavailable, and in an outage says no more of them. simcord lists none."""
    await client.on_shard_disconnect(0)
    for guild in listed:
        client._connection._add_guild_from_data({"id": str(guild), "unavailable": True})
    await client.on_shard_connect(0)
    await client.on_shard_ready(0)


async def pass_days(world, days):
    world.clock.time += days * DAY
    for _ in range(12):  # Long work takes a step at each tick.
        await world.clock.tick()


async def test_an_export_holds_ones_own_data_and_no_seed_or_cards(world):
    person, other = world.people[:2]
    await person.choose(await person.slash("preferences"), "never")
    await played(world, person, other)
    game = await world.start(HIDDEN, people=3)
    [file] = await (await person.press(await person.slash("privacy"), "Export mine")).files()
    export = json.loads(file)
    assert (export["user"], export["settings"]["preferences"]["pings"]) == (str(person.id), "never")
    assert [(result["fate"], result["rating"]) for result in export["results"]] == [("win", 1605)]
    assert game.id in [table["table_id"] for table in export["tables"]]
    assert game.sitting.header.seed not in file.decode() and str(other.dm.id) not in file.decode()
    assert not {"moves", "header", "seed"} & {key for table in export["tables"] for key in table}


async def test_forgetting_forfeits_every_seat_and_leaves_the_id_nowhere(world, rng):
    person, other, third = world.people[:3]
    rooms = [world.guild.create_text_channel(f"room{number}") for number in range(4)]
    await person.choose(await person.slash("preferences"), "at once")
    await PuzzleStore(world.hall.database).begin(person.id, "wassail", await world.hall.today(None), world.guild.id)
    await played(world, person, other)
    duel = await world.start()
    await play_the_opening(duel, rng)
    cards = await world.start(HIDDEN, people=3, channel=rooms[0])
    lobby = await world.lobby(channel=rooms[1])
    await world.start(people=1, computers=["novice"], channel=rooms[2])
    taken_over = await world.start(people=[person, other, world.people[3]], channel=rooms[3], friendly=True)
    await resign(taken_over, person)
    more = await third.press(taken_over.board, "More")
    await third.press(more, more.labels[0])
    await world.start(people=1, computers=["novice"], channel=person.dm)

    page = await person.slash("privacy")
    await person.press(page, "Forget me")
    assert "5 open tables" in page.text
    await person.press(page, "Keep my data")
    assert duel.table.is_open
    await forget(person)

    stored = await everything(world)
    assert str(person.id) not in stored and str(person.dm.id) not in stored
    assert person.id not in [user for sitting in world.hall.tables._cache.values() for user in sitting.table.users]
    assert f"{other.mention} wins" in duel.board.text and "*Forgotten player*" in duel.board.text
    assert cards.table.is_open and "*Forgotten player*" in cards.board.text
    assert lobby.table.users == (other.id,)
    profile = await other.slash("profile")
    assert "*Forgotten player* · 1 won, 1 lost" in profile.text
    assert "*Forgotten player*" in (await other.slash("leaderboard")).text
    assert "No finished games" in (await person.slash("profile")).text
    assert "<@-" not in (await other.press(duel.board, "Rematch")).text


@pytest.mark.parametrize("bot", ["running", "stopped", "disconnected"])
async def test_a_servers_data_goes_thirty_days_after_it_removes_the_bot(world, bot):
    await world.moderator.slash("admin pace", pace="live")
    await played(world, *world.people[:2])
    if bot == "stopped":
        del world.env.backend.guilds[world.guild.id]
        await world.restart(down=DAY)
    elif bot == "disconnected":
        await reconnect(world.client, listed=[])
    else:
        world.env.backend.remove_guild(world.guild.id)
    await pass_days(world, 0)
    await pass_days(world, 29.9)
    assert str(world.people[0].id) in await everything(world)
    await pass_days(world, 0.2)
    assert str(world.guild.id) not in (stored := await everything(world)) and str(world.people[0].id) not in stored


async def test_neither_an_outage_nor_a_removal_that_is_undone_deletes_anything(world):
    person = world.people[0]
    await played(world, person, 2)
    client, guild = world.client, world.client.get_guild(world.guild.id)
    client._connection.parse_guild_delete({"id": str(guild.id), "unavailable": True})
    await reconnect(client, listed=[guild.id])
    await pass_days(world, 40)
    assert str(person.id) in await everything(world)

    await client.on_guild_remove(guild)
    await pass_days(world, 10)
    await client.on_guild_join(guild)
    await pass_days(world, 40)
    assert str(person.id) in await everything(world)

    await client.on_guild_remove(guild)
    await world.restart(down=40 * DAY)  # Added again meanwhile.
    await pass_days(world, 1)
    assert lines(await person.slash("leaderboard"))
