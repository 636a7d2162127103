"""A joined piece is picked by any of its cells, and sent to wherever it would cover."""

import math

import numpy as np

from playset.stage.input.chooser import PickPath
from playset.stage.input.mode import InputState
from playset.ui.screen import Point


class JoinedPicks:
    """In a game with no joined pieces, it changes nothing."""

    def __init__(self, input_state: InputState) -> None:
        self._chooser = input_state.chooser
        self._controller = input_state.controller
        self._centres = input_state.controller.view.centres
        self._is_joined = bool(input_state.controller.view.rules.names.joined)
        self._landings: dict[PickPath, dict[int, int]] = {}

    @property
    def landings(self) -> dict[int, int]:
        """If the piece in hand is to move: the nearest target from which it covers each site."""
        picked = self._chooser.picked
        if picked not in self._landings:
            self._landings[picked] = self._find_landings() if self._is_joined else {}
        return self._landings[picked]

    def _find_landings(self) -> dict[int, int]:
        chooser = self._chooser
        if not (chooser.selected and chooser.sites):
            return {}
        held = chooser.selected[-1]
        cells = self._controller.shown.cells_of(held)
        move = chooser.move_with(chooser.sites[0])
        cast = self._controller.cast_of(move) if move and len(cells) > 1 else None
        goes = [(one.origin, one.site) for one in cast.actors] if cast else []
        if (held, chooser.sites[0]) not in goes:
            return {}
        targets = sorted(chooser.sites, key=lambda one: -self._distance(one, self._centres[held]))
        covered = {cell + target - held: target for target in targets for cell in cells}
        return {site: target for site, target in covered.items() if site not in cells}

    def _distance(self, site: int, point: Point) -> float:
        return math.dist(self._centres[site][:2], point[:2])

    def meant_by(self, site: int | None) -> int | None:
        if site is None or not self._is_joined:
            return site
        chooser = self._chooser
        if site in self.landings:
            return self.landings[site]
        if chooser.offers(site) and not self.landings:
            return site
        cells = self._controller.shown.cells_of(site)
        for is_wanted in (chooser.selected.__contains__, chooser.offers, chooser.starts_with):
            if wanted := list(filter(is_wanted, cells)):
                return wanted[0]
        return site

    def dragged(self, start: Point, end: Point) -> tuple[Point, int]:
        """Where the cell in hand is drawn, and the target nearest to that, or else its own site.

        It keeps within its targets, so a piece that can only slide follows the finger along a line.
        """
        held = self._chooser.selected[-1]
        sites = [held, *self._chooser.sites]
        spots = self._centres[sites, :2]
        x, y = np.clip(spots[0] + end - start, spots.min(axis=0), spots.max(axis=0))
        return (x, y), min(sites, key=lambda site: self._distance(site, (x, y)))
