"""A click is answered with a hand only where nobody else can see it, and only while the hand is the clicker's."""

from copy import deepcopy

import pytest

from tests.bot.games.cards import play_by_dm

pytestmark = pytest.mark.usefixtures("steady_deals")


@pytest.mark.parametrize("key", ["calendar", "poker"])
async def test_starting_from_a_lobby_that_has_just_moved_to_a_thread_shows_no_hand_in_public(world, key):
    game = await world.lobby(key, people=3)
    host, card = world.people[0], game.board
    lobby = deepcopy(card.stored.components)
    await host.choose(card, "1 day")
    assert game.table.channel != card.channel_id
    card.stored.components = lobby  # As the host's screen still shows it.
    await host.press(card, "Start")
    assert game.sitting.header
    assert (card.alt, card.labels) == ("", ["Go to the table"])
    assert game.hand(host).alt


async def test_someone_who_has_left_cannot_refresh_their_way_to_the_seats_cards(world, rng):
    game = await world.start("calendar", people=3)
    leaver = game.waiter
    panel = await leaver.slash("hand")
    await leaver.press(await leaver.slash("resign"), "Resign")
    await play_by_dm(game, rng)
    await leaver.press(panel, "Refresh")
    assert not panel.alt
    assert "You have left" in panel.text
