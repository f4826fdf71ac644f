//! What phase 1 asks of a table, and the small table that answers when there is no large one.

use std::collections::HashSet;
use std::io;

use super::coset::{Coset, TWIST_CLASSES};
use crate::cube::Cube;
use crate::cube::turn::{Turn, TurnSet};
use crate::solve::ball::{Ball, Balls, Key};
use crate::solve::vector::{Cpu, Packed, TURNS};

/// Knows which cubes can still reach `H`. A question takes two steps, so that the answers to many can
/// be on their way from memory at once.
pub(super) trait Guide: Copy + Sync {
    /// Where an answer lies.
    type Spot: Copy + Default;

    /// With more moves left than this, the guide rules nothing out.
    const HORIZON: usize;

    /// The fewest moves that are worth leaving to phase 1 proper after the pre-moves. With fewer, too
    /// many starting cosets are looked up for each one that is near enough.
    const AFTER_PRE_MOVES: usize;

    /// Finds the answer's place and starts to fetch it.
    fn locate(self, cpu: impl Cpu, coset: Coset, remaining: usize) -> Self::Spot;

    /// The turns that may begin a way into `H` of at most `remaining` moves.
    fn turns(self, spot: Self::Spot, remaining: usize) -> TurnSet;
}

/// About how many entries lie within each distance of `H`.
const POPULATIONS: [usize; 8] = [1, 10, 20, 150, 1_200, 11_000, 110_000, 1_100_000];

/// The cosets within seven moves of `H`: 2.4 MB, found in about 10 ms.
pub(super) fn near_cosets(cpu: impl Cpu) -> io::Result<Balls> {
    let mut balls = Balls::empty(&POPULATIONS)?;
    let (classes, turns, solved) = (&*TWIST_CLASSES, &*TURNS, Packed::from(Cube::SOLVED));
    balls.insert(0, &[Key::new(number(cpu, Coset::of(cpu, classes, solved)))]);
    let (mut frontier, mut seen, mut keys) = (vec![solved], HashSet::new(), Vec::new());
    for distance in 1..=Nearby::HORIZON {
        for parent in std::mem::take(&mut frontier) {
            cpu.run(
                #[inline(always)]
                || {
                    for turn in Turn::all() {
                        let cube = cpu.product(parent, turns.of(turn));
                        let coset = Coset::of(cpu, classes, cube);
                        // If the twist is symmetric, one position has several entries.
                        let mut least = u64::MAX;
                        for symmetry in classes.stabilizer(coset.class) {
                            let edges = classes.edge_map(symmetry.index()).apply(cpu, coset.edges);
                            let image = number(cpu, Coset { edges, ..coset });
                            keys.push(Key::new(image));
                            least = least.min(image);
                        }
                        if distance < Nearby::HORIZON && seen.insert(least) {
                            frontier.push(cube);
                        }
                    }
                },
            );
            balls.insert(distance, &keys);
            keys.clear();
        }
    }
    Ok(balls)
}

#[inline(always)]
fn number(cpu: impl Cpu, coset: Coset) -> u64 {
    (coset.class << 24 | coset.placement(cpu) << 12 | coset.flips(cpu)) as u64
}

/// The guide that knows only the cosets near `H`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nearby<'a>(pub(super) &'a [Ball<'a>; POPULATIONS.len()]);

impl Guide for Nearby<'_> {
    type Spot = Key;
    const HORIZON: usize = POPULATIONS.len() - 1;
    const AFTER_PRE_MOVES: usize = Self::HORIZON;

    #[inline(always)]
    fn locate(self, cpu: impl Cpu, coset: Coset, remaining: usize) -> Key {
        let key = Key::new(number(cpu, coset));
        self.0[remaining].prefetch(key);
        key
    }

    #[inline(always)]
    fn turns(self, key: Key, remaining: usize) -> TurnSet {
        if self.0[remaining].may_hold(key) { TurnSet::ALL } else { TurnSet(0) }
    }
}
