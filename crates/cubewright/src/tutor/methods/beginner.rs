//! The layer-by-layer method with the least to remember: seven algorithms, and no search.
//!
//! In each stage the first rule that fits is followed, so the same sight always gets the same rule.

use super::Clue::{Hides, Placed, Shows, Unsolved};
use super::Work;
use super::short::{self, CORNER_CYCLE, CORNER_TWIST, EDGE_FLIP, EDGE_SWAP};
use super::{Algorithm, Align, Case, Sight, Stage, Technique, View};
use crate::cube::Face::{D, F, L, R, U};

const TRIGGER: Algorithm = Algorithm { name: "trigger", moves: "R U R' U'" };
const TO_THE_RIGHT: Algorithm = Algorithm { name: "edge right", moves: "U R U' R' U' F' U F" };
const TO_THE_LEFT: Algorithm = Algorithm { name: "edge left", moves: "U' L' U L U F U' F'" };

pub(in crate::tutor) const STAGES: &[Stage] =
    &[CROSS, FIRST_CORNERS, SECOND_LAYER, LAST_CROSS, LAST_EDGES, PLACE_CORNERS, TWIST_CORNERS];

const fn turn(moves: &'static str) -> Algorithm {
    Algorithm { name: "", moves }
}

const PETAL: Sight = Sight {
    title: "Make a petal of {piece}",
    then: "It is a petal now.",
    work: Work::Gain,
    ..Sight::PLAIN
};

const ON_THE_SIDE: Sight = Sight {
    title: "Take {piece} to the middle",
    then: "It is in the middle layer now, ready to go up.",
    work: Work::ToMiddle,
    ..PETAL
};

const CROSS: Stage = Stage {
    about: "First make a daisy: four {first} edges round the {last} centre on top, with {first} \
            facing up. These are the petals. Any other top edge counts as a gap, and may be pushed \
            away. Then send each petal down, to the centre of its side colour. A {first} edge that \
            is already down, and matches the centre above it, may stay there.",
    technique: Technique::Rules(View::Pieces, CROSS_RULES),
    ..short::CROSS
};

const MIDDLE: &str = "A {first} edge in the middle layer goes up into a gap with one turn.";
const SIDEWAYS: &str = "A top or bottom edge with {first} on the side goes to the middle first.";

const CROSS_RULES: &[Case] = &[
    Case::on(
        &Sight {
            name: "Middle edge, on the right",
            clues: &[Shows("FR", D), Hides("UR", D)],
            hold: "Face its {first} sticker. If it is now on the left, take the next case. Turn \
                   the top until the top-right is a gap.",
            ready: "the top-right is a gap",
            ..PETAL
        },
        turn("R"),
        MIDDLE,
    ),
    Case::on(
        &Sight {
            name: "Middle edge, on the left",
            clues: &[Shows("FL", D), Hides("UL", D)],
            hold: "Face its {first} sticker. Turn the top until the top-left is a gap.",
            ready: "the top-left is a gap",
            ..PETAL
        },
        turn("L'"),
        MIDDLE,
    ),
    Case::on(
        &Sight {
            name: "Bottom edge, {first} down",
            clues: &[Shows("DF", D), Hides("FD", F), Hides("UF", D)],
            hold: "Face its other sticker. Turn the top until the top-front is a gap.",
            ready: "the top-front is a gap",
            ..PETAL
        },
        turn("F2"),
        "A bottom edge with {first} down, under the wrong centre, goes up with a half turn.",
    ),
    Case::on(
        &Sight {
            name: "Top edge, {first} on the side",
            clues: &[Shows("FU", D)],
            hold: "Face its {first} sticker.",
            ready: "the edge is at the top-front",
            ..ON_THE_SIDE
        },
        turn("F"),
        SIDEWAYS,
    ),
    Case::on(
        &Sight {
            name: "Bottom edge, {first} on the side",
            clues: &[Shows("FD", D), Hides("UF", D)],
            hold: "Face its {first} sticker. Turn the top until the top-front is a gap.",
            ready: "the top-front is a gap",
            ..ON_THE_SIDE
        },
        turn("F"),
        SIDEWAYS,
    ),
    Case::on(
        &Sight {
            name: "Every {first} edge is a petal or home",
            title: "Send {piece} down",
            clues: &[Shows("UF", D), Shows("FU", F)],
            example: "F2 R2 B2 L2",
            hold: "Pick a petal. Face the centre of its side colour. Turn the top until the petal \
                   is above that centre.",
            ready: "the petal matches the front centre",
            then: "Do the same with the next petal.",
            work: Work::Insert,
            ..Sight::PLAIN
        },
        turn("F2"),
        "Once the daisy is made, each petal is matched to its centre, and that face turns twice.",
    ),
];

