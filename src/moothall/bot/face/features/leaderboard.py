"""`/leaderboard`."""

import discord
from discord import app_commands

from moothall.bot.face.routes import MOST_SUGGESTIONS, Routes, game_choices
from moothall.bot.face.visit import Visit
from moothall.bot.faults import Refusal
from moothall.bot.ratings.boards import Board
from moothall.bot.screens.leaderboard import ALL_GAMES, TONIGHT, Request, leaderboard_screen, periods
from moothall.bot.screens.parts import Screen
from moothall.bot.store.documents import Server
from moothall.bot.store.rankings import Listing
from moothall.bot.store.standings import WHOLE_SEASON

_AGAINST = [app_commands.Choice(name=name.title(), value=name) for name in ("people", "computers")]


def register(routes: Routes) -> None:
    @routes.tree.command(description="See who leads this server.")
    @app_commands.allowed_contexts(guilds=True)
    @app_commands.describe(
        game="Leave it out for all games together.",
        period="Tonight, this season or an earlier one.",
        against="People, or the ladder of computer levels.",
    )
    @app_commands.choices(game=game_choices(), against=_AGAINST)
    @app_commands.autocomplete(period=_suggest_periods)
    async def leaderboard(
        interaction: discord.Interaction, game: str | None = None, period: str = "", against: str = "people"
    ) -> None:
        await Visit(interaction).serve(_show, Board(game, against == "computers"), period)

    routes.clicks["leaderboard"] = _click


async def _show(visit: Visit, board: Board, period: str) -> None:
    server = await visit.hall.servers.get(visit.guild)
    await visit.post(await _screen(visit, server, Request(visit.user, board, _read_period(period, server.season)), 0))


async def _click(visit: Visit, asker: str, key: str, period: str, action: str) -> None:
    """The asker turns the pages of the public board. Anyone else gets one of their own."""
    board, page, value = Board.read(key), 0, next(iter(visit.values), "")
    match action.split():
        case ["page", number]:
            page = int(number)
        case ["game"]:
            board = board._replace(game=None if value == ALL_GAMES else value)
        case ["period"]:
            period = value
        case ["swap"]:
            board = board._replace(computers=not board.computers)
    server = await visit.hall.servers.get(visit.guild)
    screen = await _screen(visit, server, Request(visit.user, board, period), None if action == "mine" else page)
    await (visit.update if int(asker) == visit.user else visit.whisper)(screen)


async def _screen(visit: Visit, server: Server, request: Request, page: int | None) -> Screen:
    if visit.guild is None:
        raise Refusal("Each server has its own leaderboards, so ask in one. Here, `/profile` shows your games.")
    period = (
        (server.season, server.night(visit.now)) if request.period == TONIGHT else (int(request.period), WHOLE_SEASON)
    )
    found = await visit.hall.rankings.page(Listing(visit.guild, *period, request.board), page, visit.user)
    return leaderboard_screen(request, found, server.season)


def _read_period(text: str, season: int) -> str:
    names = {"": str(season), "season": str(season), "today": TONIGHT, f"season{season}": str(season)}
    for choice in periods(season):
        names |= {choice.value: choice.value, _squeezed(choice.label): choice.value}
    if (period := names.get(_squeezed(text))) is None:
        earlier = f", or a season from 1 to {season}" if season > 1 else ", which is the first"
        raise Refusal(f"The period can be tonight or this season{earlier}.")
    return period


def _squeezed(text: str) -> str:
    return "".join(text.lower().split())


async def _suggest_periods(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
    server = await Visit(interaction).hall.servers.get(interaction.guild_id)
    fitting = [choice for choice in periods(server.season) if _squeezed(typed) in _squeezed(choice.label)]
    return [app_commands.Choice(name=choice.label, value=choice.value) for choice in fitting[:MOST_SUGGESTIONS]]
