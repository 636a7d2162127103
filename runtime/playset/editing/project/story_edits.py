"""Changes a game's title screen, and its pages of story, ending and credits."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from playset.documents.reading import parse
from playset.documents.writing.text_edits import EditRefused, with_value
from playset.editing.project.dropping import bring_in
from playset.editing.project.project_edit import Changes
from playset.editing.project.theme_edits import ThemeEdits, attempt
from playset.theme.art import PICTURE_SUFFIXES

OF_A_LEVEL = ("before", "after")

Page = dict[str, Any]


class StoryEdits:
    """A `key` names a list of pages: one of the `level`'s, or one of the theme's."""

    def __init__(self, edits: ThemeEdits, level: Path | None) -> None:
        self.theme = edits
        self.level = level

    def pages(self, key: str) -> list[Page]:
        holder = self.theme.merged
        if self.level and key in OF_A_LEVEL:
            holder = parse(self.theme.session.workspace.read(self.level))
        return [one.plain() if one.entries else {"text": one.text} for one in holder[key].items]

    def set_pages(self, key: str, pages: list[Page], group: object = None) -> bool:
        edits = self.theme
        return attempt(edits.session, edits.game, "Story", lambda: self._with(key, pages), group)

    def use_on_page(self, key: str, number: int, file: Path) -> bool:
        """Past the last page, it adds one."""

        def make() -> Changes:
            picture, copies = self._picture(file)
            pages = self.pages(key)
            text = pages[number].get("text") if number < len(pages) else None
            pages[number : number + 1] = [picture | ({"text": text} if text else {})]
            changes = self._with(key, pages)
            return replace(changes, created=copies | changes.created)

        return attempt(self.theme.session, self.theme.game, f"Use {file.name}", make)

    def use_on_title(self, key: str, file: Path) -> bool:
        """As its `logo` or its `icon`."""

        def make() -> Changes:
            picture, copies = self._picture(file)
            if "sheet" in picture:
                raise EditRefused(f"The {key} is a still picture")
            changes = self.theme.changes({("title_screen", key): picture["image"]})
            return replace(changes, created=copies | changes.created)

        return attempt(self.theme.session, self.theme.game, f"Use {file.name}", make)

    def _picture(self, file: Path) -> tuple[Page, dict[Path, bytes]]:
        brought = bring_in(file, self.theme.folder)
        if Path(brought.name).suffix.lower() not in PICTURE_SUFFIXES:
            raise EditRefused("Only a picture can go there")
        return brought.as_picture, brought.copies

    def _with(self, key: str, pages: list[Page]) -> Changes:
        listed = [page["text"] if page.keys() == {"text"} else page for page in pages if page]
        if self.level and key in OF_A_LEVEL:
            edits = {self.level: lambda source: with_value(source, (key,), listed or None)}
            return Changes(edits=dict(edits), unsaved=True)
        return self.theme.changes({(key,): listed or None})
