//! Pieces and links.

use super::{AFTER_R, after, diagnosis, kinds};
use crate::cube::FaultKind;
use crate::read::{Reader, Reading};

const PIECES_AFTER_R: &str = "UF FR UB UL DF BR DB DL DR FL UR BL FDR FRU UBL ULF BRD DFL DLB BUR";

fn read(text: &str) -> Reading {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn refusal(text: &str) -> String {
    Reader::new().read(text).unwrap_err().to_string()
}

#[test]
fn a_piece_string_is_read_and_a_flawed_one_is_never_another_cube() {
    for text in [PIECES_AFTER_R, &PIECES_AFTER_R.to_lowercase().replace(' ', ", ")] {
        assert_eq!(read(text).stickers(), &after("R"));
    }
    assert_eq!(kinds(&PIECES_AFTER_R.replacen("UF", "FU", 1)), [FaultKind::Flip]);
    assert!(refusal(&PIECES_AFTER_R[3..]).contains("19 pieces"));
    assert!(refusal(&[PIECES_AFTER_R; 2].join("\n")).contains("40 pieces"));
    assert!(refusal(&PIECES_AFTER_R.replace("BUR", "BUK")).contains("piece 20, `BUK`"));
}

#[test]
fn links_give_their_cubes() {
    let ours = format!("#v=1&size=3&state={}&moves=U2_F-&at=1", after("R"));
    for (link, moves) in [
        ("https://alg.cubing.net/?setup=F2-_D-&alg=(R_U)-_%2F%2F_a%26%2345%3Bb", "F2 D' U' R'"),
        ("<https://alpha.twizzle.net/edit/?alg=R+U%27&setup-alg=F2>", "F2 R U'"),
        ("alg.cubing.net/?alg=R_U-&type=alg", "U R'"),
        ("https://www.cubedb.net/?puzzle=3&scramble=R_U-", "R U'"),
        ("http://127.0.0.1:4813/#v=1&size=3&moves=D2_F-_R2", "D2 F' R2"),
        (&ours, "R U2"),
        ("http://alg.garron.us/?ini=F_D&amp;alg=L", "F D L"),
        ("https://alg.cubing.net/?setup=F_D&alg=D-_F-", "F D"),
    ] {
        assert_eq!(read(link).stickers(), &after(moves), "{link}");
    }
    assert_eq!(read("twizzle.net/edit/?puzzle=5x5x5&alg=2-3Rw").stickers().size().get(), 5);
    for (link, cause) in [
        ("https://alpha.twizzle.net/edit/?puzzle=skewb&alg=R", "Skewb"),
        ("https://alg.cubing.net/?setup=F_D&alg=D-&type=reconstruction", "as the solve's scramble"),
        ("https://example.org/?alg=R", "never fetched"),
        ("https://alg.cubing.net/", "no moves"),
        ("https://alg.cubing.net/?alg=R_K", "in its alg, column 3"),
        ("#v=9&moves=R", "later version"),
        ("#v=1&state=UUU", "54 of the letters"),
    ] {
        assert!(refusal(link).contains(cause), "{link}: {}", refusal(link));
    }
}

#[test]
fn our_links_carry_colours_and_paintings() {
    assert_eq!(read("#v=1&moves=R-&colors=japanese").scheme(), &crate::scheme::Scheme::JAPANESE);
    let colors =
        "off-white-K-eeeeee_red-R-ff0000_green-G-00ff00_gold-Y-ffff00_pink-P-ff88ff_blue-B-0000ff";
    assert_eq!(read(&format!("#v=1&colors={colors}")).scheme().colors()[0].name(), "off-white");
    assert!(refusal(&format!("#v=1&colors={}", &colors[..40])).contains("cut short"));
    let painted = format!("#v=1&paint={}{}", "x".repeat(20), &after("R").to_string()[20..]);
    assert_eq!(Reader::new().read_partial(&painted).unwrap().colors().iter().flatten().count(), 34);
}

#[test]
fn a_list_of_twenty_bare_letters_is_stickers() {
    let letters = Vec::from_iter(after("R").to_string().chars().take(40));
    assert_eq!(kinds(&format!("{letters:?}")), [FaultKind::StickerCount]);
}

#[test]
fn symbols_are_said_back_as_they_were_typed() {
    let said = |text: &str| diagnosis(text).faults()[0].message().to_owned();
    assert!(said(&AFTER_R.to_lowercase().replacen('o', "q", 1)).contains("is `q`"));
    let words = ["weiß", "rot", "grün", "gelb", "orange", "blau"];
    let text = super::listed(&after("R"), crate::read::Layout::URFDLB, words).join(" ");
    assert!(said(&text.replacen("rot", "weiß", 1)).contains("`weiß` appears 10 times"));
    assert!(
        said(&after("R").to_string().to_lowercase().replacen('r', "u", 1)).contains("white (u)")
    );
}
