"""As much of pymunk as `physics` uses, on pymunk's own library. A page imports it by that name.

pymunk's Python needs cffi, which is not made for browsers. ctypes is.
"""

import ctypes
import weakref
from collections.abc import Callable, Sequence
from ctypes import CFUNCTYPE, Structure, c_double, c_int, c_size_t, c_ubyte, c_uint, c_void_p
from enum import IntFlag
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeAlias

Pair: TypeAlias = Sequence[float]

_found = find_spec("pymunk")
assert _found and _found.origin
_library = ctypes.CDLL(str(next(Path(_found.origin).parent.glob("_chipmunk.*"))))


class _Vector(Structure):
    _fields_ = (("x", c_double), ("y", c_double))


class _Bounds(Structure):
    _fields_ = tuple((side, c_double) for side in ("left", "bottom", "right", "top"))


class _Transform(Structure):
    _fields_ = tuple((name, c_double) for name in ("a", "b", "c", "d", "x", "y"))


class _Filter(Structure):
    _fields_ = (("group", c_size_t), ("categories", c_uint), ("mask", c_uint))


class _SegmentHit(Structure):
    _fields_ = (("shape", c_void_p), ("point", _Vector), ("normal", _Vector), ("alpha", c_double))


class _Handler(Structure):
    _fields_ = (("first_type", c_size_t), ("second_type", c_size_t), ("begin", c_void_p))


class _Growing(Structure):
    _fields_ = (("count", c_int), ("room", c_int), ("items", c_void_p))


class _Batch(Structure):
    _fields_ = (("integers", c_void_p), ("floats", c_void_p), ("fields", c_int))


_BEGIN = CFUNCTYPE(None, c_void_p, c_void_p, c_void_p)
_TYPES: dict[str, Any] = {"p": c_void_p, "d": c_double, "i": c_int, "b": c_ubyte, "z": c_size_t}
_TYPES |= {"V": _Vector, "B": _Bounds, "T": _Transform, "F": _Filter, "-": None}


@cache
def _function(name: str, signature: str) -> Any:
    """The signature has a letter for the result, and then one for each argument."""
    function = getattr(_library, name)
    function.restype, *arguments = (_TYPES[letter] for letter in signature)
    function.argtypes = arguments
    return function


def _property(owner: str, name: str, letter: str) -> Any:
    def get(self: Any) -> Any:
        value = _function(f"cp{owner}Get{name}", f"{letter}p")(self.pointer)
        return (value.x, value.y) if letter == "V" else value

    def set(self: Any, value: Any) -> None:
        passed = _Vector(*value) if letter == "V" else value
        _function(f"cp{owner}Set{name}", f"-p{letter}")(self.pointer, passed)

    return property(get, set)


def _points(points: Sequence[Pair]) -> Any:
    return (_Vector * len(points))(*(_Vector(*point) for point in points))


def _free(kind: str, pointer: int, *kept_until_now: object) -> None:
    _function(f"cp{kind}Free", "-p")(pointer)


def _free_with(owner: object, kind: str, pointer: int, *needed: object) -> None:
    weakref.finalize(owner, _free, kind, pointer, *needed).atexit = False


def shape_filter(categories: int = 2**32 - 1, mask: int = 2**32 - 1) -> _Filter:
    return _Filter(0, categories, mask)


def moment_for_poly(mass: float, points: Sequence[Pair]) -> float:
    moment = _function("cpMomentForPoly", "ddipVd")
    return float(moment(mass, len(points), _points(points), _Vector(), 0))


class ChipmunkBody:
    DYNAMIC = 0
    STATIC = 2

    position = _property("Body", "Position", "V")
    velocity = _property("Body", "Velocity", "V")
    angle = _property("Body", "Angle", "d")
    angular_velocity = _property("Body", "AngularVelocity", "d")

    def __init__(self, mass: float = 0, moment: float = 0, body_type: int = DYNAMIC) -> None:
        self.body_type = body_type
        if body_type == self.STATIC:
            self.pointer = _function("cpBodyNewStatic", "p")()
        else:
            self.pointer = _function("cpBodyNew", "pdd")(mass, moment)
        self.id = self.pointer
        # A batch gives this for the body's id.
        _function("cpBodySetUserData", "-pp")(self.pointer, self.pointer)
        _free_with(self, "Body", self.pointer)

    def activate(self) -> None:
        _function("cpBodyActivate", "-p")(self.pointer)


