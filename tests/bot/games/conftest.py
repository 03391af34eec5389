from random import Random
from types import SimpleNamespace

import pytest


@pytest.fixture
def steady_deals(monkeypatch):
    """The same ids, seats and deals on every run."""
    rng = Random(4)
    monkeypatch.setattr("moothall.bot.tables.lobby._LOT", rng)
    monkeypatch.setattr(
        "moothall.bot.tables.lobby.secrets", SimpleNamespace(token_hex=lambda n: rng.randbytes(n).hex())
    )
