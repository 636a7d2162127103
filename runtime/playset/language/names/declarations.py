"""The nouns of a ruleset: players, pieces, shapes, terrain, fields and parameters."""

from dataclasses import replace

from playset.boards.board import BoardNames
from playset.boards.square import DIRECTIONS, MAX_SIDE, cell_named
from playset.documents.causes import Cause
from playset.documents.inheritance import named_entries
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake, quoted, suggest
from playset.documents.reading import resolve
from playset.documents.source import Place
from playset.language.ir import WIDE_SETS, Apply, Type, constant, type_named
from playset.language.kernel.layout import DEFAULTS, FIRST_FIELD, FIRST_KIND, MAX_NUMBER, NONE
from playset.language.kernel.stacks import FIRST_FLAG_PART, SPARE_RECORDS
from playset.language.names.cards import Pack, Pile, read_pack, read_piles
from playset.language.names.fields import Field
from playset.language.names.literals import Parameter, literal, named_value, valid_name
from playset.language.names.scope import BUILT_IN_EVENTS
from playset.language.names.shapes import Shape, read_shape
from playset.language.names.tables import Cell, Table, read_table
from playset.language.parsing.parser import normal

_NO_VALUE = {
    Type.PLAYER: "nobody",
    Type.PIECE: "nothing",
    Type.SITE: "nowhere",
    Type.SHAPE: "no_shape",
    Type.CARD: "no_card",
}
_USUAL_HISTORY = 100
_NAMED = (*_NO_VALUE, Type.DIRECTION, Type.OPTION, Type.TRAIT)
_IN_TABLES = (
    Type.PLAYER,
    Type.PIECE,
    Type.SHAPE,
    Type.TRAIT,
    Type.TRACK,
    Type.DIRECTION,
    Type.SITE,
)


