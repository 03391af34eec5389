"""The routes that take the bot's token: its identity, commands, members, channels and messages."""

from tests.wire.calls import route
from tests.wire.errors import Refusal, found
from tests.wire.model import TEXT_CHANNEL, snowflake

NONCE_SECONDS = 180


@route("GET", "/users/@me")
def get_self(world, call):
    return world.bot.json()


@route("GET", "/oauth2/applications/@me")
def get_application(world, call):
    return {
        "id": str(world.bot.id),
        "name": world.bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": world.bot.json(),
        "verify_key": "",
    }


@route("GET", "/gateway/bot")
def get_gateway(world, call):
    starts = {"total": 1000, "remaining": 1000 - world.gateway.identifies, "reset_after": 0, "max_concurrency": 1}
    return {"url": world.gateway.url, "shards": world.gateway.shards, "session_start_limit": starts}


@route("GET", "/applications/{application}/commands")
def get_commands(world, call, application):
    return world.commands


@route("PUT", "/applications/{application}/commands")
def put_commands(world, call, application):
    ids = {command["name"]: command["id"] for command in world.commands}
    world.commands = [
        command | {"id": ids.get(command["name"], str(snowflake())), "application_id": application}
        for command in call.body
    ]
    return world.commands


@route("GET", r"/users/{user:\d+}")
def get_user(world, call, user):
    return found(world.users.get(int(user)), 10013).json()


@route("GET", "/guilds/{guild}/members/{user}")
def get_member(world, call, guild, user):
    if int(user) in found(world.guilds.get(int(guild)), 10004).departed:
        raise Refusal(10007)
    return found(world.users.get(int(user)), 10007).member_json()


@route("POST", "/users/@me/channels")
def open_dm(world, call):
    return world.dm(found(world.users.get(int(call.body["recipient_id"])), 10013)).json()


@route("GET", "/channels/{channel}")
def get_channel(world, call, channel):
    return _channel(world, channel).json()


@route("PATCH", "/channels/{channel}")
def edit_channel(world, call, channel):
    thread = _channel(world, channel)
    if thread.locked or not thread.parent:
        raise Refusal(50013)
    world.edit_channel(thread, **{key: call.body[key] for key in ("name", "archived", "locked") if key in call.body})
    return thread.json()


@route("POST", "/channels/{channel}/threads")
@route("POST", "/channels/{channel}/messages/{message}/threads")
def start_thread(world, call, channel, message=None):
    parent = _channel(world, channel, "create_public_threads")
    if parent.type != TEXT_CHANNEL:
        raise Refusal(50024)
    if not 1 <= len(call.body["name"]) <= 100:
        raise Refusal(50035)
    identity = _message(parent, message).id if message else snowflake()
    return world.add_channel(parent.guild, call.body["name"], parent, id=identity).json()


@route("PUT", "/channels/{channel}/thread-members/{user}")
def add_thread_member(world, call, channel, user):
    if _channel(world, channel).archived:
        raise Refusal(50083)


@route("POST", "/channels/{channel}/messages")
def send_message(world, call, channel):
    place = _channel(world, channel, *(["attach_files"] if call.files else []))
    if place.recipient and not place.recipient.dms_open:
        raise Refusal(50007)
    if not (place.bot_permissions.send_messages_in_threads if place.parent else place.bot_permissions.send_messages):
        raise Refusal(50013)
    if place.locked:
        raise Refusal(160005)
    if place.archived:
        world.edit_channel(place, archived=False)

    if not call.body.get("enforce_nonce"):
        return world.post(place, call.body, call.files).json()
    nonce = str(call.body["nonce"])
    sent, message = world.nonces.get(nonce, (None, None))
    if message is None or world.now() - sent > NONCE_SECONDS:
        message = world.post(place, call.body, call.files)
        world.nonces[nonce] = world.now(), message
    return message.json()


@route("GET", "/channels/{channel}/messages/{message}")
def get_message(world, call, channel, message):
    return _message(_channel(world, channel, "read_message_history"), message).json()


@route("PATCH", "/channels/{channel}/messages/{message}")
def edit_message(world, call, channel, message):
    place = _channel(world, channel, *(["attach_files"] if call.files else []))
    if place.archived:
        raise Refusal(50083)
    return world.edit(_message(place, message), call.body, call.files).json()


@route("DELETE", "/channels/{channel}/messages/{message}")
def delete_message(world, call, channel, message):
    world.delete(_message(_channel(world, channel), message))


def _channel(world, identity, *needs):
    channel = found(world.channels.get(int(identity)), 10003)
    if not channel.bot_permissions.view_channel:
        raise Refusal(50001)
    if not all(getattr(channel.bot_permissions, need) for need in needs):
        raise Refusal(50013)
    return channel


def _message(channel, identity):
    message = found(channel.messages.get(int(identity)), 10008)
    if message.private_to:  # Only its interaction's token reaches it.
        raise Refusal(10008)
    return message
