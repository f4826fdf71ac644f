//! The 2x2, solved as the corners of a 3x3 and with the algorithms of a beginner's method.

use super::Clue::{Misplaced, Placed};
use super::beginner::{self, CORNER_RULES, CYCLE_RULE, LINED_UP, NONE_PLACED, ONE_PLACED};
use super::short::{CORNER_CYCLE, FIRST_CORNERS, TWIST_CORNERS};
use super::{
    Aim, Algorithm, Align, Case, Finish, Sight, Stage, TOP_CORNERS, Technique, View, When,
};

pub(in crate::tutor) const STAGES: &[Stage] = &[
    Stage {
        about: "Build the bottom layer round one {first} corner. Hold it with {first} facing down, \
                and it counts as solved. Each other {first} corner belongs where its side colours \
                match its neighbours'. It sits when {first} faces down there.",
        technique: Technique::Rules(View::Pieces, CORNER_RULES),
        ..FIRST_LAYER
    },
    Stage { technique: Technique::Rules(View::Matches, PLACE_RULES), ..PLACE_CORNERS },
    beginner::TWIST_CORNERS,
];

const PLACE_RULES: &[Case] = &[
    Case::on(
        &Sight {
            name: "All four can be in their places",
            clues: &[Placed(TOP_CORNERS)],
            hold: "Turn the top until they are.",
            ..LINED_UP
        },
        Algorithm { name: "", moves: "" },
        "When the corners are in the right order, a turn of the top is all that they need.",
    ),
    Case::on(
        &Sight {
            clues: &[Placed("UFR"), Misplaced("UBR UBL UFL")],
            align: Align::Both,
            ..ONE_PLACED
        },
        CORNER_CYCLE,
        CYCLE_RULE,
    ),
    Case::on(
        &Sight {
            name: "No turn of the top places just one",
            example: "F R U' R' U' R U R' F' R U R' U' R' F R F'",
            then: "Expect to do it again: a turn of the top can now place just one corner.",
            ..NONE_PLACED
        },
        CORNER_CYCLE,
        "When no turn of the top places just one corner, the first cycle is done from any side.",
    ),
];

pub(in crate::tutor) const SHORT_STAGES: &[Stage] = &[FIRST_LAYER, PLACE_CORNERS, TWIST_CORNERS];

const FIRST_LAYER: Stage = Stage {
    title: "First layer",
    about: "Build the bottom layer round one {first} corner, which counts as solved already. Each \
            other {first} corner belongs where its side colours match its neighbours'. Hold that \
            place at the bottom-front-right, turn the top to bring the corner above it, and see \
            which way {first} faces.",
    ..FIRST_CORNERS
};

const PLACE_CORNERS: Stage = Stage {
    id: "place-corners",
    title: "Place the corners",
    about: "Bring each top corner to its place, above the bottom corner that shares two of its \
            colours. It may be twisted there: that comes last. Turn the top until just one corner \
            is placed. One algorithm keeps that corner and moves the other three round.",
    aim: Aim::Place(TOP_CORNERS),
    technique: Technique::Cases {
        cases: &[
            Case::TOP_TURN,
            Case::new(
                When::Solves,
                CORNER_CYCLE,
                "The one placed corner is held at the top-front-right, and the others are cycled.",
            ),
            Case::new(
                When::Otherwise,
                CORNER_CYCLE,
                "No turn of the top leaves just one corner placed, so the first cycle is done from \
                 any side.",
            ),
        ],
        align: Align::Both,
        view: View::Matches,
    },
    finish: Finish::Exact,
    plans_ahead: false,
    ruin: None,
    result: "Every top corner is in its place, twisted or not.",
};
