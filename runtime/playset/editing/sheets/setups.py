"""Writes a whole `setup` into a level."""

from typing import Any

from playset.documents.reading import parse
from playset.documents.source import Source
from playset.documents.writing.text_edits import with_value
from playset.language.parsing.parser import normal

# Each edit of the text reads it all again, so more than this are written at once.
_EDITED_SINGLY = 100


def with_setup(source: Source, setup: dict[str, dict[str, Any]]) -> Source:
    """What else the level sets up stays, and so do its comments."""
    old = {name: entry.plain() for name, entry in parse(source)["setup"].entries.items()}
    written = {normal(name): name for name in old}
    new = {written.get(name, name): values for name, values in setup.items()}
    if not old or len(new) > _EDITED_SINGLY:
        merged = old | {name: old.get(name, {}) | values for name, values in new.items()}
        return with_value(source, ("setup",), merged)
    for name, values in new.items():
        if name not in old:
            source = with_value(source, ("setup", name), values)
        for key, value in values.items() if name in old else ():
            if old[name].get(key) != value:
                source = with_value(source, ("setup", name, key), value)
    return source
