"""A QR code as a picture."""

from playset.scene.overlay import Bitmap

_QUIET_ZONE = 3
_PIXELS_A_MODULE = 6


def qr_picture(rows: list[str]) -> Bitmap:
    """From rows of 0 and 1."""
    side = len(rows) + 2 * _QUIET_ZONE
    blank = ["0" * side] * _QUIET_ZONE
    padded = [*blank, *(row.center(side, "0") for row in rows), *blank]
    pixels = {"0": b"\xff\xff\xff\xff", "1": b"\x00\x00\x00\xff"}
    lines = (b"".join(pixels[one] * _PIXELS_A_MODULE for one in row) for row in padded)
    rgba = b"".join(line * _PIXELS_A_MODULE for line in lines)
    return Bitmap((side * _PIXELS_A_MODULE,) * 2, rgba)
