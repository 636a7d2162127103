"""Cards and piles in words, for a screen reader."""

from playset.engine.moves import spell
from playset.engine.position import Position
from playset.stage.board.view import BoardView
from playset.translation.words import tr, tr_name


def spoken_card(view: BoardView, position: Position, card: int) -> str:
    return tr("face-down card") if position.is_unseen(card) else view.theme.cards.faces[card].spoken


def spoken_pile(position: Position, number: int) -> str:
    board = position.level.board
    names = position.rules.names
    pile, holder = position.pile_numbered(number)
    whose = "" if pile.per == "game" else spell(holder, pile.holder, board, names)
    words = {"player": f"{whose}'s {tr_name(pile.name)}", "site": f"{whose} {tr_name(pile.name)}"}
    return words.get(pile.per, f"{tr_name(pile.name)} {whose}").strip().replace("_", " ")


def spoken_contents(view: BoardView, position: Position, number: int) -> str:
    """From the bottom up, with those that are face down counted first."""
    cards = position.piles[number]
    pile, _ = position.pile_numbered(number)
    look = view.theme.cards.piles[pile.name]
    seen = [card for card in cards if not (position.is_unseen(card) or look.is_face_down)]
    words = (
        [tr("{count} face down", count=len(cards) - len(seen))] if len(seen) < len(cards) else []
    )
    words += [
        spoken_card(view, position, card) for card in (sorted(seen) if look.is_sorted else seen)
    ]
    return f"{spoken_pile(position, number)}: {', '.join(words)}"