const ABOVE_ITS_PLACE: Sight = Sight {
    hold: "Hold its place at the bottom-front-right. Turn the top until the corner is above it.",
    work: Work::Insert,
    ..Sight::PLAIN
};

pub(super) const CORNER_RULES: &[Case] = &[
    Case::on(
        &Sight {
            name: "Above its place, {first} faces right",
            clues: &[Shows("RUF", D), Shows("FUR", F), Shows("UFR", R)],
            ready: "the corner is above its place, with {first} facing right",
            ..ABOVE_ITS_PLACE
        },
        TRIGGER,
        "The trigger is repeated until the corner sits. With {first} facing right, once is enough.",
    ),
    Case::on(
        &Sight {
            name: "Above its place, {first} faces up",
            clues: &[Shows("UFR", D), Shows("RUF", F), Shows("FUR", R)],
            ready: "the corner is above its place, with {first} facing up",
            ..ABOVE_ITS_PLACE
        },
        TRIGGER,
        "The trigger is repeated until the corner sits. With {first} facing up, that takes three.",
    )
    .times(3),
    Case::on(
        &Sight {
            name: "Above its place, {first} faces you",
            clues: &[Shows("FUR", D), Shows("UFR", F), Shows("RUF", R)],
            ready: "the corner is above its place, with {first} facing you",
            ..ABOVE_ITS_PLACE
        },
        TRIGGER,
        "The trigger is repeated until the corner sits. With {first} facing you, that takes five.",
    )
    .times(5),
    Case::on(
        &Sight {
            name: "No {first} corner on top",
            title: "Lift out {piece}",
            clues: &[Unsolved("DFR")],
            align: Align::WholeCube,
            hold: "Pick any bottom corner that does not sit in its own place. Hold it at the \
                   bottom-front-right.",
            ready: "the corner is at the bottom-front-right",
            then: "It is in the top layer now, ready to go to its place.",
            work: Work::Lift,
            ..Sight::PLAIN
        },
        TRIGGER,
        "When no {first} corner is left on top, one trigger lifts a wrong one out of the bottom.",
    ),
];

const FIRST_CORNERS: Stage = Stage {
    about: "Finish the bottom layer with the four {first} corners. A corner's place is on the \
            bottom, between the centres of its three colours. It sits when {first} faces down \
            there. Take any {first} corner in the top layer, bring it above its place, and only \
            then see which way {first} faces. One short algorithm, the trigger, does all the \
            work.",
    technique: Technique::Rules(View::Pieces, CORNER_RULES),
    ..short::FIRST_CORNERS
};

const MATCHED: Sight = Sight {
    hold: "Face the centre of its side colour. Turn the top until the edge is above that centre.",
    work: Work::Insert,
    ..Sight::PLAIN
};

