"""What a real-time match adds to its save: its ticks, its bodies, and a snapshot to go on from.

Physics can differ in its last digits between machines, so only a snapshot opens everywhere.
"""

import base64
import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from playset.documents.nodes import Node
from playset.documents.problems import ContentError
from playset.documents.reading import resolve
from playset.engine import fingerprints
from playset.engine.match import IllegalMove, Match
from playset.engine.moves import Move
from playset.engine.real_time.match import LiveMatch
from playset.engine.turn_saves import TurnSaves
from playset.language.ir import Type

_BODIES = "the bodies"
_MOST_BYTES = 16 << 20
_MISFITS = (ValueError, LookupError, TypeError, OverflowError, RecursionError, zlib.error)
# A shorter match is played again in about half a second, and then goes on exactly as it was.
_LONGEST_REPLAYED = 3600


class LiveSaves(TurnSaves):
    damage = "this save is damaged, or from another machine"

    def written(self, match: Match) -> dict[str, Any]:
        assert isinstance(match, LiveMatch)
        keys = {"ticks": match.ticks, **super().written(match)}
        if not match.over:
            figures = json.dumps(match.snapshot(), separators=(",", ":")).encode()
            keys["snapshot"] = base64.b64encode(zlib.compress(figures)).decode()
        return keys

    def position_of(self, match: Match) -> dict[str, str]:
        assert isinstance(match, LiveMatch)
        bodies = match.bodies_at_end()
        return super().position_of(match) | (
            {_BODIES: fingerprints.of_part(bodies)} if bodies else {}
        )

    def restored(self, match: Match, document: Node, blame: str, is_same: bool) -> Match:
        """Takes the snapshot if playing the moves again would be slow, or fails."""
        has_snapshot = is_same and "snapshot" in document
        is_long = document.get("ticks", 0) >= _LONGEST_REPLAYED
        if has_snapshot and is_long and (found := self._from_snapshot(match, document)):
            return found
        try:
            return super().restored(match, document, blame, is_same)
        except ContentError:
            if has_snapshot and (found := self._from_snapshot(match, document)):
                return found
            if has_snapshot or not (is_same and self._differs_only_in_fractions(match, document)):
                raise
        return match

    def moves_in(self, document: Node, match: Match) -> Iterator[Move]:
        """Each is the input, its tick, and its values."""
        for node in document["moves"].items:
            name, *words = node.text.split() or [""]
            tick, *values = [resolve(word) for word in words] or [None]
            if type(tick) is not int or tick > document.get("ticks", 0):
                raise IllegalMove
            yield Move(
                name, (tick, *(float(one) if type(one) is int else one for one in values)), ()
            )

    def _from_snapshot(self, like: Match, document: Node) -> LiveMatch | None:
        match = LiveMatch(like.rules, like.level, like.seed)
        # A snapshot whose state is laid out otherwise than today's may name what is not there.
        with suppress(ContentError, *_MISFITS):
            packed = base64.b64decode(document["snapshot"].text)
            figures = json.loads(zlib.decompressobj().decompress(packed, _MOST_BYTES))
            match.resume(figures, list(self.moves_in(document, match)))
            if not self.differences(match, document) and match.ticks == document.get("ticks", 0):
                return match
        return None

    def _differs_only_in_fractions(self, match: Match, document: Node) -> bool:
        """Whether a save with no snapshot has come to the same bodies and whole numbers.

        Release c1939cf kept none, and its physics differs a little from one machine to another.
        """
        saved = (document.get("ticks"), len(document["moves"].items))
        fields = match.rules.names.fields
        inexact = {_BODIES, *(name for name in fields if fields[name].type is Type.REAL)}
        is_played_out = (match.ticks, match.move_count) == saved and not match.over
        return is_played_out and inexact.issuperset(self.differences(match, document))
