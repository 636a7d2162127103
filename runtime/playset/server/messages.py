"""What the server says of a room. A match reaches a client only through `update_for`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import orjson

from playset.engine.moves import Move
from playset.engine.views import PlayerView
from playset.language.secret_luck import Secret
from playset.rooms import protocol
from playset.rooms.protocol import Message, Result, RoomInfo, SitterInfo
from playset.server.room import Room


class Audience(NamedTuple):
    """A sitter, or with None a watcher, and what they have asked to be sent."""

    sitter: int | None
    wants_stage: bool = False
    wants_description: bool = False


def updates_for(room: Room, audiences: Sequence[Audience]) -> list[Message]:
    """One for each. It runs the rules, so it may be slow."""
    match = room.referee.match if room.referee else None
    mover = room.mover
    common: Message = {
        "type": "update",
        "round": room.round,
        "number": room.number,
        "mover": match.mover if match and mover else None,
        "moves": (),
        "over": room.state == "over",
        "winners": list(map(room.player_of, room.winners)),
        "player": None,
    }
    if match and room.state == "over":
        common["secret"] = Secret(match.seed).key.hex()
        common["history"] = list(map(protocol.move_as_list, match.history))
    stages: dict[int, orjson.Fragment] = {}
    updates = []
    for sitter, wants_stage, wants_description in audiences:
        update = {**common, "sitter": sitter}
        if sitter is not None:
            update["player"] = room.player_of(sitter)
            if room.sitters[sitter] is mover and not mover.has_resigned:
                update["moves"] = _moves_as_text(room)
        viewers = _viewers(room, sitter)
        if room.referee and wants_stage:
            if viewers not in stages:
                packed = protocol.packed_update(room.referee.update_for(viewers))
                stages[viewers] = orjson.Fragment(orjson.dumps(packed))
            update["stage"] = stages[viewers]
        if match and wants_description:
            update |= _description(match.view_for(viewers))
        updates.append(update)
    return updates


def _description(view: PlayerView) -> Message:
    events = [[event.name, *event.values] for event in view.events]
    return {"pieces": view.pieces, "piles": view.piles, "fields": view.fields, "events": events}


def _viewers(room: Room, sitter: int | None) -> int:
    """A watcher sees only what every seat does."""
    if not room.game.rules.has_secrets:
        return 0
    return (1 << room.kept.players) - 1 if sitter is None else 1 << room.seat_of(sitter)


def _moves_as_text(room: Room) -> list[str]:
    """Where two actions would be spelt alike, each has its name in front."""
    match = room.match
    moves: list[Move] = list(match.seen_moves()) if match.rules.has_secrets else match.moves
    if periods := match.rules.periods:
        moves = [move for move in moves if move.action not in periods]
    texts = list(map(str, moves))
    if len(set(texts)) == len(texts):
        return texts
    counts = Counter(texts)
    pairs = zip(moves, texts, strict=True)
    return [text if counts[text] == 1 else f"{move.action} {text}" for move, text in pairs]


def room_info(room: Room, present: Mapping[int, Result | None]) -> RoomInfo:
    """Those who are `present` have a connection, and in a race a score so far."""
    opening = room.opening
    places = room.places
    sitters: list[SitterInfo] = [
        {
            "player": room.player_of(index),
            "kind": one.kind,
            "name": one.name,
            "here": index in present,
            "covered": one.is_covered,
            "resigned": one.has_resigned,
            "rematch": one.wants_rematch,
            "wins": one.wins,
            "result": one.result or present.get(index),
            "finished": one.result is not None,
            "confirmed": one.is_confirmed,
            "place": places.get(index),
        }
        for index, one in enumerate(room.sitters[: _seats_to_list(room)])
    ]
    return {
        "version": protocol.VERSION,
        "code": room.code,
        "game": opening["game"],
        "title": room.game.name,
        "level": opening["level"],
        "fingerprint": opening["fingerprint"],
        "players": opening["players"],
        "board_seed": opening["board_seed"],
        "day": opening["day"],
        "race": room.is_race,
        "rivals": opening["rivals"],
        "timer": room.timer,
        "state": room.state,
        "round": room.round,
        "mover": room.match.mover if room.mover else None,
        "seed": room.seed if room.is_race and room.round else None,
        "luck_hash": Secret(room.match.seed).hash if room.referee else None,
        "reason": room.reason,
        "draws": room.draws,
        "maker": room.maker,
        "sitters": sitters,
    }


def _seats_to_list(room: Room) -> int:
    """Only the first of a race's last free seats, since the list goes out with every score."""
    taken = [index for index, one in enumerate(room.sitters) if not one.is_free]
    return max(taken, default=-1) + 2 if room.is_race else len(room.sitters)
