//! The rules for the centres, and a step put into words.

use super::{FINISHED, Job, LAST_TWO, Plan, center};
use crate::cube::Face::{self, B, D, F, L, U};
use crate::cube::{Size, Stickers, sources};
use crate::tutor::reduction::{ReductionStep, Rule, Stage};
use crate::tutor::words::{Words, counted};

pub(in crate::tutor::reduction) const STAGE: Stage = Stage {
    id: "centers",
    title: "Centres",
    about: "Make each centre one colour, and ignore the edges and corners. Start with {first}, \
            then {last} opposite it. Hold those two at the left and right, and make the other \
            four in turn. A bar is one line of a centre: build it on the front, then put it on \
            top, inner bars first. On an odd cube the middle piece gives a face its colour. On an \
            even cube the corners show the order of the colours.",
    rules: &[JOIN, JOIN_AND_MEND, FREE, STORE, TRADE, SWAP],
    result: "Each centre is one colour.",
};

pub(super) const JOIN: Rule = Rule {
    name: "Join a piece to the bar",
    text: "A piece joins the bar by one slide across it. Its face is turned first, so that the \
           slide brings it to a gap in the bar.",
    algorithm: None,
    example: "Uw",
};

pub(super) const JOIN_AND_MEND: Rule = Rule {
    name: "Join a piece, and mend the rest",
    text: "A slide that breaks finished work is taken back. Before that, the bar turns out of its \
           way, and keeps the new piece.",
    algorithm: None,
    example: "Rw F Rw'",
};

pub(super) const FREE: Rule = Rule {
    name: "Free a piece",
    text: "A piece that no slide can bring to the bar is moved to an unfinished face first. From \
           there it joins like any other.",
    algorithm: None,
    example: "Rw' D Rw",
};

pub(super) const STORE: Rule = Rule {
    name: "Put the bar on top",
    text: "A whole bar goes on top in three moves: slide it up, turn the top twice, and slide \
           back. Its twin, if that is on top already, waits in the same layer.",
    algorithm: None,
    example: "Rw U2 Rw'",
};

pub(super) const TRADE: Rule = Rule {
    name: "Trade bars",
    text: "The last two centres trade bars while that helps. A good bar from the front takes the \
           place of a poorer one on top: slide it up, turn the top twice, and slide back.",
    algorithm: None,
    example: "Rw U2 Rw'",
};

pub(super) const SWAP: Rule = Rule {
    name: "Swap one piece",
    text: "When no trade helps, one piece is swapped at a time. It slides up, and the top turns \
           it into another layer. That layer slides up too, and the top turns back. Then the same \
           again, with both layers sliding down.",
    algorithm: Some("centre swap"),
    example: "Rw U Lw' U' Rw' U Lw U'",
};

impl Job {
    pub(super) fn step(&self, cube: &Stickers, plan: Plan, words: Words) -> ReductionStep {
        let (size, moves, bars) = (self.size, plan.moves(), self.bars(cube));
        let (after, origins) = (cube.after(&moves), sources(size, &moves));
        let (color, length) = (words.color(self.color()), size.get() - 2);
        let is_last = self.finished == LAST_TWO;
        let goes_up = is_last || self.fill(cube) == length;
        let old_bar: Vec<usize> = self.bar(cube, bars).collect();
        let mut ends: Vec<usize> =
            if goes_up { center(size, U).collect() } else { self.bar(&after, bars).collect() };
        ends.retain(|&end| {
            let is_new = match goes_up {
                true => origins[end] / size.area() == F.index(),
                false => !old_bar.contains(&origins[end]),
            };
            is_new && after[end] == self.color()
        });
        let is_bar = goes_up && plan.rule.algorithm.is_none();
        let name = format!("{color} {}", if is_bar { "bar" } else { "centre piece" });
        let number = format!("bar {} of {length}", bars + 1);
        let (title, find) = match (is_last, is_bar) {
            (true, true) => (
                format!("Trade a bar for the {color} centre"),
                format!(
                    "Find the bar on the front that has {}.",
                    counted(ends.len(), &format!("{color} piece"))
                ),
            ),
            (false, true) => (
                format!("Put {color} {number} on top"),
                format!("The {color} bar on the front is whole."),
            ),
            (true, false) => (
                format!("Swap a piece into the {color} centre"),
                locate(size, &name, origins[ends[0]]),
            ),
            (false, false) => {
                (format!("A piece for {color} {number}"), locate(size, &name, origins[ends[0]]))
            }
        };
        let on_top = self.count(&after, center(size, U));
        let result = match self.count(&after, self.bar(&after, bars)) {
            _ if on_top == length * length && is_last => STAGE.result.to_owned(),
            _ if on_top == length * length => format!("The {color} centre is finished."),
            _ if is_last => format!("The top has {on_top} of its {} pieces.", length * length),
            _ if goes_up => format!("The top has {} of its {length} bars.", self.bars(&after)),
            fill if fill == length => "The bar is whole.".to_owned(),
            fill => format!("The bar has {fill} of its {length} pieces."),
        };
        let finished = FINISHED[self.finished].iter().chain([&U]);
        ReductionStep {
            rule: plan.rule,
            rank: self.rank(cube),
            title,
            hold: (self.rotation, self.hold(bars, words)),
            find,
            turns: plan.turns.into_iter().map(|(text, moves)| (text.to_owned(), moves)).collect(),
            result,
            watched: vec![(name, ends)],
            colors: finished.map(|face| self.colors[face.index()]).collect(),
        }
    }

    /// What fixes the way that the cube is held.
    fn hold(&self, bars: usize, words: Words) -> String {
        let name = |face: Face| words.color(self.colors[face.index()]);
        let finished = match self.finished {
            0 => String::new(),
            1 => format!("the {} centre on the bottom, ", name(D)),
            2 => format!("the {} centre on the left, ", name(L)),
            _ => {
                format!("the {} centre on the left, the {} centre at the back, ", name(L), name(B))
            }
        };
        let front = match self.bench(bars) {
            _ if self.finished == LAST_TWO => format!("the {} one facing you", name(F)),
            U => "its middle bar growing there".to_owned(),
            _ => "its next bar facing you".to_owned(),
        };
        format!("{finished}the unfinished {} centre on top and {front}", name(U))
    }
}

/// "Find the white centre piece on the right face, in the second layer from the top and ..."
fn locate(size: Size, name: &str, index: usize) -> String {
    let face = Face::ALL[index / size.area()];
    let (right, down) = face.right_and_down();
    let layer = |line: usize, from: Face| match size.get() - line {
        back if back <= line => format!("layer {back} from the {}", from.opposite().name()),
        _ => format!("layer {} from the {}", line + 1, from.name()),
    };
    let row = layer(index % size.area() / size.get(), Face::toward(-down));
    let column = layer(index % size.get(), Face::toward(-right));
    format!("Find the {name} on the {} face, in {row} and {column}.", face.name())
}
