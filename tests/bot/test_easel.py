import threading

from moothall.bot.face import easel
from moothall.bot.screens.parts import Figure


async def test_a_kind_of_picture_is_drawn_on_the_loop_only_while_it_proves_quick(monkeypatch):
    figure = Figure(lambda _: threading.current_thread() is threading.main_thread(), None)
    assert await easel.draw([figure] * (easel.PROOF + 1)) == [False] * easel.PROOF + [True]
    monkeypatch.setattr(easel, "QUICK_SECONDS", -1)
    assert await easel.draw([figure] * 2) == [True, False]
