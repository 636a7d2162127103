"""Every built-in word, declared once for the checker, the generator and the reference page."""

from functools import cache

from playset.boards.square import DIRECTIONS
from playset.language.ir import Effect
from playset.language.kernel.layout import MAX_ODDS_DICE
from playset.language.words.large_pieces import LARGE_PIECE_TOPICS, LARGE_PIECE_TWINS
from playset.language.words.tabletop import CARD_TWINS, TABLETOP_TOPICS
from playset.language.words.word import LOOP_COST, Word

MOTION = {
    "x": "place to the right",
    "y": "place upward",
    "angle": "turn anticlockwise, in degrees",
    "vx": "speed to the right",
    "vy": "speed upward",
    "spin": "degrees a second",
}

_BOARD = "load(b, EVERYWHERE)"
_EMPTY = f"({_BOARD} & ~load(s, OCCUPIED))"
_CLAMPED = "min(max({0}, {1}), {2})"
_EVERYONE = "((1 << b[PLAYERS]) - 1)"


def _backwards(argument: int) -> str:
    return f"(({{{argument}}} >> 4 | {{{argument}}} << 4) & 255)"


TOPICS: dict[str, list[Word]] = {
    "Players": [
        Word(
            "mover -> player",
            "Whose turn it is. In `end`, who has just moved.",
            "mover == opponent",
            "s[MOVER]",
        ),
        Word(
            "opponent -> player",
            "The player in the seat after the mover's.",
            "size(opponent)",
            "((s[MOVER] + 1) % b[PLAYERS])",
        ),
        Word(
            "everyone -> players", "All the players who have a seat.", "everyone - mover", _EVERYONE
        ),
        Word("nobody -> player", "The owner of what has none.", "owner[at] == nobody", "NONE"),
        Word(
            "team(of: player = mover) -> players",
            "The player and those on the same team.",
            "everyone - team(mover)",
            "team_of(b, {0})",
            cost=1,
        ),
        Word(
            "can(action, player = mover) -> flag",
            "Whether the player has a legal move of that action.",
            "not can(play)",
        ),
        Word(
            "stuck(player = mover) -> flag",
            "Whether the player has no legal move at all.",
            "stuck(opponent)",
        ),
    ],
    "What is on the board": [
        Word(
            "mine -> sites",
            "The sites that the mover owns.",
            "size(mine)",
            "owned_by(s, b, s[MOVER])",
        ),
        Word(
            "theirs -> sites",
            "The sites that other players own.",
            "neighbours(at) & theirs",
            f"owned_by_any(s, b, {_EVERYONE} & ~(1 << s[MOVER]))",
        ),
        Word("empty -> sites", "The sites with no piece.", "not empty", _EMPTY),
        Word(
            "occupied -> sites", "The sites with a piece.", "occupied - mine", "load(s, OCCUPIED)"
        ),
        Word("everywhere -> sites", "All the sites.", "everywhere - mine", _BOARD),
        Word("no_sites -> sites", "The set with none in it.", "mine != no_sites", "only(NONE)"),
        Word(
            "sites_of(thing: sites) -> sites",
            "The sites of a kind of piece, or of a player, at this moment.",
            "sites_of(stone) == occupied",
        ),
        Word(
            "owner[at: site] -> player",
            "Who owns a site, or the piece on it. It can be assigned.",
            "owner[at] == mover",
            "owner_at(s, b, {0})",
            cost=4,
        ),
        Word(
            "piece[at: site] -> piece",
            "The kind of piece on a site. Assigning it turns the piece into another kind.",
            "piece[at] == stone",
            "kind_at(s, b, {0})",
            cost=6,
        ),
        Word(
            "kind(rank: number) -> piece",
            "The kind of piece declared in that place, from 1; `nothing` past the last.",
            "kind(1) == stone",
            "nth_kind(b, {0})",
            cost=1,
        ),
        Word(
            "rank(of: piece) -> number",
            "Its place among the kinds, from 1.",
            "rank(stone)",
            "({0} + 1)",
        ),
        Word(
            "nothing -> piece",
            "The kind of piece on an empty site.",
            "piece[at] == nothing",
            "NONE",
        ),
    ],
    "Sets of sites": [
        Word(
            "size(of: sites) -> number", "How many sites there are.", "size(mine) > 3", "size({0})"
        ),
        Word(
            "first(of: sites) -> site",
            "The lowest, then leftmost, site; `nowhere` if there is none.",
            "first(stone)",
            "first({0})",
        ),
        Word(
            "neighbours(of: sites) -> sites",
            "The sites that share a side, a border, a bridge or a line with any of these.",
            "neighbours(at) & empty",
            "step(b, {0}, 0b01010101)",
            needs="board",
        ),
        Word(
            "step(from: sites, ways: directions) -> sites",
            "The sites one step away.",
            "step(at, around)",
            "step(b, {0}, {1})",
            needs="grid",
            cost=6,
            reverse=f"step(b, {{0}}, {_backwards(1)})",
            reach="near",
        ),
        Word(
            "slide(from: sites, ways: directions, through: sites = empty) -> sites",
            "Straight lines outwards, up to and including the first site that blocks each.",
            "slide(at, diagonal) - mine",
            "slide(b, {0}, {1}, {2})",
            needs="grid",
            cost=30,
            reverse=f"slide(b, {{0}}, {_backwards(1)}, {{2}})",
            reach="far",
        ),
        Word(
            "ray(from: sites, ways: directions, through: sites = empty) -> sites",
            "As `slide`, without the sites that block.",
            "ray(at, up, theirs)",
            "ray(b, {0}, {1}, {2})",
            needs="grid",
            cost=30,
            reverse=f"slide(b, {{0}} & {{2}}, {_backwards(1)}, {{2}})",
            reach="far",
        ),
        Word(
            "between(one: site, other: site) -> sites",
            "The sites between two that share a row, a column or a diagonal; otherwise none.",
            "between(site(1, 1), site(3, 3))",
            "sites_between(b, {0}, {1})",
            needs="grid",
            cost=LOOP_COST,
            is_tabled=True,
        ),
        Word(
            "leap(from: sites, one: number, other: number) -> sites",
            "The sites so far along one axis and so far along the other, every way round.",
            "leap(at, 1, 2)",
            "leap(b, {0}, {1}, {2})",
            needs="grid",
            cost=24,
            reverse="leap(b, {0}, {1}, {2})",
            reach="near",
        ),
        Word(
            "shift(from: sites, right: number, up: number) -> sites",
            "The same shape moved. What leaves the board is lost.",
            "shift(mine, 0, -2)",
            "shift(b, {0}, {1}, {2})",
            needs="grid",
            cost=3,
            reverse="shift(b, {0}, -{1}, -{2})",
        ),
        Word(
            "flood(from: sites, inside: sites, ways: directions = orthogonal) -> sites",
            "All of `inside` that steps within it can reach.",
            "flood(edge(left), mine) & edge(right)",
            "flood(b, {0}, {1}, {2})",
            needs="board",
            cost=LOOP_COST,
            is_tabled=True,
            reverse=f"flood(b, {{0}}, {{1}}, {_backwards(2)})",
        ),
        Word(
            "line(of: sites, length: number, ways: directions = around) -> sites",
            "Those sites that lie in an unbroken straight or drawn line at least this long.",
            "line(mine, 4)",
            "line(b, {0}, {1}, {2})",
            needs="lines",
            cost=30,
        ),
        Word(
            "edge(way: direction) -> sites",
            "The sites from which a step that way leaves the board.",
            "edge(up) & empty",
            "edge(b, {0})",
            needs="grid",
            cost=1,
        ),
        Word(
            "groups(of: sites, ways: directions = orthogonal) -> groups",
            "The connected groups, to loop over.",
            "count(size(g) > 1 for g in groups(mine))",
            "({0}, {1})",
            needs="board",
        ),
        Word(
            "largest(of: groups) -> sites",
            "The group with most sites; the first, in a tie.",
            "size(largest(groups(mine)))",
            "largest(b, {0})",
            cost=LOOP_COST,
        ),
        Word(
            "rows -> groups",
            "Each row, from the bottom.",
            "union(r for r in rows if not r & empty)",
            f"({_BOARD}, WHOLE_ROWS)",
            needs="grid",
        ),
        Word(
            "columns -> groups",
            "Each column, from the left.",
            "any(not c & empty for c in columns)",
            f"({_BOARD}, WHOLE_COLUMNS)",
            needs="grid",
        ),
    ],
    "Single sites": [
        Word(
            "site(column: number, row: number) -> site",
            "A site by number, where `site(1, 1)` is a1; `nowhere` off the board.",
            "site(2, 2) in mine",
            "site_at(b, {0}, {1})",
            needs="grid",
            cost=1,
        ),
        Word(
            "column(of: site) -> number",
            "A site's column, from 1.",
            "column(at) == width",
            "(a_site(w, {place}, {0}) % b[WIDTH] + 1)",
            needs="grid",
        ),
        Word(
            "row(of: site) -> number",
            "A site's row, from 1.",
            "row(at) == height",
            "(a_site(w, {place}, {0}) // b[WIDTH] + 1)",
            needs="grid",
        ),
        Word(
            "next(from: site, way: direction) -> site",
            "The site one step away; `nowhere` off the board.",
            "next(at, up) in empty",
            "next_site(b, {0}, {1})",
            needs="grid",
            cost=10,
        ),
        Word("nowhere -> site", "No site. It is in no set.", "first(mine) != nowhere", "NONE"),
        Word(
            "width -> number",
            "How many columns the board has.",
            "width * height",
            "b[WIDTH]",
            needs="grid",
        ),
        Word(
            "height -> number",
            "How many rows the board has.",
            "site(1, height)",
            "b[HEIGHT]",
            needs="grid",
        ),
    ],
    "Directions": [
        *(
            Word(
                f"{name} -> direction",
                f"One step {name.replace('_', ' and ')}.",
                f"step(at, {name})",
                str(way),
            )
            for way, name in enumerate(DIRECTIONS)
        ),
        Word(
            "orthogonal -> directions",
            "Up, down, left and right.",
            "slide(at, orthogonal)",
            "0b01010101",
        ),
        Word("diagonal -> directions", "The four diagonals.", "step(at, diagonal)", "0b10101010"),
        Word("around -> directions", "All eight directions.", "around - down", "0b11111111"),
        Word(
            "turn(way: direction, degrees: number) -> direction",
            "A direction turned anticlockwise, rounded down to a multiple of 45 degrees.",
            "turn(up, 45) | turn(up, -45)",
            "(({0} + {1} // 45) % 8)",
        ),
        Word(
            "heading(from: site, to: site) -> direction",
            "The way from one site to another: diagonal unless they share a row or column.",
            "heading(site(1, 1), site(1, 3)) == up",
            "heading(b, w, {place}, {0}, {1})",
            needs="grid",
            cost=40,
            is_tabled=True,
        ),
    ],
    "Shapes": [
        Word(
            "fits(shape: shape, inside: sites = empty) -> sites",
            "Where the shape can be put so that all its cells are inside.",
            "fits(corner, empty)",
            "fits(b, {0}, {1})",
            needs="grid",
            cost=LOOP_COST,
            is_tabled=True,
        ),
        Word(
            "cover(shape: shape, at: sites) -> sites",
            "The cells of the shape, with the bottom left of the box round it on a site.",
            "cover(corner, at)",
            "cover(b, {0}, {1})",
            needs="grid",
            cost=LOOP_COST,
            is_tabled=True,
        ),
        Word(
            "piece_of(shape: shape) -> piece",
            "The kind of piece that the shape is made of.",
            "piece_of(corner) == stone",
            "piece_of(b, {0})",
        ),
        Word("no_shape -> shape", "It fits nowhere, and is false.", "corner != no_shape", "NONE"),
    ],
    "Bodies": [
        Word(
            "spawn(kind: piece, x: fraction, y: fraction) -> site",
            "Makes a body with its middle there. It can also stand as a step.",
            "spawn(stone, 0, 9)",
            "b.bodies.spawn(w, {place}, {0}, {1}, {2})",
            Effect.CHANGE,
            needs="arena",
        ),
        *(
            Word(
                f"{name}[of: site] -> fraction",
                f"A body's {meaning}. It can be assigned.",
                f"{name}[at] > 0",
                f"b.bodies.get(w, {{place}}, {{0}}, {number})",
                needs="arena",
            )
            for number, (name, meaning) in enumerate(MOTION.items())
        ),
        *(
            Word(
                f"{side}_of(body: site) -> fraction",
                f"The {side} edge of the box round a body.",
                f"{side}_of(at) > 0",
                f"b.bodies.edge(w, {{place}}, {{0}}, {number})",
                needs="arena",
            )
            for number, side in enumerate(("left", "bottom", "right", "top"))
        ),
        Word(
            "hold(bodies: sites)",
            "Takes them out of the simulation. They stay in sight, and only the rules move them.",
            "hold(at)",
            "b.bodies.world.hold({0})",
            Effect.CHANGE,
            needs="arena",
        ),
        Word(
            "drop(bodies: sites)",
            "Hands held bodies back.",
            "drop(at)",
            "b.bodies.world.drop({0})",
            Effect.CHANGE,
            needs="arena",
        ),
        Word(
            "resting -> sites",
            "The free bodies that have been nearly still for a quarter of a second.",
            "resting & stone",
            "(b.bodies.world.resting & load(s, OCCUPIED))",
            needs="arena",
        ),
        Word(
            "near(bodies: sites, distance: fraction) -> sites",
            "The other bodies, not held, with a part that close to the middle of one of these.",
            "near(at, 1.5)",
            "b.bodies.near(w, {place}, {0}, {1})",
            needs="arena",
        ),
        Word(
            "surface(x: fraction, y: fraction) -> fraction",
            "The height of the first solid below a point, or else of the bottom of the view.",
            "surface(0, 20)",
            "b.bodies.surface(w, {place}, {0}, {1})",
            needs="arena",
        ),
        Word(
            "landing(body: site, x: fraction, angle: fraction) -> fraction",
            "About how high its middle would first stop, if it were lowered there at that angle.",
            "landing(at, 0, 90)",
            "b.bodies.trial_drop(w, {place}, {0}, {1}, {2})[0]",
            needs="arena",
        ),
        Word(
            "balance(body: site, x: fraction, angle: fraction) -> fraction",
            "How far inside what it touched its middle would then be. Below 0, it would tip.",
            "balance(at, 0, 90) > 0.2",
            "b.bodies.trial_drop(w, {place}, {0}, {1}, {2})[1]",
            needs="arena",
        ),
        Word(
            "clock -> fraction",
            "The seconds since the match began.",
            "clock > 60",
            "b.bodies.clock",
            needs="arena",
        ),
        Word("dt -> fraction", "The seconds in a tick: a sixtieth.", "90 * dt", "TICK_SECONDS"),
    ],
    "Numbers and flags": [
        Word(
            "power(base: fraction, exponent: fraction) -> fraction",
            "A base above 0, raised to a power.",
            "power(1.5, 2)",
            "power(w, {place}, {0}, {1})",
        ),
        Word("true -> flag", "Yes.", "true", "True"),
        Word("false -> flag", "No.", "false", "False"),
        Word(
            "abs(of: number) -> number",
            "The number without its sign.",
            "abs(row(at) - 2)",
            "abs({0})",
        ),
        Word(
            "min(one: number, other: number) -> number",
            "The smaller.",
            "min(size(mine), 8)",
            "min({0}, {1})",
        ),
        Word(
            "max(one: number, other: number) -> number",
            "The larger.",
            "max(size(mine), 1)",
            "max({0}, {1})",
        ),
        Word(
            "clamp(value: number, low: number, high: number) -> number",
            "The value, or the end of that range which it has passed.",
            "clamp(size(mine), 1, 8)",
            _CLAMPED,
        ),
        Word(
            "round(of: fraction) -> number",
            "The nearest whole number; a half goes up.",
            "round(size(mine) / 3)",
            "int(({0} + 0.5) // 1)",
        ),
        Word(
            "percent(share: fraction) -> number",
            "A share from 0 to 1 in hundredths. Only none rounds to 0, and only all to 100.",
            "percent(0.997) == 99",
            "percent(fraction_within(w, {place}, {0}, 0.0, 1.0))",
        ),
    ],
    "Over every member": [
        Word(
            "any(flag for x in xs) -> flag",
            "Whether it holds for some member.",
            "any(line(p, 3) for p in everyone)",
        ),
        Word(
            "all(flag for x in xs) -> flag",
            "Whether it holds for every member.",
            "all(neighbours(t) & empty for t in mine)",
        ),
        Word(
            "count(flag for x in xs) -> number",
            "For how many members it holds.",
            "count(row(t) > 1 for t in mine)",
        ),
        Word("sum(number for x in xs) -> number", "The total.", "sum(n * n for n in 1..3)"),
        Word(
            "min(number for x in xs) -> number",
            "The least; 0 if there are no members.",
            "min(row(t) for t in mine)",
        ),
        Word(
            "max(number for x in xs) -> number",
            "The greatest; 0 if there are no members.",
            "max(size(p) for p in everyone)",
        ),
        Word(
            "union(set for x in xs) -> sites",
            "All the sites, directions or players together. `{x for x in xs}` is the same.",
            "union(ray(at, way) for way in diagonal)",
        ),
        Word(
            "leader(number for x in xs) -> player",
            "The one player, site or card with the greatest number; none in a tie. "
            "Over a range, the first such number.",
            "leader(size(p) for p in everyone)",
        ),
    ],
    "Chance": [
        Word(
            "roll(dice: number, sides: number = 6) -> number",
            "The total of so many dice.",
            "roll(2) > 7",
            "bounded(w, {place}, roll(s, w, {place}, {0}, {1}))",
            Effect.CHANCE,
            rolls_dice=True,
        ),
        Word(
            "random(low: number, high: number) -> number",
            "A number from `low` to `high`, both included.",
            "random(1, 100) <= 30",
            "between(s, w, {place}, {0}, {1})",
            Effect.CHANCE,
        ),
        Word(
            "pick(of: sites) -> site",
            "One of the sites, each as likely.",
            "pick(empty)",
            "pick(s, w, {place}, {0})",
            Effect.CHANCE,
        ),
        Word(
            "deal() -> shape",
            "One of the ruleset's shapes, by their weights.",
            "fits(deal())",
            "deal(s, b, w, {place})",
            Effect.CHANCE,
        ),
        Word(
            "odds(dice: number, against: number, sides: number = 6) -> fraction",
            f"The chance that so many dice total more than so many others; {MAX_ODDS_DICE} a side "
            "at most. It rolls nothing.",
            "odds(3, 2) > 0.75",
            f"odds(within(w, {{place}}, {{0}}, 0, {MAX_ODDS_DICE}), "
            f"within(w, {{place}}, {{1}}, 0, {MAX_ODDS_DICE}), "
            "within(w, {place}, {2}, 1, 100))",
        ),
    ],
    "Past and future": [
        Word(
            "after(steps..., value) -> flag",
            "What the value, of any type, would be after the steps. The match is not changed.",
            "after(put(stone, at), size(mine) > 1)",
            needs="board",
        ),
        Word(
            "repeats -> number",
            "How many times this position has occurred, this time included. It needs `history`.",
            "repeats >= 3",
        ),
        Word(
            "over -> flag",
            "Whether the match has ended. It serves `secrets` and themes.",
            "not over",
            "(s[ENDING] != NONE)",
        ),
    ],
    **TABLETOP_TOPICS,
    **LARGE_PIECE_TOPICS,
    "Changing the board": [
        Word(
            "put(kind: piece, at: sites, owner: player = mover)",
            "Puts a new piece on each site, capturing what is there.",
            "put(stone, at)",
            "put(s, b, w, {place}, {0}, {1}, {2})",
            Effect.CHANGE,
            needs="board",
        ),
        Word(
            "move(from: site, to: site)",
            "Moves a piece with its owner and fields, capturing what is there.",
            "move(first(stone), at)",
            "move(s, b, w, {place}, {0}, {1})",
            Effect.CHANGE,
            needs="board",
        ),
        Word(
            "remove(at: sites)",
            "Takes away the pieces on these sites.",
            "remove(neighbours(at))",
            "take(s, b, w, {place}, REMOVE, {0})",
            Effect.CHANGE,
        ),
        Word(
            "fall(pieces: sites, way: direction, crushing: sites = nowhere)",
            "The pieces fall, foremost first, until each meets another or the edge. "
            "They capture pieces in `crushing` and fall on.",
            "fall(stone, down)",
            "fall(s, b, w, {place}, {0}, {1}, {2})",
            Effect.CHANGE,
            needs="grid",
        ),
        Word(
            "show(what, to: players = everyone)",
            "Shows them, for a moment, the pieces on some sites, some cards, or one value.",
            "show(at, opponent)",
            "",
            Effect.CHANGE,
            keeps_sets=True,
        ),
        Word(
            "emit(name, values...)",
            "Announces an event of your own, with up to four values.",
            "emit(scored, at, 10)",
            "",
            Effect.CHANGE,
            keeps_sets=True,
        ),
    ],
}

