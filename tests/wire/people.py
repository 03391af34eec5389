"""A person at a Discord client: slash commands, buttons, selects and modals."""

import asyncio

from tests.limits import BUTTON, LABEL, SELECT, TEXT_INPUT, walk
from tests.wire.model import LOADING, Interaction
from tests.wire.webhooks import COMMAND, COMPONENT, DEADLINE_SECONDS, MODAL_SUBMIT, SUGGESTION

USER_OPTION = 6


class Unanswered(AssertionError):
    """Discord would have shown "This interaction failed"."""


class Act:
    """Something a person did, which is already on its way. Await it for the bot's acknowledgement."""

    def __init__(self, world, interaction):
        self.world = world
        self.interaction = interaction

    def __await__(self):
        return self._acknowledged().__await__()

    async def _acknowledged(self):
        try:
            async with asyncio.timeout(self.interaction.created + DEADLINE_SECONDS - self.world.now()):
                await self.interaction.answered.wait()
        except TimeoutError:
            raise Unanswered(f"no answer within {DEADLINE_SECONDS} s") from None
        return self

    async def reply(self):
        """The message that the bot answered with or changed, once it has stopped "thinking"."""
        await self
        message = self.interaction.original
        await self.world.until(lambda: not message.flags & LOADING)
        return message

    async def post(self):
        """The public message that the bot answered with. From a slow bot, it follows a private placeholder."""

        def public():
            sent = (self.interaction.original, *self.interaction.followups)
            return [message for message in sent if message and not message.private_to]

        await self
        await self.world.until(public)
        return public()[0]


class Person:
    def __init__(self, stand_in, name, **traits):
        self.world = stand_in.world
        self.user = self.world.add_user(name, **traits)
        self.mention = f"<@{self.user.id}>"

    @property
    def dm(self):
        return self.world.dm(self.user)

    def sees(self, channel):
        return [message for message in channel.messages.values() if message.private_to in (None, self.user)]

    def say(self, channel, text):
        return self.world.post(channel, {"content": text}, author=self.user)

    def slash(self, channel, command, /, **options):
        """Run a registered command, such as "play" or "admin end"."""
        return self._interact(COMMAND, channel, self._command(command, options))

    async def suggestions(self, channel, command, /, **options):
        """The autocomplete choices for the last option given."""
        act = await self._interact(SUGGESTION, channel, self._command(command, options, focused=list(options)[-1]))
        return act.interaction.callback["data"]["choices"]

    def click(self, message, label):
        controls = message.controls
        button = next((control for control in controls if control.get("label") == label), None)
        assert button, f"no button {label!r} among {[control.get('label') for control in controls]}"
        return self.press(message, button["custom_id"])

    def press(self, message, custom_id):
        """Click by id, whether or not the message still has that button, as a lagging client can."""
        return self._interact(COMPONENT, message.channel, {"component_type": BUTTON, "custom_id": custom_id}, message)

    def select(self, message, *labels):
        """Choose from the first select that offers all these labels."""
        for control in message.controls:
            offered = {option["label"]: option["value"] for option in control.get("options", ())}
            if offered.keys() >= set(labels):
                values = [offered[label] for label in labels]
                data = {"component_type": SELECT, "custom_id": control["custom_id"], "values": values}
                return self._interact(COMPONENT, message.channel, data, message)
        raise AssertionError(f"no select offers {labels} among {message.controls}")

    def submit(self, opening, *texts):
        """Fill in, in order, the text fields of the modal that an act opened."""
        opened = opening.interaction
        modal = opened.callback["data"]
        fields = [part for part in walk(modal["components"]) if part["type"] == TEXT_INPUT]
        rows = [
            {"type": LABEL, "component": {"type": TEXT_INPUT, "custom_id": field["custom_id"], "value": text}}
            for field, text in zip(fields, texts, strict=True)
        ]
        data = {"custom_id": modal["custom_id"], "components": rows}
        return self._interact(MODAL_SUBMIT, opened.channel, data, opened.source)

    def _command(self, words, values, focused=None):
        name, *subcommands = words.split()
        command = _named(self.world.commands, name)
        data = level = {"id": command["id"], "name": name, "type": 1, "resolved": {"users": {}, "members": {}}}
        for word in subcommands:
            command = _named(command["options"], word)
            level["options"] = [{"name": word, "type": command["type"]}]
            level = level["options"][0]
        level["options"] = []
        for option, value in values.items():
            kind = _named(command["options"], option)["type"]
            if kind == USER_OPTION:
                user, value = value.user, str(value.user.id)
                data["resolved"]["users"][value] = user.json()
                data["resolved"]["members"][value] = user.member_json()
            level["options"].append({"name": option, "type": kind, "value": value, "focused": option == focused})
        return data

    def _interact(self, kind, channel, data, source=None):
        assert not source or source.private_to in (None, self.user), "that message is private to someone else"
        interaction = Interaction(kind, self.user, channel, source, self.world.now())
        self.world.interactions[interaction.token] = interaction
        event = {
            "id": str(interaction.id),
            "application_id": str(self.world.bot.id),
            "type": kind,
            "token": interaction.token,
            "version": 1,
            "data": data,
            "channel": channel.json(),
            "channel_id": str(channel.id),
            "app_permissions": str(channel.bot_permissions.value),
            "attachment_size_limit": 10 << 20,
            "locale": "en-GB",
            "context": 0 if channel.guild else 1,
        }
        if channel.guild:
            event |= {"guild_id": str(channel.guild.id), "member": self.user.member_json()}
        else:
            event["user"] = self.user.json()
            data.get("resolved", {}).pop("members", None)
        if source:
            event["message"] = source.json()
        self.world.gateway.dispatch("INTERACTION_CREATE", event, channel.guild)
        return Act(self.world, interaction)


def _named(things, name):
    thing = next((each for each in things if each["name"] == name), None)
    assert thing, f"{name!r} is not among the registered {[each['name'] for each in things]}"
    return thing
