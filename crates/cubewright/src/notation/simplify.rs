//! Cancelling and merging moves.
//!
//! Moves about one axis commute, so a run of them is just an amount for each layer. Each new move is
//! compared with the whole run that it ends, and not only with its neighbour.

use crate::cube::{Face, Layers, Move, Sequence, Size};

/// A sequence that does the same to the cube, with no two moves that could be one.
///
/// `R L R'` becomes `L`, and `R M'` becomes `Rw`. Face turns stay face turns, and rotations merge
/// only with rotations.
pub fn simplify(moves: &[Move], size: Size) -> Sequence {
    let mut kept = Vec::with_capacity(moves.len());
    for &step in moves {
        append(&mut kept, step, size);
    }
    // A merge can leave the start of a run adding up to nothing, which only another pass sees.
    if kept.len() < moves.len() { simplify(&kept, size) } else { kept.into() }
}

fn append(kept: &mut Vec<Move>, step: Move, size: Size) {
    let is_parallel = |other: &&Move| other.side().axis() == step.side().axis();
    let run = kept.len() - kept.iter().rev().take_while(is_parallel).count();
    kept.push(step);
    if Amounts::of(&kept[run..], size).is_still() {
        return kept.truncate(run);
    }
    // A merged move takes the earlier of the two places, and may then merge again.
    let mut newest = kept.len() - 1;
    while kept[newest].amount() != 0 {
        let merge = |other: usize| Some((other, merged(kept[other], kept[newest], size)?));
        let merges = (run..kept.len()).filter(|&other| other != newest).filter_map(merge);
        let keeps_layers = |(other, sum): &(usize, Move)| sum.layers() == kept[*other].layers();
        let Some((other, sum)) = merges.max_by_key(keeps_layers) else { return };
        kept.remove(other.max(newest));
        newest = other.min(newest);
        kept[newest] = sum;
    }
    kept.remove(newest);
}

/// The one move that two parallel moves make together, if there is one.
fn merged(first: Move, second: Move, size: Size) -> Option<Move> {
    if (first.layers() == Layers::All) != (second.layers() == Layers::All) {
        return None;
    }
    let sum = Amounts::of(&[first, second], size);
    let mut same_layers = (0..4).map(|amount| Move::new(first.side(), first.layers(), amount));
    same_layers.find(|&step| Amounts::of(&[step], size) == sum).or_else(|| {
        let are_faces = [first, second].iter().all(|step| step.layers() == Layers::Range(1, 1));
        sum.as_move(Face::ALL[first.side().axis()], size).filter(|_| !are_faces)
    })
}

/// The quarter turns of each layer about one axis, counted and seen from U, R or F.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Amounts([u8; 7]);

impl Amounts {
    fn of(moves: &[Move], size: Size) -> Amounts {
        let mut amounts = [0; 7];
        for step in moves {
            for layer in step.span(size).into_iter().flatten() {
                let (index, amount) = match step.side() {
                    Face::U | Face::R | Face::F => (layer - 1, step.amount()),
                    _ => (size.get() - layer, step.inverse().amount()),
                };
                amounts[index] = (amounts[index] + amount) % 4;
            }
        }
        Amounts(amounts)
    }

    fn is_still(self) -> bool {
        self.0 == [0; 7]
    }

    /// The move that turns just these layers, if they are adjacent and all turn alike.
    fn as_move(self, face: Face, size: Size) -> Option<Move> {
        let first = self.0.iter().position(|&amount| amount != 0)?;
        let last = self.0.iter().rposition(|&amount| amount != 0)?;
        let is_block = self.0[first..=last].iter().all(|&amount| amount == self.0[first]);
        is_block.then(|| plainest(face, first + 1, last + 1, self.0[first].into(), size))
    }
}

/// The usual way to write a turn of the layers `first` to `last`, counted from `face`.
fn plainest(face: Face, first: usize, last: usize, amount: i32, size: Size) -> Move {
    let from_behind = |layer: usize| (size.get() + 1 - layer) as u8;
    let named = [Layers::All, Layers::Slice].map(|layers| Move::new(face, layers, amount));
    let named = named.into_iter().find(|step| step.span(size) == Some(first..=last));
    named.unwrap_or_else(|| {
        if first <= from_behind(last).into() {
            Move::new(face, Layers::Range(first as u8, last as u8), amount)
        } else {
            let layers = Layers::Range(from_behind(last), from_behind(first));
            Move::new(face.opposite(), layers, -amount)
        }
    })
}
