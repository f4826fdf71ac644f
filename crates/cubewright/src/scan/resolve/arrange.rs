//! Which side is which face of the cube, and which way up. A side is called a photo here, as it is one
//! when there are six photos of a face each.
//!
//! Up to a rotation of the whole cube there are 30 orders, each with 4^6 ways to turn the photos.
//! A slot touches three faces at most, so the cost of its cheapest piece fits a table of 4^3
//! entries, and the sum over the slots ranks all 122,880 arrangements in a moment.
//!
//! Each has a twin in which the photos are mirror images. That makes the mirror image of its cube,
//! which is just as legal, so only the colour scheme and the order of the photos tell them apart.

use std::collections::{BTreeMap, HashSet};
use std::{array, iter};

use serde::Serialize;

use super::assemble::{DISTINCT_ORDERS, Order, Pieces, in_scheme};
use super::facing::{Facing, unturned};
use super::join::{Joining, Spot};
use super::model::Costs;
use super::samples::Samples;
use super::shots::Shots;
use crate::cube::legality::{Naming, Survey, center};
use crate::cube::{Face, Size};
use crate::scan::color::{cheapest, least};
use crate::scan::naming::scheme_cost;
use crate::scheme::Color;

/// The cost of assuming that the photos were not taken as asked.
pub(super) const REARRANGED: f32 = 7.0;
/// The further cost of each turned photo, ln 4, and of another order, ln 30.
const TURNED: f32 = 1.4;
const REORDERED: f32 = 3.4;

/// The cost of assuming that the photos are mirror images. With that of an odd scheme, it is set so
/// that a Western cube is read with no doubt from mirrored photos in order, or plain ones in any order,
/// and so is any other cube from plain photos in order.
const MIRRORED: f32 = 7.0;

/// How far behind the best an arrangement may rank and still be worth a closer look.
const SLACK: f32 = 20.0;

/// The most arrangements that are checked for giving a legal cube as they are.
const MOST_CHECKED: usize = 8192;

/// The most arrangements that get a closer look, or half as many if they are not legal as they are.
const MOST: usize = 24;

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
    fn turned(self, by: usize) -> Placement {
        Placement { turns: (self.turns + by) % 4, ..self }
    }

    /// The index among all the samples of one of this face's stickers.
    pub(super) fn source(self, size: Size, sticker: usize) -> usize {
        self.photo * size.area() + unturned(size.get(), sticker, self.turns)
    }
}

/// How the photos make a cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Arrangement {
    /// By face.
    pub placements: [Placement; 6],
    /// Whether left and right change places in each photo, before it is turned.
    pub is_mirrored: bool,
}

impl Arrangement {
    pub fn as_given() -> Arrangement {
        Arrangement::new(DISTINCT_ORDERS[0], 0)
    }

    /// `turns` has two bits for each face.
    fn new(order: Order, turns: usize) -> Arrangement {
        let placement = |face| Placement { photo: order[face], turns: turns >> (2 * face) & 3 };
        Arrangement { placements: array::from_fn(placement), is_mirrored: false }
    }

    /// The arrangement that makes the mirror image of this one's cube.
    fn twin(self) -> Arrangement {
        let flipped = |it: Placement| Placement { turns: (4 - it.turns) % 4, ..it };
        let placements = in_mirror(self.placements).map(flipped);
        Arrangement { placements, is_mirrored: !self.is_mirrored }
    }

    /// The same cube after the rotation `x`.
    fn tipped(self) -> Arrangement {
        let [up, right, front, down, left, back] = self.placements;
        let placements =
            [front, right.turned(1), down, back.turned(2), left.turned(3), up.turned(2)];
        Arrangement { placements, ..self }
    }

    /// The same cube after the rotation `y`.
    fn spun(self) -> Arrangement {
        let [up, right, front, down, left, back] = self.placements;
        Arrangement { placements: [up.turned(1), back, right, down.turned(3), front, left], ..self }
    }

    /// The four holds of the same cube that have the same top.
    fn spins(self) -> impl Iterator<Item = Arrangement> {
        iter::successors(Some(self), |held| Some(held.spun())).take(4)
    }

    /// All 24 holds of the same cube.
    pub fn holds(self) -> impl Iterator<Item = Arrangement> {
        let tops = self.spins().map(Arrangement::tipped).chain([self, self.tipped().tipped()]);
        tops.flat_map(Arrangement::spins)
    }

