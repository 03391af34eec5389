"""Turns a drawn image into the bytes that are uploaded."""

from struct import pack

from isal import isal_zlib
from PIL.Image import Image


def encode(image: Image) -> bytes:
    """A PNG of a palette image. Pillow can only deflate with zlib, which takes four times as long as ISA-L."""
    palette = image.getpalette()
    if image.mode != "P" or palette is None:
        raise ValueError("Pictures are drawn on a Canvas, in a palette.")
    # Cropping past the left edge gives each row the zero byte that means "not filtered".
    rows = image.crop((-1, 0, image.width, image.height)).tobytes()
    chunks = (
        b"IHDR" + pack(">II5B", image.width, image.height, 8, 3, 0, 0, 0),  # 8 bits a pixel, indexed
        b"PLTE" + bytes(palette),
        b"IDAT" + isal_zlib.compress(rows, 2),
        b"IEND",
    )
    framed = (pack(">I", len(chunk) - 4) + chunk + pack(">I", isal_zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
