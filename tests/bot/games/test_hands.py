"""How hands reach their players, what that costs, and what happens when they cannot."""

from copy import deepcopy

import pytest

from moothall.bot.clock import HOUR
from moothall.bot.face.post import Post
from moothall.bot.faults import Refusal
from moothall.bot.tables import absence
from moothall.bot.tables.model import Preferences, is_forgotten
from tests.bot.games.cards import close_dms, limited_requests, moves_on, play_by_dm, play_on

pytestmark = pytest.mark.usefixtures("steady_deals")


def dm_requests(world, person, since=0):
    return [request for request in limited_requests(world, since) if f"/{person.dm.id}/" in request.path]


async def play(game, rng, moves):
    for _ in range(moves):
        await play_by_dm(game, rng)


async def test_at_the_live_pace_every_hand_keeps_up_through_its_own_token(world, rng):
    game = await world.start("calendar", people=4)
    await play(game, rng, 4)
    await world.advance(19)
    start = len(world.env.http_requests)
    for _ in range(8):
        await play_by_dm(game, rng)
        for seat in range(4):
            assert game.hand(game.at(seat)).alt == game.sitting.controls.renderer.picture(game.sitting.view(seat)).alt
    assert not any(dm_requests(world, person, start) for person in world.people[:4])
    assert len(limited_requests(world, start)) <= 8


async def test_at_the_slow_pace_a_card_edits_only_the_board_and_the_next_hand(world, rng):
    game = await world.start("calendar", people=4, choices=["1 day"])
    for _ in range(7):
        await world.advance(HOUR)
        start = len(world.env.http_requests)
        await play_by_dm(game, rng)
        edited = [
            request.path.split("/")[-1] for request in limited_requests(world, start) if request.method == "PATCH"
        ]
        assert sorted(edited) == sorted([str(game.board.id), str(game.hand(game.mover).id)])


async def test_at_the_slow_pace_a_player_sees_the_computers_answer_their_card(world, rng):
    game = await world.start("calendar", people=2, computers=["novice"] * 3, choices=["1 day"])
    for _ in range(4):
        await world.advance(HOUR)
        mover = game.mover
        await play_by_dm(game, rng)
        assert "is thinking" not in game.hand(mover).text


@pytest.mark.parametrize("code", [50007, 50278, 40003])
async def test_a_dm_refused_at_the_deal_is_told_once_and_never_tried_again(world, rng, code):
    shut = world.people[0]
    close_dms(world, shut, code)
    game = await world.start("calendar", people=3)
    assert game.board.text.count(f"{shut.mention}, I cannot DM you") == 1
    panel = await shut.slash("hand")
    for _ in range(7):
        await play_on(game, panel if game.mover is shut else game.hand(game.mover), rng)
    await world.restart()
    await game.type_move(rng)
    assert len(dm_requests(world, shut)) == 1
    assert "cannot DM" not in game.board.text


async def test_everyone_whose_dms_are_closed_is_told(world):
    world.add_person(), world.add_person()
    for person in world.people:
        close_dms(world, person)
    game = await world.start("calendar", people=7)
    [notice] = [line for line in game.board.text.splitlines() if "cannot DM" in line]
    assert all(person.mention in notice for person in world.people)


async def test_dms_closed_later_fall_back_to_the_channel(world, rng):
    game = await world.start("calendar", people=3)
    shut, start = game.at(1), len(world.env.http_requests)
    close_dms(world, shut)
    await play_by_dm(game, rng)
    assert "cannot DM you" in game.board.text
    panel = await shut.press(game.board, "My hand")
    for _ in range(7):
        await play_on(game, panel if game.mover is shut else game.hand(game.mover), rng)
    assert len(dm_requests(world, shut, start)) == 1


async def test_a_hand_that_fails_for_a_moment_is_sent_again(world):
    unlucky = world.people[0]
    world.env.inject_error("POST", f"/channels/{unlucky.dm.id}/messages", status=503)
    game = await world.start("calendar", people=3)
    await world.advance(5)
    assert [hand.id for hand in unlucky.inbox] == [game.hand(unlucky).id]


async def test_a_deleted_hand_is_sent_again_on_its_turn(world, rng):
    game = await world.start("calendar", people=3)
    old = game.hand(game.at(1))
    world.env.backend.delete_message(old.channel_id, old.id)
    await play(game, rng, 2)
    assert game.hand(game.at(1)).id != old.id


