"""The rows of a room's sheet, one for each seat or racer, and the words over them."""

from collections.abc import Callable
from functools import partial

from playset.app.friends.sheet import SheetRow
from playset.app.friends.visit import RoomVisit
from playset.engine.saves import PERSON
from playset.rooms import wording
from playset.rooms.protocol import is_free
from playset.theme.looks import mix
from playset.translation.words import tr, tr_count, tr_label, tr_name


def rows_of(visit: RoomVisit, computers: list[str], cycle: Callable[[int], None]) -> list[SheetRow]:
    """The maker chooses the `computers` that would take the seats that are still free."""
    info = visit.info
    if info["race"]:
        return [_racer(visit, index) for index in wording.ranked(info)]
    rows = []
    for index, sitter in enumerate(info["sitters"]):
        seat = visit.played.game.players.index(sitter["player"])
        colour = visit.played.theme.player_colours[seat]
        if is_free(sitter):
            note = tr("If nobody comes: {strength} computer", strength=tr_label(computers[index]))
            note = note if visit.is_maker else tr_name(sitter["player"])
            act = partial(cycle, index) if visit.is_maker else None
            rows.append(SheetRow(tr("Free seat"), note, colour, "new", is_faint=True, act=act))
            continue
        is_person = sitter["kind"] == PERSON
        title = _name(visit, index) if is_person else tr("Computer")
        note = f"{tr_name(sitter['player'])}  ·  {wording.state_of(sitter, info)}"
        has_tally = info["round"] > 1 or info["state"] == "over"
        figure = tr_count(sitter["wins"], "{count} win", "{count} wins") if has_tally else ""
        is_away = is_person and not sitter["here"]
        mark = "person" if is_person and not sitter["covered"] else "computer"
        rows.append(SheetRow(title, note, colour, mark, figure, is_away))
    return rows


def subtitle_of(visit: RoomVisit) -> str:
    info = visit.info
    sitter = visit.sitter
    if not visit.connection.is_online:
        return visit.news
    if info["state"] == "lobby":
        if sitter is None:
            return tr("You are invited. Sit down to play.")
        if not info["race"]:
            return tr("The game starts once the seats are filled.")
        if visit.is_maker:
            return tr("Start the race once everyone is here.")
        return tr("{name} will start the race.", name=info["sitters"][info["maker"] or 0]["name"])
    if info["state"] == "over":
        is_waiting = sitter and sitter["rematch"]
        return (
            tr("Waiting for the others to want a rematch.")
            if is_waiting
            else _result_in_words(visit)
        )
    if info["race"]:
        return tr("The race is on.")
    if sitter is None:
        return tr("You are watching.")
    if sitter["covered"] or sitter["resigned"]:
        return tr("A computer is playing for you.")
    return tr("The game goes on, and your seat is kept.")


def _result_in_words(visit: RoomVisit) -> str:
    info = visit.info
    names = [wording.name_of(one) for one in info["sitters"] if one["player"] in visit.winners]
    result = tr("Nobody wins")
    if names:
        joined = f" {tr('and')} ".join(names)
        result = tr_count(len(names), "{names} wins", "{names} win", names=joined)
    return " ".join(f"{part}." for part in (tr(info["reason"]).rstrip("."), result) if part)


def _racer(visit: RoomVisit, index: int) -> SheetRow:
    info = visit.info
    sitter = info["sitters"][index]
    palette = visit.played.theme.palette
    colour = palette.accent if sitter["place"] == 1 else mix(palette.panel, palette.text, 0.25)
    notes = [wording.state_of(sitter, info)]
    notes += [tr_count(sitter["wins"], "{count} win", "{count} wins")] if sitter["wins"] else []
    figure = wording.figure_of(sitter["result"]) if sitter["result"] else ""
    mark = str(sitter["place"] or "person")
    return SheetRow(_name(visit, index), "  ·  ".join(notes), colour, mark, figure)


def _name(visit: RoomVisit, index: int) -> str:
    name = visit.info["sitters"][index]["name"]
    return tr("{name} (you)", name=name) if index == visit.own else name
