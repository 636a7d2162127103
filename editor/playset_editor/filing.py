"""Opening and saving, with the questions that keep work from being lost."""

from pathlib import Path

from PyQt6.QtCore import Qt
from PyQt6.QtWidgets import QFileDialog, QMessageBox, QWidget

from playset.documents import folders
from playset.documents.problems import ContentError
from playset.engine.targets import UnknownTarget
from playset_editor.document import ChangedOnDisk, LevelDocument

Answer = QMessageBox.StandardButton

_FILTER = "Levels (*.yaml *.yml *.json)"


def ask(
    parent: QWidget | None, text: str, answers: Answer = Answer.Ok, details: str = ""
) -> Answer:
    box = QMessageBox(QMessageBox.Icon.Warning, "Playset", text, answers, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDetailedText(details)
    return Answer(box.exec())


def choose_and_open(parent: QWidget, current: LevelDocument) -> LevelDocument | None:
    name, _ = QFileDialog.getOpenFileName(parent, "Open a level", str(_folder(current)), _FILTER)
    try:
        return LevelDocument.open(name) if name else None
    except (ContentError, UnknownTarget) as error:
        ask(parent, str(error))
        return None


def save(parent: QWidget, document: LevelDocument, *, choose_name: bool = False) -> bool:
    """Returns whether the level was written."""
    path = _choose_name(parent, document) if choose_name or not document.path else document.path
    if path is None:
        return False
    try:
        try:
            document.save(path)
        except ChangedOnDisk:
            question = f"{path.name} has been changed by another program. Replace it with this?"
            if ask(parent, question, Answer.Save | Answer.Cancel) != Answer.Save:
                return False
            document.save(path, overwrite=True)
    except OSError as error:
        ask(parent, f"{path} could not be saved: {error.strerror}. Your work is still here.")
        return False
    return True


def may_close(parent: QWidget, document: LevelDocument) -> bool:
    if document.undo_stack.isClean():
        return True
    answers = Answer.Save | Answer.Discard | Answer.Cancel
    answer = ask(parent, "This level has changes that are not saved.", answers)
    return save(parent, document) if answer == Answer.Save else answer == Answer.Discard


def _folder(document: LevelDocument) -> Path:
    folder = (document.path or document.source.path).parent
    in_library = not document.path and folder.is_relative_to(folders.data_folder("content"))
    return Path.cwd() if in_library else folder


def _choose_name(parent: QWidget, document: LevelDocument) -> Path | None:
    stem = folders.slug(document.level.name if document.level else "") or "level"
    dialog = QFileDialog(parent, "Save the level", str(_folder(document) / f"{stem}.yaml"), _FILTER)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix("yaml")
    return Path(dialog.selectedFiles()[0]) if dialog.exec() else None
