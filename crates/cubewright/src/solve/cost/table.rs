//! The large table of a metric: every coset's cost to reach `H`, and the steps that begin a cheapest way.
//!
//! Nearly every node of a search has nothing to spare, and only those steps are tried from it. An entry
//! has a field for each axis, and then the cost:
//!
//! ```text
//! one face at a time, 3 bytes    cccccc FFFFFF RRRRRR UUUUUU          a bit for each turn
//! axial, 4 bytes                 cccccccc FFFFFFFF RRRRRRRR UUUUUUUU  a bit for each amount of each face
//! ```
//!
//! An axial step is tried if both its amounts are marked, which admits a few that are not needed.

use std::array;

use super::guide::Guide;
use super::near::near_solved;
use super::step::{STEPS, Step, StepSet};
use super::tariff::START;
use crate::cube::symmetry::Symmetry;
use crate::solve::build::{BuildContext, BuildStop};
use crate::solve::filters::DistanceFilters;
use crate::solve::memory::{Memory, prefetch};
use crate::solve::metric::Rules;
use crate::solve::two_phase::coset::{Coset, FLIPS, PLACEMENTS, SYMMETRIES};
use crate::solve::two_phase::exact::{LEGEND, Legend};
use crate::solve::two_phase::graph::{Distances, Graph, MEASURED};
use crate::solve::vector::{Backend, Cpu, with_cpu};

/// The most cubes in the filter of phase 2.
const NEAR_SOLVED: u64 = 50_000_000;

/// More than any coset costs.
const FARTHEST: u8 = 30;

/// Every entry is read as four bytes, the last one too.
const PADDING: [u8; 1] = [0];

impl Rules {
    fn entry_bytes(self) -> usize {
        3 + usize::from(self.metric.is_axial())
    }

    /// The width of each field of an entry.
    fn field_bits(self) -> usize {
        2 * self.entry_bytes()
    }

    /// The bits that a step sets in its axis's field.
    fn mark(self, step: Step) -> u32 {
        let [a, b] = step.amounts().map(|amount| 1 << amount);
        if self.metric.is_axial() { a | b << 4 } else { a >> 1 | b >> 1 << 3 }
    }

    fn populations(self) -> Vec<usize> {
        self.tariff().words_inside.populations(NEAR_SOLVED, 1)
    }
}

/// A table in memory.
#[derive(Debug)]
pub(crate) struct CostTable {
    pub(crate) rules: Rules,
    pub(super) near_solved: DistanceFilters,
    entries: Memory,
    /// By symmetry, axis and field: the steps that the symmetry takes to those that are marked.
    marked: Box<[[[StepSet; 256]; 3]; SYMMETRIES]>,
}

impl CostTable {
    /// The lengths of the two parts that [`Self::write`] writes.
    pub(crate) fn parts(rules: Rules) -> [u64; 2] {
        let entries = (rules.tariff().classes().count() * PLACEMENTS * FLIPS) as u64;
        let filters = DistanceFilters::bytes(&rules.populations()) as u64;
        [filters, entries * rules.entry_bytes() as u64 + PADDING.len() as u64]
    }

    pub(crate) fn write(rules: Rules, context: &BuildContext) -> Result<(), BuildStop> {
        with_cpu!(Backend::detect(), |cpu| {
            context.write(near_solved(cpu, rules.tariff(), &rules.populations())?.as_bytes())?;
            let builder = Builder::new(cpu, rules, FARTHEST, context)?;
            context.write_rows(rules.tariff().classes().count(), MEASURED..1.0, |class| {
                let rows = class * PLACEMENTS..(class + 1) * PLACEMENTS;
                rows.map(|row| builder.row(row)).collect::<Vec<_>>().concat()
            })?;
            context.write(&PADDING)
        })
    }

    pub(crate) fn from_parts(rules: Rules, [near_solved, entries]: [Memory; 2]) -> CostTable {
        let mut marked = Box::new([[[StepSet::default(); 256]; 3]; SYMMETRIES]);
        for (symmetry, by_axis) in Symmetry::all().zip(marked.iter_mut()) {
            let images: Vec<_> = StepSet::ALL.map(|step| (step, step.image(symmetry))).collect();
            *by_axis = array::from_fn(|axis| {
                array::from_fn(|field| {
                    let is_marked =
                        |it: Step| it.axis() == axis && rules.mark(it) & !field as u32 == 0;
                    images.iter().filter(|&&(_, it)| is_marked(it)).map(|&(step, _)| step).collect()
                })
            });
        }
        let near_solved = DistanceFilters::from_memory(near_solved, &rules.populations());
        CostTable { rules, near_solved, entries, marked }
    }

