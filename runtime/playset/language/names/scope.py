"""What the checker knows at one point in the rules, and what it has produced so far."""

from dataclasses import dataclass, field, replace

from playset.documents.causes import Cause
from playset.documents.problems import mistake, quoted
from playset.documents.source import Place
from playset.language.ir import Block, Effect, Local, Routine, Type
from playset.language.names.fields import Field
from playset.language.parsing.syntax import Name

MAX_ROUTINES = 5000
# So begins the name of an event that is only for the players in its first value.
SHOWN = "shown "

_PIECE_AT = (Type.SITE, Type.PIECE, Type.PLAYER)
_PIECE_MOVED = (Type.SITE, *_PIECE_AT)

# In the order of the kernel's event numbers.
BUILT_IN_EVENTS: dict[str, tuple[Type, ...]] = {
    "put": _PIECE_AT,
    "remove": _PIECE_AT,
    "capture": _PIECE_AT,
    "change": _PIECE_AT,
    "move": _PIECE_MOVED,
    "fall": _PIECE_MOVED,
    "die": (Type.NUMBER, Type.NUMBER),
    "roll": (Type.NUMBER, Type.NUMBER),
    "turn": (Type.PLAYER,),
    "end": (Type.PLAYER, Type.SITES),
    "card moved": (Type.CARD, Type.PILE, Type.PILE),
    "pile shuffled": (Type.PILE,),
    "piece lifted": (Type.SITE, Type.NUMBER),
}


class Program:
    """Checked routines, with the places and event shapes that they refer to by number."""

    def __init__(self, announced: list[Field], has_bodies: bool) -> None:
        self.has_bodies = has_bodies
        self.routines: list[Routine] = []
        self.places: list[Place] = []
        self.events = list(BUILT_IN_EVENTS.items())
        for one in announced:
            holder = () if one.per == "game" else (one.holder,)
            self.events.append((f"set {one.name}", (one.type, *holder)))
        # The places at which moves are listed.
        self.choices: set[int] = set()
        # Choices among the sites of some kinds of piece, which their writer may take for kinds.
        self.sites_of_kinds: dict[Local, Place] = {}
        self.uses_chance = False
        self.rolls_dice = False
        # The first word that makes sense only on a square grid.
        self.grid_word: Name | None = None
        # Likewise on a board with lines, and on a board of edges.
        self.line_word: Name | None = None
        self.edge_word: Name | None = None
        # The sites and tracks that every level's board must have.
        self.named_sites: dict[str, Name] = {}
        self.named_tracks: dict[str, Name] = {}
        # The places of the rolls that go straight into a field that everyone sees.
        self.open_rolls: set[int] = set()
        # For the optimiser, by a routine's number: what answers for the mover without being told
        # who that is, and what says only whether the routine's set has any members.
        self.for_mover: dict[int, Routine] = {}
        self.as_flags: dict[int, Routine] = {}
        # The local names and definitions' inputs, and where each is named.
        self.named_at: dict[Local, Place] = {}
        self.digest: Routine | None = None
        self.local_count = 0

    def place(self, place: Place) -> int:
        self.places.append(place)
        return len(self.places) - 1

    def local(self, type: Type) -> Local:
        self.local_count += 1
        return Local(self.local_count, type)

    def routine(
        self, inputs: tuple[Local, ...], body: Block, type: Type, effect: Effect = Effect.READ
    ) -> Routine:
        if len(self.routines) >= MAX_ROUTINES:
            message = f"the rules pass the limit of {MAX_ROUTINES:,} definitions and loops"
            raise mistake(
                Cause.OVER_LIMIT, self.places[-1], message, "use fewer, or fewer types of argument"
            )
        self.routines.append(Routine(len(self.routines), inputs, body, type, effect))
        return self.routines[-1]


@dataclass
class Variable:
    """`local` is None if the variable's own expression was wrong, and so already reported."""

    local: Local | None
    assignable: bool = False
    used: bool = False


@dataclass
class Needs:
    """`chance` is the first use of that, and `secret` the first of what nobody sees."""

    effect: Effect = Effect.READ
    calls: int = 0
    chance: Name | None = None
    secret: Name | None = None
    history: bool = False

    def add(self, other: "Needs") -> None:
        """All but its power."""
        self.calls += other.calls
        self.chance = self.chance or other.chance
        self.secret = self.secret or other.secret
        self.history |= other.history


@dataclass(frozen=True)
class Scope:
    allowed: Effect
    variables: dict[str, Variable] = field(default_factory=dict)
    needs: Needs = field(default_factory=Needs)
    loops: int = 0
    # Locals whose blocks are over, and where they were set. Inner scopes share it.
    ended: dict[str, Place] = field(default_factory=dict)
    # The name of the definition or the procedure that this is the body of.
    defining: str = ""

    def inner(self, loops: int = 0) -> "Scope":
        return replace(self, variables=dict(self.variables), loops=self.loops + loops)

    def refuse_secrets(self, leak: str) -> None:
        if name := self.needs.secret:
            self.needs.secret = None
            message = f"nobody sees {quoted(name.text)}, and {leak} would give it away"
            suggestion = "use it under 'do' or 'end', or say under 'secrets' who sees it"
            raise mistake(Cause.LEAKED_SECRET, name.place, message, suggestion)

    def require(self, effect: Effect, name: Name) -> None:
        if effect > self.allowed:
            what = "uses chance" if effect is Effect.CHANCE else "changes the game"
            message = f"{quoted(name.text)} {what}, which cannot be done here"
            suggestion = "do it under 'do', and keep the result in a field"
            if self.defining and effect is Effect.CHANGE:
                suggestion = f"move {quoted(self.defining)} from 'define' to 'procedures'"
            raise mistake(Cause.NOT_ALLOWED_HERE, name.place, message, suggestion)
        self.needs.effect = max(self.needs.effect, effect)
