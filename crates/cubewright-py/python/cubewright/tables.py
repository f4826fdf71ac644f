"""The large tables, which the package shares with the command."""

from dataclasses import dataclass
from pathlib import Path

from . import _native
from ._values import to_json

__all__ = ["Table", "build", "info", "remove", "verify"]


@dataclass(frozen=True)
class Table:
    """A table, and the room that it takes on disk and again in memory."""

    name: str
    bytes: int
    path: Path
    built: bool


def info() -> list[Table]:
    """Every table, built or not."""
    return [Table(*row) for row in _native.list_tables()]


def build(name: str, *, threads: int | None = None) -> bool:
    """Builds a table unless a sound one is there, and says whether it had to. Ctrl-C stops it."""
    return _native.build_table(name, to_json({"threads": threads}))


def verify(name: str) -> None:
    """Reads a whole table, and raises `Error` if it is missing or damaged."""
    _native.verify_table(name)


def remove(name: str) -> bool:
    """Deletes a table, and says whether there was one."""
    return _native.remove_table(name)
