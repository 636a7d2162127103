"""One level in the making: the editor's own session on it, its proof, and its keeping."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from playset.app.maker import limits
from playset.app.maker.level_files import MadeLevels
from playset.app.maker.level_texts import Proof, stored_text
from playset.app.maker.proofs import proof_of
from playset.boards.generating import generate
from playset.documents.folders import user_folder
from playset.documents.nodes import Node
from playset.documents.problems import ContentError, Report
from playset.documents.writing.text_edits import with_value
from playset.editing.analysis import Analysis
from playset.editing.boards.board_editor import Spacing
from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.hex_editor import HexEditor
from playset.editing.boards.tool import Tool
from playset.editing.host import EditingHost
from playset.editing.session import EditorSession
from playset.editing.sheets.setups import with_setup
from playset.editing.sheets.territory_map import TerritoryMap
from playset.editing.sliced_task import SlicedTask
from playset.editing.tools import grid_painting, hex_painting, hex_territories
from playset.editing.workspace import Workspace
from playset.engine.game import Game
from playset.playtest.balancing import ROUNDS
from playset.playtest.maps import MapOrder
from playset.playtest.orders import Order, UnmetOrder, WrongOrder
from playset.playtest.puzzles import PuzzleMaker, PuzzleOrder
from playset.search.solver import is_puzzle
from playset.search.thinking import Search
from playset.services import clock
from playset.theme.theme import Theme
from playset.translation.words import tr

_TOOLS: tuple[type[Tool[Any]], ...] = (
    grid_painting.GridBrush,
    grid_painting.GridEraser,
    hex_painting.HexBrush,
    hex_painting.HexEraser,
    hex_territories.HexRemove,
    hex_territories.HexBridge,
    hex_territories.HexOwner,
    hex_territories.HexCount,
)
_FOR_A_FINGER = Spacing(margin=24, handle_gap=15, handle_reach=24)
_HURRY_SECONDS = 0.3
# Short, so that a phone makes one in a few seconds.
_GENERATED = PuzzleOrder(size=(8, 6), lengths=(4, 8))


class TouchHost(EditingHost):
    is_pointer_down = False


class _OneGame(Workspace):
    """The game never changes, so no stroke waits for a look at its files."""

    def __init__(self, host: EditingHost, game: Game, theme: Theme) -> None:
        super().__init__(host)
        self._game = game
        self._theme = theme

    def ruleset_of(self, level: Node, report: Report) -> Path:
        return self._game.path

    def game(self, ruleset: Path, report: Report) -> Game:
        return self._game

    def theme(self, game: Game, report: Report, only_for: Node | None = None) -> Theme:
        return self._theme


class Drawing:
    """It has no `id` until it is first stored, which a blank level is once it has been changed.

    `own_moves` are those with which its maker last won it. Raises ContentError.
    """

    def __init__(self, game: Game, theme: Theme, files: MadeLevels, text: str) -> None:
        self.game = game
        self.id = ""
        self.stored = ""
        self.own_moves: Sequence[str] = ()
        self.host = TouchHost()
        session = self.session = EditorSession(self.host, _OneGame(self.host, game, theme))
        self.playtest = session.playtest
        self.playtest.max_megabytes = limits.MEGABYTES
        self.playtest.is_thorough = False
        self.document = session.workspace.open(user_folder() / "unsaved" / "level.yaml", text)
        session.show(self.document)
        self.editor = self._editor_for(self.analysis)
        session.analysed.connect(lambda: self.editor.take(self.analysis))
        self._files = files
        self._first_text = text
        self._kept_for: object = None
        self._generating = SlicedTask(self.host)
        self.document.changed.connect(self._generating.stop)

    @property
    def analysis(self) -> Analysis:
        assert self.session.analysis
        return self.session.analysis

    @property
    def text(self) -> str:
        return self.document.source.text

    @property
    def proof(self) -> Proof:
        verdict = self.playtest.verdict
        return proof_of(self.analysis.start, verdict.solution if verdict else None, self.own_moves)

    @property
    def can_generate(self) -> bool:
        return isinstance(self.editor, HexEditor) or is_puzzle(self.game.rules)

    @property
    def long_work(self) -> str:
        """What it has been asked to do, and is still doing."""
        if self.playtest.is_balancing and self.playtest.balancing:
            return tr(
                "Balancing: setup {number} of at most {most}…",
                number=self.playtest.balancing.rounds,
                most=ROUNDS,
            )
        return tr("Generating…") if self._generating.is_running else ""

    def work(self) -> None:
        """Takes a frame's share of the searches."""
        self.host.run_due()
        balancing = self.playtest.balancing
        if balancing and balancing.styles:
            self.playtest.drop_balancing()
            self.session.edit("Balance", lambda source: with_setup(source, balancing.setup))
        self.keep()

    def hurry(self) -> None:
        """Gives the solver a moment, for a button that was pressed just after a stroke."""
        deadline = clock().perf_counter() + _HURRY_SECONDS
        while self._is_solving and clock().perf_counter() < deadline:
            self.work()

    @property
    def _is_solving(self) -> bool:
        return bool(self.playtest.verdict and not self.playtest.verdict.solution)

    def keep(self, *, even_unchanged: bool = False) -> None:
        """Stores it with its proof, if either has changed. A stroke is stored when it ends."""
        verdict = self.playtest.verdict
        state = (self.text, verdict and verdict.solution, self.own_moves)
        is_untouched = not (self.id or even_unchanged) and self.text == self._first_text
        if state == self._kept_for or is_untouched or self.editor.is_busy:
            return
        self._kept_for = state
        text = stored_text(self.text, self.proof)
        if text != self.stored and (level_id := self._files.keep(self.id, self.stored, text)):
            self.id = level_id
            self.stored = text

    def balance(self) -> None:
        if self.playtest.can_balance:
            self.playtest.balance()
        else:
            self.session.tell(tr("Draw a map that can be played, and then it can be balanced."))

    def stop_long_work(self) -> None:
        self._generating.stop()
        self.playtest.drop_balancing()

    def generate(self, seed: int) -> None:
        """In place of what is drawn. Undo brings that back."""
        editor = self.editor
        if isinstance(editor, GridEditor):
            self._generating.start(self._make_a_puzzle(seed))
            return
        order = MapOrder("", len(editor.seated))
        land = TerritoryMap.of(generate(order.plan, seed), order.size)
        editor.write("Generate", partial(editor.sheet.drawn_anew, land))

    def _make_a_puzzle(self, seed: int) -> Search[None]:
        like = self.editor.analysis.level
        assert like
        try:
            order = Order(PuzzleMaker(self.game.rules, like, _GENERATED), seed)
            (made,) = yield from order.search()
        except (WrongOrder, UnmetOrder):
            self.session.tell(tr("No puzzle came of that. Try again, or draw one."))
            return
        source = self.document.source
        for key, value in {"map": made.values["map"], "board": None, "setup": None}.items():
            source = with_value(source, (key,), value)
        self.document.change("Generate", source)

    def _editor_for(self, analysis: Analysis) -> GridEditor | HexEditor:
        editor: GridEditor | HexEditor
        if GridEditor.can_show(analysis):
            editor = GridEditor(self.session, analysis, _TOOLS)
            editor.limit = limits.SQUARES
            editor.shows_names = False
            editor.toggles["grid"] = True
        elif HexEditor.can_show(analysis):
            editor = HexEditor(self.session, analysis, _TOOLS)
            editor.limit = limits.HEXES
        else:
            raise ContentError(*analysis.errors)
        editor.spacing = _FOR_A_FINGER
        editor.take(analysis)
        return editor
