import os
import signal

from moothall.bot.clock import Clock
from moothall.bot.thinking.pool import LEAST_EFFORT, Thinker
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
        thinker.close()


def test_effort_drops_only_once_a_queue_builds():
    thinker = Thinker(2, Clock())
    efforts = []
    for thinker.waiting in (0, 7, 15, 10_000):
        efforts.append(thinker.effort)
    assert efforts == [1, 1, 0.5, LEAST_EFFORT]
