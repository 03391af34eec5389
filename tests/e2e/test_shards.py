"""Two `moothall run` processes, a shard each, on one PostgreSQL. Shard 0 gets the DMs, and shard 1 the server."""

import asyncio
import re
from datetime import date

import pytest

from moothall.bot.screens.board import main_screen
from moothall.bot.screens.parts import Text
from moothall.bot.tables import clocks, lobby
from moothall.bot.tables.model import Seat
from tests.fixtures.postgres import empty_postgres
from tests.fixtures.schema import hall_on
from tests.wire.people import Person
from tests.wire.process import BotProcess
from tests.wire.server import TOKEN, StandIn

PATIENCE = 60
SEATS = 7
COMPUTERS = (1, 5)


class Match:
    """Calendar's bidding, which goes once round the table. The test watches the database through a hall of its own."""

    def __init__(self, discord, hall, bots):
        self.discord, self.hall, self.bots = discord, hall, bots
        self.channel = discord.world.add_channel(discord.world.add_guild(shard=1))
        self.people = {seat: Person(discord, f"Player {seat}") for seat in range(SEATS) if seat not in COMPUTERS}
        self.acknowledged = {}  # Moves by their number.

    async def deal(self):
        """Stored directly, so that the seats are not drawn by lot."""
        host, now = self.people[0].user.id, self.hall.clock.now()
        seats = [
            Seat(level="novice") if seat in COMPUTERS else Seat(self.people[seat].user.id) for seat in range(SEATS)
        ]
        gathered = lobby.open_lobby("calendar", self.channel.guild.id, self.channel.id, seats, now)
        sitting = lobby.start(gathered.but(is_rematch=True), host, date(2027, 1, 2), now)
        self.id = sitting.table.id
        await self.hall.tables.store.insert(sitting, due_at=0)

    async def settled(self):
        """The table, once a person is to move, and the board and that person's DM both show it."""
        async with asyncio.timeout(PATIENCE):
            while True:
                sitting = await self.hall.tables.get(self.id)
                delivered = await self.hall.tables.store.delivered(self.id) == sitting.table.position
                if delivered and sitting.turn in self.people and self._board_shows(sitting) and self._choices(sitting):
                    return sitting
                await asyncio.sleep(0.05)

    async def click_in_dm(self, sitting):
        hand, custom_id = self._choices(sitting)[len(self.acknowledged)]
        await self.people[sitting.turn].press(hand, custom_id)
        self.acknowledged[len(sitting.moves)] = custom_id.partition(":play ")[2]
        await self.reaches(len(sitting.moves) + 1)

    async def reaches(self, moves):
        async with asyncio.timeout(PATIENCE):
            while len((await self.hall.tables.get(self.id)).moves) < moves:  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    async def fall_due(self):
        """Spares the test the wait until the table would be looked at anyway."""
        await self.hall.tables.store.postpone(self.id, 0)

    def _board_shows(self, sitting):
        board = self.channel.messages.get(sitting.table.board)
        texts = (part.markdown for part in main_screen(sitting).parts if isinstance(part, Text))
        return board and all(text in board.text for text in texts)

    def _choices(self, sitting):
        return [
            (hand, control["custom_id"])
            for hand in self.people[sitting.turn].dm.messages.values()
            for control in hand.controls
            if control["custom_id"].startswith(f"own:{self.id}:{sitting.table.position}:{sitting.turn}:play ")
        ]


@pytest.fixture
async def match(tmp_path):
    async with empty_postgres() as url, StandIn(shards=2) as discord:
        settings = {"DATABASE_URL": url, "SHARD_COUNT": 2, "WORKERS": 0, "COMPUTER_PAUSE": 0}
        settings = {f"MOOTHALL_{name}": value for name, value in settings.items()}
        discord.rates.routes.clear()  # These people move faster than any channel's limit.
        async with (
            BotProcess(discord, tmp_path, MOOTHALL_SHARD_IDS=0, **settings) as first,
            BotProcess(discord, tmp_path, MOOTHALL_SHARD_IDS=1, **settings) as second,
        ):
            await asyncio.gather(first.start(), second.start())  # Both find the database empty.
            async with hall_on(url) as hall:
                match = Match(discord, hall, (first, second))
                await match.deal()
                yield match


async def test_two_processes_share_a_game_and_either_can_be_killed(match):
    dms, server = match.bots

    # The server's process deals. The other serves the click, and a computer replies.
    await match.click_in_dm(await match.settled())
    sitting = await match.settled()
    assert (sitting.turn, len(sitting.moves)) == (2, 2)

    # A deadline passes with both running. Any process that acts on one asks whether the player is still a member.
    late = sitting.table.waiting_since - 2 * clocks.allowance(sitting)
    await match.hall.tables.change(match.id, lambda now: now.but(waiting_since=late))
    await match.fall_due()
    await match.reaches(3)
    sitting = await match.settled()
    assert sitting.turn == 3
    assert len(match.discord.called(f"GET /guilds/*/members/{match.people[2].user.id}")) == 1

    # With the server's process dead, this click cannot be reaching it. The server's board still follows.
    await server.kill()
    await match.click_in_dm(sitting)
    sitting = await match.settled()
    await server.start(shards=1)

    # The DMs' process dies after answering a click, before it can move the computer. The server's takes that on.
    match.discord.faults.inject("POST /interactions/*", slow_response=PATIENCE)
    await match.click_in_dm(sitting)
    await dms.kill()
    await match.fall_due()
    sitting = await match.settled()

    assert [seat.turns for seat in sitting.table.seats] == [1, 1, 1, 1, 1, 1, 0]
    assert [seat.misses for seat in sitting.table.seats] == [0, 0, 1, 0, 0, 0, 0]
    assert match.acknowledged == {number: sitting.moves[number] for number in (0, 3, 4)}
    assert [len(person.dm.messages) for person in match.people.values()] == [1] * len(match.people)
    for bot in match.bots:
        assert not re.search("Traceback|ERROR", bot.output), bot.output
        assert TOKEN not in bot.output and sitting.header.seed not in bot.output
