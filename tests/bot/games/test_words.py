"""Each game, played by someone who sees no picture and no button: only a message's text, and `/move`."""

import re
from random import Random

import pytest

from moothall.engine.catalogue import GAMES

CARD = r"[EFMY]\d+"
MOST_TURNS = 45


def wassail(text, me):
    return re.findall(r"Tree (\d), worth \d: [^.]*room for", text)


def bailiwick(text, me):
    wards = re.findall(r"(\d) \w+(?:, at the gate)?, worth \d: (?:empty|\S+ (\S+) holds \d+ to (\d+))", text)
    theirs = [f"writ {ward}" for ward, holder, fewer in wards if holder and (holder != me or int(fewer))]
    return [ward for ward, *_ in wards] + (theirs if re.search(f"{me}: [^.]*has the writ", text) else [])


def calendar(text, me):
    task = re.search(f"{me} to ([^.]+)", text)[1]
    held = re.findall(CARD, re.search(r"hold, highest first: ([^.]+)", text)[1])
    if task == "bid":
        return [f"bid {bid}" for bid in range(len(held) + 1)]
    suits = re.findall("[EFMY]", task) or "EFMY"
    return [card for card in held if card[0] in suits]


def poker(text, me):
    task = re.search(f"{me} to ([^.]+)", text)[1]
    if task.startswith("exchange"):
        return ["draw", *(f"draw {card}" for card in re.findall(CARD, re.search("You hold ([^:]+)", text)[1]))]
    return re.findall("check|call|fold", task)


def knights(text, me):
    taken = re.findall(r"\d+ at (\d+\.\d+)", text.partition("\n> ")[0])
    if side := re.search(r"side is the \w+, which includes (.*?)\. ", text):
        return [spot for spot in re.findall(r"\d+\.\d+", side[1]) if spot not in taken]
    rank = re.search(rf"{me} to move(?: on from knight (\d+))?", text)[1] or r"\d+"
    rank, row, column = map(int, re.search(rf"{me}: (?:[^:]*?, )??({rank}) at (\d+)\.(\d+)", text).groups())
    assert "odd rows lie half a hex east" in text
    east = row % 2
    steps = {"E": (0, 1), "W": (0, -1), "NE": (-1, east), "NW": (-1, east - 1), "SE": (1, east), "SW": (1, east - 1)}
    edge = re.search(rf"Knight {rank} has [^.]*?the edge to the ([\w/]+)", text)
    free = [way for way, (down, across) in steps.items() if f"{row + down}.{column + across}" not in taken]
    return ["hold", *(way for way in free if not edge or way not in edge[1].split("/"))]


READERS = {reader.__name__: reader for reader in (wassail, bailiwick, calendar, poker, knights)}


@pytest.mark.parametrize(("key", "choices"), [*((key, ()) for key in GAMES), ("poker", ("draw",))])
async def test_the_words_alone_are_enough_to_choose_legal_moves(world, key, choices):
    people, rng = world.people[: GAMES[key].seats[0]], Random(1)
    for person in people:
        await person.choose(await person.slash("preferences"), "words")
    game = await world.start(key, people, choices=choices)
    for _ in range(MOST_TURNS):
        if not game.table.is_open:
            break
        mover, position = game.mover, game.table.position
        message = game.hand(mover) if GAMES[key].hidden else game.board
        read = READERS[key](message.text, mover.mention)
        for move in read:
            GAMES[key].play(game.sitting.state, move)
        answer = await mover.slash("move", move=rng.choice(read))
        assert game.table.position > position, answer