async def test_the_first_dm_offers_hands_in_the_channel_instead(world):
    game = await world.start("calendar", people=3)
    person = game.mover
    await person.press(game.hand(person), "Hands in the channel instead")
    start = len(world.env.http_requests)
    await world.start("calendar", people=3, channel=world.guild.create_text_channel("second"))
    assert not dm_requests(world, person, start)
    assert moves_on(await person.press(game.board, "My hand"))


async def test_hands_at_two_tables_each_lead_to_their_own(world, rng):
    other = world.guild.create_text_channel("second")
    games = [await world.start("calendar", people=3, channel=channel) for channel in (world.channel, other)]
    assert len(world.people[0].inbox) == 2
    for game in games:
        text = game.hand(world.people[0]).text
        assert f"<#{game.table.channel}>" in text
        assert f"/{game.table.channel}/{game.board.id})" in text
    await play_by_dm(games[1], rng)
    assert [len(game.sitting.moves) for game in games] == [0, 1]


async def test_a_click_on_another_players_controls_is_refused(world):
    game = await world.start("calendar", people=3)
    theirs, mine = game.hand(game.mover), game.hand(game.waiter)
    mine.stored.components = deepcopy(theirs.stored.components)
    refusal = await game.waiter.press(mine, "Bid 1")
    assert "another player" in refusal.text
    assert "no seat" in (await world.moderator.press(game.board, "My hand")).text
    assert not game.sitting.moves


async def test_a_leavers_panel_stops_following_the_seat(world, rng):
    game = await world.start("calendar", people=3)
    leaver = game.waiter
    panel = await leaver.slash("hand")
    await leaver.press(await leaver.slash("resign"), "Resign")
    seen = panel.text, game.hand(leaver).text
    await play(game, rng, 3)
    assert (panel.text, game.hand(leaver).text) == seen


async def test_someone_forgotten_during_the_deal_leaves_no_address_for_their_seats_cards(world, monkeypatch):
    leaver, send = world.people[0], Post.send

    async def slow_send(post, channel, screen, purpose):
        if channel == leaver.dm.id:
            await world.hall.personal.forget(leaver.id, changed=world.hall.tables.forget)
        return await send(post, channel, screen, purpose)

    monkeypatch.setattr(Post, "send", slow_send)
    await world.restart()
    game = await world.start("calendar", people=3, friendly=True)
    assert [seat.hand is None for seat in game.table.seats] == [is_forgotten(seat.user) for seat in game.table.seats]
    assert leaver.id not in game.table.users


@pytest.mark.parametrize("key", ["calendar", "poker"])
async def test_nobody_who_has_held_a_hand_gets_another_seat(world, key):
    game = await world.start(key, people=3, computers=["novice"], friendly=True)
    leaver, latecomer = world.people[1], world.people[3]
    vacated, [free] = game.table.seat_of(leaver.id), absence.open_seats(game.sitting)
    offer = await latecomer.press(game.board, "More")
    await leaver.press(await leaver.slash("resign"), "Resign")
    for person, seat in ((latecomer, vacated), (leaver, free)):
        with pytest.raises(Refusal):
            absence.take_over(game.sitting, person.id, seat, Preferences(), 0)
    assert absence.open_seats(game.sitting) == [free]

    privacy = await leaver.slash("privacy")
    await leaver.press(privacy, "Forget me")
    await leaver.press(privacy, "Forget me for good")
    await world.hall.tables.get(game.id)
    assert (await leaver.press(game.board, "More")).labels == ["Rules"]
    assert "not free" in (await latecomer.press(offer, offer.labels[0])).text


@pytest.mark.parametrize(("key", "seats"), [("calendar", 7), ("poker", 9)])
async def test_a_hand_has_a_few_lines_however_full_the_table_and_the_board_has_the_rest(world, rng, key, seats):
    close_dms(world, world.people[0])
    game = await world.start(key, people=seats)
    for _ in range(3):
        await game.type_move(rng)
    hand = await game.mover.slash("hand")
    assert len(hand.text.splitlines()) <= 6
    assert all(person.mention in hand.text for person in world.people[:seats] if person is not game.mover)
    assert "cannot DM" in game.board.text
    assert "cannot DM" not in hand.text


async def test_in_a_dm_with_the_bot_one_message_is_both_board_and_hand(world, rng):
    person = world.people[0]
    await person.press(await person.slash("play", person.dm), custom_id="start:calendar:now")
    game = await world.newest_game(person)
    for _ in range(3):
        await play_on(game, game.board, rng)
    assert sum("Your cards" in message.text for message in person.inbox) == 1