    pub(super) fn guide(&self) -> impl Guide {
        let CostTable { rules, entries, marked, .. } = self;
        Marks { entries, marked, legend: &LEGEND, entry_bytes: rules.entry_bytes() }
    }
}

/// The cost of every coset, from which the entries follow.
pub(super) struct Builder<C> {
    rules: Rules,
    graph: Graph<C>,
    costs: Vec<Distances>,
}

impl<C: Cpu> Builder<C> {
    /// Whatever costs more than `depth` is put at `depth + 1`.
    pub(super) fn new(
        cpu: C,
        rules: Rules,
        depth: u8,
        context: &BuildContext,
    ) -> Result<Builder<C>, BuildStop> {
        let tariff = rules.tariff();
        let graph =
            |steps: StepSet| Graph::new(cpu, tariff.classes(), steps.map(|it| STEPS.of(it)));
        // A step that costs two does what two that cost one do.
        let costs =
            graph(tariff.rates[usize::from(START)].leaving(1, 0)).distances(depth, context)?;
        Ok(Builder { rules, graph: graph(tariff.steps), costs })
    }

    pub(super) fn row(&self, row: usize) -> Vec<u8> {
        let (rules, own) = (self.rules, &self.costs[row]);
        let (tariff, bits) = (rules.tariff(), rules.field_bits());
        let mut entries = own.map(|cost| u32::from(cost) << (3 * bits));
        for (step, after) in tariff.steps.zip(self.graph.after(row, &self.costs)) {
            let cost = tariff.rates[usize::from(START)].cost(step) as u8;
            let mark = rules.mark(step) << (step.axis() * bits);
            for ((entry, own), after) in entries.iter_mut().zip(own).zip(after) {
                *entry |= if after + cost == *own { mark } else { 0 };
            }
        }
        let mut bytes = vec![0; FLIPS * size_of::<u32>()];
        for (flips, entry) in entries.iter().enumerate() {
            bytes[flips * rules.entry_bytes()..][..4].copy_from_slice(&entry.to_le_bytes());
        }
        bytes.truncate(FLIPS * rules.entry_bytes());
        bytes
    }
}

/// The guide that reads the large table.
#[derive(Clone, Copy)]
struct Marks<'a> {
    entries: &'a [u8],
    marked: &'a [[[StepSet; 256]; 3]; SYMMETRIES],
    legend: &'a Legend,
    entry_bytes: usize,
}

impl Guide for Marks<'_> {
    /// The entry's first byte, and the symmetry that led to it.
    type Spot = (u32, u8);

    #[inline(always)]
    fn horizon(self) -> usize {
        FARTHEST.into()
    }

    #[inline(always)]
    fn locate(self, cpu: impl Cpu, coset: Coset, _left: usize) -> Self::Spot {
        let index = self.legend.row(cpu, coset) * FLIPS + coset.flips(cpu);
        ((index * self.entry_bytes) as u32, coset.symmetry as u8)
    }

    #[inline(always)]
    fn prefetch(self, (start, _): Self::Spot) {
        prefetch(self.entries, start as usize);
    }

    #[inline(always)]
    fn steps(self, (start, symmetry): Self::Spot, left: usize) -> StepSet {
        let entry: u32 = bytemuck::pod_read_unaligned(&self.entries[start as usize..][..4]);
        let bits = 2 * self.entry_bytes;
        let field =
            |place: usize| (u32::from_le(entry) >> (place * bits)) as usize & ((1 << bits) - 1);
        let by_axis = &self.marked[usize::from(symmetry) % SYMMETRIES];
        let marked = |axis: usize| by_axis[axis][field(axis) % 256].0;
        let by_slack = [0, marked(0) | marked(1) | marked(2), StepSet::ALL.0];
        StepSet(by_slack[(left + 1).saturating_sub(field(3)).min(2)])
    }
}
