"""People who press anything that they can see, old or new, between commands, silences and restarts."""

import os
from random import Random

import pytest

from moothall.bot.clock import DAY, HOUR, MINUTE
from moothall.bot.screens.board import main_screen
from moothall.bot.screens.parts import Text
from moothall.engine.catalogue import GAMES
from tests.sim.people import Shown

STEPS = int(os.environ.get("MOOTHALL_TEST_RUMMAGE", "40"))
"""For a long search, raise it and vary `--luck`."""
TYPED = ["1", "all in", "1,000", "1k", "-5", "hold", "writ 3", "bid 1", "M7", "draw", "@everyone `", "17.5", "é"]
BARE = ["play", "board", "hand", "resign", "games", "puzzle", "review", "leaderboard", "profile", "privacy"]


class Rummage:
    def __init__(self, world, game, rng):
        self.world, self.game, self.rng = world, game, rng

    def channels(self, person):
        stored = self.world.env.backend.channels.values()
        return [person.dm, *(self.world.channel_by_id(each.id) for each in stored if each.guild_id)]

    def controls(self, person):
        """Those of the newest few messages in each place."""
        for channel in self.channels(person):
            stored = self.world.env.backend.messages.get(channel.id, {}).values()
            for each in [each for each in stored if each.visible_to(person.id)][-6:]:
                message = Shown(self.world.env, channel.id, each.id)
                for control in (*message.buttons, *message.menus):
                    if control.get("custom_id") and not control.get("disabled"):
                        yield message, control

    async def press(self, person):
        if not (offered := list(self.controls(person))):
            return
        moves = [pair for pair in offered if pair[1]["custom_id"].startswith(("move:", "own:"))]
        message, control = self.rng.choice(moves if moves and self.rng.random() < 0.4 else offered)
        if "options" in control:
            values = [option["value"] for option in control["options"]]
            count = self.rng.randint(control.get("min_values", 1), min(control.get("max_values", 1), len(values)))
            await person.choose(message, *self.rng.sample(values, count), menu=control["custom_id"])
        elif "style" in control:
            await person.press(message, custom_id=control["custom_id"])
            if person.last.modal:
                await person.submit(self.rng.choice(TYPED), message)

    async def command(self, person):
        channel = self.rng.choice(self.channels(person))
        name, options = self.rng.choice(
            [
                (self.rng.choice(BARE), {}),
                ("move", {"move": self.rng.choice(TYPED)}),
                (self.rng.choice(["play", "play", "learn"]), {"game": self.game}),
            ]
        )
        await person.slash(name, channel, **options)

    async def wait(self, _):
        await self.world.advance(self.rng.choice([25, 125] if STEPS < 100 else [25, 125, 11 * MINUTE, DAY + 1]))

    async def restart(self, _):
        await self.world.restart(down=self.rng.choice([0, 30, HOUR]))

    async def check(self):
        """Every open table waits for a person, and its board says what is stored."""
        tables = self.world.hall.tables
        for table in {each.id: each for one in self.world.people for each in await tables.store.open_for(one.id)}:
            sitting = await tables.get(table)
            assert self.world.client.keeper._movers.due(sitting) is None or sitting.table.seats[sitting.turn].away_since
            board = Shown(self.world.env, sitting.table.channel, sitting.table.board)
            assert all(part.markdown in board.text for part in main_screen(sitting).parts if isinstance(part, Text))


@pytest.mark.parametrize("game", GAMES)
async def test_whatever_is_pressed_is_answered_and_no_table_sticks(world, game, request):
    rng = Random(request.config.getoption("luck") + game)
    rummage, people = Rummage(world, game, rng), [*world.people[:2], world.moderator]
    computers = ["novice"] * (rng.choice(GAMES[game].seats[:3]) - 2)
    await world.start(game, people[:2], computers, friendly=rng.random() < 0.5)
    world.games.clear()
    doings = {rummage.press: 80, rummage.command: 15, rummage.wait: 2, rummage.restart: 1}
    for doing in rng.choices(list(doings), list(doings.values()), k=STEPS):
        await doing(rng.choice(people))
    await world.advance(15)
    await rummage.check()
