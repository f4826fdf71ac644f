//! Builds a table of lower bounds.
//!
//! An entry stands for several cosets with different neighbours, so a breadth-first search on the
//! table itself would be wrong. Instead the whole cosets are listed, by class, out to the base. Then
//! each row *pulls* from those lists: a class and a sequence of one or two turns fix the class at the
//! other end and one map of the edges. So a list streams through that map into a row that stays in the
//! cache. Threads share nothing that they write, rows go straight to disk, and symmetric corners need
//! no special care, because each of their entries is reached in its own right.

use super::codebook::{Encoder, GROUP, Group};
use super::coset::{CLASSES, Coset, FLIP_BITS, INDEXER, Indexer, PATTERNS, corner_coordinate};
use super::edges::{Edges, ToCoset, ToEdges};
use super::table::Shape;
use crate::cube::Cube;
use crate::cube::symmetry::Symmetry;
use crate::cube::turn::{Turn, TurnSet};
use crate::solve::build::{BuildContext, BuildStop};
use crate::solve::filters::{DistanceFilters, Key};
use crate::solve::threads::map_on_threads;
use crate::solve::vector::{Backend, Cpu, EdgeMap, Packed, with_cpu};

/// The share of a build that goes in listing the cosets.
const LISTING: f64 = 0.1;

/// How many columns are computed before any is marked.
const BATCH: usize = 8;

/// How many rows the codebook is fitted to.
const SAMPLED_ROWS: usize = 32;

/// Writes the parts of a table.
pub(crate) fn write(
    shape: Shape,
    backend: Backend,
    context: &BuildContext,
) -> Result<(), BuildStop> {
    with_cpu!(backend, |cpu| {
        let builder = Builder::new(cpu);
        let levels = builder.levels(shape.base, context)?;
        context.write(builder.filters(shape, &levels)?.as_bytes())?;
        let encoder = builder.encoder(shape, &levels, context.threads());
        context.write_rows(CLASSES, LISTING..1.0, |class| {
            builder.row(shape, &levels, class).map(|group| encoder.byte(group)).collect()
        })?;
        context.write(encoder.codebook.as_flattened())
    })
}

/// The cosets at one distance, by class.
pub(super) type Level = Vec<Vec<Edges>>;

/// A sequence of turns, and its inverse.
type Step = [Packed; 2];

pub(super) struct Builder<C> {
    cpu: C,
    indexer: &'static Indexer,
    inverses: Vec<Symmetry>,
    unmoved: ToCoset,
    one_turn: Vec<Step>,
    two_turns: Vec<Step>,
}

impl<C: Cpu> Builder<C> {
    pub(super) fn new(cpu: C) -> Builder<C> {
        let step = |cube: Cube| [cube, cube.inverse()].map(Packed::from);
        let pairs = |first: Turn| TurnSet::after(first).map(move |next| first.cube() * next.cube());
        let mut unmoved = ToCoset::BLANK;
        unmoved.set(cpu, INDEXER.classes.edge_map(0));
        Builder {
            cpu,
            indexer: &INDEXER,
            inverses: Symmetry::all().map(Symmetry::inverse).collect(),
            unmoved,
            one_turn: Turn::all().map(Turn::cube).map(step).collect(),
            two_turns: Turn::all().flat_map(pairs).map(step).collect(),
        }
    }

