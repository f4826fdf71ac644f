"""A stand-in for the `kociemba` package: `from cubewright import kociemba`."""

from ._cube import Cube, read_facelets
from ._error import Error
from ._solve import Solver

__all__ = ["solve"]

# Every cube has a solution this short, and nearly every one gives it up in milliseconds.
_ENOUGH = 20


def solve(cubestring: str, patternstring: str | None = None, max_depth: int = 24) -> str:
    """Face turns, separated by spaces, that take a 3x3 to solved or to a pattern.

    Both are 54 letters, for the faces U R F D L B. A cube that cannot be solved, or not in
    `max_depth` moves, raises a `ValueError` that gives the reason.
    """
    cube = _facelets(cubestring)
    to = _facelets(patternstring) if patternstring else None
    if max_depth > _ENOUGH:
        try:
            return str(Solver(to=to, max_length=_ENOUGH, time=0.1, threads=1).solve(cube))
        except Error:
            pass
    return str(Solver(to=to, max_length=max_depth, threads=1).solve(cube))


def _facelets(text: str) -> Cube:
    return Cube(read_facelets(text, size=3).facelets)
