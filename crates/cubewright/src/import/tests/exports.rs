//! Other programs' exports, and long or damaged files.

use super::super::record::LONGEST_LINE;
use super::evidence::summary;
use super::{split, text};
use crate::cube::{Random, Size, Stickers};
use crate::import::{FileError, Record, Splitter};
use crate::read::Reader;
use crate::read::tests::mixed;

#[test]
fn a_file_that_names_its_puzzles_is_believed() {
    let sessions = r#"{\"1\":{\"opt\":{\"scrType\":\"222so\"}},\"2\":{\"opt\":{\"scrType\":\"555wca\"}},\"3\":{\"opt\":{\"scrType\":\"skbso\"}}}"#;
    let cstimer = r#"{"session1":[[0,"R U'"]],"session2":[[0,"Rw F2"]],"session3":[[0,"L B'"]],"properties":{"sessionData":"?"}}"#;
    let wcif = |id, moves| {
        format!(r#"{{"id":"{id}","rounds":[{{"scrambleSets":[{{"scrambles":["{moves}"]}}]}}]}}"#)
    };
    let events = [wcif("222", "R U'"), wcif("555bf", "Rw F2"), wcif("skewb", "L B'")].join(",");
    for file in [
        &cstimer.replace('?', sessions),
        &format!(r#"{{"wcif":{{"events":[{events}]}}}}"#),
        r#"{"solves":[{"cube_type":"222","scramble":"R U'"},{"cube_type":"555","scramble":"Rw F2"},{"cube_type":"skewb","scramble":"L B'"}]}"#,
        r#"{"2x2":["R U'"],"5x5":["Rw F2"],"skewb":["L B'"]}"#,
        "Size,Scramble\n2,R U'\n5.0,Rw F2\nSkewb,L B'\n",
        "cube\tscramble\n2x2x2 Cube\tR U'\n5×5\tRw F2\nskewb\tL B'\n",
        "\"222\";\"9.8\";\"R U'\"\n\"555\";\"\";\"Rw F2\"\n\"skewb\";\"\";\"L B'\"\n",
        "My 2x2 times\nR U'\n\n# 5x5\nRw F2\nSkewb\nL B'\n",
        "Puzzle,Category,Scramble\n\"222\";\"a,b\";\"R U'\"\n\"555\";\"\";\"Rw F2\"\n\"skewb\";\"\";\"L B'\"\n",
    ] {
        assert_eq!(summary(file, None), ["2x2 R U'", "5x5 Rw F2", "the Skewb"], "{file}");
    }
    assert_eq!(summary("event,scramble\n888,R2\n223,R2\n", None), ["the 8x8x8", "the 2x2x3"]);
}

#[test]
fn scrambles_are_found_by_their_contents() {
    for file in [
        "\"9.87\";\"R U'\";\"2030-01-02T10:00\"\n\"1:02.10\";\"F2 D\";\"2030-01-02T10:02\";\"DNF\"",
        "9.87, R U', 1700000000\n8.1, F2 D, 1700000009",
        "sep=;\n#N/A;R U';1\n8.1;F2 D;2",
        "R U' | F2 D",
        "id\tscramble\n1\tR U'|F2 D",
        "Name,Fast way\nF,R U'\nUb,F2 D",
        "state;Mix;Solution found\nTexas;R U';\nOhio;F2 D;",
        "\tUB\tUL\nUB\t\tR U'\nUL\tF2 D\t",
        "time,Scrambler,comment\n1,R U',\"5 inch\n2,F2 D,L2 B'\"",
        r#"["R U'", 'F2 D']"#,
        r#"{"z":[{"name":"F","way":"R U'"}],"a":[{"name":"Ub","way":"F2 D"}]}"#,
        r#"{"rows":[[9.87,"R U'",1],[8.1,"F2 D",2]]}"#,
        r#"{"id":1,"scrambles":["R U'"],"extraScrambles":["F2 D"],"solution":"U R'"}"#,
    ] {
        assert_eq!(summary(file, None), ["3x3 R U'", "3x3 F2 D"], "{file}");
    }
    assert_eq!(summary("R U' // F D | B L", None).len(), 1);
    assert_eq!(summary(r#"{"2x2":["R U"],"3x3":["F2 D"]}"#, None), ["2x2 R U", "3x3 F2 D"]);
    assert!(summary(r#"{"way":"R U'",}"#, None)[0].contains("not valid JSON"));
    let gap = summary(r#"{"solves":[{"scramble":null},{"scramble":"R U'"}]}"#, None);
    assert_eq!(gap, [".solves[0].scramble: the scramble is empty", "3x3 R U'"]);
    assert!(summary("R U', K, F2 D", None)[0].contains("`K` is not a move"));
    assert!(summary(r#"[{"way":"R U'"},{"way":"R K"}]"#, None)[1].contains("`K` is not a move"));
}

#[test]
fn links_and_piece_strings_take_a_line_each() {
    let pieces = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";
    let lines = ["https://alg.cubing.net/?alg=R", pieces, pieces, "#v=1&size=2&moves=R"];
    assert!(split(&lines.join("\n")).into_iter().eq((1..).zip(lines).map(|(n, l)| text(n, l))));
}

#[test]
fn a_json_list_of_any_length_streams_and_a_bad_item_costs_only_itself() {
    let item = format!(
        "  {{\n    \"scramble\": \"R U'\",\n    \"note\": \"{}\"\n  }},\n",
        "x".repeat(999)
    );
    let mut splitter = Splitter::new();
    splitter.feed(b"[\n");
    for number in 0..2 * LONGEST_LINE / 1000 {
        splitter.feed(item.as_bytes());
        splitter.pause();
        assert_eq!(
            splitter.next_with_context().map(|(record, _)| record),
            Some(text(2 + 4 * number, "R U'"))
        );
    }
    let bad = item.replace("\",\n", "\"\n");
    let Record::Refused(6, error) = &split(&format!("[\n{item}{bad}"))[1] else { panic!() };
    assert!(error.to_string().ends_with("on line 8"), "{error}");
    let records = split(&format!("[\n{item}{bad}{item}]\nF2"));
    assert_eq!(records[2..], [text(10, "R U'"), text(15, "F2")]);
    assert!(matches!(split(&format!("[\n{item}"))[..], [Record::Text(..), Record::Refused(..)]));
}

#[test]
fn a_long_json_object_is_read_and_a_damaged_one_gives_no_answers() {
    let solves = "  {\n   \"scramble\": \"R U'\"\n  },\n".repeat(40_000);
    let file = format!("{{\n \"solves\": [\n{solves}  {{\"scramble\": \"F2\"}}\n ]\n}}\nD2\n");
    assert_eq!(split(&file).len(), 40_002);
    let damaged = split(&file.replacen("},", "}", 1));
    assert!(matches!(damaged[..], [Record::Refused(1, FileError::Json(_)), Record::Text(..)]));
}

#[test]
fn a_bad_line_costs_only_its_own_cube() {
    let mut random = Random::new(11);
    for (size, width) in [(2, 4), (3, 9), (3, 3), (4, 16), (4, 4)] {
        let cubes: Vec<Stickers> =
            (0..5).map(|_| mixed(Size::new(size).unwrap(), &mut random)).collect();
        let letters: Vec<char> =
            cubes.iter().flat_map(|c| Vec::from_iter(c.to_string().chars())).collect();
        let lines: Vec<String> = letters.chunks(width).map(String::from_iter).collect();
        let height = lines.len() / cubes.len();
        for (at, is_doubled) in (height..2 * height).flat_map(|at| [(at, true), (at, false)]) {
            let mut lines = lines.clone();
            let line = lines.remove(at);
            lines.splice(at..at, vec![line; if is_doubled { 2 } else { 0 }]);
            let texts = super::texts(lines.join("\n").as_bytes());
            let readings = texts.iter().filter_map(|(_, text)| Reader::new().read(text).ok());
            let mut read: Vec<Stickers> = readings.map(|r| r.stickers().clone()).collect();
            read.retain(|cube| *cube != cubes[1]);
            assert_eq!(read, [&cubes[..1], &cubes[2..]].concat(), "{size} {at}: {texts:?}");
        }
    }
}
