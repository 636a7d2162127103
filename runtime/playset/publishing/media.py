"""A site's sounds and pictures."""

import hashlib
import io
from functools import partial

import numpy as np
import soundfile
from PIL import Image, ImageOps

from playset.app.screens.thumbnails import PICTURE_SHAPE, posed
from playset.audio.clips import SoundClip, prepare, repitched
from playset.audio.synthesis import RATE
from playset.documents.cache import remembered
from playset.engine.game import Game
from playset.engine.level import Level
from playset.render.offscreen import photograph
from playset.search.speed import without_compiling
from playset.stage.staging import still
from playset.system import SystemLack
from playset.theme import looks
from playset.theme.looks import Colour
from playset.theme.sounds.scores import Sound
from playset.theme.theme import Theme

_PICTURE_WIDTH = 800
_LARGEST_SHARP = 64


def as_mp3(sound: Sound) -> bytes:
    """Every browser decodes it."""
    clip = prepare(sound)
    recipe = ("mp3", hashlib.sha256(clip.data).hexdigest(), clip.rate)
    return remembered("web", recipe, partial(_encoded, clip))


def _encoded(clip: SoundClip) -> bytes:
    # MP3 allows few rates, and a recording may have any.
    data = clip.data if clip.rate == RATE else repitched(clip, clip.rate / RATE).data
    encoded = io.BytesIO()
    samples = np.frombuffer(data, "<i2").reshape(-1, 2) / 32768
    soundfile.write(encoded, samples, RATE, format="MP3", compression_level=0.6)
    return encoded.getvalue()


def cover_of(game: Game, level: Level, theme: Theme) -> Image.Image:
    """The game in play, or on a machine that cannot draw, its background."""
    size = (_PICTURE_WIDTH, round(_PICTURE_WIDTH / PICTURE_SHAPE))
    try:
        with without_compiling():
            match = posed(game, level, 0, theme.screens.pose)
        return photograph(still(match, theme, *size))
    except SystemLack:
        return Image.new("RGB", size, hex_of(theme.palette.top))


def picture_of(image: looks.Image) -> Image.Image:
    return Image.frombytes("RGBa", image.texture.size, image.texture.rgba).convert("RGBA")


def icon_of(picture: Image.Image, side: int) -> bytes:
    """As a PNG. Pixel art stays sharp, and keeps its very colours."""
    if picture.width <= _LARGEST_SHARP:
        return as_file(ImageOps.fit(picture, (side, side), Image.Resampling.NEAREST), "PNG")
    return as_file(ImageOps.fit(picture, (side, side), Image.Resampling.LANCZOS).quantize(), "PNG")


def as_file(picture: Image.Image, format: str) -> bytes:
    encoded = io.BytesIO()
    picture.save(encoded, format, quality=82)
    return encoded.getvalue()


def hex_of(shade: Colour) -> str:
    return "#" + bytes(round(255 * part) for part in shade).hex()
