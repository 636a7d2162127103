"""Applies `extend`: what a document keeps of those before it, adds to, and goes without."""

from collections.abc import Iterator
from dataclasses import replace

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import mistake, quoted, suggest

INHERITED = "inherited"
MAX_STEPS = 10_000
CLAIMS = ("hopeless", "estimate")

_BESIDE_THE_RULES = {
    *("format", "extend", "name", "about", "board", "map", "require", "examples"),
    *("clutter", "opponents", "undo", "site", *CLAIMS),
}
_INNER_STEPS = ("then", "else", "do")


def merge(lineage: list[Node]) -> Node:
    """Sections that are mappings gain or replace entries by name; the rest are replaced.

    What a ruleset claims of its own rules need not hold once they are changed, so it is dropped.
    """
    sections: dict[str, Node] = {}
    for document in lineage:
        if not document.entries.keys() <= _BESIDE_THE_RULES:
            sections = {name: kept for name, kept in sections.items() if name not in CLAIMS}
        for name, unwanted in document["without"].entries.items():
            sections[name] = _without(sections.get(name, Node({}, unwanted.place)), unwanted)
        for name, section in _spelt_out(document, replace(document, value=sections)).items():
            if isinstance(section.value, dict) and name in sections:
                section = replace(section, value=named_entries(sections[name]) | section.entries)
            sections[name] = section
        sections.pop("without", None)
    return replace(lineage[-1], value=sections)


def named_entries(section: Node) -> dict[str, Node]:
    """A section's entries, where a list of names is short for names with nothing under them."""
    if isinstance(section.value, list):
        return {item.text: Node(None, item.place, key=item) for item in section.value}
    return section.entries


def _without(section: Node, unwanted: Node) -> Node:
    """An ending goes by its `when`, and a definition by its name alone."""
    is_list = isinstance(section.value, list)
    names = [_spaced(item.entries.get("when", item).text) for item in section.items]
    names = names if is_list else list(map(_name_in, section.entries))
    gone = {_spaced(item.text): item for item in unwanted.items}
    for name, item in gone.items():
        if name not in names:
            message = f"no {quoted(name)} is inherited there"
            raise mistake(Cause.UNKNOWN_NAME, item.place, message, suggest(name, names))
    if is_list:
        items = zip(names, section.items, strict=True)
        return replace(section, value=[item for name, item in items if name not in gone])
    entries = zip(names, section.entries.items(), strict=True)
    return replace(section, value=dict(entry for name, entry in entries if name not in gone))


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _name_in(heading: str) -> str:
    return heading.partition("(")[0].strip() or heading


def _spelt_out(document: Node, base: Node) -> dict[str, Node]:
    """The document's sections, with what each `inherited` stands for in its place."""
    sections = dict(document.entries)
    if "end" in document:
        sections["end"] = _spliced(document["end"], base["end"])
    # As with any word, a ruleset's own name hides it.
    if any(INHERITED in one["procedures"] for one in (document, base)):
        return sections
    if "setup" in document:
        sections["setup"] = _spliced(document["setup"], base["setup"])
    for key, add in (("actions", _added_to), ("procedures", _spliced), ("events", _spliced)):
        if own := document[key].entries:
            earlier = {_tight(name): entry for name, entry in base[key].entries.items()}
            absent = Node(None, base.place)
            entries = {name: add(own[name], earlier.get(_tight(name), absent)) for name in own}
            sections[key] = replace(document[key], value=entries)
    return sections


def _tight(heading: str) -> str:
    return "".join(heading.split())


def _added_to(action: Node, earlier: Node) -> Node:
    """One that uses `inherited` keeps the keys that it leaves out."""
    if not _uses_inherited(action["do"]):
        return action
    steps = _spliced(action["do"], replace(earlier["do"], key=earlier.key))
    return replace(action, value=earlier.entries | action.entries | {"do": steps})


def _uses_inherited(steps: Node) -> bool:
    return any(
        step.text.strip() == INHERITED or any(_uses_inherited(step[key]) for key in _INNER_STEPS)
        for step in steps.items
    )


def _spliced(steps: Node, earlier: Node) -> Node:
    if not _uses_inherited(steps):
        return steps
    spliced: list[Node] = []
    count = 0
    for step in steps.items:
        known = len(spliced)
        if step.text.strip() != INHERITED:
            inner = {key: _spliced(step[key], earlier) for key in _INNER_STEPS if key in step}
            spliced.append(replace(step, value=step.entries | inner) if inner else step)
        elif earlier.key or (steps.key and steps.key.text in ("setup", "end")):
            spliced += earlier.items
        else:
            message = "nothing of this name is inherited"
            suggestion = "write its name and inputs as the game under 'extend' does"
            raise mistake(Cause.UNKNOWN_NAME, step.place, message, suggestion)
        # Each generation can multiply them.
        count += sum(1 for _ in _every_step(spliced[known:]))
        if count > MAX_STEPS:
            message = f"with what is inherited, these pass the limit of {MAX_STEPS:,} steps"
            raise mistake(Cause.OVER_LIMIT, step.place, message, "put them in a procedure")
    return replace(steps, value=spliced, text="")


def _every_step(steps: list[Node]) -> Iterator[Node]:
    for step in steps:
        yield step
        for key in _INNER_STEPS:
            yield from _every_step(step[key].items)
