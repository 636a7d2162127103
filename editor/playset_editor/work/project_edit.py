"""One undoable step that changes, makes, renames or deletes several of a game's files."""

import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from PyQt6.QtGui import QUndoCommand, QUndoStack

from playset.documents.folders import user_folder
from playset.documents.problems import ContentError
from playset.documents.saving import save_atomically, save_together
from playset.documents.source import Source
from playset_editor.work.desk import Desk
from playset_editor.work.document import ChangedOnDisk
from playset_editor.work.ordering import Moves, rename_all


@dataclass
class Changes:
    """They are made in this order. Texts that belong together are left `unsaved`, in tabs."""

    created: dict[Path, bytes] = field(default_factory=dict)
    texts: list[Source] = field(default_factory=list)
    deleted: list[Path] = field(default_factory=list)
    moved: Moves = field(default_factory=dict)
    unsaved: bool = False


def edit_project(
    desk: Desk, label: str, changes: Changes, stack: QUndoStack | None = None, group: object = None
) -> None:
    """The step goes in the current document's history, unless another `stack` is given."""
    assert desk.document
    step = _ProjectEdit(desk, label, changes, stack is None, group)
    (desk.document.undo_stack if stack is None else stack).push(step)


class _ProjectEdit(QUndoCommand):
    """A file that has been changed since is left as it is, and the designer is told."""

    def __init__(
        self, desk: Desk, label: str, changes: Changes, is_at_home: bool, group: object
    ) -> None:
        super().__init__(label)
        self._desk = desk
        self._workspace = desk.workspace
        self._home = desk.document if is_at_home else None
        self.changes = changes
        self.group = group
        self._before = [desk.workspace.read(one.path) for one in changes.texts]
        self._removed: dict[Path, bytes] = {}
        self._folders = {one.parent for one in changes.created if not one.parent.exists()}

    def redo(self) -> None:
        changes = self.changes
        try:
            self._create(changes.created)
            for before, after in zip(self._before, changes.texts, strict=True):
                self._rewrite(before, after)
            self._delete(changes.deleted)
            self._desk.follow_files(rename_all(changes.moved))
        except (OSError, ContentError, ChangedOnDisk) as error:
            self._fail(error)

    def undo(self) -> None:
        changes = self.changes
        try:
            self._desk.follow_files(rename_all({new: old for old, new in changes.moved.items()}))
            self._create(self._removed)
            for before, after in zip(self._before, changes.texts, strict=True):
                self._rewrite(after, before)
            self._uncreate()
        except (OSError, ContentError, ChangedOnDisk) as error:
            self._fail(error)
        self._workspace.files_changed.emit()

    def id(self) -> int:
        return -1 if self.group is None else 1

    def mergeWith(self, other: QUndoCommand | None) -> bool:
        if not isinstance(other, _ProjectEdit) or other.group != self.group:
            return False
        paths = [[one.path for one in step.changes.texts] for step in (self, other)]
        if paths[0] == paths[1]:
            self.changes = replace(self.changes, texts=other.changes.texts)
        return paths[0] == paths[1]

    def _create(self, files: dict[Path, bytes]) -> None:
        missing = {path: data for path, data in files.items() if not path.exists()}
        for path in files.keys() - missing.keys():
            if path.read_bytes() != files[path]:
                self._tell_of(path)
        save_together(missing)

    def _uncreate(self) -> None:
        for path, data in self.changes.created.items():
            document = self._workspace.find(path)
            if (document.source.encode() if document else path.read_bytes()) != data:
                self._tell_of(path)
                continue
            path.unlink(missing_ok=True)
            if document:
                self._desk.close(document)
        for folder in self._folders:
            with suppress(OSError):
                folder.rmdir()
                folder.parent.rmdir()

    def _rewrite(self, before: Source, after: Source) -> None:
        document = self._workspace.find(before.path)
        if self._home and document is self._home and document.source.text == before.text:
            # Its own history holds this very step.
            is_saved = not (self._home.is_modified or self.changes.unsaved)
            self._home.show(after)
            if is_saved:
                self._home.save()
        elif self._workspace.read(before.path).text != before.text:
            self._tell_of(before.path)
        elif document or self.changes.unsaved:
            document = document or self._workspace.open(before.path)
            is_saved = not (document.is_modified or self.changes.unsaved)
            document.change(self.text(), after)
            if is_saved:
                document.save()
        else:
            save_atomically(after.path, after.encode())

    def _delete(self, paths: list[Path]) -> None:
        """With any unsaved text, they are kept in the data folder, since no history lasts."""
        self._removed = {}
        for path in paths:
            document = self._workspace.find(path)
            self._removed[path] = document.source.encode() if document else path.read_bytes()
        kept = user_folder() / "deleted" / str(time.time_ns())
        save_together({kept / path.name: data for path, data in self._removed.items()})
        for path in paths:
            path.unlink(missing_ok=True)
        for document in filter(None, map(self._workspace.find, paths)):
            self._desk.close(document)

    def _tell_of(self, path: Path) -> None:
        self._desk.message_posted.emit(f"{path.name} has changed since, so it was left as it is.")

    def _fail(self, error: Exception) -> None:
        reason = error.strerror if isinstance(error, OSError) else "a file has changed on the disk"
        self._desk.message_posted.emit(f"{self.text()} could not be finished: {reason}.")
