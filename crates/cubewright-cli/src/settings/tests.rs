use std::fs;

use super::*;

fn read(text: &str) -> Result<Settings, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, text).unwrap();
    file::read(&path).map_err(|failure| failure.to_string())
}

fn letters(settings: &Settings) -> String {
    settings.scheme.colors().iter().map(|color| color.letter()).collect()
}

#[test]
fn a_file_sets_what_it_names_and_leaves_the_rest() {
    let text = "\u{feff}version = 1\r\nscheme = 'japanese'\r\npause = false\r\n\
                [faces]\r\nU = { colour = 'black' }\r\nfront = { letter = 'V', name = 'vert' }";
    let settings = read(text).unwrap();
    assert_eq!(letters(&settings), "KRVBOY");
    assert_eq!(settings.scheme[Face::F].name(), "vert");
    assert_eq!(Settings { scheme: Scheme::WESTERN, pause: true, ..settings }, Settings::default());
    assert_eq!(read("\n"), Ok(Settings::default()));
}

#[test]
fn shades_take_the_nearest_name_that_is_free() {
    let text =
        "version = 1\n[faces]\nbottom.color = '#00f'\nback.color = '#ff0'\nleft.color = '#e30'";
    assert_eq!(letters(&read(text).unwrap()), "WRGBOY");
}

#[test]
fn a_mistake_names_its_cause_and_line() {
    let cases = [
        ("view = 'net'", ": the version is missing"),
        ("version = 2\nnew = 1", "line 1: this release reads version 1 only, not 2"),
        ("version = 1\nsceme = 'western'", "line 2: unknown field `sceme`"),
        ("version = 1\n\nscheme = 'mars'", "line 3: there is no scheme called \"mars\""),
        ("version = 1\npause = 'maybe'", "line 2: invalid type"),
        ("version = 1\n[faces]\nside = {}", "line 3: there is no face called \"side\""),
        ("version = 1\n[faces]\nU = {}\ntop = {}", "the top face is set twice"),
        ("version = 1\n[faces]\ntop.color = 'mauve'", "line 3: \"mauve\" is not a colour"),
        ("version = 1\n[faces]\ntop.color = 'red'", "line 3: the top and right faces would both"),
        (&"#".repeat(70_000), "is larger than 64 KiB"),
    ];
    for (text, expected) in cases {
        let message = read(text).unwrap_err();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_face_that_takes_the_color_of_another_trades_with_it() {
    let mut settings = Settings::default();
    settings.set("Bottom", "Blue").unwrap();
    assert_eq!(settings.scheme, Scheme::JAPANESE);
    assert!(settings.entries().contains(&("scheme", "japanese".to_owned())));
}

#[test]
fn a_refused_change_changes_nothing() {
    let mut settings = Settings::default();
    let bad = [("top.letter", "R"), ("top.letter", "ab"), ("top.size", "2"), ("pause", "later")];
    for (key, value) in bad {
        assert!(settings.set(key, value).is_err(), "{key} {value}");
    }
    assert_eq!(settings, Settings::default());
}

#[test]
fn saving_keeps_comments_and_reads_back_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, "# mine\nversion = 1\n# why\npause = true # slowly\n").unwrap();
    let mut settings = Settings::default();
    let changes =
        [("scheme", "colour-blind"), ("f", "pink"), ("top.letter", "7"), ("pause", "off")];
    for (key, value) in changes {
        settings.set(key, value).unwrap();
        file::write(&settings, &path).unwrap();
        assert_eq!(file::read(&path).unwrap(), settings);
    }
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.starts_with("# mine\nversion = 1\n# why\npause = false # slowly\n"), "{text}");
}

#[test]
fn saving_colors_keeps_the_comments_on_faces() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    for faces in [
        "[faces]\n# above\nU = { colour = 'black' } # beside\n",
        "[faces]\n# above\ntop.color = 'black' # beside\n",
        "[faces.up]\n# above\ncolor = 'black' # beside\n",
        "# above\nfaces = { top = { color = 'black' } } # beside\n",
    ] {
        fs::write(&path, format!("version = 1\n{faces}")).unwrap();
        let mut settings = file::read(&path).unwrap();
        for (key, value) in [("front", "pink"), ("top.letter", "7"), ("front", "green")] {
            settings.set(key, value).unwrap();
            file::write(&settings, &path).unwrap();
            assert_eq!(file::read(&path).unwrap(), settings);
        }
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains("# above\n") && text.contains(" # beside\n"), "{text}");
    }
}

#[test]
fn a_file_from_a_later_release_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, "version = 2").unwrap();
    assert!(file::write(&Settings::default(), &path).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "version = 2");
}
