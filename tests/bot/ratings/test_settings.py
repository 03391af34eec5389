"""`/admin` and `/preferences`."""

import pytest

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.screens.wording import seat_names
from moothall.bot.store import voiding
from moothall.bot.store.documents import Server
from moothall.bot.tables.model import Pace
from tests.bot.ratings.playing import lines, play_the_opening, played, resign

HIDDEN = [key for key, controls in CONTROLS.items() if controls.game.hidden]


async def test_every_command_and_button_needs_manage_server_each_time(world):
    moderator, player = world.moderator, world.people[0]
    await played(world, player, 2)
    uses = {"channels": {}, "timezone": {"zone": "Tokyo"}, "pace": {"pace": "1 day"}, "void": {}, "season": {}}
    settings, results, season = [await moderator.slash(f"admin {name}") for name in ("channels", "void", "season")]
    await moderator.press(results, "Void")
    world.env.backend.get_guild(world.guild.id).members[moderator.id].role_ids.clear()
    [command] = [one for one in await world.client.tree.fetch_commands() if one.name == "admin"]
    world.guild.set_command_permissions(command.id, {world.guild.default_role: True})
    answers = [
        await moderator.choose(settings, "1 day", menu="pace"),
        await moderator.press(results, "Void it"),
        await moderator.press(season, "Start the new season"),
        *[await moderator.slash(f"admin {name}", **options) for name, options in uses.items()],
    ]
    assert {answer.text for answer in answers} == {"That needs the Manage Server permission."}
    assert await world.hall.servers.get(world.guild.id) == Server()
    assert lines(await player.slash("leaderboard"))


async def test_a_servers_settings_take_effect(world):
    moderator, player = world.moderator, world.people[0]
    arena = world.guild.create_text_channel("arena")
    settings = await moderator.slash("admin channels")
    await moderator.choose(settings, arena, menu="channels")
    assert f"games start in {arena.mention}" in (await player.slash("play", game="wassail")).text
    await moderator.choose(settings, menu="channels")
    await moderator.slash("admin pace", pace="3 days")
    assert (await world.lobby(people=1)).table.pace is Pace.THREE_DAYS

    assert [one["value"] for one in await moderator.suggestions("admin timezone", "zone", "new y")] == [
        "America/New_York"
    ]
    for typed, zone in ((" new YORK ", "America/New_York"), ("utc", "UTC"), ("pacific/auckland", "Pacific/Auckland")):
        assert f"`{zone}`" in (await moderator.slash("admin timezone", zone=typed)).text
    for typed in ("Narakan", "../etc", "GMT+2"):
        assert "does not name one time zone" in (await moderator.slash("admin timezone", zone=typed)).text
    assert str(await world.hall.today(world.guild.id)) == "2027-01-03"


async def test_a_new_season_starts_afresh_once_and_the_old_stays_viewable(world):
    first, second = world.people[:2]
    await played(world, first, second)
    asked = [await world.moderator.slash("admin season") for _ in range(2)]
    await world.moderator.press(asked[0], "Start the new season")
    assert "already begun" in (await world.moderator.press(asked[1], "Start the new season")).text
    assert {change.before for change in (await played(world, second, first)).changes} == {1500}
    board = await first.slash("leaderboard", game="wassail")
    assert "Season 2" in board.text and second.mention in lines(board)[0]
    await first.choose(board, "1")
    assert first.mention in lines(board)[0]
    assert (await first.slash("leaderboard", game="wassail", period="season 1")).text == board.text
    assert "1 won, 1 lost" in (await first.slash("profile")).text


async def test_voiding_marks_the_game_and_rebuilds_the_ratings_across_a_restart(world, rng, monkeypatch):
    monkeypatch.setattr(voiding, "PLACINGS_A_STEP", 2)
    first, second = world.people[:2]
    game = await world.start()
    await play_the_opening(game, rng)
    await resign(game, second)
    await played(world, first, 3)
    await played(world, 4, 5)
    listed = await world.moderator.slash("admin void", player=second.actor)
    await world.moderator.press(listed, "Void")
    await world.moderator.press(listed, "Void it")
    assert "a moderator voided this result" in game.board.text and "(+" not in game.board.text
    assert "still being worked out" in (await first.slash("leaderboard", game="wassail")).text
    await world.restart()
    await world.advance(5)
    await world.clock.tick()
    board = await first.slash("leaderboard", game="wassail")
    assert f"{first.mention} · **1605?** · 1 game" in board.text
    assert second.mention not in board.text and "still being" not in board.text


@pytest.mark.parametrize("key", CONTROLS)
async def test_asking_for_words_puts_the_whole_position_in_a_game_under_way(world, key):
    game = await world.start(key, people=CONTROLS[key].game.seats[0])
    person, seat = game.mover, game.sitting.turn
    shown = [(game.board, None), *([(game.hand(person), seat)] if key in HIDDEN else [])]
    describe = CONTROLS[key].renderer.describe
    words = [(message, describe(game.sitting.view(viewer), seat_names(game.table))) for message, viewer in shown]
    assert not any(text in message.text for message, text in words)
    await person.choose(await person.slash("preferences"), "words")
    assert all(text in message.text for message, text in words)


async def test_pings_follow_the_preference_in_a_game_under_way(world, rng):
    game = await world.start()
    for person, wish in ((game.mover, "never"), (game.waiter, "at once")):
        await person.choose(await person.slash("preferences"), wish)
    await world.advance(60)
    assert game.table.ping is None
    await game.type_move(rng)
    assert f"{game.mover.mention}, it is your turn" in world.messages()[-1].text


async def test_asking_for_dms_again_tries_them_again(world):
    person = world.people[0]
    preferences = await person.slash("preferences")
    await person.choose(preferences, "channel")
    game = await world.start(HIDDEN[0], people=CONTROLS[HIDDEN[0]].game.seats[0])
    assert not person.inbox
    world.env.inject_error("POST", f"/channels/{person.dm.id}/messages", status=403, code=50007, times=1)
    await person.choose(preferences, "dm")
    assert not person.inbox and game.table.seats[game.table.seat_of(person.id)].dm_closed
    await person.press(await person.slash("preferences"), "Try again")
    assert len(person.inbox) == 1
