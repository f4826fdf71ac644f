//! Mending a cube that was put together wrongly.
//!
//! Any corner mends a twist, any edge a flip, and any two pieces a swap. A repair must name one, so
//! it takes the one that leaves the most stickers at home: on a nearly solved cube, the obvious one.
//! Each choice leaves another cube, so the repaired cube is the user's only if they mend that very piece.

use std::cmp::Reverse;

use crate::cube::Stickers;
use crate::cube::legality::{Naming, Slots, Survey, tally};
use crate::read::explain::untwist;
use crate::read::palette::Palette;
use crate::read::wording::{self, piece, piece_kind};

/// Mends every broken law, and says how.
pub(super) fn mend(stickers: &mut Stickers, survey: &Survey, names: &Palette) -> Vec<String> {
    let (size, naming) = (stickers.size(), survey.naming);
    let (slots, laws) = (Slots::of(size), survey.laws().expect("the pieces are real"));
    let mut steps = Vec::new();
    if laws.swapped {
        let all: Vec<&[usize]> = slots.all().collect();
        // Edges come out more easily than corners, so they go first.
        let pairs = all[8..].iter().chain(&all[..8]).flat_map(|&one| {
            let others = all.iter().filter(move |other| other.len() == one.len() && **other != one);
            others.map(move |&other| [one, other].concat())
        });
        let both = best_cycle(stickers, naming, pairs, |both| both.len() / 2);
        steps.push(describe_swap(stickers, both.split_at(both.len() / 2), names));
    }
    if laws.twist != 0 {
        let corners = slots.corners.iter().map(|slot| slot.to_vec());
        let slot = best_cycle(stickers, naming, corners, |_| laws.twist.into());
        steps.push(format!(
            "Twist {} a third of a turn {} by hand. It must be this corner: another would leave a different cube.",
            piece(size, &slot),
            untwist(laws.twist)
        ));
    }
    if laws.flipped {
        let slot =
            best_cycle(stickers, naming, slots.edges.iter().map(|slot| slot.to_vec()), |_| 1);
        steps.push(format!(
            "Flip {} by hand. It must be this {}: another would leave a different cube.",
            piece(size, &slot),
            piece_kind(size, &slot)
        ));
    }
    steps
}

/// Shifts the colours along the one of some cycles that leaves the most stickers at home.
fn best_cycle(
    stickers: &mut Stickers,
    naming: Naming,
    cycles: impl Iterator<Item = Vec<usize>>,
    shift: impl Fn(&[usize]) -> usize,
) -> Vec<usize> {
    let shifted = cycles.map(|cycle| {
        let mut after = stickers.clone();
        for (&to, &from) in cycle.iter().zip(cycle.iter().cycle().skip(shift(&cycle))) {
            after[to] = stickers[from];
        }
        (after, cycle)
    });
    let best = shifted.min_by_key(|(after, _)| Reverse(at_home(after, naming)));
    let (after, cycle) = best.expect("a law binds only pieces that exist");
    *stickers = after;
    cycle
}

/// How many stickers match their face: its centre, or on an even size their neighbours.
pub(super) fn at_home(stickers: &Stickers, naming: Naming) -> usize {
    let faces = stickers.colors().chunks(stickers.size().area());
    if stickers.size().is_odd() {
        faces.zip(naming.colors()).map(|(face, color)| tally(face)[color.index()]).sum()
    } else {
        faces.flat_map(tally).map(|count| count * count).sum()
    }
}

fn describe_swap(after: &Stickers, (one, other): (&[usize], &[usize]), names: &Palette) -> String {
    let size = after.size();
    let ends_up = |slot: &[usize]| {
        format!("{} is {}", wording::sticker(size, slot[0]), names.name(after[slot[0]]))
    };
    format!(
        "Exchange two {}s by hand, so that {} and {}. It must be these two: others would leave a different cube.",
        piece_kind(size, one),
        ends_up(one),
        ends_up(other)
    )
}
