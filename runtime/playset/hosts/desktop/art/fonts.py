"""Checks a font, and finds which characters it has."""

import hashlib
import io

from fontTools.ttLib import TTFont
from PIL import ImageFont

from playset.theme.art import BadArt
from playset.theme.looks import Font

# The packed web formats are left out, since they could unpack to any size.
_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true")
_SUGGESTION = "use a .ttf or an .otf file"


def read_font(data: bytes) -> Font:
    if not data.startswith(_SIGNATURES):
        raise BadArt("is not a TrueType or OpenType font", _SUGGESTION)
    try:
        ImageFont.truetype(io.BytesIO(data), 20).getmask("Ag1")
        font = TTFont(io.BytesIO(data), lazy=True)
        characters = frozenset(font.getBestCmap() or ())
        is_whole = all(one.offset + one.length <= len(data) for one in font.reader.tables.values())
    # fontTools raises whatever its parsing runs into.
    except Exception:
        is_whole = False
    if not is_whole or not characters:
        raise BadArt("is a damaged font", _SUGGESTION)
    return Font(f"font-{hashlib.sha256(data).hexdigest()[:20]}", characters, data)
