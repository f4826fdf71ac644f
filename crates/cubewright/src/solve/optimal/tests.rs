//! An entry that is too high would give answers that solve the cube but are not shortest, so a small
//! table, built by the same code, is checked against plain searches.

use std::collections::{BTreeSet, HashMap};
use std::io::Read;
use std::sync::LazyLock;

use xxhash_rust::xxh3::{xxh3_64, xxh3_128};

use super::build::{Builder, Level};
use super::codebook::{GROUP, Group};
use super::coset::{CLASSES, Coset, INDEXER};
use super::*;
use crate::cube::turn::{Turn, TurnSet};
use crate::cube::{Cube, Random};
use crate::solve::build::BuildContext;
use crate::solve::memory::Memory;
use crate::solve::state::Keep;
use crate::solve::tables::Loaded;
use crate::solve::tables::tests::TINY;
use crate::solve::testing::{random_turns, scrambled};
use crate::solve::vector::Portable;
use crate::solve::{Cancel, Limits, TableLoader, TableStore};

/// Exact to five moves, and to seven with the larger base.
const SHALLOW: Shape = Shape { flip_bits: 2, base: 3 };
const DEEPER: Shape = Shape { flip_bits: 1, base: 5 };

static TABLE: LazyLock<OptimalTable> = LazyLock::new(|| built(DEEPER, Backend::detect()));

/// Cubes that some symmetries leave as they are.
const SYMMETRIC: [&str; 5] = [
    "U2 D2 R2 L2 F2 B2",
    "U D' R L' F B' U D'",
    "F2 B2 U D' R2 L2 U D'",
    "R L U2 R' L' F B U2 F' B'",
    "U D R2 L2 U' D'",
];

fn built(shape: Shape, backend: Backend) -> OptimalTable {
    let mut bytes = Vec::new();
    write(shape, backend, &BuildContext::new(&mut bytes, &Limits::new().threads(2), &|_| {}))
        .unwrap();
    assert_eq!(bytes.len() as u64, shape.parts().iter().sum::<u64>());
    let mut bytes = &bytes[..];
    let [near, entries, codebook] = shape.parts().map(|length| {
        let mut memory = Memory::zeroed(length as usize).unwrap();
        bytes.read_exact(&mut memory).unwrap();
        memory
    });
    OptimalTable::from_parts(shape, [near, entries], Some(codebook))
}

fn levels(depth: usize) -> Vec<Level> {
    let mut sink = std::io::sink();
    let context = BuildContext::new(&mut sink, &Limits::new(), &|_| {});
    Builder::new(Portable).levels(depth, &context).unwrap()
}

/// The entries of a table whose codes are below 3, as they are before the codebook has its way.
fn exact_codes(shape: Shape) -> HashMap<usize, u8> {
    let (builder, levels) = (Builder::new(Portable), levels(shape.base));
    let groups = (0..CLASSES).flat_map(|class| builder.row(shape, &levels, class)).enumerate();
    let mut codes = HashMap::new();
    groups.filter(|&(_, group)| group != Group::new([0; 3])).for_each(|(byte, group)| {
        codes.extend((byte * GROUP..).zip(group.codes()).filter(|&(_, code)| code < 3));
    });
    codes
}

fn coset(cube: &Cube) -> Coset {
    INDEXER.coset(Portable, (*cube).into())
}

fn bound(table: &OptimalTable, cube: &Cube) -> usize {
    let code = table.reader()(coset(cube).entry(table.shape.flip_bits) as usize);
    table.bounds()[usize::from(code)].into()
}

/// The reference: iterative deepening with nothing but the two lookups.
fn plain_search(cube: Cube) -> Vec<Vec<Turn>> {
    fn descend(
        cube: Cube,
        path: &mut Vec<Turn>,
        remaining: usize,
        found: &mut BTreeSet<Vec<Turn>>,
    ) {
        let is_too_far = |cube: Cube| {
            let near = &TABLE.near;
            bound(&TABLE, &cube) > remaining
                || remaining <= near.radius()
                    && !near.within(remaining).may_hold(coset(&cube).key())
        };
        if remaining == 0 {
            found.extend((cube == Cube::SOLVED).then(|| path.clone()));
        } else if !is_too_far(cube) && !is_too_far(cube.inverse()) {
            for turn in path.last().map_or(TurnSet::ALL, |&last| TurnSet::after(last)) {
                path.push(turn);
                descend(cube * turn.cube(), path, remaining - 1, found);
                path.pop();
            }
        }
    }
    let at = |length| {
        let mut found = BTreeSet::new();
        descend(cube, &mut Vec::new(), length, &mut found);
        Some(Vec::from_iter(found)).filter(|found| !found.is_empty())
    };
    (0..).find_map(at).unwrap()
}

