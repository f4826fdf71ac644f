//! A move in plain words, for someone who does not know the notation.
//!
//! "Clockwise" misleads on the faces that look away, so every quarter turn also says which way the
//! nearest visible side travels.

use crate::cube::{Face, Layers, Move};

/// What to do with the cube in hand, as a phrase with no capital and no full stop.
///
/// ```
/// use cubewright::cube::{Face, Move};
/// use cubewright::notation::in_words;
///
/// assert_eq!(in_words(Move::face(Face::R, 1)), "turn the right face clockwise (front goes up)");
/// assert_eq!(in_words(Move::face(Face::U, 2)), "turn the top face half a turn");
/// ```
pub fn in_words(step: Move) -> String {
    let subject = subject(step);
    let sense = match step.amount() {
        0 => return format!("leave {subject} still"),
        2 if step.layers() == Layers::All => {
            let (near, far) = (step.side().name(), step.side().opposite().name());
            return format!("turn {subject} half a turn, keeping {near} and {far} in place");
        }
        2 => return format!("turn {subject} half a turn"),
        1 => "clockwise",
        _ => "anticlockwise",
    };
    match step.layers() {
        Layers::Range(..) => format!("turn {subject} {sense} ({})", motion(step)),
        _ => format!("turn {subject} so that its {}", motion(step)),
    }
}

/// What a move turns, such as "the right face".
pub(crate) fn subject(step: Move) -> String {
    const COUNTS: [&str; 6] = ["two", "three", "four", "five", "six", "seven"];
    let side = step.side().name();
    match step.layers() {
        Layers::Range(1, 1) => format!("the {side} face"),
        Layers::Range(1, last @ 2..=7) => {
            format!("the {} {side} layers together", COUNTS[usize::from(last) - 2])
        }
        Layers::Range(first, last) if first == last => format!("layer {first} from the {side}"),
        Layers::Range(first, last) => format!("layers {first} to {last} from the {side}"),
        Layers::Slice => format!("the slice between {side} and {}", step.side().opposite().name()),
        Layers::All => "the whole cube".to_owned(),
    }
}

/// Where a quarter turn takes the front of its layers, or their top if they lie behind the front.
fn motion(step: Move) -> String {
    let watched = if step.side().axis() == Face::F.axis() { Face::U } else { Face::F };
    let direction = match step.carries(watched) {
        Face::U => "up",
        Face::D => "down",
        other => other.name(),
    };
    format!("{} goes {direction}", watched.name())
}
