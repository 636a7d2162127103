"""Writes docs/words.md from the words' declarations."""

from pathlib import Path

from playset.language.words.general import TOPICS, TWINS, twins_of
from playset.language.words.word import Word

PAGE = Path(__file__).resolve().parents[1] / "docs" / "words.md"

_OPENING = """# Built-in words

<!-- Made by scripts/words_page.py from runtime/playset/language/words/general.py. -->

[The rule language](language.md) explains the types. An input with `=` may be left out. In the
examples, `at` is a site, `stone` a kind of piece or body, `corner` a shape, `play` an action,
`route` a track, `chosen` a piece in a stack, `deck` a shared pile and
`hand` one that each player has."""


def row(cells: tuple[str, ...]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def topic_of(twin: Word) -> str:
    return "Cards" if twin.needs_cards else f"{twin.needs.title()} pieces"


def page() -> str:
    lines = [_OPENING]
    for topic, words in TOPICS.items():
        lines += ["", f"## {topic}", "", "| Word | Meaning | Example |", "|---|---|---|"]
        twins = [twin for twin in TWINS.values() if twin.meaning and topic_of(twin) == topic]
        for word in (*words, *twins):
            cells = (f"`{word.signature}`", word.meaning, f"`{word.example}`")
            lines.append(row(cells))
            for twin in twins_of(word.name) if word.form == "call" else ():
                if not (twin.needs_cards or twin.meaning):
                    lines.append(row((f"`{twin.signature}`", "Likewise.", f"`{twin.example}`")))
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_bytes(page().encode())
