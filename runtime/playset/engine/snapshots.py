"""Where a long real-time match stands, so that it can go on without being played again.

A snapshot is kept beside a save and is never needed: one that is not of that very save, made by
this very code, is passed over.
"""

import hashlib
import json
from typing import Any

from playset.engine.match import Match
from playset.language.rules import Rules

# A shorter match is played again in about half a second.
_FEWEST_TICKS = 3600


def write_snapshot(match: Match, save: bytes) -> bytes | None:
    """None if the match needs none."""
    if match.ticks < _FEWEST_TICKS or match.over:
        return None
    from playset.engine.live import LiveMatch

    assert isinstance(match, LiveMatch)
    figures = json.dumps(match.snapshot()).encode()
    return _seal(match.rules, save.decode(), figures) + b"\n" + figures


def read_snapshot(kept: bytes, rules: Rules, save: str) -> dict[str, Any] | None:
    seal, _, figures = kept.partition(b"\n")
    return json.loads(figures) if seal == _seal(rules, save, figures) else None


def _seal(rules: Rules, save: str, figures: bytes) -> bytes:
    """The generated source says where each value lies in the state."""
    return hashlib.sha256((rules.code.source + save).encode() + figures).hexdigest().encode()
