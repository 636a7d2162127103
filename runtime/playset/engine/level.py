"""A level: a board, what is drawn on it, and its parameters."""

from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from playset.boards.arena import Arena
from playset.boards.board import Board
from playset.boards.generating import BoardPlan, generate
from playset.boards.reading import read_board
from playset.boards.rows import picture_rows, read_rows
from playset.boards.square import SquareBoard
from playset.documents.causes import Cause
from playset.documents.folders import level_id
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake, quoted, suggest
from playset.documents.source import Place
from playset.engine.arrays import make_state, make_table
from playset.language.ir import Type
from playset.language.kernel.layout import CARDS, NONE, PLAYERS, Ints
from playset.language.kernel.primitives import each
from playset.language.names.declarations import Declarations
from playset.language.names.fields import Field
from playset.language.names.legend import Contents
from playset.language.names.literals import named_value
from playset.language.names.upgrades import upgraded
from playset.language.parsing.parser import normal
from playset.language.parsing.syntax import Name
from playset.language.rules import Rules

_MAX_SYMBOL_ERRORS = 100
_MAX_FAULTS = 20


@dataclass(frozen=True, eq=False)
class Level:
    """`drawn` is the state before the ruleset's setup has run. `map` may be the ruleset's.

    A level with a `plan` has another board for each seed, and shows that of seed 0.
    """

    id: str
    name: str
    hint: str
    par: int | None
    board: Board
    parameters: dict[str, int]
    table: Ints
    drawn: Ints
    document: Node
    map: Node | None
    plan: BoardPlan | None = None
    board_seed: int | None = None
    bought: dict[str, int] = field(default_factory=dict)
    # Matches keep here the moves and events that they have put into words.
    spelt: dict[object, Any] = field(default_factory=dict, init=False, repr=False)

    def __getstate__(self) -> dict[str, Any]:
        """It is sent to a worker without `spelt`, which can be large and is soon made again."""
        return vars(self) | {"spelt": {}}

    @property
    def widest_set(self) -> int:
        """How many members a set of its sites or cards can have."""
        return max(self.board.size, self.table[CARDS])

    @property
    def locked(self) -> int:
        """The set of sites that suggestions and generating leave alone."""
        sites = {self.board.named(normal(one.text)) for one in self.document["locked"].items}
        return sum(1 << site for site in sites if site is not None)

    @property
    def heading(self) -> Place:
        """Where to point at what is wrong with the position as a whole."""
        return self.document["map" if "map" in self.document else "board"].heading

    def place_of(self, site: int) -> Place:
        """Where a site is set up or drawn, or else the `heading`."""
        board = self.board
        for name, entry in self.document["setup"].entries.items():
            if board.named(normal(name)) == site:
                return entry.heading
        if not self.map:
            return self.heading
        row, column = divmod(site, board.span[0])
        return picture_rows(self.map, set())[-1 - row].place(column)

    def for_seed(self, seed: int, names: Declarations) -> "Level":
        """The level with its board settled."""
        if self.plan is None:
            return self
        board = generate(self.plan, seed) if seed else self.board
        table = make_table(names, board, self.parameters)
        drawn = make_state(names, board, {}, [])
        return replace(self, board=board, table=table, drawn=drawn, plan=None, board_seed=seed)


def on_day(document: Node, day: int) -> Node:
    """A level as it is on one of its `other_days`, which come round in turn after its own."""
    others = document["other_days"].items
    number = day % (len(others) + 1)
    if not number:
        return document
    return replace(document, value=document.entries | others[number - 1].entries)


def read_level(
    document: Node,
    ruleset: Node,
    rules: Rules,
    report: Report,
    seats: int | None = None,
    bought: dict[str, int] | None = None,
) -> Level:
    """A ruleset with a board or map of its own can be passed as the document too.

    `seats` overrules the level's own number of players, where the ruleset lets that vary.
    `bought` has the level of each upgrade.
    """
    is_file = document is not ruleset
    names = rules.names
    layout = document if "map" in document or "board" in document else ruleset
    if "map" not in layout and "board" not in layout and not names.piles:
        suggestion = "draw one under 'map: |', or write 'board: {square: [8, 8]}'"
        raise mistake(
            Cause.EMPTY_MAP, document["format"].heading, "there is no board to play on", suggestion
        )
    parameters = {name: parameter.default for name, parameter in names.parameters.items()}
    values: list[tuple[Field, int, int]] = []
    with report.gate():
        if is_file:
            parameters |= _read_parameters(document["params"], names, report)
        parameters = upgraded(parameters, bought or {}, rules.upgrades, names)
        if seats and names.seats:
            parameters[names.seats.name] = seats
        found, contents = _read_layout(layout, rules, report)
        board = generate(found, 0) if isinstance(found, BoardPlan) else found
        _check_board_suits(board, layout, rules)
        if is_file and document["setup"].entries and isinstance(found, BoardPlan):
            message = "this board differs in every game, so its sites cannot be set up"
            suggestion = "give 'generate' a 'seed'"
            raise mistake(Cause.CONFLICTING_KEYS, document["setup"].heading, message, suggestion)
        if is_file:
            values = _read_setup(document["setup"], board, contents, names, report)
        table = make_table(names, board, parameters)
        _check_seated(document, contents, names.players[table[PLAYERS] :], names, report)
    level_name = level_id(document.place.source.path) if is_file else ""
    return Level(
        id=level_name,
        name=document.get("name", level_name.replace("-", " ").title()),
        hint=document.get("hint", ""),
        par=document.get("par"),
        board=board,
        parameters=parameters,
        table=table,
        drawn=make_state(names, board, contents, values),
        document=document,
        map=layout.entries.get("map"),
        plan=found if isinstance(found, BoardPlan) else None,
        bought=bought or {},
    )


