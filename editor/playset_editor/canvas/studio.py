"""Decides what the canvas shows: an easel, the game in play, or a still picture of it."""

import sys

from playset.documents.problems import ContentError
from playset.stage.sitting import Sitting
from playset.stage.staging import stage_of
from playset.system import NO_SOUND, SystemLack
from playset_editor.canvas.arena_tools import ArenaTools
from playset_editor.canvas.booth import SHAPES, Booth
from playset_editor.canvas.canvas import Canvas
from playset_editor.canvas.easel import STALE, Easel
from playset_editor.canvas.grid_tools import GridTools
from playset_editor.canvas.hex_tools import HexTools
from playset_editor.canvas.sound import Sound
from playset_editor.qt import Owned, signal
from playset_editor.work.desk import Desk
from playset_editor.work.document import Document
from playset_editor.work.patience import stopping_long_rules
from playset_editor.work.study import Study

_EASELS: tuple[type[Easel], ...] = (GridTools, HexTools, ArenaTools)
_STALE_RULES = "Playing on without the mistaken text."


class Studio(Owned):
    """`easel` is the current document's, even during play. Each document keeps its own."""

    stirred = signal()
    located = signal(str)

    def __init__(self, desk: Desk, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.desk, self.canvas, self.sound = desk, canvas, Sound()
        self.easel: Easel | None = None
        self.shape = next(iter(SHAPES))
        self._easels: dict[Document, Easel] = {}
        self._still: tuple[Document, Booth] | None = None
        self._has_told_of_silence = False
        desk.studied.connect(self._take_study)
        desk.troubled.connect(canvas.update)
        desk.playtest.changed.connect(canvas.update)
        desk.rehearsal.staged.connect(self._present)
        desk.rehearsal.moved.connect(canvas.update)
        canvas.ticked.connect(self._sound)
        canvas.failed.connect(self._take_failure)

    @property
    def active_easel(self) -> Easel | None:
        """The easel, if it is what the canvas shows."""
        return self.easel if self.easel is self.canvas.surface else None

    def set_shape(self, shape: str) -> None:
        """A board being drawn has no shape, so choosing one begins play."""
        self.shape, self._still = shape, None
        if self.active_easel and SHAPES[shape] and self.desk.rehearsal.can_start:
            self.desk.rehearsal.start()
        else:
            self._present()

    def _take_study(self) -> None:
        study, documents = self.desk.study, self.desk.workspace.documents
        self._easels = {one: easel for one, easel in self._easels.items() if one in documents}
        self.easel = self._easel_for(study) if study else None
        if study and study.start and study.theme:
            self._still = None
        self._present()

    def _easel_for(self, study: Study) -> Easel | None:
        document, easel = study.document, self._easels.get(study.document)
        kind = next((one for one in _EASELS if one.can_show(study)), None)
        if study.described and not _is_for_drawing(study):
            self._easels.pop(document, None)
            return None
        if kind and type(easel) is not kind:
            easel = self._easels[document] = kind(self.desk, study)
            easel.stirred.connect(self.stirred)
            easel.located.connect(self.located)
        try:
            if easel:
                easel.take(study)
        except ContentError as error:
            del self._easels[document]
            self.desk.add_problems(error.problems)
            return None
        return easel

    def _present(self) -> None:
        study, rehearsal, shown = self.desk.study, self.desk.rehearsal, self.canvas.surface
        is_wrong = study is not None and not ((study.start or study.opening) and study.theme)
        if stage := rehearsal.stage:
            booth = Booth(stage, rehearsal, SHAPES[self.shape])
            if isinstance(shown, Booth) and (shown.stage, shown.shape) == (stage, booth.shape):
                booth = shown
            booth.note = _STALE_RULES if is_wrong else ""
            self.canvas.host(booth)
        elif self.easel or not study:
            self.canvas.host(self.easel)
        elif still := self._still_of(study):
            still.note = STALE * is_wrong
            self.canvas.host(still)
        elif study.opening:
            self.canvas.host(None, "Setting up\u2026")
        else:
            reason = "The Playtest panel says why." if study.problems else "It belongs to no game."
            self.canvas.host(None, f"There is no picture of this. {reason}")
        self.stirred.emit()

    def _still_of(self, study: Study) -> Booth | None:
        if self._still and self._still[0] is study.document:
            return self._still[1]
        if not (study.game and study.start and study.theme):
            return None
        try:
            match = None if study.start.rules.dynamics else study.start.copy()
            with stopping_long_rules():
                sitting = Sitting(study.game, study.start.level, match=match)
                stage = stage_of(sitting, study.theme)
                stage.settle()
        except ContentError as error:
            self.desk.add_problems(error.problems)
            return None
        self._still = study.document, Booth(stage, self.desk.rehearsal, SHAPES[self.shape])
        return self._still[1]

    def _sound(self, seconds: float) -> None:
        rehearsal = self.desk.rehearsal
        self.sound.tick(None if rehearsal.is_paused else rehearsal.stage, seconds)
        if self.sound.lacks_a_device and not self._has_told_of_silence:
            self._has_told_of_silence = True
            self.desk.told.emit(NO_SOUND)

    def _take_failure(self, error: Exception) -> None:
        """Play pauses, or the next frame would fail in the same way."""
        self.desk.rehearsal.pause()
        if isinstance(error, ContentError):
            self.desk.add_problems(error.problems)
            self.desk.told.emit(f"A rule failed: {error.problems[0].message}.")
        elif not isinstance(error, SystemLack):
            sys.excepthook(type(error), error, error.__traceback__)


def _is_for_drawing(study: Study) -> bool:
    """Beside the rules stands the game, unless they have a drawn board of their own."""
    board = study.geometry
    if study.document.kind == "ruleset" and board:
        return study.is_own(study.described) and study.is_own(board) and "generate" not in board
    return study.is_own(study.described)
