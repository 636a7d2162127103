"""A document's text in Scintilla, which keeps no history of its own: the document has that."""

import time
from dataclasses import replace

from PyQt6 import QtGui
from PyQt6.Qsci import QsciCommand, QsciScintilla
from PyQt6.QtCore import QEvent, QPoint, Qt
from PyQt6.QtWidgets import QToolTip

from playset.documents.problems import Problem, sentence
from playset.documents.source import Place, Source
from playset.editing.document import Document, difference
from playset.editing.profiler import Profiler
from playset.editing.session import EditorSession
from playset.engine.game import Game
from playset_editor import appearance
from playset_editor.text import completion
from playset_editor.text.costs import show_costs
from playset_editor.text.definitions import definition
from playset_editor.text.indenting import indent_after
from playset_editor.text.lexer import Lexer

UNDERLINES = {"error": 8, "warning": 9}

_Command = QsciCommand.Command
_ENDINGS = {"\r\n": QsciScintilla.EolMode.EolWindows, "\r": QsciScintilla.EolMode.EolMac}
# On a Mac, Qt's Ctrl is Command, and the system takes that and Control with Space.
_COMPLETING_KEYS = [QtGui.QKeySequence(keys) for keys in ("Ctrl+Space", "Ctrl+.", "Alt+Esc")]
_CHOOSING_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_PAUSE_SECONDS = 1.0
_LETTERS_TO_COMPLETE = 2
_SEPARATOR = "\x03"


