import gc
import logging
from random import Random

import pytest

pytest.register_assert_rewrite("tests.sim", "tests.limits")


def pytest_addoption(parser):
    parser.addoption("--luck", default="0", help="Any other text gives the tests other deals, lots and dice.")


def pytest_collection_finish():
    gc.freeze()  # Otherwise every full collection walks all the modules, a tenth of the suite's time.


@pytest.fixture(autouse=True)
def _luck(request, monkeypatch):
    """All of the bot's chance comes from `secrets`, and that from here. Bots in other processes get the real thing."""
    monkeypatch.setattr("random._urandom", Random(request.config.getoption("luck") + request.node.nodeid).randbytes)


@pytest.fixture
def rng():
    return Random(7)


@pytest.fixture
def faults():
    """The errors that the bot has logged. A test that expects some must clear them."""

    class Collector(logging.Handler):
        def emit(self, record):
            logged.append(self.format(record))

    logged, collector = [], Collector(logging.ERROR)
    logging.getLogger().addHandler(collector)
    yield logged
    logging.getLogger().removeHandler(collector)
    assert not logged, "\n".join(logged)


@pytest.fixture
async def world(tmp_path, faults):
    from tests.sim.world import open_world

    async with open_world(f"sqlite:///{tmp_path}/hall.sqlite3") as opened:
        yield opened