    /// How a shot lies on the cube.
    pub fn facing(&self, spot: Spot) -> Facing {
        let face = self.placements.iter().position(|it| it.photo == spot.side).unwrap_or(0);
        let turns = if self.is_mirrored { 4 - spot.turns } else { spot.turns };
        Facing::new(Face::ALL[face], (self.placements[face].turns + turns) % 4)
    }

    /// The hold with the same top in which the photos are nearest to how they were asked for.
    pub fn best_held(self) -> Arrangement {
        cheapest(self.spins(), Arrangement::cost_as_held).map_or(self, |(held, _)| held)
    }

    pub fn is_in_order(&self) -> bool {
        self.placements.iter().enumerate().all(|(face, placement)| placement.photo == face)
    }

    /// Whether the photos are in order and upright.
    pub fn is_as_asked(&self) -> bool {
        self.placements == Arrangement::as_given().placements
    }

    /// How unlikely it is that the photos were taken so, whichever face was then on top.
    pub fn cost(&self) -> f32 {
        least(self.holds().map(|held| held.cost_as_held()))
    }

    pub fn mirror_cost(&self) -> f32 {
        if self.is_mirrored { MIRRORED } else { 0.0 }
    }

    fn cost_as_held(&self) -> f32 {
        let turned = self.placements.iter().filter(|placement| placement.turns > 0).count();
        let mirrored = self.mirror_cost();
        match (self.is_in_order(), turned) {
            (true, 0) => mirrored,
            (true, _) => mirrored + REARRANGED + TURNED * turned as f32,
            (false, _) => mirrored + REARRANGED + REORDERED + TURNED * turned as f32,
        }
    }

    /// For each sticker of the cube, the index of its sample.
    pub fn sources(&self, size: Size) -> impl Iterator<Item = usize> {
        let side = size.get();
        (0..size.stickers())
            .map(move |at| self.placements[at / size.area()].source(size, at % size.area()))
            .map(
                move |at| {
                    if self.is_mirrored { at - at % side + (side - 1 - at % side) } else { at }
                },
            )
    }

    /// Something that each sample has, in the order of a facelet string.
    pub fn gather<T: Copy>(&self, size: Size, values: &[T]) -> Vec<T> {
        self.sources(size).map(|source| values[source]).collect()
    }

    /// The reverse of [`Self::gather`].
    pub fn scatter<T: Copy>(&self, size: Size, values: &[T]) -> Vec<T> {
        let mut by_sample = values.to_vec();
        self.sources(size).zip(values).for_each(|(source, &value)| by_sample[source] = value);
        by_sample
    }
}

/// Something that each face has, once right and left have changed places.
fn in_mirror<T>([up, right, front, down, left, back]: [T; 6]) -> [T; 6] {
    [up, left, front, down, right, back]
}

/// The arrangements in which the samples best make pieces, no two of them giving the same labels.
/// On an odd size, colour `n` must be that of the centre of photo `n`.
pub(super) fn promising(
    samples: &Samples,
    costs: &[Costs],
    labels: &[Face],
    colors: &[Color; 6],
) -> Vec<Arrangement> {
    let (size, joining) = (samples.size, samples.joining);
    if !joining.has_loose_sides() {
        return vec![samples.held(Arrangement::as_given().twin())];
    }
    let orders = match joining.fixed.contains(&true) {
        true => Vec::from_iter(Naming::all().iter().map(|naming| naming.colors().map(Face::index))),
        false => DISTINCT_ORDERS.clone(),
    };
    let keeps_fixed =
        |order: &Order| (0..6).all(|side| !joining.fixed[side] || order[side] == side);
    let mut ranked = Vec::new();
    let mut best = f32::INFINITY;
    for order in orders.into_iter().filter(keeps_fixed) {
        let is_loose = |side: usize| joining.seen[side] && !joining.fixed[side];
        let loose: usize =
            (0..6).filter(|&face| is_loose(order[face])).map(|it| 3 << (2 * it)).sum();
        let schemes = if size.is_odd() { &[order] } else { &DISTINCT_ORDERS[..] };
        let mut bounds = [f32::INFINITY; 1 << 12];
        for &scheme in schemes {
            let in_this = lower_bounds(size, order, loose, &in_scheme(costs, scheme));
            bounds.iter_mut().zip(in_this).for_each(|(bound, other)| *bound = bound.min(other));
        }
        best = best.min(least(bounds));
        for (turns, bound) in bounds.into_iter().enumerate() {
            if bound < best + SLACK {
                // The arrangement's own cost only breaks ties, so that no likely one is missed.
                let arrangement = Arrangement::new(order, turns);
                ranked.push((bound + samples.cost_of(arrangement) / 100.0, arrangement));
            }
        }
    }
    ranked.retain(|&(rank, _)| rank < best + SLACK);
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut seen = HashSet::new();
    // Of an unseen side, only a fixed centre is known.
    let is_known = |at: usize| {
        samples.is_seen(at) || size.is_odd() && at == center(size, Face::ALL[at / size.area()])
    };
    let labels = Vec::from_iter((0..labels.len()).map(|at| is_known(at).then_some(labels[at])));
    // The faces of a patterned cube make pieces in many arrangements. The legal ones come first,
    // the likeliest of those ahead, and the others keep their ranks.
    let mut chosen = Vec::new();
    for (_, arrangement) in ranked.into_iter().take(MOST_CHECKED) {
        let stickers = arrangement.gather(size, &labels);
        if !seen.insert(stickers.clone()) {
            continue;
        }
        let legal =
            Survey::sound(size, &stickers).filter(|it| joining.sides() < 6 || it.is_legal());
        let scheme = legal.map(|cube| cube.naming.colors().map(|label| &colors[label.index()]));
        for (each, scheme) in [(arrangement, scheme), (arrangement.twin(), scheme.map(in_mirror))] {
            let held = samples.held(each);
            chosen.push((scheme.map_or(f32::INFINITY, scheme_cost) + samples.cost_of(held), held));
        }
    }
    chosen.sort_by(|a, b| a.0.total_cmp(&b.0));
    let legal = chosen.partition_point(|(cost, _)| cost.is_finite());
    chosen.into_iter().map(|(_, held)| held).take(legal.clamp(MOST / 2, MOST)).collect()
}

