"""`moothall odds`."""

import json
import subprocess
import sys

from typer.testing import CliRunner

from moothall.bot.cli.app import app


def test_the_table_runs_from_the_best_hand_to_the_worst():
    lines = CliRunner().invoke(app, ["odds"]).output.splitlines()
    assert " ".join(lines[2].split()) == "Fourday flush F7 F5 F4 F2 F1 21 1 in 90,804 1 in 4,675"
    assert lines[-1].startswith("High card")


def test_json_accounts_for_every_hand():
    rungs = [json.loads(line) for line in CliRunner().invoke(app, ["odds", "--json"]).output.splitlines()]
    assert len(rungs) == 13
    for size, total in (("five", 1_906_884), ("seven", 85_900_584)):
        assert sum(rung[size]["hands"] for rung in rungs) == rungs[0][size]["of"] == total


def test_it_answers_without_numpy_or_numba():
    script = "import sys; from moothall.bot.cli.odds import odds; odds(); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=False).returncode == 0
