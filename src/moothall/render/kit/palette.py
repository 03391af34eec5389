"""A game's fixed set of at most 256 colours."""

from collections.abc import Iterable
from itertools import chain

from PIL import Image

from moothall.render.kit.colours import CREAM, HOUSE_COLOURS, INK, Colour, mix
from moothall.render.kit.sprites import Sprite

_SIZE = 256
_LOOK_ALIKE = 12


class Palette:
    """The given colours, and then as many blends as fit, for the soft edges where they meet ink, paper or `pairs`."""

    def __init__(self, colours: Iterable[Colour], pairs: Iterable[tuple[Colour, Colour]] = ()) -> None:
        flat = list(dict.fromkeys(chain(HOUSE_COLOURS, colours)))
        if len(flat) > _SIZE:
            raise ValueError(f"A palette holds {_SIZE} colours, not {len(flat)}.")
        blends = chain(
            (mix(INK, CREAM, step / 8) for step in range(1, 8)),
            (mix(first, second, 0.5) for first, second in pairs),
            (mix(colour, other, share) for other, share in ((INK, 0.35), (INK, 0.7), (CREAM, 0.5)) for colour in flat),
        )
        entries, taken = flat.copy(), {_family(colour) for colour in flat}
        for blend in blends:
            if len(entries) < _SIZE and _family(blend) not in taken:
                taken.add(_family(blend))
                entries.append(blend)
        # Pillow looks colours up by their top six bits. On that grid a colour maps back to itself, so the rectangle
        # round a stamp never shows.
        self._swatch = Image.new("P", (1, 1))
        self._swatch.putpalette([channel & ~3 for colour in entries for channel in colour])

    def reduce(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._swatch, dither=Image.Dither.NONE)

    def backdrop(self, art: Sprite) -> Sprite:
        """Opaque art, made ready to start a `Canvas` from."""
        return Sprite(self.reduce(art.image))


def _family(colour: Colour) -> tuple[int, ...]:
    return tuple(channel // _LOOK_ALIKE for channel in colour)
