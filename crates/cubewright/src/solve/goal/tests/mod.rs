mod any_turns;

use std::collections::HashSet;
use std::ops::ControlFlow::Continue;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::*;
use crate::cube::turn::{Turn, TurnSet, tidied};
use crate::cube::{Move, Random, Sequence};
use crate::notation::parse;
use crate::solve::Cancel;

fn stickers(moves: &str) -> Stickers {
    Stickers::solved(Size::THREE).after(&parse(moves, Size::THREE).unwrap())
}

fn cube(moves: &str) -> Cube {
    Cube::try_from(&stickers(moves)).unwrap()
}

fn pattern(text: &str) -> Result<Goal, GoalError> {
    let letters = text.chars().filter(|letter| !letter.is_whitespace());
    Goal::from_stickers(&letters.map(Face::from_letter).collect::<Vec<_>>())
}

fn shortest(goal: &Goal, cube: &Cube, turns: &str) -> Result<usize, SolveError> {
    goal.shortest(cube, turns.parse().unwrap(), &Limits::new()).map(|solution| solution.length())
}

const CROSS: &str = "????U???? ????R??R? ????F??F? ?D?DDD?D? ????L??L? ????B??B?";
const SCRAMBLE: &str = "D2 F' R U2 L' B D R2 F U' L2 B' D' R F2 U L B2";

/// The counts are Lars Vandenbergh's, from his cross study at cubezone.be.
#[test]
fn cross_distances_match_the_published_counts() {
    assert_eq!(census("cross", 9), [1, 15, 158, 1_394, 9_809, 46_381, 97_254, 34_966, 102, 0]);
}

fn census(name: &str, most: usize) -> Vec<usize> {
    let pruning =
        name.parse::<Goal>().unwrap().any_of[0].pruning(&Cube::SOLVED, Turns::ALL).unwrap();
    pruning.frontier.lock().unwrap().census(most, &pruning.keys, &pruning.grammar)
}

/// The counts are Herbert Kociemba's, for the first phase of his algorithm.
#[test]
fn dr_distances_match_the_published_counts() {
    let published = [1, 4, 50, 592, 7_156, 87_236, 1_043_817];
    assert_eq!(census("dr", 6), published);
    assert_eq!(census("dr-rl", 4), published[..5]);
    assert_eq!(census("dr-fb", 4), published[..5]);
}

/// Morwen Thistlethwaite's third stage has 29,400 cosets, and takes at most 13 moves with quarter
/// turns of one axis. An EO has 2,048 and takes 7, and a 2x2x2 has 24 × 24 × 22 × 20 and takes 8.
#[test]
fn other_steps_have_their_known_sizes_and_depths() {
    for (name, size, depth) in [("htr-ud", 29_400, 13), ("eo-rl", 2_048, 7), ("222", 253_440, 8)] {
        let counts = census(name, depth + 1);
        assert_eq!(counts.iter().sum::<usize>(), size, "{name}");
        assert!(counts[depth] > 0 && counts[depth + 1] == 0, "{name}");
    }
}

fn text(turns: &[Turn]) -> String {
    turns.iter().copied().map(Move::from).collect::<Sequence>().to_string()
}

/// Every canonical sequence of the least length that meets the goal, with no pruning at all.
fn brute_force(goal: &Goal, start: &Cube) -> Vec<String> {
    let mut level = vec![(Vec::<Turn>::new(), *start)];
    while !level.iter().any(|(_, cube)| goal.is_met(cube)) {
        let onward = |(path, cube): (Vec<Turn>, Cube)| {
            let next = path.last().map_or(TurnSet::ALL, |&last| TurnSet::after(last));
            next.map(move |turn| ([&path, &[turn][..]].concat(), cube * turn.cube()))
        };
        level = level.into_iter().flat_map(onward).collect();
    }
    level.retain(|(_, cube)| goal.is_met(cube));
    level.iter().map(|(path, _)| text(path)).collect()
}

