//! Numbers for the places of four of the twelve edges: `24 * set + order`.

use std::array;

use crate::solve::lazy::LazyLock;

/// The sets of four places. The first is the E slice.
pub(super) const QUARTETS: usize = 495;
/// The orders of four edges. The first is the rising one.
pub(super) const ORDERS: usize = 24;

struct Numbering {
    places: Vec<[u8; 4]>,
    /// Indexed by the four places, a nibble each.
    numbers: Vec<u16>,
    /// The second order, once the edges are renamed so that the first one rises.
    relative: [[u8; 32]; ORDERS],
}

static NUMBERING: LazyLock<Numbering> = LazyLock::new(|| {
    let digits = |code: usize, bits: usize| -> [u8; 4] {
        array::from_fn(|digit| (code >> (bits * (3 - digit)) & ((1 << bits) - 1)) as u8)
    };
    let is_order = |order: &[u8; 4]| (0..4).all(|rank| order.contains(&rank));
    let orders: Vec<[u8; 4]> = (0..256).map(|code| digits(code, 2)).filter(is_order).collect();
    let is_set = |set: &[u8; 4]| set[3] < 12 && set.is_sorted_by(|a, b| a < b);
    let sets = (0..1 << 16).rev().map(|code| digits(code, 4)).filter(is_set);
    let arranged = |set: [u8; 4]| orders.iter().map(move |o| o.map(|rank| set[usize::from(rank)]));
    let places: Vec<[u8; 4]> = sets.flat_map(arranged).collect();
    let mut numbers = vec![0; 1 << 16];
    for (number, &places) in places.iter().enumerate() {
        numbers[code(places)] = number as u16;
    }
    let relative = array::from_fn(|first| {
        array::from_fn(|second| {
            let mut renamed = [0; 4];
            for edge in 0..4 {
                renamed[usize::from(orders[first][edge])] = orders[second % ORDERS][edge];
            }
            orders.iter().position(|&order| order == renamed).expect("it is an order") as u8
        })
    });
    Numbering { places, numbers, relative }
});

fn code(places: [u8; 4]) -> usize {
    places.iter().fold(0, |code, &place| code << 4 | usize::from(place))
}

impl Numbering {
    fn moved(&self, number: usize, targets: &[u8; 12]) -> u32 {
        self.numbers[code(self.places[number].map(|place| targets[usize::from(place)]))].into()
    }
}

/// The number of a quartet after each place has gone to its target.
pub(super) fn moved(number: u32, targets: &[u8; 12]) -> u32 {
    NUMBERING.moved(number as usize, targets)
}

/// The number for each choice of four edges, given the place of each edge.
pub(super) fn all_in(places: [u8; 12]) -> impl Iterator<Item = u32> {
    let numbering = &*NUMBERING;
    (0..QUARTETS).map(move |set| numbering.moved(set * ORDERS, &places))
}

fn set(number: u32) -> u32 {
    number / ORDERS as u32
}

/// A function that renames the edges of a quartet so that they rise in a lead quartet.
#[inline(always)]
pub(super) fn renamer() -> impl Fn(u32, u32) -> u32 + Copy {
    let (relative, orders) = (&NUMBERING.relative, ORDERS as u32);
    move |value, lead| {
        let order = value % orders;
        value - order + u32::from(relative[(lead % orders) as usize][order as usize])
    }
}

/// A function that numbers the same four edges in two strands, leaving out which edge is which.
#[inline(always)]
pub(super) fn pairing() -> impl Fn(u32, u32) -> u32 + Copy {
    let renamed = renamer();
    move |one, other| set(one) * (QUARTETS * ORDERS) as u32 + renamed(other, one)
}
