"""Collections of levels in plain text (.txt, .xsb, .sok): maps, with titles and notes between."""

import itertools
import re
from dataclasses import dataclass, field

from playset.boards.square import MAX_SIDE, SquareBoard
from playset.documents.causes import Cause
from playset.documents.problems import Report, mistake, quoted
from playset.documents.source import LINE_BREAK, Place, Source
from playset.documents.spelling import Rows
from playset.engine.game import Game
from playset.engine.level import Level
from playset.exchange.drafts import DATA, TEXTS, CannotExport, Draft, detail, details_of, rows_of
from playset.language.legend import open_symbols

MAX_LEVELS = 10_000

# The format's other spellings, which survive mail. A legend's own meanings come first.
_ALIASES = {"-": " ", "_": " ", "\xa0": " ", "p": "@", "P": "+", "b": "$", "B": "*"}
_WALL = "#"
_HASHED_NOTE = re.compile(r"^#+ *[0-9]+$|[A-Za-z]{2}")
_KEYED = re.compile(r"([A-Za-z-]+) *: *(.*)")
_RUN = re.compile(r"([0-9]{1,6})?(?:\(([^()]*)\)|([^0-9()]))")
_KEYS = {"title": "name"} | {key: key for key in (*TEXTS[1:], *DATA)}
_LONGEST_NAME = 200
_CREDIT_LINES = 8


@dataclass
class _Entry:
    """`line` is where its map starts, counted from 1."""

    line: int
    rows: list[str] = field(default_factory=list)
    heading: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_collection(source: Source, game: Game, report: Report) -> list[Draft]:
    """The collection's own text is a comment in the first level, and its start is in all."""
    entries, gaps = _Reader(source, game, report).read()
    if not entries:
        message = f"there is no level here in the legend of {game.name}"
        raise mistake(Cause.BAD_IMPORT, Place(source), message, "check the file, and the game")
    preface = _share_out(entries, gaps)
    credit = [line[:_LONGEST_NAME] for line in preface[:_CREDIT_LINES]]
    return [_draft(one, n, preface if n == 1 else credit) for n, one in enumerate(entries, 1)]


def collection_text(levels: list[Level], game: Game) -> str:
    parts = []
    for level in levels:
        if not (level.map and isinstance(level.board, SquareBoard)):
            raise CannotExport(f"{level.name} has no map of squares, which is all that text holds")
        rows = [row.rstrip() or "-" for row in rows_of(level, game)]
        details = details_of(level, game).items()
        keyed = (
            f"{'Title' if key == 'name' else key.title()}: {' '.join(text.splitlines())}"
            for key, text in details
        )
        parts.append("".join(f"{line}\n" for line in (*rows, *keyed)))
    text = "\n".join(parts)
    back, _ = _Reader(Source(game.path, text), game, Report()).read()
    if [one.rows for one in back] != [
        [row.rstrip() for row in rows_of(one, game)] for one in levels
    ]:
        raise CannotExport(f"the maps of {game.name} could not be told from the text round them")
    return text


