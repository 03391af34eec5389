"""Lays out the orchard for one position."""

from PIL import Image, ImageDraw

from moothall.engine.wassail.game import CAPACITIES, WassailView


def draw(view: WassailView) -> Image.Image:
    image = Image.new("RGB", (960, 720), "beige")
    pen = ImageDraw.Draw(image)
    for tree, apples in enumerate(view.trees):
        for place in range(CAPACITIES[tree]):
            fill = ("red", "blue", "gold", "green")[apples[place]] if place < len(apples) else None
            pen.circle((80 + 160 * tree, 100 + 110 * place), 45, fill, "black")
    return image
