"""The checks that stop a rule, at either speed, before it does harm."""

import math

from playset.language.kernel.layout import (
    BY_ZERO,
    FAULT,
    FAULT_PLACE,
    FAULT_VALUE,
    MAX_NUMBER,
    NO_CARD,
    NO_PLAYER,
    NO_POWER,
    NO_SEAT,
    NO_SITE,
    OUT_OF_RANGE,
    PLAYERS,
    RUNAWAY,
    STEPS,
    TOO_LARGE,
    Ints,
)


class Halt(Exception):
    """A rule cannot go on. The work area says why and where."""


def fail(w: Ints, place: int, fault: int, value: int) -> None:
    w[FAULT] = fault
    w[FAULT_PLACE] = place
    w[FAULT_VALUE] = value
    raise Halt


def spend(w: Ints, place: int, steps: int) -> None:
    w[STEPS] -= max(steps, 0)
    if w[STEPS] < 0:
        fail(w, place, RUNAWAY, 0)


def bounded(w: Ints, place: int, number: int) -> int:
    if abs(number) > MAX_NUMBER:
        fail(w, place, TOO_LARGE, number)
    return number


def finite(w: Ints, place: int, number: float) -> float:
    """Fractions keep to the same limit as whole numbers, so none is ever infinite."""
    if abs(number) > MAX_NUMBER:
        fail(w, place, TOO_LARGE, int(max(min(number, 1e18), -1e18)))
    return number


def power(w: Ints, place: int, base: float, exponent: float) -> float:
    if base <= 0 or exponent * math.log(base) > math.log(MAX_NUMBER):
        fail(w, place, NO_POWER, 0)
    return math.pow(base, exponent)


def divisor(w: Ints, place: int, number: float) -> float:
    if number == 0:
        fail(w, place, BY_ZERO, 0)
    return number


def within(w: Ints, place: int, number: int, low: int, high: int) -> int:
    if number < low or number > high:
        fail(w, place, OUT_OF_RANGE, number)
    return number


def fraction_within(w: Ints, place: int, number: float, low: float, high: float) -> float:
    if number < low or number > high:
        fail(w, place, OUT_OF_RANGE, int((number + 0.5) // 1))
    return number


def a_site(w: Ints, place: int, site: int) -> int:
    if site < 0:
        fail(w, place, NO_SITE, 0)
    return site


def a_player(w: Ints, place: int, player: int) -> int:
    if player < 0:
        fail(w, place, NO_PLAYER, 0)
    return player


def a_card(w: Ints, place: int, card: int) -> int:
    if card < 0:
        fail(w, place, NO_CARD, 0)
    return card


def seated(b: Ints, w: Ints, place: int, player: int) -> int:
    if a_player(w, place, player) >= b[PLAYERS]:
        fail(w, place, NO_SEAT, 0)
    return player


def in_range(number: int, limits: tuple[int, int]) -> bool:
    return limits[0] <= number <= limits[1]
