"""Discord's limits on what a bot sends, asserted on the JSON of a message or an interaction callback."""

import re
from collections.abc import Sequence

import regex

ROW, BUTTON, SELECT, TEXT_INPUT, SECTION, TEXT, THUMBNAIL, GALLERY, FILE, LABEL = 1, 2, 3, 4, 9, 10, 11, 12, 13, 18
SELECTS = {SELECT, 5, 6, 7, 8}
LINK_STYLE = 5
NEW_MESSAGE, UPDATE_MESSAGE, AUTOCOMPLETE, MODAL = 4, 7, 8, 9
COMPONENTS_V2 = 1 << 15
MIB = 1 << 20

# A pictograph that is drawn as text by default counts only with the selector that makes it an emoji.
_PICTOGRAPH = r"(?:\p{Emoji_Modifier_Base}\p{Emoji_Modifier}|\p{Emoji_Presentation}\uFE0F?|(?![#*0-9])\p{Emoji}\uFE0F)"
_EMOJI = regex.compile(
    rf"\p{{Regional_Indicator}}{{2}}|[#*0-9]\uFE0F?\u20E3|{_PICTOGRAPH}(?:[\U000E0020-\U000E007F]+|(?:\u200D{_PICTOGRAPH})*)"
)


def check_payload(payload: dict, file_sizes: Sequence[int] = ()) -> None:
    """Fail on anything that Discord would refuse, or that could ping people whom the bot did not name."""
    _count("files", file_sizes, 0, 10)
    assert all(size <= 10 * MIB for size in file_sizes), "a file is over 10 MiB"
    assert sum(file_sizes) <= 25 * MIB, "the files are over 25 MiB together"

    callback = payload.get("type")
    if callback is None:
        _check_message(payload)
    elif callback in (NEW_MESSAGE, UPDATE_MESSAGE):
        _check_message(payload.get("data") or {})
    elif callback == AUTOCOMPLETE:
        _check_choices(payload["data"]["choices"])
    elif callback == MODAL:
        _check_modal(payload["data"])


def walk(components):
    """Every component in a tree, each before those it holds."""
    for component in components or ():
        yield component
        if "components" in component:
            yield from walk(component["components"])
        if held := component.get("accessory") or component.get("component"):
            yield from walk([held])


def _length(what, text, least, most):
    # Discord counts some lengths in UTF-16 units, which is the stricter way.
    length = len((text or "").encode("utf-16-le")) // 2
    assert least <= length <= most, f"{what} has {length} characters, outside {least} to {most}: {text!r:.120}"


def _count(what, items, least, most):
    assert least <= len(items) <= most, f"{len(items)} {what}, outside {least} to {most}"


def _check_message(message):
    top = message.get("components") or []
    components = list(walk(top))
    text = "".join(component["content"] for component in components if component["type"] == TEXT)
    if (message.get("flags") or 0) & COMPONENTS_V2 or any(component["type"] != ROW for component in top):
        assert not message.get("content") and not message.get("embeds"), "a V2 message has content or embeds"
        _count("components", components, 0, 40)
        _length("the message's text", text, 0, 4000)
    else:
        _count("rows", top, 0, 5)
    _length("content", message.get("content"), 0, 2000)
    _length("nonce", str(message.get("nonce") or ""), 0, 25)
    _count("embeds", message.get("embeds") or [], 0, 10)
    _check_components(components)
    _check_attachments(message.get("attachments"), components)
    if text or message.get("content"):
        _check_mentions(message.get("allowed_mentions"))


def _check_mentions(allowed):
    assert allowed is not None, "text is sent without allowed_mentions"
    assert not allowed.get("parse"), f"allowed_mentions parses {allowed['parse']}"
    _count("users in allowed_mentions", allowed.get("users", []), 0, 100)


def _check_attachments(attachments, components):
    if attachments is None:
        return
    _count("files", attachments, 0, 10)
    for attachment in attachments:
        _length("alt text", attachment.get("description"), 0, 1024)
    names = {attachment.get("filename") for attachment in attachments}
    if None not in names:  # A kept file may be listed by its id alone.
        for name in re.findall(r"'attachment://([^']+)'", repr(components)):
            assert name in names, f"{name} is shown but not attached"


def _check_components(components):
    ids = [component["custom_id"] for component in components if "custom_id" in component]
    assert len(ids) == len(set(ids)), f"a custom_id is repeated: {sorted(ids)}"
    for custom_id in ids:
        _length("custom_id", custom_id, 1, 100)
    for component in components:
        if check := _CHECKS.get(component["type"]):
            check(component)


def _check_row(row):
    children = row["components"]
    _count("components in a row", children, 1, 5 if all(child["type"] == BUTTON for child in children) else 1)


def _check_button(button):
    _length("a button's label", button.get("label"), 0 if button.get("emoji") else 1, 80)
    _check_emoji(button.get("emoji"))
    if button["style"] == LINK_STYLE:
        _length("a button's link", button.get("url"), 1, 512)
    else:
        assert "custom_id" in button, "a button has no custom_id"


def _check_select(select):
    _length("a select's placeholder", select.get("placeholder"), 0, 150)
    if select["type"] != SELECT:
        return
    options = select.get("options", [])
    _count("options", options, 1, 25)
    assert len({option["value"] for option in options}) == len(options), "an option's value is repeated"
    assert select.get("min_values", 1) <= select.get("max_values", 1) <= len(options), "a select asks for too many"
    for option in options:
        _length("an option's label", option["label"], 1, 100)
        _length("an option's value", option["value"], 1, 100)
        _length("an option's description", option.get("description"), 0, 100)
        _check_emoji(option.get("emoji"))


def _check_emoji(emoji):
    if emoji and not emoji.get("id"):
        assert _EMOJI.fullmatch(emoji["name"]), f"{emoji['name']!r} is not an emoji"


def _check_section(section):
    _count("texts in a section", section["components"], 1, 3)
    assert section.get("accessory"), "a section has no accessory"


def _check_gallery(gallery):
    _count("pictures in a gallery", gallery["items"], 1, 10)
    for item in gallery["items"]:
        _check_picture(item)


def _check_picture(picture):
    _length("alt text", picture.get("description"), 0, 1024)


def _check_field(field):
    _length("a field's label", field.get("label"), int(field["type"] == LABEL), 45)
    _length("a field's description", field.get("description"), 0, 100)
    _length("a field's placeholder", field.get("placeholder"), 0, 100)
    _length("a field's value", field.get("value"), 0, 4000)


def _check_choices(choices):
    _count("autocomplete choices", choices, 0, 25)
    for choice in choices:
        _length("a choice's name", choice["name"], 1, 100)
        _length("a choice's value", str(choice["value"]), 0, 100)


def _check_modal(modal):
    _length("a modal's title", modal["title"], 1, 45)
    _length("custom_id", modal["custom_id"], 1, 100)
    _count("components in a modal", modal["components"], 1, 5)
    _check_components(list(walk(modal["components"])))


_CHECKS = {
    ROW: _check_row,
    BUTTON: _check_button,
    SECTION: _check_section,
    TEXT: lambda text: _length("a text", text["content"], 1, 4000),
    THUMBNAIL: _check_picture,
    GALLERY: _check_gallery,
    TEXT_INPUT: _check_field,
    LABEL: _check_field,
    **dict.fromkeys(SELECTS, _check_select),
}
