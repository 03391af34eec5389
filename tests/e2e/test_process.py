"""`moothall run` as its own process, against the loopback stand-in."""

import re
import signal

import pytest

from moothall.bot.serving import CannotServe, serve
from moothall.bot.settings import Settings
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import Header
from tests.wire.people import Person
from tests.wire.process import BotProcess
from tests.wire.server import TOKEN, StandIn

WASSAIL = GAMES["wassail"]
TROUBLE = "Traceback|WARNING|ERROR|Unclosed"


@pytest.fixture
async def discord():
    async with StandIn() as stand_in:
        yield stand_in


def trees(board):
    return [control["label"] for control in board.controls if control.get("label", "").startswith("Tree")]


def mover(board, people):
    line = next(line for line in board.text.splitlines() if re.search(r"\*\*to ", line))
    return next(person for person in people if person.mention in line)


async def test_a_game_survives_being_killed_midway(discord, tmp_path):
    channel = discord.world.add_channel(discord.world.add_guild())
    host, guest = people = Person(discord, "Player 1"), Person(discord, "Player 2")
    async with BotProcess(discord, tmp_path) as bot:
        await bot.start()
        board = await host.slash(channel, "play", game="wassail").post()
        await guest.click(board, "Join")
        await host.click(board, "Start")
        await discord.until(lambda: trees(board))
        first = mover(board, people)
        seated = first, guest if first is host else host

        state = WASSAIL.start(Header("wassail", 2, {}))
        for number in range(24):
            if number == 11:
                await bot.kill()
                await bot.start()
            legal = WASSAIL.legal(state)
            assert trees(board) == [f"Tree {tree}" for tree in legal]
            assert mover(board, people) is seated[number % 2]
            move, picture = legal[number * number // 3 % len(legal)], dict(board.files)
            await seated[number % 2].click(board, f"Tree {move}")
            await discord.until(lambda picture=picture: board.files != picture)
            state = WASSAIL.play(state, move)

        winner = seated[WASSAIL.outcome(state).places.index(1)]
        assert re.search(f"{winner.mention} wins", board.text)
        for person, score in zip(seated, WASSAIL.scores(state), strict=True):
            assert re.search(rf"{person.mention} · \W*{score}\b", board.text)
        assert [message for message in channel.messages.values() if not message.private_to] == [board]
        assert len(discord.called("PUT /applications/*/commands")) == 1
        assert await bot.stop(signal.SIGTERM) == 0
    assert set(discord.statuses) <= {200, 204}
    assert not re.search(TROUBLE, bot.output), bot.output
    assert TOKEN not in bot.output


async def test_it_starts_from_a_dotenv_file_resumes_through_its_proxy_and_stops_on_ctrl_c(discord, tmp_path):
    (tmp_path / ".env").write_bytes(f"\ufeffDISCORD_TOKEN = {TOKEN} \r\n".encode())
    discord.gateway.url += "/not-the-proxy"
    player = Person(discord, "Player 1")
    async with BotProcess(discord, tmp_path, arguments=(), DISCORD_TOKEN=None) as bot:
        await bot.start()
        await bot.prints("running the bot")
        assert f"client_id={discord.world.bot.id}" in await bot.prints("Invite")
        await player.slash(player.dm, "help")
        await discord.gateway.drop()
        assert "/play" in (await player.slash(player.dm, "help").reply()).text
        assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)
        assert await bot.stop(signal.SIGINT) == 0
    assert not re.search(TROUBLE, bot.output), bot.output


@pytest.mark.parametrize(
    ("setting", "value", "complaint"),
    [
        ("DISCORD_TOKEN", None, "There is no bot token"),
        ("DISCORD_TOKEN", "revoked", "Discord rejected the token"),
        ("MOOTHALL_WORKERS", "many", "MOOTHALL_WORKERS: Input should be a valid integer"),
        ("MOOTHALL_DATABASE_URL", "sqlite:///notes.txt", "Cannot use the database"),
    ],
)
async def test_a_start_up_fault_gets_one_line(discord, tmp_path, setting, value, complaint):
    (tmp_path / "notes.txt").write_text("These notes are not a database.")
    async with BotProcess(discord, tmp_path, **{setting: value}) as bot:
        await bot.launch()
        assert await bot.finish() == 1
        (line,) = bot.output.splitlines()
        assert complaint in line


@pytest.mark.parametrize(
    ("setting", "value", "complaint"),
    [
        ("api_url", "127.0.0.1/api", "MOOTHALL_API_URL must be an address"),
        ("api_url", "http://{closed}/api/v10", "Discord cannot be reached"),
        ("gateway_url", "http://{closed}", "MOOTHALL_GATEWAY_URL must be an address"),
        ("gateway_url", "ws://{closed}", "MOOTHALL_GATEWAY_URL cannot be reached"),
    ],
)
async def test_a_wrong_address_is_named(discord, tmp_path, unused_tcp_port, monkeypatch, setting, value, complaint):
    monkeypatch.setattr("discord.http.Route.BASE", discord.api_url)  # Serving changes it for the whole process.
    given = {"api_url": discord.api_url, "gateway_url": discord.gateway_url}
    given[setting] = value.format(closed=f"127.0.0.1:{unused_tcp_port}")
    with pytest.raises(CannotServe, match=complaint):
        await serve(Settings(_env_file=None, database_url=f"sqlite:///{tmp_path}/moothall.db", **given), TOKEN)
