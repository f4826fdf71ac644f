//! The 2x2, solved as the corners of a 3x3 and with the beginner's algorithms.

use super::beginner::{CORNER_CYCLE, FIRST_CORNERS, TWIST_CORNERS};
use super::{Aim, Align, Case, Finish, Stage, TOP_CORNERS, Technique, View, When};

pub(in crate::tutor) const STAGES: &[Stage] = &[FIRST_LAYER, PLACE_CORNERS, TWIST_CORNERS];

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
