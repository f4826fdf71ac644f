//! What a goal cannot tell apart.
//!
//! Two pieces are alike if the goal allows them in the same slots, however both are turned. Cubes
//! that differ only in such pieces are equally far from the goal, so they share one [`Key`]. For a
//! cross that leaves 190,080 keys, of which one is the goal's.

use super::aim::Aim;
use super::{Condition, Slot, tetrads};
use crate::cube::Cube;
use crate::cube::pieces::Piece;
use crate::cube::turn::Turn;

/// The most keys that the goal itself may have. A looser goal is relaxed until it fits.
const MOST_GOAL_KEYS: usize = 20_000;

/// The class of the piece in each slot, five bits each: the corners, and the edges. For an HTR, the
/// class of the [`tetrads`] stands above the corners.
pub(super) type Key = (u64, u64);

/// What each value of [`Piece`] in each slot adds to its half of a key.
type Shares = [[u64; 64]; Slot::COUNT];

/// The keys of cubes, and of their neighbors without turning them.
#[derive(Debug)]
pub(super) struct Classes {
    still: Box<Shares>,
    /// By turn.
    turned: Vec<Shares>,
    is_htr: bool,
}

impl Classes {
    /// The classes for a goal, and a cube for each key that may meet it.
    ///
    /// If those are too many, the least confined pieces are let go. Distances to the relaxed goal
    /// are no greater than the true ones, so they still prune soundly.
    pub(super) fn of(aim: &Aim) -> (Classes, Vec<Cube>) {
        let goal = tightened(&aim.condition);
        let mut pieces: Vec<Slot> = Slot::all().collect();
        pieces.sort_by_cached_key(|&home| {
            let places = |slot| goal.allowed(slot).filter(|&p| slot.home_of(p) == home).count();
            Slot::all().map(places).sum::<usize>()
        });
        let attempt = |kept: usize| {
            let is_free = |slot: Slot, piece| pieces[kept..].contains(&slot.home_of(piece));
            let goal = Condition::new(|slot, p| is_free(slot, p) || goal.allows(slot, p));
            let [corners, edges] = kinds().map(|slots| Filling::new(&goal, slots));
            let mut cubes = vec![Cube::SOLVED];
            for filling in [&corners, &edges] {
                let mut filled = Vec::new();
                cubes.iter().try_for_each(|&cube| filling.complete(cube, 0, &mut filled))?;
                cubes = filled;
            }
            // The slots of an HTR have one filling, but that could have the wrong class of tetrads.
            let cubes = if aim.is_htr { vec![Cube::SOLVED] } else { cubes };
            Some((Classes::new(&corners.classes, &edges.classes, aim.is_htr), cubes))
        };
        (0..=Slot::COUNT).rev().find_map(attempt).expect("with every piece free there is one key")
    }

    /// From the class of each value of [`Piece`].
    fn new(corners: &[u8; 64], edges: &[u8; 64], is_htr: bool) -> Classes {
        let shares = |effect: Cube| {
            let mut shares = [[0; 64]; Slot::COUNT];
            for slot in Slot::all() {
                let (classes, brought) =
                    (if slot.is_corner() { corners } else { edges }, slot.content(&effect));
                let shift = 5 * slot.content(&Cube::SOLVED).home();
                for piece in slot.contents() {
                    let class = classes[usize::from(slot.turned(piece, brought.orientation()).0)];
                    shares[slot.home_of(brought).index()][usize::from(piece.0)] =
                        u64::from(class) << shift;
                }
            }
            shares
        };
        let turned = Turn::all().map(|turn| shares(turn.cube())).collect();
        Classes { still: Box::new(shares(Cube::SOLVED)), turned, is_htr }
    }

    pub(super) fn key(&self, cube: &Cube) -> Key {
        self.with_tetrads(sum(&self.still, cube), || *cube)
    }

    /// The key of `cube * turn.cube()`.
    #[inline]
    pub(super) fn key_after(&self, cube: &Cube, turn: Turn) -> Key {
        self.with_tetrads(sum(&self.turned[turn.index()], cube), || *cube * turn.cube())
    }

    #[inline]
    fn with_tetrads(&self, (corners, edges): Key, cube: impl FnOnce() -> Cube) -> Key {
        let class = if self.is_htr { tetrads::class(&cube()) } else { 0 };
        (corners | u64::from(class) << 40, edges)
    }
}

