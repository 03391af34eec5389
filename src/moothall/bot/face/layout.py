"""Turns a screen into what discord.py sends."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord
from discord import ui

from moothall.bot.painting.easel import Easel
from moothall.bot.screens import parts
from moothall.bot.screens.parts import Screen, Style
from moothall.render.contract import Picture

_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.PRIMARY: discord.ButtonStyle.primary,
    Style.GOOD: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}
_MOST_CHOICES = 25


@dataclass(frozen=True, slots=True)
class Outgoing:
    """A screen with its pictures drawn. Each call makes fresh files, since sending one uses it up."""

    screen: Screen
    pictures: list[Picture]

    def for_sending(self) -> dict[str, Any]:
        view, files = self._build()
        pinged = [discord.Object(user) for user in self.screen.pings]
        mentions = discord.AllowedMentions(everyone=False, roles=False, users=pinged or False, replied_user=False)
        return {"view": view, "files": files, "allowed_mentions": mentions}

    def for_editing(self) -> dict[str, Any]:
        view, files = self._build()
        return {"view": view, "attachments": files, "allowed_mentions": discord.AllowedMentions.none()}

    def is_in(self, message: discord.Message) -> bool:
        """Judged by its texts, which change with every move."""
        shown = ui.LayoutView.from_message(message).walk_children()
        texts = {item.content.strip() for item in shown if isinstance(item, ui.TextDisplay)}
        return all(part.markdown.strip() in texts for part in self.screen.parts if isinstance(part, parts.Text))

    def _build(self) -> tuple[ui.LayoutView, list[discord.File]]:
        builder = _Builder(iter(self.pictures), [])
        items = [builder.item(part) for part in self.screen.parts]
        view = ui.LayoutView(timeout=None)
        for item in items if self.screen.accent is None else [ui.Container(*items, accent_colour=self.screen.accent)]:
            view.add_item(item)
        view.stop()  # Clicks are routed by their ids, and a stopped view is never kept in memory.
        return view, builder.files


async def prepare(easel: Easel, screen: Screen, hurried: bool = True) -> Outgoing:
    return Outgoing(screen, await easel.draw(screen, hurried))


def modal(form: parts.Form) -> ui.Modal:
    popup = ui.Modal(title=form.title, custom_id=form.action)
    field: ui.TextInput[Any] = ui.TextInput(custom_id="answer", placeholder=form.placeholder, max_length=200)
    popup.add_item(ui.Label(text=form.label, component=field))
    popup.stop()
    return popup


@dataclass(slots=True)
class _Builder:
    pictures: Iterator[Picture]
    files: list[discord.File]

    def item(self, part: parts.Part) -> ui.Item[Any]:
        match part:
            case parts.Text(markdown):
                return ui.TextDisplay(markdown)
            case parts.Figure():
                url, alt = self._next_picture()
                return ui.MediaGallery(discord.MediaGalleryItem(url, description=alt))
            case parts.Section(markdown, parts.Button() | parts.Link() as button):
                return ui.Section(markdown, accessory=_button(button))
            case parts.Section(markdown):
                url, alt = self._next_picture()
                return ui.Section(markdown, accessory=ui.Thumbnail(url, description=alt))
            case parts.Row(items):
                return ui.ActionRow(*map(_button, items))
            case parts.Menu():
                return ui.ActionRow(_select(part))
            case parts.ChannelMenu():
                return ui.ActionRow(_channel_select(part))
            case parts.Divider():
                return ui.Separator()
            case parts.Download(name, data):
                return ui.File(self._attach(name, data, None))

    def _next_picture(self) -> tuple[str, str]:
        picture = next(self.pictures)
        return self._attach(f"picture{len(self.files)}.{picture.extension}", picture.data, picture.alt), picture.alt

    def _attach(self, name: str, data: bytes, alt: str | None) -> str:
        self.files.append(discord.File(BytesIO(data), name, description=alt))
        return f"attachment://{name}"


def _button(button: parts.Button | parts.Link) -> ui.Button[Any]:
    if isinstance(button, parts.Link):
        return ui.Button(label=button.label, url=button.url)
    return ui.Button(
        label=button.label or None,
        custom_id=button.action,
        style=_STYLES[button.style],
        emoji=button.emoji,
        disabled=button.disabled,
    )


def _select(menu: parts.Menu) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=one.label,
            value=one.value,
            description=one.description,
            emoji=one.emoji,
            default=one.value in menu.chosen,
        )
        for one in menu.choices
    ]
    return ui.Select(
        custom_id=menu.action,
        placeholder=menu.placeholder,
        options=options,
        min_values=menu.least,
        max_values=menu.most,
    )


def _channel_select(menu: parts.ChannelMenu) -> ui.ChannelSelect[Any]:
    return ui.ChannelSelect(
        custom_id=menu.action,
        placeholder=menu.placeholder,
        channel_types=[discord.ChannelType.text, discord.ChannelType.forum, discord.ChannelType.voice],
        default_values=[discord.Object(channel) for channel in menu.chosen],
        min_values=0,
        max_values=_MOST_CHOICES,
    )
