"""A margin that shows how much of the time each line of the rules takes."""

from PyQt6.Qsci import QsciScintilla, QsciStyle
from PyQt6.QtGui import QColor

from playset.documents.problems import percentage
from playset_editor import appearance

MARGIN = 2

_LEAST_SHOWN = 0.01
_COSTLY = 0.15
# Above those of the lexer and of Scintilla itself.
_PLAIN_STYLE, _COSTLY_STYLE = 60, 61


def show_costs(view: QsciScintilla, shares: dict[int, float]) -> None:
    """By line, from 1. With none, the margin closes."""
    view.clearMarginText()
    view.setMarginType(MARGIN, QsciScintilla.MarginType.TextMarginRightJustified)
    view.setMarginWidth(MARGIN, "100%0" if shares else "")
    paper = QColor(appearance.scheme().base)
    font = view.lexer().font(0)
    plain = QsciStyle(_PLAIN_STYLE, "cost", QColor(appearance.scheme().dim), paper, font)
    costly = QsciStyle(_COSTLY_STYLE, "high cost", QColor(appearance.ERROR), paper, font)
    for line, share in shares.items():
        if share >= _LEAST_SHOWN:
            view.setMarginText(
                line - 1, f"{percentage(share)} ", costly if share >= _COSTLY else plain
            )
    if not shares:
        view.setMarginWidth(MARGIN, 0)
