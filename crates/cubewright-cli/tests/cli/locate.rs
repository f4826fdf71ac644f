//! `cubewright locate`, and the console's `lost`.

use crate::scan::album;
use crate::{Ran, cubewright, run};

const START: &str = "L2 B D' F2 R U' B2 L' D F";
const PLAN: &str = "F' D' L B2 U R' F2 D B' L2";

fn facelets(moves: &str) -> String {
    run(&["show", "--facelets", START, "--moves", moves], "").stdout.trim().to_owned()
}

fn in_colors(facelets: &str) -> String {
    let color = |letter| "URFDLB".find(letter).map_or(letter, |at| b"WRGYOB"[at].into());
    facelets.chars().map(color).collect()
}

#[test]
fn one_look_gives_the_cube_and_a_way_on() {
    let cube = facelets("F' D L B2 y");
    let seen = format!("{}{}", &cube[..27], "?".repeat(27));
    for seen in [in_colors(&seen), seen] {
        let answer =
            &run(&["locate", "--json", START, "--plan", PLAN, "--seen", &seen], "").json()[0];
        assert_eq!(
            (&answer["facelets"], &answer["made"]),
            (&(*cube).into(), &"F' D L B2 y".into())
        );
        let way_on = format!("F' D L B2 y {}", answer["solution"].as_str().unwrap());
        assert!(
            run(&["check", "--brief", START, "--moves", &way_on], "").stdout.contains("is solved")
        );
    }
    let ran = run(&["locate", "--json", START, "--plan", PLAN, "--seen", &"?".repeat(54)], "");
    let error = &ran.json()[0]["error"];
    assert_eq!((ran.status, &error["kind"], &error["face"]), (1, &"ambiguous".into(), &"F".into()));
}

#[test]
fn the_console_finds_a_slip_that_shows_only_at_the_end() {
    // The console plays its whole solution, while the hands turn one face the wrong way.
    let cube = run(&["show", "--facelets", "R U2 F' D D F U2 R'"], "").stdout;
    let colors = in_colors(cube.trim());
    let script =
        |answers: &str| run(&["play"], &format!("R U2 F' D\nsolve\nlost\n{answers}state\n"));
    let mut answers = format!("{}\n", &colors[18..27]);
    let mut ran = script(&answers);
    while !ran.stdout.contains("This is your cube") {
        let said = ran.stdout.replace('\n', " ");
        let asked = said.rsplit("From the first hold, ").next().unwrap();
        let faces = [
            "tip the top",
            "turn the right",
            "-",
            "tip the bottom",
            "turn the left",
            "turn the back",
        ];
        let face = faces.iter().position(|face| asked.starts_with(face)).expect(&said);
        assert!(answers.len() < 40, "{ran:?}");
        answers += &format!("{}\n", &colors[9 * face..][..9]);
        ran = script(&answers);
    }
    assert!(ran.stdout.contains("At move 1 you turned the bottom face the wrong way"), "{ran:?}");
    assert!(ran.stdout.ends_with(&cube), "{ran:?}");
}

#[test]
fn photos_of_two_faces_find_the_place_and_one_asks_for_another() {
    let cube = facelets("F' D L B2");
    // The album's cube has blue on top and white in front.
    let as_in_album = |letter| "URFDLB".find(letter).map_or(letter, |at| b"FRDBLU"[at].into());
    let folder = album(&cube.chars().map(as_in_album).collect::<String>());
    let locate = |photos: &[&str]| {
        let mut command = cubewright(&["locate", "--json", START, "--plan", PLAN]);
        let photos = photos.iter().flat_map(|photo| ["--photo", photo]);
        Ran::of(command.args(photos).current_dir(&folder)).json().remove(0)
    };
    let error = &locate(&["F.webp"])["error"];
    assert_eq!(error["kind"], "ambiguous");
    assert!(error["message"].as_str().unwrap().contains("centre too"), "{error}");
    assert_eq!(locate(&["F.webp", "U.jpg"])["facelets"], cube);
    assert_eq!(locate(&["none.jpg"])["error"]["kind"], "io");

    let path = |name| folder.path().join(name).display().to_string();
    let [front, top] = ["F.webp", "U.jpg"].map(path);
    let ran = run(&["play"], &format!("{START}\nsolve\nlost {front}\n{top}\nstate\n"));
    assert!(ran.stdout.contains("One more, please"), "{ran:?}");
    assert!(ran.stdout.ends_with(&format!("{cube}\n")), "{ran:?}");
}
