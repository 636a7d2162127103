"""Making a piece of music takes far more memory than keeping it."""

import ctypes
import sys


def give_back_freed_memory() -> None:
    """glibc would otherwise hold on to each thread's peak, some 200 MB in all."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
