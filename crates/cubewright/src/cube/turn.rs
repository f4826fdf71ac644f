//! The 18 face turns that the solvers search with.

use std::sync::LazyLock;

use super::{Cube, Face, Move, Size, Stickers};

/// A face turn, numbered `3 * face + amount - 1`: U, U2, U', R, R2, R' and so on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Turn(u8);

impl Turn {
    pub(crate) const COUNT: usize = 18;

    /// `amount` is 1, 2 or 3 clockwise quarter turns.
    pub(crate) const fn new(face: Face, amount: u8) -> Turn {
        Turn(3 * face as u8 + amount - 1)
    }

    pub(crate) const fn from_index(index: usize) -> Turn {
        debug_assert!(index < Turn::COUNT);
        Turn(index as u8)
    }

    pub(crate) fn all() -> impl Iterator<Item = Turn> + Clone {
        (0..Turn::COUNT).map(Turn::from_index)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn face(self) -> Face {
        Face::ALL[self.index() / 3]
    }

    pub(crate) const fn amount(self) -> u8 {
        self.0 % 3 + 1
    }

    pub(crate) const fn inverse(self) -> Turn {
        Turn::new(self.face(), 4 - self.amount())
    }

    /// A solved cube after this turn.
    pub(crate) fn cube(self) -> Cube {
        static CUBES: LazyLock<[Cube; Turn::COUNT]> = LazyLock::new(|| {
            std::array::from_fn(|index| {
                let turned = Stickers::solved(Size::THREE).after(&[Turn::from_index(index).into()]);
                Cube::try_from(&turned).expect("a turn keeps a cube legal")
            })
        });
        CUBES[self.index()]
    }
}

impl From<Turn> for Move {
    fn from(turn: Turn) -> Move {
        Move::face(turn.face(), turn.amount().into())
    }
}

impl Cube {
    /// This cube after some turns.
    pub(crate) fn after_turns(&self, turns: &[Turn]) -> Cube {
        turns.iter().fold(*self, |cube, turn| cube * turn.cube())
    }
}

/// The canonical sequence that does the same as these turns: turns of one face are merged, across
/// the opposite face too, and opposite faces are put in order.
pub(crate) fn tidied(turns: impl IntoIterator<Item = Turn>) -> Vec<Turn> {
    let mut tidy: Vec<Turn> = Vec::new();
    for turn in turns {
        let on_axis = |other: &&Turn| other.face().axis() == turn.face().axis();
        let start = tidy.len() - tidy.iter().rev().take_while(on_axis).count();
        let mut amount = turn.amount();
        if let Some(place) = tidy[start..].iter().position(|other| other.face() == turn.face()) {
            amount = (amount + tidy.remove(start + place).amount()) % 4;
        }
        if amount != 0 {
            tidy.push(Turn::new(turn.face(), amount));
            tidy[start..].sort();
        }
    }
    tidy
}

/// Declares a set of moves that are numbered by the byte in them, with a bit for each. A macro, unlike
/// a generic type, keeps each set to the width that it needs, and its methods `const`.
macro_rules! move_set {
    ($(#[$doc:meta])* $vis:vis struct $set:ident($bits:ty) of $member:ident) => {
        $(#[$doc])*
        /// Iterating takes them out in order.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        $vis struct $set($vis $bits);

        #[allow(dead_code, reason = "no set needs them all")]
        impl $set {
            #[inline(always)]
            $vis const fn without(self, other: $set) -> $set {
                $set(self.0 & !other.0)
            }

            #[inline(always)]
            $vis const fn contains(self, member: $member) -> bool {
                self.0 >> member.0 & 1 == 1
            }

            #[inline(always)]
            $vis const fn is_empty(self) -> bool {
                self.0 == 0
            }
        }

        impl std::ops::BitAnd for $set {
            type Output = $set;

            #[inline(always)]
            fn bitand(self, other: $set) -> $set {
                $set(self.0 & other.0)
            }
        }

        impl FromIterator<$member> for $set {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> $set {
                $set(members.into_iter().fold(0, |bits, member| bits | 1 << member.0))
            }
        }

        impl Iterator for $set {
            type Item = $member;

            #[inline(always)]
            fn next(&mut self) -> Option<$member> {
                (!self.is_empty()).then(|| {
                    let lowest = $member(self.0.trailing_zeros() as u8);
                    self.0 &= self.0 - 1;
                    lowest
                })
            }
        }
    };
}
pub(crate) use move_set;

move_set! {
    /// A set of turns.
    pub(crate) struct TurnSet(u32) of Turn
}

impl TurnSet {
    pub(crate) const ALL: TurnSet = TurnSet((1 << Turn::COUNT) - 1);

    /// The six clockwise quarter turns.
    pub(crate) const CLOCKWISE: TurnSet = TurnSet(0o111_111);
    /// The six half turns.
    pub(crate) const HALF: TurnSet = TurnSet(0o222_222);

    /// The three turns of a face.
    pub(crate) const fn of_face(face: Face) -> TurnSet {
        TurnSet(0b111 << (3 * face.index()))
    }

    /// The turns that may follow `last` in a canonical sequence: no face turns twice in a row, and
    /// opposite faces, which commute, come in one order only (U before D, R before L, F before B).
    pub(crate) const fn after(last: Turn) -> TurnSet {
        const AFTER: [TurnSet; 32] = {
            let (mut after, mut index) = ([TurnSet::ALL; 32], 0);
            while index < Turn::COUNT {
                let face = Turn::from_index(index).face();
                let others = TurnSet::ALL.without(TurnSet::of_face(face));
                after[index] = others.without(TurnSet::of_face(Face::ALL[face.axis()]));
                index += 1;
            }
            after
        };
        AFTER[last.index() % 32]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type HashSet<T> = std::collections::HashSet<T, foldhash::fast::FixedState>;

    #[test]
    fn pieces_and_stickers_turn_alike() {
        let (mut cube, mut stickers) = (Cube::SOLVED, Stickers::solved(Size::THREE));
        for turn in (0..200).map(|step| Turn::from_index((step * step + step / 3) % 18)) {
            cube = cube * turn.cube();
            stickers.turn(turn.into());
            assert_eq!(cube.stickers(), stickers);
            assert_eq!(Cube::try_from(&stickers), Ok(cube));
            assert_eq!(cube.inverse() * cube, Cube::SOLVED);
        }
    }

    /// The counts are Tomas Rokicki's, published with cube20src.
    #[test]
    fn positions_near_solved_match_the_published_counts() {
        let (mut previous, mut level) = (HashSet::default(), HashSet::from_iter([Cube::SOLVED]));
        for expected in [18, 243, 3_240, 43_239, 574_908] {
            let next: HashSet<Cube> = level
                .iter()
                .flat_map(|&cube| Turn::all().map(move |turn| cube * turn.cube()))
                .filter(|cube| !level.contains(cube) && !previous.contains(cube))
                .collect();
            assert_eq!(next.len(), expected);
            previous = std::mem::replace(&mut level, next);
        }
    }
}
