"""What the editor remembers between runs. None of it is anyone's work."""

from pathlib import Path

from PyQt6.QtCore import QByteArray, QSettings

from playset.documents.folders import user_folder

_RECENT_KEPT = 10


class Preferences:
    def __init__(self) -> None:
        self._kept = QSettings(str(user_folder() / "editor.ini"), QSettings.Format.IniFormat)

    @property
    def recent(self) -> list[Path]:
        """The latest first, and only those that are still there."""
        names = self._kept.value("recent")
        listed = names if isinstance(names, list) else [names]
        return [Path(one) for one in listed if isinstance(one, str) and Path(one).is_file()]

    def note(self, path: Path) -> None:
        paths = dict.fromkeys([path, *self.recent])
        self._kept.setValue("recent", [str(one) for one in paths][:_RECENT_KEPT])

    def flag(self, name: str, usual: bool) -> bool:
        return str(self._kept.value(name, usual)).lower() == "true"

    def text(self, name: str) -> str:
        return str(self._kept.value(name, ""))

    def layout(self, name: str) -> QByteArray:
        found = self._kept.value(name)
        return found if isinstance(found, QByteArray) else QByteArray()

    def flush(self) -> None:
        self._kept.sync()

    def keep(self, name: str, value: bool | str | QByteArray) -> None:
        self._kept.setValue(name, value)
