//! What the look of some moves says about their puzzle.
//!
//! Each puzzle's scrambles have their own turns and length, and leave nearly every piece out of place,
//! which no algorithm does. Anything else is taken for a 3x3's moves until something says otherwise.

use self::Kind::*;
use super::puzzle::Puzzle;
use super::weigh::Cost;
use crate::cube::slots::{CORNERS, EDGES};
use crate::cube::turn::Turn;
use crate::cube::{Cube, Face, Layers, Size};
use crate::notation::{Token, Written};

/// What it costs to go against the shape of a scramble.
const AGAINST: Cost = 12;

/// What it costs to take moves of no special shape for another size than 3.
const UNUSUAL: Cost = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Plain,
    /// 7 to 11 turns of R, U and F, which are too few, or leave much of a 3x3 as it was.
    NearlyPocket {
        is_mixed: bool,
    },
    /// 9 to 11 turns of R, U and F that mix a cube. Competitions always use 11.
    Pocket {
        is_full: bool,
    },
    Classic,
    /// A scramble for one of these sizes.
    Big(&'static [usize]),
    /// Not a whole scramble, but turns that nobody writes for a 3x3.
    Layered,
    /// Thirds of turns of U, L, R and B, as on a Skewb.
    FourAxes {
        is_long: bool,
    },
    /// The same, and then some tips.
    Pyraminx,
    /// Turns of BL and BR among those of a cube.
    Octahedron,
    /// Many turns with names such as DR and DBL.
    ManyFaces,
    Huge,
}

/// The look of a text's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    kind: Kind,
    length: usize,
    /// The faces that turn, a bit each.
    faces: u8,
    depth: u8,
    has_slices: bool,
    has_half_turns: bool,
}

impl Token {
    fn is_face_turn(&self) -> bool {
        self.depth() == 1
    }

    pub(super) fn is_pocket_turn(&self) -> bool {
        self.is_face_turn() && [Face::R, Face::U, Face::F].contains(&self.step.side())
    }

    /// Whether it turns U, L, R or B once, either way.
    fn is_skewb_turn(&self) -> bool {
        self.times.abs() == 1 && self.depth() > 0 && ![Face::F, Face::D].contains(&self.step.side())
    }
}

impl Shape {
    /// The shape of all the moves, or else of the scramble on their first line.
    pub(crate) fn of(written: &Written) -> Shape {
        let whole = Shape::of_tokens(&written.tokens, written.has_brackets);
        let first = written.lines().next().filter(|_| written.line_ends.len() > 1);
        match first.map(|line| Shape::of_tokens(line, false).kind) {
            Some(kind @ Big(_)) => Shape { kind, ..whole },
            Some(kind @ Classic) if whole.kind == Plain => Shape { kind, ..whole },
            Some(kind @ Pocket { .. }) if whole.depth == 1 => Shape { kind, ..whole },
            _ => whole,
        }
    }

    pub(super) fn of_tokens(tokens: &[Token], has_brackets: bool) -> Shape {
        let turns = || tokens.iter().filter(|token| token.depth() > 0);
        let is_flat = !has_brackets && is_flat(tokens);
        let scrambled = is_flat.then(|| scramble_kind(tokens)).flatten();
        let unlike_classic = || is_layered(tokens, is_flat).then_some(Layered);
        let kind = foreign_kind(tokens).or(scrambled).or_else(unlike_classic);
        Shape {
            kind: kind.unwrap_or(Plain),
            length: tokens.len(),
            faces: faces(turns()),
            depth: turns().map(Token::depth).max().unwrap_or(0),
            has_slices: tokens.iter().any(|token| token.step.layers() == Layers::Slice),
            has_half_turns: turns().any(|token| token.step.amount() == 2),
        }
    }

