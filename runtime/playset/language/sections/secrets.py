"""A ruleset's `secrets`: who sees each, and the routine that makes a player's view of a state."""

from dataclasses import dataclass

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake, quoted, suggest
from playset.language import ir
from playset.language.checking import stacked
from playset.language.checking.expressions import ExpressionChecker
from playset.language.checking.look_ahead import FORKED
from playset.language.kernel.layout import FIRST_FIELD, NONE, RANDOM
from playset.language.names.cards import Pile
from playset.language.names.fields import Field
from playset.language.names.literals import named_value
from playset.language.names.scope import Scope, Variable
from playset.language.words.general import WORDS
from playset.language.words.large_pieces import TIDYING

_KNOWN_AS = {"player": "player", "site": "here", "piece": "here", "slot": "slot", "card": "card"}
_EVERYONE = ir.Apply(WORDS["value", "everyone"].code, ir.Type.PLAYERS)
_ALL_CARDS = ir.Apply(WORDS["value", "all_cards"].code, ir.Type.CARDS)


@dataclass(frozen=True)
class Secrets:
    """`conceal` takes a set of players, and leaves in the state only what all of them see.

    `watchers` gives, for a field or a kind of piece, who sees that of one holder or site.
    `card_watchers` takes a pile and a card. `disguises` has what each secret kind looks like.
    """

    conceal: ir.Routine
    watchers: dict[str, ir.Routine]
    card_watchers: ir.Routine
    disguises: dict[int, int]


