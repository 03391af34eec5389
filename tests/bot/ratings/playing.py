"""Short cuts for games in simcord."""

from tests.bot.ratings.finishing import finish


async def resign(game, person):
    await person.press(await person.slash("resign", game.channel), "Resign")


async def play_the_opening(game, rng):
    while game.table.is_open and any(game.table.seats[seat].own_turns < 2 for seat in game.sitting.people):
        await game.type_move(rng)


async def played(world, *people, **more):
    """A result that goes straight into the store, with the people placed in this order."""
    seats = [getattr(person, "id", person) for person in people]
    return await finish(world.hall.database, *seats, **{"guild": world.guild.id, "at": world.clock.now(), **more})


def lines(message):
    return [line for line in message.text.splitlines() if "<@" in line and " · " in line]
