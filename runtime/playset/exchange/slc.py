"""Reads a collection in the XML format whose files end in .slc."""

import re
import xml.etree.ElementTree as ET

from playset.documents.source import Source
from playset.exchange.collection_maps import Entry, Line, MapReader, check_count
from playset.exchange.markup import parse_xml

_ROW_TAG = re.compile(r"<(?:\w+:)?L(?:\s[^<>]*)?/?>")
_ABOUT = {"Title": "Collection", "Description": "Description", "Email": "Email", "Url": "URL"}
_SIZES = ("Id", "Width", "Height", "MaxWidth", "MaxHeight")


def is_slc(source: Source) -> bool:
    is_xml = source.text.lstrip().startswith("<")
    return source.path.suffix.lower() == ".slc" or (is_xml and "<LevelCollection" in source.text)


def read_slc(source: Source, reader: MapReader) -> tuple[list[Entry], list[str]]:
    """The levels, and the text about them all."""
    root = parse_xml(source, "fix it, or download the collection again")
    starts = (found.end() for found in _ROW_TAG.finditer(source.text))
    preface = []
    for tag, key in _ABOUT.items():
        if text := root.findtext(f"{{*}}{tag}", "").strip():
            preface += f"{key}: {text}".splitlines()
    entries = []
    for collection in root.findall("{*}LevelCollection"):
        for level in collection.findall("{*}Level"):
            rows = level.findall("{*}L")
            lines = [Line(next(starts, 0), (row.text or "").rstrip()) for row in rows]
            while lines and not lines[-1].text:
                lines.pop()
            entry = reader.entry(lines or [Line(0, "")])
            entry.heading = [f"Title: {level.get('Id', '')}"] if level.get("Id") else []
            entry.notes = [*_attributes(collection), *_attributes(level)]
            entries.append(entry)
            check_count(entries)
    return entries, preface


def _attributes(element: ET.Element) -> list[str]:
    """The author is in one of these, called Copyright."""
    kept = ((key, value.strip()) for key, value in element.items() if key not in _SIZES)
    return [f"{key}: {value[:1000]}" for key, value in kept if value]
