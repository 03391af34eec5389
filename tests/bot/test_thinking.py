import asyncio
import os
import signal
import subprocess
import sys
import threading
from functools import partial

from moothall.bot.clock import Clock
from moothall.bot.thinking import jobs
from moothall.bot.thinking.compiler import Compiler
from moothall.bot.thinking.pool import LEAST_EFFORT, Thinker
from moothall.bot.thinking.workers import Workers
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Header


async def test_a_killed_worker_is_replaced():
    game, thinker = GAMES["wassail"], Thinker(1, Clock())
    view = game.view(game.start(Header("wassail", 2)), 0)
    try:
        worker = await thinker.run(os.getpid)
        os.kill(worker, signal.SIGKILL)
        [move] = (await thinker.choose("wassail", "novice", view)).moves
        assert move in view.legal
        assert await thinker.run(os.getpid) not in (worker, os.getpid())
    finally:
        await thinker.close()


async def test_jobs_in_turn_stay_with_one_worker_and_jobs_at_once_spread():
    workers = Workers(2, Clock())
    try:
        assert len(set(await asyncio.gather(*(workers.run(os.getpid) for _ in range(4))))) == 2
        assert len({await workers.run(os.getpid) for _ in range(4)}) == 1
    finally:
        workers.close()


async def test_an_expected_master_finds_its_solver_loaded():
    thinker = Thinker(1, Clock())
    is_loaded = partial(eval, "'moothall.engine.wassail.solver' in __import__('sys').modules")
    try:
        for level, loaded in (("novice", False), ("master", True)):
            await thinker.expect("wassail", level).wait()
            assert await thinker.run(is_loaded) is loaded
    finally:
        await thinker.close()


async def test_a_game_that_is_waited_for_is_compiled_next(monkeypatch):
    compiler, order = Compiler(Clock()), []

    async def compile_one(self, job, game):
        await asyncio.sleep(0)
        order.append(game.key)
        return 0

    monkeypatch.setattr(Workers, "run", compile_one)
    compiling = asyncio.create_task(compiler.compile_all())
    await asyncio.sleep(0)
    await compiler.compiled("poker")
    assert order[:2] == ["wassail", "poker"]
    await compiling
    assert sorted(order) == sorted(GAMES)


async def test_a_slow_compiler_keeps_only_a_perfect_player_waiting(monkeypatch):
    finished, asked = asyncio.Event(), []

    async def work(self, job, game, *arguments):
        if job is jobs.warm:
            await finished.wait()
            return 0
        asked.extend(arguments[:1])
        return job(game, *arguments) if job is jobs.load else jobs.Thought(("1",), weakened=False)

    monkeypatch.setattr(Workers, "run", work)
    monkeypatch.setattr("moothall.bot.thinking.compiler.PATIENCE", 0)
    game, thinker = GAMES["wassail"], Thinker(1, Clock())
    duel, trio = (game.view(game.start(Header("wassail", seats)), 0) for seats in (2, 3))
    thinker.compile_ahead()
    perfect = asyncio.create_task(thinker.choose("wassail", "master", duel))
    assert (await thinker.choose("wassail", "master", trio)).weakened
    assert asked == ["apprentice"] and not perfect.done()
    finished.set()
    assert not (await perfect).weakened
    assert not (await thinker.choose("wassail", "master", trio)).weakened
    assert asked == ["apprentice", "master", "master"]
    await thinker.close()


def test_the_plain_levels_need_no_compiler_in_any_game():
    script = (
        "import sys; from random import Random; from moothall.engine.arena import play_out\n"
        "from moothall.engine.catalogue import GAMES; from moothall.engine.contract import Header\n"
        "for key, game in GAMES.items():\n"
        "    header = Header(key, game.seats[0], game.sample_options())\n"
        "    play_out(header, [*game.plain_levels * header.seats][: header.seats], Random(0))\n"
        "print('numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_effort_drops_only_once_a_queue_builds():
    thinker = Thinker(2, Clock())
    efforts = []
    for thinker.waiting in (0, 7, 15, 10_000):
        efforts.append(thinker.effort)
    assert efforts == [1, 1, 0.5, LEAST_EFFORT]


def test_no_workers_thread_is_left_for_python_to_stop_at_exit():
    async def think_and_close():
        workers = Workers(1, Clock())
        assert await workers.run(abs, -1) == 1
        workers.close()

    before = set(threading.enumerate())
    asyncio.run(think_and_close())
    assert set(threading.enumerate()) <= before