def _check_seated(
    document: Node,
    contents: dict[int, Contents],
    absent: list[str],
    names: Declarations,
    report: Report,
) -> None:
    if not names.seats:
        return
    last = max((found.owner for found in contents.values()), default=NONE)
    if last != NONE and (name := names.players[last]) in absent:
        owners = (entry["owner"] for entry in document["setup"].entries.values())
        named = (one.place for one in owners if one.text.casefold() == name.casefold())
        message = f"{name} has no seat in a game for {len(names.players) - len(absent)}"
        suggestion = (
            f"write 'params: {{{names.seats.name}: {last + 1}}}', or name an earlier player"
        )
        report.flaw(Cause.NO_SEAT, next(named, document["map"].heading), message, suggestion)


def check_requirements(level: Level, rules: Rules, report: Report) -> None:
    for need in rules.requirements:
        tell = report.warn if need.is_warning else report.error
        with report.catching():
            found = need.faults(level.drawn[:], level.table)
            sites = islice(each(found), _MAX_FAULTS) if need.is_of_sites else ()
            places = [*map(level.place_of, sites)] or [level.heading]
            for place in places if found else ():
                tell(Cause.REQUIREMENT, place, need.message, need.suggestion)


def _read_layout(
    document: Node, rules: Rules, report: Report
) -> tuple[Board | BoardPlan, dict[int, Contents]]:
    if "map" not in document and "board" not in document:
        return SquareBoard(1, 1, "table"), {}
    if "map" not in document:
        found = read_board(document["board"], report)
        _check_arena(found, document["board"], rules.names)
        return found, {}
    _check_arena(SquareBoard(1, 1), document["map"], rules.names)
    legend = {" ": Contents()} | rules.legend
    rows = read_rows(document["map"], set(rules.legend), report)
    has_crossings = "crossings" in rules.ruleset["board"]
    width = max(len(row.text) for row in rows)
    board = SquareBoard(width, len(rows), "points" if has_crossings else "squares")
    stated = read_board(document["board"], report) if "board" in document else None
    if isinstance(stated, SquareBoard) and stated.span == board.span:
        board = stated
    elif "board" in document:
        report.error(
            Cause.CONFLICTING_KEYS,
            document["board"].heading,
            f"the map is {board.width} x {board.height}, and the board is not",
            "remove 'board'; the map gives the size",
        )
    contents: dict[int, Contents] = {}
    reported = 0
    filled = {symbol: found for symbol, found in legend.items() if found != Contents()}
    for height, row in enumerate(reversed(rows)):
        symbols = enumerate(row.text.ljust(board.width), height * board.width)
        contents |= {site: filled[symbol] for site, symbol in symbols if symbol in filled}
        if legend.keys() >= set(row.text):
            continue
        for column, symbol in enumerate(row.text):
            if symbol not in legend and reported < _MAX_SYMBOL_ERRORS:
                reported += 1
                report.flaw(
                    Cause.UNKNOWN_SYMBOL, row.place(column), *_unknown_symbol(symbol, rules.legend)
                )
    return board, contents


