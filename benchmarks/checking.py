"""Times `playset check` from a cold start, beside check-jsonschema on the same files.

The peer checks the schema alone. Both keep their bytecode, as installed programs do.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playset.documents import folders
from playset.documents.data import data_folder

ROUNDS = 3
PROGRAMS = Path(sys.executable).parent


def write_levels(folder: Path, count: int) -> list[Path]:
    luck = random.Random(count)
    paths = [folder / f"{n}-level.yaml" for n in range(count)]
    folder.mkdir()
    for path in paths:
        rows = [*("".join(luck.choices("#..", k=12)) for _ in range(7)), "R..........k"]
        path.write_text("format: 1\ngame: chessformer\nmap: |\n  " + "\n  ".join(rows) + "\n")
    return paths


def seconds(*command: str | Path) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def compare(label: str, kind: str, target: Path, files: list[Path]) -> None:
    schema = data_folder("schemas") / f"{kind}.schema.json"
    commands: list[list[str | Path]] = [
        [PROGRAMS / "playset", "check", target],
        [PROGRAMS / "check-jsonschema", "--schemafile", schema, *files],
    ]
    rounds = [[seconds(*one) for one in commands] for _ in range(ROUNDS + 1)]
    ours, theirs = map(statistics.median, zip(*rounds[1:], strict=True))
    print(f"{label:28} {ours:6.2f} s   check-jsonschema {theirs:6.2f} s", flush=True)


def main(home: Path) -> None:
    os.environ |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(home / "compiled")}
    for count in (1, 100, 1000, 10_000):
        files = write_levels(home / str(count), count)
        compare(f"{count:,} level(s)", "level", files[0] if count == 1 else files[0].parent, files)
    for name in ("tic-tac-toe", "chessformer", "dice-wars", "stacktris"):
        compare(f"the rules of {name}", "ruleset", folders.games()[name], [folders.games()[name]])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
