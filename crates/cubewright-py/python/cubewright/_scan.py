"""Reading a cube from photos, or from a colour sensor."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, SupportsFloat

from . import _native
from ._cube import Cube, read_facelets
from ._error import Error
from ._values import to_json

if TYPE_CHECKING:
    from typing_extensions import Buffer


@dataclass(frozen=True)
class Scan:
    """A scanned cube.

    `uncertain` are the places in its facelets that deserve a second look, and `hold` says how to
    hold the real cube so that it is this one.
    """

    cube: Cube
    uncertain: tuple[int, ...]
    hold: str = field(default="", compare=False)


def scan(photos: Iterable[str | os.PathLike[str] | Buffer], *, pick: int | None = None) -> Scan:
    """The cube in some photos, each with one to three of its faces, in any order.

    Each is a path, the bytes of a JPEG, PNG or WebP file, or an array of bytes with the shape
    (height, width, 3 or 4) in RGB order. If the faces fit several cubes, the error `ambiguous`
    lists them, and `pick` takes one by its number. If they show too few sides, the error
    `unseen-side` says which to add.
    """
    names, views = views_in(photos)
    return _scan(_native.job("scan/cube", to_json({"views": views, "names": names, "pick": pick})))


def scan_readings(
    readings: Iterable[Iterable[SupportsFloat]],
    *,
    layout: str | None = None,
    pick: int | None = None,
) -> Scan:
    """The cube that a sensor saw: red, green and blue for each sticker, face by face."""
    numbers = [[float(channel) for channel in reading] for reading in readings]
    return _scan(_native.scan_readings(json.dumps(numbers), layout, pick))


def views_in(photos: Iterable[str | os.PathLike[str] | Buffer]) -> tuple[list[str], list[object]]:
    """What to call each photo, and what it shows of a cube, if anything."""
    photos = list(photos)
    names = [
        str(photo) if isinstance(photo, str | os.PathLike) else f"photo {number}"
        for number, photo in enumerate(photos, 1)
    ]
    return names, list(map(_view, names, photos))


def _view(name: str, photo: str | os.PathLike[str] | Buffer) -> object:
    view = memoryview(Path(photo).read_bytes() if isinstance(photo, str | os.PathLike) else photo)
    match view.shape, view.format:
        case (_,), "B":
            return json.loads(_native.find_cube(name, view.tobytes(), None))
        case (height, width, (3 | 4) as channels), "B":
            given, rgba = view.tobytes(), bytearray(b"\xff") * (4 * height * width)
            for channel in range(channels):
                rgba[channel::4] = given[channel::channels]
            return json.loads(_native.find_cube(name, bytes(rgba), (height, width)))
    raise Error("usage", f"{name}: an array is of uint8, with the shape (height, width, 3 or 4)")


def _scan(answer: str) -> Scan:
    found = json.loads(answer)
    # This raises, with the faults, if the six faces make no cube.
    read_facelets(found["facelets"])
    cube = Cube(found["facelets"], tuple(found["notes"]), json.dumps(found["scheme"]))
    return Scan(cube, tuple(found["uncertain"]), found["hold"])
