"""Playing a game out, by button and by `/move`."""

import pytest

from moothall.bot.face.courier import BURIED_AFTER
from moothall.bot.tables.model import End, Status


@pytest.mark.parametrize(("people", "computers"), [(2, []), (4, []), (1, ["master"]), (2, ["novice"])])
async def test_a_whole_game_is_played_on_one_message(world, rng, people, computers):
    game = await world.start(people=people, computers=computers)
    while game.table.is_open:
        trees = [label for label in game.board.labels if label.startswith("Tree")]
        assert trees == [f"Tree {move}" for move in game.sitting.view(None).legal]
        assert await game.mover.press(game.board, rng.choice(trees)) is None
    assert len(game.sitting.moves) == 24
    assert game.table.ending.how is End.PLAYED
    assert "🥇" in game.board.text
    assert [message.id for message in world.messages()] == [game.board.id]
    assert not [request for request in world.env.http_requests if request.path.startswith("/channels")]


async def test_computers_moves_in_a_row_come_in_one_edit_that_shows_each(world):
    game = await world.start(people=1, computers=["novice"] * 3)
    before = len(world.env.http_requests)
    await game.mover.press(game.board, "Tree 6")
    assert [request.method for request in world.env.http_requests[before:]] == ["POST", "PATCH"]
    assert sum(line.startswith("> ") and "Novice" in line for line in game.board.text.splitlines()) == 3


async def test_moves_out_of_turn_and_by_onlookers_are_refused_in_private(world):
    game = await world.start(people=2)
    early, onlooker = await game.waiter.press(game.board, "Tree 1"), await world.people[3].press(game.board, "Tree 1")
    assert early.private
    assert "not your turn" in early.text
    assert "no seat" in onlooker.text
    assert game.sitting.moves == ()


async def test_typed_moves_are_suggested_read_loosely_and_answered_in_private(world):
    game = await world.start(people=2)
    assert [choice["value"] for choice in await game.mover.suggestions("move", "move", "3")] == ["3"]
    assert await game.waiter.suggestions("move", "move") == []
    assert "from 1 to 6" in (await game.mover.slash("move", move="@everyone")).text
    for _ in range(3):
        assert (await game.mover.slash("move", move="  TREE 1 ")).private
    assert "no room" in (await game.mover.slash("move", move="1")).text
    assert "Tree 1" not in game.board.labels


async def test_a_buried_board_is_posted_afresh_by_the_next_move(world):
    game = await world.start(people=2)
    for move in (lambda: game.mover.press(game.board, "Tree 5"), lambda: game.mover.slash("move", move="5")):
        old = game.board
        for _ in range(BURIED_AFTER):
            await world.people[3].actor.send(world.channel, "chat")
        await move()
        assert not old.exists
        assert world.messages()[-1].id == game.board.id


async def test_board_posts_it_again_and_removes_the_old_one(world):
    game = await world.start(people=2)
    await world.people[3].slash("board")
    [only] = world.messages()
    await game.mover.press(only, "Tree 2")
    assert game.sitting.moves == ("2",)


async def test_games_lists_first_the_tables_that_wait_for_you(world):
    player = world.people[0]
    first, second = await world.start(people=2), await world.start(people=2, choices=["1 day"])
    for game, wanted in ((first, False), (second, True)):
        if (game.mover is player) != wanted:
            await game.mover.press(game.board, "Tree 1")
    top, bottom = (await player.slash("games")).text.splitlines()[1:]
    assert str(second.table.board) in top
    assert "your turn" in top
    assert str(first.table.board) in bottom


async def test_in_a_dm_a_move_names_its_table(world):
    first, second = await world.start(people=2), await world.start(people=2)
    mover = second.mover
    assert "several tables" in (await mover.slash("move", mover.dm, move="4")).text
    await mover.slash("move", mover.dm, move="4", table=second.id)
    assert (first.sitting.moves, second.sitting.moves) == ((), ("4",))


async def test_a_rematch_needs_both_swaps_the_seats_and_takes_a_fresh_seed(world, rng):
    game = await world.start(people=2)
    await game.play_out(rng)
    assert "Only those who played" in (await world.people[3].press(game.board, "Rematch")).text
    await game.at(0).press(game.board, "Rematch")
    again = await world.newest_game(game.at(0))
    assert again.table.status is Status.LOBBY
    await game.at(1).press(game.board, "Rematch")
    assert again.table.status is Status.PLAYING
    assert again.table.users == game.table.users[::-1]
    assert again.sitting.header.seed != game.sitting.header.seed
    assert len(again.sitting.header.seed) == 64


async def test_a_hostile_name_never_enters_a_message(world, rng):
    name = "`@everyone` __x__ [a](b) 🎲 ‮ש"
    odd = world.add_person(name)
    game = await world.start(people=[odd, world.people[0]])
    await world.advance(30)
    await game.play_out(rng)
    assert odd.mention in game.board.text
    assert "everyone" not in str(
        [request.json for request in world.env.http_requests if "commands" not in request.path]
    )
