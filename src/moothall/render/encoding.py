"""Turns a drawn image into the bytes that are uploaded."""

from io import BytesIO

from PIL.Image import Image


def encode(image: Image) -> bytes:
    out = BytesIO()
    # Level 2 is as quick as any; the default takes three times as long to save a sixth of the bytes.
    image.save(out, "PNG", compress_level=2)
    return out.getvalue()