WORDS = {(word.form, word.name): word for words in TOPICS.values() for word in words}
OPTIMISED = {word.code.partition("(")[0]: word for word in WORDS.values() if word.cost}

# A twin stands in for the word of its name when an argument has the type of its first input.
TWINS = {
    word.signature: word
    for word in (
        Word("abs(of: fraction) -> fraction", "", "abs(0.5 - size(mine))", "abs({0})"),
        Word("min(one: fraction, other: fraction) -> fraction", "", "min(1, 0.5)", "min({0}, {1})"),
        Word("max(one: fraction, other: fraction) -> fraction", "", "max(0.5, 1)", "max({0}, {1})"),
        Word(
            "pick(of: players) -> player",
            "",
            "pick(everyone) == mover",
            "pick_player(s, w, {place}, {0})",
            Effect.CHANCE,
        ),
        Word(
            "clamp(value: fraction, low: fraction, high: fraction) -> fraction",
            "",
            "clamp(size(mine) / 4, 0, 1)",
            _CLAMPED,
        ),
        Word(
            "turn(shape: shape, degrees: number) -> shape",
            "",
            "fits(turn(corner, 90))",
            "turned_shape(b, {0}, {1})",
        ),
        *CARD_TWINS,
        *LARGE_PIECE_TWINS,
    )
}


@cache
def twins_of(name: str) -> list[Word]:
    return [twin for twin in TWINS.values() if twin.name == name]


def names_of(form: str) -> list[str]:
    return [name for kind, name in WORDS if kind == form]