    /// The list of a level that a step leads to from a class, unless it is empty, and the way back.
    #[inline(always)]
    fn source<'a>(
        &self,
        class: usize,
        &[forward, backward]: &Step,
        level: &'a Level,
    ) -> Option<(&'a [Edges], EdgeMap)> {
        let (cpu, classes) = (self.cpu, &self.indexer.classes);
        let corners = cpu.corners(classes.representative(class), forward.corners);
        let source = classes.member(corner_coordinate(cpu, corners));
        let unturn = classes.edge_map(self.inverses[source.symmetry()].index());
        let list = &level[source.class()];
        (!list.is_empty()).then_some((list, unturn.followed_by(cpu, backward)))
    }

    /// Calls `mark` with the column of each coset of a class from which a step leads into a level.
    #[inline(always)]
    fn pull(
        &self,
        class: usize,
        steps: &[Step],
        level: &Level,
        flip_bits: u32,
        mut mark: impl FnMut(usize),
    ) {
        let mut coset = ToCoset::BLANK;
        for step in steps {
            let Some((list, map)) = self.source(class, step, level) else { continue };
            coset.set(self.cpu, &map);
            let column = |edges: &Edges| coset.of(self.indexer, class, edges).column(flip_bits);
            // Reads are slow to pass a write whose address is not known yet.
            let (batches, rest) = list.as_chunks::<BATCH>();
            for batch in batches {
                let mut columns = [0; BATCH];
                for (place, edges) in columns.iter_mut().zip(batch) {
                    *place = column(edges);
                }
                columns.into_iter().for_each(&mut mark);
            }
            rest.iter().map(column).for_each(&mut mark);
        }
    }

    /// The cosets of one class in some levels.
    #[inline(always)]
    fn listed(&self, class: usize, levels: &[Level], mut visit: impl FnMut(Coset)) {
        for edges in levels.iter().flat_map(|level| &level[class]) {
            visit(self.unmoved.of(self.indexer, class, edges));
        }
    }

    /// A breadth-first search of the cosets, out to `depth`.
    pub(super) fn levels(
        &self,
        depth: usize,
        context: &BuildContext,
    ) -> Result<Vec<Level>, BuildStop> {
        let solved = Packed::from(Cube::SOLVED);
        let mut levels = vec![vec![Vec::new(); CLASSES]];
        levels[0][self.indexer.coset(self.cpu, solved).class].push(Edges::new(solved.edges));
        while levels.len() <= depth {
            let recent = &levels[levels.len().saturating_sub(2)..];
            let blank = || vec![0; (PATTERNS << FLIP_BITS) / 64];
            // The last level is nearly all of this work.
            let share = if levels.len() == depth { LISTING } else { 0.0 };
            let next = |seen: &mut Vec<u64>, class: usize| {
                context.advance(share * class as f64 / CLASSES as f64)?;
                Ok(self.next_list(class, recent, seen))
            };
            let lists = map_on_threads(context.threads(), CLASSES, blank, next);
            levels.push(lists.into_iter().collect::<Result<Level, BuildStop>>()?);
        }
        Ok(levels)
    }

    /// The cosets of one class that lie one step beyond the last two levels. `seen` has a bit for each
    /// coset of a class, and is left as blank as it came.
    fn next_list(&self, class: usize, recent: &[Level], seen: &mut [u64]) -> Vec<Edges> {
        let place = |coset: Coset| (coset.column(FLIP_BITS) / 64, 1 << (coset.flips % 64));
        let (cpu, indexer, last) = (self.cpu, self.indexer, &recent[recent.len() - 1]);
        cpu.run(
            #[inline(always)]
            || {
                let (mut list, mut coset, mut image) = (Vec::new(), ToCoset::BLANK, ToEdges::BLANK);
                self.listed(class, recent, |coset| seen[place(coset).0] |= place(coset).1);
                for step in &self.one_turn {
                    let Some((sources, map)) = self.source(class, step, last) else { continue };
                    coset.set(cpu, &map);
                    image.set(cpu, &map);
                    for edges in sources {
                        let (word, bit) = place(coset.of(indexer, class, edges));
                        if seen[word] & bit == 0 {
                            seen[word] |= bit;
                            list.push(image.of(edges));
                        }
                    }
                }
                self.listed(class, recent, |coset| seen[place(coset).0] = 0);
                for edges in &list {
                    seen[place(self.unmoved.of(indexer, class, edges)).0] = 0;
                }
                list.shrink_to_fit();
                list
            },
        )
    }

    fn filters(&self, shape: Shape, levels: &[Level]) -> Result<DistanceFilters, BuildStop> {
        let mut filters = DistanceFilters::empty(&shape.populations())?;
        let mut keys: Vec<Key> = Vec::new();
        for distance in 0..shape.base {
            for class in 0..CLASSES {
                self.listed(class, &levels[distance..=distance], |coset| keys.push(coset.key()));
                filters.insert(distance, &keys);
                keys.clear();
            }
        }
        Ok(filters)
    }

    /// The entries of one class.
    pub(super) fn row(
        &self,
        shape: Shape,
        levels: &[Level],
        class: usize,
    ) -> impl Iterator<Item = Group> {
        let [mut zero, mut one, mut two] = [(); 3].map(|()| vec![0; shape.row_bytes()]);
        let (bits, last) = (shape.flip_bits, &levels[shape.base]);
        self.cpu.run(
            #[inline(always)]
            || {
                let (zero, one, two) = (&mut zero[..], &mut one[..], &mut two[..]);
                self.pull(class, &self.two_turns, last, bits, |column| mark(two, column));
                self.pull(class, &self.one_turn, last, bits, |column| mark(one, column));
                self.listed(class, levels, |coset| mark(zero, coset.column(bits)));
            },
        );
        zero.into_iter().zip(one).zip(two).map(|((zero, one), two)| Group::new([zero, one, two]))
    }

    /// Fits a codebook to some of the rows.
    fn encoder(&self, shape: Shape, levels: &[Level], threads: usize) -> Encoder {
        let count_row = |(): &mut (), place: usize| {
            let mut counts = vec![0u32; Group::COUNT];
            let class = (2 * place + 1) * CLASSES / (2 * SAMPLED_ROWS);
            self.row(shape, levels, class).for_each(|group| counts[group.number()] += 1);
            counts
        };
        let rows = map_on_threads(threads, SAMPLED_ROWS, || (), count_row);
        let total = |number: usize| rows.iter().map(|counts| u64::from(counts[number])).sum();
        Encoder::new(&Vec::from_iter((0..Group::COUNT).map(total)))
    }
}

#[inline(always)]
fn mark(bits: &mut [u8], column: usize) {
    bits[column / GROUP] |= 1 << (column % GROUP);
}