class SecretChecker:
    def __init__(self, expressions: ExpressionChecker, report: Report) -> None:
        self._expressions = expressions
        self._report = report
        self._names = expressions.names
        program = self._program = expressions.program
        self._truth = program.local(ir.Type.EFFECT)
        self._viewers = program.local(ir.Type.PLAYERS)
        self._pile = program.local(ir.Type.PILE)
        self._card = program.local(ir.Type.CARD)
        self._watchers: dict[str, ir.Routine] = {}
        self._disguises: dict[int, int] = {}

    def check(self) -> Secrets:
        names = self._names
        program = self._program
        fields: ir.Block = ()
        pieces: ir.Block = ()
        piles: ir.Block = ()
        for name, node in names.secrets.items():
            with self._report.catching():
                if "as" in node and name not in names.pieces:
                    message = "only a kind of piece can look like another"
                    raise mistake(Cause.CONFLICTING_KEYS, node["as"].heading, message, "remove it")
                is_carried = name in names.pieces or stacked.travels_with_a_piece(name, names)
                if is_carried and names.most_covered:
                    message = "stacked pieces and their fields cannot be secret"
                    suggestion = "use cards, in a pile 'per: site'"
                    raise mistake(Cause.CONFLICTING_KEYS, node.heading, message, suggestion)
                if name in names.fields:
                    fields += self._field(names.fields[name], node)
                elif name in names.pieces:
                    pieces += self._piece(name, node)
                elif name in names.piles:
                    piles += self._pile_case(names.piles[name], node)
                else:
                    message = f"{quoted(name)} is not a field, a piece or a pile"
                    known = [*names.fields, *names.pieces, *names.piles]
                    raise mistake(Cause.UNKNOWN_NAME, node.heading, message, suggest(name, known))
        card_watchers = program.routine(
            (self._pile, self._card), (*piles, ir.Return(_EVERYONE)), ir.Type.PLAYERS
        )
        steps: ir.Block = (ir.Let(self._truth, FORKED), *fields, *pieces)
        if piles:
            steps += self._cards(card_watchers)
        if names.joined:
            steps += (ir.effect(TIDYING["joined"]),)
        for seat, slot in enumerate(names.shown):
            own = f"s[{slot}] = s[{slot}] if {{0}} == {1 << seat} else 0"
            steps += (ir.effect(own, self._viewers),)
        steps += tuple(ir.effect(f"s[{slot}] = 0") for slot in range(RANDOM, FIRST_FIELD))
        steps += (ir.effect("forget_positions(s, b)"),)
        conceal = program.routine((self._viewers,), steps if names.secrets else (), ir.Type.EFFECT)
        return Secrets(conceal, self._watchers, card_watchers, self._disguises)

    def _seen_by(self, node: Node, variables: dict[str, ir.Local]) -> ir.Value:
        scope = Scope(ir.Effect.READ, {name: Variable(local) for name, local in variables.items()})
        return self._expressions.read(node.entries.get("seen_by", node), ir.Type.PLAYERS, scope)

    def _is_hidden(self, watchers: ir.Routine, *inputs: ir.Value) -> ir.Value:
        seen = watchers.call_on(self._truth, *inputs)
        return ir.Apply("({0} & ~{1} != 0)", ir.Type.FLAG, (self._viewers, seen))

    def _watch(self, name: str, node: Node, per: str, holder: ir.Local) -> ir.Value:
        """Whether it is hidden from the viewers."""
        seen_by = self._seen_by(node, {_KNOWN_AS[per]: holder} if per in _KNOWN_AS else {})
        self._watchers[name] = self._program.routine(
            (holder,), (ir.Return(seen_by),), ir.Type.PLAYERS
        )
        return self._is_hidden(self._watchers[name], holder)

    def _field(self, field: Field, node: Node) -> ir.Block:
        holder = self._program.local(field.holder)
        place = self._program.place(node.heading)
        holders = {
            "game": ir.Apply("only(0)", ir.Type.SITES),
            "player": _EVERYONE,
            "slot": ir.Apply(f"(1, {field.copies})", ir.Type.RANGE),
            "site": ir.Apply("load(b, EVERYWHERE)", ir.Type.SITES),
            "piece": ir.Apply("load(s, OCCUPIED)", ir.Type.SITES),
            "card": _ALL_CARDS,
        }
        is_hidden = self._watch(field.name, node, field.per, holder)
        if field.is_marking:
            hidden, finding = self._all_hidden(holder, holders[field.per], is_hidden, place)
            return *finding, ir.effect(
                f"mark(s, {field.slot}, {{0}}, {bool(field.default)})", hidden
            )
        hide = ir.If(is_hidden, (field.reset(place, holder),))
        return (ir.For(holder, holders[field.per], (hide,), place),)

    def _piece(self, name: str, node: Node) -> ir.Block:
        kind = self._names.pieces.index(name)
        site = self._program.local(ir.Type.SITE)
        place = self._program.place(node.heading)
        disguise = NONE
        if "as" in node:
            disguise = named_value(node["as"], "as", self._names.named_values(ir.Type.PIECE))
        self._disguises[kind] = disguise
        sites = ir.Apply(f"of_kind({{0}}, {kind})", ir.Type.SITES, (self._truth,))
        is_hidden = self._watch(name, node, "piece", site)
        hidden, finding = self._all_hidden(site, sites, is_hidden, place)
        return *finding, ir.effect(f"set_kind(s, b, w, {place}, {{0}}, {disguise})", hidden)

    def _all_hidden(
        self, member: ir.Local, among: ir.Value, is_hidden: ir.Value, place: int
    ) -> tuple[ir.Local, ir.Block]:
        """The set of those for which it holds, and the steps that find it."""
        hidden = self._program.local(among.type)
        add = ir.Let(hidden, ir.Apply("({0} | only({1}))", among.type, (hidden, member)))
        loop = ir.For(member, among, (ir.If(is_hidden, (add,)),), place)
        return hidden, (ir.Let(hidden, ir.blank(among.type)), loop)

    def _pile_case(self, pile: Pile, node: Node) -> ir.Block:
        holder = self._program.local(pile.holder)
        variables = {_KNOWN_AS[pile.per]: holder} if pile.per in _KNOWN_AS else {}
        seen_by = self._seen_by(node, variables | {"card": self._card})
        start = f"(b[PILES] + {pile.first} * b[SITES])" if pile.per == "site" else str(pile.first)
        count = "b[SITES]" if pile.per == "site" else pile.copies
        is_it = ir.Apply(f"(0 <= {{0}} - {start} < {count})", ir.Type.FLAG, (self._pile,))
        which = ir.Apply(f"({{0}} - {start} + {pile.per == 'slot':d})", pile.holder, (self._pile,))
        return (ir.If(is_it, (ir.Let(holder, which), ir.Return(seen_by))),)

    def _cards(self, card_watchers: ir.Routine) -> ir.Block:
        card = self._card
        place = len(self._program.places) - 1
        pile = ir.Apply("pile_of(s, b, {0})", ir.Type.PILE, (card,))
        is_hidden = self._is_hidden(card_watchers, pile, card)
        unseen, finding = self._all_hidden(card, _ALL_CARDS, is_hidden, place)
        # From the state whose secret fields are gone, since those on cards go with them.
        return *finding, ir.effect(f"disguise(s, b, {FORKED.template}, {{0}}, False)", unseen)
