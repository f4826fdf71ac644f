//! The 21 permutations of the last layer, under their usual letters.

use super::Case;

const SIDE: &str = "Two neighbouring corners swap, and two edges with them.";
const DIAGONAL: &str = "Two opposite corners swap, and two edges with them.";
const THREE_EDGES: &str = "Three edges move round, and the bar stays.";
const OPPOSITE_EDGES: &str = "Each edge swaps with the opposite one.";
const NEIGHBORING_EDGES: &str = "Each edge swaps with a neighbour.";
const THREE_CORNERS: &str = "Three corners move round.";
const FOUR_CORNERS: &str = "Each corner swaps with a neighbour.";
const THREE_OF_EACH: &str = "Three corners and three edges move round.";

/// The first of two looks: T and Y, for what they do to the corners.
pub(super) const CORNERS: &[Case] = ALL.split_at(2).0;

/// The second of two looks: the cases in which the corners are solved.
pub(super) const EDGES: &[Case] = ALL.split_at(7).0.split_at(2).1;

#[rustfmt::skip]
pub(super) const ALL: &[Case] = &[
    Case::solved_by("T perm", "R U R' U' R' F R2 U' R' U' R U R' F'", SIDE),
    Case::solved_by("Y perm", "F R U' R' U' R U R' F' R U R' U' R' F R F'", DIAGONAL),
    Case::TOP_TURN,
    Case::solved_by("Ua perm", "R U' R U R U R U' R' U' R2", THREE_EDGES),
    Case::solved_by("Ub perm", "R2 U R U R' U' R' U' R' U R'", THREE_EDGES),
    Case::solved_by("H perm", "M2 U M2 U2 M2 U M2", OPPOSITE_EDGES),
    Case::solved_by("Z perm", "M' U M2 U M2 U M' U2 M2", NEIGHBORING_EDGES),
    Case::solved_by("Aa perm", "x R' U R' D2 R U' R' D2 R2 x'", THREE_CORNERS),
    Case::solved_by("Ab perm", "x R2 D2 R U R' D2 R U' R x'", THREE_CORNERS),
    Case::solved_by("E perm", "x' R U' R' D R U R' D' R U R' D R U' R' D' x", FOUR_CORNERS),
    Case::solved_by("F perm", "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R", SIDE),
    Case::solved_by("Ga perm", "R2 U R' U R' U' R U' R2 U' D R' U R D'", THREE_OF_EACH),
    Case::solved_by("Gb perm", "R' U' R U D' R2 U R' U R U' R U' R2 D", THREE_OF_EACH),
    Case::solved_by("Gc perm", "R2 U' R U' R U R' U R2 U D' R U' R' D", THREE_OF_EACH),
    Case::solved_by("Gd perm", "R U R' U' D R2 U' R U' R' U R' U R2 D'", THREE_OF_EACH),
    Case::solved_by("Ja perm", "R' U L' U2 R U' R' U2 R L", SIDE),
    Case::solved_by("Jb perm", "R U R' F' R U R' U' R' F R2 U' R'", SIDE),
    Case::solved_by("Na perm", "R U R' U R U R' F' R U R' U' R' F R2 U' R' U2 R U' R'", DIAGONAL),
    Case::solved_by("Nb perm", "R' U R U' R' F' U' F R U R' F R' F' R U' R", DIAGONAL),
    Case::solved_by("Ra perm", "R U' R' U' R U R D R' U' R D' R' U2 R'", SIDE),
    Case::solved_by("Rb perm", "R' U2 R U2 R' F R U R' U' R' F' R2", SIDE),
    Case::solved_by("V perm", "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2", DIAGONAL),
];
