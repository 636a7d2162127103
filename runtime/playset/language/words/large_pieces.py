"""The built-in words for pieces that are `joined` over several sites, or `stacked` on one."""

from playset.language.ir import Effect
from playset.language.words.word import Word

LARGE_PIECE_TOPICS = {
    "Joined pieces": [
        Word(
            "whole(of: sites) -> sites",
            "All the cells of the pieces that are on any of these sites.",
            "whole(first(stone))",
            "whole_pieces(s, b, {0})",
            needs="joined",
        ),
        Word(
            "pieces(on: sites) -> sites",
            "The first cell of each of those pieces, to choose, count or loop over.",
            "size(pieces(stone))",
            "first_cells(s, b, {0})",
            needs="joined",
        ),
        Word(
            "can_turn(piece: site, degrees: number, inside: sites = empty) -> flag",
            "Whether there is room for it once it has turned about that cell.",
            "can_turn(first(stone), 90)",
            "can_turn(s, b, {0}, {1}, {2})",
            needs="joined",
        ),
    ],
    "Stacked pieces": [
        Word(
            "stack(on: sites) -> stacks",
            "Every piece on these sites, from the top down, to choose, count or loop over.",
            "count(owner[p] == mover for p in stack(at))",
            "stacks_on(s, {0}, ANY_OWNER)",
            needs="stacked",
        ),
        Word(
            "pieces_of(owner: player) -> stacks",
            "Every piece of theirs, covered or not.",
            "size(pieces_of(mover))",
            "stacks_on(s, load(s, OCCUPIED), {0})",
            needs="stacked",
        ),
        Word(
            "level(of: stacked) -> number",
            "Its place in its stack, from 1 at the bottom.",
            "level(chosen)",
            "({0} // b[SITES] + 1)",
            needs="stacked",
        ),
    ],
}

LARGE_PIECE_TWINS = (
    Word(
        "fits(piece: site, inside: sites = empty) -> sites",
        "Where that cell can go, with the whole piece inside or where it is now.",
        "fits(first(stone))",
        "room_for(s, b, {0}, {1})",
        needs="joined",
    ),
    Word(
        "turn(piece: site, degrees: number)",
        "Turns it anticlockwise about that cell, in quarter turns, capturing what is there.",
        "turn(first(stone), 360)",
        "turn_whole(s, b, w, {place}, {0}, {1})",
        Effect.CHANGE,
        needs="joined",
    ),
    Word(
        "size(of: stacks) -> number",
        "How many pieces there are.",
        "size(stack(at))",
        "count_stacked(s, b, w, {0})",
        needs="stacked",
    ),
    Word(
        "move(piece: stacked, to: site)",
        "Takes it out of its stack, and lays it on top there.",
        "move(chosen, at)",
        "move_stacked(s, b, w, {place}, {0}, {1})",
        Effect.CHANGE,
        needs="stacked",
    ),
    Word(
        "move(from: site, to: site, count: number)",
        "Moves so many from the top, in their order.",
        "move(first(stone), at, 1)",
        "move_several(s, b, w, {place}, {0}, {1}, {2})",
        Effect.CHANGE,
        needs="stacked",
    ),
    Word(
        "remove(piece: stacked)",
        "Takes it out of its stack.",
        "remove(chosen)",
        "remove_tops(s, b, w, {place}, only(lift_to_top(s, b, w, {place}, {0})))",
        Effect.CHANGE,
        needs="stacked",
    ),
)

# The kernel's functions that stand in for others in such a game. With none, there is no such word.
CODE_BY_FORM = {
    "joined": {
        "put": "put_joined(s, b, w, {place}, {0}, {1}, {2})",
        "move": "move_whole(s, b, w, {place}, {0}, {1})",
        "remove": "remove_cells(s, b, w, {place}, {0})",
        "fall": "fall_whole(s, b, w, {place}, {0}, {1}, {2})",
    },
    "stacked": {
        "put": "put_on_top(s, b, w, {place}, {0}, {1}, {2})",
        "move": "move_top(s, b, w, {place}, {0}, {1})",
        "remove": "remove_tops(s, b, w, {place}, {0})",
        "fall": "",
    },
}
# What must follow any other step that may have taken a piece away.
TIDYING = {"joined": "cut_loose_joins(s, b)", "stacked": "uncover(s, b)"}
