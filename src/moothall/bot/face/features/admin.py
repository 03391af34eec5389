"""`/admin`. Discord's own check is only a default, so every command and click checks for Manage Server again."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any
from zoneinfo import available_timezones

import discord
from discord import app_commands

from moothall.bot.face.routes import MOST_SUGGESTIONS, Handler, Routes
from moothall.bot.face.visit import Visit
from moothall.bot.faults import Refusal
from moothall.bot.screens import admin
from moothall.bot.store.documents import Server
from moothall.bot.store.voiding import Rebuild
from moothall.bot.tables.model import Pace, Verdict
from moothall.bot.tables.registry import NoSuchTable
from moothall.bot.tables.sitting import Sitting

_LONGEST_ZONE = 64


def register(routes: Routes) -> None:
    @routes.admin.command(description="Choose the channels in which games may start.")
    async def channels(interaction: discord.Interaction) -> None:
        await Visit(interaction).serve(_as_moderator, _show_settings)

    @routes.admin.command(description="Set the time zone, which decides the day's date and when tonight begins.")
    @app_commands.describe(zone="Start typing a city, such as London.")
    @app_commands.autocomplete(zone=_suggest_zones)
    async def timezone(interaction: discord.Interaction, zone: app_commands.Range[str, 1, _LONGEST_ZONE]) -> None:
        await Visit(interaction).serve(_as_moderator, _set_zone, zone)

    @routes.admin.command(description="Set the pace at which new tables start.")
    @app_commands.describe(pace="The host can still change it in the lobby.")
    @app_commands.choices(pace=[app_commands.Choice(name=one.label, value=str(one.value)) for one in admin.PACES])
    async def pace(interaction: discord.Interaction, pace: str) -> None:
        await Visit(interaction).serve(_as_moderator, _save, {"pace": Pace(pace)})

    @routes.admin.command(description="Take a finished game off the leaderboards.")
    @app_commands.describe(player="List only this person's games.")
    async def void(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        await Visit(interaction).serve(_as_moderator, _list_results, player.id if player else None, 0)

    @routes.admin.command(description="Start a new season. The old one stays viewable.")
    async def season(interaction: discord.Interaction) -> None:
        await Visit(interaction).serve(_as_moderator, _ask_season)

    routes.clicks["admin"] = lambda visit, action: _as_moderator(visit, _click, action)


async def _as_moderator(visit: Visit, handler: Handler, *arguments: Any) -> None:
    visit.require_moderator()
    await handler(visit, visit.guild, *arguments)


async def _click(visit: Visit, guild: int, action: str) -> None:
    match action.split():
        case ["channels"]:
            await _save(visit, guild, {"channels": tuple(map(int, visit.values))})
        case ["pace"]:
            await _save(visit, guild, {"pace": Pace(visit.values[0])})
        case ["season", ending]:
            await _start_season(visit, guild, int(ending))
        case ["results", player, page]:
            await _list_results(visit, guild, int(player) or None, int(page))
        case ["ask-void", number] if entry := await visit.hall.rankings.entry(guild, int(number)):
            await visit.show(admin.confirm_void(entry))
        case ["void", number]:
            await _void(visit, guild, int(number))
        case _:
            await visit.show("Nothing was changed.")


async def _show_settings(visit: Visit, guild: int) -> None:
    await visit.show(admin.settings_screen(await visit.hall.servers.get(guild), visit.now, saved=False))


async def _save(visit: Visit, guild: int, settings: dict[str, Any]) -> None:
    server = await visit.hall.servers.change(guild, lambda old: replace(old, **settings))
    visit.saved = True
    await visit.show(admin.settings_screen(server, visit.now, saved=True))


async def _set_zone(visit: Visit, guild: int, typed: str) -> None:
    wanted = _plain(typed)
    cities = [zone for name, zone in _zones().items() if name.rpartition("/")[2] == wanted]
    if (zone := _zones().get(wanted) or (cities[0] if len(cities) == 1 else None)) is None:
        raise Refusal("That does not name one time zone. Type a large city near you, and pick from the list.")
    await _save(visit, guild, {"time_zone": zone})


async def _suggest_zones(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    wanted = _plain(typed)
    fitting = [name for name in _zones() if wanted in name]
    fitting.sort(key=lambda name: not name.rpartition("/")[2].startswith(wanted))
    zones = [_zones()[name] for name in fitting[:MOST_SUGGESTIONS]]
    return [app_commands.Choice(name=zone.replace("_", " "), value=zone) for zone in zones]


@cache
def _zones() -> dict[str, str]:
    """Places, and UTC. `Etc/GMT+2` is left out because it means two hours behind, which nobody expects."""
    places = (zone for zone in sorted(available_timezones()) if "/" in zone and not zone.startswith("Etc/"))
    return {_plain(zone): zone for zone in ("UTC", *places)}


def _plain(zone: str) -> str:
    return "".join(zone.lower().replace("_", " ").split())


async def _ask_season(visit: Visit, guild: int) -> None:
    await visit.show(admin.confirm_season(await visit.hall.servers.get(guild)))


async def _start_season(visit: Visit, guild: int, ending: int) -> None:
    def start(server: Server) -> Server:
        if server.season != ending:
            raise Refusal(f"Season {server.season} has already begun.")
        return replace(server, seasons=(*server.seasons, visit.now))

    server = await visit.hall.servers.change(guild, start)
    visit.saved = True
    await visit.show(f"Season {server.season} has begun. `/leaderboard` still shows season {ending}.")


async def _list_results(visit: Visit, guild: int, player: int | None, page: int) -> None:
    entries = await visit.hall.rankings.recent(guild, player, admin.RESULTS_A_PAGE + 1, page * admin.RESULTS_A_PAGE)
    await visit.show(admin.results_screen(entries, player, page))


async def _void(visit: Visit, guild: int, number: int) -> None:
    entry = await visit.hall.voiding.void(guild, number)
    visit.saved = True
    visit.client.housekeeper.rebuild(Rebuild(guild, entry.result.game, entry.season))
    with suppress(NoSuchTable):
        await visit.hall.tables.change(entry.table_id, _marked_void)
        visit.client.keeper.attend(entry.table_id)
    sequel = " The ratings that followed it are being worked out again." if entry.result.is_rated else ""
    await visit.show(f"The result is void.{sequel}")


def _marked_void(sitting: Sitting) -> Sitting:
    ending = sitting.table.ending
    return sitting.but(ending=ending and replace(ending, verdict=Verdict.VOIDED, changes=()))
