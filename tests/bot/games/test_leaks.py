"""Everything sent over a whole game of each hidden-hand game, checked against what its reader may know."""

import json
import logging
import re
from collections import defaultdict
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from moothall.bot.controls.catalogue import CONTROLS
from moothall.bot.screens.board import main_screen, private_screen
from moothall.bot.screens.parts import Figure, Screen, Text
from moothall.engine.deck import read_cards
from moothall.engine.errors import UnreadableMove
from moothall.render.marks import MARK_NAMES
from tests.bot.games.cards import close_dms, moves_on, some_move

pytestmark = pytest.mark.usefixtures("steady_deals")

CARD = re.compile(r"\b(?:[EFMY]\d\d?|(?:Element|Fourday|Month|Year) \d\d?|Water|Air|Fire|Earth)\b")
NONSENSE = "what have they got"
EVERYONE = None
EPHEMERAL, SWAP, SUGGEST = 64, 7, 8


def short_games(controls):
    """The lobby's choices for each of a game's quickest forms, such as one of each variant."""
    keys = [setting.key for setting in controls.settings]
    forms = list(product(*([choice.value for choice in setting.choices] for setting in controls.settings)))
    forms.sort(key=lambda form: controls.minutes(dict(zip(keys, form, strict=True)), 3))
    return {dict(zip(keys, form, strict=True)).get("variant"): form for form in reversed(forms)}.values()


every_hidden_game = pytest.mark.parametrize(
    ("key", "choices"),
    [
        pytest.param(key, form, id="-".join((key, *form)))
        for key, controls in CONTROLS.items()
        if controls.game.hidden
        for form in short_games(controls)
    ],
)


def cards_in(text):
    return {card for name in CARD.findall(text) for card in read_cards(name)}


def redealt(sitting, seat):
    """The same table, with everything that the seat cannot see dealt afresh, under another seed."""
    state = sitting.game.imagine(sitting.game.view(sitting.state, seat), Random(0))
    return replace(sitting, state=state, header=replace(sitting.header, seed="another"), moves=())


def screen_of(sitting, seat):
    return main_screen(sitting) if seat is EVERYONE else private_screen(sitting, seat)


def may_know(sitting, seat):
    """The cards that the seat would be told of whatever the others held, so none that is another's secret."""
    other = redealt(sitting, seat)
    view, renderer = other.view(seat), sitting.controls.renderer
    texts = [part.markdown for part in screen_of(other, seat).parts if isinstance(part, Text)]
    return cards_in(" ".join([*texts, renderer.describe(view, MARK_NAMES), *view.legal]))


class Wiretap:
    """Reads each request to Discord, works out who can see it, and fails on any card beyond that reader's ken."""

    def __init__(self, world, game):
        self.world, self.game = world, game
        self.read = 0
        self.latest = game.sitting
        self.readers = {}
        self.inboxes = {str(game.at(seat).dm.id): seat for seat in game.sitting.people}
        self.cards_seen = defaultdict(int)

    def check(self, actor=None, clicked=None, examples=frozenset()):
        """The requests since the last check, which followed from what that person did."""
        now, passed = self.game.sitting, [self.latest]
        for move in now.moves[len(self.latest.moves) :]:
            passed.append(replace(now, state=now.game.play(passed[-1].state, move)))
        known = {}
        for request in self.world.env.http_requests[self.read :]:
            text, reader = json.dumps(request.json, ensure_ascii=False), self._reader(request, actor, clicked)
            if reader not in known:
                known[reader] = examples.union(*(may_know(sitting, reader) for sitting in passed))
            assert now.header.seed not in text + request.path
            assert cards_in(text) <= known[reader], f"{request.path} leaks to seat {reader}: {text}"
            self.cards_seen[reader] += len(cards_in(text))
        self.read, self.latest = len(self.world.env.http_requests), now

    def _reader(self, request, actor, clicked):
        kind, owner, token, *_ = [*request.path.strip("/").split("/"), ""]
        if kind == "channels":
            return self.inboxes.get(owner, EVERYONE)
        if kind == "interactions" and actor:
            body = request.json
            if body["type"] == SWAP:
                private = clicked.private or str(clicked.channel_id) in self.inboxes
            else:
                private = body["type"] == SUGGEST or body.get("data", {}).get("flags", 0) & EPHEMERAL
            self.readers[token] = self.game.table.seat_of(actor.id) if private else EVERYONE
        return self.readers.get(token, EVERYONE)


