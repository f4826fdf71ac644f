"""Many cubes: from a file, a path, lines or a list."""

from __future__ import annotations

import itertools
import os
from collections import deque
from collections.abc import Iterable, Iterator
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
            yield from _in_file(iter(lambda: file.read1(_CHUNK), b""), reader)
        return
    items: Iterator[Any] = iter(source)
    head = list(itertools.islice(items, 1))
    items = itertools.chain(head, items)
    # What a file yields has its line breaks, and a list of cubes has none.
    if hasattr(source, "readline") or any(map(_is_line_of_file, head)):
        yield from _in_file(_ended(items), reader)
        return
    for are_lines, run in itertools.groupby(items, _is_bare_line):
        if are_lines:
            yield from _in_list(run, reader)
        else:
            yield from (_alone(it, reader) for it in run)


def _is_line_of_file(item: object) -> bool:
    return isinstance(item, bytes) or (
        isinstance(item, str) and item.find("\n") == len(item) - 1 >= 0
    )


def _is_bare_line(item: object) -> bool:
    return isinstance(item, str) and "\n" not in item and "\r" not in item


def _ended(lines: Iterable[object]) -> Iterator[bytes]:
    """Lines as bytes. One that has lost its line break is not run into the next."""
    for number, line in enumerate(lines):
        if isinstance(line, bytes):
            yield line
        elif isinstance(line, str):
            yield _encoded(line if line.endswith(("\n", "\r")) else f"{line}\n", number == 0)
        else:
            raise Error("usage", f"line {number + 1} is a {type(line).__name__}, and not text")


def _encoded(text: str, is_first: bool) -> bytes:
    """The byte order mark leaves the reader no encoding to guess."""
    return text.removeprefix("\ufeff").encode("utf-8-sig" if is_first else "utf-8", "replace")


def _alone(item: object, reader: _native.Reader) -> Cube | Error:
    try:
        return read_with(reader, item)
    except Error as error:
        return error


def _in_file(chunks: Iterable[bytes], reader: _native.Reader) -> Iterator[Cube | Error]:
    splitter, skipped, is_empty = reader.splitter(), [], True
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
            skipped, is_empty = [], False
    if is_empty:
        raise Error("file", "there is no cube in this file")


def _in_list(lines: Iterable[str], reader: _native.Reader) -> Iterator[Cube | Error]:
    """Reads a list as a file, but answers even an item that a file's reader would pass over.

    So answers pair off with items, unless those begin with a header or several make one cube.
    """
    waiting: deque[tuple[int, str]] = deque()
    owed, is_head = 0, True

    def parts() -> Iterator[_native.Part]:
        splitter = reader.splitter()
        for number, line in enumerate(lines, 1):
            waiting.append((number, line))
            yield from splitter.feed(_encoded(f"{line}\n".replace("\0", "\ufffd"), number == 1))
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
        else:
            yield found if isinstance(found, Error) else cube_of(found)
    is_head = False
    yield from passed_over(before=float("inf"))
