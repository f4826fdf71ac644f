use super::*;

#[test]
fn every_named_scheme_is_valid() {
    for name in Scheme::NAMES {
        let scheme: Scheme = name.to_uppercase().parse().unwrap();
        assert_eq!(Scheme::new(scheme.colors().clone()), Ok(scheme));
    }
    assert_eq!(Scheme::JAPANESE[Face::U.opposite()].name(), "blue");
}

#[test]
fn any_two_named_colors_can_share_a_scheme() {
    let colors: Vec<Color> = Color::names().filter_map(Color::named).collect();
    for (index, one) in colors.iter().enumerate() {
        assert!(colors[..index].iter().all(|other| shared(one, other).is_none()), "{one}");
    }
}

#[test]
fn a_shade_is_named_by_its_hue() {
    let hues = [
        ("green", "#7fd13b #9acd32 #b0ff80 #003c14 #00be96 #6b8e23"),
        ("blue", "#000080 #0a1040 #87b8ff #4169e1"),
        ("orange", "#ffb366 #ffcc99 #ff5800 #dc6400"),
        ("red", "#780014 #c41e3a #ff3020"),
        ("yellow", "#ffff80 #ffcd00"),
        ("purple", "#800080 #b48cff"),
        ("white", "#f4f0e6"),
        ("black", "#000 #1a1c22"),
    ];
    for (name, shades) in hues {
        for shade in shades.split(' ') {
            assert_eq!(shade.parse::<Color>().unwrap().name(), name, "{shade}");
        }
    }
    for color in Color::names().filter_map(Color::named) {
        assert_eq!(Color::of_shade(color.rgb()), color);
    }
    let color: Color = "#F9c".parse().unwrap();
    assert_eq!((color.name(), color.letter(), color.rgb()), ("pink", 'I', Rgb([255, 153, 204])));
    for text in ["", "#", "#12", "#12345g", "#+1+1+1", "#ééé", "ff8800", "mauve"] {
        assert_eq!(text.parse::<Color>(), Err(SchemeError::UnknownColor(text.to_owned())));
    }
}

#[test]
fn faces_that_look_alike_are_refused() {
    let refusal = |color| Scheme::WESTERN.with(Face::B, color).unwrap_err().to_string();
    assert_eq!(refusal(Color::RED), "the right and back faces would both have the colour red");
    assert!(refusal(Color::BLUE.with_letter('w').unwrap()).ends_with("letter W"));
    assert!(refusal(Color::BLUE.with_rgb(Rgb([255; 3]))).ends_with("shade #ffffff"));
}

#[test]
fn names_and_letters_cannot_carry_markup() {
    for name in ["", " ", "<b>", "a\x1b[0m", "\"", &"a".repeat(25)] {
        assert_eq!(Color::RED.with_name(name), Err(SchemeError::BadName));
    }
    for letter in ['<', ' ', '\x1b', '赤', 'א'] {
        assert_eq!(Color::RED.with_letter(letter), Err(SchemeError::BadLetter(letter)));
    }
    assert_eq!(Color::GREEN.with_name("grün").unwrap().with_letter('З').unwrap().name(), "grün");
}

#[test]
fn a_scheme_is_read_back_and_checked() {
    let mut written = serde_json::json!(Scheme::JAPANESE);
    assert_eq!(Scheme::deserialize(&written).unwrap(), Scheme::JAPANESE);

    written["U"]["letter"] = "R".into();
    assert!(Scheme::deserialize(&written).unwrap_err().to_string().ends_with("letter R"));
    written.as_object_mut().unwrap().remove("F");
    let refusal = Scheme::deserialize(&written).unwrap_err();
    assert_eq!(refusal.to_string(), "the scheme has no colour for F");
}

#[test]
fn ink_is_black_on_light_shades_and_white_on_dark_ones() {
    assert_eq!([Color::YELLOW, Color::BLUE].map(|it| it.rgb().ink()), [Rgb([0; 3]), Rgb([255; 3])]);
}

#[test]
fn a_picked_color_has_a_true_name_and_looks_like_no_other_face() {
    let pick = |scheme: &Scheme, face, shade: &str| scheme.recolored(face, shade.parse().unwrap());
    let told = |color: &Color| format!("{color} {}", color.letter());
    let swapped = pick(&pick(&Scheme::WESTERN, Face::U, "#ff0").unwrap(), Face::D, "#fff").unwrap();
    assert_eq!([told(&swapped[Face::U]), told(&swapped[Face::D])], ["yellow Y", "white W"]);

    let greens = pick(&Scheme::WESTERN, Face::B, "#00ff00").unwrap();
    assert_eq!([told(&greens[Face::B]), told(&greens[Face::F])], ["light green L", "green G"]);

    let french = Scheme::WESTERN.with(Face::F, Color::GREEN.with_name("vert").unwrap()).unwrap();
    for shade in ["#00c060", "#c0ff00", "#004020"] {
        assert_eq!(pick(&french, Face::F, shade).unwrap()[Face::F].name(), "vert");
    }
    assert_eq!(pick(&french, Face::F, "purple").unwrap()[Face::F].name(), "purple");

    let grays = pick(&Scheme::WESTERN, Face::B, "grey").unwrap();
    assert!(matches!(pick(&grays, Face::F, "#c8c8c8"), Err(SchemeError::Between { .. })));
    let [u, r, f, d, l, b] = Scheme::WESTERN.0.each_ref().map(Color::rgb);
    assert!([(u, d), (d, l), (l, r), (f, b), (f, d)].iter().all(|(a, b)| a.difference(*b) > 40.0));
}

#[test]
fn a_palette_lends_its_shades_by_name() {
    let shaded = Scheme::JAPANESE.in_shades_of(&Scheme::color_blind());
    assert_eq!(shaded[Face::D], Scheme::color_blind()[Face::B]);
}

/// The least distance in CIELAB between two faces, for each kind of dichromat. The simulation is
/// that of Machado, Oliveira and Fernandes (2009).
fn least_distances(scheme: &Scheme) -> [f64; 3] {
    const DICHROMATS: [[[f64; 3]; 3]; 3] = [
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];
    const TO_XYZ: [[f64; 3]; 3] =
        [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];
    let times = |matrix: [[f64; 3]; 3], light: [f64; 3]| {
        matrix.map(|row| (0..3).map(|i| row[i] * light[i]).sum::<f64>().clamp(0.0, 1.0))
    };
    DICHROMATS.map(|eye| {
        let seen = scheme.colors().each_ref().map(|color| {
            let [x, y, z] = times(TO_XYZ, times(eye, color.rgb().linear())).map(f64::cbrt);
            [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
        });
        let pairs = (0..6).flat_map(|one| (0..one).map(move |other| (seen[one], seen[other])));
        let distances = pairs.map(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1]).hypot(a[2] - b[2]));
        distances.fold(f64::INFINITY, f64::min)
    })
}

#[test]
fn the_color_blind_shades_stay_apart_for_every_dichromat() {
    let safe = least_distances(&Scheme::color_blind());
    assert!(safe.iter().all(|&distance| distance > 30.0), "{safe:?}");
    assert!(least_distances(&Scheme::WESTERN).iter().any(|&distance| distance < 25.0));
}
