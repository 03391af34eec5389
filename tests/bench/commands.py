"""Every slash command and kind of button, from a process that has just started.

A figure is the CPU time of all that follows the action: the answer, the other messages, and simcord's own share.
"""

import asyncio
import gc
import multiprocessing
import re
import time
from collections import defaultdict, deque
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from moothall.bot.controls.contract import Step
from moothall.bot.tables.turns import take
from moothall.engine.catalogue import GAMES
from moothall.render.covers import cover
from tests.bench.row import Row, at_most
from tests.sim.people import Person
from tests.sim.world import open_world

SMALL = [("wassail", 2, ()), ("bailiwick", 2, ()), ("knights", 2, ()), ("calendar", 3, ()), ("poker", 2, ("draw",))]
LARGE = [("wassail", 4, ()), ("knights", 3, ("13", "county")), ("calendar", 7, ()), ("poker", 9, ("long",))]
LONG_GAME = 3000
SLOWEST = 1
"""Seconds: a third of the time that Discord allows for an answer."""
SLOWEST_REPLAY = 3
"""As in `learning`. A click that takes so long is deferred."""
# Left for the script to press, since each ends a game, or an account, that the rest of it needs.
_FINAL = re.compile(r"resign|:end|cancel|leave|forget|propose|rematch|^start:|^admin:|no-dms|^lobby:.*:start")
# Menus have pages only with a sixth game, and `table replay` is the way to `replay`.
_NO_BUTTON = ("play-menu", "learn-menu", "replay")


def _kind(custom_id: str) -> str:
    """`table:3f9a:take-back 12` is a `table take-back`."""
    route, *fields = re.sub(r" \d+$", "", custom_id).split(":")
    if route in ("move", "own", "table", "menu", "lobby"):
        return f"{route} {fields[-1].split()[0]}"
    return f"{route} {fields[0]}" if route in ("puzzle", "privacy", "admin") else route


class Stopwatch:
    def __init__(self):
        self.times = defaultdict(list)
        """By kind: the seconds, and the scene, of each use in order."""
        self.scene = ""

    @contextmanager
    def timing(self, kind):
        start = time.process_time()
        yield
        self.times[kind].append((time.process_time() - start, self.scene))


class TimedPerson(Person):
    watch: Stopwatch

    async def slash(self, name, channel=None, **options):
        with self.watch.timing(f"/{name}"):
            return await super().slash(name, channel, **options)

    async def suggestions(self, name, option, typed=""):
        with self.watch.timing(f"/{name}, autocomplete"):
            return await super().suggestions(name, option, typed)

    async def press(self, message, label=None, *, custom_id=None):
        custom_id = custom_id or next(each["custom_id"] for each in message.buttons if each.get("label") == label)
        with self.watch.timing(_kind(custom_id)):
            return await super().press(message, custom_id=custom_id)

    async def choose(self, message, *values, menu=None):
        menu = menu or next(
            one["custom_id"] for one in message.menus if values[0] in [each["value"] for each in one["options"]]
        )
        with self.watch.timing(_kind(menu)):
            return await super().choose(message, *values, menu=menu)


