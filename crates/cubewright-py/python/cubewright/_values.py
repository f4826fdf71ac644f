"""Python's values, on their way to the native module."""

import json
import os
from collections.abc import Mapping
from datetime import timedelta

from ._error import Error


def to_json(options: Mapping[str, object]) -> str:
    """Options as the engine reads them."""
    try:
        return json.dumps(options, default=_plain, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise Error("usage", f"an option cannot be used: {error}") from None


def _plain(value: object) -> object:
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, timedelta):
        return value.total_seconds()
    if hasattr(value, "facelets"):
        return value.facelets
    # A scalar of numpy's, or of any library that follows it.
    if hasattr(value, "item"):
        return value.item()
    raise TypeError(f"{value!r} is not a number, a text or a path")


def text_of(value: object, wanted: str) -> str:
    """A text as it is. Nothing else is turned into one, since a number could then read as moves."""
    if not isinstance(value, str):
        raise Error(
            "usage", f"give {wanted} as text, not as the {type(value).__name__} {value!r:.40}"
        )
    return value
