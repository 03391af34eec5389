"""`/puzzle`."""

import pytest

from moothall.bot.clock import DAY
from moothall.bot.store.puzzles import Fate, PuzzleStore
from moothall.engine.puzzles import PUZZLE_GAMES, Puzzle
from tests.sim.world import open_world


async def latest_try(person, key):
    return (await PuzzleStore(person.world.hall.database).tries(person.id))[key]


async def todays(person, key):
    latest = await latest_try(person, key)
    return Puzzle(key, await PuzzleStore(person.world.hall.database).daily(key, latest.day), latest.line)


def practised(page):
    *_, key, code, line, _ = page.buttons[0]["custom_id"].split(":")
    return Puzzle(key, code, line)


async def move(person, page, puzzle, well=True):
    keeps = puzzle.game.mind().solve(puzzle.view).keeps
    chosen = next(one for one in puzzle.view.legal if (one in keeps) == well)
    for button in page.buttons:
        if button["custom_id"].endswith(f":play {chosen}"):
            return await person.press(page, custom_id=button["custom_id"])
    return await person.choose(page, chosen)


async def solve(person, key, channel=None):
    page = await person.slash("puzzle", channel, game=key)
    while (await latest_try(person, key)).fate is Fate.OPEN:
        await move(person, page, await todays(person, key))
    assert "Solved" in page.text
    return page


@pytest.mark.parametrize("key", PUZZLE_GAMES)
async def test_the_days_puzzle_is_the_same_for_all_and_is_played_out_across_a_restart(world, key):
    solver, other = world.people[:2]
    menu = await solver.slash("puzzle")
    assert not await PuzzleStore(world.hall.database).tries(solver.id)
    await solver.press(menu, custom_id=f"puzzle:daily:{key}")
    opening, puzzle = menu.alt, await todays(solver, key)
    assert menu.private
    assert puzzle.code not in str(menu.stored.components)
    await move(solver, menu, puzzle)
    assert "Still winning" in menu.text
    await world.restart()
    assert (await other.slash("puzzle", other.dm, game=key)).alt == opening

    page = await solve(solver, key)
    shared = await solver.press(page, "Share")
    assert not shared.private
    assert not await shared.files()
    squares = "🟩" * len((await todays(solver, key)).decisions())
    assert shared.text.endswith(f"puzzle for 2 January 2027.\n{squares} · 🔥 1 day")
    assert "Open today's" in (await other.press(shared, "Try it")).labels


async def test_a_miss_is_final_but_can_be_practised(world):
    player = world.people[0]
    first, second = [await player.slash("puzzle", game="wassail") for _ in range(2)]
    puzzle = await todays(player, "wassail")
    await move(player, first, puzzle, well=False)
    missed = await latest_try(player, "wassail")
    await move(player, second, puzzle)
    assert "Missed" in first.text
    assert "Missed" in second.text
    assert "Missed" in (await player.slash("puzzle", game="wassail")).text

    await player.press(first, "Show the move")
    assert f"Hang in tree {puzzle.game.mind().solve(puzzle.view).keeps[0]}" in first.text
    while "Solved" not in first.text:
        await move(player, first, practised(first))
    assert await latest_try(player, "wassail") == missed
    assert (missed.fate, missed.solved, missed.tried) == (Fate.MISSED, 0, 1)


async def test_streaks_rank_a_servers_own_solvers(world):
    steady, lapsed, stranger = world.people[:3]
    await solve(steady, "wassail")
    await solve(lapsed, "wassail")
    yesterdays = await todays(steady, "wassail")
    world.clock.time += DAY
    await solve(stranger, "wassail", stranger.dm)
    page = await solve(steady, "wassail")
    assert (await todays(steady, "wassail")).code != yesterdays.code
    world.clock.time += DAY
    assert (await steady.press(page, "Leaderboard")).text.splitlines()[2:] == [
        f"**1st** {steady.mention} (you) · 🔥 2 · 2 solved",
        f"**2nd** {lapsed.mention} · 🔥 0 · 1 solved",
    ]


async def test_each_installation_has_its_own_puzzles(tmp_path, faults):
    codes = set()
    for name in "ab":
        async with open_world(f"sqlite:///{tmp_path}/{name}.sqlite3") as world:
            await world.people[0].slash("puzzle", game="wassail")
            codes.add((await todays(world.people[0], "wassail")).code)
    assert len(codes) == 2


@pytest.mark.parametrize("key", PUZZLE_GAMES)
async def test_practice_is_endless_outlives_a_restart_and_counts_for_nothing(world, key):
    player = world.people[0]
    page = await player.slash("puzzle", game=key, practice="easy")
    puzzle = practised(page)
    await world.restart()
    await move(player, page, puzzle, well=False)
    await player.press(page, "Practise this one")
    assert practised(page) == puzzle
    await move(player, page, puzzle, well=False)
    await player.press(page, "Practise another")
    assert practised(page) != puzzle
    assert not await PuzzleStore(world.hall.database).tries(player.id)
