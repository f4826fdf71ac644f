//! The cheapest cube that has every piece once.
//!
//! Laws bind the corners and the middle edges, so their slots are filled in order. All that the rest
//! needs to know of a partial filling is the set of pieces used, their total twist or flip, and their
//! parity, so dynamic programming over those finds the exact optimum: 2^8 * 3 * 2 states for the
//! corners, and 2^12 * 2 * 2 for the edges. The wings and centres of a big cube may lie in any order,
//! so each of their orbits is an assignment problem of its own.

use std::sync::LazyLock;

use super::model::Costs;
use crate::cube::legality::{Naming, Slots, center};
use crate::cube::orbits::{Orbits, SLOTS, WINGS};
use crate::cube::slots::{CORNERS, EDGES};
use crate::cube::{Face, Size};
use crate::scan::color::{assign, cheapest, least};

/// The cost of a cube that no turning can give: a twisted corner, a flipped edge or a swapped pair.
/// It is more than noise adds to the right reading, and less than two plainly wrong stickers cost.
pub(super) const TAMPERED: f32 = 8.0;

/// The cost that rules a colour out for a sticker.
pub(super) const RULED_OUT: f32 = 1000.0;

/// How many of the most promising colour schemes are filled with pieces.
const SCHEMES_TRIED: usize = 4;

/// For each face, which of six things is there: a colour of the palette, or a photo.
pub(super) type Order = [usize; 6];

/// The 30 orders that differ by more than a rotation, the rising one first. Each has the first
/// thing on U.
pub(super) static DISTINCT_ORDERS: LazyLock<Vec<Order>> =
    LazyLock::new(|| orders(Naming::schemes()));

fn orders(namings: &[Naming]) -> Vec<Order> {
    namings.iter().map(|naming| naming.colors().map(Face::index)).collect()
}

/// Slots, and the pieces that fit them.
pub(super) struct Orbit {
    /// The stickers of each slot.
    pub slots: Vec<Vec<usize>>,
    /// For each piece and then each way to turn it, the colours that it shows.
    looks: Vec<Vec<Face>>,
}

/// The orbits of one size.
pub(super) struct Pieces {
    /// The corners and any middle edges, which laws bind.
    bound: Vec<Orbit>,
    /// The wings and the moving centres.
    free: Vec<Orbit>,
}

impl Pieces {
    pub fn of(size: Size) -> &'static Pieces {
        static BY_SIZE: LazyLock<Vec<Pieces>> =
            LazyLock::new(|| Size::all().map(Pieces::new).collect());
        &BY_SIZE[size.get() - 2]
    }

    fn new(size: Size) -> Pieces {
        let (Slots { corners, edges }, Orbits { wings, centers }) =
            (Slots::of(size), Orbits::of(size));
        let mut bound = vec![Orbit::new(corners, &CORNERS, 3)];
        bound.extend(size.is_odd().then(|| Orbit::new(edges, &EDGES, 2)));
        let plain = Vec::from_iter((0..SLOTS).map(|piece| [Face::ALL[piece % 6]]));
        let wings = wings.iter().map(|orbit| Orbit::new(&orbit.slots, &WINGS, 1));
        let centers =
            centers.iter().map(|orbit| Orbit::new(&orbit.slots.map(|at| [at]), &plain, 1));
        Pieces { bound, free: wings.chain(centers).collect() }
    }

    /// The orbits whose pieces have several stickers, which show how the faces fit together.
    pub fn joining(&self) -> impl Iterator<Item = &Orbit> {
        self.bound.iter().chain(&self.free).filter(|orbit| orbit.slots[0].len() > 1)
    }
}

/// The fixed centres, which are on no piece of an orbit.
pub(super) fn centers(size: Size) -> impl Iterator<Item = usize> {
    Face::ALL.into_iter().filter(move |_| size.is_odd()).map(move |face| center(size, face))
}

impl Orbit {
    /// An orbit whose pieces each fit a slot in so many `ways`.
    fn new<const SIDES: usize>(
        slots: &[[usize; SIDES]],
        pieces: &[[Face; SIDES]],
        ways: usize,
    ) -> Orbit {
        let turned = |faces: &[Face; SIDES], by: usize| {
            (0..SIDES).map(|side| faces[(side + SIDES - by) % SIDES]).collect()
        };
        Orbit {
            slots: slots.iter().map(|slot| slot.to_vec()).collect(),
            looks: pieces.iter().flat_map(|faces| (0..ways).map(|by| turned(faces, by))).collect(),
        }
    }

    /// The cost of each look in a slot that shows these stickers.
    pub fn prices(&self, stickers: &[usize], costs: &[Costs]) -> impl Iterator<Item = f32> {
        self.looks.iter().map(move |look| {
            look.iter().zip(stickers).map(|(color, &sticker)| costs[sticker][color.index()]).sum()
        })
    }

    /// The cost of each look in each slot.
    fn price_list(&self, costs: &[Costs]) -> Vec<Vec<f32>> {
        self.slots.iter().map(|slot| self.prices(slot, costs).collect()).collect()
    }