    /// The cost of a size, or with none, of any other puzzle.
    pub(super) fn cost(&self, size: Option<Size>, is_scramble: bool) -> Cost {
        let layers = size.map(Size::get);
        let lacks_layers =
            layers.is_some_and(|n| n < self.depth.into() || n == 2 && self.has_slices);
        match (self.kind, layers) {
            _ if lacks_layers => 2 * AGAINST,
            (
                Pocket { .. } | NearlyPocket { is_mixed: true } | FourAxes { .. } | ManyFaces,
                Some(3),
            ) if is_scramble => AGAINST,
            (NearlyPocket { .. }, Some(2)) => UNUSUAL - 1,
            (Plain | NearlyPocket { .. } | Classic, Some(3)) => 0,
            (Plain | NearlyPocket { .. }, _) => UNUSUAL,
            (Pocket { .. }, Some(2)) => 0,
            (Pocket { is_full: true }, Some(3)) => 7,
            (Pocket { .. } | FourAxes { is_long: true } | ManyFaces, Some(3)) => 2,
            (FourAxes { is_long: false }, Some(3)) => -UNUSUAL,
            (Big(sizes), Some(layers)) if sizes.contains(&layers) => 0,
            (Big(_), Some(2 | 3)) => 20,
            (Big(_), Some(_)) => AGAINST + 2,
            (Layered, Some(4..)) => UNUSUAL,
            (Layered, Some(3)) => UNUSUAL + 1,
            (Layered, _) => 2 * UNUSUAL,
            (_, None) if self.other_puzzle().is_some() => 0,
            _ => AGAINST,
        }
    }

    /// The puzzle other than a cube whose scrambles look like this.
    pub(super) fn other_puzzle(&self) -> Option<&'static str> {
        match self.kind {
            FourAxes { .. } => Some("the Skewb or the Pyraminx"),
            Pyraminx => Some("the Pyraminx"),
            Octahedron => Some("the Face-Turning Octahedron"),
            ManyFaces => Some("a puzzle with more faces, such as the Megaminx"),
            Huge => Some("a cube larger than the 7x7"),
            _ => None,
        }
    }

    /// Whether the moves have only turns of this puzzle's scrambles, and those that no other's have.
    pub(super) fn resembles(&self, puzzle: &Puzzle) -> bool {
        let has_only = |allowed: &[Face]| self.faces & !bits(allowed.iter().copied()) == 0;
        match puzzle {
            Puzzle::Cube(Size::TWO) => self.depth == 1 && has_only(&[Face::R, Face::U, Face::F]),
            Puzzle::Cube(Size::THREE) => self.kind != Layered,
            Puzzle::Cube(size) => (2..=size.get().div_ceil(2)).contains(&self.depth.into()),
            Puzzle::Other(name) if name.contains("Skewb") || name.contains("Pyraminx") => {
                !self.has_half_turns && has_only(&[Face::U, Face::L, Face::R, Face::B])
            }
            Puzzle::Other(name) => !name.contains("Square-1") && !name.contains("Clock"),
            Puzzle::Unknown(_) => true,
        }
    }

    /// Whether there are enough moves to be sure that they are no scramble for this puzzle.
    pub(super) fn rules_out(&self, puzzle: &Puzzle) -> bool {
        self.length >= 5 && !self.resembles(puzzle)
    }

    /// Whether this is a whole scramble, of whichever puzzle.
    pub(crate) fn is_scramble(&self) -> bool {
        !matches!(self.kind, Plain | NearlyPocket { .. } | Layered | FourAxes { is_long: false })
    }

    /// Whether this is too long for a step of a solve, as well.
    pub(crate) fn is_long_scramble(&self) -> bool {
        self.is_scramble() && self.length >= 15
    }

    /// Whether the scrambles around it could change its puzzle.
    pub(crate) fn is_doubtful(&self) -> bool {
        match self.kind {
            Plain => {
                self.depth > 1 || !self.has_half_turns || self.resembles(&Puzzle::Cube(Size::TWO))
            }
            kind => matches!(kind, NearlyPocket { .. } | Pocket { .. } | FourAxes { .. } | Layered),
        }
    }

    /// The puzzle that this suggests for the lines around it.
    pub(crate) fn suggests(&self) -> Option<Puzzle> {
        let has_far_faces = !self.resembles(&Puzzle::Cube(Size::TWO));
        match self.kind {
            Pocket { .. } => Some(Puzzle::Cube(Size::TWO)),
            Classic => Some(Puzzle::Cube(Size::THREE)),
            Plain if self.length >= 7 && self.depth == 1 && has_far_faces => {
                Some(Puzzle::Cube(Size::THREE))
            }
            Big(&[layers]) => Size::new(layers).ok().map(Puzzle::Cube),
            _ => self
                .other_puzzle()
                .filter(|_| self.is_scramble())
                .map(|it| Puzzle::Other(it.into())),
        }
    }
}

fn bits(faces: impl Iterator<Item = Face>) -> u8 {
    faces.fold(0, |bits, face| bits | 1 << face.index())
}

