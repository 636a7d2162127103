"""A sprite's clips: which it shows in each state and facing, and what stands in for the rest."""

from dataclasses import replace
from functools import lru_cache

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import mistake, quoted
from playset.theme.art import ArtReader
from playset.theme.looks import Clip, Part, Parts
from playset.theme.sprites.images import read_image, sprite_shape

# Each state, with the one that stands in for it.
STATES = {
    "idle": "",
    "moving": "idle",
    "pushing": "moving",
    "falling": "moving",
    "captured": "idle",
    "won": "idle",
}
FACINGS = ("down", "right", "left", "up")

_MIRRORS = {"left": "right", "right": "left"}
_OF_THE_SHEET = ("image", "sheet", "margin", "spacing")


def read_clips(sprite: Node, art: ArtReader) -> tuple[Clip, ...]:
    """One that faces left or right also serves the other way, mirrored."""
    is_upright = sprite.get("upright", False)
    clips = {}
    for name, node in sprite["clips"].entries.items():
        image = read_image(_completed(node, sprite), art)
        assert image
        state, facing = _state_and_facing(name, node)
        clips[state, facing] = Clip(state, facing, sprite_shape(image, is_upright), image)
        if other := _MIRRORS.get(facing):
            mirrored = Clip(state, other, sprite_shape(image, is_upright, "h"), image)
            clips.setdefault((state, other), mirrored)
    return tuple(clips.values())


def facings_of(parts: Parts) -> set[str]:
    return {clip.facing for part in parts for clip in part.clips if clip.facing}


def clip_for(part: Part, state: str, facing: str) -> Clip | None:
    """A piece that has not faced any way yet faces as its first clip does."""
    facing = facing or next((clip.facing for clip in part.clips if clip.facing), "")
    states = [state]
    while STATES[states[-1]]:
        states.append(STATES[states[-1]])
    wanted = [(one, way) for one in states for way in (facing, "")]
    by_name = {(clip.doing, clip.facing): clip for clip in part.clips}
    # A fall or a win is worth showing from any side.
    own = [clip for clip in part.clips if clip.doing == state and state not in ("idle", "moving")]
    found = [by_name[name] for name in wanted if name in by_name]
    return next((clip for clip in found if clip.doing == state), next(iter([*own, *found]), None))


@lru_cache(maxsize=1024)
def posed(parts: Parts, state: str, facing: str, share: float | None = None) -> Parts:
    """With a `share`, each clip stands that far through one playing. Otherwise it loops."""
    found = []
    for part in parts:
        if clip := clip_for(part, state, facing):
            image = clip.image
            if share is not None:
                frame = image.frames[min(int(share * len(image.frames)), len(image.frames) - 1)]
                image = replace(image, frames=(frame,), fps=0)
            part = replace(part, shape=clip.shape, material=replace(part.material, image=image))
        found.append(part)
    return tuple(found)


def _state_and_facing(name: str, node: Node) -> tuple[str, str]:
    state, *rest = name.split() or [""]
    if state not in STATES or rest not in ([], *([one] for one in FACINGS)):
        suggestion = f"write one of {', '.join(STATES)}, and then perhaps {', '.join(FACINGS)}"
        raise mistake(Cause.UNKNOWN_NAME, node.heading, f"{quoted(name)} is no clip", suggestion)
    return state, "".join(rest)


def _completed(clip: Node, sprite: Node) -> Node:
    """With what it leaves out taken from its sprite."""
    own = clip.entries or {"frames": clip}
    shared = ["sharp", *(() if "image" in own else _OF_THE_SHEET)]
    shared += ["fps"] if "frames" in own else []
    return replace(clip, value={key: sprite[key] for key in shared if key in sprite} | own)