#[test]
fn pruning_loses_no_solution_whatever_the_goal() {
    let mut random = Random::new(5);
    for round in 0..40 {
        let start = random.cube();
        let walk: Vec<Turn> = (0..4).map(|_| Turn::from_index(random.below(18))).collect();
        let end = start.after_turns(&walk).stickers();
        let mut keep = |color: &Face| (random.below(40) <= round).then_some(*color);
        let goal = Goal::from_stickers(&end.colors().iter().map(&mut keep).collect::<Vec<_>>());
        let goal = goal.unwrap();
        let limits = Limits::new().threads(2);
        let found = GoalSearch::new(&goal, &start, Turns::ALL, Sides::Normal, &limits)
            .unwrap()
            .ties()
            .unwrap();
        assert!(found.iter().all(Solution::is_optimal));
        let found: Vec<String> = found.iter().map(|s| s.moves().to_string()).collect();
        assert_eq!(found, brute_force(&goal, &start));
    }
}

#[test]
fn a_pattern_with_blanks_is_the_same_goal_as_its_name() {
    let (named, drawn) = ("cross".parse().unwrap(), pattern(CROSS).unwrap());
    for cube in Random::new(1).cubes().take(10) {
        assert_eq!(shortest(&named, &cube, "URFDLB"), shortest(&drawn, &cube, "URFDLB"));
    }
}

#[test]
fn a_first_block_is_the_same_whatever_the_middle_slice_does() {
    let goal: Goal = "first-block".parse().unwrap();
    assert!(!goal.has_choices() && "first-block:all".parse::<Goal>().unwrap().has_choices());
    let length = |moves: &str| shortest(&goal, &cube(moves), "URFDLB").unwrap();
    for slice in ["M", "M2", "Rw"] {
        assert_eq!([length(slice), length(&format!("{slice} F D"))], [0, 2], "{slice}");
    }
}

#[test]
fn named_goals_keep_what_they_name() {
    let cases = [
        ("cross", "U R U R'", "D"),
        ("cross:U", "D R D R'", "U"),
        ("CROSS:f", "B", "U"),
        ("xcross", "R U R' L U L' R' U R", "R U R' L U L' R' U R L' U L"),
        ("eo", "R U L D F2", "F"),
        ("eoline", "R U L", "D"),
        ("first-block", "R U", "F"),
        ("first-block", "M U Rw U2 M2 R", "M D"),
        ("first-block-r", "L U M'", "R F"),
        ("first-block:yellow", "R U", "L"),
        ("cross:white", "D R D R'", "U"),
        ("cross:all", "R", "R U F"),
        ("xcross-fr", "L U L'", "R U R'"),
        ("xcross-fr:U", "L D L'", "R' D R"),
        ("eo-rl", "F U B D R2", "R"),
        ("eo-du", "F R B L U2", "U"),
        ("eo-all", "R U", "R U F"),
        ("xxcross-bl-fl", "R U R' U R' U R", "L U L'"),
        ("pair-fr", "L U L'", "R U R'"),
        ("eocross", "R U R'", "F U F'"),
        ("dr", "U R2 D' F2", "R"),
        ("dr-rl", "R U2 L' F2", "U"),
        ("dr:F", "F U2 B' R2", "U"),
        ("222", "R U F", "D"),
        ("222-urf", "L D B", "R"),
        ("223", "R U", "F"),
        ("223-db", "F U", "R"),
        ("223-rl", "B D", "R U"),
    ];
    for (name, keeps, breaks) in cases {
        let goal: Goal = name.parse().unwrap();
        assert!(goal.is_met(&cube(keeps)) && !goal.is_met(&cube(breaks)), "{name}");
        assert!(shortest(&goal, &cube(SCRAMBLE), "URFDLB").unwrap() > 0);
    }
    for name in ["", "pll", "cross:", "cross:X", "cross:UU"] {
        assert_eq!(name.parse::<Goal>(), Err(GoalError::UnknownName));
    }
    for name in ["eo-", "eo-ur", "dr-rl:U", "222-ud", "222-uuf", "xcross-df", "cross-u", "dr-é"] {
        assert!(matches!(name.parse::<Goal>(), Err(GoalError::NoSuchPlace { .. })), "{name}");
    }
}

#[test]
fn each_place_has_a_name_that_stands_for_it_alone() {
    for (name, places) in
        Goal::NAMES.iter().zip([6, 24, 36, 24, 6, 6, 3, 12, 12, 24, 12, 12, 3, 3, 3, 8, 12])
    {
        let all: Goal = format!("{name}:all").parse().unwrap();
        let by_place = Vec::from_iter(all.any_of.chunk_by(|one, next| one.label == next.label));
        assert_eq!(by_place.len(), places, "{name}");
        for forms in by_place {
            let label = &forms[0].label.as_ref().unwrap().name;
            let alone = label.parse::<Goal>().unwrap().any_of;
            let is_there =
                |form: &Form| alone.iter().any(|it| (&it.aim, it.turns) == (&form.aim, form.turns));
            assert!(alone.len() == forms.len() && forms.iter().all(is_there), "{label}");
        }
    }
}

