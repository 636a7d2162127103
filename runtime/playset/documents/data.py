"""Where the files that come with Playset are."""

from functools import cache
from pathlib import Path


@cache
def data_folder(name: str) -> Path:
    """Such as `content` or `schemas`: at the top of a checkout, or in the installed package."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "data"
    return (installed if installed.is_dir() else package.parents[1]) / name
