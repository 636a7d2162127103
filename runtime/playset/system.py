"""What Playset needs of the system, which pip cannot install, and what it says without it.

`run.py` reads this before anything is installed, so it imports only the standard library.
"""

import ctypes
import locale
import os
import sys

# Each has its package on Debian and Ubuntu.
_GL = {"libGL.so.1": "libgl1"}
X11 = {"libX11.so.6": "libx11-6"}
WINDOW = _GL | X11
OFFSCREEN = _GL | {"libEGL.so.1": "libegl1"}
QT = {
    **OFFSCREEN,
    **X11,
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
QT_ON_X11 = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
}

NO_SOUND = "No audio device was found, so there is no sound."


class SystemLack(Exception):
    """This machine lacks a library or a driver. The message says what to install."""


def require(libraries: dict[str, str], user: str) -> None:
    """Asked first, since Qt ends the process over a missing one, and pyglet names the wrong one."""
    missing = [name for name in libraries if sys.platform == "linux" and not _loads(name)]
    if missing:
        packages = " ".join(libraries[name] for name in missing)
        raise SystemLack(
            f"{user} needs {', '.join(missing)}, which this system lacks. "
            f"On Debian or Ubuntu: apt-get install {packages}"
        )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def system_languages() -> list[str]:
    """What the person at this machine reads, from the best to the worst."""
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en")]
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next(filter(None, names), "en").split(":")
