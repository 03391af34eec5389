"""Draws the README's pictures again: `python -m tests.pictures`."""

from pathlib import Path

from moothall.render.catalogue import RENDERERS

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"

if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for game, renderer in RENDERERS.items():
        renderer.draw(renderer.sample()).save(FOLDER / f"{game}.png", optimize=True)
        print(FOLDER / f"{game}.png")
