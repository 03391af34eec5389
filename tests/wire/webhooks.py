"""The routes that take an interaction's token: its one answer, then edits and followups."""

from tests.limits import AUTOCOMPLETE, MODAL, NEW_MESSAGE, UPDATE_MESSAGE
from tests.wire.calls import route
from tests.wire.errors import Refusal, found
from tests.wire.model import EPHEMERAL, LOADING

DEADLINE_SECONDS = 3
TOKEN_SECONDS = 15 * 60
COMMAND, COMPONENT, SUGGESTION, MODAL_SUBMIT = 2, 3, 4, 5
DEFER_MESSAGE, DEFER_UPDATE = 5, 6
ANSWERS = {
    COMMAND: {NEW_MESSAGE, DEFER_MESSAGE, MODAL},
    COMPONENT: {NEW_MESSAGE, DEFER_MESSAGE, DEFER_UPDATE, UPDATE_MESSAGE, MODAL},
    SUGGESTION: {AUTOCOMPLETE},
    MODAL_SUBMIT: {NEW_MESSAGE, DEFER_MESSAGE, DEFER_UPDATE, UPDATE_MESSAGE},
}


@route("POST", "/interactions/{identity}/{token}/callback")
def answer(world, call, identity, token):
    interaction = found(world.interactions.get(token), 10062)
    if interaction.callback:
        raise Refusal(40060)
    if (latency := world.now() - interaction.created) > DEADLINE_SECONDS:
        raise Refusal(10062)
    kind, data = call.body["type"], call.body.get("data") or {}
    if kind not in ANSWERS[interaction.type]:
        raise Refusal(50035)

    if kind == NEW_MESSAGE:
        interaction.original = _post(world, interaction, data, call.files)
    elif kind == DEFER_MESSAGE:
        interaction.original = _post(world, interaction, {"flags": data.get("flags", 0) & EPHEMERAL | LOADING})
    elif kind == DEFER_UPDATE:
        interaction.original = found(interaction.source, 50035)
    elif kind == UPDATE_MESSAGE:
        interaction.original = world.edit(_still_there(interaction.source), data, call.files)
    interaction.callback, interaction.latency = call.body, latency
    interaction.answered.set()
    return _receipt(interaction) if call.query.get("with_response", "").lower() in ("1", "true") else None


@route("POST", "/webhooks/{application}/{token}")
def send_followup(world, call, application, token):
    interaction = _interaction(world, token)
    if interaction.original and interaction.original.flags & LOADING:  # It takes the place of "thinking".
        return _edit(world, interaction.original, call)
    interaction.followups.append(message := _post(world, interaction, call.body, call.files))
    return message.json()


@route("GET", "/webhooks/{application}/{token}/messages/{message}")
def get_response(world, call, application, token, message):
    return _message(world, token, message).json()


@route("PATCH", "/webhooks/{application}/{token}/messages/{message}")
def edit_response(world, call, application, token, message):
    return _edit(world, _message(world, token, message), call)


@route("DELETE", "/webhooks/{application}/{token}/messages/{message}")
def delete_response(world, call, application, token, message):
    world.delete(_message(world, token, message))


def _receipt(interaction):
    summary, resource = {"id": str(interaction.id), "type": interaction.type}, {"type": interaction.callback["type"]}
    if message := interaction.original:
        summary |= {
            "response_message_id": str(message.id),
            "response_message_loading": bool(message.flags & LOADING),
            "response_message_ephemeral": bool(message.private_to),
        }
        if resource["type"] in (NEW_MESSAGE, UPDATE_MESSAGE):
            resource["message"] = message.json()
    return {"interaction": summary, "resource": resource}


def _post(world, interaction, body, files=()):
    found(world.channels.get(interaction.channel.id), 10003)
    private = (body.get("flags") or 0) & EPHEMERAL
    return world.post(interaction.channel, body, files, private_to=interaction.user if private else None)


def _edit(world, message, call):
    if message.channel.archived:
        raise Refusal(50083)
    # Whether a message is private was fixed when it was made.
    body = call.body | {"flags": (call.body.get("flags") or 0) & ~EPHEMERAL}
    return world.edit(message, body, call.files).json()


def _interaction(world, token):
    interaction = found(world.interactions.get(token), 10015)
    found(interaction.callback, 10015)
    if world.now() - interaction.created > TOKEN_SECONDS:
        raise Refusal(50027)
    return interaction


def _message(world, token, identity):
    interaction = _interaction(world, token)
    if identity == "@original":
        return _still_there(interaction.original)
    own = (each for each in (interaction.original, *interaction.followups) if each and each.id == int(identity))
    return _still_there(next(own, None))


def _still_there(message):
    return found(message and message.channel.messages.get(message.id), 10008)