    /// Gives each slot its look.
    fn paint(&self, looks: &[usize], stickers: &mut [Face]) {
        for (slot, &look) in self.slots.iter().zip(looks) {
            slot.iter().zip(&self.looks[look]).for_each(|(&at, &color)| stickers[at] = color);
        }
    }

    /// The cheapest filling of a bound orbit for each total turn and parity, but for those that cost
    /// so much more than the best that it is cheaper to call the cube tampered with.
    fn fillings(&self, costs: &[Costs]) -> Vec<Filling> {
        // Each slot and each piece is used once, so to take its least price off changes no choice.
        // What is left is nearly nothing for the best filling, and a low limit cuts off most states.
        let mut prices = self.price_list(costs);
        for slot in &mut prices {
            let lowest = least(slot.iter().copied());
            slot.iter_mut().for_each(|price| *price -= lowest);
        }
        let sides = self.slots[0].len();
        for first in (0..self.looks.len()).step_by(sides) {
            let lowest = least(prices.iter().flat_map(|slot| &slot[first..][..sides]).copied());
            prices
                .iter_mut()
                .flat_map(|slot| &mut slot[first..][..sides])
                .for_each(|it| *it -= lowest);
        }
        let mut limit = 1.5 * TAMPERED;
        loop {
            let fillings = self.fillings_within(&prices, limit);
            let needed = least(fillings.iter().map(|filling| filling.cost)) + TAMPERED;
            if needed <= limit || limit.is_infinite() {
                return fillings;
            }
            limit = if needed.is_finite() { needed } else { 2.0 * limit };
        }
    }

    /// The cheapest filling for each total turn and parity that has one within a limit. No price is negative.
    fn fillings_within(&self, prices: &[Vec<f32>], limit: f32) -> Vec<Filling> {
        let (count, sides) = (self.slots.len(), self.slots[0].len());
        let options = Vec::from_iter(prices.iter().map(|slot| {
            let looks = slot.iter().enumerate().filter(|&(_, &price)| price <= limit);
            Vec::from_iter(looks.map(|(look, &price)| (look / sides, look % sides, price)))
        }));
        // Indexed by the set of pieces, then by total turn * 2 + parity: a cost and the last look.
        let mut best = vec![[(f32::INFINITY, 0u8); 6]; 1 << count];
        best[0][0].0 = 0.0;
        let swaps = |used: usize, piece: usize| (used >> piece).count_ones() as usize % 2;
        let (mut reached, mut is_reached) = (vec![0usize], vec![false; best.len()]);
        for options in &options {
            for used in std::mem::take(&mut reached) {
                let before = best[used];
                let room = limit - least(before.map(|(cost, _)| cost));
                for &(piece, turn, price) in options {
                    if used >> piece & 1 == 1 || price > room {
                        continue;
                    }
                    let (after, swaps) = (&mut best[used | 1 << piece], swaps(used, piece));
                    if !std::mem::replace(&mut is_reached[used | 1 << piece], true) {
                        reached.push(used | 1 << piece);
                    }
                    for (state, (cost, _)) in before[..2 * sides].iter().enumerate() {
                        let sum = (state ^ swaps) + 2 * turn;
                        let next = &mut after[if sum < 2 * sides { sum } else { sum - 2 * sides }];
                        if cost + price < next.0 {
                            *next = (cost + price, (piece * sides + turn) as u8);
                        }
                    }
                }
            }
        }
        let trace = |end: usize| {
            let (mut used, mut state, mut looks) = (best.len() - 1, end, vec![0; count]);
            for look in looks.iter_mut().rev() {
                *look = usize::from(best[used][state].1);
                used ^= 1 << (*look / sides);
                state = (state ^ swaps(used, *look / sides)) + 2 * (sides - *look % sides);
                state %= 2 * sides;
            }
            let cost = best[best.len() - 1][end].0;
            Filling { cost, is_turned: end >= 2, is_odd: end % 2 == 1, looks }
        };
        (0..2 * sides).filter(|&end| best[best.len() - 1][end].0 <= limit).map(trace).collect()
    }
}

/// A piece in each slot of an orbit.
struct Filling {
    /// Less an amount that all the fillings of its orbit share.
    cost: f32,
    is_turned: bool,
    is_odd: bool,
    looks: Vec<usize>,
}

/// A cube that has every piece once.
#[derive(Clone, Debug)]
pub(super) struct Assembly {
    /// For each sticker, the face to which its colour belongs.
    pub stickers: Vec<Face>,
    pub is_legal: bool,
    /// The cost of the stickers, plus [`TAMPERED`] if the cube is not legal.
    pub cost: f32,
}

