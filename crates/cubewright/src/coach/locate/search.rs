//! Finds the histories that fit what is seen.
//!
//! After its slip, every history goes on with the same moves. So all are kept side by side, a bit
//! each, in a table by sticker and color, and a move only reorders the table's columns. Testing one
//! sticker of 64 histories is then one AND, and a few stickers rule all of them out. A second
//! slip is a detour in the order of the columns, which serves every first slip at once.

use std::ops::Range;

use super::Look;
use super::slip::Slip;
use crate::cube::{Face, Move, Size, Stickers, permute, rotations, sources};

/// Two slips are looked for if at most this many moves lie between them, and after the second.
const REACH: usize = 30;

/// With more fits than this, the look has shown too little to be worth going on.
const MOST_FITS: usize = 4096;

/// Has no factor in common with any number of stickers, so steps of it visit them all.
const STRIDE: usize = 11;

/// A way to have come to the cube that is seen.
#[derive(Clone, Debug)]
pub(super) struct Fit {
    pub(super) slips: Vec<Slip>,
    /// How many moves of the plan have been passed.
    pub(super) end: usize,
    /// The index among [`rotations`] of the way in which the cube was turned to be shown.
    pub(super) hold: usize,
    pub(super) cube: Stickers,
}

/// The histories that fit, and how many were tried.
#[derive(Debug, Default)]
pub(super) struct Fits {
    pub(super) found: Vec<Fit>,
    pub(super) tried: f64,
}

impl Fits {
    pub(super) fn are_too_many(&self) -> bool {
        self.found.len() >= MOST_FITS
    }
}

/// The places and the colors of one look, for each hold in which it may have been taken.
type InEachHold = Vec<Vec<(usize, Face)>>;

/// The histories with at most one slip, and the stickers to compare them with.
pub(super) struct Histories<'a> {
    start: &'a Stickers,
    plan: &'a [Move],
    /// The slip of each history. The first has none, and the others are in the plan's order.
    slips: Vec<Option<Slip>>,
    /// For each column and each color, the histories that have that color there, 64 to a word.
    table: Vec<[Vec<u64>; 6]>,
    /// For each hold, the place from which each sticker comes.
    holds: Vec<Vec<usize>>,
    /// The look whose hold a fit is given in.
    look: InEachHold,
    others: Vec<InEachHold>,
}

