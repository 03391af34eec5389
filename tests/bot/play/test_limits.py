"""Limits on clicks and tables, and what gives way when the bot is at capacity."""

from moothall.bot.face.door import Door
from moothall.bot.face.post import LONGEST_BACKLOG
from moothall.bot.thinking.pool import SWAMPED_QUEUE


def limit(world, **limits):
    world.hall.settings = world.settings.model_copy(update=limits)
    world.client.door = Door(world.hall, world.client.post)


async def test_a_flood_from_one_user_is_refused_and_spares_everyone_else(world):
    limit(world, user_clicks=12, server_clicks=16)
    flooder, other = world.people[:2]
    answers = [(await flooder.slash("help")).text for _ in range(6)]
    assert ["more clicks" in answer for answer in answers] == [False] * 3 + [True] * 3
    assert "/play" in (await other.slash("help")).text
    assert "This server" in (await other.slash("help")).text
    await world.advance(5)
    assert "/play" in (await flooder.slash("help")).text


async def test_tables_are_limited_for_each_user_and_server(world):
    limit(world, user_tables=1, server_tables=2)
    await world.lobby(people=1)
    assert "most for one player" in (await world.people[0].slash("play", game="wassail")).text
    await world.lobby(people=[world.people[1]])
    assert "2 tables open" in (await world.people[2].slash("play", game="wassail")).text


async def test_beyond_capacity_computers_think_less_and_new_tables_wait_while_games_go_on(world):
    game = await world.start(people=1, computers=["apprentice"])
    played = len(game.sitting.moves)
    world.hall.thinker.waiting += SWAMPED_QUEUE + 1
    assert "too busy" in (await world.people[1].slash("play", game="wassail")).text
    await game.mover.press(game.board, "Tree 6")
    assert len(game.sitting.moves) == played + 2
    assert game.table.effort_cut


async def test_past_a_long_backlog_a_table_waits_in_the_database_and_is_then_delivered(world, rng):
    game = await world.start("calendar", people=3)
    backlog = LONGEST_BACKLOG * world.settings.global_limit + 1
    world.client.post.queued += backlog
    await game.type_move(rng)
    assert "Your turn" not in game.hand(game.mover).text
    assert not world.client.keeper._attending
    await world.advance(5 * 60)
    assert len(game.sitting.moves) == 1, "the mover's clock ran before they had their turn"
    world.client.post.queued -= backlog
    await world.advance(5 * 60 - 20)
    assert "Your turn" in game.hand(game.mover).text
