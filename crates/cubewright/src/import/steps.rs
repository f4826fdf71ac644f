//! One cube or many: lines of moves that may be the steps of one solve.
//!
//! A solve is written a step a line, each with a comment or a name, and often under its scramble. A
//! list of scrambles or algorithms may have comments too. What the comments say tells them apart.

use super::record::{Found, LONGEST_LINE};
use super::{Context, FileError};
use crate::cube::{Size, Stickers};
use crate::notation::stages::{Stage, StageKind};
use crate::notation::{self, Written};
use crate::read::evidence::Evidence;
use crate::read::shape::Shape;
use crate::read::weigh::{Cost, leaders};

/// What it costs to take several lines for one cube, and the weight of a sign that they are one.
const JOINING: Cost = 4;
const SIGN: Cost = 8;

/// The most lines in one solve. A lesson on a 7x7 has a tenth of that.
const MOST_STEPS: usize = 2000;

/// A line of moves.
#[derive(Debug)]
struct Step {
    found: Found,
    has_remark: bool,
    stage: Option<Stage>,
    is_scramble: bool,
}

impl Step {
    /// A line that has not been looked at, or that has no moves of its own.
    fn plain(found: Found) -> Step {
        Step { found, has_remark: false, stage: None, is_scramble: false }
    }
}

/// The lines that may yet turn out to be one solve.
#[derive(Debug, Default)]
pub(super) struct Steps {
    lines: Vec<Step>,
    bytes: usize,
    /// How many of them have been answered already, when the source went quiet.
    given: usize,
    /// Whether an insertion or a count of all the moves has shown that they belong together.
    is_one: bool,
    /// The stage that a comment on a line of its own has named for the next line.
    announced: Option<Stage>,
}

impl Steps {
    /// Takes a line, and adds to `settled` those that it shows to be complete.
    pub(super) fn push(&mut self, found: Found, settled: &mut Vec<Found>) {
        let text = found.text.as_deref().unwrap_or_default();
        if let [head] = &mut self.lines[..]
            && let Ok(above) = &mut head.found.text
            && self.given == 0
            && is_wrapped(above, text)
        {
            return above.push_str(text);
        }
        // Most files have no remarks at all, and their lines are parsed only by the reader.
        let announced = self.announced.take();
        if !may_have_remark(text) && announced.is_none() && !self.has_opened() {
            self.end(settled);
            let may_open_solve = text.contains(' ') || text.len() <= 2;
            return if may_open_solve {
                self.lines.push(Step::plain(found))
            } else {
                settled.push(found)
            };
        }
        if let [head] = &mut self.lines[..]
            && !head.has_remark
        {
            match head.found.text.as_deref().ok().and_then(survey) {
                Some(written) => head.is_scramble = is_long(&written),
                None => self.end(settled),
            }
        }
        self.bytes += text.len();
        let has_room = self.bytes < LONGEST_LINE && self.lines.len() < MOST_STEPS;
        if notation::is_insertion(text) && !self.lines.is_empty() && has_room {
            self.is_one = true;
            return self.lines.push(Step { has_remark: true, ..Step::plain(found) });
        }
        let Some(written) = survey(text) else {
            self.end(settled);
            return settled.push(found);
        };
        let remarks = || written.remarks.iter().map(|remark| &text[remark.span.clone()]);
        let leads = remarks().any(Stage::leads);
        let is_scramble = is_long(&written)
            && (!leads || Shape::of(&written).is_long_scramble() && self.stages() == 0);
        let stage = remarks().flat_map(Stage::all_in).next().or(announced).filter(|_| !is_scramble);
        let has_remark = !written.remarks.is_empty() || stage.is_some();
        let step = Step { found, has_remark, stage, is_scramble };
        if !has_room || !self.is_continued_by(&step) {
            self.end(settled);
        }
        self.lines.push(step);
    }

