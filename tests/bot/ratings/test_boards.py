"""Games played in simcord move the boards."""

import pytest

from moothall.bot.clock import DAY, MINUTE
from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.tables.model import Verdict
from tests.bot.ratings.playing import lines, play_the_opening, played, resign


@pytest.mark.parametrize("key", CONTROLS)
async def test_a_game_moves_its_own_board_the_overall_one_and_the_profile(world, rng, key):
    size = CONTROLS[key].game.seats[0]
    game = await world.lobby(key, people=size)
    assert "**Rated.**" in game.board.text
    await world.people[0].press(game.board, "Start")
    await play_the_opening(game, rng)
    while game.table.is_open:
        await resign(game, game.waiter)
    ending = game.table.ending
    assert ending.verdict is Verdict.RATED
    changes = sorted(ending.changes, key=lambda change: ending.places[change.seat])
    winner = game.at(changes[0].seat)
    assert changes[0].after > 1500 > changes[-1].after
    assert f"{winner.mention} **{changes[0].after}?** (+{changes[0].after - 1500})" in game.board.text

    for period in ("this season", "tonight"):
        rated = lines(await winner.slash("leaderboard", game=key, period=period))
        for line, change in zip(rated, changes, strict=True):
            assert f"{game.at(change.seat).mention} · **{change.after}?** · 1 game" in line
    assert lines(await winner.slash("leaderboard"))[0].startswith(f"🥇 {winner.mention} · **{size - 1} point")
    profile = await winner.slash("profile")
    assert f"{CONTROLS[key].game.title} · **{changes[0].after}?** · 1st" in profile.text
    assert str(changes[0].after) in profile.alt.replace(",", "")


async def test_the_last_move_rates_the_people_and_a_restart_does_not_rate_them_again(world, rng):
    game = await world.lobby(people=2, computers=["novice"])
    assert "among themselves" in game.board.text
    await world.people[0].press(game.board, "Start")
    await game.play_out(rng)
    await world.restart(down=MINUTE)
    board = await world.people[0].slash("leaderboard", game="wassail")
    assert ["· 1 game" in line for line in lines(board)] == [True, True]


async def test_instant_resignations_gain_nothing_and_the_third_is_a_loss(world):
    first, second = world.people[:2]
    for said in ("before two people had each moved twice",) * 2 + ("Rated only as a loss",):
        game = await world.start()
        await resign(game, second)
        assert said in game.board.text
    board = await first.slash("leaderboard", game="wassail")
    assert lines(board) == [f"1st {second.mention} · **1395?** · 1 game"]
    assert f"{first.mention} is not on this board" in board.text


async def test_a_stand_ins_moves_do_not_make_a_game_rated(world, rng):
    game = await world.start()
    present = game.mover
    while game.table.is_open:
        await (game.type_move(rng) if game.mover is present else world.advance(2 * MINUTE + 1))
    assert game.table.ending.verdict is Verdict.TOO_SHORT


async def test_the_lobby_and_the_result_both_say_when_a_game_does_not_count(world, rng):
    first, second = world.people[:2]
    game = await world.lobby()
    await first.press(game.board, "Make it friendly")
    assert "will not be rated" in game.board.text
    await first.press(game.board, "Start")
    await resign(game, first)
    assert "it was a friendly game" in game.board.text

    game = await world.start()
    await world.moderator.slash("admin end")
    assert "Not rated: there was no result" in game.board.text

    for _ in range(5):
        await played(world, first, second)
    invitation = await first.slash("play", game="wassail", opponent=second.actor)
    assert "has had its 5 rated games" in invitation.text
    await first.press(invitation, "Cancel")
    game = await world.start()
    await play_the_opening(game, rng)
    await resign(game, first)
    assert "has had its 5 rated games" in game.board.text


async def test_playing_alone_climbs_the_board_against_computers_only(world):
    first, second = world.people[:2]
    game = await world.lobby(people=1, computers=["novice"])
    assert "board against computers" in game.board.text and "Make it friendly" not in game.board.labels
    await first.press(game.board, "Start")
    await resign(game, first)
    assert "counts on the leaderboard against computers" in game.board.text
    for level in ("novice", "novice", "journeyman"):
        await played(world, second, level)
    await played(world, first, "apprentice", effort_cut=True)
    board = await first.slash("leaderboard", game="wassail")
    assert "Nobody is here yet" in board.text
    await first.press(board, "Against computers")
    assert lines(board) == [
        f"🥇 {second.mention} · beat **Journeyman**",
        f"2nd {first.mention} · no win yet in 1 game ◂",
    ]
    await first.choose(board, "all")
    assert "**3 rungs**" in board.text
    assert "Wassail · beat **Journeyman**" in (await first.slash("profile", player=second.actor)).text


async def test_the_board_pages_keeps_the_asker_in_sight_and_pings_nobody(world):
    asker, other = world.people[:2]
    for winner in range(1, 13):
        await played(world, winner, asker)
    board = await asker.slash("leaderboard")
    assert lines(board)[-1] == f"13th {asker.mention} · **0 points** ◂"
    assert not board.private and not board.stored.ping_user_ids
    theirs = await other.press(board, "Next")
    assert theirs.private and (len(lines(theirs)), len(lines(board))) == (3, 11)
    await asker.press(board, "Find me")
    assert len(lines(board)) == 3
    profile = await asker.slash("profile")
    assert "12 lost" in profile.text and "Streak: lost the last 12" in profile.text


async def test_tonight_ends_at_dawn_and_no_server_sees_anothers_games(world):
    first, second = world.people[:2]
    await played(world, first, second)
    await played(world, second, first, guild=world.env.create_guild("Elsewhere").id)
    assert f"{second.mention} · 1 won\n" in (await first.slash("profile")).text
    assert "No finished games" in (await first.slash("profile", first.dm)).text
    for hours, listed in ((17, 2), (1, 0)):
        world.clock.time += hours * DAY / 24
        assert len(lines(await first.slash("leaderboard", period=" Tonight "))) == listed
    assert "tonight or this season" in (await first.slash("leaderboard", period="2")).text