/// For each way to turn the photos, the cost if each slot could have its cheapest piece. Only those on
/// the faces whose two bits are set in `loose` may turn.
fn lower_bounds(size: Size, order: Order, loose: usize, costs: &[Costs]) -> Vec<f32> {
    // The slots of one edge or corner touch the same faces, so they share a table.
    let mut by_faces: BTreeMap<usize, Vec<_>> = BTreeMap::new();
    for orbit in Pieces::of(size).joining() {
        for slot in &orbit.slots {
            let touched = slot.iter().map(|at| 3 << (2 * (at / size.area()))).sum();
            by_faces.entry(touched).or_default().push((orbit, slot));
        }
    }
    let start = |turns: usize| if turns & !loose == 0 { 0.0 } else { f32::INFINITY };
    let mut bounds = Vec::from_iter((0..1 << 12).map(start));
    let allowed = Vec::from_iter((0..1 << 12).filter(|turns| turns & !loose == 0));
    let mut table = vec![f32::NAN; 1 << 12];
    for (touched, slots) in by_faces {
        for &turns in &allowed {
            // The turns that leave the other faces alone come first, and fill the table.
            if turns & touched == turns {
                let Arrangement { placements, .. } = Arrangement::new(order, turns);
                let source =
                    |at: &usize| placements[at / size.area()].source(size, at % size.area());
                let prices = slots.iter().map(|(orbit, slot)| {
                    least(orbit.prices(&Vec::from_iter(slot.iter().map(source)), costs))
                });
                table[turns] = prices.sum();
            }
            bounds[turns] += table[turns & touched];
        }
    }
    bounds
}

impl Samples<'_> {
    /// How unlikely it is that the pictures were taken so.
    pub fn cost_of(&self, arrangement: Arrangement) -> f32 {
        if self.joining.is_as_asked { arrangement.cost() } else { arrangement.mirror_cost() }
    }

    /// The same cube, held as it is to be given back.
    pub fn held(&self, arrangement: Arrangement) -> Arrangement {
        held(self.shots, self.joining, arrangement)
    }
}

/// The same cube, held as in the first picture. If that has one face, it is the top.
pub(super) fn held(shots: &Shots, joining: &Joining, arrangement: Arrangement) -> Arrangement {
    if joining.is_as_asked {
        return arrangement.best_held();
    }
    let first = shots.views.iter().find_map(|view| {
        let face = if view.len() == 1 { Face::U } else { Face::F };
        Some((joining.front_of(shots, view)?, Facing::new(face, 0)))
    });
    let hold = |(spot, facing): (Spot, Facing)| {
        arrangement.holds().find(|held| held.facing(spot) == facing)
    };
    first.and_then(hold).unwrap_or(arrangement)
}
