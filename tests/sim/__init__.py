"""The whole bot in simcord, on a clock that the test moves. Tests get it as the `world` fixture.

game = await world.start("wassail", people=2)
await game.mover.press(game.board, "Tree 3")
await world.advance(120)
assert "ran out of time" in game.board.text
"""
