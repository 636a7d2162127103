"""Pictures as paint programs save them, through Pillow."""

import hashlib
import io
import warnings
from typing import Literal

import numpy as np
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from playset.documents.causes import Cause
from playset.theme.art import MAX_PIXELS, MAX_SIDE, BadArt
from playset.theme.looks import Texture

_FORMATS = ("PNG", "JPEG", "WEBP")
_SAVE_AGAIN = "save it again as PNG, JPEG or WebP"


def read_texture(data: bytes, room: int) -> Texture:
    return texture_of(read_picture(data, room))


def read_picture(data: bytes, room: int) -> Image.Image:
    """As RGBA, the right way up. Its size is checked before it is unpacked."""
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture = Image.open(io.BytesIO(data), formats=_FORMATS)
        check_size(picture.size, room)
        return _in_srgb(ImageOps.exif_transpose(picture))
    except Image.DecompressionBombError:
        raise _too_large() from None
    except UnidentifiedImageError:
        raise BadArt("is not a PNG, JPEG or WebP picture", _SAVE_AGAIN) from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise BadArt("is a damaged picture", _SAVE_AGAIN) from None


def check_size(size: tuple[int, int], room: int) -> None:
    if max(size) > MAX_SIDE:
        raise _too_large()
    if size[0] * size[1] > room:
        reason = f"takes the theme's pictures past the limit of {MAX_PIXELS:,} pixels"
        raise BadArt(reason, "use fewer or smaller ones", Cause.OVER_LIMIT)


def texture_of(picture: Image.Image) -> Texture:
    counts = picture.getchannel("A").histogram()
    transparency: Literal["none", "cut", "soft"] = "none"
    if any(counts[:255]):
        transparency = "soft" if any(counts[1:255]) else "cut"
    multiplied = picture.convert("RGBa")
    rgba = multiplied.tobytes()
    totals = np.array(multiplied.histogram()).reshape(4, 256) @ np.arange(256)
    red, green, blue = (totals[:3] / max(totals[3], 1)).tolist()
    key = hashlib.sha256(repr(picture.size).encode() + rgba).hexdigest()[:20]
    return Texture(key, picture.size, transparency, (red, green, blue), rgba)


def _in_srgb(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):
        # Pillow would clip 16-bit grey, not scale it.
        levels = np.asarray(picture)
        alpha = np.where(levels == picture.info.get("transparency", -1), 0, 255)
        picture = Image.fromarray(np.dstack([levels >> 8, alpha]).astype(np.uint8))
    rgba = picture.convert("RGBA")
    profile = picture.info.get("icc_profile")
    if not profile or picture.mode not in ("RGB", "RGBA", "CMYK"):
        return rgba
    try:
        own = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        mode = "RGBA" if picture.mode == "RGBA" else "RGB"
        made = ImageCms.profileToProfile(
            picture, own, ImageCms.createProfile("sRGB"), outputMode=mode
        )
    except (OSError, ImageCms.PyCMSError):
        return rgba
    assert made
    converted = made.convert("RGBA")
    converted.putalpha(rgba.getchannel("A"))
    return converted


def _too_large() -> BadArt:
    reason = f"passes the limit of {MAX_SIDE} pixels a side"
    return BadArt(reason, "scale it down", Cause.OVER_LIMIT)