    fn is_continued_by(&self, step: &Step) -> bool {
        let Some(last) = self.lines.last() else { return false };
        let gap = step.found.line.saturating_sub(last.found.line);
        let first_stage = self.lines.iter().find_map(|it| it.stage);
        let starts_anew = gap > 1 && step.stage == first_stage && self.stages() > 1;
        match step.has_remark {
            _ if step.is_scramble => false,
            true => gap <= 3 && !starts_anew,
            false => gap == 1 && self.has_opened(),
        }
    }

    /// Takes a comment on a line of its own. One that counts the moves closes a solve.
    pub(super) fn comment(&mut self, comment: &str, settled: &mut Vec<Found>) {
        self.announced = announced_stage(comment);
        let is_count = |word: &str| {
            ["moves", "htm", "stm", "etm"].iter().any(|it| it.eq_ignore_ascii_case(word))
        };
        let words = Vec::from_iter(notation::stages::words(comment));
        if words.len() == 2 && words.iter().any(|it| is_count(it)) && self.stages() > 0 {
            self.is_one = true;
            self.end(settled);
        }
    }

    /// Whether some line has not been answered, and whether that may be the middle of a solve.
    pub(super) fn waiting(&self) -> Option<bool> {
        (self.given < self.lines.len()).then(|| self.stages() > 0)
    }

    /// Answers for the lines so far. If more steps follow, they get an answer for the whole solve.
    pub(super) fn pause(&mut self, settled: &mut Vec<Found>) {
        let [first, .., last] = &self.lines[..] else {
            settled.extend(self.lines[self.given..].iter().map(|step| step.found.clone()));
            return self.given = self.lines.len();
        };
        let fresh = &self.lines[self.given..];
        let line = fresh.first().map_or(0, |step| step.found.line);
        match leaders([(0, false), (self.cost_as_one(), true)])[..] {
            _ if fresh.is_empty() => {}
            [(_, false)] => settled.extend(fresh.iter().map(|step| step.found.clone())),
            [(_, true)] => {
                let label =
                    self.lines.iter().rev().find_map(|it| it.found.context.evidence.label.clone());
                let evidence = Evidence { label, is_joined: true, ..Evidence::default() };
                let (from, to) = (first.found.line, last.found.line);
                let note =
                    Some(format!("lines {from} to {to} were read as the steps of one solve"));
                let context = Context { evidence, note, place: None };
                settled.push(Found { line, text: Ok(self.joined()), context });
            }
            _ => settled.push(Found::refused(line, FileError::OneOrMany(last.found.line))),
        }
        self.given = self.lines.len();
    }

    /// Answers for the lines so far, which no others will join.
    pub(super) fn end(&mut self, settled: &mut Vec<Found>) {
        match self.lines.len() {
            1 => settled.extend(self.lines.drain(self.given..).map(|step| step.found)),
            _ => self.pause(settled),
        }
        self.lines.clear();
        (self.bytes, self.given, self.is_one) = Default::default();
    }

    /// Whether some line names a stage that only a solve has.
    fn has_opened(&self) -> bool {
        self.lines.iter().filter_map(|step| step.stage).any(|it| it.kind != StageKind::Memorized)
    }

    /// How many different stages are named, up to two.
    fn stages(&self) -> usize {
        let mut named = self.lines.iter().filter_map(|step| step.stage);
        named.next().map_or(0, |first| 1 + usize::from(named.any(|other| other != first)))
    }

