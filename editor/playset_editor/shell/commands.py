"""What each command does just now. One that is not listed is greyed out."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path

from PyQt6.QtWidgets import QWidget

from playset.documents.folders import is_built_in
from playset.documents.problems import ContentError
from playset.documents.reading import parse
from playset.editing.project.level_edits import renaming
from playset.editing.project.project_edit import edit_project, redo, undo
from playset.editing.session import EditorSession
from playset_editor.panels.playtesting.generating import can_generate, generate_into
from playset_editor.shell.dialogs.import_export import ImportExportCommands
from playset_editor.shell.dialogs.inherited import show_inherited
from playset_editor.shell.dialogs.linked_levels import open_link
from playset_editor.shell.dialogs.manual import Manual
from playset_editor.shell.dialogs.new_files import NewFileCommands
from playset_editor.shell.dialogs.publishing import PublishCommands
from playset_editor.shell.dialogs.questions import ask
from playset_editor.shell.file_commands import FileCommands
from playset_editor.shell.level_board import LevelBoard, ask_for_a_name
from playset_editor.shell.workbench import Workbench
from playset_editor.text.topics import topic_at

Acts = dict[str, Callable[[], object]]

_KEYS = """In the picture
    1 to 9, and 0: a tool. A brush's own character: that brush.
    Right button: erase. Alt and click: pick.
    Wheel: zoom. Middle button, or Space and drag: pan.
    Esc: give up a stroke, or deselect. Delete: erase the selection.
    The squares outside a map's edges resize it.

In the text
    Ctrl+Space, or Cmd+. on a Mac: complete a word. Rest the pointer on one for help.
    F12, or Ctrl and click: go to its definition. F1: its page of the manual.

