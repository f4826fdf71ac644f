//! A search that meets a filter of the cubes near solved half way.
//!
//! It uses no subgroup, so it costs the same for every cube. That makes it the slower choice for
//! most, but the only quick one for a cube that starts in or near the two-phase subgroup along every
//! axis, as many patterns do: phase 1 has hundreds of millions of ways to wander back in.

use std::io;

use super::filters::{DistanceFilters, Key, Query};
use super::state::{Meter, SearchState, Until};
use super::threads::{Tickets, on_threads};
use super::vector::{Backend, Cpu, Packed, TURNS, with_cpu};
use crate::cube::Cube;
use crate::cube::turn::{Turn, TurnSet};
use crate::solve::lazy::LazyLock;

/// How many cubes lie within each distance of solved.
const POPULATIONS: [usize; 7] = [1, 19, 262, 3_502, 46_741, 621_649, 8_240_087];

/// From this length on, the larger filter repays its making, and threads their starting.
const LONG: usize = 12;

static WITHIN_FIVE: LazyLock<DistanceFilters> = LazyLock::new(|| within(5));
static WITHIN_SIX: LazyLock<DistanceFilters> = LazyLock::new(|| within(6));

fn within(radius: usize) -> DistanceFilters {
    let populations = &POPULATIONS[..=radius];
    with_cpu!(Backend::detect(), |cpu| near_solved(cpu, TurnSet::ALL, populations, key))
        .expect("a few megabytes of memory are free")
}

#[inline(always)]
fn key(cube: Packed) -> Key {
    let ([low, high], [corners, _]) = (cube.edges.halves(), cube.corners.halves());
    Key::new(low).with(high).with(corners)
}

/// Filters of the cubes that some turns take to solved, with a radius for each population.
pub(super) fn near_solved(
    cpu: impl Cpu,
    allowed: TurnSet,
    populations: &[usize],
    key: impl Fn(Packed) -> Key,
) -> io::Result<DistanceFilters> {
    let mut filters = DistanceFilters::empty(populations)?;
    let (turns, solved) = (&*TURNS, Packed::from(Cube::SOLVED));
    filters.insert(0, &[key(solved)]);
    let radius = filters.radius();
    filters.fill(
        cpu,
        vec![(solved, allowed, 1)],
        #[inline(always)]
        |(parent, next, distance), stack, keys| {
            for turn in next {
                let cube = cpu.product(parent, turns.of(turn));
                keys[distance].push(key(cube));
                if distance < radius {
                    stack.push((cube, allowed & TurnSet::after(turn), distance + 1));
                }
            }
        },
    );
    Ok(filters)
}

/// Offers every solution of `length` moves, and says whether it was left to finish.
pub(super) fn exhaust(state: &SearchState, backend: Backend, length: usize, until: Until) -> bool {
    let (filters, threads) =
        if length < LONG { (&*WITHIN_FIVE, 1) } else { (&*WITHIN_SIX, state.threads()) };
    let tickets = Tickets::new(Turn::COUNT);
    let finished = on_threads(threads, || {
        let mut search =
            MeetingSearch { filters, path: Vec::new(), meter: Meter::new(state, until) };
        while let Some(first) = tickets.take() {
            let cube = state.cube.into();
            with_cpu!(backend, |cpu| search.descend(cpu, cube, TurnSet(1 << first), length));
        }
        search.meter.finish()
    });
    !finished.contains(&false)
}

struct MeetingSearch<'a> {
    filters: &'a DistanceFilters,
    path: Vec<Turn>,
    meter: Meter<'a>,
}

impl MeetingSearch<'_> {
    fn descend(&mut self, cpu: impl Cpu, cube: Packed, next: TurnSet, remaining: usize) {
        if self.meter.is_over() {
            return;
        }
        let Some(remaining) = remaining.checked_sub(1) else {
            if cube == Cube::SOLVED.into() {
                self.meter.offer(self.path.iter().copied());
            }
            return;
        };
        cpu.run(
            #[inline(always)]
            || {
                for turn in self.promising(cpu, cube, next, remaining) {
                    let child = cpu.product(cube, TURNS.of(turn));
                    self.path.push(turn);
                    self.descend(cpu, child, TurnSet::after(turn), remaining);
                    self.path.pop();
                }
            },
        );
    }

    /// Those of some turns after which the cube may be within `remaining` moves of solved.
    #[inline(always)]
    fn promising(
        &mut self,
        cpu: impl Cpu,
        cube: Packed,
        next: TurnSet,
        remaining: usize,
    ) -> TurnSet {
        if remaining > self.filters.radius() {
            return next;
        }
        let (filter, turns) = (self.filters.within(remaining), &*TURNS);
        let mut queries = [Query::default(); Turn::COUNT];
        for turn in next {
            queries[turn.index()] = filter.ask(key(cpu.product(cube, turns.of(turn))));
        }
        self.meter.count(next.0.count_ones() as usize);
        next.filter(|turn| queries[turn.index()].may_be_held()).collect()
    }
}
