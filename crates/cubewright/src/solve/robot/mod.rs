//! Solutions in a machine's own actions, which take it as little time as can be found.

mod description;
mod fit;
mod routes;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use self::description::Action;
use self::fit::Fit;
use self::routes::Routes;
use super::cost::CostSolver;
use super::pocket::Pocket;
use super::solution::Routine;
use super::state::Keep;
use super::{Limits, RobotError, Solution, SolveError};
use crate::cube::{Cube, Move, Size, Stickers, rotations};
use crate::notation::{simplify, without_rotations};
use crate::solve::lazy::OnceLock;

const SHIPPED: [&str; Robot::NAMES.len()] = [
    include_str!("machines/six-motor.toml"),
    include_str!("machines/five-motor.toml"),
    include_str!("machines/flipper.toml"),
];

/// A machine that turns a cube: its actions, what each does, and how long each takes.
///
/// It parses from a description in TOML. Clones share the tables that a first solution makes.
///
/// ```
/// use cubewright::cube::{Size, Stickers};
/// use cubewright::notation::parse;
/// use cubewright::solve::{AnySolver, Limits, Request, Robot};
///
/// let robot: Robot = r#"
///     version = 1
///     [actions]
///     tip = { moves = "x", ms = 700 }
///     spin = { moves = "y", ms = 400 }
///     twist = { moves = "D", ms = 500 }
/// "#.parse()?;
/// let cube = Stickers::solved(Size::THREE).after(&parse("B'", Size::THREE)?);
/// let solutions = AnySolver::new().solve(&cube, &Request::new().robot(robot), &Limits::new())?;
/// assert_eq!(solutions.best().actions().unwrap(), ["tip", "twist"]);
/// assert_eq!(solutions.best().cost(), Some(1200));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Robot(Arc<Machine>);

#[derive(Debug)]
struct Machine {
    description: String,
    actions: Vec<Action>,
    routes: Routes,
    fit: OnceLock<Fit>,
}

impl FromStr for Robot {
    type Err = RobotError;

    fn from_str(text: &str) -> Result<Robot, RobotError> {
        let actions = description::read(text)?;
        let routes = Routes::new(&actions);
        if (0..3).any(|axis| routes.faces().iter().all(|face| face.axis() != axis)) {
            return Err(RobotError::too_few_faces(routes.faces()));
        }
        Ok(Robot(Arc::new(Machine {
            description: text.into(),
            actions,
            routes,
            fit: OnceLock::new(),
        })))
    }
}

impl Robot {
    /// The names of the descriptions that come with the library.
    pub const NAMES: &[&str] = &["six-motor", "five-motor", "flipper"];

    /// The robot with one of [`Self::NAMES`].
    pub fn named(name: &str) -> Option<Robot> {
        let index = Robot::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?;
        Some(SHIPPED[index].parse().expect("the shipped descriptions are sound"))
    }

    /// The robot with one of [`Self::NAMES`], or else the one that a file describes.
    pub fn open(name_or_path: impl AsRef<Path>) -> Result<Robot, RobotError> {
        let path = name_or_path.as_ref();
        path.to_str().and_then(Robot::named).map_or_else(|| description::load(path)?.parse(), Ok)
    }

    /// The text that it was read from.
    pub fn description(&self) -> &str {
        &self.0.description
    }

    /// The quickest solutions found to `cube`, which is what is left to do on these stickers.
    pub(super) fn solve(
        &self,
        stickers: &Stickers,
        cube: &Cube,
        keep: Keep,
        limits: &Limits,
    ) -> Result<Vec<Solution>, SolveError> {
        let Machine { routes, fit, .. } = &*self.0;
        if routes.faces().len() < 5 {
            return Err(RobotError::too_few_faces(routes.faces()).into());
        }
        let fit = fit.get_or_init(|| Fit::new(routes));
        let pricing = fit.pricing(routes);
        let solver = CostSolver::estimating(&fit.tariff, &fit.frames, &pricing);
        let planned = |solution: Solution| {
            let actions = routes.actions(solution.moves());
            self.planned(stickers, solution, &actions, actions.is_empty())
        };
        Ok(solver.solve(cube, keep, false, limits)?.into_iter().map(planned).collect())
    }

    /// A quickest solution to a 2x2.
    pub(super) fn solve_pocket(&self, stickers: &Stickers) -> Result<Solution, SolveError> {
        let all: Vec<_> = self.0.actions.iter().map(|action| (&action.moves, action.ms)).collect();
        let actions = Pocket::try_from(stickers)?.cheapest(&all);
        let actions = actions.expect("turns on all three axes solve any 2x2");
        let moves: Vec<Move> = actions.iter().flat_map(|&it| all[it].0).copied().collect();
        let turns = simplify(&without_rotations(&moves, Size::THREE), Size::THREE);
        let solution = Solution::replayed(turns, 0, |turns| stickers.after(turns).is_solved());
        Ok(self.planned(stickers, solution, &actions, true))
    }

    /// A solution with the actions that carry it out, which are replayed too.
    fn planned(
        &self,
        stickers: &Stickers,
        solution: Solution,
        actions: &[usize],
        is_cheapest: bool,
    ) -> Solution {
        let actions: Vec<&Action> = actions.iter().map(|&index| &self.0.actions[index]).collect();
        let reached = actions.iter().fold(stickers.clone(), |cube, it| cube.after(&it.moves));
        let goal = stickers.after(solution.moves());
        let is_reached = rotations().iter().any(|hold| goal.after(hold) == reached);
        assert!(is_reached, "the robot's actions do not carry out `{}`", solution.moves());
        solution.carried_out(Routine {
            actions: actions.iter().map(|action| action.name.clone()).collect(),
            cost: actions.iter().map(|action| action.ms).sum(),
            is_cheapest,
        })
    }
}