def _check_board_suits(board: Board, layout: Node, rules: Rules) -> None:
    program = rules.code.program
    heading = layout["map" if "map" in layout else "board"].heading
    in_tables = {text: Name(place, text) for text, place in rules.names.sites_in_tables.items()}
    joined = Name(rules.ruleset["joined"].heading, "joined") if rules.names.joined else None
    needs = [
        (program.grid_word, board.is_grid, "needs a grid", "use a square board"),
        (
            program.line_word,
            board.is_grid or board.lines,
            "needs a grid",
            "use a square board, or points with 'lines'",
        ),
        (joined, board.is_grid, "needs a grid", "use a square board"),
        (program.edge_word, board.parts, "needs edges", "write 'board: {edges: [3, 3]}'"),
        *(
            (name, board.named(text) is not None, "this board lacks", "add that site")
            for text, name in (program.named_sites | in_tables).items()
        ),
        *(
            (name, text in board.tracks, "this board lacks", "add that track")
            for text, name in program.named_tracks.items()
        ),
    ]
    for word, is_met, lack, suggestion in needs:
        if word and not is_met:
            message = f"the rules use '{word.text}' (line {word.place.line}), which {lack}"
            is_own = layout is rules.ruleset and lack == "this board lacks"
            raise mistake(Cause.WRONG_BOARD, word.place if is_own else heading, message, suggestion)


def _check_arena(board: Board | BoardPlan, node: Node, names: Declarations) -> None:
    if isinstance(board, Arena) != names.is_live:
        message = "a game has an arena if it has bodies, and not otherwise"
        raise mistake(Cause.WRONG_BOARD, node.heading, message, "use another kind of board")
    if not isinstance(board, Arena):
        return
    for kind in (body["kind"] for body in board.bodies):
        if normal(kind.text) not in names.pieces:
            message = f"unknown body {quoted(kind.text)}"
            raise mistake(Cause.UNKNOWN_NAME, kind.place, message, suggest(kind.text, names.pieces))
    for name, area in board.node["areas"].entries.items():
        if normal(name) not in names.terrain:
            message = f"unknown area {quoted(name)}"
            raise mistake(Cause.UNKNOWN_NAME, area.heading, message, suggest(name, names.terrain))
    for name in set(names.terrain) - set(map(normal, board.areas)):
        message = f"the rules need the area {quoted(name)}"
        suggestion = f"add '{name}: [left, bottom, right, top]' under 'areas'"
        raise mistake(Cause.MISSING_KEY, board.node.heading, message, suggestion)


def _unknown_symbol(symbol: str, legend: dict[str, Contents]) -> tuple[str, str]:
    if symbol == "\t":
        return "a tab in a map could be any number of cells", "type one character for each cell"
    shown = quoted(symbol) if symbol.isascii() else f"{quoted(symbol)} (U+{ord(symbol):04X})"
    suggestion = f"the legend has: {' '.join(legend)}"
    if symbol.swapcase() in legend:
        suggestion = f"did you mean {quoted(symbol.swapcase())}?"
    elif symbol == "#":
        suggestion = 'write it in the legend in quotes, as "#", or it is a comment'
    return f"{shown} is not in the game's legend", suggestion


def _read_parameters(section: Node, names: Declarations, report: Report) -> dict[str, int]:
    values = {}
    for text, node in section.entries.items():
        with report.catching():
            if (name := normal(text)) not in names.parameters:
                suggestion = suggest(name, names.parameters)
                raise mistake(
                    Cause.UNKNOWN_NAME,
                    node.heading,
                    f"unknown parameter {quoted(name)}",
                    suggestion,
                )
            values[name] = names.parameters[name].value_of(node)
    return values


def _read_setup(
    section: Node, board: Board, contents: dict[int, Contents], names: Declarations, report: Report
) -> list[tuple[Field, int, int]]:
    """Adds pieces and owners to `contents`, and returns the fields' values."""
    fields = {name: one for name, one in names.fields.items() if one.on_sites}
    values = []
    for site_name, entry in section.entries.items():
        site = board.named(normal(site_name))
        if site is None:
            suggestion = f"sites run from a1 to {board.name(board.size - 1)}"
            if not board.is_grid:
                suggestion = suggest(site_name, [board.name(one) for one in range(board.size)])
            report.error(
                Cause.UNKNOWN_NAME,
                entry.heading,
                f"the board has no site {quoted(site_name)}",
                suggestion,
            )
            continue
        for name, node in entry.entries.items():
            with report.catching():
                found = contents.get(site, Contents())
                if kept := fields.get(normal(name)):
                    named = board.named(node.text) if kept.type is Type.SITE else None
                    value = names.field_value(kept, node) if named is None else named
                    values.append((kept, site, value))
                elif name == "piece":
                    piece = named_value(node, name, names.named_values(Type.PIECE))
                    contents[site] = replace(found, piece=piece)
                elif name == "owner":
                    owner = named_value(node, name, names.named_values(Type.PLAYER))
                    contents[site] = replace(found, owner=owner)
                else:
                    suggestion = suggest(name, ["piece", "owner", *fields])
                    raise mistake(
                        Cause.UNKNOWN_NAME,
                        node.heading,
                        f"a site has no {quoted(name)}",
                        suggestion,
                    )
    return values