/// Every shortest solution of a cube that needs at least two moves, and the nodes visited.
fn fast_search(cube: Cube, backend: Backend, threads: usize) -> (Vec<Vec<Turn>>, u64) {
    let limits = Limits::new().threads(threads);
    let state = SearchState::new(&cube, &limits, Keep::Ties);
    let mut search = Optimal::new(&state, backend, &TABLE);
    state.exhausted(1);
    while !state.is_settled() {
        assert!(search.exhaust(state.floor()));
    }
    (state.turns(), state.nodes())
}

/// Only a search of many millions of nodes has a job for each turn after a prefix, unless it is made to.
fn search_by_turn(cube: Cube, length: usize) -> Vec<Vec<Turn>> {
    let limits = Limits::new();
    let state = SearchState::new(&cube, &limits, Keep::Ties);
    let mut search = Optimal::new(&state, Backend::detect(), &TABLE);
    search.prefixes = prefix::prefixes(length.saturating_sub(2).clamp(1, 2), &search.symmetries);
    assert!(search.run(length, &prefix::jobs(&search.prefixes, length > 2)));
    state.turns()
}

/// The counts are those of Sebastiano Tronto's nissy.
#[test]
fn classes_and_levels_match_the_published_counts() {
    assert_eq!(INDEXER.classes.count(), CLASSES);
    let counts: Vec<usize> =
        levels(6).iter().map(|level| level.iter().map(Vec::len).sum()).collect();
    assert_eq!(counts, [1, 1, 4, 34, 333, 3_815, 45_382]);
}

/// Cubes are walked with no use of symmetry, so those with symmetric corners reach their entries by
/// every route.
#[test]
fn every_entry_is_the_true_distance_and_is_stored_no_higher() {
    let mut codes = HashMap::new();
    let mut level = vec![(Cube::SOLVED, TurnSet::ALL)];
    for distance in 0..=5 {
        for (cube, _) in &level {
            let entry = coset(cube).entry(SHALLOW.flip_bits) as usize;
            codes.entry(entry).or_insert(u8::saturating_sub(distance, SHALLOW.base as u8));
        }
        let children = |&(cube, next): &(Cube, TurnSet)| {
            next.map(move |turn| (cube * turn.cube(), TurnSet::after(turn)))
        };
        level = if distance < 5 { level.iter().flat_map(children).collect() } else { Vec::new() };
    }
    assert!(exact_codes(SHALLOW) == codes);
    let table = built(SHALLOW, Backend::Portable);
    assert!(codes.iter().all(|(&entry, &code)| table.reader()(entry) <= code));
}

/// The file is made again here, and its hash shows that it is the one that users have.
#[cfg(target_endian = "little")]
#[test]
fn a_file_in_the_first_version_gives_the_bounds_that_it_always_did() {
    let shape = Shape { flip_bits: 1, base: 1 };
    let exact = exact_codes(shape);
    let code_of_pair = |entry: usize| {
        [entry, entry ^ 1].map(|it| exact.get(&it).copied().unwrap_or(3)).into_iter().min().unwrap()
    };
    let mut file = TINY.make(&Limits::new(), drop).unwrap();
    file.truncate(file.len() - shape.parts()[2] as usize);
    let entries = &mut file[64 + shape.parts()[0] as usize..];
    entries.fill(u8::MAX);
    for &entry in exact.keys() {
        entries[entry / GROUP] &= !((3 ^ code_of_pair(entry)) << (entry % GROUP / 2 * 2));
    }
    let checksum = xxh3_128(&file[64..]);
    file[16] = 1;
    file[48..64].copy_from_slice(&checksum.to_le_bytes());
    assert_eq!(xxh3_64(&file), 14_030_739_533_613_537_830);

    let folder = tempfile::tempdir().unwrap();
    let (store, mut loader) = (TableStore::new(folder.path()), TableLoader::new(TINY).unwrap());
    std::fs::write(store.path(TINY), &file).unwrap();
    assert!(!store.build(TINY, &Limits::new(), drop).unwrap());
    loader.push(&file);
    for loaded in [store.load(TINY, &Cancel::new()).unwrap(), loader.finish().unwrap().1] {
        let Loaded::Optimal(table) = loaded else { panic!("it is an optimal table") };
        let mut entries = exact.keys().flat_map(|&entry| [entry, entry ^ 1, entry ^ 2]);
        assert!(entries.all(|entry| table.reader()(entry) == code_of_pair(entry)));
    }
}

