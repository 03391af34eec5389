import json

import pytest

from moothall.engine.contract import Header
from moothall.engine.errors import BadRecord
from moothall.engine.record import (
    MAX_MOVES,
    MAX_RECORD_LENGTH,
    Record,
    positions,
    read_records,
    replay,
    write_record,
)

FIELDS = {"format": 1, "game": "wassail", "seats": 2, "options": {}, "seed": "é", "moves": ["1", "1", "1"]}
RECORD = Record(Header("wassail", 2, {}, "é"), ("1", "1", "1"))


def read_record(text):
    [(_, record)] = read_records(text)
    return record


def written(**changes):
    return json.dumps(FIELDS | changes)


def test_a_record_is_written_as_one_line_of_the_documented_json():
    assert write_record(RECORD) == json.dumps(FIELDS, ensure_ascii=False)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + written(),
        "\r\n\r\n" + json.dumps(FIELDS, indent="\t").replace("\n", "\r\n") + "\r\n\r\n",
        written(game=" Wassail", moves=[" 1 ", "TREE 1", 1]),
        written(format="1", seats=2.0, remarks="a close game"),
        '{"moves": ["1", "1", "1"], "seed": "é", "seats": 2, "game": "wassail"}',
    ],
)
def test_a_record_as_editors_and_people_save_it_reads_the_same(text):
    assert read_record(text) == RECORD


def test_records_are_named_by_number_and_line():
    text = f"\n{written()}\r\n\r\n\ufeff{json.dumps(FIELDS, indent=1)}\n{written()}"
    names = ["Record 1 (line 2)", "Record 2 (line 4)", "Record 3 (line 16)"]
    assert list(read_records(text)) == [(name, RECORD) for name in names]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        (written()[:-3], r"Record 1 \(line 1\): Not valid JSON: .* line 1, column \d+"),
        (f"{written()}\nnonsense", r"Record 2 \(line 2\): Not valid JSON"),
        (f"[{written()}]", "is a JSON object"),
        ("[" * 100_000, "nested too deeply"),
        ('{"seats": ' + "9" * 5000 + "}", "too long a number"),
        ('{"game": "wassail"}', "no 'seats'"),
        (written(format=2, extra=1), "format is 2"),
        (written().replace("options", "option"), "no key 'option'. Write 'options'"),
        (written().replace("moves", "MOVES"), "no key 'MOVES'"),
        (written(game="chess"), "no game 'chess'.*wassail"),
        (written(seats=2.5), "'seats'.*integer"),
        (written(seed="\ud800"), "'seed'"),
        (written(moves="111"), "'moves'.*list"),
        (written(moves=["1", "7"]), r"Move 2 \('7'\): .*1 to 6"),
        (written(moves=[1.0]), r"Move 1 \(1.0\): .*in quotes"),
        (written(moves=["1" * 200]), "at most 100 characters"),
        (written(moves=["1"] * (MAX_MOVES + 1)), "the limit is 100,000"),
        (written(options={"a": " " * MAX_RECORD_LENGTH}), "longer than the limit"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_bad_record_is_refused_in_one_short_line_that_names_the_cause(text, cause):
    with pytest.raises(BadRecord, match=cause) as refusal:
        read_record(text)
    assert len(str(refusal.value)) < 200
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"moves": ["1"] * 4}, r"Move 4 \('1'\): Tree 1 has no room"),
        ({"seats": 5}, "2 to 4 players, not 5"),
        ({"options": {"cubes": 3}}, "no option 'cubes'"),
    ],
)
def test_replaying_names_the_move_or_option_and_the_rule(changes, cause):
    with pytest.raises(BadRecord, match=cause):
        replay(read_record(written(**changes)))


def test_positions_run_from_the_opening_to_the_last_move():
    assert [state.scores for state in positions(RECORD)] == [(0, 0), (0, 0), (0, 0), (3, 0)]
    assert replay(RECORD).scores == (3, 0)


@pytest.mark.parametrize(("seed", "doubt"), [("", "has none"), ("cafe\u0301", "byte for byte"), ("cafe", None)])
def test_a_move_that_does_not_fit_the_deal_points_to_a_doubtful_seed(seed, doubt):
    header = Header("calendar", 3, {"date": "2027-01-02"}, seed)
    with pytest.raises(BadRecord, match="Move 1") as refusal:
        replay(Record(header, ("M5",)))
    assert doubt in str(refusal.value) if doubt else "seed" not in str(refusal.value)


def test_a_list_of_records_is_told_how_to_lay_them_out():
    with pytest.raises(BadRecord, match="a line of its own"):
        read_record('[{"game": "wassail", "seats": 2}]')