class ChipmunkShape:
    friction = _property("Shape", "Friction", "d")
    elasticity = _property("Shape", "Elasticity", "d")
    sensor = _property("Shape", "Sensor", "b")
    filter = _property("Shape", "Filter", "F")
    area = _property("Shape", "Area", "d")
    center_of_gravity = _property("Shape", "CenterOfGravity", "V")

    def __init__(self, pointer: int, body: ChipmunkBody | None) -> None:
        self.pointer = pointer
        _free_with(self, "Shape", pointer, body)

    def cache_bb(self) -> tuple[float, float, float, float]:
        box = _function("cpShapeCacheBB", "Bp")(self.pointer)
        return box.left, box.bottom, box.right, box.top

    def get_vertices(self) -> list[Pair]:
        count = _function("cpPolyShapeGetCount", "ip")(self.pointer)
        points = (_function("cpPolyShapeGetVert", "Vpi")(self.pointer, n) for n in range(count))
        return [(point.x, point.y) for point in points]

    def distance_to(self, point: Pair) -> float:
        return float(_function("cpShapePointQuery", "dpVp")(self.pointer, _Vector(*point), None))


def circle(body: ChipmunkBody, radius: float) -> ChipmunkShape:
    pointer = _function("cpCircleShapeNew", "ppdV")(body.pointer, radius, _Vector())
    return ChipmunkShape(pointer, body)


def polygon(body: ChipmunkBody | None, points: Sequence[Pair], radius: float = 0) -> ChipmunkShape:
    make = _function("cpPolyShapeNew", "ppipTd")
    unmoved = _Transform(1, 0, 0, 1, 0, 0)
    pointer = make(body and body.pointer, len(points), _points(points), unmoved, radius)
    return ChipmunkShape(pointer, body)


class ChipmunkSpace:
    iterations = _property("Space", "Iterations", "i")
    collision_slop = _property("Space", "CollisionSlop", "d")
    sleep_time_threshold = _property("Space", "SleepTimeThreshold", "d")
    idle_speed_threshold = _property("Space", "IdleSpeedThreshold", "d")
    gravity = _property("Space", "Gravity", "V")
    damping = _property("Space", "Damping", "d")

    def __init__(self) -> None:
        self.pointer = _function("cpSpaceNew", "p")()
        self._members: dict[int, Any] = {}
        # Freeing a space wakes its bodies, so they must outlive it.
        _free_with(self, "Space", self.pointer, self._members)

    def add(self, body: ChipmunkBody, *shapes: ChipmunkShape) -> None:
        _function("cpSpaceAddBody", "ppp")(self.pointer, body.pointer)
        for shape in shapes:
            _function("cpSpaceAddShape", "ppp")(self.pointer, shape.pointer)
            self._members[shape.pointer] = shape
        self._members[body.pointer] = body

    def remove(self, body: ChipmunkBody, *shapes: ChipmunkShape) -> None:
        _function("cpSpaceRemoveBody", "-pp")(self.pointer, body.pointer)
        for shape in shapes:
            _function("cpSpaceRemoveShape", "-pp")(self.pointer, shape.pointer)
            del self._members[shape.pointer]
        del self._members[body.pointer]

    def step(self, seconds: float) -> None:
        _function("cpSpaceStep", "-pd")(self.pointer, seconds)

    def reindex_shapes_for_body(self, body: ChipmunkBody) -> None:
        _function("cpSpaceReindexShapesForBody", "-pp")(self.pointer, body.pointer)

    def on_collision(self, begin: Callable[[Any, Any, None], None]) -> None:
        def began(arbiter: int, *_: int) -> None:
            pair = (c_void_p(), c_void_p())
            _function("cpArbiterGetShapes", "-ppp")(arbiter, *map(ctypes.byref, pair))
            normal = _function("cpArbiterGetNormal", "Vp")(arbiter)
            shapes = [self._members[shape.value or 0] for shape in pair]
            begin(SimpleNamespace(shapes=shapes, normal=(normal.x, normal.y)), self, None)

        self._callback = _BEGIN(began)
        any_type = c_size_t(-1)
        handler = _function("cpSpaceAddCollisionHandler", "ppzz")(self.pointer, any_type, any_type)
        _Handler.from_address(handler).begin = ctypes.cast(self._callback, c_void_p)

    def segment_query_first(
        self, start: Pair, end: Pair, radius: float, wanted: _Filter
    ) -> _SegmentHit | None:
        hit = _SegmentHit()
        query = _function("cpSpaceSegmentQueryFirst", "ppVVdFp")
        ends = (_Vector(*start), _Vector(*end))
        return hit if query(self.pointer, *ends, radius, wanted, ctypes.byref(hit)) else None

    def point_query(self, point: Pair, distance: float, wanted: _Filter) -> list[Any]:
        """By boxes first, since a browser's ctypes cannot be called back with a vector."""
        x, y = point
        self._found: list[ChipmunkShape] = []
        box = _Bounds(x - distance, y - distance, x + distance, y + distance)
        _function("cpSpaceBBQuery", "-pBFpp")(self.pointer, box, wanted, self._gatherer, None)
        return [
            SimpleNamespace(shape=one) for one in self._found if one.distance_to(point) < distance
        ]

    @cached_property
    def _gatherer(self) -> Any:
        gatherer = CFUNCTYPE(None, c_void_p, c_void_p)
        return gatherer(lambda shape, _: self._found.append(self._members[shape]))


