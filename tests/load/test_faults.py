import sys

import pytest

from tests.load.faults import blows, weather


@pytest.mark.skipif(sys.platform != "linux", reason="The faults are made with Linux's /proc and prlimit")
async def test_a_short_storm_loses_nothing(tmp_path):
    happened = await weather(tmp_path, blows(kills=2, others=1, seed=3), seed=3, chance=0.005)
    assert happened["moves acknowledged and found stored"] >= 10
    assert happened["moves reported as not played"] >= 1
