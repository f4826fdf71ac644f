import io
import json
import subprocess

import pytest
from test_command import COMMAND

import cubewright

CUBE = cubewright.read("R U F")
FACES = "".join(f"{CUBE.facelets[start:][:9]}\n" for start in range(0, 54, 9))

FILES = {
    "a face a line": FACES,
    "two such cubes": f"{FACES}\n{FACES}",
    "a header that gives the size": "puzzle,scramble\n2x2,R U\n4x4,Rw U\n",
    "a timer's backup": '{"session3":[[[0,1],"R U2",""],[[0,1],"",""]]}',
    "one solve, or a cube a line": "R U // one\nF D // two\n",
    "the steps of a solve": "R U // cross\nF D // first pair\n",
    "a bad line": "R U\nR Q\nF\n",
    "an illegal cube": f"{CUBE.facelets[:-1]}U\nR\n",
    "another puzzle": "puzzle,scramble\npyraminx,U L R b\n3x3,R\n",
    "another order of faces": "".join(CUBE.facelets[9 * it :][:9] for it in (0, 4, 2, 1, 5, 3)),
}

SOURCES = {
    "path": lambda path: path,
    "name": str,
    "text file": lambda path: io.StringIO(path.read_text()),
    "binary file": lambda path: io.BytesIO(path.read_text().encode("utf-16")),
    "lines": lambda path: path.read_text().splitlines(keepends=True),
    "bare lines": lambda path: path.read_text().splitlines(),
}


@pytest.mark.parametrize("name", FILES)
def test_a_file_gets_the_command_s_answers_and_refusals(name, tmp_path):
    path = tmp_path / "cubes.txt"
    path.write_text(FILES[name])
    printed = subprocess.run([COMMAND, "solve", "--json", "--file", path], capture_output=True)
    expected = [
        it["error"]["kind"] if "error" in it else (it["solution"], tuple(it["notes"]))
        for it in map(json.loads, printed.stdout.splitlines())
    ]
    assert expected
    for kind, source in SOURCES.items():
        answers = cubewright.solve_many(source(path), errors="yield")
        found = [it.kind if isinstance(it, Exception) else (str(it), it.notes) for it in answers]
        assert found == expected, kind


def test_a_scramble_s_shape_tells_its_size_and_a_doubt_is_raised():
    assert [it.size for it in cubewright.read_many([cubewright.scramble(5, seed=1)])] == [5]
    with pytest.raises(cubewright.Error) as raised:
        cubewright.read("3Rw U")
    assert (raised.value.kind, len(raised.value.details["readings"])) == ("ambiguous", 5)
    assert cubewright.read("U r", size=4, notation="slices") == cubewright.read("U 2R", size=4)


def test_the_answers_to_a_list_pair_off_with_its_items():
    items = ["my cubes", "R", None, CUBE, "Q", "U", 17.45, FACES, "F"]
    answers = cubewright.solve_many(items, errors="yield")
    found = [None if isinstance(it, cubewright.Error) else str(it) for it in answers]
    assert found == [None, "R'", None, "F' U' R'", None, "U'", None, "F' U' R'", "F'"]
    assert len(list(cubewright.solve_many(["R", *["hello there"] * 2], errors="yield"))) == 3
    assert len(list(cubewright.solve_many(["R\n", None, "U\n"], errors="yield"))) == 3
    assert len(list(cubewright.solve_many(["", "R", "", "# U", "F", ""], errors="yield"))) == 6


def test_a_timer_s_refusal_names_the_session_and_the_solve():
    with pytest.raises(cubewright.Error, match=r"^session 3, solve 2: "):
        list(cubewright.read_many(io.StringIO(FILES["a timer's backup"])))


def test_a_refusal_names_its_line_and_a_file_must_have_a_cube():
    with pytest.raises(cubewright.Error, match=r"^line 3: ") as raised:
        list(cubewright.read_many(io.StringIO("R\n\nR Q\n")))
    assert raised.value.details["line"] == 3
    with pytest.raises(cubewright.Error, match="no cube"):
        list(cubewright.read_many(io.StringIO("")))
    with pytest.raises(TypeError):
        list(cubewright.solve_many("R U"))
