"""The checks that stop a rule, at either speed, before it does harm."""

import math

from playset.language.kernel import layout


class Halt(Exception):
    """A rule cannot go on. The work area says why and where."""


def fail(w: layout.Ints, place: int, fault: int, value: int) -> None:
    w[layout.FAULT] = fault
    w[layout.FAULT_PLACE] = place
    w[layout.FAULT_VALUE] = value
    raise Halt


def spend(w: layout.Ints, place: int, steps: int) -> None:
    w[layout.STEPS] -= max(steps, 0)
    if w[layout.STEPS] < 0:
        fail(w, place, layout.RUNAWAY, 0)


def bounded(w: layout.Ints, place: int, number: int) -> int:
    if not -layout.MAX_NUMBER <= number <= layout.MAX_NUMBER:
        fail(w, place, layout.TOO_LARGE, number)
    return number


def finite(w: layout.Ints, place: int, number: float) -> float:
    """Fractions keep to the same limit as whole numbers, so none is ever infinite."""
    if abs(number) > layout.MAX_NUMBER:
        fail(w, place, layout.TOO_LARGE, int(max(min(number, 1e18), -1e18)))
    return number


def power(w: layout.Ints, place: int, base: float, exponent: float) -> float:
    if base <= 0 or exponent * math.log(base) > math.log(layout.MAX_NUMBER):
        fail(w, place, layout.NO_POWER, 0)
    return math.pow(base, exponent)


def divisor(w: layout.Ints, place: int, number: float) -> float:
    if number == 0:
        fail(w, place, layout.BY_ZERO, 0)
    return number


def remainder(number: float, by: float) -> float:
    """Of fractions. It is spelt out so that both speeds round alike."""
    return number - by * (number / by // 1)


def within(w: layout.Ints, place: int, number: int, low: int, high: int) -> int:
    if number < low or number > high:
        fail(w, place, layout.OUT_OF_RANGE, number)
    return number


def fraction_within(w: layout.Ints, place: int, number: float, low: float, high: float) -> float:
    if number < low or number > high:
        fail(w, place, layout.OUT_OF_RANGE, int((number + 0.5) // 1))
    return number


def a_site(w: layout.Ints, place: int, site: int) -> int:
    if site < 0:
        fail(w, place, layout.NO_SITE, 0)
    return site


def a_player(w: layout.Ints, place: int, player: int) -> int:
    if player < 0:
        fail(w, place, layout.NO_PLAYER, 0)
    return player


def a_card(w: layout.Ints, place: int, card: int) -> int:
    if card < 0:
        fail(w, place, layout.NO_CARD, 0)
    return card


def seated(b: layout.Ints, w: layout.Ints, place: int, player: int) -> int:
    if a_player(w, place, player) >= b[layout.PLAYERS]:
        fail(w, place, layout.NO_SEAT, 0)
    return player


def in_range(number: int, limits: tuple[int, int]) -> bool:
    return limits[0] <= number <= limits[1]
