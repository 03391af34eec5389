"""`/puzzle`: the day's counted try, which lives in the database, and practice, which lives in its buttons."""

import hmac
import secrets
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, TypeVar

import discord
from discord import app_commands

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.face.routes import Handler, Routes, game_choices
from moothall.bot.face.visit import Visit
from moothall.bot.faults import Refusal
from moothall.bot.screens import puzzles as screens
from moothall.bot.store.puzzles import Fate, PuzzleStore, Try
from moothall.engine.hints import find_hint
from moothall.engine.mind import FULL_EFFORT
from moothall.engine.puzzles import DAILY_GRADE, GRADES, PUZZLE_GAMES, Puzzle, defend, find_puzzle

T = TypeVar("T")

BOARD_LENGTH = 15


def register(routes: Routes) -> None:
    @routes.tree.command(description="Solve today's puzzles, or practise.")
    @app_commands.describe(game="Opens today's, and starts your one try.", practice="A practice puzzle instead.")
    @app_commands.choices(
        game=[choice for choice in game_choices() if choice.value in PUZZLE_GAMES],
        practice=[app_commands.Choice(name=grade.title(), value=grade) for grade in GRADES],
    )
    async def puzzle(interaction: discord.Interaction, game: str | None = None, practice: str | None = None) -> None:
        visit = Visit(interaction)
        if practice:
            await visit.serve(_practice, game or secrets.choice(PUZZLE_GAMES), practice)
        else:
            await (visit.serve(_daily, game) if game else visit.serve(_menu))

    routes.clicks["puzzle"] = lambda visit, verb, *fields: _CLICKS[verb](visit, *fields)


def _store(visit: Visit) -> PuzzleStore:
    return PuzzleStore(visit.hall.database)


async def _today(visit: Visit) -> date:
    """In UTC whatever the server, since a streak follows its person everywhere."""
    return await visit.hall.today(None)


async def _words(visit: Visit) -> bool:
    return (await visit.hall.people.get(visit.user)).preferences.words


async def _think(visit: Visit, game: str, job: Callable[..., T], *arguments: Any) -> T:
    await visit.acknowledge()  # There is no telling how long the workers' queue is.
    return await visit.hall.thinker.study(game, job, *arguments)


async def _menu(visit: Visit) -> None:
    tries = await _store(visit).tries(visit.user)
    await visit.show(screens.menu_screen(tries, await _today(visit), visit.guild is not None))


async def _puzzle_of(visit: Visit, game: str, day: date, line: str = "") -> Puzzle:
    store = _store(visit)
    if (code := await store.daily(game, day)) is None:
        seed = hmac.new((await store.secret()).encode(), f"{game}/{day}".encode(), "sha256").hexdigest()
        found = await _think(visit, game, find_puzzle, game, DAILY_GRADE, seed)
        code = await store.set_daily(game, day, found.code)
    return Puzzle(game, code, line)


async def _daily(visit: Visit, game: str) -> None:
    today = await _today(visit)
    await _puzzle_of(visit, game, today)  # First, so that no try begins without a puzzle.
    await _show_try(visit, game, await _store(visit).begin(visit.user, game, today, visit.guild))


async def _show_try(visit: Visit, game: str, latest: Try) -> None:
    puzzle = await _puzzle_of(visit, game, latest.day, latest.line)
    await visit.show(screens.daily_screen(puzzle, latest, visit.guild is not None, await _words(visit)))


async def _latest_try(visit: Visit, game: str) -> Try:
    if (latest := (await _store(visit).tries(visit.user)).get(game)) is None:
        raise Refusal("You have no try at this puzzle. Open today's with `/puzzle`.")
    return latest


async def _try_move(visit: Visit, game: str, day: str, played: str, action: str) -> None:
    """A click on an earlier position plays nothing. Either way the answer is the try as it is stored."""
    latest = await _latest_try(visit, game)
    if (latest.fate, latest.day.isoformat(), len(latest.line)) == (Fate.OPEN, day, int(played)):
        puzzle, fate = await _play(visit, await _puzzle_of(visit, game, latest.day, latest.line), action)
        await _store(visit).advance(visit.user, game, latest, latest.moved(puzzle.line, fate))
        latest = await _latest_try(visit, game)
    await _show_try(visit, game, latest)


async def _play(visit: Visit, puzzle: Puzzle, action: str) -> tuple[Puzzle, Fate]:
    controls = CONTROLS[puzzle.key]
    [move] = controls.press(puzzle.view, controls.blank, action, visit.values).moves
    puzzle, holds = await _think(visit, puzzle.game.key, defend, puzzle, move)
    return puzzle, Fate.SOLVED if puzzle.is_won else Fate.OPEN if holds else Fate.MISSED


async def _practice(visit: Visit, game: str, grade: str) -> None:
    puzzle = await _think(visit, game, find_puzzle, game, grade, secrets.token_hex(8))
    await _again(visit, grade, game, puzzle.code, "")


async def _again(visit: Visit, grade: str, game: str, code: str, line: str) -> None:
    await visit.show(screens.practice_screen(Puzzle(game, code, line), grade, Fate.OPEN, await _words(visit)))


async def _practice_move(visit: Visit, grade: str, game: str, code: str, line: str, action: str) -> None:
    puzzle, fate = await _play(visit, Puzzle(game, code, line), action)
    await visit.show(screens.practice_screen(puzzle, grade, fate, await _words(visit)))


async def _answer(visit: Visit, grade: str, game: str, code: str, line: str) -> None:
    puzzle = Puzzle(game, code, line)
    hint = await _think(visit, puzzle.game.key, find_hint, puzzle.game, puzzle.view, FULL_EFFORT)
    await visit.show(screens.answer_screen(puzzle, grade, hint, await _words(visit)))


async def _share(visit: Visit, game: str) -> None:
    latest = await _latest_try(visit, game)
    if latest.fate is Fate.OPEN:
        raise Refusal("You have opened a newer puzzle since. Finish that one, then share it.")
    await visit.post(screens.share_screen(await _puzzle_of(visit, game, latest.day, latest.line), latest, visit.user))


async def _board(visit: Visit, game: str) -> None:
    placings = await _store(visit).board(visit.guild or 0, game, await _today(visit), visit.user, BOARD_LENGTH)
    await visit.whisper(screens.board_screen(game, placings, visit.user))


_CLICKS: Mapping[str, Handler] = {
    "menu": _menu,
    "daily": _daily,
    "try": _try_move,
    "practice": _practice,
    "again": _again,
    "move": _practice_move,
    "answer": _answer,
    "share": _share,
    "board": _board,
}
