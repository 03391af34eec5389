"""From `/play` to the first move."""

import discord
import pytest

from moothall.bot.clock import DAY, MINUTE
from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.tables.model import End, Status


async def test_bare_play_pictures_every_game_and_starts_one_in_a_click(world):
    player = world.people[0]
    menu = await player.slash("play")
    assert menu.private
    assert all(controls.game.title in menu.text for controls in CONTROLS.values())
    assert len(await menu.files()) == len(CONTROLS)

    await player.press(menu, custom_id="start:wassail:now")
    game = await world.newest_game(player)
    assert sorted(seat.level or "" for seat in game.table.seats) == ["", "novice"]
    assert game.mover is player
    assert not game.board.private


async def test_a_lobby_needs_enough_players_and_only_its_host_starts_it(world):
    host, guest = world.people[:2]
    game = await world.lobby(people=1)
    assert "needs 1 more" in (await host.press(game.board, "Start")).text
    await guest.press(game.board, "Join")
    assert "already have a seat" in (await guest.press(game.board, "Join")).text
    refusal = await guest.press(game.board, "Start")
    assert refusal.private
    assert "Only the host" in refusal.text
    await host.press(game.board, "Start")
    assert game.table.status is Status.PLAYING


async def test_a_full_lobby_turns_people_away_until_a_computer_is_removed(world):
    game = await world.lobby(people=2, computers=["novice", "master"])
    late = world.people[2]
    assert "Every seat is taken" in (await late.press(game.board, "Join")).text
    await world.people[0].choose(game.board, "remove")
    await late.press(game.board, "Join")
    assert [seat.level for seat in game.table.seats] == [None, None, "novice", None]


async def test_a_named_opponent_is_pinged_and_must_accept(world):
    host, guest = world.people[:2]
    await host.slash("play", game="wassail", opponent=guest.actor)
    game = await world.newest_game(host)
    [posted] = [request.json for request in world.env.http_requests if request.path.endswith("/callback")]
    assert [int(user) for user in posted["data"]["allowed_mentions"]["users"]] == [guest.id]
    assert "Wait for the invited" in (await host.press(game.board, "Start")).text
    await guest.press(game.board, "Join")
    await host.press(game.board, "Start")
    assert set(game.table.users) == {host.id, guest.id}


async def test_the_lobby_passes_to_the_next_player_and_closes_with_the_last(world):
    game = await world.lobby(people=2, computers=["novice"])
    await world.people[0].press(game.board, "Leave")
    assert f"{world.people[1].mention} (host)" in game.board.text
    await world.people[1].slash("resign")
    assert "was cancelled" in game.board.text


@pytest.mark.parametrize(("choices", "life"), [((), 15 * MINUTE), (("3 days",), DAY)])
async def test_a_lobby_lapses(world, choices, life):
    game = await world.lobby(people=1, choices=choices)
    await world.advance(life - 5)
    assert game.table.is_open
    await world.advance(10)
    assert game.table.ending.how is End.IDLE
    assert "lapsed" in game.board.text


async def test_in_an_occupied_channel_the_table_opens_in_a_thread_and_leaves_a_card(world):
    await world.start(people=2)
    second = await world.start(people=world.people[2:4])
    [thread] = world.channel.threads
    assert second.table.channel == thread.id
    assert any(f"<#{thread.id}>" in message.text for message in world.messages())
    await second.mover.press(second.board, "Tree 1")
    assert second.sitting.moves == ("1",)


async def test_choosing_the_slow_pace_moves_the_table_to_a_thread_and_frees_the_channel(world):
    slow = await world.start(people=2, choices=["1 day"])
    live = await world.start(people=2)
    assert slow.channel.is_thread
    assert live.table.channel == world.channel.id


async def test_a_game_against_computers_keeps_nobody_from_the_channel(world):
    alone = await world.start(people=1, computers=["novice"])
    shared = await world.start(people=world.people[1:3])
    assert alone.table.channel == shared.table.channel == world.channel.id


def _channel_without(world, **denied):
    overwrite = discord.PermissionOverwrite(**denied)
    return world.guild.create_text_channel("narrow", overwrites={world.guild.default_role: overwrite})


async def test_without_threads_a_second_table_is_pointed_to_the_first(world):
    channel = _channel_without(world, create_public_threads=False)
    await world.start(people=2, channel=channel)
    refusal = await world.people[2].slash("play", channel, game="wassail")
    assert "already a Wassail table here" in refusal.text


async def test_a_missing_permission_is_named_before_a_table_opens(world):
    refusal = await world.people[0].slash("play", _channel_without(world, attach_files=False), game="wassail")
    assert "Attach Files" in refusal.text
    assert not await world.hall.tables.store.open_for(world.people[0].id)


async def test_a_dm_holds_one_table_against_computers(world, rng):
    player = world.people[0]
    game = await world.start(people=1, computers=["apprentice"], channel=player.dm)
    assert "already a Wassail table" in (await player.slash("play", player.dm, game="wassail")).text
    await game.play_out(rng)
    assert "Rematch" in game.board.labels


async def test_rules_and_help_answer_in_private(world):
    rules = await world.people[0].slash("rules", game="wassail")
    assert rules.private
    assert "apple" in rules.text
    assert rules.alt
    listing = (await world.people[0].slash("help")).text
    assert all(f"`/{command.name}`" in listing for command in world.client.tree.get_commands())
