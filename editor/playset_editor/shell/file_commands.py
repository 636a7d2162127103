"""Opening, saving and closing, with the questions that keep work from being lost."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PyQt6.QtWidgets import QFileDialog, QWidget

from playset import templates
from playset.documents import folders
from playset.documents.causes import Cause
from playset.documents.problems import ContentError, Report, mistake
from playset.documents.source import Place, Source
from playset.documents.writing import yaml_writer
from playset.editing.document import ChangedOnDisk, Document
from playset.editing.project.level_edits import placing
from playset.editing.project.project_edit import Changes, edit_project
from playset.editing.session import EditorSession
from playset.engine.targets import locate
from playset_editor.qt import chosen_path
from playset_editor.shell import recovery
from playset_editor.shell.dialogs.questions import CANCEL, ask
from playset_editor.shell.preferences import Preferences

_FILTER = "Playset files (*.yaml *.yml *.json)"


class FileCommands:
    def __init__(self, session: EditorSession, window: QWidget, preferences: Preferences) -> None:
        self._session = session
        self._window = window
        self._preferences = preferences
        self._workspace = session.workspace
        self.journal = recovery.Journal(session.workspace)
        self.journal.failed.connect(session.tell)

    def open_target(self, target: str | Path) -> None:
        """A file, a level to make, or a game. Raises UnknownTarget or ContentError."""
        path = Path(os.path.abspath(target))  # noqa: PTH100 - `resolve` would rename a linked game.
        path = path if folders.is_document(path) else locate(target)
        if path.name != Path(target).name:
            path = self.way_into(path)
        try:
            self._session.show(self._document(path))
        except OSError as error:
            raise mistake(
                Cause.UNREADABLE_FILE,
                Place(Source(path, "")),
                f"cannot read the file: {error.strerror}",
                "check its name and its permissions",
            ) from None

    def way_into(self, ruleset: Path) -> Path:
        """A game opens at its first level, or else at its rules."""
        return next(iter(folders.level_files(ruleset.parent)), ruleset)

    def open(self, path: Path) -> Document | None:
        try:
            document = self._document(path)
        except OSError as error:
            ask(self._window, f"{path} could not be opened: {error.strerror}.")
            return None
        self._session.show(document)
        return document

    def choose_and_open(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self._window, "Open", str(self.folder), _FILTER)
        for name in names:
            self.open(Path(name))

    def save(self, document: Document, path: Path | None = None) -> bool:
        """Returns whether the file now holds the document."""
        if document.is_built_in and path is None:
            self._session.tell("This is a built-in file, so there is nothing to save.")
            return True
        try:
            try:
                document.save(path)
            except ChangedOnDisk:
                question = f"{document.path.name} has been changed by another program."
                if ask(self._window, question, "Replace it with mine", CANCEL) == CANCEL:
                    return False
                document.save(overwrite=True)
        except OSError as error:
            text = f"{path or document.path} could not be saved: {error.strerror}.\n\n"
            text += "Nothing on the disk has changed, and your work is still here."
            answer = ask(self._window, text, "Save somewhere else…", CANCEL)
            return answer != CANCEL and self.save_as(document)
        self._preferences.note(document.path)
        self._session.tell(f"Saved {document.path.name}.")
        return True

    def save_as(self, document: Document) -> bool:
        dialog = QFileDialog(
            self._window, "Save as", str(self.folder / document.path.name), _FILTER
        )
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("yaml")
        path = chosen_path(dialog)
        if path and (
            self._workspace.find(path) not in (None, document) or folders.is_built_in(path)
        ):
            ask(
                self._window,
                f"{path.name} is open in another tab, or built in. Choose another name.",
            )
            return False
        return path is not None and self.save(document, path)

    def save_all(self) -> bool:
        unsaved = [one for one in self._workspace.documents if one.is_modified]
        saved = [self.save(one) for one in unsaved if self._belongs_on_disk(one)]
        return all(saved)

    def _belongs_on_disk(self, document: Document) -> bool:
        """A file that another program removed comes back only if the designer says so."""
        with suppress(OSError):
            document.look_at_disk()
        if not document.is_deleted:
            return True
        question = (
            f"{document.path.name} has been removed by another program, and has unsaved changes."
        )
        return ask(self._window, question, "Put it back", "Leave it out") == "Put it back"

    def may_let_go(self, documents: list[Document]) -> bool:
        unsaved = [one for one in documents if one.is_modified]
        if not unsaved:
            return True
        names = "\n".join(f"    {one.path.name}" for one in unsaved)
        answer = ask(
            self._window, f"These changes are not saved:\n\n{names}", "Save", "Discard", CANCEL
        )
        return all(map(self.save, unsaved)) if answer == "Save" else answer == "Discard"

    def close(self, document: Document) -> None:
        if self.may_let_go([document]) and document in self._workspace.documents:
            self._session.close(document)

    def reorder(self, files: list[Path], moved: Path) -> None:
        edit_project(self._session, "Move", lambda: Changes(edits=placing(files, [moved])))

    def has_saved_for(self, purpose: str) -> bool:
        """Offers to save what is unsaved."""
        if not any(one.is_modified for one in self._workspace.documents):
            return True
        question = f"Your changes must be saved before they can be {purpose}."
        return ask(self._window, question, "Save all", CANCEL) != CANCEL and self.save_all()

    def trash(self, path: Path) -> None:
        document = self._workspace.find(path)
        question = f"Move {path.name} to the trash?"
        if ask(self._window, question, "Move to trash", CANCEL) == CANCEL:
            return
        ruleset = folders.document_in(folders.project_of(path), "ruleset")
        if document is self._session.document and ruleset:
            # The step needs a history that outlasts the level's own tab.
            others = [one for one in self._workspace.documents if one is not document]
            self.open(others[0].path if others else ruleset)
        if edit_project(self._session, "Delete", lambda: Changes(deleted=[path])):
            self._session.tell(f"Deleted {path.name}. Undo brings it back.")

    def offer_recovery(self) -> None:
        for leftover in recovery.leftovers():
            paths = [one.path for one in leftover.sources]
            since = " (the file has changed since)"
            lines = (f"{path}{since}" if path in leftover.outrun else path for path in paths)
            names = "\n".join(f"    {line}" for line in lines)
            text = f"The editor stopped before these were saved:\n\n{names}"
            answer = ask(self._window, text, "Bring them back", "Discard", "Not now")
            if answer == "Discard" or (answer != "Not now" and self._recover(leftover.sources)):
                leftover.discard()

    def _recover(self, sources: list[Source]) -> bool:
        """As edits, so undoing shows what the files hold. Returns whether all are safe again."""
        documents = [self.open(source.path) for source in sources]
        for document, source in zip(documents, sources, strict=True):
            if document:
                document.change("Recover", replace(source, path=document.path))
        return self.journal.write() and all(documents)

    def _document(self, path: Path) -> Document:
        is_new = not path.exists() and not self._workspace.find(path)
        document = self._workspace.open(path, self._first_text(path) if is_new else "")
        if not (is_new or document.is_built_in):
            self._preferences.note(path)
        return document

    def _first_text(self, path: Path) -> str:
        beside = folders.document_in(folders.project_of(path), "ruleset")
        game = None
        with suppress(ContentError):
            game = self._workspace.game(beside, Report()) if beside else None
        if path.stem == "theme":
            return templates.first_theme(game.folders if game else [])
        if path.stem == "ruleset" or path.parent.name == "boards" or (beside and not game):
            return yaml_writer.document({"format": 1})
        with self._workspace.reading():
            return templates.blank_level(game or templates.game_with_a_legend(), "Untitled")

    @property
    def folder(self) -> Path:
        document = self._session.document
        return document.path.parent if document and not document.is_built_in else Path.cwd()