class BodyFields(IntFlag):
    BODY_ID = 1
    POSITION = 2
    ANGLE = 4
    VELOCITY = 8
    ANGULAR_VELOCITY = 16


class BatchBuffer:
    def __init__(self) -> None:
        self.integers = _Growing.from_address(_function("pmIntArrayNew", "pi")(0))
        self.floats = _Growing.from_address(_function("pmFloatArrayNew", "pi")(0))
        for kind, array in (("Int", self.integers), ("Float", self.floats)):
            free = _function(f"pm{kind}ArrayFree", "-p")
            weakref.finalize(self, free, ctypes.addressof(array)).atexit = False

    def clear(self) -> None:
        self.integers.count = self.floats.count = 0

    def int_buf(self) -> bytes:
        return ctypes.string_at(self.integers.items, self.integers.count * ctypes.sizeof(c_size_t))

    def float_buf(self) -> bytes:
        return ctypes.string_at(self.floats.items, self.floats.count * ctypes.sizeof(c_double))


def get_body_layout(fields: BodyFields) -> dict[BodyFields, tuple[int, int]]:
    """Where each field starts among a body's floats, and how many it has."""
    layout = {}
    start = 0
    for name, width in (("ANGLE", 1), ("POSITION", 2), ("VELOCITY", 2), ("ANGULAR_VELOCITY", 1)):
        if BodyFields[name] in fields:
            layout[BodyFields[name]] = (start, width)
            start += width
    return layout


def get_space_bodies(space: ChipmunkSpace, fields: BodyFields, buffer: BatchBuffer) -> None:
    batch = _Batch(ctypes.addressof(buffer.integers), ctypes.addressof(buffer.floats), fields)
    gather = _function("pmSpaceBodyGetIteratorFuncBatched", "-pp")
    _function("cpSpaceEachBody", "-ppp")(space.pointer, gather, ctypes.byref(batch))


batch = SimpleNamespace(
    BodyFields=BodyFields,
    Buffer=BatchBuffer,
    get_body_layout=get_body_layout,
    get_space_bodies=get_space_bodies,
)

# By pymunk's names.
Arbiter = SimpleNamespace
Body = ChipmunkBody
Circle = circle
Poly = polygon
Shape = ChipmunkShape
ShapeFilter = shape_filter
Space = ChipmunkSpace
