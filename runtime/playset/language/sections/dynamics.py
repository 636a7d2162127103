"""The parts of a real-time ruleset: kinds of body, what happens on each event, and its players."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from playset.documents.causes import Cause
from playset.documents.nodes import Node
from playset.documents.problems import Report, mistake, quoted, suggest
from playset.documents.source import Source
from playset.language import ir
from playset.language.checking.definitions import DefinitionChecker
from playset.language.names.literals import valid_name
from playset.language.names.scope import Scope, Variable
from playset.language.names.shapes import Cells, read_cells
from playset.language.parsing.parser import normal, parse_expression

# Takes the state, the table, a work area and its inputs.
Function = Callable[..., Any]

POINTER_INPUTS = ("press", "drag", "release")

_POINT = (ir.Type.REAL, ir.Type.REAL)
_BODY = (ir.Type.SITE,)
_EVENTS: dict[str, tuple[ir.Type, ...]] = {
    **dict.fromkeys(POINTER_INPUTS, _POINT),
    "key": (ir.Type.DIRECTION,),
    "tick": (),
    "contact": (ir.Type.SITE, ir.Type.SITE, ir.Type.REAL),
    "settle": _BODY,
}
_FORMS = ("cells", "box", "circle", "polygon")
_FORCES = {"gravity": 20, "wind": 0, "air": 0}
_MATERIAL = {"friction": 0.6, "bounce": 0.1, "density": 1}
_HEADING = re.compile(r"([^(]*?) ?(?:\((.*)\))?")


@dataclass(frozen=True, eq=False)
class BodyKind:
    """`sizes` has a box's width and height, or a circle's radius."""

    node: Node
    form: str
    cells: Cells
    sizes: tuple[Function, ...]
    points: tuple[tuple[float, float], ...]
    material: dict[str, Function]
    fixed: bool
    sensor: bool


@dataclass(frozen=True, eq=False)
class LivePlayer:
    """`look` gives the number of one of POINTER_INPUTS, or NONE, with an x and a y."""

    every: float
    look: Function


class Dynamics:
    """`link` gives the function for a routine, to be called once the rules are compiled."""

    def __init__(
        self,
        ruleset: Node,
        checker: DefinitionChecker,
        report: Report,
        link: Callable[[ir.Routine], Function],
    ) -> None:
        self._checker = checker
        self._report = report
        self._link = link
        self.names = checker.expressions.names
        self.place = ruleset["bodies"].heading
        self.forces = [
            (ruleset[key], self._number(ruleset[key], usual)) for key, usual in _FORCES.items()
        ]
        self.materials = {
            name: {key: self._number(node[key], usual) for key, usual in _MATERIAL.items()}
            for name, node in {"": Node(None, self.place), **ruleset["materials"].entries}.items()
        }
        self.kinds: list[BodyKind] = []
        self.handlers: dict[str, Function] = {}
        self._sources: dict[str, Source] = {}
        self.players: dict[str, LivePlayer] = {}
        for node in ruleset["bodies"].entries.values():
            with report.catching():
                self.kinds.append(self._kind(node))
        for heading, node in ruleset["events"].entries.items():
            with report.catching():
                self._handler(heading, node)
        for name, node in ruleset["opponents"].entries.items():
            with report.catching():
                self.players[valid_name(name, node.heading)] = self._player(node)

    def _number(self, node: Node, usual: float) -> Function:
        value = self._value(node, ir.Type.REAL, usual, Scope(ir.Effect.READ))
        return self._link(self._checker.program.routine((), (ir.Return(value),), ir.Type.REAL))

    def _value(self, node: Node, type: ir.Type, usual: float, scope: Scope) -> ir.Value:
        with self._report.catching():
            if node.value is not None:
                return self._checker.expressions.read(node, type, scope)
        return ir.constant(usual, type)

    def _kind(self, node: Node) -> BodyKind:
        forms = [form for form in _FORMS if form in node]
        if len(forms) != 1:
            message = f"a body has one of: {', '.join(_FORMS)}"
            raise mistake(Cause.CONFLICTING_KEYS, node.heading, message, "give just one")
        (form,) = forms
        material = node["material"]
        if material.text not in self.materials:
            suggestion = suggest(material.text, filter(None, self.materials))
            raise mistake(
                Cause.UNKNOWN_NAME,
                material.place,
                f"unknown material {quoted(material.text)}",
                suggestion,
            )
        points = tuple((x, y) for x, y in node.get("polygon", ()))
        turns = [
            (bx - ax) * (cy - by) - (by - ay) * (cx - bx)
            for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1], strict=True)
            for cx, cy in points
        ]
        if points and (min(turns) < -1e-9) == (max(turns) > 1e-9):
            message = "this polygon is flat, or not convex"
            suggestion = "list its corners in order, and build hollow things from several bodies"
            raise mistake(Cause.BAD_SHAPE, node["polygon"].heading, message, suggestion)
        sizes = node[form].items if form in ("box", "circle") else []
        return BodyKind(
            node,
            form,
            read_cells(node["cells"]) if form == "cells" else (),
            tuple(self._number(size, 1) for size in sizes),
            points,
            self.materials[material.text],
            node.get("fixed", False),
            node.get("sensor", False),
        )

    def _handler(self, heading: str, node: Node) -> None:
        known = _EVENTS | {
            f"{way} {area}": _BODY for area in self.names.terrain for way in ("enter", "leave")
        }
        found = _HEADING.fullmatch(" ".join(normal(heading).split()))
        name, listed = found.groups("") if found else (heading, "")
        if name not in known:
            message = f"unknown event {quoted(name)}"
            raise mistake(Cause.UNKNOWN_NAME, node.heading, message, suggest(name, known))
        # A variant's handler replaces the original's, whatever it calls the values.
        earlier = self._sources.get(name)
        self._sources[name] = node.place.source
        if earlier is node.place.source:
            message = f"{quoted(name)} is handled twice"
            raise mistake(Cause.DECLARED_TWICE, node.heading, message, "join their steps")
        texts = [valid_name(text.strip(), node.heading) for text in listed.split(",") if listed]
        if len(texts) > len(known[name]) or len(set(texts)) < len(texts):
            message = f"{quoted(name)} has {len(known[name])} value(s), each with its own name"
            raise mistake(Cause.WRONG_ARGUMENTS, node.heading, message, "see docs/physics.md")
        program = self._checker.program
        inputs: tuple[ir.Local, ...] = tuple(map(program.local, known[name]))
        scope = Scope(ir.Effect.CHANGE, dict(zip(texts, map(Variable, inputs), strict=False)))
        steps = self._checker.statements.block(node, scope)
        self.handlers[name] = self._link(program.routine(inputs, steps, ir.Type.EFFECT))

    def _player(self, node: Node) -> LivePlayer:
        scope = Scope(ir.Effect.CHANCE)
        lets = list[ir.Let]()
        habits = list[ir.If]()
        for text, entry in node["let"].entries.items():
            value = self._checker.expressions.check(parse_expression(entry), scope)
            lets.append(ir.Let(self._checker.program.local(value.type), value))
            scope.variables[valid_name(text, entry.heading)] = Variable(lets[-1].target)
        for name, rule in node["moves"].entries.items():
            if name not in POINTER_INPUTS:
                message = f"unknown input {quoted(name)}"
                suggestion = suggest(name, POINTER_INPUTS)
                raise mistake(Cause.UNKNOWN_NAME, rule.heading, message, suggestion)
            if "score" in rule:
                message = "an input has no score: the first whose 'where' holds is sent"
                raise mistake(Cause.CONFLICTING_KEYS, rule["score"].heading, message, "remove it")
            point = tuple(self._value(rule[axis], ir.Type.REAL, 0, scope) for axis in "xy")
            answer = ir.Apply(
                f"({POINTER_INPUTS.index(name)}, {{0}}, {{1}})", ir.Type.EFFECT, point
            )
            habits.append(
                ir.If(self._value(rule["where"], ir.Type.FLAG, True, scope), (ir.Return(answer),))
            )
        steps: ir.Block = (*lets, *habits, ir.Return(ir.Apply("(NONE, 0, 0)", ir.Type.EFFECT)))
        look = self._checker.program.routine((), steps, ir.Type.EFFECT)
        return LivePlayer(node.get("every", 0.1), self._link(look))
