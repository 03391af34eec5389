import pytest

from moothall.bot.controls.catalogue import CONTROLS
from moothall.engine.catalogue import GAMES
from moothall.render.catalogue import RENDERERS
from tests.sixth.controls import CobnutsControls


@pytest.fixture(autouse=True)
def catalogued(monkeypatch):
    """The three catalogue entries. Being automatic, they are made before the bot starts and lists its commands."""
    controls = CobnutsControls()
    monkeypatch.setitem(GAMES, controls.game.key, controls.game)
    monkeypatch.setitem(RENDERERS, controls.game.key, controls.renderer)
    monkeypatch.setitem(CONTROLS, controls.game.key, controls)