#[test]
fn no_bound_exceeds_the_moves_that_made_a_cube() {
    let mut random = Random::new(2);
    for moves in (0..=8).cycle().take(5_000) {
        let cube = Cube::SOLVED.after_turns(&random_turns(&mut random, moves, TurnSet::ALL));
        for image in Symmetry::all().map(|symmetry| symmetry.cube(&cube)) {
            assert!(bound(&TABLE, &image) <= moves);
            assert!(moves >= DEEPER.base || TABLE.near.within(moves).may_hold(coset(&image).key()));
        }
    }
}

#[test]
fn the_fast_search_finds_the_same_solutions_as_the_plain_one() {
    let mut random = Random::new(3);
    let kinds = [TurnSet::ALL, TurnSet::ALL, TurnSet(0o070_077), TurnSet(TurnSet::HALF.0 | 0o7)];
    let mut cubes = SYMMETRIC.map(scrambled).to_vec();
    for (allowed, longest) in kinds.into_iter().zip([11, 9, 8, 7]) {
        let made = |moves| Cube::SOLVED.after_turns(&random_turns(&mut random, moves, allowed));
        cubes.extend((3..=longest).map(made));
    }
    for cube in cubes {
        let expected = plain_search(cube);
        assert_eq!(fast_search(cube, Backend::detect(), 1).0, expected);
        assert_eq!(fast_search(cube, Backend::Portable, 2).0, expected);
        assert_eq!(search_by_turn(cube, expected[0].len()), expected);
    }
}

#[test]
fn a_cube_its_inverse_and_its_images_have_as_many_solutions_of_one_length() {
    let cube = scrambled("R U2 F2 D L2 U' R2 B2 D2 F R'");
    let summary = |cube| {
        let (solutions, _) = fast_search(cube, Backend::detect(), 1);
        (solutions[0].len(), solutions.len())
    };
    let expected = summary(cube);
    for image in Symmetry::all().step_by(5).map(|symmetry| symmetry.cube(&cube)) {
        assert_eq!([summary(image), summary(image.inverse())], [expected; 2]);
    }
}

/// A change to this count is a change to what the search visits, and has to be meant.
#[test]
fn a_fixed_search_visits_the_same_nodes_on_every_backend() {
    let cube = scrambled("D2 F' R2 U L' B2 D R' F2 U' B L2");
    for backend in [Backend::detect(), Backend::Portable] {
        let (solutions, nodes) = fast_search(cube, backend, 1);
        assert_eq!((solutions[0].len(), nodes), (12, 304_245));
    }
}

#[test]
fn the_solver_proves_the_same_with_the_table_as_without() {
    let table = Some(built(DEEPER, Backend::detect()).into());
    let plain = crate::solve::Solver::new();
    let with_table = crate::solve::Solver { optimal: table, ..plain.clone() };
    let cube = scrambled("F U R' D2 B L U2 F' R D' B2 L'");
    let moves = |solver: &crate::solve::Solver| -> Vec<String> {
        let solutions = solver.solve_all(&cube, &Limits::new().threads(2)).unwrap();
        assert!(solutions.iter().all(|solution| solution.is_optimal()));
        solutions.iter().map(|solution| solution.moves().to_string()).collect()
    };
    assert_eq!(moves(&with_table), moves(&plain));
}
