"""Reading, checking, drawing and scrambling cubes."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import isqrt
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._options import ReadOptions, SeriesOptions
from ._values import text_of, to_json

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._solve import Solution


@dataclass(frozen=True)
class Cube:
    """A cube as it is held, which `read` or `scan` makes. It draws itself in a notebook."""

    facelets: str
    """The faces U R F D L B, each row by row."""
    notes: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """What the reader worked out, such as a size or an order of faces."""
    _scheme: str = field(default="", compare=False, repr=False)
    _made_by: str = field(default="", compare=False, repr=False)

    @property
    def size(self) -> int:
        return isqrt(len(self.facelets) // 6)

    @property
    def is_solved(self) -> bool:
        area = self.size**2
        return all(len(set(self.facelets[face * area :][:area])) == 1 for face in range(6))

    def after(self, moves: str | Solution | Iterable[str], *, notation: str | None = None) -> Cube:
        """This cube after some moves, of which any in `^(…)` are made on its inverse."""
        if hasattr(moves, "on_inverse"):
            moves = str(moves)
        elif isinstance(moves, Iterable) and not isinstance(moves, str):
            moves = " ".join(text_of(move, "each move") for move in moves)
        reader = _native.Reader(to_json({"notation": notation}))
        return cube_of(reader.read_after(self, text_of(moves, "moves")))

    def svg(self, view: Literal["net", "3d", "last-layer"] = "net") -> str:
        """A picture of the cube, in its own colours."""
        return _native.svg(self, view)

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return self.facelets


@dataclass(frozen=True)
class Fault:
    """One thing that is wrong with a cube. `stickers` are places in its facelets."""

    kind: str
    message: str
    stickers: tuple[int, ...]


@dataclass(frozen=True)
class Repair:
    """A legal cube that may have been meant."""

    description: str
    facelets: str


@dataclass(frozen=True)
class Diagnosis:
    """Whether a cube can be solved, and if not, why. It is true if the cube is valid."""

    valid: bool
    summary: str
    faults: tuple[Fault, ...]
    repairs: tuple[Repair, ...]
    """The likeliest first."""
    notes: tuple[str, ...]

    def __bool__(self) -> bool:
        return self.valid

    def __str__(self) -> str:
        return self.summary


def cube_of(fields: dict[str, Any]) -> Cube:
    return Cube(**{**fields, "notes": tuple(fields["notes"])})


def read_with(reader: _native.Reader, cube: object) -> Cube:
    return cube if isinstance(cube, Cube) else cube_of(reader.read(text_of(cube, "a cube")))


def read_facelets(text: object, size: int | None = None) -> Cube:
    reader = _native.Reader(to_json({"size": size, "layout": "URFDLB"}))
    return cube_of(reader.read_stickers(text_of(text, "facelets")))


def read(text: str | Cube, **options: Unpack[ReadOptions]) -> Cube:
    """The cube that a scramble makes, or that some stickers show.

    Whatever the options leave out is worked out from the text. An illegal cube raises `Error`, and
    so does a text that allows two cubes.
    """
    return read_with(_native.Reader(to_json(options)), text)


def check(text: str | Cube, **options: Unpack[ReadOptions]) -> Diagnosis:
    """What is wrong with a cube, if anything. Only a text that is no cube at all raises `Error`."""
    text = text.facelets if isinstance(text, Cube) else text_of(text, "a cube")
    summary, answer = _native.Reader(to_json(options)).check(text)
    found = json.loads(answer)
    faults = (Fault(it["kind"], it["message"], tuple(it["stickers"])) for it in found["faults"])
    repairs = (Repair(it["description"], it["facelets"]) for it in found["repairs"])
    return Diagnosis(found["valid"], summary, tuple(faults), tuple(repairs), tuple(found["notes"]))


def scramble(size: int = 3, *, index: int = 0, **options: Unpack[SeriesOptions]) -> str:
    """A random scramble. With a seed it is the one at `index` in that seed's series."""
    return _native.scramble(to_json({"size": size, **options}), index)
