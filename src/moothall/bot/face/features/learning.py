"""`/learn`, and the pointer to it that a newcomer gets once."""

from contextlib import suppress
from dataclasses import replace

import discord
from discord import app_commands

from moothall.bot.face.errors import REQUEST_FAILED
from moothall.bot.face.routes import Routes, game_choices
from moothall.bot.face.visit import Visit
from moothall.bot.faults import Refusal
from moothall.bot.screens.guide import pointer_screen, study_menu_screen
from moothall.bot.screens.lessons import answer_screen, question_screen
from moothall.bot.store.documents import Person
from moothall.engine.catalogue import GAMES


def register(routes: Routes) -> None:
    @routes.tree.command(description="Learn a game by playing it, in private, in two minutes.")
    @app_commands.describe(game="Leave it out to see them all.")
    @app_commands.choices(game=game_choices())
    async def learn(interaction: discord.Interaction, game: str | None = None) -> None:
        await Visit(interaction).serve(_learn, game)

    routes.clicks["learn"] = _step
    routes.clicks["learn-menu"] = _turn_page


async def _learn(visit: Visit, game: str | None) -> None:
    await (_step(visit, game, "0") if game else visit.whisper(study_menu_screen()))


async def _turn_page(visit: Visit, first: str) -> None:
    await visit.show(study_menu_screen(int(first)))


async def _step(visit: Visit, game: str, step: str, answer: str | None = None) -> None:
    lessons, at = GAMES[game].lessons(), int(step)
    if at >= len(lessons) or int(answer or 0) >= len(lessons[at].answers):
        raise Refusal("This tutorial has changed since you opened it. Start it again with `/learn`.")
    person = await visit.hall.people.get(visit.user)
    await _note_introduction(visit, person, game)
    words = person.preferences.words
    await visit.show(answer_screen(game, at, int(answer), words) if answer else question_screen(game, at, words))


async def introduce(visit: Visit, game: str) -> None:
    """Once the visit is answered: point someone who sits down at this game for the first time to its teaching."""
    if await _note_introduction(visit, await visit.hall.people.get(visit.user), game):
        with suppress(*REQUEST_FAILED):
            await visit.whisper(pointer_screen(game))


async def _note_introduction(visit: Visit, person: Person, game: str) -> bool:
    """Whether the game was new to them."""
    if game in person.introduced:
        return False
    await visit.hall.people.change(visit.user, lambda old: replace(old, introduced=tuple({*old.introduced, game})))
    return True
