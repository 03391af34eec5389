"""A game replayed as a GIF: every Discord client plays one inline, and it takes palette frames as they are."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from math import ceil
from typing import TypeVar

from PIL import GifImagePlugin, Image, ImageChops

from moothall.engine.contract import V
from moothall.render.contract import ALT_TEXT_LIMIT, Picture, Renderer
from moothall.render.marks import MARK_NAMES
from moothall.render.phrases import counted

T = TypeVar("T")

SIZE_LIMIT = 8 << 20
"""Under Discord's 10 MiB, with room for the rest of the request."""
MOST_FRAMES = 120
HOLD_MS = 4000
_RUNNING_MS, _QUICKEST_MS, _SLOWEST_MS = 30_000, 400, 900
_LEAVE_IN_PLACE = 1
_TRAILER = b";"
_BAND = 48
_FRAMES_KEPT = 30
_FIRST_FRAME_BYTES, _THIRTY_FRAMES_BYTES = 150_000, 350_000


def animate(renderer: Renderer[V], views: Sequence[V], size_limit: int = SIZE_LIMIT) -> Picture:
    """The views in order, thinned evenly until they fit. Only those kept are taken from the sequence and drawn."""
    if not views:
        raise ValueError("A replay needs at least one position.")
    count = min(len(views), MOST_FRAMES)
    while True:
        data = _replay(renderer, views, count)
        if len(data) <= size_limit:
            break
        if count == 1:
            raise ValueError(f"Even one frame takes {len(data):,} bytes, and the limit is {size_limit:,}.")
        # Frames further apart differ more, so aim below the proportion.
        count = max(1, int(count * 0.8 * size_limit / len(data)))
    alt = f"A replay in {counted(count, 'picture')}. The last: {renderer.describe(views[-1], MARK_NAMES)}"
    return Picture(data, alt if len(alt) <= ALT_TEXT_LIMIT else alt[: ALT_TEXT_LIMIT - 1] + "…", "gif")


def _replay(renderer: Renderer[V], views: Sequence[V], count: int) -> bytes:
    """At two thirds of the size, about as wide as chat shows it; or at half, as soon as that proves too heavy."""

    @lru_cache(_FRAMES_KEPT)  # So that starting again does not mean drawing again.
    def frame(index: int) -> Image.Image:
        return renderer.draw(views[index])

    def parts(few: int, many: int) -> Iterator[bytes]:
        return _gif(_shrunk(map(frame, _evenly(range(len(views)), count)), few, many), count)

    data = bytearray()
    for number, part in enumerate(parts(2, 3)):
        data += part
        if len(data) > _FIRST_FRAME_BYTES + _THIRTY_FRAMES_BYTES * number / min(count, 30):
            return b"".join(parts(1, 2))
    return bytes(data)


def _evenly(items: Sequence[T], count: int) -> Iterator[T]:
    """Always the last, and the first if there is room."""
    last = len(items) - 1
    return (items[last * step // (count - 1) if count > 1 else last] for step in range(count))


def _shrunk(frames: Iterable[Image.Image], few: int, many: int) -> Iterator[Image.Image]:
    """`many` pixels become `few`. Smooth scaling needs full colour, so only the parts that changed go through it."""
    frames = iter(frames)
    before = next(frames)
    swatch, size = before.copy(), (before.width * few // many, before.height * few // many)
    small, first_size = _scaled(before, size, swatch), before.size
    yield small
    for frame in frames:
        if frame.size != before.size or frame.getpalette() != before.getpalette():
            swatch = frame.copy()
            small = _scaled(frame, size, swatch)
        elif frame.width % many or frame.height % many or frame.size != first_size:
            small = _scaled(frame, size, swatch)
        else:
            small, difference = small.copy(), ImageChops.subtract_modulo(before, frame)
            for top in range(0, frame.height, _BAND):
                bottom = min(top + _BAND, frame.height)
                if bounds := difference.crop((0, top, frame.width, bottom)).getbbox():
                    left, right = bounds[0] // many, ceil(bounds[2] / many)
                    piece = frame.crop((many * left, top, many * right, bottom))
                    piece = _scaled(piece, (few * (right - left), piece.height * few // many), swatch)
                    small.paste(piece, (few * left, top * few // many))
        before = frame
        yield small


def _scaled(image: Image.Image, size: tuple[int, int], swatch: Image.Image) -> Image.Image:
    smooth = image.convert("RGB").resize(size, Image.Resampling.BOX)
    return smooth.quantize(palette=swatch, dither=Image.Dither.NONE)


def _gif(frames: Iterable[Image.Image], count: int) -> Iterator[bytes]:
    """The header, then each frame. Pillow's own writer would hold them all, and compare them in full colour."""
    pace = min(_SLOWEST_MS, max(_QUICKEST_MS, _RUNNING_MS // count))
    frames = iter(frames)
    first = next(frames)
    yield b"".join(GifImagePlugin.getheader(first.copy(), info={"loop": 0, "optimize": False})[0])
    for number, (before, frame) in enumerate(pairwise(chain([None, first], frames)), 1):
        assert frame is not None
        comparable = before is not None and before.getpalette() == frame.getpalette()
        patch, corner, options = _changes(before, frame) if before and comparable else (frame, (0, 0), {})
        blocks = GifImagePlugin.getdata(
            patch.copy() if patch is frame else patch,
            corner,
            duration=HOLD_MS if number == count else pace,
            disposal=_LEAVE_IN_PLACE,
            include_color_table=frame.getpalette() != first.getpalette(),
            **options,
        )
        yield b"".join(blocks) + _TRAILER * (number == count)


def _changes(before: Image.Image, after: Image.Image) -> tuple[Image.Image, tuple[int, int], dict[str, int]]:
    """The smallest rectangle that holds what differs, clear wherever nothing does."""
    difference = ImageChops.subtract_modulo(before, after)
    bounds = difference.getbbox() or (0, 0, 1, 1)
    patch = after.crop(bounds)
    changed = Image.frombytes("1", patch.size, difference.crop(bounds).tobytes(), "raw", "1;8")
    uses = patch.histogram(changed)[: len(after.getpalette() or ()) // 3]
    if all(uses):
        return patch, bounds[:2], {}
    clear = uses.index(0)
    patch.paste(clear, mask=ImageChops.invert(changed))
    return patch, bounds[:2], {"transparency": clear}
