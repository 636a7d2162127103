"""A room's state in a player's words."""

from playset.engine.saves import PERSON
from playset.rooms.protocol import Result, RoomInfo, SitterInfo
from playset.rooms.races import rank_of
from playset.translation.words import (
    tr,
    tr_count,
    tr_label,
    tr_moves,
    tr_name,
    tr_place,
    translatable,
)

YOUR_TURN = translatable("Your turn")


def name_of(sitter: SitterInfo) -> str:
    if sitter["kind"] == PERSON:
        return sitter["name"]
    return tr("{player} computer", player=tr_name(sitter["player"]))


def as_sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def duration(seconds: float) -> str:
    if seconds >= 3600:
        return tr_count(round(seconds / 3600), "{count} hour", "{count} hours")
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"


def figure_of(result: Result) -> str:
    if result["score"] is not None:
        return f"{result['score']:,}"
    return tr_moves(result["moves"])


def state_of(sitter: SitterInfo, info: RoomInfo) -> str:
    """A few words under a sitter's name."""
    if sitter["kind"] != PERSON:
        return tr_label(sitter["kind"])
    words = []
    if sitter["resigned"]:
        words.append(tr("gave up") if info["race"] else tr("resigned"))
    elif sitter["covered"]:
        words.append(
            tr("has left") if info["race"] or info["state"] == "over" else tr("a computer plays")
        )
    elif sitter["finished"] and (result := sitter["result"]):
        is_lost = result["score"] is None and not result["won"]
        words.append(tr("did not win") if is_lost else tr("finished"))
        words.append(tr("confirmed") if sitter["confirmed"] else tr("unconfirmed"))
    elif sitter["player"] == info["mover"]:
        words.append(tr("to play"))
    if sitter["rematch"]:
        words.append(tr("wants a rematch"))
    if not (sitter["here"] or sitter["covered"]):
        words.append(tr("away"))
    return ", ".join(words).capitalize() or tr("Here")


def ranked(info: RoomInfo) -> list[int]:
    """The racers, with those who have finished first, and then the rest as they stand."""
    sitters = info["sitters"]

    def standing(index: int) -> tuple[object, ...]:
        result = sitters[index]["result"]
        return sitters[index]["place"] or len(sitters) + 1, rank_of(result) if result else (2,)

    return sorted((index for index, one in enumerate(sitters) if one["name"]), key=standing)


def news_of(info: RoomInfo, own: int | None, seconds_left: float | None) -> str:
    """The line over the board: the others' scores, or the time left and who is missing."""
    sitters = info["sitters"]
    others = [sitters[index] for index in ranked(info) if index != own]
    if info["race"]:
        parts = [
            f"{one['name']}: {figure_of(one['result']) if one['result'] else tr('starting')}"
            if one["here"] or one["finished"]
            else tr("{name} is away", name=one["name"])
            for one in others
        ]
        return "  ·  ".join(parts) or tr("Racing alone")
    parts = [tr("Watching")] if own is None else []
    if seconds_left is not None:
        parts.append(tr("{time} left", time=duration(seconds_left)))
    for one in others:
        if one["rematch"]:
            parts.append(tr("{name} wants a rematch", name=one["name"]))
        elif one["resigned"] or one["covered"]:
            parts.append(tr("A computer plays for {name}", name=one["name"]))
        elif not one["here"]:
            parts.append(tr("{name} is away", name=one["name"]))
    names = ", ".join(one["name"] for one in others) or tr("computers")
    return "  ·  ".join(parts) or tr("With {names}", names=names)


def standing_of(info: RoomInfo, own: int | None) -> str:
    """Under a result: the tally, or a racer's place."""
    if not info["race"]:
        return "  ·  ".join(
            f"{one['name']}: {one['wins']}" for one in info["sitters"] if one["name"]
        )
    place = None if own is None else info["sitters"][own]["place"]
    if place is None:
        return ""
    standing = tr("{place} of {total}", place=tr_place(place), total=len(ranked(info)))
    return tr("{place} so far", place=standing) if info["state"] == "playing" else standing


def summary_of(info: RoomInfo, own: int | None) -> str:
    """For a list of rooms. It is stored, so it is translated only where it is shown."""
    sitter = None if own is None else info["sitters"][own]
    if info["state"] != "playing":
        return (
            translatable("Waiting for friends")
            if info["state"] == "lobby"
            else translatable("Finished")
        )
    if sitter is None or sitter["resigned"] or sitter["finished"]:
        return translatable("Being played")
    return (
        YOUR_TURN
        if info["race"] or sitter["player"] == info["mover"]
        else translatable("Their turn")
    )
