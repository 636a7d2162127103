"""The fixed slots of the three integer arrays, and the numbers of events and faults.

The state and the table hold numbers first and sets of sites last, counted from the end. A set is
one wide integer under CPython and a run of machine words when compiled; nothing else differs.
"""

from typing import TypeAlias

Ints: TypeAlias = list[int]
Fractions: TypeAlias = list[float]
Sites: TypeAlias = int
# A machine word for each of the eight directions, side by side.
Lanes: TypeAlias = int

# Stands for nowhere, nobody and nothing.
NONE = -1

# State numbers. Game and player fields follow, then one run of numbers for each site field.
MOVER, WINNER, ENDING, RANDOM = range(4)
FIRST_FIELD = RANDOM + 4

# State sets: the occupied sites, each kind of piece, each player, then fields.
OCCUPIED, FIRST_KIND = range(2)

# Table numbers. The defaults of the piece fields follow, then the parameters, the ruleset's
# tables, and the shapes.
WIDTH, HEIGHT, SITES, KINDS, PLAYERS, CARRIED_SETS, CARRIED_NUMBERS, SITE_NUMBERS = range(8)
# Off a grid, LINKS is the slot of the first site's set of neighbours. SHAPES is where the shapes
# start: their count, SHAPE_SIZE numbers for each, and then their cells as column and row.
IS_GRID, LINKS, SHAPES = range(8, 11)
SHAPE_WEIGHT, SHAPE_PIECE, SHAPE_START, SHAPE_END, SHAPE_TURNED, SHAPE_SIZE = range(6)
# How many numbers and sets a state has. TEAMS starts a mask for each seat, and NAMED the sites
# that the rules can name.
STATE_NUMBERS, STATE_SETS, TEAMS, NAMED = range(11, 15)
# For `graphs`: where each list starts, and the slot of its first set.
TRACKS, TRACK_SETS, LINES, LINE_SETS, LINE_COUNT, PART_SETS = range(15, 21)
# For `piles`, which describes them.
CARDS, CARD_NUMBERS, CARD_FIELDS, UNSEEN, PILE_SETS, PILES, ALL_PILES, TOPS = range(21, 29)
HOLDERS, TRAITS, TRAIT_NUMBERS, TRAIT_SETS = range(29, 33)
# For `history`: where it is in the state, and how many positions it holds.
HISTORY, HISTORY_LENGTH = range(33, 35)
# For `shortcuts`: how many numbers and sets the table has of its own.
SPARE_NUMBERS, SPARE_SETS = range(35, 37)
# PIECE_SETS is the first of the carried sets after the owners'. For `joins`, JOINED starts a flag
# for each kind. For `stacks`, the state has room from COVERED for MOST_COVERED pieces.
PIECE_SETS, JOINED, COVERED, MOST_COVERED = range(37, 41)
# With secrets, the state has from SHOWN a digest of what the last move showed to each seat.
SHOWN, DEFAULTS = range(41, 43)

# Table sets. LEFT_OF + n holds the n leftmost columns.
EVERYWHERE, LEFT_OF = range(2)

# The work area. Recorded events follow, EVENT_SIZE numbers each, or else the tape of `chance`.
STEPS, RECORDING, FAULT, FAULT_PLACE, FAULT_VALUE, TAPED, DRAWS, LINE, FIRST_EVENT = range(9)
EVENT_SIZE = 6

PUT, REMOVE, CAPTURE, CHANGE, MOVE, FALL, DIE, ROLL, TURN, END, CARD_MOVED, SHUFFLED = range(12)
LIFTED = 12

RUNAWAY, TOO_LARGE, BY_ZERO, OUT_OF_RANGE, NO_SITE, NO_PIECE = range(6)
NO_PLAYER, NO_CHOICE, NO_WAY, NO_POWER, NO_BODY, CROWDED = range(6, 12)
# No fault of the rules: a search needs more room for moves, and begins again with it.
CRAMPED = 12
# A host that must stay responsive has run out of patience.
TOO_SLOW = 13
NO_CARD, EMPTY_PILE, NO_SEAT, OFF_BOARD, TOO_MANY_COVERED = range(14, 19)

TICK_SECONDS = 1 / 60
# How far from the origin a body can be put.
MAX_REACH = 100_000

MAX_STEPS = 10_000_000
MAX_CHOICES = 4
MAX_PLAYERS = 16
MAX_CARDS = 256

# With more dice on a side than this, `odds` would lose its sixth decimal.
MAX_ODDS_DICE = 24

# The product of two numbers this size fits a machine word, so both speeds overflow alike.
MAX_NUMBER = 2_000_000_000
