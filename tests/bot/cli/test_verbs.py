import json
import subprocess
import sys
from importlib import metadata

import pytest
from PIL import Image
from typer.testing import CliRunner

from moothall.bot.cli import files
from moothall.bot.cli.app import app

WON = "355265364363565611421442"


def record(moves, seats=2):
    return json.dumps({"format": 1, "game": "wassail", "seats": seats, "seed": "s", "moves": list(moves)}) + "\n"


def moothall(command, text=None):
    return CliRunner().invoke(app, command, input=text, catch_exceptions=False)


def answers(command, text=None):
    result = moothall(f"{command} --json", text)
    assert (result.exit_code, result.stderr) == (0, "")
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_replay_answers_a_line_for_each_record():
    assert answers("replay -", record("111") + record(WON)) == [
        {"over": False, "turn": 1, "legal": ["2", "3", "4", "5", "6"], "scores": [3, 0], "places": None},
        {"over": True, "turn": None, "legal": [], "scores": [12, 8], "places": [1, 2]},
    ]
    assert moothall("replay -", record("111") + record(WON)).stdout.splitlines() == [
        "Wassail after 3 moves, 3–0. Seat 1 to move: 2, 3, 4, 5, 6.",
        "Wassail after 24 moves, 12–8. Seat 0 wins: most points.",
    ]


def test_one_record_also_gets_a_table():
    rows = [line.split() for line in moothall("replay -", record(WON)).stdout.splitlines()]
    assert rows[-2:] == [["0", "12", "1"], ["1", "8", "2"]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_reads_the_same_however_windows_saved_it(tmp_path, encoding):
    (tmp_path / "game.json").write_text(record(WON), encoding, newline="\r\n")
    assert answers("replay game.json") == answers("replay -", record(WON))


def test_a_bad_record_stops_the_command_after_the_good_ones():
    result = moothall("replay - --json", record("1") + record("1111") + record("2"))
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 1)
    assert result.stderr.startswith("Record 2 (line 2): Move 4 ('1'): Tree 1 has no room.")


def test_the_picture_shows_the_position(tmp_path):
    answers("replay - --picture early.png --seat 1", record("1"))
    answers("replay - --picture late.png", record(WON))
    with Image.open(tmp_path / "early.png") as early, Image.open(tmp_path / "late.png") as late:
        assert early.format == "PNG"
        assert early.tobytes() != late.tobytes()


def test_solve_gives_the_result_the_margin_and_the_moves_that_keep_it():
    assert answers("solve -", record("") + record(WON[:-1])) == [
        {"result": "draw", "margin": 0, "keeps": ["1", "2", "3", "4", "5", "6"]},
        {"result": "loss", "margin": -4, "keeps": ["2"]},
    ]
    assert "Seat 0, to move, draws" in moothall("solve -", record("")).stdout


def test_masters_hint_keeps_the_result_and_comes_with_a_reason():
    text = "".join(record(WON[:count]) for count in range(24))
    for hint, solution in zip(answers("hint - --level Master", text), answers("solve -", text), strict=True):
        assert list(hint) == ["move"]
        assert hint["move"] in solution["keeps"]
    assert moothall("hint -", record(WON[:-1])).stdout == "Seat 1: master plays 2. Only tree 2 has room.\n"


def test_an_arena_depends_on_its_seed_and_not_on_its_processes():
    command = "arena wassail --players 'Apprentice, random,novice' --games 31"
    (result,) = answers(f"{command} --seed a")
    assert result["games"] == 31
    assert sum(result["share"]) == pytest.approx(1, abs=1e-5)
    assert result["interval"][0][0] < result["share"][0] == max(result["share"])
    assert answers(f"{command} --seed a --jobs 2") == [result] != answers(f"{command} --seed b")
    assert f"{result['share'][0]:.1%}" in moothall(f"{command} --seed a").stdout


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        ("replay missing.json", None, "Cannot read missing.json"),
        ("replay .", None, "Cannot read ."),
        ("replay -", "", "empty"),
        ("replay -", b'{"seed": "\xe9"}', "Save it as UTF-8"),
        ("replay - --seat 0", record(""), "needs --picture"),
        ("replay - --picture a.png --seat 2", record(""), "no seat 2"),
        ("replay - --picture a.png", record("") * 2, "draws one record"),
        ("replay - --picture a.jpg", record(""), "must end in .png"),
        ("replay - --picture no/a.png", record(""), "Cannot write"),
        ("solve -", record("", seats=3), "no exact solution"),
        ("solve -", record(WON), "game is over"),
        ("hint -", record(WON), "game is over"),
        ("hint - --level [bold]", record(""), "no player '[bold]'"),
        ("arena chess", None, "no game 'chess'"),
        ("arena wassail --players novice", None, "2 to 4 players, not 1"),
        ("arena wassail --players novice,wizard", None, "no player 'wizard'"),
        ("arena wassail --option cubes", None, "KEY=VALUE"),
        ("arena wassail --option cubes=3", None, "no option 'cubes'"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(command, text, cause):
    result = moothall(command, text)
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert cause in line


def test_an_oversized_file_is_refused(monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE_MEGABYTES", 1)
    assert "limit of 1 MB" in moothall("replay -", record("") + " " * 1_000_000).stderr


def test_replay_loads_nothing_heavy():
    script = (
        "import sys; from moothall.bot.cli.app import app; app(['replay', '-', '--json'], standalone_mode=False);"
        "assert not {'numba', 'numpy', 'PIL', 'discord', 'sqlalchemy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], input=record(WON), text=True, check=True)


def test_an_arena_with_no_players_named_seats_as_many_as_the_game_needs(monkeypatch):
    seated = []
    monkeypatch.setattr("moothall.engine.arena.Match.play", lambda match, _: seated.append(match.players) or (1, 0, 0))
    assert answers("arena calendar --games 3")[0]["share"] == [1, 0, 0]
    assert set(seated) == {("master", "novice", "novice")}


def test_the_version_is_printed_and_nothing_is_started():
    assert moothall("--version").stdout == f"moothall {metadata.version('moothall')}\n"