#[test]
fn a_colour_is_found_on_the_cube_as_it_is_held() {
    let on = |name: &str, moves, scheme: &Scheme| {
        name.parse::<Goal>().unwrap().on(&stickers(moves), scheme)
    };
    assert_eq!(on("cross:white", "x", &Scheme::WESTERN), Ok("cross:B".parse().unwrap()));
    assert_eq!(on("cross:blue", "R", &Scheme::JAPANESE), Ok("cross:D".parse().unwrap()));
    assert!(on("xcross-fr:white", "x", &Scheme::WESTERN).unwrap_err().contains("is on B"));
    assert!(on("cross:black", "R", &Scheme::WESTERN).unwrap_err().contains("no black"));
}

#[test]
fn an_htr_is_what_half_turns_solve() {
    let [htr, from_dr] = ["htr", "htr-ud"].map(|name| name.parse::<Goal>().unwrap());
    let half_turns = Group::new("U2 R2 F2 D2 L2 B2".parse().unwrap());
    let (solved, mut random) = (Condition::solved(&Vec::from_iter(Slot::all())), Random::new(3));
    let keeping_dr = Vec::from_iter(from_dr.any_of[0].turns.faces_only().unwrap());
    for _ in 0..20 {
        let walk = Vec::from_iter((0..40).map(|_| keeping_dr[random.below(keeping_dr.len())]));
        let start = Cube::SOLVED.after_turns(&walk);
        let found = from_dr.shortest(&start, Turns::ALL, &Limits::new()).unwrap();
        let end = Cube::try_from(&start.stickers().after(found.moves())).unwrap();
        assert!(half_turns.reaches(&end, &solved));
    }
    // Three corners of one tetrad change places, and everything else is solved.
    let mut fake = Cube::SOLVED;
    fake.corners[..3].rotate_left(1);
    assert!(htr.any_of[0].aim.condition.is_met(&fake) && !htr.is_met(&fake));
    assert_eq!(shortest(&htr, &fake, "U2 R2 F2 D2 L2 B2"), Err(SolveError::Unreachable));
    assert!(
        shortest(&htr, &fake, "URFDLB").unwrap() <= shortest(&from_dr, &fake, "URFDLB").unwrap()
    );
    assert_eq!(shortest(&from_dr, &cube("R"), "URFDLB"), Err(SolveError::NeedsDr));
    assert_eq!(shortest(&"htr-all".parse().unwrap(), &cube("R U2"), "URFDLB"), Ok(2));
}

fn listed(goal: &Goal, cube: &Cube, sides: Sides, up_to: usize) -> Vec<Solution> {
    let (limits, mut found) = (Limits::new(), Vec::new());
    let search = GoalSearch::new(goal, cube, Turns::ALL, sides, &limits).unwrap();
    let mut take = |solution| {
        found.push(solution);
        Continue(())
    };
    search.each(Some(up_to), &mut take).unwrap();
    assert!(found.is_sorted_by_key(Solution::length));
    assert_eq!(search.first().unwrap().length(), found[0].length());
    assert_eq!(search.ties().unwrap().len(), found.iter().filter(|it| it.is_optimal()).count());
    found
}

/// Every sequence in which no face turns twice without another axis between, in every order.
fn sequences(up_to: usize) -> Vec<Vec<Turn>> {
    let longer = |path: &Vec<Turn>| Vec::from_iter(Turn::all().map(|t| [path, &[t][..]].concat()));
    let next = |level: &Vec<Vec<Turn>>| {
        let is_tidy = |path: &Vec<Turn>| tidied(path.iter().copied()).len() == path.len();
        Some(level.iter().flat_map(longer).filter(is_tidy).collect())
    };
    let mut levels = vec![vec![Vec::new()]];
    (0..up_to).for_each(|length| levels.extend(next(&levels[length])));
    levels.concat()
}