#[inline]
fn sum(shares: &Shares, cube: &Cube) -> Key {
    let half = |pieces: &[Piece], shares: &[[u64; 64]]| {
        pieces.iter().zip(shares).fold(0, |key, (piece, of)| key | of[usize::from(piece.0) % 64])
    };
    let (corners, edges) = shares.split_at(cube.corners.len());
    (half(&cube.corners, corners), half(&cube.edges, edges))
}

/// The same goal, with no piece allowed where it would leave some other slot without one.
pub(super) fn tightened(goal: &Condition) -> Condition {
    let [corners, edges] = kinds().map(|slots| Filling::new(goal, slots));
    Condition::new(|slot, piece| {
        let filling = if slot.is_corner() { &corners } else { &edges };
        goal.allows(slot, piece) && filling.usable[slot.index()] >> piece.home() & 1 == 1
    })
}

fn kinds() -> [Vec<Slot>; 2] {
    Slot::all().partition(|slot| slot.is_corner()).into()
}

/// The ways to fill the slots of one kind, in order. A set of pieces has a bit for each.
struct Filling<'a> {
    goal: &'a Condition,
    slots: Vec<Slot>,
    classes: [u8; 64],
    /// By slot: the pieces that the goal allows there, turned some way.
    candidates: [usize; Slot::COUNT],
    /// By slot: the pieces that are there in some complete filling.
    usable: [usize; Slot::COUNT],
    /// By the set of pieces in the first slots: whether the others can fill the rest.
    completable: Vec<Option<bool>>,
}

impl<'a> Filling<'a> {
    fn new(goal: &'a Condition, slots: Vec<Slot>) -> Filling<'a> {
        let mut candidates = [0; Slot::COUNT];
        for &slot in &slots {
            candidates[slot.index()] = goal.allowed(slot).fold(0, |set, p| set | 1 << p.home());
        }
        let mut filling = Filling {
            goal,
            classes: classify(goal, &slots),
            candidates,
            usable: [0; Slot::COUNT],
            completable: vec![None; 1 << slots.len()],
            slots,
        };
        filling.explore(0);
        filling
    }

    fn explore(&mut self, used: usize) -> bool {
        if let Some(known) = self.completable[used] {
            return known;
        }
        let next = self.slots.get(used.count_ones() as usize).map(|slot| slot.index());
        let completable = next.is_none_or(|slot| {
            let open = self.candidates[slot] & !used;
            let pieces = (0..self.slots.len()).map(|home| 1 << home).filter(|bit| open & bit != 0);
            let fitting: usize = pieces.filter(|piece| self.explore(used | piece)).sum();
            self.usable[slot] |= fitting;
            fitting != 0
        });
        self.completable[used] = Some(completable);
        completable
    }

    /// Adds a cube for each way to fill the remaining slots, or gives `None` if they are too many.
    fn complete(&self, mut cube: Cube, used: usize, cubes: &mut Vec<Cube>) -> Option<()> {
        let Some(&slot) = self.slots.get(used.count_ones() as usize) else {
            cubes.push(cube);
            return (cubes.len() <= MOST_GOAL_KEYS).then_some(());
        };
        let mut tried = 0_u32;
        for piece in self.goal.allowed(slot) {
            let (with, class) = (used | 1 << piece.home(), 1 << self.classes[usize::from(piece.0)]);
            if with != used && tried & class == 0 && self.completable[with] == Some(true) {
                tried |= class;
                slot.put(&mut cube, piece);
                self.complete(cube, with, cubes)?;
            }
        }
        Some(())
    }
}

/// Numbers each piece after the first one that is allowed in just the same places.
fn classify(goal: &Condition, slots: &[Slot]) -> [u8; 64] {
    let places = |piece: Piece| {
        let turns = |&slot: &Slot| [0, 1, 2].map(|by| goal.allows(slot, slot.turned(piece, by)));
        slots.iter().map(turns).collect::<Vec<_>>()
    };
    let all: Vec<_> = slots[0].contents().map(places).collect();
    let mut classes = [0; 64];
    for (piece, own) in slots[0].contents().zip(&all) {
        classes[usize::from(piece.0)] = all.iter().take_while(|&other| other != own).count() as u8;
    }
    classes
}