fn faces<'a>(tokens: impl Iterator<Item = &'a Token>) -> u8 {
    bits(tokens.map(|token| token.step.side()))
}

fn axes(faces: u8) -> u32 {
    ((faces | faces >> 3) & 0b111).count_ones()
}

/// Whether a program could have written these: plain amounts, no slices, and nothing turned twice
/// running. A blindfold scramble may end in rotations.
fn is_flat(tokens: &[Token]) -> bool {
    let rotations = tokens.iter().rev().take(3).take_while(|it| it.step.layers() == Layers::All);
    let turns = &tokens[..tokens.len() - rotations.count()];
    let layers = |token: &Token| (token.step.side(), token.step.layers(), token.is_small);
    turns.iter().all(|token| token.depth() > 0 && [-1, 1, 2, 3].contains(&token.times))
        && turns.windows(2).all(|pair| layers(&pair[0]) != layers(&pair[1]))
}

/// A puzzle whose turns have names of two letters, each of which parses as two moves.
fn foreign_kind(tokens: &[Token]) -> Option<Kind> {
    let names = || tokens.windows(2).filter(|pair| pair[1].is_joined && pair[0].times == 1);
    let pairs = || names().map(|pair| [pair[0].step.side(), pair[1].step.side()]);
    let (joined, names) = (tokens.iter().filter(|token| token.is_joined).count(), pairs().count());
    let is_back = |pair: [Face; 2]| matches!(pair, [Face::B, Face::L | Face::R]);
    match tokens.len() - joined {
        _ if names < 2 || names < joined || !tokens.iter().all(Token::is_face_turn) => None,
        10.. if pairs().all(is_back) && tokens.iter().all(|it| it.times.abs() == 1) => {
            Some(Octahedron)
        }
        20.. if names >= 6 && pairs().all(|[one, _]| matches!(one, Face::B | Face::D)) => {
            Some(ManyFaces)
        }
        _ => None,
    }
}

fn scramble_kind(tokens: &[Token]) -> Option<Kind> {
    // A blindfold scramble ends in up to two turns that only change the hold.
    let depth = |tokens: &[Token]| tokens.iter().map(Token::depth).max().unwrap_or(0);
    let tokens = &tokens[..tokens.iter().rposition(|token| token.depth() > 0)? + 1];
    let usual = depth(&tokens[..tokens.len().saturating_sub(2)]);
    let body = &tokens[..tokens.iter().rposition(|token| token.depth() <= usual)? + 1];
    if let Some(kind) = four_axes_kind(tokens) {
        return Some(kind);
    }
    if usual > 1 {
        return big_kind(body, usual);
    }
    let quarters = || axes(faces(body.iter().filter(|token| token.step.amount() != 2)));
    if tokens.iter().all(Token::is_pocket_turn) {
        let is_varied = faces(body.iter()).count_ones() == 3 && body.iter().any(|it| it.times != 1);
        return match (body.len(), is_varied.then(|| disorder(body))) {
            (11, Some(disorder @ 1..)) => Some(Pocket { is_full: disorder > 2 }),
            (9 | 10, Some(3..)) => Some(Pocket { is_full: false }),
            (7..=11, disorder) => Some(NearlyPocket { is_mixed: disorder > Some(2) }),
            _ => None,
        };
    }
    (body.len() >= 15
        && faces(body.iter()).count_ones() >= 5
        && quarters() > 1
        && disorder(body) > 4)
        .then_some(Classic)
}

fn four_axes_kind(tokens: &[Token]) -> Option<Kind> {
    let tips = tokens.iter().filter(|token| token.is_small).count();
    let (body, rest) =
        tokens.iter().all(Token::is_skewb_turn).then(|| tokens.split_at(tokens.len() - tips))?;
    let has_tips = (1..=4).contains(&tips) && faces(rest.iter()).count_ones() as usize == tips;
    let is_varied = faces(body.iter()).count_ones() >= 3 && body.iter().any(|it| it.times != 1);
    match body.len() {
        _ if !is_varied || !rest.iter().all(|token| token.is_small) => None,
        25.. if body.iter().any(|token| token.has_w) => Some(Pyraminx),
        _ if !body.iter().all(Token::is_face_turn) => None,
        6.. if has_tips && (tips > 1 || disorder(body) > 2) => Some(Pyraminx),
        length @ 7.. if tips == 0 && disorder(body) > 2 => Some(FourAxes { is_long: length >= 9 }),
        _ => None,
    }
}

