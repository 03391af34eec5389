"""Playing a game of hidden hands by its buttons, and counting what that asks of Discord."""

from moothall.engine.arena import RANDOM, choose_turn


def moves_on(message):
    """The ids of the buttons that play a move, by that move."""
    ids = (button.get("custom_id", "") for button in message.buttons)
    return {custom_id.partition(":play ")[2]: custom_id for custom_id in ids if ":play " in custom_id}


def some_move(game, rng):
    """Sound play ends a game in half the hands that random play takes."""
    sitting = game.sitting
    return choose_turn(sitting.game, sitting.state, "apprentice" if rng.random() < 0.8 else RANDOM, rng)[0]


async def play_on(game, message, rng):
    """The mover picks one of the moves that the message offers, which must be all of the legal ones."""
    sitting, offered = game.sitting, moves_on(message)
    listed = [option["value"] for menu in message.menus for option in menu["options"]]
    assert sorted([*offered, *listed]) == sorted(sitting.game.legal(sitting.state))
    move, mover = some_move(game, rng), game.mover
    answer = await (mover.choose(message, move) if move in listed else mover.press(message, custom_id=offered[move]))
    assert answer is None, answer
    assert game.table.position > sitting.table.position


async def play_by_dm(game, rng):
    await play_on(game, game.hand(game.mover), rng)


def limited_requests(world, since=0):
    """Those that count against Discord's global limit."""
    requests = list(world.env.http_requests)[since:]
    return [request for request in requests if not request.path.startswith(("/interactions/", "/webhooks/"))]


def close_dms(world, person, code=50007):
    for method, tail in (("POST", ""), ("PATCH", "/*")):
        world.env.inject_error(method, f"/channels/{person.dm.id}/messages{tail}", status=403, code=code, times=None)
