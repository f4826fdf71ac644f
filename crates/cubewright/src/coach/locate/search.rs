//! Finds the histories that fit what is seen.
//!
//! After its slip, every history goes on with the same moves. So all are kept side by side, a bit
//! each, in a table by sticker and color, and a move only reorders the table's columns. Testing one
//! sticker of 64 histories is then one AND, and three or four stickers rule all of them out. A second
//! slip is a detour in the order of the columns, which serves every first slip at once.

use super::slip::Slip;
use crate::cube::{Face, Move, Size, Stickers, permute, rotations, sources};

/// Two slips are looked for if at most this many moves lie between them, and after the second.
const REACH: usize = 30;

/// With more fits than this, the look has shown too little to be worth going on.
const MOST_FITS: usize = 4096;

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

/// The histories with at most one slip, and the stickers to compare them with.
pub(super) struct Histories<'a> {
    start: &'a Stickers,
    plan: &'a [Move],
    /// The slip of each history. The first has none, and the others are in the plan's order.
    slips: Vec<Option<Slip>>,
    /// For each 64 histories, each column and each color, the histories that have that color there.
    table: Vec<Vec<[u64; 6]>>,
    /// For each hold, the place from which each sticker comes.
    holds: Vec<Vec<usize>>,
    /// For each hold, the places and the colors that are seen.
    views: Vec<Vec<(usize, Face)>>,
}

impl<'a> Histories<'a> {
    pub(super) fn new(
        start: &'a Stickers,
        plan: &'a [Move],
        seen: &[Option<Face>],
    ) -> Histories<'a> {
        let size = start.size();
        let holds = Vec::from_iter(rotations().iter().map(|rotation| sources(size, rotation)));
        let view = |from: &Vec<usize>| {
            Vec::from_iter(
                from.iter().zip(seen).filter_map(|(&place, &color)| Some((place, color?))),
            )
        };
        let views = holds.iter().map(view).collect();
        let mut histories =
            Histories { start, plan, slips: Vec::new(), table: Vec::new(), holds, views };
        let (mut planned, mut columns) = (start.clone(), histories.first_columns());
        histories.add(None, &planned, &columns);
        for (at, &step) in plan.iter().enumerate() {
            permute(&mut columns, size, step);
            for slip in Slip::all(plan, at, size) {
                histories.add(
                    Some(slip),
                    &planned.after(&Vec::from_iter(slip.moves(plan))),
                    &columns,
                );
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

    fn add(&mut self, slip: Option<Slip>, cube: &Stickers, columns: &[usize]) {
        let (word, bit) = (self.slips.len() / 64, self.slips.len() % 64);
        self.table.resize_with(word + 1, || vec![[0; 6]; columns.len()]);
        for (&column, color) in columns.iter().zip(cube.colors()) {
            self.table[word][column][color.index()] |= 1 << bit;
        }
        self.slips.push(slip);
    }

    /// How many histories have had their slip before the move with this index, or have none.
    fn before(&self, at: usize) -> usize {
        self.slips.partition_point(|slip| slip.is_none_or(|slip| slip.at < at))
    }

    pub(super) fn with_one_slip_or_none(&self) -> Fits {
        let (mut fits, mut columns) = (Fits::default(), self.first_columns());
        for end in 0..=self.plan.len() {
            self.look(0..self.before(end), &columns, end, None, &mut fits);
            self.plan
                .get(end)
                .into_iter()
                .for_each(|&step| permute(&mut columns, self.size(), step));
        }
        fits
    }

    pub(super) fn with_two_slips(&self) -> Fits {
        let (mut fits, mut columns, size) = (Fits::default(), self.first_columns(), self.size());
        for (at, &step) in self.plan.iter().enumerate() {
            let first_slips = self.before(at.saturating_sub(REACH))..self.before(at);
            for second in Slip::all(self.plan, at, size) {
                let mut columns = columns.clone();
                second.moves(self.plan).for_each(|made| permute(&mut columns, size, made));
                for end in at + 1..=self.plan.len().min(at + 1 + REACH) {
                    self.look(first_slips.clone(), &columns, end, Some(second), &mut fits);
                    self.plan.get(end).into_iter().for_each(|&it| permute(&mut columns, size, it));
                }
            }
            permute(&mut columns, size, step);
        }
        fits
    }

    /// Compares some histories, in every hold, with what is seen.
    fn look(
        &self,
        among: std::ops::Range<usize>,
        columns: &[usize],
        end: usize,
        second: Option<Slip>,
        fits: &mut Fits,
    ) {
        fits.tried += (among.len() * self.views.len()) as f64;
        for word in among.start / 64..among.end.div_ceil(64) {
            let table = &self.table[word];
            for (hold, view) in self.views.iter().enumerate() {
                let agreeing = view.iter().try_fold(u64::MAX, |so_far, &(place, color)| {
                    Some(so_far & table[columns[place]][color.index()]).filter(|&left| left != 0)
                });
                let Some(agreeing) = agreeing.filter(|_| !fits.are_too_many()) else { continue };
                let is_fit =
                    |&bit: &usize| agreeing >> bit & 1 == 1 && among.contains(&(64 * word + bit));
                for bit in (0..64).filter(is_fit) {
                    let color = |&place: &usize| {
                        let has =
                            |color: &Face| table[columns[place]][color.index()] >> bit & 1 == 1;
                        Face::ALL.into_iter().find(has).expect("every sticker has a color")
                    };
                    let cube = Stickers::new(self.holds[hold].iter().map(color).collect());
                    let slips = self.slips[64 * word + bit].into_iter().chain(second).collect();
                    fits.found.push(Fit { slips, end, hold, cube: cube.expect("it has a size") });
                }
            }
        }
    }
}