async def take_turn(game, tap, rng):
    """By a button in the DM if there is one for the move, and otherwise typed."""
    mover, move = game.mover, some_move(game, rng)
    hand = game.hand(mover) if mover.inbox else None
    if hand and move in moves_on(hand):
        await mover.press(hand, custom_id=moves_on(hand)[move])
    else:
        await mover.slash("move", move=move)
    tap.check(mover, hand)


async def pry(world, game, tap):
    """Everyone, a spectator too, asks for whatever might show a card."""
    with pytest.raises(UnreadableMove) as unreadable:
        game.sitting.game.read_move(NONSENSE)
    for person in (*world.people[:3], world.moderator):
        await person.suggestions("move", "move")
        tap.check(person)
        await person.press(game.board, game.sitting.controls.private_label)
        tap.check(person, game.board)
        await person.slash("move", move=NONSENSE)
        tap.check(person, examples=cards_in(str(unreadable.value)))
    await world.moderator.slash("board")
    tap.check(world.moderator)


async def check_pictures(game):
    shown = {EVERYONE: game.board}
    if game.table.is_open and game.mover.inbox:
        shown[game.sitting.turn] = game.hand(game.mover)
    for seat, message in shown.items():
        figures = [part for part in screen_of(redealt(game.sitting, seat), seat).parts if isinstance(part, Figure)]
        assert await message.files() == [figure.draw(figure.subject).data for figure in figures]


@every_hidden_game
async def test_no_hidden_card_and_no_seed_reaches_anyone(world, rng, caplog, key, choices):
    caplog.set_level(logging.INFO)
    caplog.set_level(logging.DEBUG, "moothall")
    close_dms(world, world.people[2])
    game = await world.start(key, people=3, computers=["apprentice"], choices=choices)
    tap = Wiretap(world, game)
    tap.latest = game.sitting.replayed(game.table, game.sitting.header, ())
    tap.check()
    turns = 0
    while game.table.is_open:
        if turns % 50 == 5:
            await pry(world, game, tap)
        if turns % 10 == 0:
            await check_pictures(game)
        await take_turn(game, tap, rng)
        turns += 1
    await check_pictures(game)
    assert all(tap.cards_seen[seat] for seat in tap.inboxes.values())
    assert not cards_in(caplog.text)
    assert game.sitting.header.seed not in caplog.text


@every_hidden_game
async def test_a_fault_that_quotes_the_deal_reaches_neither_the_log_nor_the_player(
    world, rng, faults, monkeypatch, key, choices
):
    game = await world.start(key, people=3, choices=choices)
    seed, hand = game.sitting.header.seed, game.hand(game.waiter).alt

    def fail(*_):
        raise RuntimeError(seed, hand)

    monkeypatch.setattr(type(game.sitting.game), "play", fail)
    told = (await game.type_move(rng)).text + faults.pop()
    assert cards_in(hand)
    assert not cards_in(told)
    assert seed not in told


@every_hidden_game
async def test_the_wiretap_catches_a_hand_shown_in_public(world, key, choices):
    game = await world.start(key, people=3, choices=choices)
    tap = Wiretap(world, game)
    tap.check()
    await world.client.post.send(world.channel.id, Screen([Text(game.hand(game.mover).alt)]), "a leak")
    with pytest.raises(AssertionError, match="leaks"):
        tap.check()
