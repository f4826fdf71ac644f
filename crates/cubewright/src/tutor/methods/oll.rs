//! The 57 orientations of the last layer, under their usual numbers and shapes.

use super::Case;

const fn case(name: &'static str, moves: &'static str) -> Case {
    Case::solved_by(name, moves, "")
}

/// The first of two looks.
pub(super) const EDGES: &[Case] = &[
    Case::solved_by("edge line", "F R U R' U' F'", "The line lies from left to right."),
    Case::solved_by("edge L", "F U R U' R' F'", "The arms of the L point back and left."),
    Case::solved_by("edge dot", "F R U R' U' F' f R U R' U' f'", "The dot is done from any side."),
];

/// The second of two looks: numbers 21 to 27, in which the edges are oriented.
pub(super) const CORNERS: &[Case] = ALL.split_at(27).0.split_at(20).1;

pub(super) const ALL: &[Case] = &[
    case("OLL 1 (dot)", "R U2 R2 F R F' U2 R' F R F'"),
    case("OLL 2 (dot)", "F R U R' U' F' f R U R' U' f'"),
    case("OLL 3 (dot)", "f R U R' U' f' U' F R U R' U' F'"),
    case("OLL 4 (dot)", "f R U R' U' f' U F R U R' U' F'"),
    case("OLL 5 (square)", "r' U2 R U R' U r"),
    case("OLL 6 (square)", "r U2 R' U' R U' r'"),
    case("OLL 7 (small lightning)", "r U R' U R U2 r'"),
    case("OLL 8 (small lightning)", "r' U' R U' R' U2 r"),
    case("OLL 9 (fish)", "R U R' U' R' F R2 U R' U' F'"),
    case("OLL 10 (fish)", "R U R' U R' F R F' R U2 R'"),
    case("OLL 11 (small lightning)", "r U R' U R' F R F' R U2 r'"),
    case("OLL 12 (small lightning)", "F R U R' U' F' U F R U R' U' F'"),
    case("OLL 13 (knight move)", "F U R U' R2 F' R U R U' R'"),
    case("OLL 14 (knight move)", "R' F R U R' F' R F U' F'"),
    case("OLL 15 (knight move)", "r' U' r R' U' R U r' U r"),
    case("OLL 16 (knight move)", "r U r' R U R' U' r U' r'"),
    case("OLL 17 (dot)", "R U R' U R' F R F' U2 R' F R F'"),
    case("OLL 18 (dot)", "r U R' U R U2 r2 U' R U' R' U2 r"),
    case("OLL 19 (dot)", "M U R U R' U' M' R' F R F'"),
    case("OLL 20 (dot)", "r U R' U' M2 U R U' R' U' M'"),
    case("OLL 21 (H)", "R U2 R' U' R U R' U' R U' R'"),
    case("OLL 22 (Pi)", "R U2 R2 U' R2 U' R2 U2 R"),
    case("OLL 23 (Headlights)", "R2 D' R U2 R' D R U2 R"),
    case("OLL 24 (Chameleon)", "r U R' U' r' F R F'"),
    case("OLL 25 (Bowtie)", "F' r U R' U' r' F R"),
    case("OLL 26 (Antisune)", "R U2 R' U' R U' R'"),
    case("OLL 27 (Sune)", "R U R' U R U2 R'"),
    case("OLL 28 (corners oriented)", "r U R' U' M U R U' R'"),
    case("OLL 29 (awkward)", "R U R' U' R U' R' F' U' F R U R'"),
    case("OLL 30 (awkward)", "F R' F R2 U' R' U' R U R' F2"),
    case("OLL 31 (P shape)", "R' U' F U R U' R' F' R"),
    case("OLL 32 (P shape)", "L U F' U' L' U L F L'"),
    case("OLL 33 (T shape)", "R U R' U' R' F R F'"),
    case("OLL 34 (C shape)", "R U R2 U' R' F R U R U' F'"),
    case("OLL 35 (fish)", "R U2 R2 F R F' R U2 R'"),
    case("OLL 36 (W shape)", "L' U' L U' L' U L U L F' L' F"),
    case("OLL 37 (fish)", "F R' F' R U R U' R'"),
    case("OLL 38 (W shape)", "R U R' U R U' R' U' R' F R F'"),
    case("OLL 39 (big lightning)", "L F' L' U' L U F U' L'"),
    case("OLL 40 (big lightning)", "R' F R U R' U' F' U R"),
    case("OLL 41 (awkward)", "R U R' U R U2 R' F R U R' U' F'"),
    case("OLL 42 (awkward)", "R' U' R U' R' U2 R F R U R' U' F'"),
    case("OLL 43 (P shape)", "F' U' L' U L F"),
    case("OLL 44 (P shape)", "F U R U' R' F'"),
    case("OLL 45 (T shape)", "F R U R' U' F'"),
    case("OLL 46 (C shape)", "R' U' R' F R F' U R"),
    case("OLL 47 (L shape)", "R' U' R' F R F' R' F R F' U R"),
    case("OLL 48 (L shape)", "F R U R' U' R U R' U' F'"),
    case("OLL 49 (L shape)", "r U' r2 U r2 U r2 U' r"),
    case("OLL 50 (L shape)", "r' U r2 U' r2 U' r2 U r'"),
    case("OLL 51 (line)", "F U R U' R' U R U' R' F'"),
    case("OLL 52 (line)", "R U R' U R U' B U' B' R'"),
    case("OLL 53 (L shape)", "r' U' R U' R' U R U' R' U2 r"),
    case("OLL 54 (L shape)", "r U R' U R U' R' U R U2 r'"),
    case("OLL 55 (line)", "R U2 R2 U' R U' R' U2 F R F'"),
    case("OLL 56 (line)", "r U r' U R U' R' U R U' R' r U' r'"),
    case("OLL 57 (corners oriented)", "R U R' U' M' U R U' r'"),
];
