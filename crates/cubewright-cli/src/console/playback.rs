//! A solution that is played a move at a time.

use cubewright::cube::{Sequence, Stickers};
use cubewright::notation::in_words;

use super::lost::Plan;
use super::screen::BOLD;
use crate::wrap::wrapped;

pub struct Playback {
    moves: Sequence,
    /// The cube before each move.
    cubes: Vec<Stickers>,
    /// The index of the next move, unless the cube has left the solution.
    next: Option<usize>,
}

impl Playback {
    pub fn new(start: &Stickers, moves: Sequence) -> Playback {
        let cubes = (0..moves.len()).map(|made| start.after(&moves[..made])).collect();
        Playback { moves, cubes, next: Some(0) }
    }

    pub fn plan(&self) -> Plan {
        Plan { start: self.cubes[0].clone(), moves: self.moves.clone() }
    }

    pub fn is_followed(&self) -> bool {
        self.next.is_some()
    }

    pub fn passes(&self, cube: &Stickers) -> bool {
        self.cubes.contains(cube)
    }

    pub fn next_move(&self) -> Sequence {
        self.next.map(|next| self.moves[next]).into_iter().collect()
    }

    /// Finds the cube's place in the solution, and remarks on it if it has just left.
    pub fn track(&mut self, cube: &Stickers) -> Option<String> {
        let was_followed = self.is_followed();
        self.next = self.cubes.iter().rposition(|passed| passed == cube);
        (was_followed && !self.is_followed()).then(|| {
            "That leaves the solution. `undo` returns to it, and `solve` finds a new one.".into()
        })
    }

    pub fn announcement(&self) -> Option<String> {
        let (next, count) = (self.next?, self.moves.len());
        let step = self.moves[next];
        let text = format!("{BOLD}{step}{BOLD:#}, {}.", in_words(step));
        Some(wrapped(&format!("Move {} of {count}: ", next + 1), &text))
    }
}
