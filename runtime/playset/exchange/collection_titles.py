"""Gives each map of a collection the text that is about it.

The SOK format says where a title stands. Other collections put it above its map or below it.
"""

import itertools
import re

from playset.exchange.collection_maps import Entry

KEYED = re.compile(r"([A-Za-z][A-Za-z-]*) *: *(.*)")
CREDIT = re.compile(
    r"(?i)author|copyright|©|\(c\)|licen[cs]e|permission|rights|\bby\b|\bcc0\b|public domain"
    r"|collection *:|e-?mail|https?:|www\.|distribut|free to"
)

_MOVES = re.compile(r"(?=.*[udlrUDLR\[{])[udlrUDLR0-9()\[\]{}* ]+")
_PROPERTY = re.compile(
    r"(?i)(title|authors?|collection|copyright|licen[cs]e|comment([ _-]end)?|date[\w ]*|e-?mail"
    r"|homepage|website|url|game|variant|tessellation|difficulty|boxorder|goalorder"
    r"|world|hint|par|params|setup) *:.*"
)


def share_out(entries: list[Entry], gaps: list[list[str]], is_sok: bool) -> list[str]:
    """Fills in each entry's heading and notes, and returns the text about them all."""
    is_sok |= any(line.startswith("::") for line in gaps[0])
    gaps = [[_without_remark(line) for line in gap] for gap in gaps]
    if is_sok and not (_are_comments(gaps) or _has_title_keys_above(gaps)):
        return _share_as_sok(entries, gaps)
    preface = _share_by_layout(entries, gaps)
    for entry in entries:
        _take_title_from_notes(entry)
    return preface


def own_notes(notes: list[str]) -> list[str]:
    """Those before the first saved game or solution, which may have a title and an author too."""
    return list(itertools.takewhile(lambda line: not _is_moves(line), notes))


def bare(line: str) -> str:
    return line.strip().lstrip(";").strip()


def _is_moves(line: str) -> bool:
    return _MOVES.fullmatch(line) is not None


def _without_remark(line: str) -> str:
    """A line that starts with :: is for whoever edits the file, but a credit is never dropped."""
    if not line.startswith("::"):
        return line
    text = line.strip(": ")
    return text if _PROPERTY.fullmatch(text) and CREDIT.match(text) else ""


def _are_comments(gaps: list[list[str]]) -> bool:
    """Whether most maps have a comment, which starts with a semicolon, next to them."""
    texts = [list(filter(None, gap)) for gap in gaps]
    ends = [(lines[0], lines[-1]) for lines in texts if lines]
    return 2 * sum(first[0] == ";" or last[0] == ";" for first, last in ends) > len(ends)


def _has_title_keys_above(gaps: list[list[str]]) -> bool:
    *above, last = gaps
    headings = [(_paragraphs(gap) or [[]])[-1] for gap in above]
    return all(map(_has_title_key, headings)) and not _has_title_key(last)


def _share_as_sok(entries: list[Entry], gaps: list[list[str]]) -> list[str]:
    preface: list[str] = []
    owners = [preface, *(entry.notes for entry in entries)]
    for owner, gap, entry in zip(owners, gaps, [*entries, None], strict=True):
        lines = [line for line in gap if line]
        if entry and _ends_in_title(gap, may_have_moves=owner is not preface):
            entry.heading = [lines.pop()]
            entry.is_titled = True
        owner += lines
    return preface


def _ends_in_title(gap: list[str], may_have_moves: bool) -> bool:
    """A title is the last line before a map, if it follows a blank line or stands alone."""
    *earlier, last = _paragraphs(gap)[-1] if any(gap) else [""]
    if not last or _PROPERTY.fullmatch(bare(last)) or (may_have_moves and _is_moves(last)):
        return False
    return not earlier or (may_have_moves and _is_moves(earlier[-1]))


def _share_by_layout(entries: list[Entry], gaps: list[list[str]]) -> list[str]:
    """Text that touches one map is that map's."""
    first, *between, last = gaps
    is_bare = not any(first)
    touch_from_below = [bool(gap and gap[0] and not gap[-1]) for gap in between]
    all_touch = bool(last and last[0] and between) and all(touch_from_below)
    trails = any(last) and (is_bare or all_touch or _has_title_key(last))
    entries[-1].notes += filter(None, last)
    for before, entry, gap in zip(entries, entries[1:], between, strict=False):
        paragraphs = _paragraphs(gap)
        is_joined = len(paragraphs) == 1 and bool(gap[0])
        if paragraphs and _is_moves(paragraphs[-1][-1]) and len(paragraphs[-1]) > 1:
            paragraphs.append([])
        elif is_joined and gap[-1] and not trails:
            paragraphs = [paragraphs[0][:-1], paragraphs[0][-1:]]
        elif is_joined or (
            paragraphs and trails and (is_bare or KEYED.fullmatch(paragraphs[-1][0]))
        ):
            paragraphs.append([])
        *earlier, entry.heading = paragraphs or [[]]
        before.notes += [line for one in earlier for line in one]
    preface = _paragraphs(first)
    if preface and (not trails or any(one.heading for one in entries)):
        entries[0].heading = preface.pop()
        preface.append(_credit_for_all(entries))
    return [line for one in preface for line in one]


def _credit_for_all(entries: list[Entry]) -> list[str]:
    """A credit that stands only above the first map is the collection's."""
    first, *others = entries
    if not others or any(CREDIT.search(line) for entry in others for line in entry.heading):
        return []
    is_lone_title = len(first.heading) == 1 and all(entry.heading for entry in others)
    credit = [] if is_lone_title else [line for line in first.heading if CREDIT.search(line)]
    first.heading = [line for line in first.heading if line not in credit]
    return credit


def _take_title_from_notes(entry: Entry) -> None:
    if any(not KEYED.fullmatch(bare(line)) for line in entry.heading):
        return
    own = own_notes(entry.notes)
    if own and len(own) < len(entry.notes):
        # The last line before a solution is that solution's title.
        own.pop()
    entry.heading += own[:2]
    del entry.notes[: len(own[:2])]


def _paragraphs(lines: list[str]) -> list[list[str]]:
    return [list(run) for is_text, run in itertools.groupby(lines, bool) if is_text]


def _has_title_key(lines: list[str]) -> bool:
    return any(bare(line).casefold().startswith("title:") for line in lines)
