"""The peer: a bot that does nothing but answer each click with seven buttons and a 30 KB file."""

import os
from io import BytesIO

import discord
from yarl import URL

PICTURE = os.urandom(30_000)


class IdleBot(discord.Client):
    async def on_interaction(self, interaction):
        view = discord.ui.View()
        for number in range(7):
            view.add_item(discord.ui.Button(label=str(number), custom_id=str(number)))
        view.stop()
        await interaction.response.edit_message(view=view, attachments=[discord.File(BytesIO(PICTURE), "board.png")])


if __name__ == "__main__":
    discord.http.Route.BASE = os.environ["MOOTHALL_API_URL"]
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(os.environ["MOOTHALL_GATEWAY_URL"])
    IdleBot(intents=discord.Intents(guilds=True), max_messages=None).run(os.environ["DISCORD_TOKEN"], log_handler=None)