#[test]
fn a_list_has_each_solution_that_cannot_be_cut_short_once() {
    let sequences = sequences(4);
    let cases = [("eo", "F U"), ("eo-all", "R U F"), ("dr", "L R U"), ("xcross", "R U R'")];
    for (name, moves) in cases.into_iter().chain([("htr", "U R2"), ("222-all", "R U L D")]) {
        let (goal, start) = (name.parse::<Goal>().unwrap(), cube(moves));
        for sides in [Sides::Normal, Sides::Inverse, Sides::Both] {
            let is_met = |normal: &[Turn], inverse: &[Turn]| {
                goal.is_met(&start.after_turns(normal).inverse().after_turns(inverse))
            };
            let is_direct = |normal: &[Turn], inverse: &[Turn]| {
                let early = |(a, b): (usize, usize)| is_met(&normal[..a], &inverse[..b]);
                let (a, b) = (normal.len(), inverse.len());
                !(0..a).flat_map(|a| [(a, 0), (a, b)]).any(early)
                    && !(0..b).flat_map(|b| [(0, b), (a, b)]).any(early)
            };
            let mut expected = HashSet::new();
            for normal in sequences.iter().filter(|it| sides != Sides::Inverse || it.is_empty()) {
                let room = if sides == Sides::Normal { 0 } else { 4 - normal.len() };
                for inverse in sequences.iter().take_while(|it| it.len() <= room) {
                    if is_met(normal, inverse) && is_direct(normal, inverse) {
                        expected.insert([normal, inverse].map(|it| tidied(it.iter().copied())));
                    }
                }
            }
            if expected.is_empty() {
                continue;
            }
            for solution in listed(&goal, &start, sides, 4) {
                let written = solution.to_string();
                assert_eq!(&parse(&written, Size::THREE).unwrap(), solution.moves());
                let (normal, inverse) = written.split_once('^').unwrap_or((&written, ""));
                let [normal, inverse] = [normal, inverse].map(|part| {
                    let moves = parse(part, Size::THREE).unwrap();
                    Vec::from_iter(moves.iter().map(|it| Turn::new(it.side(), it.amount())))
                });
                assert!(is_direct(&normal, &inverse), "{name} {sides:?}: {written}");
                assert!(expected.remove(&[normal, inverse].map(tidied)), "{name}: {written}");
            }
            assert!(expected.is_empty(), "{name} {sides:?} lacks {expected:?}");
        }
    }
}

#[test]
fn tables_that_a_batch_shares_change_no_answer() {
    let shared: Goal = "dr".parse().unwrap();
    let solve = |goal: &Goal, cube| goal.shortest(&cube, Turns::ALL, &Limits::new()).unwrap();
    let cubes = Vec::from_iter(Random::new(4).cubes().take(6));
    let together = std::thread::scope(|scope| {
        let threads = Vec::from_iter(cubes.iter().map(|&c| {
            scope.spawn({
                let shared = &shared;
                move || solve(shared, c)
            })
        }));
        Vec::from_iter(threads.into_iter().map(|thread| thread.join().unwrap()))
    });
    for (&cube, solution) in cubes.iter().zip(together) {
        assert_eq!(solve(&"dr".parse().unwrap(), cube), solution);
    }
}

#[test]
fn the_answer_does_not_depend_on_the_threads() {
    let (goal, cube) = (Goal::from(Cube::SOLVED), cube("R U F' D2 L B' U2 R F"));
    let with = |threads| goal.shortest(&cube, Turns::ALL, &Limits::new().threads(threads));
    assert_eq!(with(1).unwrap().length(), 9);
    assert_eq!(with(1), with(3));
}

#[test]
fn two_faces_solve_what_two_faces_scrambled() {
    let scrambled = cube("(R U2 R' U R2 U' R U R2 U2 R' U' R U)2 R U' R2");
    let solution =
        Goal::from(Cube::SOLVED).shortest(&scrambled, "R,U".parse().unwrap(), &Limits::new());
    let solution = solution.unwrap();
    assert!(solution.moves().iter().all(|step| matches!(step.side(), Face::R | Face::U)));
    assert!(solution.is_optimal() && (12..=20).contains(&solution.length()));
}

#[test]
fn a_goal_out_of_reach_is_told_from_one_in_reach() {
    let solved = Goal::from(Cube::SOLVED);
    let t_perm = cube("R U R' U' R' F R2 U' R' U' R U R' F'");
    assert_eq!(shortest(&solved, &t_perm, "R,U"), Err(SolveError::Unreachable));
    assert_eq!(shortest(&solved, &cube("R"), "R2,U"), Err(SolveError::Unreachable));
    assert_eq!(shortest(&solved, &cube("R2 U"), "<R2, U'>"), Ok(2));
    assert_eq!(shortest(&solved, &cube("R"), "R"), Ok(1));
    let eo = "eo".parse().unwrap();
    assert_eq!(shortest(&eo, &cube("F"), "R U L D F2 B2"), Err(SolveError::Unreachable));
}

