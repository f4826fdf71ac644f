//! Sizes 4 to 7, made into a 3x3 as people do it: the centres bar by bar, and then the edges.
//!
//! Each step is found from the stickers alone and raises a rank that no step lowers. So the plan
//! ends, and planning again from any cube keeps the work that has been done.

mod centers;
mod edges;
mod parity;

pub(super) use parity::{around_parities, parities, parity_rules, parity_stages, widened};

use super::First;
use super::lesson::{Paragraph, Piece, Step, Task, Topic};
use super::methods::Work;
use super::position::{Colorings, colorings, reduced_colors};
use super::words::{Words, sentences};
use super::writer::Writer;
use crate::cube::{Face, Illegal, Layers, Move, Sequence, Size, Stickers, sources};

/// A stage of the reduction.
pub(super) struct Stage {
    pub(super) id: &'static str,
    pub(super) title: &'static str,
    pub(super) about: &'static str,
    pub(super) rules: &'static [Rule],
    pub(super) result: &'static str,
}

/// A thing to remember, which a step and the sheet tell in the same words.
pub(super) struct Rule {
    pub(super) name: &'static str,
    pub(super) text: &'static str,
    /// The name of its algorithm, if it has one.
    pub(super) algorithm: Option<&'static str>,
    /// Its moves for the second layer.
    pub(super) example: &'static str,
}

pub(super) const STAGES: [Stage; 2] = [centers::STAGE, edges::STAGE];

/// A big cube that is not a 3x3 yet.
pub(super) struct Reduction {
    pub(super) first: Face,
    /// Whether the first color is the one that is furthest on.
    pub(super) is_started: bool,
    colorings: Colorings,
}

/// One step, with its words.
struct ReductionStep {
    rule: &'static Rule,
    rank: usize,
    title: String,
    /// The rotations that come first, and what is true after them.
    hold: (&'static Sequence, String),
    /// What to look for once the cube is held.
    find: String,
    /// What to turn, each with its purpose.
    turns: Vec<(String, Vec<Move>)>,
    result: String,
    /// The name of each piece to watch, and where its stickers are afterwards.
    watched: Vec<(String, Vec<usize>)>,
    /// The colors whose centre pieces matter. Edges matter once all six do.
    colors: Vec<Face>,
}

/// The names of a big cube's whole centres, and of its whole edges if they count yet.
pub(super) fn whole_parts(stickers: &Stickers, task: &Task, words: Words) -> Vec<String> {
    if stickers.size() <= Size::THREE {
        return Vec::new();
    }
    let centers = Face::ALL.into_iter().filter_map(|face| centers::whole(stickers, face));
    let edges = edges::paired(stickers).filter(|_| task.unit > 0).map(|edge| words.name(&edge));
    centers.map(|color| format!("{} centre", words.color(color))).chain(edges).collect()
}

impl Reduction {
    /// There is none for a 2x2, a 3x3 or a big cube that turns like one.
    pub(super) fn needed(
        stickers: &Stickers,
        first: First,
        usual: Face,
    ) -> Result<Option<Reduction>, Illegal> {
        if stickers.size() <= Size::THREE {
            return Ok(None);
        }
        stickers.validate()?;
        if reduced_colors(stickers).is_some() {
            return Ok(None);
        }
        let colorings = colorings(stickers).expect("a legal cube has a scheme");
        let finished = |color| centers::finished(stickers, &colorings, color);
        let furthest = Face::ALL.into_iter().max_by_key(|&color| (finished(color), color == usual));
        let first = if let First::Color(color) = first { color } else { furthest.unwrap_or(usual) };
        let is_started = finished(first) > finished(usual);
        Ok(Some(Reduction { first, is_started, colorings }))
    }

    /// The color opposite the first.
    pub(super) fn last(&self) -> Face {
        let upright = self.colorings.iter().find(|colors| colors[Face::D.index()] == self.first);
        upright.expect("any colour can be at the bottom")[Face::U.index()]
    }

    pub(super) fn tell(&self, writer: &mut Writer) {
        while let Some(step) = centers::next(&writer.stickers, &self.colorings, writer.words) {
            step.tell(0, writer);
        }
        while let Some(step) = edges::next(&writer.stickers, writer.words) {
            step.tell(1, writer);
        }
    }
}

impl ReductionStep {
    fn tell(self, unit: usize, writer: &mut Writer) {
        let (stage, size) = (&STAGES[unit], writer.stickers.size());
        let (rule, (rotation, held)) = (writer.words.fill(self.rule.text), self.hold);
        let hold = match rotation.is_empty() {
            true => format!("Keep {held}."),
            false => format!("Turn the whole cube ({rotation}) to have {held}."),
        };
        let mut lines = vec![
            Paragraph::new(Topic::Rule, rule.clone(), []),
            Paragraph::new(Topic::Hold, hold.clone(), rotation.clone()),
            Paragraph::new(Topic::Find, self.find.clone(), []),
        ];
        for (purpose, moves) in self.turns.into_iter().filter(|(_, moves)| !moves.is_empty()) {
            let moves = Sequence::from(moves);
            lines.push(Paragraph::new(Topic::Moves, format!("{purpose}: {moves}."), moves));
        }
        lines.push(Paragraph::new(Topic::Result, self.result, []));
        let hints = [sentences(&[&hold, &self.find]), rule.clone()];
        let step = writer.step(Some(stage.about), lines, hints);

        let (origins, unturned) = (sources(size, &step.moves), sources(size, rotation));
        let piece = |(name, ends): (String, Vec<usize>)| Piece {
            name,
            stickers: ends.iter().map(|&index| origins[index]).collect(),
            destination: ends.iter().map(|&index| unturned[index]).collect(),
        };
        let matters = |index: usize| match borders(size, index) {
            0 => self.colors.contains(&step.facelets[index]),
            1 => unit > 0,
            _ => false,
        };
        writer.push(Step {
            stage: stage.id,
            title: self.title,
            algorithm: self.rule.algorithm,
            pieces: self.watched.into_iter().map(piece).collect(),
            ignored: (0..size.stickers()).filter(|&index| !matters(index)).collect(),
            task: Task {
                unit,
                work: Work::Gain,
                principle: rule,
                rank: self.rank,
                ..Task::default()
            },
            ..step
        });
    }
}

/// How many borders of its face a sticker lies on: none for a centre piece, and two for a corner.
fn borders(size: Size, index: usize) -> usize {
    let (row, column) = (index % size.area() / size.get(), index % size.get());
    [row, column].into_iter().filter(|&line| line == 0 || line == size.get() - 1).count()
}

/// A turn of one inner layer, counted from 1 at `face` and named after the nearer face. The second
/// layer takes the outer one along, which is easier on the hands and spoils nothing.
fn slide(size: Size, face: Face, layer: usize, amount: i32) -> Move {
    match layer {
        _ if 2 * layer > size.get() + 1 => {
            slide(size, face.opposite(), size.get() + 1 - layer, -amount)
        }
        2 => Move::new(face, Layers::Range(1, 2), amount),
        _ => Move::new(face, Layers::Range(layer as u8, layer as u8), amount),
    }
}
