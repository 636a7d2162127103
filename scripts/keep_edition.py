"""Keeps a copy of each built-in game whose rules, boards or levels differ from the last edition.

    python scripts/keep_edition.py NUMBER

Give a new number, or that of the last edition if no release has had it.
"""

import shutil
import sys
from pathlib import Path

from playset.documents import editions, folders
from playset.documents.data import data_folder


def playable_files(ruleset: Path) -> dict[Path, bytes]:
    files = (path for path in ruleset.parent.rglob("*") if folders.is_document(path))
    return {
        path.relative_to(ruleset.parent): path.read_bytes()
        for path in files
        if path.stem != "theme"
    }


def changed_since(edition: int) -> list[Path]:
    with editions.using(edition):
        kept = folders.built_in_games()
    return [
        ruleset.parent
        for name, ruleset in folders.built_in_games().items()
        if name not in kept or playable_files(kept[name]) != playable_files(ruleset)
    ]


def keep(edition: int) -> None:
    if edition < max(editions.numbers()):
        sys.exit("Only the last edition may be made again.")
    target = data_folder("editions") / str(edition)
    shutil.rmtree(target, ignore_errors=True)
    for folder in changed_since(edition - 1):
        shutil.copytree(folder, target / folder.name, ignore=shutil.ignore_patterns("translations"))
        print(f"Kept {folder.name}")


if __name__ == "__main__":
    keep(int(sys.argv[1]))