impl Assembly {
    /// The cheapest cube, given costs by face.
    pub fn new(size: Size, costs: &[Costs]) -> Assembly {
        let stickers = (0..costs.len()).map(|at| Face::ALL[at / size.area()]).collect();
        let mut cube = Assembly { stickers, is_legal: true, cost: 0.0 };
        let Pieces { bound, free } = Pieces::of(size);
        cube.fill_bound(bound, costs);
        free.iter().for_each(|orbit| cube.fill_free(orbit, costs));
        cube.priced(costs)
    }

    /// The cheapest cube in which one sticker has another colour, given the costs of this one.
    pub fn differing_at(&self, sticker: usize, size: Size, costs: &[Costs]) -> Assembly {
        let (mut cube, mut costs) = (self.clone(), costs.to_vec());
        costs[sticker][self.stickers[sticker].index()] = RULED_OUT;
        let Pieces { bound, free } = Pieces::of(size);
        match free.iter().find(|orbit| orbit.slots.iter().any(|slot| slot.contains(&sticker))) {
            Some(orbit) => cube.fill_free(orbit, &costs),
            None => cube.fill_bound(bound, &costs),
        }
        cube.priced(&costs)
    }

    fn fill_bound(&mut self, orbits: &[Orbit], costs: &[Costs]) {
        let fillings: Vec<Vec<Filling>> = orbits.iter().map(|o| o.fillings(costs)).collect();
        let choices =
            fillings.iter().fold(vec![Vec::new()], |so_far: Vec<Vec<&Filling>>, options| {
                let extended =
                    |filling| so_far.iter().map(move |rest| [&rest[..], &[filling]].concat());
                options.iter().flat_map(extended).collect()
            });
        let is_legal = |choice: &[&Filling]| {
            choice.iter().all(|filling| !filling.is_turned && filling.is_odd == choice[0].is_odd)
        };
        let (choice, _) = cheapest(choices, |choice| {
            let penalty = if is_legal(choice) { 0.0 } else { TAMPERED };
            penalty + choice.iter().map(|filling| filling.cost).sum::<f32>()
        })
        .expect("every orbit can be filled");
        for (orbit, filling) in orbits.iter().zip(&choice) {
            orbit.paint(&filling.looks, &mut self.stickers);
        }
        self.is_legal = is_legal(&choice);
    }

    fn fill_free(&mut self, orbit: &Orbit, costs: &[Costs]) {
        let prices = orbit.price_list(costs);
        orbit.paint(&assign(SLOTS, SLOTS, |slot, look| prices[slot][look]), &mut self.stickers);
    }

    fn priced(self, costs: &[Costs]) -> Assembly {
        let each = self.stickers.iter().zip(costs).map(|(color, costs)| costs[color.index()]);
        Assembly { cost: each.sum::<f32>() + if self.is_legal { 0.0 } else { TAMPERED }, ..self }
    }
}

/// The same costs, by the face that a scheme gives each colour.
pub(super) fn in_scheme(costs: &[Costs], scheme: Order) -> Vec<Costs> {
    costs.iter().map(|costs| scheme.map(|color| costs[color])).collect()
}

/// The cheapest cube in any colour scheme, given finite costs in the order of a facelet string.
pub(super) fn assemble(size: Size, costs: &[Costs]) -> Assembly {
    let mut schemes: Vec<(f32, Vec<Costs>)> = likely_schemes(size, costs)
        .into_iter()
        .map(|scheme| in_scheme(costs, scheme))
        .map(|costs| (lower_bound(size, &costs), costs))
        .collect();
    schemes.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut best = Assembly::new(size, &schemes[0].1);
    for (bound, costs) in &schemes[1..SCHEMES_TRIED] {
        if *bound < best.cost {
            let other = Assembly::new(size, costs);
            best = if other.cost < best.cost { other } else { best };
        }
    }
    best
}

/// Every scheme of an even size, or as many of those that best suit the centres of an odd one.
fn likely_schemes(size: Size, costs: &[Costs]) -> Vec<Order> {
    static ALL: LazyLock<Vec<Order>> = LazyLock::new(|| orders(Naming::all()));
    if !size.is_odd() {
        return DISTINCT_ORDERS.clone();
    }
    let cost = |scheme: Order| centers(size).zip(scheme).map(|(at, color)| costs[at][color]).sum();
    let mut schemes: Vec<(f32, Order)> = ALL.iter().map(|&scheme| (cost(scheme), scheme)).collect();
    schemes.sort_by(|a, b| a.0.total_cmp(&b.0));
    schemes.into_iter().map(|(_, scheme)| scheme).take(DISTINCT_ORDERS.len()).collect()
}

/// The cost if each slot could have its cheapest piece, taken or not.
fn lower_bound(size: Size, costs: &[Costs]) -> f32 {
    let of_orbit = |orbit: &Orbit| -> f32 {
        orbit.slots.iter().map(|slot| least(orbit.prices(slot, costs))).sum()
    };
    let Pieces { bound, free } = Pieces::of(size);
    let of_centers = centers(size).enumerate().map(|(face, at)| costs[at][face]);
    bound.iter().chain(free).map(of_orbit).chain(of_centers).sum()
}
