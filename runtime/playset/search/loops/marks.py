"""What the loops tell the compiler. Under CPython none of it has any effect."""

from collections.abc import Callable
from typing import Annotated, Any, TypeAlias, TypeVar

from playset.language.kernel.layout import Ints

State: TypeAlias = Annotated[Ints, "state"]
Table: TypeAlias = Annotated[Ints, "table"]
Work: TypeAlias = Annotated[Ints, "work"]

F = TypeVar("F", bound=Callable[..., Any])


def apart(function: F) -> F:
    """It is compiled once, and not into each of its callers."""
    vars(function)["is_apart"] = True
    return function