class _Reader:
    def __init__(self, source: Source, game: Game, report: Report) -> None:
        legend = game.rules.legend
        self._source, self._report, self._symbols = source, report, {*legend, " "}
        self._is_framed = open_symbols(legend)[0] == " "
        aliases = {
            key: one for key, one in _ALIASES.items() if key not in legend and one in self._symbols
        }
        self._aliases = str.maketrans(aliases if self._is_framed else {})

    def read(self) -> tuple[list[_Entry], list[list[str]]]:
        """The maps, and the lines before, between and after them."""
        lines = map(str.rstrip, LINE_BREAK.split(self._source.text.rstrip("\x1a")))
        entries, gaps = list[_Entry](), [list[str]()]
        for is_map, run in itertools.groupby(
            enumerate(lines, 1), lambda one: self._may_be_a_row(one[1])
        ):
            numbered = list(run)
            if not (is_map and (entry := self._entry(numbered))):
                gaps[-1] += [text for _, text in numbered]
                continue
            entries.append(entry)
            gaps.append([])
            if len(entries) > MAX_LEVELS:
                message = f"the collection passes the limit of {MAX_LEVELS:,} levels"
                raise mistake(Cause.OVER_LIMIT, self._place(entry.line), message, "split it")
        return entries, gaps

    def _may_be_a_row(self, line: str) -> bool:
        """One that starts at a wall is, even with a stray character, or its map would split."""
        text = line.translate(self._aliases).strip()
        if not self._is_framed or _WALL not in text:
            return bool(line.strip()) and set(text) <= self._symbols
        if text.startswith(_WALL):
            return not _HASHED_NOTE.search(text)
        return set(text) <= self._symbols | set("0123456789|()")

    def _entry(self, numbered: list[tuple[int, str]]) -> _Entry | None:
        """None for a rule or an ornament, which is drawn in one or two characters."""
        entry, strays = _Entry(numbered[0][0]), []
        for number, line in numbered:
            rows = self._expanded(number, line.translate(self._aliases))
            entry.rows += [row.rstrip() for row in rows]
            if stray := next(
                (one for row in rows for one in row if one not in self._symbols), None
            ):
                strays.append((number, line.find(stray), stray))
            if len(entry.rows) > MAX_SIDE or max(map(len, rows)) > MAX_SIDE:
                if len(set("".join(entry.rows))) == 1 and len(numbered) == 1:
                    return None
                raise self._too_large(number)
        drawn = set("".join(entry.rows)) - {" "}
        if len(drawn) < 2 or (self._is_framed and _WALL not in drawn):
            return None
        for number, column, stray in strays:
            message = f"{'a tab' if stray == chr(9) else quoted(stray)} is not in the game's legend"
            suggestion = (
                "use spaces, as a tab has no agreed width" if stray == "\t" else "mend the row"
            )
            self._report.error(
                Cause.UNKNOWN_SYMBOL, self._place(number, column), message, suggestion
            )
        return entry

    def _expanded(self, number: int, line: str) -> list[str]:
        """Runs may be counted, as in `4#|#@2-#`, where | ends a row."""
        if not set(line) & (set("0123456789|") - self._symbols):
            return [line]
        size = 0

        def repeated(run: re.Match[str]) -> str:
            nonlocal size
            text, count = run[3] or _RUN.sub(repeated, run[2]), int(run[1] or 1)
            size += len(text) * count
            if size > 4 * MAX_SIDE**2:
                raise self._too_large(number)
            return text * count

        return _RUN.sub(repeated, line).rstrip("|").split("|")

    def _place(self, number: int, column: int = 0) -> Place:
        start = self._source.offset(number - 1, max(column, 0))
        return Place(self._source, start, start + 1)

    def _too_large(self, number: int) -> Exception:
        message = f"this map passes the limit of {MAX_SIDE} x {MAX_SIDE}"
        return mistake(
            Cause.OVER_LIMIT, self._place(number), message, "take it out of the collection"
        )


def _share_out(entries: list[_Entry], gaps: list[list[str]]) -> list[str]:
    """Gives each map the text that is about it, and returns the text about them all.

    Collections put a title above its map or below it. Text that touches one map is that map's.
    """
    first, *between, last = gaps
    is_bare, is_touching = not any(first), bool(last and last[0])
    are_touching = (
        is_touching and bool(between) and all(one and one[0] and not one[-1] for one in between)
    )
    trails = any(last) and (is_bare or are_touching or _title_in(last))
    entries[-1].notes += filter(None, last)
    for before, entry, gap in zip(entries, entries[1:], between, strict=False):
        paragraphs = _paragraphs(gap)
        is_joined = len(paragraphs) == 1 and bool(gap[0])
        if is_joined and gap[-1] and not trails:
            paragraphs = [paragraphs[0][:-1], paragraphs[0][-1:]]
        elif is_joined or (
            paragraphs and trails and (is_bare or _KEYED.fullmatch(paragraphs[-1][0]))
        ):
            paragraphs.append([])
        *earlier, entry.heading = paragraphs or [[]]
        before.notes += [line for one in earlier for line in one]
    preface = _paragraphs(first)
    if preface and (not trails or any(one.heading for one in entries)):
        entries[0].heading = preface.pop()
    return [line for one in preface for line in one]


def _paragraphs(lines: list[str]) -> list[list[str]]:
    return [list(run) for is_text, run in itertools.groupby(lines, bool) if is_text]


def _title_in(lines: list[str]) -> bool:
    return any(_bare(line).casefold().startswith("title:") for line in lines)


def _bare(line: str) -> str:
    return line.strip().lstrip(";:").strip()


def _draft(entry: _Entry, number: int, preface: list[str]) -> Draft:
    draft, plain = Draft({"map": Rows(entry.rows)}, [_bare(line) for line in preface]), []
    for line in filter(None, map(_bare, [*entry.heading, *entry.notes])):
        keyed = _KEYED.fullmatch(line)
        key = _KEYS.get(keyed[1].casefold()) if keyed and keyed[2] else None
        try:
            if not (keyed and key) or key in draft.values:
                raise ValueError(line)
            draft.values[key] = detail(key, keyed[2])
        except ValueError:
            plain.append(line)
    titles = [line for line in plain[:2] if not _KEYED.fullmatch(line) and re.search(r"\w", line)]
    if titles and "name" not in draft.values:
        # A number may be followed by a name in quotes.
        title = titles[-1] if re.fullmatch("'.+'|\".+\"", titles[-1]) else titles[0]
        draft.values["name"] = title[1:-1] if re.fullmatch("'.+'|\".+\"", title) else title
        plain.remove(title)
    name = str(draft.values.get("name") or number)
    if len(name) > _LONGEST_NAME:
        name, plain = str(number), [name, *plain]
    draft.values["name"] = f"Level {name}" if name.isdecimal() else name
    draft.notes += plain
    return draft
