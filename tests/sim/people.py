"""People, and messages as they see them."""

from simcord.results import ResponseMessage

from tests.limits import BUTTON, GALLERY, SELECTS, TEXT, walk


class Shown:
    """A message. It always reads as the message stands now."""

    def __init__(self, env, channel_id, message_id):
        self._env = env
        self.channel_id = channel_id
        self.id = message_id

    @property
    def stored(self):
        return self._env.backend.get_message(self.channel_id, self.id)

    @property
    def exists(self):
        return self.id in self._env.backend.messages.get(self.channel_id, {})

    @property
    def private(self):
        return bool(self.stored.flags & 64)

    def _of(self, *kinds):
        return [part for part in walk(self.stored.components) if part["type"] in kinds]

    @property
    def text(self):
        return "\n".join(part["content"] for part in self._of(TEXT))

    @property
    def buttons(self):
        return self._of(BUTTON)

    @property
    def labels(self):
        return [button.get("label") for button in self.buttons if not button.get("disabled")]

    @property
    def menus(self):
        return self._of(*SELECTS)

    @property
    def alt(self):
        return "\n".join(item["description"] for gallery in self._of(GALLERY) for item in gallery["items"])

    @property
    def native(self):
        return ResponseMessage(self._env, self.stored)

    async def files(self):
        return [await attachment.read() for attachment in self.native.attachments]

    def __repr__(self):
        return f"<{self.text!r} {self.labels}>"


class Person:
    """Each action returns the new message that answered it, if any, and fails if the bot did not answer at all."""

    def __init__(self, world, actor):
        self.world = world
        self.actor = actor
        self.id = actor.id
        self.mention = f"<@{actor.id}>"
        self.last = None

    @property
    def dm(self):
        return self.actor.user.dm_channel

    @property
    def inbox(self):
        return self.world.messages(self.dm)

    async def slash(self, name, channel=None, **options):
        channel = channel or self.world.channel
        if channel.guild is None:
            return self._answer(await self.actor.user.slash(name, **options))
        return self._answer(await self.actor.slash(channel, name, **options))

    async def suggestions(self, name, option, typed=""):
        return await self.actor.autocomplete(self.world.channel, name, option, typed)

    async def press(self, message, label=None, *, custom_id=None):
        return self._answer(await self._in(message).click(message.native, label=label, custom_id=custom_id), message)

    async def choose(self, message, *values, menu=None):
        """From the menu that offers the first value, or whose id ends as `menu` does."""
        [found] = [
            one
            for one in message.menus
            if (one["custom_id"].endswith(menu) if menu else values[0] in [each["value"] for each in one["options"]])
        ]
        result = await self._in(message).select(message.native, values, custom_id=found["custom_id"])
        return self._answer(result, message)

    async def submit(self, text, message):
        """Fill in the form that the last press on this message opened."""
        return self._answer(await self._in(message).submit_modal(self.last, {"answer": text}), message)

    def _in(self, message):
        return (
            self.actor.user if self.world.env.backend.get_channel(message.channel_id).guild_id is None else self.actor
        )

    def _answer(self, result, clicked=None):
        assert result.acknowledged, "the bot never answered"
        self.last = result
        new = [each for each in (result.response, *result.followups) if each and (not clicked or each.id != clicked.id)]
        return Shown(self.world.env, new[-1].channel_id, new[-1].id) if new else None