class TextView(QsciScintilla):
    """Scintilla's positions count UTF-8 bytes, and a document's offsets count characters."""

    def __init__(self, session: EditorSession, document: Document, profiler: Profiler) -> None:
        super().__init__()
        self._session = session
        self._document = document
        self._shown = ""
        self._is_following = False
        self._is_choosing = False
        self._group = object()
        self._typed = (0.0, 0)
        self._game: Game | None = None
        self._problems: list[Problem] = []
        self._lexer = Lexer(self, document.kind == "ruleset")
        self._configure()
        self._follow()
        self.setCursorPosition(0, 0)
        self.dress()
        document.changed.connect(self._follow)
        self.textChanged.connect(self._lead)
        self.SCN_CHARADDED.connect(self._after_typing)
        self.SCN_MODIFYATTEMPTRO.connect(session.copy_wanted.emit)
        session.analysed.connect(self._underline)
        session.problems_changed.connect(self._underline)
        self._profiler = profiler
        profiler.changed.connect(self._show_costs)
        self._show_costs()

    def retire(self) -> None:
        """Its document has been closed."""
        self._session.analysed.disconnect(self._underline)
        self._session.problems_changed.disconnect(self._underline)
        self._profiler.changed.disconnect(self._show_costs)
        self.deleteLater()

    @property
    def offset(self) -> int:
        """The caret's."""
        return self._offset_of(self.SendScintilla(self.SCI_GETCURRENTPOS))

    @property
    def document_source(self) -> Source:
        return self._document.source

    @property
    def selected_span(self) -> tuple[int, int]:
        start = self._offset_of(self.SendScintilla(self.SCI_GETSELECTIONSTART))
        return start, self._offset_of(self.SendScintilla(self.SCI_GETSELECTIONEND))

    def replace_spans(self, spans: list[tuple[int, int]], new: str) -> None:
        """As one step of the history. The caret ends after the last."""
        source = self._document.source
        starts = [0, *(end for _, end in spans)]
        ends = [*(start for start, _ in spans), len(source.text)]
        kept = [source.text[start:end] for start, end in zip(starts, ends, strict=True)]
        edited = replace(source, text=new.join(kept))
        if self._session.edit("Replace", lambda _: edited):
            after = len(edited.text) - len(kept[-1])
            self.go_to(Place(edited, after, after))
            self._session.tell(f"Replaced {len(spans)}.")

    def go_to_definition(self) -> None:
        self._session.catch_up()
        with self._session.workspace.reading():
            place = definition(self._document.source, self.offset, self._document.kind, self._game)
        if place:
            self._session.place_wanted.emit(place)
        else:
            self._session.tell("This is not a name that the game defines. F1 opens the manual.")

    def dress(self) -> None:
        scheme = appearance.scheme()
        font = QtGui.QFontDatabase.systemFont(QtGui.QFontDatabase.SystemFont.FixedFont)
        font.setPointSize(max(self.font().pointSize(), 10))
        self._lexer.dress(scheme, font)
        self.setLexer(self._lexer)
        self.setMarginsFont(font)
        self.setMarginsBackgroundColor(QtGui.QColor(scheme.base))
        self.setMarginsForegroundColor(QtGui.QColor(scheme.dim))
        self.setMarginWidth(0, "0" * (len(str(self.lines())) + 2))
        self.setCaretForegroundColor(QtGui.QColor(scheme.text))
        self.setCaretLineBackgroundColor(QtGui.QColor(scheme.window))
        self.setSelectionBackgroundColor(QtGui.QColor(scheme.accent))
        self.setSelectionForegroundColor(QtGui.QColor("white"))

    def _show_costs(self) -> None:
        show_costs(self, self._profiler.shares_in(self._document.source))

    def go_to(self, place: Place) -> None:
        start = self._position_of(place.start)
        end = self._position_of(place.end)
        self.SendScintilla(self.SCI_SETSEL, end, start)
        self.SendScintilla(self.SCI_VERTICALCENTRECARET)

    def complete(self) -> None:
        typed, words = completion.completions(
            self._shown, self.offset, self._document.kind, self._game
        )
        if words and not self.isReadOnly() and self._is_on_a_screen(self.offset - len(typed)):
            self.SendScintilla(self.SCI_AUTOCSETSEPARATOR, ord(_SEPARATOR))
            self.SendScintilla(
                self.SCI_AUTOCSHOW, len(typed.encode()), _SEPARATOR.join(words).encode()
            )
        else:
            self.cancelList()

    def help_at(self, point: QPoint) -> str:
        position = self.SendScintilla(self.SCI_POSITIONFROMPOINTCLOSE, point.x(), point.y())
        if position < 0:
            return ""
        offset = self._offset_of(position)
        for one in self._problems:
            if one.place.start <= offset <= max(one.place.end, one.place.start + 1):
                return f"{sentence(one.message)}.\n{sentence(one.suggestion)}"
        return completion.meaning(self._shown, offset, self._document.kind, self._game)

    def viewportEvent(self, event: QEvent | None) -> bool:
        if isinstance(event, QtGui.QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), appearance.tip(self.help_at(event.pos())), self)
            return True
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QtGui.QMouseEvent | None) -> None:
        """Without Ctrl or Alt, since Scintilla can end the process over a rectangular selection."""
        if event:
            held = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            where = event.position(), event.globalPosition()
            plain = QtGui.QMouseEvent(event.type(), *where, event.button(), event.buttons(), held)
            super().mousePressEvent(plain)

    def mouseReleaseEvent(self, event: QtGui.QMouseEvent | None) -> None:
        assert event
        super().mouseReleaseEvent(event)
        if event.modifiers() == Qt.KeyboardModifier.ControlModifier:
            self.go_to_definition()

    def keyPressEvent(self, event: QtGui.QKeyEvent | None) -> None:
        if event is None:
            return
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if QtGui.QKeySequence(event.keyCombination()) in _COMPLETING_KEYS:
            self.complete()
            self._is_choosing = True
        elif is_enter and not (self._would_complete() or self.isReadOnly()):
            self.cancelList()
            self._start_a_line()
        else:
            self._is_choosing = event.key() in _CHOOSING_KEYS
            super().keyPressEvent(event)

    def _would_complete(self) -> bool:
        """Enter takes from a list that came unasked only if the word is still unfinished."""
        if not self.isListActive() or self._is_choosing:
            return self.isListActive()
        self._session.catch_up()
        typed, words = completion.completions(
            self._shown, self.offset, self._document.kind, self._game
        )
        start = self.offset - len(typed)
        errors = [one.place for one in self._problems if one.severity == "error"]
        line = Place(self._document.source, start, start).line
        return typed not in words and any(place.line >= line for place in errors)

    def _start_a_line(self) -> None:
        offset = self._offset_of(self.SendScintilla(self.SCI_GETSELECTIONSTART))
        indent = indent_after(self._shown[:offset])
        self.SendScintilla(
            self.SCI_REPLACESEL, 0, (self._document.source.newline + indent).encode()
        )
        self.SendScintilla(self.SCI_CHOOSECARETX)
        self.ensureCursorVisible()

    def _configure(self) -> None:
        self.setUtf8(True)
        self.SendScintilla(self.SCI_SETUNDOCOLLECTION, 0)
        commands = self.standardCommands()
        assert commands
        # The window has these keys, and rectangular selections are not safe.
        for name in (
            _Command.Undo,
            _Command.Redo,
            _Command.LineTranspose,
            _Command.LineCut,
            _Command.LineDelete,
            _Command.ZoomIn,
            _Command.ZoomOut,
            *(one for one in _Command if one.name.endswith("RectExtend")),
        ):
            if command := commands.find(name):
                command.setKey(0)
                command.setAlternateKey(0)
        self.setFrameShape(self.Shape.NoFrame)
        self.setMarginLineNumbers(0, True)
        self.setMarginWidth(1, 6)
        self.setIndentationsUseTabs(False)
        self.setTabWidth(2)
        self.setBackspaceUnindents(True)
        self.setCaretLineVisible(True)
        if self._document.kind in ("ruleset", "theme"):
            self.setWrapMode(self.WrapMode.WrapWord)
            self.setWrapIndentMode(self.WrapIndentMode.WrapIndentDeeplyIndented)
        self.setScrollWidth(1)
        self.setScrollWidthTracking(True)
        self.setAccessibleName("Text")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.SendScintilla(self.SCI_AUTOCSETIGNORECASE, 1)
        self.SendScintilla(self.SCI_AUTOCSETORDER, 1)
        for number, shade in zip(
            UNDERLINES.values(), (appearance.ERROR, appearance.WARNING), strict=True
        ):
            self.indicatorDefine(self.IndicatorStyle.SquiggleIndicator, number)
            self.setIndicatorForegroundColor(QtGui.QColor(shade), number)

    def _is_on_a_screen(self, offset: int) -> bool:
        """Scintilla crashes on opening a list at a place that no screen shows."""
        x, y = (
            self.SendScintilla(message, 0, self._position_of(offset))
            for message in (self.SCI_POINTXFROMPOSITION, self.SCI_POINTYFROMPOSITION)
        )
        return QtGui.QGuiApplication.screenAt(self.mapToGlobal(QPoint(x, y))) is not None

    def _position_of(self, offset: int) -> int:
        return len(self._shown[:offset].encode())

    def _offset_of(self, position: int) -> int:
        return len(self._shown.encode()[:position].decode(errors="ignore"))

    def _follow(self) -> None:
        """Only what differs is replaced, so the caret and the scrolling stay."""
        source = self._document.source
        self.setEolMode(_ENDINGS.get(source.newline, self.EolMode.EolUnix))
        if source.text != self._shown:
            start, old_end, new_end = difference(self._shown, source.text)
            new = source.text[start:new_end].encode()
            self._is_following = True
            self.setReadOnly(False)
            self.SendScintilla(self.SCI_SETTARGETSTART, self._position_of(start))
            self.SendScintilla(self.SCI_SETTARGETEND, self._position_of(old_end))
            self.SendScintilla(self.SCI_REPLACETARGET, len(new), new)
            self._shown = source.text
            self._is_following = False
            self._group = object()
            if self.hasFocus():
                self.SendScintilla(self.SCI_GOTOPOS, self._position_of(new_end))
        self.setReadOnly(self._document.is_built_in)

    def _lead(self) -> None:
        """Typing is undone a line, or a pause, at a time."""
        if self._is_following:
            return
        self._shown = self.text()
        then, line = self._typed
        self._typed = time.monotonic(), self.getCursorPosition()[0]
        is_same_breath = self._typed[0] - then < 0.005
        if not is_same_breath and (
            self._typed[0] - then > _PAUSE_SECONDS or self._typed[1] != line
        ):
            self._group = object()
        self._session.type(self._document, self._shown, self._group)

    def _after_typing(self, letter: int) -> None:
        offset = self.offset
        tail = self._shown[max(offset - _LETTERS_TO_COMPLETE, 0) : offset]
        if len(tail) == _LETTERS_TO_COMPLETE and tail.isidentifier():
            self.complete()

    def _underline(self) -> None:
        analysis = self._session.analysis
        if not analysis or analysis.document is not self._document:
            return
        # The desk hears of an edit before this does, and the places are in the new text.
        if self._shown != self._document.source.text:
            self._follow()
        self._game = analysis.game or self._game
        self._problems = [
            one for one in analysis.problems if one.place.source is self._document.source
        ]
        for severity, number in UNDERLINES.items():
            self.SendScintilla(self.SCI_SETINDICATORCURRENT, number)
            self.SendScintilla(self.SCI_INDICATORCLEARRANGE, 0, self.length())
            for place in (one.place for one in self._problems if one.severity == severity):
                start = self._position_of(min(place.start, max(len(self._shown) - 1, 0)))
                length = max(self._position_of(place.end) - start, 1)
                self.SendScintilla(
                    self.SCI_INDICATORFILLRANGE, start, min(length, self.length() - start)
                )
