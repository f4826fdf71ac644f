//! The edges, one piece at a time and with one algorithm.
//!
//! The edge under way is held at the front-left. "Slide, flip, slide back" exchanges one of its
//! pieces for one of the front-right edge's, and breaks no other edge, so it serves to the end.
//! What is left when every edge has its own pieces is a parity.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::{ReductionStep, Rule, Stage, slide};
use crate::cube::Face::{self, B, D, F, L, R, U};
use crate::cube::geometry::Place;
use crate::cube::slots::EDGES;
use crate::cube::{Layers, Move, Size, Stickers, rotations, sources};
use crate::notation::parse;
use crate::solve::goal::Slot;
use crate::tutor::methods::parity::EDGE_PARITY;
use crate::tutor::position::Colors;
use crate::tutor::words::{Words, place};

pub(super) const STAGE: Stage = Stage {
    id: "edges",
    title: "Pair the edges",
    about: "Join the pieces with the same two colours into twelve edges. It does not matter where \
            an edge ends up. Turns of the outer faces break no edge and no centre, so use them \
            freely. On an odd cube the middle piece of an edge gives it its colours.",
    rules: &[PAIR, PARITY],
    result: "All twelve edges are whole. Turn only the outer faces now, and the cube is a 3x3.",
};

const FLIP: &str = "R F' U R' F";

const PAIR: Rule = Rule {
    name: "Pair a piece",
    text: "The edge waits at the front-left. Its missing piece comes to the front-right, as far \
           from the top as the gap is from the bottom. Then it is always the same: slide the gap \
           to the right, flip that edge, and slide back.",
    algorithm: Some("pairing flip"),
    example: "Uw' R F' U R' F Uw",
};

const PARITY: Rule = Rule {
    name: "Edge parity",
    text: "An edge that has all its pieces, but some of them flipped, is a parity. It is no \
           mistake, and pairing cannot mend the last such edge. It is held at the top-front, and \
           one long algorithm turns the layers that hold the flipped pieces.",
    algorithm: Some(EDGE_PARITY.name),
    example: EDGE_PARITY.moves,
};

/// The stickers of each piece of an edge, on these two faces. Those at the front-left run downwards.
fn pieces(size: Size, faces: [Face; 2]) -> impl Iterator<Item = [usize; 2]> {
    let (reach, [one, other]) = (size.get() as i8 - 1, faces.map(Face::normal));
    (1..reach).map(move |along| {
        let position = (one + other) * reach + one.cross(other) * (2 * along - reach);
        [one, other].map(|normal| Place { position, normal }.index(size))
    })
}

/// The colors of each piece of an edge.
struct Edge(Vec<[Face; 2]>);

impl Edge {
    fn at(cube: &Stickers, faces: [Face; 2]) -> Edge {
        Edge(pieces(cube.size(), faces).map(|piece| piece.map(|index| cube[index])).collect())
    }

    fn count(&self, colors: [Face; 2]) -> usize {
        self.0.iter().filter(|&&piece| piece == colors).count()
    }

    /// What the edge is to show: its middle piece, or the better matched of its middle two.
    fn model(&self) -> [Face; 2] {
        let [upper, lower] = [self.0.len() - 1, self.0.len()].map(|twice| self.0[twice / 2]);
        if self.count(lower) > self.count(upper) { lower } else { upper }
    }

    fn matching(&self) -> usize {
        self.count(self.model())
    }

    fn is_whole(&self) -> bool {
        self.matching() == self.0.len()
    }

    /// Whether it has all its own pieces, flipped or not.
    fn is_gathered(&self) -> bool {
        let [one, other] = self.model();
        self.count([one, other]) + self.count([other, one]) == self.0.len()
    }

    fn colors(&self) -> Colors {
        let mut colors = self.model();
        colors.sort();
        Colors(colors.into())
    }
}

fn edges(cube: &Stickers) -> impl Iterator<Item = Edge> {
    EDGES.into_iter().map(|faces| Edge::at(cube, faces))
}

/// The edges that are whole.
pub(super) fn paired(cube: &Stickers) -> impl Iterator<Item = Colors> {
    edges(cube).filter(Edge::is_whole).map(|edge| edge.colors())
}

/// Gathered edges count first, then the pieces of the best other one, then whole edges.
fn rank(cube: &Stickers) -> usize {
    let (gathered, others): (Vec<Edge>, Vec<Edge>) = edges(cube).partition(Edge::is_gathered);
    let best = others.iter().map(Edge::matching).max().unwrap_or(0);
    (8 * gathered.len() + best) * 16 + paired(cube).count()
}

/// For each edge but the front-left, lying either way, the fewest turns that bring it to the
/// front-right and keep the front-left one, with the place that it comes from.
static FETCHES: LazyLock<Vec<(Vec<Move>, Slot)>> = LazyLock::new(|| {
    let target = Slot::between(&[F, R]);
    let origin = |moves: &[Move]| sources(Size::THREE, moves)[target.sticker(Size::THREE, F)];
    let (mut found, mut next): (Vec<Vec<Move>>, _) = (vec![Vec::new()], 0);
    while let Some(rest) = found.get(next).cloned() {
        for step in
            [R, U, D, B].into_iter().flat_map(|face| [1, -1, 2].map(|by| Move::face(face, by)))
        {
            let moves = [&[step], &rest[..]].concat();
            if found.iter().all(|known| origin(known) != origin(&moves)) {
                found.push(moves);
            }
        }
        next += 1;
    }
    let slot = |moves: &[Move]| {
        let holds = |slot: &Slot| {
            slot.faces().iter().any(|&f| slot.sticker(Size::THREE, f) == origin(moves))
        };
        Slot::all().find(holds).unwrap_or(target)
    };
    found.iter().map(|moves| (moves.clone(), slot(moves))).collect()
});

