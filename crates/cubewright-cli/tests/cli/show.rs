//! `show`, the settings that it honours, and `completions`.

use std::fs;

use serde_json::json;

use crate::{Ran, cubewright, run};

const AFTER_R: &str = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";

#[test]
fn prints_the_facelets_plainly_and_as_json() {
    assert_eq!(run(&["show", "R", "--facelets"], "").stdout, format!("{AFTER_R}\n"));
    assert_eq!(
        run(&["show", "R", "--json"], "").json(),
        [json!({"size": 3, "facelets": AFTER_R, "notes": []})]
    );
}

#[test]
fn a_piped_net_is_letters_that_read_back_as_the_same_cube() {
    for size in ["2", "3", "5"] {
        let net = run(&["show", "R U F'", "--size", size], "").stdout;
        assert!(net.chars().all(|c| "WYROGB \n".contains(c)), "{net}");
        assert_eq!(run(&["show", &net], "").stdout, net);
    }
}

#[test]
fn color_comes_only_when_wanted() {
    let shown = |variables: &[(&str, &str)]| {
        let mut command = cubewright(&["show", "R"]);
        command.env_remove("NO_COLOR").env_remove("COLORTERM").envs(variables.iter().copied());
        Ran::of(&mut command).stdout
    };
    let forced = ("CLICOLOR_FORCE", "1");
    assert!(shown(&[forced]).contains("\x1b[48;5;231m W "));
    assert!(shown(&[forced, ("COLORTERM", "truecolor")]).contains("\x1b[48;2;255;255;255m W "));
    assert!(!shown(&[forced, ("NO_COLOR", "1")]).contains('\x1b'));
}

#[test]
fn the_file_name_chooses_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [("a.svg", &b"<svg"[..]), ("a.PNG", b"\x89PNG")] {
        for view in ["net", "3d", "last-layer"] {
            let mut command = cubewright(&["show", "R", "--view", view, "-o", name]);
            assert_eq!(Ran::of(command.current_dir(&folder)).stdout, format!("{name}\n"));
            assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start));
        }
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_batch_writes_a_file_for_each_line_and_overwrites_none() {
    let folder = tempfile::tempdir().unwrap();
    let shown = |name| {
        Ran::of(cubewright(&["show", "-o", name]).current_dir(&folder).write_stdin("R\nQ\nU\n"))
    };
    let ran = shown("case-{}.svg");
    assert!(ran.stdout.starts_with("case-1.svg\nerror: ") && ran.stdout.ends_with("case-3.svg\n"));
    assert!(shown("one.svg").stdout.contains("put {} in its name"));
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    assert_eq!(read("one.svg"), read("case-1.svg"));
    assert_ne!(read("one.svg"), read("case-3.svg"));
}

#[test]
fn cubes_of_one_line_get_a_file_each() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = cubewright(&["show", "-o", "case-{}.svg"]);
    let cubes = r#"[{"scramble": "R U"}, {"scramble": "F D"}, {"scramble": "L B"}]"#;
    let ran = Ran::of(command.current_dir(&folder).write_stdin(cubes));
    assert_eq!(ran.stdout, "case-1.svg\ncase-1-2.svg\ncase-1-3.svg\n");
    let second = fs::read_to_string(folder.path().join("case-1-2.svg")).unwrap();
    assert_eq!(second.trim_end(), run(&["show", "F D", "-o", "-"], "").stdout.trim_end());
}

#[test]
fn flags_that_would_do_nothing_are_refused() {
    let cases: [(&[&str], &str); 6] = [
        (&["-o", "cube.gif"], "neither .svg nor .png"),
        (&["--view", "3d"], "add --output"),
        (&["--view", "words", "-o", "-"], "this view is text"),
        (&["--width", "100"], "is for PNG files"),
        (&["--arrows"], "needs --view last-layer"),
        (&["--highlight", "3,54"], "there is no sticker 54"),
    ];
    for (flags, expected) in cases {
        let ran = run(&[&["show", "R"], flags].concat(), "");
        assert!(ran.status == 2 && ran.stderr.contains(expected), "{ran:?}");
    }
}

#[test]
fn a_pattern_is_shown_in_any_size() {
    let ran = run(&["show", "--pattern", "checkerboard", "--size", "4", "--facelets"], "");
    assert!(ran.stdout.starts_with("UDDUDUUDDUUDUDDU"), "{ran:?}");
    assert_eq!(run(&["show", "--pattern", "zebra"], "").status, 1);
}

#[test]
fn the_settings_choose_colors_and_view_and_flags_overrule_them() {
    let folder = tempfile::tempdir().unwrap();
    let shown = |settings: &str, flags: &[&str]| {
        fs::write(folder.path().join("settings.toml"), settings).unwrap();
        Ran::of(cubewright(&["show", "R"]).args(flags).env("CUBEWRIGHT_CONFIG_DIR", folder.path()))
    };
    let settings = "version = 1\nview = 'words'\n[faces]\nright.color = 'pink'";
    assert!(shown(settings, &[]).stdout.contains("Right face: all pink."));
    assert!(shown(settings, &["-o", "-"]).stdout.contains("#ff8fc8"));
    assert!(shown(settings, &["--scheme", "western", "--view", "net"]).stdout.contains("R R R"));
    let broken = shown("version = 1\nview = 'round'", &[]);
    assert!(broken.status == 1 && broken.stderr.contains("settings.toml, line 2"), "{broken:?}");
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = run(&["completions", shell], "").stdout;
        assert!(script.contains("scramble") && script.contains("highlight"), "{shell}");
    }
    let script = run(&["completions", "bash"], "").stdout;
    assert!(script.contains(" cube-in-a-cube ") && script.contains(" xcross "));
}
