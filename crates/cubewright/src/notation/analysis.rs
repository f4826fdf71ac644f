//! How long a sequence is, and what it does to a cube.

use serde::{Deserialize, Serialize};

use super::cycles::{self, Cycle};
use crate::cube::{Move, Sequence, Size, rotations, sources};

/// The length of a sequence in the usual metrics. Rotations are free in all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lengths {
    /// Half-turn metric: any turn of a face or an outer block is one, and an inner slice is two.
    pub htm: usize,
    /// Quarter-turn metric: the same, but a half turn counts double.
    pub qtm: usize,
    /// Slice-turn metric: any turn of adjacent layers is one.
    pub stm: usize,
}

impl Lengths {
    /// Counts the moves as they are, without cancelling any.
    pub(crate) fn of(moves: &[Move], size: Size) -> Lengths {
        let mut lengths = Lengths::default();
        for step in moves {
            let Some(span) = step.span(size) else { continue };
            let cuts = usize::from(*span.start() > 1) + usize::from(*span.end() < size.get());
            let quarters = usize::from(step.amount().min(step.inverse().amount()));
            lengths.htm += cuts * quarters.min(1);
            lengths.qtm += cuts * quarters;
            lengths.stm += (cuts * quarters).min(1);
        }
        lengths
    }
}

/// What a sequence does. It serializes with the lengths beside the other fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Analysis {
    /// How long it is.
    #[serde(flatten)]
    pub lengths: Lengths,
    /// How often it must be made before a solved cube looks as it began, held the same way.
    pub order: u64,
    /// The pieces that it moves, seen before the [`rotation`](Analysis::rotation).
    pub cycles: Vec<Cycle>,
    /// The turn of the whole cube that it makes besides. Setting this aside shows that a sequence
    /// which ends with the cube on its side still moves only a few pieces.
    pub rotation: Sequence,
}

/// Works out what a sequence does to a cube of this size.
///
/// ```
/// use cubewright::cube::Size;
/// use cubewright::notation::{analyze, parse};
///
/// let analysis = analyze(&parse("R U R' U'", Size::THREE)?, Size::THREE);
/// assert_eq!((analysis.lengths.htm, analysis.order), (4, 6));
/// # Ok::<(), cubewright::notation::ParseError>(())
/// ```
pub fn analyze(moves: &[Move], size: Size) -> Analysis {
    // Where a sticker goes is where the inverse fetches it from.
    let destinations = sources(size, &moves.iter().copied().collect::<Sequence>().inverse());
    let set_aside = |rotation: &'static Sequence| {
        let unrotated = sources(size, rotation);
        let destinations: Vec<usize> = destinations.iter().map(|&to| unrotated[to]).collect();
        (cycles::of(&destinations, size), rotation)
    };
    // A rotation must halve the pieces moved, so that luck does not find one in a scramble.
    let cost = |(cycles, rotation): &(Vec<Cycle>, &Sequence)| {
        let moved: usize = cycles.iter().map(|cycle| cycle.pieces.len()).sum();
        if rotation.is_empty() { moved } else { 2 * moved }
    };
    let (cycles, rotation) =
        rotations().iter().map(set_aside).min_by_key(cost).expect("there are rotations");
    let (lengths, order) = (Lengths::of(moves, size), order(&destinations, size));
    Analysis { lengths, order, cycles, rotation: rotation.clone() }
}

/// Each cycle of stickers looks the same again after the period of its colours, which is shorter
/// than the cycle where like centres of a big cube change places. No cycle is longer than 24, so
/// the least common multiple fits with room to spare.
fn order(destinations: &[usize], size: Size) -> u64 {
    let period = |start: usize| {
        let next = |&place: &usize| Some(destinations[place]).filter(|&next| next != start);
        let colors: Vec<usize> =
            std::iter::successors(Some(start), next).map(|place| place / size.area()).collect();
        let repeats_after = |&shift: &usize| {
            colors.iter().cycle().skip(shift).zip(&colors).all(|(later, color)| later == color)
        };
        (1..colors.len()).find(repeats_after).unwrap_or(colors.len()) as u64
    };
    (0..size.stickers()).map(period).fold(1, |order, period| order / gcd(order, period) * period)
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
