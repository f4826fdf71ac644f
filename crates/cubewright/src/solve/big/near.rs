//! Shortest solutions for cubes that are a few turns from solved, by meeting in the middle.

use std::collections::HashMap;

use xxhash_rust::xxh3::xxh3_64;

use super::block::BlockSet;
use crate::cube::{Move, Size, Stickers};
use crate::solve::lazy::OnceLock;

/// The cubes within this many turns of solved are listed: 120,000 of them on a 7x7.
const RADIUS: usize = 3;
/// Every solution of up to this length is found.
pub(super) const REACH: usize = RADIUS + 2;

/// The distance of each listed cube, by its [`key`].
type Distances = HashMap<u64, usize>;

/// A shortest solution, unless that has more than [`REACH`] turns.
pub(super) fn shortest(cube: &Stickers) -> Option<Vec<Move>> {
    static BY_SIZE: [OnceLock<Distances>; 4] = [const { OnceLock::new() }; 4];
    let distances = BY_SIZE[cube.size().get() - 4].get_or_init(|| distances(cube.size()));
    let distance = |cube: &Stickers| distances.get(&key(cube)).copied();
    let mut best: Option<(usize, Vec<Move>)> = None;
    walk(cube, REACH - RADIUS, &mut Vec::new(), &mut |cube, moves| {
        let length = distance(cube).map(|left| moves.len() + left);
        if let Some(length) =
            length.filter(|&it| best.as_ref().is_none_or(|(known, _)| it < *known))
        {
            best = Some((length, moves.to_vec()));
        }
    });
    let (length, mut moves) = best?;
    for left in (0..length - moves.len()).rev() {
        let (cube, mut steps) = (cube.after(&moves), BlockSet::every(cube.size()).map(Move::from));
        moves.push(steps.find(|&step| distance(&cube.after(&[step])) == Some(left))?);
    }
    Some(moves)
}

fn distances(size: Size) -> Distances {
    let mut distances = Distances::new();
    walk(&Stickers::solved(size), RADIUS, &mut Vec::new(), &mut |cube, moves| {
        let known = distances.entry(key(cube)).or_insert(RADIUS);
        *known = moves.len().min(*known);
    });
    distances
}

/// Visits a cube, and what up to `depth` more turns make of it.
fn walk(
    cube: &Stickers,
    depth: usize,
    moves: &mut Vec<Move>,
    visit: &mut dyn FnMut(&Stickers, &[Move]),
) {
    visit(cube, moves);
    for step in BlockSet::every(cube.size()).filter(|_| depth > 0).map(Move::from) {
        if moves
            .last()
            .is_none_or(|last| (last.side(), last.layers()) != (step.side(), step.layers()))
        {
            moves.push(step);
            walk(&cube.after(&[step]), depth - 1, moves, visit);
            moves.pop();
        }
    }
}

/// A hash of the stickers, with the colours numbered as they first appear. So it is the same for
/// every hold and scheme of the solved cube, and of what any turns make of that.
fn key(cube: &Stickers) -> u64 {
    let (mut numbers, mut count) = ([0; 6], 0);
    for color in cube.colors() {
        if numbers[color.index()] == 0 {
            count += 1;
            numbers[color.index()] = count;
            if count == 6 {
                break;
            }
        }
    }
    xxh3_64(&cube.colors().iter().map(|color| numbers[color.index()]).collect::<Vec<u8>>())
}