impl<'a> Histories<'a> {
    /// `others` are looks at the same cube, each in any hold.
    pub(super) fn new(
        start: &'a Stickers,
        plan: &'a [Move],
        look: &[Option<Face>],
        others: &[Look],
    ) -> Histories<'a> {
        let size = start.size();
        let holds = Vec::from_iter(rotations().iter().map(|rotation| sources(size, rotation)));
        let in_each_hold = |look: &[Option<Face>]| -> InEachHold {
            // Neighbors tend to agree together, so stickers that are far apart rule out more.
            let scattered = (0..look.len()).map(|nth| nth * STRIDE % look.len());
            let seen = Vec::from_iter(scattered.filter_map(|at| Some((at, look[at]?))));
            let held = |from: &Vec<usize>| seen.iter().map(|&(at, it)| (from[at], it)).collect();
            holds.iter().map(held).collect()
        };
        let (look, others) =
            (in_each_hold(look), others.iter().map(|it| in_each_hold(it)).collect());
        let slips = (0..plan.len()).flat_map(|at| Slip::all(plan, at, size));
        let slips = Vec::from_iter([None].into_iter().chain(slips.map(Some)));
        let column = [(); 6].map(|()| vec![0; slips.len().div_ceil(64)]);
        let table = vec![column; size.stickers()];
        let mut histories = Histories { start, plan, slips, table, holds, look, others };
        let (mut planned, mut columns) = (start.clone(), histories.first_columns());
        histories.enter(0, &planned, &columns);
        for (at, &step) in plan.iter().enumerate() {
            permute(&mut columns, size, step);
            for (slip, history) in Slip::all(plan, at, size).zip(histories.before(at)..) {
                let slipped = planned.after(&Vec::from_iter(slip.moves(plan)));
                histories.enter(history, &slipped, &columns);
            }
            planned.turn(step);
        }
        histories
    }

    fn size(&self) -> Size {
        self.start.size()
    }

    /// The column that is at each place, before any move.
    fn first_columns(&self) -> Vec<usize> {
        (0..self.size().stickers()).collect()
    }

    fn enter(&mut self, history: usize, cube: &Stickers, columns: &[usize]) {
        for (&column, color) in columns.iter().zip(cube.colors()) {
            self.table[column][color.index()][history / 64] |= 1 << (history % 64);
        }
    }

    /// How many histories have had their slip before the move with this index, or have none.
    fn before(&self, at: usize) -> usize {
        self.slips.partition_point(|slip| slip.is_none_or(|slip| slip.at < at))
    }

    pub(super) fn with_one_slip_or_none(&self) -> Fits {
        let (mut fits, mut columns) = (Fits::default(), self.first_columns());
        for end in 0..=self.plan.len() {
            self.compare(0..self.before(end), &columns, end, None, &mut fits);
            self.plan
                .get(end)
                .into_iter()
                .for_each(|&step| permute(&mut columns, self.size(), step));
        }
        fits
    }

    /// The histories with two slips, and those with only a stray turn, which is found as a second is.
    pub(super) fn with_two_slips(&self) -> Fits {
        let (mut fits, mut columns, size) = (Fits::default(), self.first_columns(), self.size());
        for (at, &step) in self.plan.iter().enumerate() {
            let first_slips = self.before(at.saturating_sub(REACH))..self.before(at);
            let seconds = Slip::all(self.plan, at, size).map(|slip| (slip, first_slips.clone()));
            for (second, first_slips) in seconds.chain(Slip::strays(at).map(|slip| (slip, 0..1))) {
                let mut columns = columns.clone();
                second.moves(self.plan).for_each(|made| permute(&mut columns, size, made));
                for end in at + 1..=self.plan.len().min(at + 1 + REACH) {
                    self.compare(first_slips.clone(), &columns, end, Some(second), &mut fits);
                    self.plan.get(end).into_iter().for_each(|&it| permute(&mut columns, size, it));
                }
            }
            permute(&mut columns, size, step);
        }
        fits
    }

    /// Compares some histories, in every hold, with what is seen.
    fn compare(
        &self,
        among: Range<usize>,
        columns: &[usize],
        end: usize,
        second: Option<Slip>,
        fits: &mut Fits,
    ) {
        fits.tried += (among.len() * self.holds.len()) as f64;
        if fits.are_too_many() {
            return;
        }
        let words = among.start / 64..among.end.div_ceil(64);
        let having = |&(place, color): &(usize, Face)| &self.table[columns[place]][color.index()];
        let agreeing = |seen: &[(usize, Face)], word: usize| {
            let narrow = |left: u64, it| Some(left & having(it)[word]).filter(|&left| left != 0);
            seen.iter().try_fold(u64::MAX, narrow).unwrap_or(0)
        };
        for (hold, seen) in self.look.iter().enumerate() {
            if let [a, b, c, d, e, f, ..] = &seen[..] {
                // Six stickers nearly always rule out every history, and this has no branch to miss.
                let row = |seen| &having(seen)[words.clone()];
                let (a, b, c, d, e, f) = (row(a), row(b), row(c), row(d), row(e), row(f));
                let mut left = 0;
                for at in 0..a.len() {
                    left |= a[at] & b[at] & c[at] & d[at] & e[at] & f[at];
                }
                if left == 0 {
                    continue;
                }
            }
            for word in words.clone() {
                let mut left = agreeing(seen, word);
                for other in &self.others {
                    if left != 0 {
                        left &= other.iter().fold(0, |any, seen| any | agreeing(seen, word));
                    }
                }
                while left != 0 && !fits.are_too_many() {
                    let history = 64 * word + left.trailing_zeros() as usize;
                    left &= left - 1;
                    if among.contains(&history) {
                        let slips = self.slips[history].into_iter().chain(second).collect();
                        let cube = self.cube(history, columns, hold);
                        fits.found.push(Fit { slips, end, hold, cube });
                    }
                }
            }
        }
    }

    fn cube(&self, history: usize, columns: &[usize], hold: usize) -> Stickers {
        let color = |&place: &usize| {
            let column = &self.table[columns[place]];
            let has = |color: &Face| column[color.index()][history / 64] >> (history % 64) & 1 == 1;
            Face::ALL.into_iter().find(has).expect("every sticker has a color")
        };
        Stickers::new(self.holds[hold].iter().map(color).collect()).expect("it has a size")
    }

    /// Which stickers of a fit's cube are in some look. One that suits several holds is taken in the
    /// hold in which it shows least that is new.
    pub(super) fn in_sight(&self, cube: &Stickers) -> Vec<bool> {
        let mut in_sight = vec![false; cube.colors().len()];
        self.look[0].iter().for_each(|&(place, _)| in_sight[place] = true);
        for other in &self.others {
            let fitting = other.iter().filter(|seen| seen.iter().all(|&(at, it)| cube[at] == it));
            let least = fitting.min_by_key(|seen| seen.iter().filter(|it| !in_sight[it.0]).count());
            least.into_iter().flatten().for_each(|&(place, _)| in_sight[place] = true);
        }
        in_sight
    }
}