/// The next step, unless every edge is whole.
pub(super) fn next(cube: &Stickers, words: Words) -> Option<ReductionStep> {
    pair(cube, words).or_else(|| parity(cube, words))
}

fn pair(cube: &Stickers, words: Words) -> Option<ReductionStep> {
    let size = cube.size();
    let holds = rotations().iter().map(|it| (it, Edge::at(&cube.after(it), [F, L])));
    let open = holds.filter(|(_, edge)| !edge.is_gathered());
    let (rotation, edge) = open.min_by_key(|(_, edge)| Reverse(edge.matching()))?;
    let (held, model, length) = (cube.after(rotation), edge.model(), edge.0.len());

    // The flip takes a piece to the other end of its edge, and turns it over.
    let (fetch, from, gap) = FETCHES
        .iter()
        .find_map(|(fetch, from)| {
            let offered = Edge::at(&held.after(fetch), [R, F]).0;
            let fits = |&gap: &usize| {
                edge.0[gap] != model && offered[length - 1 - gap] == [model[1], model[0]]
            };
            (0..length).find(fits).map(|gap| (fetch, *from, gap))
        })
        .expect("an edge that lacks a piece has a gap for one from another edge");
    let across = slide(size, U, gap + 2, -1);
    let flip = parse(FLIP, size).expect("an algorithm is well written").to_vec();
    let turns = vec![
        ("Bring it to the front-right".to_owned(), fetch.clone()),
        ("Slide the gap to the right".to_owned(), vec![across]),
        ("Do the pairing flip".to_owned(), flip),
        ("Slide back".to_owned(), vec![across.inverse()]),
    ];
    let after = turns.iter().fold(held, |cube, (_, moves)| cube.after(moves));
    let name = words.name(&edge.colors());
    let stickers: Vec<[usize; 2]> = pieces(size, [F, L]).collect();
    let joined = edge.0.iter().zip(&stickers).filter(|&(&piece, _)| piece == model);
    let layer = (gap + 2).min(length + 1 - gap);
    Some(ReductionStep {
        rule: &PAIR,
        rank: rank(cube),
        title: format!("A piece for the {name}"),
        hold: (
            rotation,
            format!("the {name} at the front-left, with {} facing you", words.color(model[0])),
        ),
        find: format!(
            "Its gap is in layer {layer} from the {}. The piece for it is in the edge at the {}.",
            across.side().name(),
            place(from)
        ),
        turns,
        result: result(&after, [F, L]),
        watched: vec![
            (format!("{name} piece"), stickers[gap].into()),
            (name, joined.flat_map(|(_, piece)| *piece).collect()),
        ],
        colors: Face::ALL.into(),
    })
}

fn parity(cube: &Stickers, words: Words) -> Option<ReductionStep> {
    let mut holds = rotations().iter().map(|it| (it, Edge::at(&cube.after(it), [U, F])));
    let (rotation, edge) = holds.find(|(_, edge)| !edge.is_whole())?;
    let flipped = (2..).zip(&edge.0[..edge.0.len() / 2]).filter(|(_, it)| **it != edge.model());
    let layers: Vec<u8> = flipped.map(|(layer, _)| layer).collect();
    let (outer, inner) = (layers[0], layers[layers.len() - 1]);
    let moved = |step: Move| match step.layers() {
        Layers::Range(2, 2) => {
            Move::new(step.side(), Layers::Range(outer, inner), step.amount().into())
        }
        _ => step,
    };
    let moves = parse(EDGE_PARITY.moves, cube.size()).expect("an algorithm is well written");
    let moves: Vec<Move> = moves.into_iter().map(moved).collect();
    let name = words.name(&edge.colors());
    let layers =
        if outer == inner { format!("layer {outer}") } else { "layers 2 and 3".to_owned() };
    Some(ReductionStep {
        rule: &PARITY,
        rank: rank(cube),
        title: format!("Edge parity: the {name}"),
        hold: (rotation, format!("the {name} at the top-front")),
        find: format!("Its flipped pieces are in {layers} from each end."),
        result: result(&cube.after(rotation).after(&moves), [U, F]),
        turns: vec![("Do the flip parity algorithm".to_owned(), moves)],
        watched: vec![(name, pieces(cube.size(), [U, F]).flatten().collect())],
        colors: Face::ALL.into(),
    })
}

fn result(cube: &Stickers, faces: [Face; 2]) -> String {
    let edge = Edge::at(cube, faces);
    match paired(cube).count() {
        12 => STAGE.result.to_owned(),
        count if edge.is_whole() => format!("The edge is whole. That makes {count} of 12."),
        _ if edge.is_gathered() => {
            "Some of its pieces are flipped. That is mended last.".to_owned()
        }
        _ => format!("The edge has {} of its {} pieces.", edge.matching(), edge.0.len()),
    }
}