    /// The cost of reading the lines as one cube, beside that of a cube a line.
    fn cost_as_one(&self) -> Cost {
        let first = &self.lines[0];
        let has_scramble = first.is_scramble || !first.has_remark;
        let steps = &self.lines[usize::from(has_scramble)..];
        let named = || steps.iter().filter_map(|step| step.stage);
        let opens = self.has_opened();
        let has = |name: &str| named().any(|stage| stage.name == name);
        // A solve has up to four pairs, and two looks at a last layer. A sheet has more.
        let is_sheet = ["oll", "pll", "perm", "zbll", "coll", "cmll", "cll"]
            .iter()
            .any(|name| named().filter(|stage| stage.name == *name).count() > 2);
        let has_first_layers = opens || has("f2l");
        let is_followed =
            |by: fn(&Step) -> bool| opens && steps[0].stage.is_some() && steps.iter().any(by);
        let goes_on = self.stages() > 1
            || has("step")
            || is_followed(|it| it.stage.is_none() && it.has_remark);
        let signs = match (goes_on, has_scramble) {
            _ if self.is_one || has_scramble && self.ends_solved() => SIGN,
            _ if is_sheet => 0,
            (true, _) if has_first_layers => SIGN,
            (true, _) if has("oll") && has("pll") || first.is_scramble => JOINING,
            _ if is_followed(|it| !it.has_remark) => JOINING,
            (false, true) if opens && steps.len() == 1 => SIGN,
            (false, true) if opens || first.is_scramble && self.stages() > 0 => JOINING,
            _ => 0,
        };
        JOINING - signs
    }

    fn ends_solved(&self) -> bool {
        let size = self.lines[0].found.text.as_deref().ok().and_then(survey);
        let size = size.and_then(|scramble| Shape::of(&scramble).suggests()?.size());
        let solved = Stickers::solved(size.unwrap_or(Size::THREE));
        notation::parse(&self.joined(), solved.size()).is_ok_and(|it| solved.after(&it).is_solved())
    }

    /// The lines as one text, each as far down as it was.
    fn joined(&self) -> String {
        let (mut text, mut line) = (String::new(), self.lines[0].found.line);
        for Step { found, .. } in &self.lines {
            text.extend(std::iter::repeat_n('\n', found.line.saturating_sub(line).min(3)));
            text.push_str(found.text.as_deref().unwrap_or_default());
            line = found.line;
        }
        text
    }
}

fn may_have_remark(text: &str) -> bool {
    text.bytes().any(|byte| matches!(byte, b'/' | b':' | b'#' | b'=' | b'(' | 0x80..))
}

/// Whether a line is indented to go on with a numbered one, as a long scramble does.
fn is_wrapped(above: &str, line: &str) -> bool {
    let is_numbered =
        || above.split_once(['.', ')']).is_some_and(|(it, _)| it.parse::<u32>().is_ok());
    let is_moves = |text| !may_have_remark(text) && survey(text).is_some();
    line.starts_with("  ")
        && !line.contains('.')
        && above.len() < 1000
        && is_numbered()
        && is_moves(above)
        && is_moves(line)
}

/// The stage that a short comment names. A face or a layer may as well be one of stickers.
pub(super) fn announced_stage(comment: &str) -> Option<Stage> {
    let is_short = notation::stages::words(comment).count() <= 3 && Stage::leads(comment);
    Stage::all_in(comment)
        .next()
        .filter(|it| is_short && !["face", "layer", "2x2", "2x2x2"].contains(&it.name))
}

/// Whether some moves are more like a scramble than like a step.
fn is_long(written: &Written) -> bool {
    let shape = Shape::of(written);
    shape.is_scramble() || written.tokens.len() >= 12 && shape.suggests().is_some()
}

/// A line as moves, unless it is a cube's stickers or several lines.
fn survey(text: &str) -> Option<Written> {
    let is_one_word = text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_alphabetic());
    let written = (!is_one_word && !text.contains('\n')).then(|| notation::survey(text))?;
    written.ok().filter(|written| !written.tokens.is_empty())
}

/// Whether a line is moves with a stage named beside them, and so no row of stickers.
pub(super) fn is_step(text: &str) -> bool {
    let names_stage = |written: Written| {
        let mut remarks = written.remarks.iter().map(|remark| &text[remark.span.clone()]);
        let is_spaced = written.tokens.iter().all(|token| !token.is_joined);
        is_spaced && written.tokens.len() != 9 && remarks.any(Stage::leads)
    };
    may_have_remark(text) && (notation::is_insertion(text) || survey(text).is_some_and(names_stage))
}
