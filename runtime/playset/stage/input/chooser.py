"""Turns presses, drags and releases into a move, using only the ruleset's `choose` steps."""

from collections import Counter
from itertools import chain
from typing import NamedTuple, TypeAlias

from playset.engine.moves import Move, Value, action_of, chosen_in
from playset.language.ir import Type
from playset.language.rules import Rules
from playset.translation.words import label_of


class CardPick(NamedTuple):
    card: int


class LevelPick(str):
    """Which piece of a stack, from 1 at the bottom. A pointer picks it along with the site."""


# A site or a card to point at, or the label of a button for anything else.
Pick: TypeAlias = int | CardPick | str
PickPath: TypeAlias = tuple[Pick, ...]


def paths_of(rules: Rules, moves: list[Move], sites: int) -> dict[PickPath, Move]:
    """The picks that make each move on a board of so many sites. None is the start of another."""
    listed: list[tuple[PickPath, Move]] = []
    for move in moves:
        steps = zip(action_of(rules, move).choices, chosen_in(move), move.choices, strict=True)
        picks = (
            _picks(choice.chosen.type, number, value, sites) for choice, number, value in steps
        )
        listed.append((tuple(chain.from_iterable(picks)), move))
    if rules.names.most_covered:
        listed = _without_needless_levels(listed)
    starts = Counter(path[:length] for path, _ in listed for length in range(len(path) + 1))
    return {
        (*path, label_of(move.action)) if not path or starts[path] > 1 else path: move
        for path, move in listed
    }


def _picks(type: Type, number: int, value: Value, sites: int) -> PickPath:
    if type is Type.CARD:
        return (CardPick(number),)
    if type is Type.STACKED:
        return number % sites, LevelPick(number // sites + 1)
    return (number if type is Type.SITE else label_of(str(value)),)


def _without_needless_levels(listed: list[tuple[PickPath, Move]]) -> list[tuple[PickPath, Move]]:
    """A site says enough where only one of its pieces is on offer."""
    levels = {
        path[: index + 1]
        for path, _ in listed
        for index, pick in enumerate(path)
        if isinstance(pick, LevelPick)
    }
    counts = Counter(start[:-1] for start in levels)

    def is_needed(path: PickPath, index: int) -> bool:
        return not isinstance(path[index], LevelPick) or counts[path[:index]] > 1

    return [
        (tuple(pick for index, pick in enumerate(path) if is_needed(path, index)), move)
        for path, move in listed
    ]


class Chooser:
    """The last pick of a move is made on release, so it can be called off. Earlier ones are made
    on the press, so that the same press can go on as a drag."""

    def __init__(self, paths: dict[PickPath, Move]) -> None:
        self.paths = paths
        self._following: dict[PickPath, dict[Pick, None]] = {}
        for path in paths:
            for length, pick in enumerate(path):
                self._following.setdefault(path[:length], {})[pick] = None
        self.picked: PickPath = ()
        self.pressed: int | None = None
        self.dragging = False
        self._held_again = self._is_kept = False

    @property
    def sites(self) -> list[int]:
        return [pick for pick in self._following.get(self.picked, ()) if isinstance(pick, int)]

    @property
    def labels(self) -> list[str]:
        return [pick for pick in self._following.get(self.picked, ()) if isinstance(pick, str)]

    @property
    def later_labels(self) -> set[tuple[str, ...]]:
        """Each set of buttons that some move would bring up after its first pick."""
        return {
            tuple(pick for pick in picks if isinstance(pick, str) and type(pick) is not LevelPick)
            for picked, picks in self._following.items()
            if picked
        }

    @property
    def levels(self) -> list[LevelPick]:
        return [pick for pick in self.labels if isinstance(pick, LevelPick)]

    @property
    def cards(self) -> list[int]:
        following = self._following.get(self.picked, ())
        return [pick.card for pick in following if isinstance(pick, CardPick)]

    @property
    def only_way_on(self) -> PickPath | None:
        """The whole move, if what is picked begins just one."""
        paths = [path for path in self.paths if path[: len(self.picked)] == self.picked]
        return paths[0] if len(paths) == 1 else None

    @property
    def selected(self) -> list[int]:
        return [pick for pick in self.picked if isinstance(pick, int)]

    @property
    def lone_moves(self) -> dict[int, PickPath]:
        """If all moves go from one site to another, and from the same one: them, by the other."""
        starts = list(self._following.get((), ()))
        pairs: dict[int, PickPath] = {
            path[1]: path for path in self.paths if len(path) == 2 and isinstance(path[1], int)
        }
        is_lone = len(starts) == 1 and isinstance(starts[0], int) and len(pairs) == len(self.paths)
        return pairs if is_lone else {}

    def offers(self, pick: Pick | None) -> bool:
        return pick in self._following.get(self.picked, ())

    def starts_with(self, pick: Pick | None) -> bool:
        return pick in self._following.get((), ())

    def move_with(self, pick: Pick | None) -> Move | None:
        """The move that this pick would complete."""
        return None if pick is None else self.paths.get((*self.picked, pick))

    def pick(self, pick: Pick) -> Move | None:
        move = self.move_with(pick)
        self.picked = () if move else (*self.picked, pick)
        return move

    def take_up(self, picked: PickPath) -> None:
        """Goes on with picks that were made in an earlier position, if they still lead anywhere."""
        if picked in self._following:
            self.picked = picked

    def keep_hold_of(self, sites: list[int]) -> None:
        """Picks a site already, if a turn can only go on from there. A click on it leaves it so."""
        if self.lone_moves and self.sites == sites:
            self.picked = (*sites,)
            self._is_kept = True

    def press(self, site: int | None) -> None:
        self._held_again = not self.offers(site) and self.picked[-1:] == (site,)
        if not self._held_again and not self.offers(site):
            self.picked = ()
        if self._held_again:
            self.dragging = True
        elif self.move_with(site):
            self.pressed = site
        elif site is not None and self.offers(site):
            self.pick(site)
            self.dragging = True

    def release(self, site: int | None) -> Move | None:
        pressed = self.pressed
        dragging = self.dragging
        self.pressed = None
        self.dragging = False
        if dragging and self.picked[-1:] == (site,):
            if self._held_again and not self._is_kept:
                self.picked = self.picked[:-1]
        elif site is not None and (site == pressed or dragging) and self.offers(site):
            return self.pick(site)
        return None

    def cancel(self) -> None:
        self.picked = ()
        self.pressed = None
        self.dragging = False
