"""Decides what the canvas shows: an editor, the game in play, or a still picture of it."""

import sys

from playset.documents.problems import ContentError
from playset.editing.analysis import Analysis
from playset.editing.boards.arena_editor import ArenaEditor
from playset.editing.boards.board_editor import STALE, BoardEditor
from playset.editing.boards.graph_editor import GraphEditor
from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.hex_editor import HexEditor
from playset.editing.document import Document
from playset.editing.session import EditorSession
from playset.editing.tools.catalogue import TOOLS
from playset.language.codegen.pacing import stopping_long_rules
from playset.play.session import Session
from playset.stage.staging import stage_of
from playset.system import NO_SOUND, SystemLack
from playset_editor.canvas.canvas import Canvas
from playset_editor.canvas.game_preview import SHAPES, GamePreview
from playset_editor.canvas.graphics import LastPicture
from playset_editor.canvas.sound import Sound
from playset_editor.qt import Owned, signal

_EDITORS: tuple[type[BoardEditor], ...] = (GridEditor, HexEditor, GraphEditor, ArenaEditor)
_STALE_RULES = "Playing on without the mistaken text."


class CanvasController(Owned):
    """`editor` is the current document's, even during play. Each document keeps its own."""

    state_changed = signal()
    hovered = signal(str)

    def __init__(self, session: EditorSession, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.session = session
        self.canvas = canvas
        self.sound = Sound()
        self.editor: BoardEditor | None = None
        self.shape = next(iter(SHAPES))
        self._editors: dict[Document, BoardEditor] = {}
        self._still: tuple[Document, GamePreview] | None = None
        self._picture = LastPicture()
        self._has_told_of_silence = False
        session.analysed.connect(self._take_analysis)
        session.problems_changed.connect(canvas.update)
        session.playtest.changed.connect(canvas.update)
        session.preview_session.stage_changed.connect(self._present)
        session.preview_session.moved.connect(canvas.update)
        canvas.ticked.connect(self._sound)
        canvas.failed.connect(self._take_failure)

    @property
    def active_editor(self) -> BoardEditor | None:
        """The editor, if it is what the canvas shows."""
        return self.editor if self.editor is self.canvas.surface else None

    def set_shape(self, shape: str) -> None:
        """A board being drawn has no shape, so choosing one begins play."""
        self.shape = shape
        self._still = None
        if self.active_editor and SHAPES[shape] and self.session.preview_session.can_start:
            self.session.preview_session.start()
        else:
            self._present()

    def _take_analysis(self) -> None:
        analysis = self.session.analysis
        documents = self.session.workspace.documents
        self._editors = {one: editor for one, editor in self._editors.items() if one in documents}
        self.editor = self._editor_for(analysis) if analysis else None
        if analysis and analysis.start and analysis.theme:
            self._still = None
        self._present()

    def _editor_for(self, analysis: Analysis) -> BoardEditor | None:
        document = analysis.document
        editor = self._editors.get(analysis.document)
        kind = next((one for one in _EDITORS if one.can_show(analysis)), None)
        if analysis.described and not _is_for_drawing(analysis):
            self._editors.pop(document, None)
            return None
        if kind and type(editor) is not kind:
            editor = self._editors[document] = kind(self.session, analysis, TOOLS)
            editor.state_changed.connect(self.state_changed.emit)
            editor.hovered.connect(self.hovered.emit)
        try:
            if editor:
                editor.take(analysis)
        except ContentError as error:
            del self._editors[document]
            self.session.add_problems(error.problems)
            return None
        return editor

    def _present(self) -> None:
        analysis = self.session.analysis
        preview_session = self.session.preview_session
        shown = self.canvas.surface
        is_wrong = analysis is not None and not (
            (analysis.start or analysis.opening) and analysis.theme
        )
        if stage := preview_session.stage:
            preview = GamePreview(stage, preview_session, SHAPES[self.shape], self._picture)
            if isinstance(shown, GamePreview) and (shown.stage, shown.shape) == (
                stage,
                preview.shape,
            ):
                preview = shown
            preview.note = _STALE_RULES if is_wrong else ""
            self.canvas.host(preview)
        elif self.editor or not analysis:
            self.canvas.host(self.editor)
        elif still := self._still_of(analysis):
            still.note = STALE if is_wrong else ""
            self.canvas.host(still)
        elif analysis.opening:
            self.canvas.host(None, "Setting up\u2026")
        else:
            reason = (
                "The Playtest panel says why." if analysis.problems else "It belongs to no game."
            )
            self.canvas.host(None, f"There is no picture of this. {reason}")
        self.state_changed.emit()

    def _still_of(self, analysis: Analysis) -> GamePreview | None:
        if self._still and self._still[0] is analysis.document:
            return self._still[1]
        if not (analysis.game and analysis.start and analysis.theme):
            return None
        try:
            match = None if analysis.start.rules.dynamics else analysis.start.copy()
            with stopping_long_rules():
                session = Session(
                    analysis.game, analysis.start.level, match=match, has_curtain=False
                )
                stage = stage_of(session, analysis.theme)
                stage.controller.settle()
        except ContentError as error:
            self.session.add_problems(error.problems)
            return None
        self._still = (
            analysis.document,
            GamePreview(stage, self.session.preview_session, SHAPES[self.shape], self._picture),
        )
        return self._still[1]

    def _sound(self, seconds: float) -> None:
        preview_session = self.session.preview_session
        self.sound.tick(None if preview_session.is_paused else preview_session.stage, seconds)
        if self.sound.lacks_a_device and not self._has_told_of_silence:
            self._has_told_of_silence = True
            self.session.tell(NO_SOUND)

    def _take_failure(self, error: Exception) -> None:
        """Play pauses, or the next frame would fail in the same way."""
        self.session.preview_session.pause()
        if isinstance(error, ContentError):
            self.session.add_problems(error.problems)
            self.session.tell(f"A rule failed: {error.problems[0].message}.")
        elif not isinstance(error, SystemLack):
            sys.excepthook(type(error), error, error.__traceback__)


def _is_for_drawing(analysis: Analysis) -> bool:
    """Beside the rules stands the game, unless they have a drawn board of their own."""
    board = analysis.geometry
    if analysis.document.kind == "ruleset" and board:
        return (
            analysis.is_own(analysis.described)
            and analysis.is_own(board)
            and "generate" not in board
        )
    return analysis.is_own(analysis.described)
