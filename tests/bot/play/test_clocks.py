"""Reminders, stand-ins, going away, and time that is not charged."""

from dataclasses import replace

from moothall.bot.clock import DAY, HOUR, MINUTE, WEEK
from moothall.bot.tables.model import End, Pings


def pings(world, game):
    return [message for message in world.messages(game.channel) if "it is your turn" in message.text]


async def test_a_silent_player_gets_one_ping_which_is_tidied_away(world):
    game = await world.start(people=2)
    await world.advance(19)
    assert not pings(world, game)
    await world.advance(60)
    [ping] = pings(world, game)
    assert game.mover.mention in ping.text
    assert ping.stored.mention_user_ids == [game.mover.id]
    await game.mover.press(game.board, "Tree 1")
    assert not pings(world, game)


async def test_someone_who_wants_no_pings_gets_none(world):
    for person in world.people:
        await world.hall.people.change(
            person.id, lambda old: replace(old, preferences=replace(old.preferences, pings=Pings.NEVER))
        )
    game = await world.start(people=2)
    await world.advance(100)
    assert not pings(world, game)


async def go_away(world, game):
    """The mover misses two turns, while the other plays on. Returns the absent one."""
    absent, present = game.mover, game.waiter
    await world.advance(2 * MINUTE)
    assert len(game.sitting.moves) == 1
    assert "ran out of time" in game.board.text
    await present.slash("move", move="5")
    await world.advance(2 * MINUTE)
    assert "*away*" in game.board.text
    return absent


async def test_after_two_misses_the_stand_in_moves_at_once_until_the_player_is_back(world, rng):
    game = await world.start(people=2)
    absent = await go_away(world, game)
    await game.type_move(rng)
    assert len(game.sitting.moves) == 5
    await absent.press(game.board, "I'm back")
    await game.type_move(rng)
    assert game.mover is absent
    assert "*away*" not in game.board.text


async def test_ten_minutes_away_forfeits(world, rng):
    game = await world.start(people=2)
    absent = await go_away(world, game)
    for _ in range(6):
        assert game.table.is_open
        await game.type_move(rng)
        await world.advance(100)
    assert game.table.ending.how is End.FORFEIT
    assert game.table.ending.places[game.table.seat_of(absent.id)] == 2


async def test_at_the_slow_pace_pings_come_twice_and_the_third_miss_forfeits(world, rng):
    game = await world.start(people=2, choices=["1 day"])
    [first] = pings(world, game)
    await world.advance(19 * HOUR)
    [second] = pings(world, game)
    assert second.id != first.id
    await world.advance(5 * HOUR)
    for _ in range(2):
        await game.type_move(rng)
        assert game.sitting.turn == 0
        await world.advance(DAY)
    assert game.table.ending.places == (2, 1)
    assert "missed three turns" in game.board.text


async def test_a_player_who_left_the_server_forfeits_at_their_deadline(world):
    game = await world.start(people=2)
    world.guild.remove_member(game.mover.actor)
    await world.advance(2 * MINUTE)
    assert game.table.ending.places == (2, 1)
    assert "has left the server" in game.board.text


async def test_alone_there_is_no_clock_and_the_table_closes_after_a_week(world):
    game = await world.start(people=1, computers=["novice"])
    moves = game.sitting.moves
    await world.advance(WEEK - 10)
    assert game.table.is_open
    assert len(world.messages()) == 1
    await world.advance(20)
    assert (game.table.ending.how, game.sitting.moves) == (End.IDLE, moves)


async def test_time_that_the_bot_was_down_is_charged_to_nobody(world):
    game = await world.start(people=2)
    await world.advance(100)
    await world.restart(down=HOUR)
    await world.advance(18)
    assert game.sitting.moves == ()
    assert f"<t:{int(world.clock.now()) + 2}:R>" in game.board.text
    await world.advance(3)
    assert len(game.sitting.moves) == 1


async def test_a_click_a_day_later_is_answered_and_no_dead_token_is_used(world):
    game = await world.start(people=2, choices=["3 days"])
    await game.mover.press(game.board, "Tree 1")
    await world.advance(16 * MINUTE)
    before = len(world.env.http_requests)
    await game.mover.slash("move", game.channel, move="2")
    await world.advance(DAY)
    await game.mover.press(game.board, "Tree 3")
    assert game.sitting.moves == ("1", "2", "3")
    assert not [each for each in world.env.http_requests[before:] if each.path.startswith("/webhooks")]


async def test_an_agreed_pause_stops_the_clock_and_either_player_resumes(world):
    game = await world.start(people=2)
    await game.mover.press(await game.mover.press(game.board, "More"), "Ask for a pause")
    await game.waiter.press(game.board, "Agree")
    await world.advance(DAY)
    assert "paused" in (await game.mover.slash("move", move="1")).text
    await game.waiter.press(game.board, "Resume")
    await world.advance(110)
    assert game.sitting.moves == ()
    assert "Tree 1" in game.board.labels
