use super::*;
use crate::cube::Size;
use crate::notation;

fn after(size: usize, moves: &str) -> Stickers {
    let size = Size::new(size).unwrap();
    Stickers::solved(size).after(&notation::parse(moves, size).unwrap())
}

fn plain(picture: &Picture, view: TextView) -> String {
    picture.text(view, Ink::Plain, 80)
}

fn without_styles(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |kept, part| kept + part.split_once('m').unwrap().1)
}

#[test]
fn the_plain_net_is_letters_alone() {
    let expected = "     W G
     W G
O O  G Y  R R  W B
O O  G Y  R R  W B
     Y B
     Y B";
    assert_eq!(plain(&Picture::new(&after(2, "R"), &Scheme::WESTERN), TextView::Net), expected);
}

#[test]
fn highlighted_stickers_are_bracketed_and_hidden_ones_dotted() {
    let (stickers, scheme) = (after(2, "R"), Scheme::WESTERN);
    let picture = Picture::new(&stickers, &scheme).highlight(&[3, 4, 9, 99]).gray_out(&[0]);
    let expected = "       ┌─ U ──┐
       │ .  G │
       │ W [G]│
┌─ L ──┼─ F ──┼─ R ──┬─ B ──┐
│ O  O │ G [Y]│[R] R │ W  B │
│ O  O │ G  Y │ R  R │ W  B │
└──────┼─ D ──┼──────┴──────┘
       │ Y  B │
       │ Y  B │
       └──────┘";
    assert_eq!(plain(&picture, TextView::Net), expected);
}

#[test]
fn the_detailed_view_names_the_rest_of_each_piece() {
    let text = plain(&Picture::new(&after(3, "R"), &Scheme::WESTERN), TextView::Detailed);
    let front: Vec<&str> =
        text.lines().skip(5).take(3).map(|l| l.split('│').nth(2).unwrap()).collect();
    assert_eq!(front, [" Gwo  Gw   Ygr ", " Go   G    Yr  ", " Gyo  Gy   Ybr "]);
}

#[test]
fn every_view_of_every_size_fits_80_columns_and_shows_every_sticker() {
    for size in 2..=7 {
        let (stickers, scheme) = (after(size, "R U F' L2 D B"), Scheme::WESTERN);
        let picture = Picture::new(&stickers, &scheme).highlight(&[1]);
        for view in [TextView::Net, TextView::Detailed, TextView::Words] {
            let text = plain(&picture, view);
            assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
            let whites = text.matches(if view == TextView::Words { "white" } else { "W" });
            assert_eq!(whites.count(), size * size);
            for ink in [Ink::Indexed, Ink::TrueColor] {
                assert_eq!(without_styles(&picture.text(view, ink, 80)), text);
            }
        }
    }
}

#[test]
fn a_narrow_terminal_gets_two_faces_to_a_row() {
    let (stickers, scheme) = (after(7, "R"), Scheme::WESTERN);
    let text =
        without_styles(&Picture::new(&stickers, &scheme).text(TextView::Net, Ink::Indexed, 40));
    assert_eq!(text.lines().map(|line| line.chars().count()).max(), Some(31));
    assert_eq!(text.matches('Y').count(), 49);
}

#[test]
fn stickers_set_both_ink_and_paper() {
    let (stickers, scheme) = (after(2, ""), Scheme::WESTERN);
    let text = |ink| Picture::new(&stickers, &scheme).text(TextView::Net, ink, 80);
    assert!(text(Ink::Indexed).contains("\x1b[38;5;16m\x1b[48;5;231m W "));
    assert!(text(Ink::TrueColor).contains("\x1b[38;2;255;255;255m\x1b[48;2;10;95;215m B "));
}

#[test]
fn words_name_each_row_or_the_whole_face() {
    let (stickers, scheme) = (after(2, "R"), Scheme::WESTERN);
    let text = plain(&Picture::new(&stickers, &scheme).highlight(&[1]), TextView::Words);
    assert!(text.starts_with(
        "Top face, starting with the row at the back:\n  Row 1: white, marked green.\n"
    ));
    assert!(text.contains("\nRight face: all red.\n"));
}

