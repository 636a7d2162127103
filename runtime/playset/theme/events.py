"""Reads what each event looks, sounds and feels like."""

import re
from collections.abc import Collection
from dataclasses import replace

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import mistake, quoted, suggest
from playset.engine.events import PIECE_EVENTS
from playset.language.ir import Type
from playset.language.names.literals import valid_name
from playset.language.parsing.parser import normal
from playset.theme.expressions import ExpressionCompiler
from playset.theme.looks import Animation, FloatingText, Particles
from playset.theme.parts import PartReader, named, values_of

# What the stage announces by itself.
STAGE_EVENTS = ("select", "snap", "refuse", "secret shown", "win", "draw", "loss")

_HEADING = re.compile(r"([^(]*?) ?(?:\((.*)\))?")


class EventReader:
    def __init__(
        self,
        document: Node,
        parts: PartReader,
        compiler: ExpressionCompiler,
        stacks: Collection[str],
    ) -> None:
        self.document = document
        self.compiler = compiler
        self.report = compiler.report
        self.stacks = stacks
        rules = compiler.rules
        self.known: dict[str, tuple[Type, ...]] = dict.fromkeys(STAGE_EVENTS, ())
        self.known |= dict.fromkeys(map(normal, document["milestones"].entries), ())
        self.known |= dict(reversed(rules.code.program.events))
        for action in rules.turns.actions:
            self.known[f"play {action.name}"] = tuple(one.chosen.type for one in action.choices)
        for event in PIECE_EVENTS:
            self.known |= {f"{event} {piece}": self.known[event] for piece in rules.names.pieces}
        self.known |= {f"card to {pile}": self.known["card moved"] for pile in rules.names.piles}
        self.particles: dict[str, Particles | None] = {
            name: replace(Particles(**values_of(node)), parts=parts.read(node["parts"]))
            for name, node in document["particles"].entries.items()
        }

    def read(self) -> dict[str, Animation]:
        animations = {}
        for heading, node in self.document["events"].entries.items():
            found = _HEADING.fullmatch(" ".join(normal(heading).split()))
            name, listed = found.groups("") if found else (heading, "")
            if name in self.known:
                with self.report.catching():
                    animations[name] = self._animation(node, listed, self.known[name])
            else:
                # Renaming a piece, a field or an action should not stop the game from running.
                harmless = (
                    name.partition(" ")[0] in (*PIECE_EVENTS, "set", "play", "card") and " " in name
                )
                complain = self.report.warn if harmless else self.report.error
                message = f"{quoted(name)} is not an event of this game"
                complain(Cause.UNKNOWN_NAME, node.heading, message, suggest(name, self.known))
        return animations

    def _animation(self, node: Node, listed: str, types: tuple[Type, ...]) -> Animation:
        names = [valid_name(text.strip(), node.heading) for text in listed.split(",") if listed]
        if len(names) > len(types):
            message = f"this event has {len(types)} value(s), not {len(names)}"
            raise mistake(Cause.WRONG_ARGUMENTS, node.heading, message, "name fewer")
        values = values_of(node)
        sounds = self.document["sounds"].entries
        for key in ("sound", "landing"):
            if key in node:
                named(node[key], dict.fromkeys(sounds, True), "sound")
        if "particles" in node:
            values["particles"] = named(node["particles"], self.particles, "kind of particle")
        for key in (key for key in ("leap", "carry") if key in node):
            named(node[key], dict.fromkeys(self.stacks, True), "stack")
            if types.count(Type.SITE) < 2:
                message = f"a {key} goes from one site to another, and this event has not two"
                raise mistake(
                    Cause.CONFLICTING_KEYS, node[key].heading, message, "give 'emit' both sites"
                )
        given = dict(zip(names, types, strict=False))
        for key in ("volume", "pitch", "power"):
            if key in node:
                values[key] = self.compiler.question(node[key], Type.REAL, given)
        values["say"] = tuple(
            FloatingText(
                self.compiler.wording(one["text"], given),
                self.compiler.condition(one, given),
                one.get("banner", False),
            )
            for one in node["say"].items
        )
        return replace(Animation(**values), inputs=tuple(given.items()))
