"""The places on a board in the making, for the keys and for those who cannot see it."""

from playset.boards.regions import spoken
from playset.editing.boards.grid_editor import GridEditor
from playset.editing.boards.hex_editor import HexEditor
from playset.scene.overlay import Rect
from playset.translation.words import tr, tr_label, translatable
from playset.ui.screen import Described

_TARGET = 24
_HANDLES = {
    "left": translatable("Add a column at the left"),
    "right": translatable("Add a column at the right"),
    "top": translatable("Add a row at the top"),
    "bottom": translatable("Add a row at the bottom"),
}


def board_spots(editor: GridEditor | HexEditor) -> list[Described]:
    """Its squares or territories, and then the handles at its edges. Each spot is a number."""
    named = _squares(editor) if isinstance(editor, GridEditor) else _territories(editor)
    for edge, at in editor.edges.handles().items():
        named.append((tr(_HANDLES[edge]), Rect.around(*at, _TARGET, _TARGET)))
    return [Described(words, rect, number) for number, (words, rect) in enumerate(named)]


def _squares(editor: GridEditor) -> list[tuple[str, Rect]]:
    grid = editor.grid
    names = editor.game.rules.names
    legend = editor.game.rules.legend.items()
    held = {symbol: tr_label(phrase) for symbol, found in legend if (phrase := found.phrase(names))}
    side = editor.camera.pixels_per_site
    board = editor.view.board
    cells = [editor.cells_of(site)[0] for site in range(board.size)]
    middles = editor.pixels([(column + 0.5, -row - 0.5) for column, row in cells])
    return [
        (
            ", ".join(filter(None, [board.name(site), held.get(grid[cell])])),
            Rect.around(*at, side, side),
        )
        for site, (cell, at) in enumerate(zip(cells, middles, strict=True))
    ]


def _territories(editor: HexEditor) -> list[tuple[str, Rect]]:
    found = []
    described = editor.analysis.described
    for name in editor.territories.territories:
        setup = described["setup"][name].entries if described else {}
        words = [spoken(name), *(f"{key} {value.text}" for key, value in setup.items())]
        found.append((", ".join(words), Rect.around(*editor.stand(name), _TARGET, _TARGET)))
    return found
