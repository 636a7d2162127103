"""Gets an OpenGL context, with a display or without one."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import pyglet

from playset import system

_NEEDED = (3, 3)


def has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    if not os.environ.get("DISPLAY"):
        return False
    # DISPLAY can outlive its server. Wayland is reached through XWayland, so this covers it too.
    system.require(system.X11, "a window")
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = xlib.XOpenDisplay(None)
    if display:
        xlib.XCloseDisplay(ctypes.c_void_p(display))
    return bool(display)


def configure(*, headless: bool) -> None:
    system.require(system.OFFSCREEN if headless else system.WINDOW, "drawing")
    pyglet.options.headless = headless
    pyglet.options.shadow_window = False
    pyglet.options.debug_gl = bool(os.environ.get("PLAYSET_DEBUG_GL"))
    # Window sizes and pointer positions are then in the framebuffer's pixels on every platform.
    pyglet.options.dpi_scaling = "scaled"


@contextmanager
def explaining_failure() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # pyglet raises a different class for each missing piece.
        cause = str(error).rstrip(".") or type(error).__name__
        advice = "Install or update the graphics driver"
        if sys.platform == "linux":
            advice += ". On Debian or Ubuntu: apt-get install libgl1-mesa-dri. "
            advice += "With an old graphics card, set LIBGL_ALWAYS_SOFTWARE=1"
        raise system.SystemLack(f"OpenGL 3.3 could not be started ({cause}). {advice}.") from error


def check_version() -> None:
    """Some drivers give an older context than was asked for, and do not say so."""
    if (found := pyglet.gl.gl_info.get_version()) < _NEEDED:
        raise RuntimeError("this driver has version {}.{}".format(*found))


def core_profile(**more: Any) -> Any:
    # pyglet declares Config abstract, though making one is how its manual asks for a context.
    template: Any = pyglet.gl.Config
    return template(major_version=3, minor_version=3, forward_compatible=True, **more)


@cache
def _hidden_window() -> Any:
    configure(headless=sys.platform == "linux")
    with explaining_failure():
        return pyglet.window.Window(8, 8, visible=False, config=core_profile())


def use_offscreen_context() -> None:
    """Makes current a context that shows nothing, and on Linux needs no display."""
    _hidden_window().switch_to()
