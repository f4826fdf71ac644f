use super::*;
use crate::cube::Random;
use crate::notation::parse;
use crate::solve::{AnySolver, Request};

fn described(actions: &[(&str, u32)]) -> Result<Robot, RobotError> {
    let line = |(index, (moves, ms)): (usize, &(&str, u32))| {
        format!("a{index} = {{ moves = \"{moves}\", ms = {ms} }}\n")
    };
    format!("version = 1\n[actions]\n{}", String::from_iter(actions.iter().enumerate().map(line)))
        .parse()
}

fn solved_by(robot: &Robot, cube: &Stickers) -> Result<Solution, SolveError> {
    let request = Request::new().robot(robot.clone());
    let solution = AnySolver::new().solve(cube, &request, &Limits::new())?.best().clone();
    let named = |name: &String| &robot.0.actions.iter().find(|it| it.name == *name).unwrap().moves;
    let moves = Vec::from_iter(solution.actions().unwrap().iter().flat_map(named).copied());
    assert!(cube.after(&moves).is_solved());
    Ok(solution)
}

fn made(size: Size, moves: &str) -> Stickers {
    Stickers::solved(size).after(&parse(moves, size).unwrap())
}

/// The least time of any actions that solve a cube, by trying every list.
fn quickest(robot: &Robot, cube: &Stickers, budget: u32) -> Option<u32> {
    let after = |it: &Action| {
        Some(it.ms + quickest(robot, &cube.after(&it.moves), budget.checked_sub(it.ms)?)?)
    };
    if cube.is_solved() { Some(0) } else { robot.0.actions.iter().filter_map(after).min() }
}

#[test]
fn a_cube_near_solved_gets_the_quickest_actions_there_are() {
    let flipper = Robot::open("flipper").unwrap();
    for (size, moves) in
        [(3, ""), (3, "U"), (3, "R2 D'"), (3, "F B"), (2, "U R'"), (2, "F2 L"), (2, "x")]
    {
        let cube = made(Size::new(size).unwrap(), moves);
        let cost = solved_by(&flipper, &cube).unwrap().cost().unwrap();
        assert_eq!(quickest(&flipper, &cube, cost), Some(cost), "{moves}");
    }
}

#[test]
fn every_shipped_robot_beats_its_translation_of_the_plain_solution() {
    let cubes: Vec<Stickers> = Random::new(1).cubes().take(3).map(|cube| cube.stickers()).collect();
    for (name, turns) in Robot::NAMES.iter().zip(["URFDLB", "RFDLB", "URFDLB"]) {
        let (robot, plain) =
            (Robot::open(name).unwrap(), Request { turns: turns.parse().ok(), ..Request::new() });
        let translated = |cube| {
            let solutions = AnySolver::new().solve(cube, &plain, &Limits::new()).unwrap();
            let actions = robot.0.routes.actions(solutions.best().moves());
            actions.iter().map(|&action| robot.0.actions[action].ms).sum::<u32>()
        };
        let own = |cube| solved_by(&robot, cube).unwrap().cost().unwrap();
        assert!(cubes.iter().map(own).sum::<u32>() < cubes.iter().map(translated).sum(), "{name}");
    }
}

#[test]
fn odd_machines_solve_both_sizes() {
    let machines: [&[(&str, u32)]; 4] = [
        &[("Uw", 300), ("y", 1), ("x'", 60_000)],
        &[("R", 10), ("U", 10), ("F", 900), ("Rw", 50), ("Uw", 50), ("Fw", 50)],
        &[("U", 5), ("D", 5), ("R", 200), ("y", 100)],
        &[("x D", 7), ("y", 3), ("x", 5), ("M2", 4)],
    ];
    for robot in machines.map(|actions| described(actions).unwrap()) {
        assert!(!solved_by(&robot, &Random::new(2).cube().stickers()).unwrap().is_optimal());
        assert!(solved_by(&robot, &made(Size::TWO, "R U2 F' R2 U F2 R' U")).unwrap().is_optimal());
    }
}

#[test]
fn a_robot_with_too_few_faces_is_refused_with_those_that_it_has() {
    let message = described(&[("D", 1), ("y", 1), ("R2", 1)]).unwrap_err().to_string();
    assert!(message.contains("only D, however"), "{message}");
    let three = described(&[("U", 1), ("R", 1), ("F", 1)]).unwrap();
    assert_eq!(solved_by(&three, &made(Size::TWO, "L")).unwrap().cost(), Some(3));
    let message = solved_by(&three, &made(Size::THREE, "L")).unwrap_err().to_string();
    assert!(message.contains("only U, R, F"), "{message}");
}

#[test]
fn a_bad_description_is_refused_with_the_cause_and_the_place() {
    let action = |text: &str| format!("version = 1\n[actions]\n{text}");
    let cases = [
        ("[actions]".into(), "version = 1"),
        ("version = 2\nactions = 3".into(), "version 2"),
        (action("a = { moves = \"R\" }"), "line 3 of the robot's description: missing field `ms`"),
        (action("a = 3"), "an action such as"),
        (action("a = { moves = \"R U\", ms = 1 }"), "\"a\": it turns faces that are not opposite"),
        (action("a = { moves = \"Q\", ms = 1 }"), "the action \"a\": "),
        (action("a = { moves = \"R\", ms = 0 }"), "from 1 to 60000"),
        (action("\"a\\u001b\" = { moves = \"R\", ms = 1 }"), "one word"),
        ("#".repeat(100_001), "at most 100000 bytes"),
    ];
    for (text, cause) in cases {
        let message = text.parse::<Robot>().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
    assert!(Robot::open("flippr").unwrap_err().to_string().contains("five-motor, flipper"));
}
