"""Many cubes: from a file, a path, lines or a list."""

from __future__ import annotations

import itertools
import os
from collections import deque
from collections.abc import Iterable, Iterator
from io import BufferedIOBase
from typing import IO, TYPE_CHECKING, Any, Literal, TypeAlias, overload

from . import _native
from ._cube import Cube, cube_of, read_with
from ._error import Error
from ._options import ReadOptions
from ._values import to_json

if TYPE_CHECKING:
    from typing_extensions import Unpack

Source: TypeAlias = Iterable[str | Cube] | IO[bytes] | os.PathLike[str]
OnError: TypeAlias = Literal["raise", "yield"]

_CHUNK = 64 * 1024


@overload
def read_many(
    cubes: Source, *, errors: Literal["raise"] = ..., **options: Unpack[ReadOptions]
) -> Iterator[Cube]: ...
@overload
def read_many(
    cubes: Source, *, errors: OnError, **options: Unpack[ReadOptions]
) -> Iterator[Cube | Error]: ...
def read_many(
    cubes: Source, *, errors: OnError = "raise", **options: Unpack[ReadOptions]
) -> Iterator[Cube | Error]:
    """Yields each cube of a path, an open file, lines or a list, as the command reads a file.

    With `errors="yield"`, a cube that is refused leaves its `Error` in its place.
    """
    return checked(cubes_in(cubes, _native.Reader(to_json(options))), errors)


def checked(results: Iterable[Any], errors: OnError) -> Iterator[Any]:
    """Results, among which an `Error` is raised or yielded as asked."""
    if errors not in ("raise", "yield"):
        raise Error("usage", f'errors is "raise" or "yield", not {errors!r}')
    for result in results:
        if errors == "raise" and isinstance(result, Error):
            raise result
        yield result


def cubes_in(source: Source, reader: _native.Reader) -> Iterator[Cube | Error]:
    if isinstance(source, str | bytes) and not os.path.isfile(source):
        raise TypeError("give several cubes, or the path of a file that exists; solve takes one")
    if isinstance(source, str | bytes | os.PathLike):
        with open(source, "rb") as file:
            yield from cubes_in(file, reader)
        return
    items: Iterator[Any] = iter(source)
    if isinstance(source, BufferedIOBase):
        items = iter(lambda: source.read1(_CHUNK), b"")
    head = list(itertools.islice(items, 1))
    # What a file yields has its line breaks, and a list of cubes has none.
    is_file = hasattr(source, "readline") or any(map(_is_line_of_file, head))
    is_line, read_lines = (_is_text, _in_file) if is_file else (_is_bare_line, _in_list)
    is_empty = True
    for are_lines, run in itertools.groupby(itertools.chain(head, items), is_line):
        for result in (read_lines if are_lines else _each_alone)(run, reader):
            is_empty = False
            yield result
    if is_file and is_empty:
        raise Error("file", "there is no cube in this file")


def _is_text(item: object) -> bool:
    return isinstance(item, str | bytes)


def _is_line_of_file(item: object) -> bool:
    return isinstance(item, bytes) or (
        isinstance(item, str) and item.find("\n") == len(item) - 1 >= 0
    )


def _is_bare_line(item: object) -> bool:
    return isinstance(item, str) and "\n" not in item and "\r" not in item


def _encoded(line: str | bytes, is_first: bool) -> bytes:
    """A line with its line break. The byte order mark leaves the reader no encoding to guess."""
    if isinstance(line, bytes):
        return line
    ended = line.removeprefix("\ufeff") + ("" if line.endswith(("\n", "\r")) else "\n")
    return ended.encode("utf-8-sig" if is_first else "utf-8", "replace")


def _each_alone(items: Iterable[object], reader: _native.Reader) -> Iterator[Cube | Error]:
    return (_alone(item, reader) for item in items)


def _alone(item: object, reader: _native.Reader) -> Cube | Error:
    try:
        return read_with(reader, item)
    except Error as error:
        return error


def _in_file(lines: Iterable[Any], reader: _native.Reader) -> Iterator[Cube | Error]:
    splitter, skipped = reader.splitter(), []
    chunks = (_encoded(line, number == 0) for number, line in enumerate(lines))
    for chunk in itertools.chain(chunks, [None]):
        for line, _, place, found in splitter.feed(chunk):
            if found is None:
                skipped.append(f"line {line} was skipped as a title")
                continue
            if isinstance(found, Error):
                where = {"line": line, **({"place": place} if place else {})}
                message = f"{place or f'line {line}'}: {found.message}"
                yield Error(found.kind, message, found.details | where)
            else:
                yield cube_of({**found, "notes": skipped + found["notes"]})
            skipped = []


def _in_list(lines: Iterable[Any], reader: _native.Reader) -> Iterator[Cube | Error]:
    """Reads a list as a file, but answers even an item that a file's reader would pass over.

    So answers pair off with items, but for a header or comment at the top, and the later lines of
    a cube that takes several.
    """
    waiting: deque[tuple[int, str]] = deque()
    owed, is_head = 0, True

    def parts() -> Iterator[_native.Part]:
        splitter = reader.splitter()
        for number, line in enumerate(lines, 1):
            waiting.append((number, line))
            yield from splitter.feed(_encoded(line.replace("\0", "\ufffd"), number == 1))
        yield from splitter.feed(None)

    def passed_over(before: float) -> Iterator[Cube | Error]:
        nonlocal owed
        is_after_block = owed > 0
        while waiting and waiting[0][0] < before:
            text = waiting.popleft()[1]
            if not text.strip():
                if not is_after_block:
                    yield _alone(text, reader)
            elif owed > 0:
                owed -= 1
            elif not is_head:
                yield _alone(text, reader)

    for line, length, _, found in parts():
        yield from passed_over(before=line)
        text = waiting.popleft()[1] if waiting and waiting[0][0] == line else ""
        owed, is_head = length - 1, False
        if found is None:
            yield _alone(text, reader)
        elif isinstance(found, Error):
            # Lines that do not add up to a cube's stickers may each have been meant as a cube.
            is_one_cube = found.details.get("facelets") or found.details.get("repairs")
            yield from [found] * (1 if is_one_cube else length)
        else:
            yield cube_of(found)
    is_head = False
    yield from passed_over(before=float("inf"))
