//! The turns that a search may use.

use std::fmt;
use std::str::FromStr;

use super::GoalError;
use crate::cube::turn::{Turn, TurnSet};
use crate::cube::{Face, Move};

/// The faces that may turn, each freely or by half turns only. The default is all of them, freely.
///
/// It parses from, and prints as, a list such as `R,U` or `U,D,R2,L2,F2,B2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turns(TurnSet);

impl Turns {
    /// All 18 face turns.
    pub const ALL: Turns = Turns(TurnSet::ALL);

    pub(super) fn of(turns: TurnSet) -> Turns {
        Turns(turns)
    }

    /// The turns that both allow.
    pub(super) fn and(self, other: Turns) -> Turns {
        Turns(self.0 & other.0)
    }

    pub(crate) fn set(self) -> TurnSet {
        self.0
    }

    /// The turns that may follow `last` in a canonical sequence.
    pub(super) fn after(self, last: Turn) -> TurnSet {
        self.0 & TurnSet::after(last)
    }

    /// The number of canonical sequences of this length.
    pub(super) fn sequences(self, length: usize) -> f64 {
        if length == 0 {
            return 1.0;
        }
        let mut starting_with = [1.0; Turn::COUNT];
        let total = |turns: TurnSet, counts: &[f64]| turns.map(|t| counts[t.index()]).sum::<f64>();
        for _ in 1..length {
            starting_with = std::array::from_fn(|first| {
                total(self.after(Turn::from_index(first)), &starting_with)
            });
        }
        total(self.0, &starting_with)
    }
}

impl Default for Turns {
    fn default() -> Turns {
        Turns::ALL
    }
}

impl fmt::Display for Turns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let least = |face| (self.0 & TurnSet::of_face(face)).next();
        let turns =
            Face::ALL.into_iter().filter_map(least).map(|turn| Move::from(turn).to_string());
        f.write_str(&Vec::from_iter(turns).join(","))
    }
}

impl FromStr for Turns {
    type Err = GoalError;

    /// The commas are optional, and angle brackets may enclose the list.
    fn from_str(text: &str) -> Result<Turns, GoalError> {
        let mut symbols = text.chars().peekable();
        let mut turns = Vec::new();
        while let Some(symbol) = symbols.next() {
            if symbol.is_whitespace() || ",<>".contains(symbol) {
                continue;
            }
            let face = Face::from_letter(symbol).ok_or(GoalError::NotAFace(symbol))?;
            let is_half = symbols.next_if(|&next| "2'".contains(next)) == Some('2');
            turns.extend(if is_half { 2..=2 } else { 1..=3 }.map(|by| Turn::new(face, by)));
        }
        if turns.is_empty() {
            return Err(GoalError::NoTurns);
        }
        Ok(Turns(turns.into_iter().collect()))
    }
}
