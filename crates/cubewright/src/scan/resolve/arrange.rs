//! Which photo shows which face, and which way up.
//!
//! Up to a rotation of the whole cube there are 30 orders, each with 4^6 ways to turn the photos.
//! A slot touches three faces at most, so the cost of its cheapest piece fits a table of 4^3
//! entries, and the sum over the slots ranks all 122,880 arrangements in a moment.

use std::array;
use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use super::assemble::{DISTINCT_ORDERS, Order, Pieces, in_scheme};
use super::model::Costs;
use crate::cube::legality::Survey;
use crate::cube::{Face, Size};
use crate::scan::color::least;

/// The cost of assuming that the photos were not taken as asked.
pub(super) const REARRANGED: f32 = 7.0;
/// The further cost of each turned photo, ln 4, and of another order, ln 30.
const TURNED: f32 = 1.4;
const REORDERED: f32 = 3.4;

/// How far behind the best an arrangement may rank and still be worth a closer look.
const SLACK: f32 = 20.0;

/// The most arrangements that are checked for giving a legal cube as they are.
const MOST_CHECKED: usize = 8192;

/// The most arrangements that get a closer look.
const MOST: usize = 12;

/// Where a face of the cube was found among the photos.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Placement {
    /// The index of the photo.
    pub photo: usize,
    /// The clockwise quarter turns that make it upright, from 0 to 3.
    pub turns: usize,
}

impl Placement {
    /// The index among all the samples of one of this face's stickers.
    pub(super) fn source(self, size: Size, sticker: usize) -> usize {
        let side = size.get();
        let unturned = |at: usize, _| (side - 1 - at % side) * side + at / side;
        self.photo * size.area() + (0..self.turns).fold(sticker, unturned)
    }
}

/// The placement of each face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Arrangement(pub [Placement; 6]);

impl Arrangement {
    pub fn as_given() -> Arrangement {
        Arrangement::new(DISTINCT_ORDERS[0], 0)
    }

    /// `turns` has two bits for each face.
    fn new(order: Order, turns: usize) -> Arrangement {
        let placement = |face| Placement { photo: order[face], turns: turns >> (2 * face) & 3 };
        Arrangement(array::from_fn(placement))
    }

    pub fn is_in_order(&self) -> bool {
        self.0.iter().enumerate().all(|(face, placement)| placement.photo == face)
    }

    /// How unlikely it is that the photos were taken so.
    pub fn cost(&self) -> f32 {
        match (self.is_in_order(), self.0.iter().filter(|placement| placement.turns > 0).count()) {
            (true, 0) => 0.0,
            (true, turned) => REARRANGED + TURNED * turned as f32,
            (false, turned) => REARRANGED + REORDERED + TURNED * turned as f32,
        }
    }

    /// For each sticker of the cube, the index of its sample.
    pub fn sources(&self, size: Size) -> impl Iterator<Item = usize> {
        (0..size.stickers()).map(move |at| self.0[at / size.area()].source(size, at % size.area()))
    }

    /// Something that each sample has, in the order of a facelet string.
    pub fn gather<T: Copy>(&self, size: Size, values: &[T]) -> Vec<T> {
        self.sources(size).map(|source| values[source]).collect()
    }
}

/// The arrangements in which the samples best make pieces, no two of them giving the same labels.
/// On an odd size, colour `n` must be that of the centre of photo `n`.
pub(super) fn promising(size: Size, costs: &[Costs], labels: &[Face]) -> Vec<Arrangement> {
    let mut ranked = Vec::new();
    let mut best = f32::INFINITY;
    for &order in DISTINCT_ORDERS.iter() {
        let schemes = if size.is_odd() { &[order] } else { &DISTINCT_ORDERS[..] };
        let mut bounds = [f32::INFINITY; 1 << 12];
        for &scheme in schemes {
            let in_this = lower_bounds(size, order, &in_scheme(costs, scheme));
            bounds.iter_mut().zip(in_this).for_each(|(bound, other)| *bound = bound.min(other));
        }
        best = best.min(least(bounds));
        for (turns, bound) in bounds.into_iter().enumerate() {
            if bound < best + SLACK {
                // The arrangement's own cost only breaks ties, so that no likely one is missed.
                let arrangement = Arrangement::new(order, turns);
                ranked.push((bound + arrangement.cost() / 100.0, arrangement));
            }
        }
    }
    ranked.retain(|&(rank, _)| rank < best + SLACK);
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut seen = HashSet::new();
    let mut distinct: Vec<Arrangement> = (ranked.into_iter().take(MOST_CHECKED))
        .map(|(_, arrangement)| arrangement)
        .filter(|arrangement| seen.insert(arrangement.gather(size, labels)))
        .collect();
    // The faces of a patterned cube make pieces in many arrangements, few of which are legal.
    distinct.sort_by_cached_key(|arrangement| {
        !Survey::sound(size, &arrangement.gather(size, labels)).is_some_and(|cube| cube.is_legal())
    });
    distinct.truncate(MOST);
    distinct
}

/// For each way to turn the photos, the cost if each slot could have its cheapest piece.
fn lower_bounds(size: Size, order: Order, costs: &[Costs]) -> Vec<f32> {
    // The slots of one edge or corner touch the same faces, so they share a table.
    let mut by_faces: BTreeMap<usize, Vec<_>> = BTreeMap::new();
    for orbit in Pieces::of(size).joining() {
        for slot in &orbit.slots {
            let touched = slot.iter().map(|at| 3 << (2 * (at / size.area()))).sum();
            by_faces.entry(touched).or_default().push((orbit, slot));
        }
    }
    let mut bounds = vec![0.0; 1 << 12];
    let mut table = vec![f32::NAN; 1 << 12];
    for (touched, slots) in by_faces {
        for (turns, bound) in bounds.iter_mut().enumerate() {
            // The turns that leave the other faces alone come first, and fill the table.
            if turns & touched == turns {
                let Arrangement(placements) = Arrangement::new(order, turns);
                let source =
                    |at: &usize| placements[at / size.area()].source(size, at % size.area());
                let prices = slots.iter().map(|(orbit, slot)| {
                    least(orbit.prices(&Vec::from_iter(slot.iter().map(source)), costs))
                });
                table[turns] = prices.sum();
            }
            *bound += table[turns & touched];
        }
    }
    bounds
}
