import re
from pathlib import Path

import pytest

from moothall.bot.settings import BadSettings, Settings, read_settings

POSTGRES = "postgresql://hall:hunter2@127.0.0.1/hall"


@pytest.mark.parametrize("typed", ["0,1,2", "0, 1, 2", " 2 1 0 ", "[0,1,2]", "0-2", "0 - 1,2,", "0;1;2;2"])
def test_shards_are_read_as_people_type_them(configure, typed):
    configure(MOOTHALL_SHARD_IDS=typed, MOOTHALL_SHARD_COUNT=6, MOOTHALL_DATABASE_URL=POSTGRES)
    settings = read_settings()
    assert (settings.shard_ids, settings.requests_per_second) == ([0, 1, 2], 25)


@pytest.mark.parametrize(
    ("variables", "complaint"),
    [
        ({"MOOTHALL_SHARD_IDS": "first"}, "MOOTHALL_SHARD_IDS: Give shard numbers"),
        ({"MOOTHALL_SHARD_IDS": "-1"}, "Give shard numbers"),
        ({"MOOTHALL_SHARD_IDS": "1-0"}, "Give shard numbers"),
        ({"MOOTHALL_SHARD_IDS": "1,2"}, "must be from 0 to 1"),
        ({"MOOTHALL_SHARD_IDS": "0", "MOOTHALL_SHARD_COUNT": ""}, "needs MOOTHALL_SHARD_COUNT"),
        ({"MOOTHALL_SHARD_IDS": "0", "MOOTHALL_DATABASE_URL": "sqlite:///hall"}, "needs PostgreSQL"),
        ({"MOOTHALL_MONITOR_PORT": "70000"}, "MOOTHALL_MONITOR_PORT"),
        ({"MOOTHALL_COMPUTER_PAUSE": "nan"}, "MOOTHALL_COMPUTER_PAUSE"),
    ],
)
def test_a_wrong_setting_is_named_without_its_neighbours_secrets(configure, variables, complaint):
    configure(**{"MOOTHALL_SHARD_COUNT": 2, "MOOTHALL_DATABASE_URL": POSTGRES} | variables)
    with pytest.raises(BadSettings, match=complaint) as refused:
        read_settings()
    assert "hunter2" not in str(refused.value)


@pytest.mark.parametrize("pasted", ["a.b-c", " a.b-c\r", '"a.b-c"', "Bot a.b-c"])
def test_a_token_is_read_as_people_paste_it(configure, pasted):
    configure(DISCORD_TOKEN=pasted)
    assert read_settings().token.get_secret_value() == "a.b-c"


def test_by_default_one_process_has_the_whole_limit_and_listens_nowhere(configure):
    configure(DISCORD_TOKEN=" ")
    settings = read_settings()
    assert (settings.token, settings.requests_per_second, settings.monitor_port) == (None, 50, None)


def test_the_manual_lists_every_setting():
    manual = (Path(__file__).parents[3] / "docs" / "running.md").read_text(encoding="utf-8")
    listed = {name.lower() for name in re.findall(r"^\| `(?:MOOTHALL|DISCORD)_(\w+)`", manual, re.MULTILINE)}
    assert listed == set(Settings.model_fields)