In play
    F5 or Esc: back to editing. Alt+Left and Alt+Right: step through the moves."""


class Commands:
    def __init__(
        self,
        session: EditorSession,
        window: QWidget,
        bench: Workbench,
        files: FileCommands,
        creating: NewFileCommands,
        publishing: PublishCommands,
        board: LevelBoard,
    ) -> None:
        self._session = session
        self._window = window
        self._bench = bench
        self._files = files
        self._creating = creating
        self._publishing = publishing
        self._board = board
        self._exchanging = ImportExportCommands(session, window, files, creating)
        self.manual: Manual | None = None

    def available(self) -> Acts:
        creating = self._creating
        window = self._window
        acts: Acts = {
            "new_level": creating.new_level,
            "new_map": partial(creating.new_level, of_regions=True),
            "new_game": creating.new_game,
            "open": self._files.choose_and_open,
            "open_link": partial(open_link, self._session, window, self._files, creating),
            "import": self._exchanging.choose_and_import,
            "quit": window.close,
            "manual": self._open_manual,
            "keys": partial(ask, window, _KEYS),
            "about": lambda: ask(
                window, f"Playset {version('playset')}\nSmall games made from data."
            ),
        }
        if self._board.isVisible():
            return acts | self._of_the_game() | self._board.commands()
        acts |= self._of_the_game() | self._of_the_document()
        return acts | self._of_the_focus() | self._of_play()

    def of_level(self, path: Path | None) -> Acts:
        levels = self._bench.project.levels
        if path is None or path not in levels or is_built_in(path):
            return {}
        acts: Acts = {
            "duplicate": partial(self._creating.duplicate, path),
            "trash": partial(self._files.trash, path),
            "rename": partial(self._rename, path),
        }
        index = levels.index(path)
        others = levels[:index] + levels[index + 1 :]
        for name, place in (("earlier", index - 1), ("later", index + 1)):
            if 0 <= place < len(levels):
                acts[name] = partial(
                    self._files.reorder, [*others[:place], path, *others[place:]], path
                )
        return acts

    def _of_the_game(self) -> Acts:
        game = self._session.analysis.game if self._session.analysis else None
        acts: Acts = {"save_all": self._files.save_all} if self._session.document else {}
        if game:
            acts["export_game"] = partial(self._exchanging.export, whole=True)
            acts["check_project"] = partial(self._publishing.check, game)
            acts["publish"] = partial(self._publishing.publish, game)
            acts["try_on_phone"] = partial(self._publishing.try_on_phone, game)
        return acts

    def _of_the_document(self) -> Acts:
        document = self._session.document
        files = self._files
        bench = self._bench
        if document is None:
            return {}
        history = document.history
        acts: Acts = {
            "save": partial(files.save, document),
            "save_as": partial(files.save_as, document),
            "close": partial(files.close, document),
            "find": bench.find_text,
            "replace": partial(bench.find_text, replaces=True),
            "looks": bench.show_looks,
            "text": self._toggle_text,
            "next_tab": partial(bench.tabs.turn, 1),
            "previous_tab": partial(bench.tabs.turn, -1),
            "reset_layout": bench.reset_layout,
        }
        if (analysis := self._session.analysis) and analysis.game:
            if len(analysis.game.lineage) > 1 and analysis.theme:
                where = (self._session, self._window, files)
                acts["inherited"] = partial(show_inherited, *where, analysis.game)
            if bench.looks.can_add_pieces:
                acts["new_piece"] = bench.looks.new_piece
            if analysis.start and not analysis.game.rules.dynamics:
                acts["profile"] = partial(bench.profiler.start, analysis.start)
            if document.kind == "level" and not analysis.errors:
                acts["copy_link"] = partial(self._publishing.copy_link, analysis.game, document)
            if document.kind == "level":
                acts["export_level"] = partial(self._exchanging.export, whole=False)
        if (editor := bench.canvas_controller.editor) and can_generate(editor):
            acts["generate"] = partial(generate_into, editor, bench.palette_panel)
        acts |= {"undo": partial(undo, self._session, history)} if history.last else {}
        acts |= {"redo": partial(redo, self._session, history)} if history.next else {}
        return acts | self.of_level(document.path)

    def _of_the_focus(self) -> Acts:
        editor = self._bench.canvas_controller.active_editor
        text = self._bench.text
        if text and self._window.focusWidget() is text:
            edits = {"cut": text.cut, "copy": text.copy, "paste": text.paste}
            zooms: Acts = {
                "zoom_in": text.zoomIn,
                "zoom_out": text.zoomOut,
                "zoom_fit": partial(text.zoomTo, 0),
            }
            return {
                **edits,
                **zooms,
                "delete": text.removeSelectedText,
                "select_all": text.selectAll,
                "definition": text.go_to_definition,
            }
        return editor.commands() if editor and not editor.is_busy else {}

    def _of_play(self) -> Acts:
        preview_session = self._session.preview_session
        if preview_session.stage:
            back = partial(preview_session.step, -1)
            forward = partial(preview_session.step, 1)
            return {"play": preview_session.stop, "step_back": back, "step_forward": forward}
        if not preview_session.can_start:
            return {}
        return {"play": partial(self._play, False), "resume": partial(self._play, True)}

    def _play(self, resume: bool) -> None:
        self._bench.canvas.setFocus()
        self._session.preview_session.start(resume=resume)

    def _rename(self, path: Path) -> None:
        try:
            old = parse(self._session.workspace.read(path))["name"].text
        except ContentError:
            self._session.tell("The text has a mistake, which must be fixed first.")
            return
        if name := ask_for_a_name(self._window, old):
            edit_project(self._session, "Rename", partial(renaming, path, name))

    def _open_manual(self) -> None:
        document = self._session.document
        text = self._bench.text
        topic = ("editor.md" if document else "tutorial.md", "")
        if self._board.isVisible():
            topic = ("editor.md#all-levels", "")
        elif document and text and self._window.focusWidget() is text:
            topic = topic_at(document.source.text, text.offset, document.kind)
        self.manual = self.manual or Manual(self._window)
        self.manual.open_at(*topic)

    def _toggle_text(self) -> None:
        bench = self._bench
        bench.show_text(not bench.shows_text, remember=True)
        (bench.text if bench.shows_text and bench.text else bench.canvas).setFocus()
