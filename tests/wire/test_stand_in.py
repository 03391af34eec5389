"""The stand-in holds a real discord.py client to Discord's rules."""

import asyncio
import io
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from yarl import URL

from tests.wire.people import Person, Unanswered
from tests.wire.server import TOKEN, StandIn


class Recorder(discord.AutoShardedClient):
    def __init__(self):
        intents = discord.Intents(guilds=True, guild_messages=True)
        super().__init__(intents=intents, allowed_mentions=discord.AllowedMentions.none(), guild_ready_timeout=0.01)
        self.received = asyncio.Queue()

    async def before_identify_hook(self, shard_id, *, initial=False):
        """There is no need to pace the shards here."""

    async def on_interaction(self, interaction):
        self.received.put_nowait(interaction)


@pytest.fixture
async def wire(monkeypatch):
    async with StandIn(shards=2) as stand_in, Recorder() as client:
        monkeypatch.setattr(discord.http.Route, "BASE", stand_in.api_url)
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", URL(stand_in.gateway_url))
        world = stand_in.world
        channel = world.add_channel(world.add_guild(shard=1))
        await client.login(TOKEN)
        connection = asyncio.create_task(client.connect())
        await client.wait_until_ready()
        remote = client.get_channel(channel.id)
        message = channel.messages[(await remote.send(view=board("first"), file=picture(b"one"))).id]
        person = Person(stand_in, "Player 1")
        yield SimpleNamespace(**locals())
        await client.close()
        await connection


def board(text):
    view = discord.ui.LayoutView()
    view.add_item(discord.ui.TextDisplay(text))
    view.add_item(discord.ui.MediaGallery(discord.MediaGalleryItem("attachment://board.png")))
    view.add_item(discord.ui.ActionRow(discord.ui.Button(label="Go", custom_id="go")))
    view.add_item(discord.ui.ActionRow(discord.ui.Select(custom_id="s", options=[discord.SelectOption(label="A")])))
    view.stop()
    return view


def picture(data):
    return discord.File(io.BytesIO(data), "board.png")


async def clicked(wire):
    act = wire.person.click(wire.message, "Go")
    return act, await wire.client.received.get()


async def refusal(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.code


async def test_one_answer_swaps_the_board_and_a_second_is_refused(wire):
    act, interaction = await clicked(wire)
    await interaction.response.edit_message(view=board("second"), attachments=[picture(b"two\r\n")])
    assert await act.reply() is wire.message
    assert (wire.message.text, wire.message.files) == ("second", {"board.png": b"two\r\n"})
    assert await refusal(discord.InteractionResponse(interaction).defer()) == 40060


async def test_an_answer_after_three_seconds_is_refused(wire):
    act, interaction = await clicked(wire)
    wire.world.skipped += 3
    assert await refusal(interaction.response.defer()) == 10062
    with pytest.raises(Unanswered):
        await act


async def test_a_token_serves_private_messages_for_fifteen_minutes(wire):
    act, interaction = await clicked(wire)
    await interaction.response.defer(thinking=True, ephemeral=True)
    await interaction.edit_original_response(content="secret")
    await interaction.followup.send("public")
    private = await act.reply()
    assert [message.text for message in wire.person.sees(wire.channel)] == ["first", "secret", "public"]
    assert private not in Person(wire.stand_in, "Player 2").sees(wire.channel)
    assert await refusal(wire.remote.fetch_message(private.id)) == 10008
    wire.world.skipped += 15 * 60
    assert await refusal(interaction.edit_original_response(content="late")) == 50027


async def test_selects_and_modals_carry_what_was_entered(wire):
    opening = wire.person.select(wire.message, "A")
    interaction = await wire.client.received.get()
    assert interaction.data["values"] == ["A"]
    modal = discord.ui.Modal(title="Bet").add_item(amount := discord.ui.TextInput(label="Chips"))
    await interaction.response.send_modal(modal)
    wire.person.submit(await opening, "1,000")
    await modal.wait()
    assert amount.value == "1,000"


async def test_a_nonce_keeps_a_lost_response_from_doubling_a_message(wire):
    wire.stand_in.faults.inject("POST /channels/*", lose_response=True)
    with pytest.raises(aiohttp.ClientError):
        await wire.remote.send("once", nonce="n")
    await wire.remote.send("once", nonce="n")
    assert [message.text for message in wire.channel.messages.values()] == ["first", "once"]


async def test_injected_statuses_meet_the_client_s_own_retries(wire):
    wire.stand_in.faults.inject("POST *", status=429, retry_after=0.01)
    wire.stand_in.faults.inject("POST *", status=503)
    with pytest.raises(discord.DiscordServerError):
        await wire.remote.send("x")
    assert [call.status for call in wire.stand_in.called("POST /channels/*")] == [200, 429, 503]


async def test_a_channel_and_the_whole_bot_are_rate_limited(wire):
    stand_in = wire.stand_in
    stand_in.rates.overall = 50, 60  # A window long enough for a slow machine.
    async with aiohttp.ClientSession(stand_in.api_url + "/", headers={"Authorization": f"Bot {TOKEN}"}) as session:
        body = {"content": "x", "allowed_mentions": {"parse": []}}
        sends = [await session.post(f"channels/{wire.channel.id}/messages", json=body) for _ in range(5)]
        assert [response.status for response in sends] == [200, 200, 200, 200, 429]
        assert [response.headers["X-RateLimit-Remaining"] for response in sends] == list("32100")
        reads = [await session.get("users/@me") for _ in range(101)]
        assert (reads[0].status, reads[-1].status, reads[-1].headers["X-RateLimit-Scope"]) == (200, 429, "global")
    act, interaction = await clicked(wire)
    await interaction.response.defer()
    assert (await act).interaction.callback == {"type": 6}


async def test_a_dropped_shard_resumes_with_the_events_that_it_missed(wire):
    gateway = wire.stand_in.gateway
    await gateway.drop(shard=1)
    act, interaction = await clicked(wire)
    assert interaction.id == act.interaction.id
    assert (gateway.identifies, gateway.resumes) == (2, 1)
    assert gateway.heartbeats >= 3


async def test_threads_dms_members_and_permissions_refuse_as_discord_does(wire):
    world, user = wire.world, wire.person.user
    thread = await wire.remote.create_thread(name="table", type=discord.ChannelType.public_thread)
    posted = await thread.send("x")
    world.edit_channel(world.channels[thread.id], archived=True, locked=True)
    assert await refusal(posted.edit(content="y")) == 50083
    assert await refusal(thread.send("y")) == 160005

    member = await wire.remote.guild.fetch_member(user.id)
    await member.send("hand")
    assert [message.text for message in wire.person.sees(wire.person.dm)] == ["hand"]
    user.dms_open = False
    assert await refusal(member.send("hand")) == 50007
    wire.channel.guild.departed.add(user.id)
    assert await refusal(wire.remote.guild.fetch_member(user.id)) == 10007

    world.deny(wire.channel, "attach_files")
    assert await refusal(wire.remote.send(file=picture(b"x"))) == 50013
    world.delete_channel(wire.channel)
    assert await refusal(wire.remote.send("x")) == 10003


async def test_a_message_past_a_limit_is_refused_and_recorded(wire):
    assert await refusal(wire.remote.send("x" * 2001)) == 50035
    assert "2001 characters" in wire.stand_in.violations.pop()
