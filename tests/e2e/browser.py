"""Drives `moothall demo` in Chromium.

async with open_demo(folder, width=PHONE) as demo:
    await demo.slash("play", game="wassail")
    await demo.click("Start")
    await demo.screenshot("board.png")
"""

import asyncio
import os
import re
import shutil
from contextlib import asynccontextmanager
from urllib.parse import urljoin

import pytest
from playwright.async_api import async_playwright, expect

from tests.wire.process import MOOTHALL, Moothall

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
needs_chromium = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not on PATH, so the demo was not played")

PHONE = 400
PATIENCE_MS = 30_000
# The page ignores input while it is busy or knows that it is behind.
READY = "() => window.simcordPreview?.ready && simcordPreview.awaitingRevision === null"


@asynccontextmanager
async def open_demo(folder, width=PHONE, height=900, command=MOOTHALL, **settings):
    """Start the demo in `folder` and open its page as Player 1."""
    async with Moothall(folder, "demo", command=command, **settings) as process, async_playwright() as playwright:
        await process.launch()
        # Chromium's sandbox refuses to run as root.
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, chromium_sandbox=os.geteuid() != 0)
        try:
            window = await browser.new_context(viewport={"width": width, "height": height})
            window.set_default_timeout(PATIENCE_MS)
            yield await _open_tab(window, process)
        finally:
            await browser.close()
            if process.process.returncode is None:
                await process.stop()


async def _open_tab(window, process):
    demo = Demo(await window.new_page(), process)
    await demo.page.goto(re.search(r"http://\S+", await process.prints("http://"))[0])
    await demo.ready()
    return demo


class Demo:
    def __init__(self, page, process):
        self.page = page
        self.process = process
        self.messages = page.locator("#channel-message-list .channel-message")
        self.script_errors = []
        self.actions, self.picture_requests = [], []
        page.on("request", lambda request: _is_action(request) and self.actions.append(request))
        page.on("request", lambda request: "/api/assets/" in request.url and self.picture_requests.append(request))
        page.on("pageerror", lambda error: self.script_errors.append(error))

    async def ready(self):
        await self.page.wait_for_function(READY)

    async def another_tab(self):
        return await _open_tab(self.page.context, self.process)

    async def view_as(self, name):
        await self.ready()
        picker = self.page.locator("#viewer-picker")
        (viewer,) = await picker.select_option(label=name)
        await self.page.wait_for_function("viewer => simcordPreview.viewerId === viewer", arg=viewer)
        await self.ready()

    async def slash(self, command, /, **options):
        """Run a command such as "play" or "admin end". An option with suggestions takes the first that matches."""
        await self.ready()
        await self.page.locator("#channel-composer-input").fill(f"/{command}")
        await self.page.locator(".command-entry").filter(has=self.page.get_by_text(f"/{command}", exact=True)).click()
        for name, value in options.items():
            await self._fill_option(name, str(value))
        await self._act(self.page.locator("#send-message").click)
        # The page follows new messages only while it is scrolled to its very end.
        await self.messages.last.scroll_into_view_if_needed()

    async def say(self, text):
        await self.page.locator("#channel-composer-input").fill(text)
        await self._act(self.page.locator("#send-message").click)

    def button(self, label):
        """The newest enabled button with this label, which may be a pattern."""
        labelled = self.page.locator(".button-label").filter(has_text=_exactly(label))
        return self.messages.locator(".component-button:enabled").filter(has=labelled).last

    async def click(self, label):
        await self._act(self.button(label).click)

    async def buttons(self):
        """The labels of every button that can be pressed, oldest message first."""
        await self.ready()
        return await self.messages.locator("button.component-button:enabled .button-label").all_inner_texts()

    async def select(self, option, menu=-1):
        """Choose an option by its label, from the newest message that has selects, counted from 0 or back from -1."""
        selects = self.page.locator(".select-trigger")

        async def choose():
            await self.messages.filter(has=selects).last.locator(selects).nth(menu).click()
            await self.page.locator("[role=option]:visible").filter(has_text=option).first.click()

        await self._act(choose)

    async def submit(self, *texts):
        """Fill in the open modal's text fields, in order."""
        for index, text in enumerate(texts):
            await self.page.locator(".modal-input").nth(index).fill(text)
        await self._act(self.page.locator(".modal-actions .button-primary").click)

    async def text(self):
        await self.ready()
        return "\n".join(await self.messages.all_inner_texts())

    async def shows(self, text):
        await expect(self.page.locator("#channel-message-list")).to_contain_text(text, timeout=PATIENCE_MS)

    async def shows_picture(self, text):
        """A picture arrives after its message, and again whenever the message is edited."""
        picture = self.messages.filter(has_text=text).locator(".gallery-item img")
        await expect(picture).not_to_have_js_property("naturalWidth", 0, timeout=PATIENCE_MS)

    async def knows_picture_sizes(self):
        """Whether the latest snapshot lets the page keep room for each picture before it has loaded."""
        request = self.picture_requests[-1]
        state = await self.page.request.get(urljoin(request.url, "/api/state"), headers=await request.all_headers())
        assets = (await state.json())["assets"].values()
        return {"displayHeight" in asset for asset in assets if asset["available"]} == {True}

    async def fetch_again(self, request):
        return (await self.page.request.fetch(request.url, headers=await request.all_headers())).status

    async def screenshot(self, path):
        await self.ready()
        await self.page.screenshot(path=path)

    async def _fill_option(self, name, value):
        field = self.page.locator(f".command-option-input[data-option='{name}']")
        suggestions = self.page.locator(".command-popup [role=option]")
        if not await field.count():
            await self.page.locator(".command-ghost").click()
            await suggestions.filter(has=self.page.get_by_text(name, exact=True)).click()
        await field.fill(value)
        if await field.get_attribute("role") == "combobox":
            await suggestions.filter(has_text=value).first.click()

    async def _act(self, gesture):
        """Make the gesture, and again if it was dropped or refused because the bot or another tab was a step ahead."""
        async with asyncio.timeout(2 * PATIENCE_MS / 1000):
            while True:
                await self.ready()
                sent = len(self.actions)
                await gesture()
                await self.ready()
                if len(self.actions) > sent:
                    receipt = await (await self.actions[sent].response()).json()
                    if not {diagnostic["code"] for diagnostic in receipt["diagnostics"]} & {"stale-revision", "busy"}:
                        break
        assert receipt["settlement"] == "settled" and receipt["acknowledgement"] != "unacknowledged", receipt


def _exactly(label):
    return re.compile(f"^{re.escape(label)}$") if isinstance(label, str) else label


def _is_action(request):
    kinds = ("click", "select", "run_command", "send_message", "modal_submit")
    return request.url.endswith("/api/action") and request.post_data_json["kind"] in kinds
