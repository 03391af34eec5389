"""Whole games of Calendar, and `/today`."""

from dataclasses import replace
from random import Random

import pytest

from moothall.bot.clock import HOUR
from moothall.bot.controls.calendar import CalendarControls
from moothall.bot.tables.model import End
from moothall.engine.deck import CODES
from tests.bot.games.cards import close_dms, moves_on, play_by_dm, play_on

pytestmark = pytest.mark.usefixtures("steady_deals")


@pytest.fixture
def low_target(monkeypatch):
    """A game that a hand or two will settle."""
    options = CalendarControls.options
    monkeypatch.setattr(CalendarControls, "options", lambda *setup: {**options(*setup), "target": 3})


async def play_until(game, reached):
    """By the fewest presses that some random lines of play can find."""
    rules, rng, best = game.sitting.game, Random(0), None
    for _ in range(300):
        state, moves = game.sitting.state, []
        while len(moves) < (20 if best is None else len(best)):
            if reached(rules.view(state, rules.turn(state))):
                best = moves
                break
            moves.append(rules.random_move(state, rng))
            state = rules.play(state, moves[-1])
    for move in best:
        hand = game.hand(game.mover)
        await game.mover.press(hand, custom_id=moves_on(hand)[move])


async def test_four_people_play_a_whole_game_by_dm_alone(world, rng):
    game = await world.start("calendar", people=4, choices=["13"])
    assert game.sitting.header.options == {"date": "2027-01-02", "target": 13}
    assert not moves_on(game.board)
    sheets = forced = 0
    while game.table.is_open:
        own = game.sitting.view(game.sitting.turn)
        assert len(own.hand) > 1, "a last card plays itself"
        forced += len(own.legal) == 1
        await play_by_dm(game, rng)
        if (view := game.sitting.view(None)).bidding and view.sheet:
            assert f"**Hand {view.sheet.number}**" in game.board.text
            sheets += 1
        if view.last_trick:
            assert "Last trick" in game.board.alt
    assert sheets
    assert forced, "any other forced card waits for its player"
    assert game.table.ending.how is End.PLAYED
    winner = game.at(game.table.ending.places.index(1))
    for person in world.people[:4]:
        [hand] = person.inbox
        assert f"{winner.mention} wins" in hand.text


async def test_a_player_with_closed_dms_plays_a_whole_game_in_the_channel(world, rng, low_target):
    shut = world.people[1]
    close_dms(world, shut)
    game = await world.start("calendar", people=4)
    panel = await shut.press(game.board, "My hand")
    while game.table.is_open:
        await play_on(game, panel if game.mover is shut else game.hand(game.mover), rng)
    assert game.table.ending.how is End.PLAYED
    assert panel.private
    assert " wins" in panel.text
    assert not shut.inbox


async def test_seven_seats_of_people_and_computers_play_to_the_end(world, rng, low_target):
    game = await world.start("calendar", people=2, computers=["novice", *["apprentice"] * 4])
    while game.table.is_open:
        await play_by_dm(game, rng)
    assert game.table.ending.how is End.PLAYED
    assert len(game.table.ending.places) == 7


async def test_a_restart_in_the_bidding_or_a_tie_break_changes_nothing(world, rng):
    game = await world.start("calendar", people=3)
    for reached in (lambda view: view.bids.count(None) == 1, lambda view: view.in_tie_break and view.winning):
        await play_until(game, reached)
        views, buttons = [game.sitting.view(seat) for seat in range(3)], moves_on(game.hand(game.mover))
        await world.restart(down=HOUR)
        assert [game.sitting.view(seat) for seat in range(3)] == views
        assert moves_on(game.hand(game.mover)) == buttons
        await play_by_dm(game, rng)
    assert "tie-break" in game.board.text


async def test_a_sluff_is_explained_and_unplayable_cards_are_struck_out(world, rng):
    game = await world.start("calendar", people=4)
    await play_until(game, lambda view: not view.bidding and len(view.legal) < len(view.hand))
    view = game.sitting.view(game.sitting.turn)
    struck = game.hand(game.mover).text.split("~~")[1::2]
    assert [card.rstrip("★") for card in struck] == [CODES[card] for card in view.hand if CODES[card] not in view.legal]
    await play_until(game, lambda view: view.must_sluff)
    hand = game.hand(game.mover)
    assert "to sluff a card" in hand.text
    assert "face down and cannot win" in hand.text
    assert "sluff a card" not in game.board.text + game.board.alt


async def test_a_high_bid_is_made_from_the_menu(world):
    game = await world.start("calendar", people=3)
    hand = game.hand(game.mover)
    assert list(moves_on(hand)) == [f"bid {bid}" for bid in range(8)]
    await game.mover.choose(hand, "bid 17")
    assert "bid **17**" in game.board.text


async def test_moves_can_be_typed_by_name_and_a_refusal_names_the_rule(world):
    game = await world.start("calendar", people=3)
    assert "bids before" in (await game.mover.slash("move", move="air")).text
    for typed in ("BID 2", "3", " bid  0 "):
        await game.mover.slash("move", move=typed)
    assert game.sitting.moves == ("bid 2", "bid 3", "bid 0")
    first, *_ = await game.mover.suggestions("move", "move")
    assert first["name"].startswith("Lead ")
    await game.mover.slash("move", move=first["value"].lower())
    assert game.sitting.moves[-1] == first["value"]


async def test_today_follows_the_servers_time_zone(world):
    person = world.people[0]
    shown = await person.slash("today")
    assert "Air, Fourday 2, Month 2 and Year 2" in shown.text
    assert "E2 > E1 = E3 > E4" in shown.text
    assert "M2 > M1 = M3 > M4 = M13" in shown.alt
    await world.hall.servers.change(world.guild.id, lambda old: replace(old, time_zone="Pacific/Kiritimati"))
    assert "Fire, Fourday 2" in (await person.slash("today")).text
    game = await world.start("calendar", people=3)
    assert game.sitting.header.options["date"] == "2027-01-03"
