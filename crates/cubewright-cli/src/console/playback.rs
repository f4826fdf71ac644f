//! `solve`: finding a solution, and playing it a move at a time.

use cubewright::cube::{Cube, Sequence, Size, Stickers};
use cubewright::notation::in_words;
use cubewright::solve::pocket::{Metric, Pocket};
use cubewright::solve::{Limits, Solution, SolveError, Solver};

use super::guide::Guide;
use super::keyboard::Key;
use super::screen::{BOLD, counted};
use super::{Console, Outcome, refusal};
use crate::batch::Entry;
use crate::offer::Offer;
use crate::output::Failure;
use crate::wrap::wrapped;
use crate::{batch, interrupt, progress, store};

pub struct Playback {
    moves: Sequence,
    /// The cube before each move.
    cubes: Vec<Stickers>,
    /// The index of the next move, unless the cube has left the solution.
    next: Option<usize>,
}

impl Playback {
    fn new(start: &Stickers, moves: Sequence) -> Playback {
        let cubes = (0..moves.len()).map(|made| start.after(&moves[..made])).collect();
        Playback { moves, cubes, next: Some(0) }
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

impl Console {
    pub(super) fn solve(&mut self, kind: &str) -> Outcome {
        let wants_shortest = match kind.trim_start_matches('-').to_lowercase().as_str() {
            "" => false,
            "shortest" | "optimal" => true,
            _ => return Err(refusal("type `solve`, or `solve shortest`")),
        };
        let start = self.history.cube().clone();
        if start.is_solved() {
            self.screen.say("The cube is solved already.");
            return Ok(());
        }
        let solution = match start.size() {
            Size::TWO => {
                Pocket::try_from(&start).map_err(refusal)?.solve(Metric::HalfTurn, &Limits::new())
            }
            Size::THREE => {
                let cube = Cube::try_from(&start).map_err(refusal)?;
                if wants_shortest {
                    self.shortest(&cube)
                } else {
                    Solver::new().solve(&cube, &Limits::new())
                }
            }
            size => {
                let message =
                    format!("the solvers are for the 2x2 and the 3x3, and this is a {size}");
                return Err(Failure::new("unsupported-size", message));
            }
        };
        let solution = solution.map_err(|error| Failure::new(error.kind(), error))?;
        self.screen.say(summary(&solution, wants_shortest));
        self.begin_guide(Guide::Solution(Playback::new(&start, solution.moves().clone())))
    }

    /// A shortest solution, or the best that is known when the search ends early.
    fn shortest(&mut self, cube: &Cube) -> Result<Solution, SolveError> {
        if self.keyboard.is_terminal() {
            self.screen.say("Searching. Ctrl-C takes the best solution so far.");
        }
        let limits = Limits::new().threads(batch::all_cores()).cancel(&interrupt::switch());
        let solver = store::optimal_solver();
        let (limits, spinner) = progress::watch(limits);
        let outcome = solver.solve_optimal(cube, &limits);
        drop(spinner);
        let Err(SolveError::GaveUp { best: Some(best), .. }) = outcome else { return outcome };
        if self.offer_table() { self.shortest(cube) } else { Ok(best) }
    }

    /// Offers to build a table, and says whether a new one was built.
    fn offer_table(&mut self) -> bool {
        let offer = Offer::new();
        if !self.keyboard.is_terminal() {
            self.screen.say(format!("A proof for this cube takes a table: run {offer}."));
            return false;
        }
        let Ok(Key::Line(Entry { value: Ok(reply), .. })) = self.keyboard.read(&offer.question())
        else {
            return false;
        };
        Offer::is_accepted_by(&reply)
            && store::build(offer.table, batch::all_cores()).unwrap_or_else(|error| {
                self.screen.say(format!("No table was built: {}.", store::explain(&error)));
                false
            })
    }
}

fn summary(solution: &Solution, tells_bound: bool) -> String {
    let length = counted(solution.length(), "move");
    let title = if solution.is_optimal() {
        format!("A shortest solution, {length}")
    } else if tells_bound {
        format!("The best found, {length} (no solution has under {})", solution.lower_bound())
    } else {
        format!("A solution, {length}")
    };
    format!("{title}:\n{BOLD}{}{BOLD:#}", solution.moves())
}
