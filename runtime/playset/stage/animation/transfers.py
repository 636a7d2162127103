"""What a move did to the piles on two sites, for an animation that leaps from one to the other."""

from dataclasses import dataclass

from playset.engine.position import Position
from playset.language.fields import Field
from playset.stage.board.stacks import height_of


@dataclass(frozen=True)
class Transfer:
    """Ranges are of levels in a pile. What is `taken` from the origin `stays` on the target if
    its owner comes to hold that, and then another owner's pile there is `routed`."""

    origin: int
    target: int
    owner: int
    taken: range
    stays: bool
    loser: int
    routed: range


def transfer_between(
    before: Position, after: Position, field: Field, origin: int, target: int
) -> Transfer:
    owner = before.owner_at(origin)
    loser = before.owner_at(target)
    stays = after.owner_at(target) == owner
    taken = range(height_of(after.value(field, origin)), height_of(before.value(field, origin)))
    routed = range(height_of(before.value(field, target)) if stays and loser != owner else 0)
    return Transfer(origin, target, owner, taken, stays, loser, routed)
