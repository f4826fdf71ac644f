"""Lessons."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _native
from ._cube import Cube
from ._options import TeachOptions
from ._values import text_of, to_json

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Step:
    """One step of a lesson. `algorithm` names the memorised sequence that it uses, if any."""

    stage: str
    title: str
    moves: str
    explanation: str
    algorithm: str | None


@dataclass(frozen=True)
class Lesson:
    """A human method's solution, in explained steps."""

    solution: str
    steps: tuple[Step, ...]
    notes: tuple[str, ...] = ()
    """What the reader worked out about the cube."""


def teach(cube: str | Cube, **options: Unpack[TeachOptions]) -> Lesson:
    """A lesson on this cube."""
    given = cube if isinstance(cube, Cube) else text_of(cube, "a cube")
    lesson = json.loads(_native.teach(given, to_json(options)))
    steps = (
        Step(it["stage"], it["title"], it["moves"], it["explanation"], it.get("algorithm"))
        for it in lesson["steps"]
    )
    return Lesson(lesson["solution"], tuple(steps), tuple(lesson["notes"]))
