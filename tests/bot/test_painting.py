import asyncio
import os
import signal
import time
from operator import call, itemgetter

import pytest

from moothall.bot.faults import FaultElsewhere, report
from moothall.bot.painting.easel import UNHURRIED_AT_ONCE, Easel
from moothall.bot.painting.studio import Studio
from moothall.bot.screens.parts import Figure, Screen
from moothall.render.covers import cover

PROCESS = Figure(call, os.getpid)


@pytest.fixture
async def studio():
    studio = Studio()
    yield studio
    studio.close()


async def test_each_asker_gets_their_own_picture_though_another_gives_up(studio):
    assert await studio.paint(Figure(cover, "wassail")) == cover("wassail")
    sizes = [3_000_000, 1, 200_000, 7]
    asked = [asyncio.create_task(studio.paint(Figure(bytes, size))) for size in sizes]
    await asyncio.sleep(0)
    asked[0].cancel()
    assert [len(answer) for answer in await asyncio.gather(*asked[1:])] == sizes[1:]


async def test_a_lengthy_picture_holds_up_no_board_and_a_killed_painter_is_replaced(studio):
    painter = await studio.paint(PROCESS)
    lengthy = asyncio.create_task(studio.paint(Figure(time.sleep, 600, lengthy=True)))
    await asyncio.sleep(0)
    assert await studio.paint(PROCESS) == painter != os.getpid()
    lengthy.cancel()
    os.kill(painter, signal.SIGKILL)
    [replacement] = set(await asyncio.gather(studio.paint(PROCESS), studio.paint(PROCESS)))
    assert replacement not in (painter, os.getpid())


async def test_a_fault_in_a_picture_is_logged_without_its_message_and_the_painter_goes_on(studio, faults):
    hidden_card = "M7"
    with pytest.raises(FaultElsewhere) as raised:
        await studio.paint(Figure(itemgetter(hidden_card), {}))
    report("drawing", raised.value)
    logged = faults.pop()
    assert "KeyError" in logged and hidden_card not in logged
    assert await studio.paint(Figure(bytes, 1)) == bytes(1)


async def test_an_answer_waits_behind_only_a_few_pictures_that_answer_nobody():
    class Noting:
        async def paint(self, figure):
            order.append(figure.subject)
            await asyncio.sleep(0)

    order, easel = [], Easel(Noting())
    unhurried = [easel.draw(Screen([Figure(None, "hand")]), hurried=False) for _ in range(20)]
    await asyncio.gather(*unhurried, easel.draw(Screen([Figure(None, "answer")])))
    assert order.index("answer") == UNHURRIED_AT_ONCE
