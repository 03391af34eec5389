"""A stand-in for Discord on loopback, for a bot that runs as its own process.

async with StandIn() as discord, BotProcess(discord, folder) as bot:
    channel = discord.world.add_channel(discord.world.add_guild())
    player = Person(discord, "Player 1")
    await bot.start()
    lobby = await (await player.slash(channel, "play", game="wassail")).reply()
    await player.click(lobby, "Start")
"""
