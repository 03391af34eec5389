"""`moothall demo`, played in Chromium as a newcomer would."""

import re
import sys

from tests.e2e.browser import needs_chromium, open_demo
from tests.wire.process import Moothall

TREE = re.compile("^Tree")


@needs_chromium
async def test_a_game_against_the_computer_is_played_to_the_end(tmp_path):
    elsewhere = tmp_path / "real.db"
    async with open_demo(tmp_path, MOOTHALL_DATABASE_URL=f"sqlite:///{elsewhere}", MOOTHALL_COMPUTER_PAUSE=0) as demo:
        await demo.slash("play", game="Wassail")
        await demo.view_as("Player 2")
        await demo.click("Join")
        await demo.click("Leave")
        await demo.view_as("Player 1")
        for room in (2, 1):
            await demo.select("Add Novice", menu=0)
            await demo.shows(f"Room for {room} more")
        await demo.click("Start")
        for apples in range(7, 0, -1):
            await demo.click(TREE)
            await demo.shows(re.compile(rf"Player 1 · \d+ points? · {apples} apple"))

        # A second tab is told nothing by its own clicks, so what it shows has reached it by itself.
        await demo.button(TREE).wait_for()
        onlooker = await demo.another_tab()
        await demo.click(TREE)
        await onlooker.shows("Rematch")
        await demo.shows("Rematch")
        await demo.shows(re.compile("wins|A draw|share first place"))
        await demo.shows_picture("Rematch")
        # A slow page may ask for a picture that an edit has since replaced.
        assert {await demo.fetch_again(request) for request in demo.picture_requests} == {200}
        assert await demo.knows_picture_sizes()
        assert not demo.script_errors
        assert await demo.process.stop() == 0
        assert not re.search("Traceback|WARNING|ERROR", demo.process.output)
    assert not elsewhere.exists()


async def test_with_no_token_the_bare_command_turns_to_the_demo_and_says_if_that_is_not_installed(tmp_path):
    program = "import sys; sys.modules['simcord'] = None; from moothall.bot.cli.app import main; main()"
    async with Moothall(tmp_path, "-c", program, command=sys.executable) as process:
        await process.launch()
        assert await process.finish() == 1
    choice, complaint = process.output.splitlines()
    assert "running the demo" in choice
    assert ".[demo]" in complaint
