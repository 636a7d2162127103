"""What the server says of a room. A match reaches a client only through `update_for`."""

from collections import Counter
from collections.abc import Mapping, Sequence

import orjson

from playset.engine.match import Match
from playset.engine.moves import Move
from playset.engine.views import PlayerView
from playset.language.secret_luck import Secret
from playset.rooms import protocol
from playset.rooms.protocol import Message, Result, RoomInfo, SitterInfo
from playset.server.presence import Client
from playset.server.room import Room


def updates_for(
    room: Room, clients: Sequence[Client], extras: Message
) -> list[tuple[Client, bytes]]:
    """One for each, in JSON. It runs the rules, so it may be slow."""
    referee = room.referee
    mover = room.mover
    common = _common_part(room) | extras
    stages: dict[int, orjson.Fragment] = {}
    updates = []
    for client in clients:
        sitter, wants_stage, wants_description = client.audience
        update = common.copy()
        if sitter is not None:
            update["sitter"] = sitter
            update["player"] = room.player_of(sitter)
            if room.sitters[sitter] is mover and not mover.has_resigned:
                update["moves"] = _moves_as_text(room.match)
        viewers = _viewers(room, sitter) if room.game.rules.has_secrets else 0
        if referee and wants_stage:
            if viewers not in stages:
                packed = protocol.packed_update(referee.update_for(viewers))
                stages[viewers] = orjson.Fragment(orjson.dumps(packed))
            update["stage"] = stages[viewers]
        if referee and wants_description:
            update |= _description(referee.match.view_for(viewers))
        updates.append((client, orjson.dumps(update)))
    return updates


def _common_part(room: Room) -> Message:
    """All that a watcher is told of a match without asking."""
    update: Message = {
        "type": "update",
        "round": room.round,
        "number": room.number,
        "mover": room.match.mover if room.mover else None,
        "moves": (),
        "over": False,
        "winners": (),
        "player": None,
        "sitter": None,
    }
    if room.state == "over":
        update["over"] = True
        update["winners"] = list(map(room.player_of, room.winners))
        if room.referee:
            update["secret"] = Secret(room.match.seed).key.hex()
            update["history"] = list(map(protocol.move_as_list, room.match.history))
    return update


def _description(view: PlayerView) -> Message:
    events = [[event.name, *event.values] for event in view.events]
    return {"pieces": view.pieces, "piles": view.piles, "fields": view.fields, "events": events}


def _viewers(room: Room, sitter: int | None) -> int:
    """A watcher sees only what every seat does."""
    return (1 << room.kept.players) - 1 if sitter is None else 1 << room.seat_of(sitter)


def _moves_as_text(match: Match) -> list[str]:
    """Where two actions would be spelt alike, each has its name in front."""
    moves: list[Move] = list(match.seen_moves()) if match.rules.has_secrets else match.moves
    if periods := match.rules.periods:
        moves = [move for move in moves if move.action not in periods]
    texts = [move.text for move in moves]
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
