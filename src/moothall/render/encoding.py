"""Turns a drawn image into the bytes that are uploaded."""

from io import BytesIO

from PIL.Image import Image


def encode(image: Image) -> bytes:
    out = BytesIO()
    image.save(out, "PNG", compress_level=3)
    return out.getvalue()
