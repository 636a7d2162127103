"""Opens another program's picture, and lays frames out as a sheet that a theme can cut."""

import io
import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PIL import Image, UnidentifiedImageError

from playset.documents.causes import Cause
from playset.documents.problems import ContentError, mistake, quoted
from playset.documents.source import Place, Source
from playset.theme.art import MAX_FILE_BYTES, MAX_SIDE

_FORMATS = ("PNG", "GIF", "JPEG", "WEBP", "BMP")


class Sheet(NamedTuple):
    png: bytes
    columns: int
    rows: int


@contextmanager
def opened(path: Path) -> Iterator[Image.Image]:
    """Raises ContentError, also for damage that is found as its frames are read."""
    try:
        if not path.is_file():
            raise refusal(path, "is not there", "put it back", Cause.MISSING_FILE)
        if path.stat().st_size > MAX_FILE_BYTES:
            raise too_large(path)
        with Image.open(path, formats=_FORMATS) as picture:
            if max(picture.size) > MAX_SIDE:
                raise too_large(path)
            yield picture
    except Image.DecompressionBombError:
        raise too_large(path) from None
    except UnidentifiedImageError:
        raise refusal(path, "is not a PNG, GIF, JPEG or WebP picture", "save it as one") from None
    except (OSError, SyntaxError, ValueError, EOFError, IndexError):
        raise refusal(path, "is a damaged picture", "save it again") from None


def check_room(path: Path, count: int, size: tuple[int, int]) -> None:
    """Before so many frames are unpacked."""
    if min(size) < 1 or count > (MAX_SIDE // size[0]) * (MAX_SIDE // size[1]):
        raise too_large(path)


def sheet_of(frames: Sequence[Image.Image], columns: int = 0) -> Sheet:
    width, height = frames[0].size
    columns = columns or min(len(frames), MAX_SIDE // width)
    rows = math.ceil(len(frames) / columns)
    sheet = Image.new("RGBA", (columns * width, rows * height))
    for number, frame in enumerate(frames):
        sheet.paste(frame, (number % columns * width, number // columns * height))
    encoded = io.BytesIO()
    sheet.save(encoded, "PNG", optimize=True)
    return Sheet(encoded.getvalue(), columns, rows)


def refusal(path: Path, fault: str, cure: str, cause: Cause = Cause.BAD_ART) -> ContentError:
    return mistake(cause, Place(Source(path, "")), f"{quoted(path.name)} {fault}", cure)


def too_large(path: Path) -> ContentError:
    fault = f"does not fit a sheet of {MAX_SIDE} pixels a side and {MAX_FILE_BYTES >> 20} MiB"
    return refusal(path, fault, "use fewer or smaller frames", Cause.OVER_LIMIT)