const LAYER_RULES: &[Case] = &[
    Case::on(
        &Sight {
            name: "The edge goes right",
            clues: &[Shows("FU", F), Shows("UF", R)],
            ready: "the edge matches the front centre, and its top colour is the right centre's",
            ..MATCHED
        },
        TO_THE_RIGHT,
        "A matched edge goes right if its top colour is that of the right centre.",
    ),
    Case::on(
        &Sight {
            name: "The edge goes left",
            clues: &[Shows("FU", F), Shows("UF", L)],
            ready: "the edge matches the front centre, and its top colour is the left centre's",
            ..MATCHED
        },
        TO_THE_LEFT,
        "A matched edge goes left if its top colour is that of the left centre.",
    ),
    Case::on(
        &Sight {
            name: "Every top edge has {last}",
            title: "Lift out {piece}",
            clues: &[Unsolved("FR")],
            align: Align::WholeCube,
            hold: "Pick any middle edge that does not match both its centres. Hold it at the \
                   front-right.",
            ready: "the edge is at the front-right",
            then: "It is in the top layer now, ready to be matched.",
            work: Work::Lift,
            ..Sight::PLAIN
        },
        TO_THE_RIGHT,
        "When every top edge has {last} on it, a wrong edge is pushed out of the middle layer.",
    ),
];

const SECOND_LAYER: Stage = Stage {
    about: "Fill the middle layer. Find a top edge with no {last} on it. It belongs between the \
            centres of its two colours. Match its side colour to a centre. Its top colour then \
            says whether it goes right or left.",
    technique: Technique::Rules(View::Pieces, LAYER_RULES),
    plans_ahead: false,
    ..short::SECOND_LAYER
};

const HELD: Sight = Sight { align: Align::WholeCube, ..Sight::PLAIN };

const SHAPE_RULES: &[Case] = &[
    Case::on(
        &Sight {
            name: "The line",
            clues: &[Shows("UL", U), Shows("UR", U), Hides("UF", U), Hides("UB", U)],
            hold: "Turn the whole cube until the line lies from left to right.",
            ready: "the line lies from left to right",
            ..HELD
        },
        EDGE_FLIP,
        "Two opposite {last} edges make a line. From left to right, it becomes the cross.",
    ),
    Case::on(
        &Sight {
            name: "The L",
            clues: &[Shows("UL", U), Shows("UB", U), Hides("UF", U), Hides("UR", U)],
            hold: "Turn the whole cube until the arms of the L point back and left.",
            ready: "the arms of the L point back and left",
            then: "That gives the line, so expect to do it again.",
            ..HELD
        },
        EDGE_FLIP,
        "Two neighbouring {last} edges make an L. Pointing back and left, it becomes a line.",
    ),
    Case::on(
        &Sight {
            name: "The dot",
            clues: &[Hides("UL", U), Hides("UB", U), Hides("UF", U), Hides("UR", U)],
            hold: "Any side may face you.",
            then: "That gives the L, so expect to do it twice more. Look again each time.",
            ..HELD
        },
        EDGE_FLIP,
        "With no {last} edge facing up there is only a dot. It becomes an L.",
    ),
];

const LAST_CROSS: Stage = Stage {
    about: "Make a {last} cross on top. Look only at the top centre and the four top edges, and \
            ignore the corners. They show a dot, an L or a line.",
    technique: Technique::Rules(View::Shape, SHAPE_RULES),
    ..short::LAST_CROSS
};

const EDGE_RULES: &[Case] = &[
    Case::on(
        &Sight {
            name: "All four can match",
            clues: &[Placed("UF UR UB UL")],
            hold: "Turn the top until all four edges match.",
            ..LINED_UP
        },
        turn(""),
        "When the edges are in the right order, a turn of the top is all that they need.",
    ),
    Case::on(
        &Sight {
            name: "Two neighbours can match",
            clues: &[Placed("UB UR")],
            hold: "Turn the top until they match. Turn the whole cube until they are at the back \
                   and the right.",
            ready: "the edges at the back and the right match their centres",
            ..Sight::PLAIN
        },
        EDGE_SWAP,
        "Two neighbours that match go at the back and the right. The other two then swap.",
    ),
    Case::on(
        &Sight {
            name: "Two opposite edges can match",
            clues: &[Placed("UF UB")],
            hold: "Turn the top until they match. Turn the whole cube until they are at the front \
                   and the back.",
            ready: "the edges at the front and the back match their centres",
            then: "Expect to do it again: a turn of the top can now match two neighbours.",
            ..Sight::PLAIN
        },
        EDGE_SWAP,
        "Two opposite edges that match go at the front and the back. This takes two swaps.",
    ),
];

