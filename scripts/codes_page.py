"""Writes docs/codes.md from the causes' declarations."""

from pathlib import Path

from playset.documents.causes import Cause

PAGE = Path(__file__).resolve().parents[1] / "docs" / "codes.md"

_OPENING = """# Problem codes

<!-- Made by scripts/codes_page.py from runtime/playset/documents/causes.py. -->

Every problem that [`playset check`](checking.md) reports has one of these codes. A message's
words may change from one release to the next, and its code will not.

| Code | Means |
|---|---|
"""


def page() -> str:
    return _OPENING + "".join(f"| `{cause.code}` | {cause.value} |\n" for cause in Cause)


if __name__ == "__main__":
    PAGE.write_bytes(page().encode())
