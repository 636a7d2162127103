"""Takes the levels of a link, such as one from the level maker, into their game."""

from dataclasses import replace

from PyQt6.QtGui import QGuiApplication
from PyQt6.QtWidgets import QInputDialog, QWidget

from playset import templates
from playset.app import links
from playset.documents.loading import read_document
from playset.documents.problems import ContentError, Report, counted, quoted
from playset.documents.source import Source
from playset.documents.writing.text_edits import EditRefused, with_value
from playset.editing.session import EditorSession
from playset.engine.game import Game
from playset.exchange import importing
from playset_editor.shell.dialogs.new_files import NewFileCommands
from playset_editor.shell.dialogs.questions import ask
from playset_editor.shell.file_commands import FileCommands

_LONGEST_STEM = 60


def open_link(
    session: EditorSession, window: QWidget, files: FileCommands, creating: NewFileCommands
) -> None:
    clipboard = QGuiApplication.clipboard()
    copied = clipboard.text() if clipboard and links.fragment_in(clipboard.text()) else ""
    prompt = "Paste the link to a level, or to a pack:"
    text, is_given = QInputDialog.getMultiLineText(window, "Open Link", prompt, copied)
    if not is_given:
        return
    wanted = links.fragment_in(text)
    kind: links.LinkKind = "pack" if "pack" in wanted else "text"
    if kind not in wanted:
        ask(window, "That is not a link to a level. Copy all of it, and try again.")
        return
    game = _game_for(wanted["game"], list(creating.games_on_offer().values()))
    if game is None:
        ask(window, f"The link is for the game {quoted(wanted['game'])}. Open that game first.")
        return
    try:
        levels = [links.link_source(data) for data in links.levels_in(kind, wanted[kind])]
        names = [read_document(one, "level", Report())["name"].text for one in levels]
        if own := creating.own(game):
            sources = _placed(levels, names, own)
            importing.write(sources, [], game)
            files.open(sources[0].path)
            session.tell(f"Added {counted(len(sources), 'level')} to {own.name}.")
    except ContentError as error:
        ask(window, f"The link could not be opened: {error.problems[0].message}.")
    except (EditRefused, OSError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        ask(window, f"Its levels could not be saved: {reason}.")


def _game_for(name: str, games: list[Game]) -> Game | None:
    """The first that is that game, or the copy that the editor makes of it."""
    return next((one for one in games if one.id in (name, f"my-{name}")), None)


def _placed(levels: list[Source], names: list[str], game: Game) -> list[Source]:
    """After the game's other levels."""
    folder = game.path.parent / "levels"
    paths = templates.next_levels_in(folder, [name[:_LONGEST_STEM] for name in names])
    return [
        with_value(with_value(replace(level, path=path), ("game",), game.id), ("order",), None)
        for level, path in zip(levels, paths, strict=True)
    ]
