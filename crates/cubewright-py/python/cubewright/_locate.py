"""Finding a lost place."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from . import _native
from ._cube import Cube, read
from ._error import Error
from ._options import ReadOptions
from ._scan import views_in
from ._solve import Solution
from ._teach import Lesson
from ._values import text_of, to_json

if TYPE_CHECKING:
    from typing_extensions import Buffer, Unpack


@dataclass(frozen=True)
class Place:
    """Where someone is who set out to follow a plan, and how they came there."""

    cube: Cube
    story: str
    slips: int
    made: str
    """The likeliest moves from the start."""
    followed: int
    """How many of the plan's moves were made before any slip."""
    back: str
    """The moves that lead back to that point."""
    solution: str
    """A way on to solved."""


def locate(
    start: str | Cube,
    plan: str | Solution | Lesson,
    *,
    seen: str | None = None,
    photos: Iterable[str | os.PathLike[str] | Buffer] | None = None,
    **options: Unpack[ReadOptions],
) -> Place:
    """The cube in the hands of someone who began to make `plan` on `start`, and may have slipped.

    Give either `seen`, a facelet string with `?` for what is hidden, or `photos`, as `scan` takes
    them. The error `ambiguous` names a side to show too, and `lost` means that nothing fits.
    """
    cube, views = read(start, **options), None
    if photos is not None:
        names, views = views_in(photos)
        if None in views:
            raise Error("no-cube", f"{names[views.index(None)]}: no cube is in view")
    if isinstance(plan, Lesson | Solution):
        plan = plan.solution if isinstance(plan, Lesson) else str(plan)
    look = {"plan": text_of(plan, "a plan"), "seen": seen, "views": views}
    found = json.loads(_native.locate(cube, to_json(look)))
    return Place(
        replace(cube, facelets=found["facelets"], _made_by=""),
        *(found[name] for name in ("story", "slips", "made", "followed", "back", "solution")),
    )
