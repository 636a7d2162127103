"""A page's files are in its memory, so those that it has done with are deleted."""

import sys
from pathlib import Path


def delete_imported_files() -> None:
    for module in list(sys.modules.values()):
        file = getattr(module, "__file__", None) or ""
        if file.startswith("/site/"):
            Path(file).unlink()