/// Competitions turn 40 to 48, 60, 80 and 100 times, and an even size's widest blocks from one side
/// only. A random state takes about 44, 72, 115 and 160 turns, from any side.
fn big_kind(body: &[Token], depth: u8) -> Option<Kind> {
    let wide = || body.iter().filter(|token| token.depth() > 1);
    let widest = faces(body.iter().filter(|token| token.depth() == depth));
    let (is_one_sided, has_all) = (widest & widest >> 3 == 0, widest.count_ones() == 6);
    let has_layers = wide().any(Token::is_numbered_capital);
    Some(Big(match (depth, body.len()) {
        _ if wide().count() < 4.max(body.len() / 12) || axes(faces(wide())) < 2 => return None,
        (2, _) if has_layers => return None,
        (2, 30..=52) if is_one_sided => &[4],
        (2, 38..=52) if wide().all(|token| token.has_w) => &[4],
        (2, 55..=84) if !is_one_sided && 4 * wide().count() > body.len() => &[5],
        (2, 30..) => &[4, 5],
        (3, 100 | 135..) if !is_one_sided => &[7],
        (3, 90..=100) if has_all => &[7],
        (3, 101..=130) => &[6],
        (3, 60..) if is_one_sided => &[6],
        (3, 60..) => &[6, 7],
        (4.., 100..) => return Some(Huge),
        _ => return None,
    }))
}

/// Whether the moves name inner layers, or are thick with wide turns on several axes.
fn is_layered(tokens: &[Token], is_flat: bool) -> bool {
    let count = |is: fn(&Token) -> bool| tokens.iter().filter(|token| is(token)).count();
    let (small, with_w) = (count(|token| token.is_small), count(|token| token.has_w));
    let wide = || tokens.iter().filter(|token| token.depth() > 1);
    let is_thick = tokens.len() >= 12
        && (is_flat || small == 0)
        && wide().count() >= 5.max(tokens.len() / 5)
        && small < tokens.len()
        && axes(faces(wide())) > 1
        && (!is_flat || with_w > 0 || tokens.len() >= 20);
    let has_both_forms =
        small > 0 && with_w > 0 && tokens.len() <= 25 || has_doubled_letter(tokens);
    let has_slices = tokens.iter().any(|token| token.step.layers() == Layers::Slice);
    tokens.iter().any(|token| token.has_layer_number && token.depth() > 1)
        || !has_slices
            && (is_thick || has_both_forms || is_flat && tokens.len() >= 36 && wide().count() > 2)
}

/// Whether a word is a capital and its own small letter, as `Rr` is.
fn has_doubled_letter(tokens: &[Token]) -> bool {
    let is_doubled = |(at, pair): (usize, &[Token])| {
        let is_alone = !pair[0].is_joined && tokens.get(at + 2).is_none_or(|next| !next.is_joined);
        let is_same = pair[0].step.side() == pair[1].step.side() && pair[0].times == 1;
        is_alone && is_same && pair[0].is_face_turn() && pair[1].is_small && pair[1].is_joined
    };
    tokens.windows(2).enumerate().any(is_doubled)
}

/// How many of a 3x3's pieces these face turns displace, outside the layer that holds most of them.
/// An algorithm has at most two, a pair.
pub(super) fn disorder(turns: &[Token]) -> usize {
    let made = turns.iter().filter(|token| token.step.amount() != 0);
    let turn =
        |cube, token: &Token| cube * Turn::new(token.step.side(), token.step.amount()).cube();
    let cube: Cube = made.fold(Cube::SOLVED, turn);
    let pieces = cube.corners.into_iter().zip(Cube::SOLVED.corners);
    let pieces = pieces.chain(cube.edges.into_iter().zip(Cube::SOLVED.edges));
    let places = CORNERS.iter().map(|it| &it[..]).chain(EDGES.iter().map(|it| &it[..]));
    let (mut displaced, mut in_layer) = (0, [0; 6]);
    for (_, place) in pieces.zip(places).filter(|((piece, home), _)| piece != home) {
        displaced += 1;
        place.iter().for_each(|face| in_layer[face.index()] += 1);
    }
    displaced - in_layer.into_iter().max().unwrap_or(0)
}
