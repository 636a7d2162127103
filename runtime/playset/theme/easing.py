"""Curves from 0 to 1 for animations."""

from collections.abc import Callable

_BOUNCE_CONTACT = 0.4


def _bounce(time: float) -> float:
    if time < _BOUNCE_CONTACT:
        return (time / _BOUNCE_CONTACT) ** 2
    # Under the same gravity, each hop lasts half as long as the one before.
    start = _BOUNCE_CONTACT
    hop = (1 - _BOUNCE_CONTACT) * 4 / 7
    while time > start + hop and start + hop < 0.99:
        start = start + hop
        hop = hop / 2
    return 1 - max(0, (time - start) * (start + hop - time)) / _BOUNCE_CONTACT**2


EASINGS: dict[str, Callable[[float], float]] = {
    "linear": lambda time: time,
    "in": lambda time: time * time,
    "out": lambda time: 1 - (1 - time) ** 3,
    "in_out": lambda time: time * time * (3 - 2 * time),
    "back": lambda time: 1 + 2.7 * (time - 1) ** 3 + 1.7 * (time - 1) ** 2,
    "bounce": _bounce,
}


def eased(name: str, time: float) -> float:
    return EASINGS[name](min(max(time, 0), 1))


def first_contact(name: str) -> float:
    """The share of an animation's time after which it first arrives."""
    return _BOUNCE_CONTACT if name == "bounce" else 1