const LAST_EDGES: Stage = Stage {
    about: "Make the side colour of each top edge match the centre below it. First turn the top \
            until two edges match, or all four. That can always be done.",
    technique: Technique::Rules(View::Matches, EDGE_RULES),
    ..short::LAST_EDGES
};

pub(super) const LINED_UP: Sight = Sight { align: Align::Top, ..Sight::PLAIN };

pub(super) const ONE_PLACED: Sight = Sight {
    name: "One corner is in its place",
    clues: &[Placed("UFR")],
    example: "U R U' L' U R' U' L",
    hold: "Turn the whole cube until that corner is at the top-front-right.",
    ready: "the corner that is in its place is at the top-front-right",
    then: "If the other three are not in their places yet, do it again from the same side.",
    ..HELD
};

pub(super) const CYCLE_RULE: &str =
    "A corner that is in its place stays at the top-front-right, while the other three move round.";

pub(super) const NONE_PLACED: Sight = Sight {
    name: "No corner is in its place",
    example: "M2 U M2 U2 M2 U M2 U2",
    hold: "Any side may face you.",
    then: "Expect to do it again, from the corner that is now in its place.",
    ..HELD
};

const PLACE_CORNERS: Stage = Stage {
    about: "Bring each top corner to its place, between the centres of its three colours. It may \
            be twisted there: that comes last. In this stage, do not turn the top by itself.",
    technique: Technique::Rules(
        View::Matches,
        &[
            Case::on(&ONE_PLACED, CORNER_CYCLE, CYCLE_RULE),
            Case::on(
                &NONE_PLACED,
                CORNER_CYCLE,
                "With no corner in its place, one cycle from any side places one.",
            ),
        ],
    ),
    ..short::PLACE_CORNERS
};

const TO_TWIST: Sight =
    Sight { hold: "Turn only the top until the corner is at the top-front-right.", ..LINED_UP };

const TWIST_RULES: &[Case] = &[
    Case::on(
        &Sight {
            name: "At the top-front-right, {last} faces right",
            clues: &[Shows("RUF", U)],
            ready: "the corner is at the top-front-right, with {last} facing right",
            ..TO_TWIST
        },
        CORNER_TWIST,
        "The corner twist is repeated until {last} faces up. From the right, that takes two. The \
         last D counts too.",
    )
    .times(2),
    Case::on(
        &Sight {
            name: "At the top-front-right, {last} faces you",
            clues: &[Shows("FUR", U)],
            ready: "the corner is at the top-front-right, with {last} facing you",
            ..TO_TWIST
        },
        CORNER_TWIST,
        "The corner twist is repeated until {last} faces up. From the front, that takes four. The \
         last D counts too.",
    )
    .times(4),
    Case::on(
        &Sight {
            name: "The whole top is {last}",
            clues: &[
                Shows("UFR", U),
                Shows("UBR", U),
                Shows("UBL", U),
                Shows("UFL", U),
                Placed("UFR"),
            ],
            hold: "Turn the top until it matches the sides.",
            ..LINED_UP
        },
        turn(""),
        "When the whole top is {last}, a turn of the top is all that is left.",
    ),
];

pub(super) const TWIST_CORNERS: Stage = Stage {
    about: "Twist the top corners one at a time, until {last} faces up on each. Keep the same side \
            facing you to the end. Turn only the top to bring any twisted corner to the \
            top-front-right, and only then see which way {last} faces. Always finish the \
            algorithm, even if the corner looks right before its last move.",
    technique: Technique::Rules(View::Pieces, TWIST_RULES),
    ..short::TWIST_CORNERS
};
