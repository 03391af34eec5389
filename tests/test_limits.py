"""The guard on outgoing messages passes each limit exactly, and fails one step beyond it."""

import pytest

from tests.limits import COMPONENTS_V2, MIB, check_payload


def message(*components, **fields):
    return {"flags": COMPONENTS_V2, "components": list(components), "allowed_mentions": {"parse": []}, **fields}


def text(content="x"):
    return {"type": 10, "content": content}


def button(custom_id="a", label="x", **fields):
    return {"type": 2, "style": 1, "custom_id": custom_id, "label": label, **fields}


def row(*components):
    return {"type": 1, "components": list(components)}


def select(count=1, label="x"):
    return {"type": 3, "custom_id": "s", "options": [{"label": label, "value": str(n)} for n in range(count)]}


def gallery(alt="x"):
    return {"type": 12, "items": [{"media": {"url": "attachment://board.png"}, "description": alt}]}


def choices(count=1, name="x"):
    return {"type": 8, "data": {"choices": [{"name": name, "value": "x"}] * count}}


def modal(count=1, title="x", label="x"):
    fields = [{"type": 18, "label": label, "component": {"type": 4, "custom_id": str(n)}} for n in range(count)]
    return {"type": 9, "data": {"custom_id": "m", "title": title, "components": fields}}


LIMITS = {
    "components": (40, lambda n: message({"type": 17, "components": [text()] * (n - 1)})),
    "the message's text": (4000, lambda n: message(text("x" * 2000), text("x" * (n - 2000)))),
    "content": (2000, lambda n: {"content": "x" * n, "allowed_mentions": {"parse": []}}),
    "rows": (5, lambda n: {"components": [row(button(str(i))) for i in range(n)]}),
    "custom_id": (100, lambda n: message(row(button("x" * n)))),
    "a button's label": (80, lambda n: {"type": 7, "data": message(row(button(label="x" * n)))}),
    "components in a row": (5, lambda n: {"type": 4, "data": message(row(*(button(str(i)) for i in range(n))))}),
    "options": (25, lambda n: message(row(select(n)))),
    "an option's label": (100, lambda n: message(row(select(label="x" * n)))),
    "texts in a section": (3, lambda n: message({"type": 9, "components": [text()] * n, "accessory": button()})),
    "alt text": (1024, lambda n: message(gallery("x" * n))),
    "files": (10, lambda n: message(attachments=[{"id": i} for i in range(n)])),
    "nonce": (25, lambda n: message(text(), nonce="x" * n)),
    "autocomplete choices": (25, choices),
    "a choice's name": (100, lambda n: choices(name="x" * n)),
    "components in a modal": (5, modal),
    "a modal's title": (45, lambda n: modal(title="x" * n)),
    "a field's label": (45, lambda n: modal(label="x" * n)),
}


@pytest.mark.parametrize("what", LIMITS)
def test_a_limit_may_be_reached_but_not_passed(what):
    limit, build = LIMITS[what]
    check_payload(build(limit))
    with pytest.raises(AssertionError, match=what):
        check_payload(build(limit + 1))


@pytest.mark.parametrize(
    ("complaint", "payload"),
    [
        ("repeated", message(row(button()), {"type": 9, "components": [text()], "accessory": button()})),
        ("components in a row", message(row(select(), button()))),
        ("components in a row", message(row())),
        ("content or embeds", message(text(), content="x")),
        ("not attached", message(gallery(), attachments=[{"id": 0, "filename": "other.png"}])),
        ("without allowed_mentions", message(text(), allowed_mentions=None)),
        *(("parses", message(text(), allowed_mentions={"parse": [kind]})) for kind in ("everyone", "roles", "users")),
    ],
)
def test_a_malformed_message_is_refused(complaint, payload):
    with pytest.raises(AssertionError, match=complaint):
        check_payload(payload)


@pytest.mark.parametrize("sizes", [[1] * 11, [10 * MIB + 1], [9 * MIB] * 3])
def test_too_many_or_too_large_files_are_refused(sizes):
    check_payload(message(text()), sizes[1:])
    with pytest.raises(AssertionError, match="file"):
        check_payload(message(text()), sizes)


@pytest.mark.parametrize("name", ["🍎", "♠\ufe0f", "3\ufe0f\u20e3", "👍🏽", "🧑\u200d🌾", "🇬🇧"])
def test_an_emoji_may_stand_on_a_button(name):
    check_payload(message(row(button(emoji={"name": name}))))


@pytest.mark.parametrize("name", ["★", "→", "3", "🂡", "🍎🍎", ":apple:"])
def test_another_symbol_may_not(name):
    with pytest.raises(AssertionError, match="not an emoji"):
        check_payload(message(row(button(emoji={"name": name}))))