async def explore(person, message, rng, presses, seen=None):
    """Use controls of kinds not yet used here, and those of the private messages that they open."""
    seen = set() if seen is None else seen
    for _ in range(presses):
        if message is None or not message.exists:
            return
        controls = [
            each
            for each in (*message.buttons, *message.menus)
            if "custom_id" in each and not each.get("disabled") and not _FINAL.search(each["custom_id"])
            if each.get("options") or each in message.buttons
        ]
        if not (fresh := [each for each in controls if _kind(each["custom_id"]) not in seen]):
            return
        control = rng.choice(fresh)
        seen.add(_kind(control["custom_id"]))
        if "options" in control:
            answer = await person.choose(message, rng.choice(control["options"])["value"], menu=control["custom_id"])
        else:
            answer = await person.press(message, custom_id=control["custom_id"])
        await explore(person, answer, rng, presses // 2, seen)


async def press_matching(person, message, ending):
    custom_id = next(each["custom_id"] for each in message.buttons if re.search(ending, each.get("custom_id", "")))
    return await person.press(message, custom_id=custom_id)


async def fast_forward(world, game, moves, rng):
    """Behind the scenes, and short of the end. Nobody bets, since an all-in would bring that early."""

    def play(sitting):
        recent = deque([sitting], 5)
        for _ in range(moves if sitting.table.is_open else 0):
            rules, state = sitting.game, sitting.state
            calm = [move for move in ("check", "call") if move in rules.legal(state)]
            after = take(sitting, sitting.turn, Step(calm or [rules.random_move(state, rng)]), world.clock.now())
            if not after.table.is_open:
                return recent[0]
            recent.append(sitting := after)
        return sitting

    await world.hall.tables.change(game.id, play)
    world.client.keeper.attend(game.id)
    await world.clock.tick()


async def play_a_table(world, watch, plan, long, rounds):
    (key, seats, choices), rng = plan, Random(str(plan))
    watch.scene = f"{GAMES[key].title} for {seats}"
    game = await world.start(key, seats, choices=choices, friendly=not long)
    for name in ("board", "games", "rules"):
        await game.mover.slash(name)

    async def use_the_hand():
        if GAMES[key].hidden or key == "knights":
            await explore(mover := game.mover, await mover.slash("hand"), rng, 6)

    steps = (
        use_the_hand,
        lambda: explore(game.mover, game.board, rng, 4),
        lambda: game.mover.suggestions("move", "move"),
        lambda: game.type_move(rng),
        lambda: fast_forward(world, game, 40 if key == "knights" else 1, rng),
    )
    for step in steps * rounds:
        if game.table.is_open:  # Any step can end a game of poker.
            await step()
    await fast_forward(world, game, LONG_GAME if long else 0, rng)
    watch.scene += f", {len(game.sitting.moves):,} moves in"
    if game.table.is_open:
        await game.type_move(rng)
    if game.table.is_open:
        mover, move = game.mover, game.sitting.game.random_move(game.sitting.state, rng)
        games, world.games = world.games, []  # Or the restart would load them, which the move should have to do.
        await world.restart()
        with watch.timing("/move after a restart"):
            await Person(world, mover.actor).slash("move", move=move)
        world.games = games
    if game.table.is_open:
        await press_matching(leaver := game.mover, await leaver.slash("resign"), ":resign$")
    if game.table.is_open:
        await world.moderator.slash("admin end")
    await explore(world.people[0], game.board, rng, 6)


async def play_alone(world, watch):
    """Against a computer, where hints and take-backs are allowed."""
    watch.scene, rng, person = "alone", Random(0), world.people[0]
    await press_matching(person, await person.slash("play"), "^start:wassail:(?!lobby)")
    game = await world.newest_game(person)
    await game.type_move(rng)
    for _ in range(2):
        await explore(person, game.board, rng, 12)
    await game.play_out(rng)
    await press_matching(person, game.board, ":rematch$")
    await person.slash("resign")
    await world.moderator.slash("admin end")


async def arrange(world, watch):
    """A lobby that never starts, and the offers that change a game."""
    watch.scene, rng, (host, guest, *_) = "a lobby", Random(0), world.people
    lobby = await world.lobby("bailiwick", 2)
    await press_matching(guest, lobby.board, ":leave$")
    await explore(host, lobby.board, rng, 8, seen={"lobby join"})
    await press_matching(host, lobby.board, ":cancel$")
    watch.scene, game = "an offer", await world.start("wassail", [host, guest])
    await game.type_move(rng)
    await press_matching(host, await press_matching(host, game.board, ":more$"), "propose pause")
    await press_matching(guest, game.board, ":agree")
    await press_matching(guest, game.board, ":resume$")
    await world.moderator.slash("admin end")


async def browse(world, watch):
    watch.scene, rng, person = "away from a table", Random(0), world.people[0]
    for name in ("help", "rules", "learn", "today", "odds", "puzzle", "review", "leaderboard", "profile", "privacy"):
        await explore(person, await person.slash(name), rng, 6)
    for key in GAMES:
        await explore(person, await person.slash("learn", game=key), rng, 2)
    await explore(world.moderator, await world.moderator.slash("preferences"), rng, 1)
    await person.suggestions("review", "game")
    await world.moderator.suggestions("admin timezone", "zone", "lon")
    for name, options in (("timezone", {"zone": "Europe/London"}), ("pace", {"pace": "live"}), ("void", {})):
        await world.moderator.slash(f"admin {name}", **options)
    await world.moderator.slash("admin channels")
    await press_matching(world.moderator, await world.moderator.slash("admin season"), "^admin:")


async def _time_all(quick):
    watch = TimedPerson.watch = Stopwatch()
    with TemporaryDirectory() as folder:
        async with open_world(f"sqlite:///{folder}/hall.sqlite3") as world:
            while len(world.people) < 9:
                world.add_person()
            world.people = [TimedPerson(world, person.actor) for person in world.people]
            world.moderator = TimedPerson(world, world.moderator.actor)
            gc.freeze()  # As the bot does once it has started.
            await play_alone(world, watch)
            await arrange(world, watch)
            for plan in SMALL[1:2] + LARGE[-1:] if quick else SMALL + LARGE:
                await play_a_table(world, watch, plan, long=plan in LARGE, rounds=1 if quick else 3)
            for _ in range(1 if quick else 2):
                await browse(world, watch)
            leaver = world.people[0]
            await press_matching(leaver, question := await leaver.slash("privacy"), "ask-forget$")
            await press_matching(leaver, question, ":forget$")
            commands = [each for each in world.client.tree.walk_commands() if not hasattr(each, "commands")]
            routes = [*(f"/{each.qualified_name}" for each in commands), *world.client.routes.clicks]
    timed = [*watch.times, *_NO_BUTTON]
    untimed = [route for route in routes if not any(f"{kind} ".startswith(f"{route} ") for kind in timed)]
    return dict(watch.times), untimed


def time_all(quick):
    """As `moothall run` does, paint the covers at the start. Loading Numba is a worker's time, and not a click's."""
    for key, game in GAMES.items():
        cover(key)
        game.mind().warm()
    return asyncio.run(_time_all(quick))


def measure(quick: bool) -> list[Row]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
        times, untimed = fresh.submit(time_all, quick).result()
    rows = []
    for kind, uses in sorted(times.items()):
        (first, _), *later = uses
        limit, usual = (SLOWEST_REPLAY, SLOWEST_REPLAY) if kind == "table replay" else (SLOWEST, SLOWEST / 4)
        rows.append(at_most(f"{kind}: first", first, limit))
        if later:
            slowest, scene = max(later)
            rows.append(at_most(f"{kind}: median", median(seconds for seconds, _ in later), usual))
            rows.append(at_most(f"{kind}: slowest later ({scene})", slowest, limit))
    if quick:  # Its few games do not bring up every control.
        return rows
    return [*rows, at_most(" ".join(["Commands and routes left untimed", *untimed]), len(untimed), 0, "")]
