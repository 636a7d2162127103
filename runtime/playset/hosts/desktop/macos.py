"""Hears of Cmd+Q, after which macOS ends the process without returning to Python."""

from collections.abc import Callable
from importlib import import_module
from typing import Any


def before_quitting(callback: Callable[[], None]) -> object:
    """Returns the observer, which must be kept."""
    cocoa = import_module("pyglet.libs.darwin.cocoapy")
    subclass = cocoa.ObjCSubclass("NSObject", "PlaysetQuitObserver")

    # pyglet makes the selector from this name.
    def applicationWillTerminate_(self: Any, notification: Any) -> None:
        callback()

    subclass.method("v@")(applicationWillTerminate_)
    observer = cocoa.ObjCClass("PlaysetQuitObserver").alloc().init()
    centre = cocoa.ObjCClass("NSNotificationCenter").defaultCenter()
    selector = cocoa.get_selector("applicationWillTerminate:")
    name = cocoa.get_NSString("NSApplicationWillTerminateNotification")
    centre.addObserver_selector_name_object_(observer, selector, name, None)
    return subclass, observer
