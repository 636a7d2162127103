"""Files of a served site that no page needs before its first move, and that are slow to make."""

import threading
from collections.abc import Callable
from concurrent.futures import Future


class LateFiles:
    """Each is made once: when it is asked for, or when its turn comes."""

    def __init__(self) -> None:
        self._makers: dict[str, Callable[[], bytes]] = {}
        self._begun: dict[str, Future[bytes]] = {}
        self._lock = threading.Lock()
        self._is_stopped = False

    def __contains__(self, name: str) -> bool:
        return name in self._makers

    def add(self, name: str, make: Callable[[], bytes]) -> str:
        self._makers[name] = make
        return name

    def ask_for(self, name: str) -> Future[bytes]:
        with self._lock:
            if name not in self._begun:
                self._begun[name] = Future()
                # Nobody who gives up waiting may cancel it for the others.
                self._begun[name].set_running_or_notify_cancel()
                # A pool's threads would keep Ctrl-C waiting for a compiler.
                threading.Thread(target=self._make, args=(name,), daemon=True).start()
            return self._begun[name]

    def make_in_turn(self, complain: Callable[[BaseException], object]) -> None:
        """In the background, one at a time, until `stop`."""

        def make_each() -> None:
            for name in self._makers:
                error = None if self._is_stopped else self.ask_for(name).exception()
                if error and not self._is_stopped:
                    complain(error)

        threading.Thread(target=make_each, daemon=True).start()

    def stop(self) -> None:
        self._is_stopped = True

    def _make(self, name: str) -> None:
        try:
            self._begun[name].set_result(self._makers[name]())
        except Exception as error:
            self._begun[name].set_exception(error)