/// Half turns of two faces make twelve cubes, few enough to list.
#[test]
fn reach_agrees_with_a_list_of_a_small_group() {
    let group = Group::new("R2,U2".parse().unwrap());
    let members: Vec<Cube> = (0..12).map(|n| cube(&"R2 U2 ".repeat(6)[..3 * n])).collect();
    let mut random = Random::new(2);
    let mut verdicts = [0; 2];
    for _ in 0..300 {
        let slots: Vec<Slot> = Slot::all().filter(|_| random.below(5) == 0).collect();
        let start = members[random.below(12)] * Turn::from_index(random.below(18)).cube();
        let goal = Condition::solved(&slots);
        let is_reached = members.iter().any(|&member| goal.is_met(&(start * member)));
        assert_eq!(group.reaches(&start, &goal), is_reached);
        verdicts[usize::from(is_reached)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 30), "{verdicts:?}");
}

#[test]
fn each_limit_ends_the_search_in_its_own_error() {
    let with = |limits| Goal::from(Cube::SOLVED).shortest(&cube(SCRAMBLE), Turns::ALL, &limits);
    assert_eq!(with(Limits::new().max_length(4)), Err(SolveError::TooShort { max_length: 4 }));
    let hurried = with(Limits::new().time(Duration::from_millis(20)));
    assert!(matches!(hurried, Err(SolveError::GaveUp { best: None, .. })), "{hurried:?}");
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(with(Limits::new().cancel(&cancel)), Err(SolveError::Cancelled));
}

#[test]
fn a_target_that_fixes_every_piece_is_a_cube() {
    let text = stickers("R U F' y").to_string();
    assert_eq!(pattern(&text).unwrap().target(), Some(cube("R U F' y")));
    assert_eq!(pattern(&format!("??{}", &text[2..])).unwrap().target(), Some(cube("R U F' y")));
    assert_eq!(pattern(CROSS).unwrap().target(), None);
}

#[test]
fn a_target_that_no_cube_fits_is_refused() {
    assert_eq!(pattern("UUU"), Err(GoalError::StickerCount(3)));
    assert_eq!(pattern(&CROSS.replace('U', "R")), Err(GoalError::Centers));
    let with_edge = |colors: [char; 2]| {
        let mut letters: Vec<char> = Cube::SOLVED.stickers().to_string().chars().collect();
        [letters[7], letters[19]] = colors;
        pattern(&String::from_iter(letters))
    };
    assert_eq!(with_edge(['U', 'D']), Err(GoalError::NoSuchPiece("UF".to_owned())));
    assert_eq!(with_edge(['U', 'R']), Err(GoalError::Impossible));
    assert_eq!(with_edge(['F', 'U']), Err(GoalError::Impossible));
}

#[test]
fn a_bad_list_of_turns_names_its_fault() {
    assert_eq!("R,x".parse::<Turns>(), Err(GoalError::NotAFace('x')));
    assert_eq!("r,u".parse::<Turns>(), Err(GoalError::SmallLetters));
    assert_eq!("<M2, r, U, Fw'>".parse::<Turns>().unwrap().to_string(), "U,Rw,Fw,M2");
    assert_eq!(" , ".parse::<Turns>(), Err(GoalError::NoTurns));
    assert_eq!("U R F D L B".parse(), Ok(Turns::ALL));
}

/// A change to this count is a change to what the search visits, and has to be meant.
#[test]
fn a_fixed_search_visits_the_same_cubes() {
    let visited = |(name, sides): (&str, Sides)| {
        let goal: Goal = name.parse().unwrap();
        GoalSearch::new(&goal, &cube(SCRAMBLE), Turns::ALL, sides, &Limits::new())
            .unwrap()
            .ties()
            .unwrap();
        let count =
            |form: &Form| form.pruning(&Cube::SOLVED, Turns::ALL).unwrap().visited.load(Relaxed);
        goal.forms().map(count).sum::<u64>()
    };
    assert_eq!([("xcross", Sides::Normal), ("dr", Sides::Both)].map(visited), [245_940, 585_480]);
}
