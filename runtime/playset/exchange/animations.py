"""Reads an animated picture, or a sheet that Aseprite exported, as a sprite with clips."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from PIL import Image, ImageSequence

from playset.documents.problems import ContentError
from playset.documents.reading import read_file
from playset.exchange.frame_sheets import Sheet, check_room, opened, refusal, sheet_of
from playset.exchange.markup import parse_json

SUFFIXES = (".gif", ".apng", ".json")

_MOST_FRAMES = 256
_SHORTEST_MILLISECONDS = 1000 / 60
# As browsers do, for a frame that gives no time, or next to none.
_USUAL_MILLISECONDS = 100
_EXPORT_AGAIN = "export it from Aseprite as a sprite sheet, with its JSON data and its tags"
_STATES = {
    "idle": "idle stand standing rest still",
    "moving": "moving move walk walking run running",
    "pushing": "pushing push",
    "falling": "falling fall",
    "captured": "captured capture die dying death dead",
    "won": "won win victory cheer",
}
_FACINGS = {
    "left": "left west",
    "right": "right east side",
    "up": "up north back",
    "down": "down south front",
}

Timing = dict[str, Any]


@dataclass(frozen=True)
class Animation:
    """`timing` is the sprite's `frames` and `fps`, and each of the `clips` has its own."""

    sheet: Sheet
    timing: Timing
    clips: dict[str, Timing] = field(default_factory=dict)
    unknown_tags: list[str] = field(default_factory=list)


def animation_in(path: Path) -> Animation | None:
    """None for a still picture. Raises ContentError."""
    if path.suffix.lower() == ".json":
        return _exported_by_aseprite(path)
    if _is_described_beside(path):
        return _exported_by_aseprite(path.with_suffix(".json"))
    with opened(path) as picture:
        count = getattr(picture, "n_frames", 1)
        if path.suffix.lower() not in SUFFIXES and (
            count == 1 or picture.format in ("JPEG", "MPO")
        ):
            return None
        _check_count(path, count, picture.size)
        frames = []
        times = []
        for frame in ImageSequence.Iterator(picture):
            frames.append(frame.convert("RGBA"))
            times.append(frame.info.get("duration", 0))
        # An animated PNG may begin with a still that is no part of it.
        first = int(bool(picture.info.get("default_image")) and count > 1)
    return Animation(sheet_of(frames[first:]), _timing(range(count - first), times[first:]))


def clip_named(words: str) -> str:
    """The clip that a tag or a file's name stands for, such as `moving left` for `WalkLeft`."""
    found = {word.lower() for word in re.findall("[A-Z]?[a-z]+|[A-Z]+(?![a-z])", words)}
    state, facing = (
        next((name for name, alike in table.items() if found & set(alike.split())), "")
        for table in (_STATES, _FACINGS)
    )
    return f"{state or 'idle'} {facing}".strip() if state or facing else ""


def _is_described_beside(picture: Path) -> bool:
    with suppress(ContentError, LookupError, TypeError, ValueError):
        data = parse_json(read_file(picture.with_suffix(".json")), _EXPORT_AGAIN)
        return _file_name(data["meta"]["image"]) == picture.name and bool(data["frames"])
    return False


def _exported_by_aseprite(path: Path) -> Animation:
    try:
        data = parse_json(read_file(path), _EXPORT_AGAIN)
        listed = data["frames"]
        listed = list(listed.values() if isinstance(listed, dict) else listed)
        size = (int(listed[0]["sourceSize"]["w"]), int(listed[0]["sourceSize"]["h"]))
        _check_count(path, len(listed), size)
        with opened(path.with_name(_file_name(data["meta"]["image"]))) as picture:
            whole = picture.convert("RGBA")
        sheet = sheet_of([_untrimmed(whole, one, size) for one in listed])
        times = [float(one.get("duration", 0)) for one in listed]
        tags = [
            (str(one["name"]), _played(one, len(times)))
            for one in data["meta"].get("frameTags", ())
        ]
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, RecursionError):
        raise refusal(path, "is not Aseprite's data for its sheet", _EXPORT_AGAIN) from None
    clips: dict[str, Timing] = {}
    unknown = []
    for name, frames in tags:
        if (clip := clip_named(name)) and clip not in clips:
            clips[clip] = _timing(frames, times)
        else:
            unknown.append(name)
    idle = (one for name, one in clips.items() if name.startswith("idle"))
    usual = {"frames": [0]} if clips else _timing(tags[0][1] if tags else range(len(times)), times)
    return Animation(sheet, next(idle, usual), clips, unknown)


def _file_name(named: str) -> str:
    """Aseprite may write the whole path that it had on the artist's machine."""
    return re.split(r"[/\\]", named)[-1]


def _check_count(path: Path, count: int, size: tuple[int, int]) -> None:
    if count > _MOST_FRAMES:
        raise refusal(path, f"has more than {_MOST_FRAMES} frames", "use fewer")
    check_room(path, count, size)


def _untrimmed(sheet: Image.Image, frame: dict[str, Any], size: tuple[int, int]) -> Image.Image:
    x, y, width, height = (int(frame["frame"][key]) for key in "xywh")
    if (
        frame.get("rotated")
        or min(x, y) < 0
        or x + width > sheet.width
        or y + height > sheet.height
    ):
        raise ValueError("the frame is not on the sheet")
    whole = Image.new("RGBA", size)
    corner = frame.get("spriteSourceSize", {"x": 0, "y": 0})
    whole.paste(sheet.crop((x, y, x + width, y + height)), (int(corner["x"]), int(corner["y"])))
    return whole


def _played(tag: dict[str, Any], count: int) -> list[int]:
    first, last = int(tag["from"]), int(tag["to"])
    if not 0 <= first <= last < count:
        raise ValueError("the tag is not among the frames")
    direction = str(tag.get("direction", ""))
    frames = list(range(first, last + 1))[:: -1 if direction.endswith("reverse") else 1]
    return frames + frames[-2:0:-1] if direction.startswith("pingpong") else frames


def _timing(frames: Sequence[int], times: Sequence[float]) -> Timing:
    """A theme's frames all last as long, so one that lasts longer is given several times."""
    if len(frames) == 1:
        return {"frames": list(frames)}
    own = [min(round(times[n]), 10_000) if times[n] > 10 else _USUAL_MILLISECONDS for n in frames]
    unit = max(math.gcd(*own), _SHORTEST_MILLISECONDS)
    while sum(max(round(time / unit), 1) for time in own) > max(_MOST_FRAMES, len(own)):
        unit *= 1.25
    repeated = [
        n for n, time in zip(frames, own, strict=True) for _ in range(max(round(time / unit), 1))
    ]
    return {"frames": repeated[:_MOST_FRAMES], "fps": max(round(1000 / unit, 2), 0.1)}