class Declarations:
    """Gives each declared name its slot. A declared name hides a built-in word of the same name,
    so adding a word to the language never breaks a ruleset."""

    def __init__(self, ruleset: Node, report: Report, places: BoardNames) -> None:
        self._report = report
        self.places = places
        self.declared: dict[str, Place] = {}
        self.values: dict[str, Apply] = {}
        self._options: dict[str, int] = {}
        self.players = self._constants(ruleset["players"], Type.PLAYER)
        self.is_live = "bodies" in ruleset
        self.pieces = self._constants(ruleset["bodies" if self.is_live else "pieces"], Type.PIECE)
        self.teams: dict[str, list[int]] = {}
        for name, node in ruleset["teams"].entries.items():
            with report.catching():
                self._add_team(name, node)
        self._read_cards(ruleset)
        with report.catching():
            self._declare_options(ruleset["options"].items)
        self.history_length: int = 0
        if "history" in ruleset:
            self.history_length = ruleset["history"].get("length", _USUAL_HISTORY)
        self.ignored = ruleset["history"]["ignoring"].items
        self.secrets = {normal(name): node for name, node in ruleset["secrets"].entries.items()}
        self.shapes: list[Shape] = []
        for name, node in self._section(ruleset["shapes"]):
            with report.catching():
                self._add_shape(name, node)
        self._read_forms(ruleset)
        tables = self._section(ruleset["tables"])
        self._rows = {
            name: [row.key for row in node.entries.values() if row.key] for name, node in tables
        }
        for rows in self._rows.values():
            with report.catching():
                self._name_rows(rows, ruleset)
        self.terrain = [
            name for name, _ in self._section(ruleset["areas" if self.is_live else "terrain"])
        ]
        self.fields = {name: Field(name, "site", Type.FLAG, 0, 1, 0) for name in self.terrain}
        self.currencies = [name for name, _ in self._section(ruleset["currencies"])]
        self.fields |= {
            name: Field(name, "game", Type.NUMBER, 0, MAX_NUMBER, 0) for name in self.currencies
        }
        for name, node in self._section(ruleset["fields"]):
            with report.catching():
                self.fields[name] = self._field(name, node)
        self._lay_out_fields()
        self.parameters: dict[str, Parameter] = {}
        for name, node in self._section(ruleset["params"]):
            with report.catching():
                self._add_parameter(name, node)
        self.tables: dict[str, Table] = {}
        self.columns: dict[str, Table] = {}
        self.sites_in_tables: dict[str, Place] = {}
        for name, node in tables:
            with report.catching():
                self._add_table(name, node)
        self.seats: Parameter | None = None
        with report.catching():
            self.seats = self._seats(ruleset["seats"]) if "seats" in ruleset else None

    def declare(self, text: str, place: Place) -> str:
        name = valid_name(text, place)
        if name in self.declared:
            suggestion = f"rename this, or the one on line {self.declared[name].line}"
            raise mistake(
                Cause.DECLARED_TWICE, place, f"{quoted(name)} is declared twice", suggestion
            )
        self.declared[name] = place
        return name

    def __contains__(self, name: str) -> bool:
        return name in self.declared

    def named_values(self, type: Type) -> dict[str, int]:
        numbered = {name: index for index, name in enumerate(self.family(type))}
        return {_NO_VALUE[type]: NONE} | numbered if type in _NO_VALUE else numbered

    def family(self, type: Type) -> list[str]:
        """The names of a type's values, in the order of their numbers."""
        match type:
            case Type.PLAYER:
                return self.players
            case Type.PIECE:
                return self.pieces
            case Type.SHAPE:
                return [shape.name for shape in self.shapes]
            case Type.DIRECTION:
                return list(DIRECTIONS)
            case Type.OPTION:
                return list(self._options)
            case Type.TRACK:
                return list(self.places.tracks)
            case Type.CARD:
                return self.pack.names
            case Type.TRAIT:
                return list(self.pack.numbers)
        return []

    @property
    def piles_off_the_board(self) -> int:
        return sum(pile.copies for pile in self.piles.values())

    def pile_numbered(self, number: int, sites: int) -> tuple[Pile, int]:
        """Its kind, and its holder: a seat, a site, or a slot from 1."""
        run, site = divmod(number - self.piles_off_the_board, sites)
        for pile in self.piles.values():
            if pile.per == "site" and pile.first == run:
                return pile, site
            if 0 <= number - pile.first < pile.copies:
                return pile, number - pile.first + (pile.per == "slot")
        raise LookupError(number)

    def is_never_seen(self, name: str) -> bool:
        secret = self.secrets.get(name)
        return secret is not None and secret.entries.get("seen_by", secret).text == "nobody"

    @property
    def announced(self) -> list[Field]:
        """The fields whose changes are events, in the order of those events' numbers."""
        return [field for field in self.fields.values() if not field.is_set]

    def field_value(self, field: Field, node: Node) -> int:
        if field.type in _NAMED:
            return named_value(node, field.name, self.named_values(field.type))
        if field.type in WIDE_SETS:
            message = f"{field.type.value} starts empty"
            raise mistake(Cause.WRONG_VALUE, node.place, message, "fill it under 'setup'")
        return literal(node, field.name, field.type, field.low, field.high)

    def _section(self, section: Node) -> list[tuple[str, Node]]:
        listed = section.items if isinstance(section.value, list) else []
        entries = [(item.text, item) for item in listed] or list(named_entries(section).items())
        found = []
        for text, node in entries:
            with self._report.catching():
                found.append((self.declare(text, node.heading), node))
        return found

    def _constants(self, section: Node, type: Type) -> list[str]:
        names = [name for name, _ in self._section(section)]
        self.values |= {name: constant(index, type) for index, name in enumerate(names)}
        return names

    def _add_team(self, text: str, node: Node) -> None:
        seats = {name: seat for seat, name in enumerate(self.players)}
        members: list[int] = []
        for item in node.items:
            seat = named_value(item, text, seats)
            if any(seat in team for team in (members, *self.teams.values())):
                message = f"{self.players[seat]} is in a team already"
                raise mistake(Cause.DECLARED_TWICE, item.place, message, "keep one")
            members.append(seat)
        name = self.declare(text, node.heading)
        self.teams[name] = members
        self.values[name] = constant(sum(1 << seat for seat in members), Type.PLAYERS)

    def _read_cards(self, ruleset: Node) -> None:
        self.pack = Pack()
        self.piles: dict[str, Pile] = {}
        with self._report.catching():
            self.pack = read_pack(ruleset["cards"], self.declare)
        with self._report.catching():
            self.piles = read_piles(self._section(ruleset["piles"]), len(self.players))
        for one, other in (("cards", "piles"), ("piles", "cards")):
            if one in ruleset and other not in ruleset:
                self._report.error(
                    Cause.MISSING_KEY,
                    ruleset[one].heading,
                    f"'{one}' needs '{other}'",
                    "add them; see docs/tabletop.md#cards",
                )
        for number, name in enumerate(self.pack.numbers):
            self.values[name] = constant(number, Type.TRAIT)
        for pile in self.piles.values():
            if pile.per in ("game", "player"):
                self.values[pile.name] = constant(
                    pile.first, Type.PILE if pile.per == "game" else Type.HANDS
                )

    def _read_forms(self, ruleset: Node) -> None:
        self.joined: set[int] = set()
        kinds = {name: kind for kind, name in enumerate(self.pieces)}
        for item in ruleset["joined"].items:
            with self._report.catching():
                self.joined.add(named_value(item, "joined", kinds))
        self.most_covered: int = ruleset.get("stacked", 0)
        self.form = "stacked" if self.most_covered else "joined" if self.joined else ""
        if self.joined and self.most_covered:
            message = "pieces can be 'joined' or 'stacked', but not both"
            self._report.error(
                Cause.CONFLICTING_KEYS, ruleset["stacked"].heading, message, "keep one"
            )

    def _name_rows(self, rows: list[Node], ruleset: Node) -> None:
        """Rows that are not named after anything else are options, as q1 is on a small board."""
        known = [found[1] for row in rows if (found := self._constant(row))]
        width, height = _own_span(ruleset)
        squares = [
            cell_named(one) for one in known if isinstance(one, str) and not self.places.sites
        ]
        if len(known) == sum(one[0] >= width or one[1] >= height for one in filter(None, squares)):
            self._declare_options(rows)

    def _constant(self, node: Node) -> tuple[Type, Cell] | None:
        text = normal(node.text.strip())
        if isinstance(value := resolve(text), bool | int | float):
            type = Type.FLAG if isinstance(value, bool) else Type.NUMBER
            return type, literal(node, text, type, -MAX_NUMBER, MAX_NUMBER)
        if text in self._options:
            return Type.OPTION, self._options[text]
        for type in _IN_TABLES if text in self or text not in self.places.sites else ():
            if text in (known := self.named_values(type)):
                return type, known[text]
        is_square = cell_named(text) and text.islower() and not self.places.sites
        return (Type.SITE, text) if text in self.places.sites or is_square else None

    def _cell(self, node: Node) -> tuple[Type, Cell]:
        if (found := self._constant(node)) is None:
            suggestion = suggest(node.text, self.values, "declare it, as under 'options'")
            message = f"unknown name {quoted(node.text)}"
            raise mistake(Cause.UNKNOWN_NAME, node.place, message, suggestion)
        type, cell = found
        if isinstance(cell, str):
            self.sites_in_tables.setdefault(cell, node.place)
        # Where a trait has numbers, its names are numbers too.
        name = normal(node.text.strip())
        if type is Type.TRAIT and self.pack.is_numbered(name):
            return Type.NUMBER, self.pack.numbers[name]
        return found

    def _add_table(self, name: str, node: Node) -> None:
        first = DEFAULTS + self.carried_numbers + len(self.parameters)
        start = max([first, *(table.end for table in self.tables.values())])
        table = self.tables[name] = read_table(name, node, start, self._cell)
        rows = [*node.entries.values()] or node.items
        headings = {text: cell.heading for row in rows for text, cell in row.entries.items()}
        if headings:
            columns = table.columns.items()
            table.columns = {self.declare(text, headings[text]): one for text, one in columns}
        self.columns |= dict.fromkeys(table.columns, table)

    def _add_shape(self, name: str, node: Node) -> None:
        kinds = self.named_values(Type.PIECE)
        piece = 0 if self.pieces else NONE
        if "piece" in node:
            piece = named_value(node["piece"], "piece", kinds)
        self.values[name] = constant(len(self.shapes), Type.SHAPE)
        self.shapes += read_shape(name, node, piece)

    def _seats(self, node: Node) -> Parameter:
        name = normal(node.text)
        most = len(self.players)
        if name not in self.parameters:
            suggestion = suggest(name, self.parameters, "declare it under 'params'")
            raise mistake(
                Cause.UNKNOWN_NAME, node.place, f"unknown parameter {quoted(name)}", suggestion
            )
        seats = self.parameters[name]
        if seats.type is not Type.NUMBER or seats.low < 1 or seats.high > most:
            message = f"{quoted(name)} could be a number of players that the game lacks"
            raise mistake(
                Cause.WRONG_VALUE, node.place, message, f"give it a range within [1, {most}]"
            )
        return seats

    def _field(self, name: str, node: Node) -> Field:
        is_timer = node.get("type") == "timer"
        type = Type.REAL if is_timer else type_named(node.get("type", "number"))
        for key in ("per", "range", "default") if is_timer else ():
            if key in node:
                message = "a timer belongs to the whole game, and counts on from 0"
                raise mistake(Cause.CONFLICTING_KEYS, node[key].heading, message, "remove it")
        if type is Type.REAL and not self.is_live:
            message = f"only a game with bodies keeps {'timers' if is_timer else 'fractions'}"
            suggestion = "keep a whole number, such as hundredths"
            raise mistake(Cause.WRONG_VALUE, node["type"].place, message, suggestion)
        options: dict[str, int] = {}
        if "options" in node:
            if "type" in node:
                message = "'options' says what the field holds"
                raise mistake(
                    Cause.CONFLICTING_KEYS, node["type"].heading, message, "remove 'type'"
                )
            type, options = self._read_options(self._options_in(node["options"]))
        low, high = _range(node, type)
        start = NONE if type in _NO_VALUE else min(max(0, low), high)
        start = DIRECTIONS.index("up") if type is Type.DIRECTION else start
        start = next(iter(options.values()), start)
        field = Field(name, node.get("per", "game"), type, low, high, start, is_timer=is_timer)
        if "slots" in node and "per" in node:
            message = "a field with slots belongs to the whole game"
            suggestion = "keep one of 'per' and 'slots'"
            raise mistake(Cause.CONFLICTING_KEYS, node["per"].heading, message, suggestion)
        if "slots" in node:
            field = replace(field, per="slot", copies=node.get("slots"))
        elif field.per == "player":
            field = replace(field, copies=len(self.players))
        elif field.per == "card":
            field = replace(field, copies=1 if field.is_set else len(self.pack.faces))
        if (field.per == "card" or type in (Type.CARD, Type.CARDS)) and not self.piles:
            message = "this game has no cards"
            raise mistake(Cause.MISSING_KEY, node.heading, message, "declare 'cards' and 'piles'")
        if (field.on_sites or field.per == "card") and type in WIDE_SETS:
            message = (
                f"a {'card' if field.per == 'card' else 'site or piece'} cannot hold {type.value}"
            )
            raise mistake(
                Cause.CONFLICTING_KEYS,
                node["type"].place,
                message,
                "use 'type: flag' or 'type: site'",
            )
        if "default" in node:
            field = replace(field, default=self.field_value(field, node["default"]))
        if field.per in ("piece", "card") and field.is_set and field.default:
            message = f"a {field.per}'s flags start false"
            suggestion = "name it the other way round, as 'moved' is to 'fresh'"
            raise mistake(Cause.WRONG_VALUE, node["default"].place, message, suggestion)
        return field

    def _lay_out_fields(self) -> None:
        """What travels with a piece comes first, so that the kernel carries one run of slots."""
        self.piece_sets = FIRST_KIND + len(self.pieces) + len(self.players)
        self.join_sets = 2 * bool(self.joined)
        self.set_count = self.piece_sets + self.join_sets
        self.site_number_count = self.carried_numbers = 0
        self.number_count = FIRST_FIELD
        self._give_slots("piece")
        self.carried_sets = self.set_count
        self.carried_numbers = self.site_number_count
        self._give_slots("game", "player", "site", "slot")
        # With secrets, each player has a digest of what the last move showed them.
        self.shown = self._give_numbers(len(self.players) * bool(self.secrets))
        self.first_number_part = FIRST_FLAG_PART + self.carried_sets - self.piece_sets
        records = self.most_covered and self.most_covered + SPARE_RECORDS
        self.covered = self._give_numbers(records * (self.first_number_part + self.carried_numbers))
        self.unseen_slot = self.set_count
        self.card_numbers = self.number_count
        self.set_count += bool(self.piles)
        self.number_count += 2 * len(self.pack.faces)
        self._give_slots("card")
        self.pile_sets = self.set_count
        self.set_count += self.piles_off_the_board
        for event, field in enumerate(self.announced, len(BUILT_IN_EVENTS)):
            self.fields[field.name] = replace(field, event=event)

    def _give_numbers(self, count: int) -> range:
        self.number_count += count
        return range(self.number_count - count, self.number_count)

    def part_of(self, field: Field) -> int:
        """Where a covered piece's record has this field."""
        flag = FIRST_FLAG_PART - self.piece_sets
        return field.slot + (flag if field.is_set else self.first_number_part)

    def _give_slots(self, *holders: str) -> None:
        for field in [one for one in self.fields.values() if one.per in holders]:
            if field.is_set:
                slot = self.set_count
                self.set_count += field.copies
            elif field.on_sites:
                slot = self.site_number_count
                self.site_number_count += 1
            else:
                slot = self.number_count
                self.number_count += field.copies
            self.fields[field.name] = replace(field, slot=slot)

    def _add_parameter(self, name: str, node: Node) -> None:
        options: dict[str, int] = {}
        type = Type.FLAG if isinstance(resolve(node["default"].text), bool) else Type.NUMBER
        if isinstance(resolve(node["default"].text), float) and self.is_live:
            type = Type.REAL
        if "options" in node:
            type, options = self._read_options(node["options"].items)
        elif isinstance(resolve(node["default"].text), str):
            message = f"{quoted(name)} is neither a number nor a flag"
            suggestion = "list its choices under 'options'"
            raise mistake(Cause.MISSING_KEY, node["default"].place, message, suggestion)
        low, high = _range(node, type)
        parameter = Parameter(name, type, node.get("about", ""), low, high, (*options.items(),))
        code = f"b[{DEFAULTS + self.carried_numbers + len(self.parameters)}]"
        self.parameters[name] = replace(parameter, default=parameter.value_of(node["default"]))
        self.values[name] = Apply(f"({code} != 0)" if type is Type.FLAG else code, type)

    def _options_in(self, node: Node) -> list[Node]:
        if isinstance(node.value, list):
            return node.items
        if rows := self._rows.get(normal(node.text)):
            return rows
        message = f"{quoted(node.text)} is not a table with named rows"
        raise mistake(Cause.UNKNOWN_NAME, node.place, message, "list the options in brackets")

    def _read_options(self, items: list[Node]) -> tuple[Type, dict[str, int]]:
        names = [normal(item.text) for item in items]
        for type in (Type.PLAYER, Type.PIECE, Type.TRAIT, Type.DIRECTION):
            family = self.family(type)
            if all(name in family for name in names):
                return type, {name: family.index(name) for name in names}
        self._declare_options(items)
        return Type.OPTION, {name: self._options[name] for name in names}

    def _declare_options(self, items: list[Node]) -> None:
        for item in items:
            if (name := normal(item.text)) not in self._options:
                self._options[self.declare(name, item.place)] = len(self._options)
                self.values[name] = constant(self._options[name], Type.OPTION)


def _own_span(ruleset: Node) -> tuple[int, int]:
    """The columns and rows of the ruleset's own grid. With a legend, levels may draw any."""
    board = ruleset["board"]
    if "legend" in ruleset or isinstance(board.value, str):
        return MAX_SIDE, MAX_SIDE
    width, height = board.get("square") or board.get("crossings") or (0, 0)
    return width, height


def _range(node: Node, type: Type) -> tuple[int, int]:
    low, high = node.get("range", (-MAX_NUMBER, MAX_NUMBER))
    if "range" in node and type not in (Type.NUMBER, Type.REAL):
        raise mistake(
            Cause.CONFLICTING_KEYS, node["range"].heading, "only a number has a range", "remove it"
        )
    if type is Type.NUMBER and (low % 1 or high % 1):
        message = "a whole number has a whole range"
        raise mistake(Cause.WRONG_VALUE, node["range"].place, message, "round its ends")
    if low > high:
        message = "this range runs backwards"
        raise mistake(Cause.WRONG_VALUE, node["range"].place, message, f"write [{high}, {low}]")
    return low, high