#[test]
fn each_svg_view_draws_the_stickers_that_it_should() {
    for size in 2..=7 {
        let (stickers, scheme) = (after(size, "R U"), Scheme::WESTERN);
        let picture = Picture::new(&stickers, &scheme).highlight(&[0, 1]);
        let (all, last_layer) = (6 * size * size, size * size + 4 * size);
        for (view, count) in [(View::Net, all), (View::Corner, all), (View::LastLayer, last_layer)]
        {
            let svg = picture.svg(view);
            assert_eq!(svg.matches("class=\"sticker\"").count(), count);
            assert_eq!(svg.matches("<circle").count(), 2);
        }
    }
}

#[test]
fn arrows_lead_each_piece_home_however_the_cube_is_held() {
    for hold in ["", "z2", "x y"] {
        let t_perm = after(3, &format!("{hold} R U R' U' R' F R2 U' R' U' R U R' F'"));
        let mut journeys = arrows::journeys(&t_perm);
        journeys.sort_unstable();
        assert_eq!(journeys, [(2, 8), (3, 5), (5, 3), (8, 2)]);
    }
    // After U, the piece at the front right belongs at the back right.
    assert!(arrows::journeys(&after(2, "U")).contains(&(3, 1)));
}

#[test]
fn an_orientation_diagram_keeps_only_the_top_color() {
    let (sune, scheme) = (after(3, "z2 R U R' U R U2 R'"), Scheme::WESTERN);
    let net = plain(&Picture::new(&sune, &scheme).top_color_only(), TextView::Net);
    assert_eq!(net.replace([' ', '\n', '.'], ""), "Y".repeat(9));
}

#[cfg(feature = "png")]
mod pixels {
    use resvg::tiny_skia::Pixmap;

    use super::*;

    /// The middle of the pixels that a sticker covers, as fractions of the picture's sides.
    fn whereabouts(view: View, index: usize) -> (f64, f64) {
        let mut stickers = Stickers::new(vec![Face::U; 24]).unwrap();
        stickers[index] = Face::R;
        let png = Picture::new(&stickers, &Scheme::WESTERN).png(view, Some(100)).unwrap();
        let image = Pixmap::decode_png(&png).unwrap();
        let is_red = |&(x, y): &(u32, u32)| {
            let pixel = image.pixel(x, y).unwrap();
            Rgb([pixel.red(), pixel.green(), pixel.blue()]) == Color::RED.rgb()
        };
        let all = (0..image.height()).flat_map(|y| (0..image.width()).map(move |x| (x, y)));
        let red: Vec<(u32, u32)> = all.filter(is_red).collect();
        assert!(red.len() > 30, "sticker {index} is hidden in {view:?}");
        let (x, y) = red.iter().fold((0, 0), |sum, pixel| (sum.0 + pixel.0, sum.1 + pixel.1));
        let share = |sum: u32, side: u32| f64::from(sum) / f64::from(side) / red.len() as f64;
        (share(x, image.width()), share(y, image.height()))
    }

    #[test]
    fn the_corner_view_hides_no_sticker_and_mirrors_the_hidden_faces() {
        let places: Vec<_> = (0..24).map(|index| whereabouts(View::Corner, index)).collect();
        // The stickers of the top front right corner meet in the middle.
        assert!(places[9].0 < places[3].0 && places[3].0 < places[4].0);
        assert!(places[3].1 < places[9].1);
        // The mirrors show the back left corner nearest to each other.
        assert!(places[17].0 < places[16].0 && places[16].0 < places[21].0);
        assert!(places[21].0 < places[20].0);
    }

    #[test]
    fn each_side_sticker_of_the_last_layer_lies_beside_its_piece() {
        for (top, sides) in [(0, [16, 21]), (1, [5, 20]), (2, [8, 17]), (3, [4, 9])] {
            let (x, y) = whereabouts(View::LastLayer, top);
            for (side_x, side_y) in sides.map(|side| whereabouts(View::LastLayer, side)) {
                assert!((x - side_x).hypot(y - side_y) < 0.25, "beside {top}");
            }
        }
    }

    #[test]
    fn a_width_out_of_range_is_refused() {
        let (stickers, scheme) = (after(3, ""), Scheme::WESTERN);
        for width in [0, 15, 4097, u32::MAX] {
            assert_eq!(Picture::new(&stickers, &scheme).png(View::Net, Some(width)), Err(PngError));
        }
    }
}
