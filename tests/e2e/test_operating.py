"""The operator's commands and endpoints, beside a bot that runs as its own process."""

import asyncio
import json
import socket

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from tests.wire.people import Person
from tests.wire.process import BotProcess
from tests.wire.server import TOKEN, StandIn


async def command(discord, folder, *arguments):
    async with BotProcess(discord, folder, arguments) as process:
        await process.launch()
        return await process.finish(), process.output


async def get(port, path):
    async with aiohttp.ClientSession() as session, session.get(f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def health_becomes(port, wanted):
    async with asyncio.timeout(60):
        while (answer := await get(port, "/healthz"))[0] != wanted:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    return json.loads(answer[1])


def hang(board, people):
    mover = next(person for person in people if f"{person.mention} **to " in board.text)
    return mover.click(board, "Tree 1")


async def test_a_running_bot_is_watched_checked_backed_up_and_restored(tmp_path, unused_tcp_port):
    async with (
        StandIn() as discord,
        BotProcess(discord, tmp_path, MOOTHALL_MONITOR_PORT=unused_tcp_port, MOOTHALL_WORKERS=0) as bot,
    ):
        channel = discord.world.add_channel(discord.world.add_guild())
        host, guest = people = Person(discord, "Player 1"), Person(discord, "Player 2")
        await bot.start()
        assert await health_becomes(unused_tcp_port, 200) == {"healthy": True, "troubles": []}
        board = await host.slash(channel, "play", game="wassail").post()
        await guest.click(board, "Join")
        await host.click(board, "Start")
        await discord.until(lambda: " **to " in board.text)
        opening = board.text
        await hang(board, people)
        await discord.until(lambda: board.text != opening)
        backed_up = dict(board.files)

        families = text_string_to_metric_families((await get(unused_tcp_port, "/metrics"))[1])
        figures = {sample.name: sample.value for family in families for sample in family.samples}
        assert figures["moothall_answer_seconds_count"] >= 3
        assert [figures[f"moothall_{name}"] for name in ("open_tables", "healthy", "faults_total")] == [1, 1, 0]

        status, said = await command(discord, tmp_path, "run")
        assert status == 1 and said.startswith("Another Moothall process") and said.count("\n") == 1
        status, said = await command(discord, tmp_path, "doctor", "--json")
        assert status == 0 and {json.loads(line)["check"] for line in said.splitlines()} > {"token", "database"}
        status, said = await command(discord, tmp_path, "backup", "--json")
        made = json.loads(said)
        assert (status, made["rows"]["moves"]) == (0, 1)

        await hang(board, people)
        await discord.until(lambda: board.files != backed_up)
        discord.gateway.token = "so that it cannot come back"
        await discord.gateway.drop()
        assert (await health_becomes(unused_tcp_port, 503))["troubles"] == ["Shard 0 is not connected to Discord."]
        await bot.kill()
        discord.gateway.token = TOKEN

        restored = await command(discord, tmp_path, "restore", "--replace", made["file"])
        assert restored == (0, f"Restored 1 table and 1 move from {made['file']}.\n")
        await bot.start()
        await discord.until(lambda: board.files == backed_up)


async def test_a_bot_that_has_nearly_used_up_the_days_sessions_waits(tmp_path):
    async with StandIn() as discord, BotProcess(discord, tmp_path, MOOTHALL_WORKERS=0) as bot:
        discord.gateway.identifies = 995
        await bot.start()  # The stand-in renews them at once.
        await bot.prints("Few of today's sessions are left", seconds=10)


async def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        async with StandIn() as discord, BotProcess(discord, tmp_path, MOOTHALL_MONITOR_PORT=port) as bot:
            await bot.launch()
            assert await bot.finish() == 1
    (line,) = bot.output.splitlines()
    assert line.startswith(f"MOOTHALL_MONITOR_PORT: cannot listen on 127.0.0.1:{port}")
