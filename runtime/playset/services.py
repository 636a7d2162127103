"""What the whole process needs of its host, such as a font's measurements or a second thread.

Each service's protocol stands beside the code that uses it. `hosts/desktop/services.py` lists them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Generic, Protocol, TypeVar

T = TypeVar("T")


class Service(Generic[T]):
    """Call it for the host's implementation: the desktop's, unless another has been provided."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._implementation: T | None = None

    def provide(self, implementation: T) -> None:
        """A host does this as it starts, before anything has been loaded."""
        self._implementation = implementation

    @contextmanager
    def using(self, implementation: T) -> Iterator[None]:
        before = self._implementation
        self._implementation = implementation
        try:
            yield
        finally:
            self._implementation = before

    def __call__(self) -> T:
        if self._implementation is None:
            # By name, since another host cannot import what the desktop is made of.
            desktop = import_module("playset.hosts.desktop.services")
            self._implementation = getattr(desktop, self._name)()
        return self._implementation


class Clock(Protocol):
    """As in the `time` module."""

    def perf_counter(self) -> float: ...

    def time_ns(self) -> int: ...

    def strftime(self, pattern: str, /) -> str: ...


clock = Service[Clock]("clock")
