//! The readings of a text of moves: each puzzle that it could be for, in each spelling.

use std::borrow::Cow;

use super::evidence::{Evidence, Label, Source};
use super::puzzle::Puzzle;
use super::shape::Shape;
use super::weigh::{self, Choice, Cost, leaders};
use super::{ReadError, Reader, Reading, pieces, variants};
use crate::cube::{Size, Stickers};
use crate::notation::{Spelling, Variant, Written};

/// A text that parses as moves, and all that is known of it.
pub(super) struct Moves<'a> {
    reader: &'a Reader,
    text: &'a str,
    survey: Written,
    shape: Shape,
    /// The label of the text or of its file, if there is one, comes first.
    labels: Vec<Label>,
    is_scramble: bool,
    is_joined: bool,
}

/// One reading.
enum Meaning<'a> {
    Cube(Size, Spelling, Cow<'a, Written>),
    OtherPuzzle,
    /// Each line is a scramble of its own.
    Several,
}

impl<'a> Moves<'a> {
    pub(super) fn new(
        reader: &'a Reader,
        text: &'a str,
        survey: Written,
        evidence: &'a Evidence,
    ) -> Moves<'a> {
        let own = Label::in_remarks(text, &survey).into_iter().chain(evidence.label.clone());
        let own = own.rev().max_by_key(Label::weight);
        // A size that is given and not contradicted leaves nothing for the shape to decide.
        let is_settled = reader.size.is_some() && own.is_none();
        let shape = if is_settled { Shape::of_tokens(&[], false) } else { Shape::of(&survey) };
        if let Some(seen) = evidence.own.as_ref().filter(|_| reader.size.is_none()) {
            seen.learn(text, shape);
        }
        let usual = reader.usual_size.map(|size| Label::new(Puzzle::Cube(size), Source::Usual));
        // A neighbor knows better than a session, unless it is a 3x3's, which all moves resemble.
        let is_heard = |neighbor: &Puzzle| match &own {
            Some(own) => {
                own.source == Source::Session
                    && ![&own.puzzle, &Puzzle::Cube(Size::THREE)].contains(&neighbor)
            }
            None => true,
        };
        let is_in_doubt = reader.size.is_none() && shape.is_doubtful();
        let (neighbor, among_scrambles) =
            is_in_doubt.then(|| evidence.neighbor()).flatten().unzip();
        let is_scramble = evidence.is_scramble || among_scrambles == Some(true);
        let neighbor = neighbor.filter(|it| is_heard(it) && shape.resembles(it));
        let neighbor = neighbor.map(|puzzle| Label::new(puzzle, Source::Neighbor));
        let labels = [own, neighbor, usual].into_iter().flatten().collect();
        Moves { reader, text, survey, shape, labels, is_scramble, is_joined: evidence.is_joined }
    }

    pub(super) fn read(&self) -> Result<Reading, ReadError> {
        if self.survey.has_brackets && pieces::are_cycles(self.text) {
            return Err(ReadError::Cycles);
        }
        let puzzles = self.puzzles();
        let (mut meanings, mut failure) = (Vec::with_capacity(puzzles.len()), None);
        for (cost, size) in puzzles {
            let Some(size) = size else {
                meanings.push((cost, Meaning::OtherPuzzle));
                continue;
            };
            match variants::spellings(self.text, &self.survey, size, self.reader.notation) {
                Ok(each) => meanings.extend(each.into_iter().map(|(more, (spelling, written))| {
                    (cost + more, Meaning::Cube(size, spelling, written))
                })),
                Err(error) => failure = failure.or(Some(error)),
            }
        }
        let mut meanings =
            Vec::from_iter(leaders(meanings).into_iter().map(|(_, meaning)| meaning));
        if self.may_be_several(meanings.first()) {
            meanings.push(Meaning::Several);
        }
        match (&meanings[..], failure) {
            ([], Some(error)) => Err(error.into()),
            ([Meaning::OtherPuzzle], _) => Err(ReadError::OtherPuzzle(self.other_puzzle())),
            ([Meaning::Cube(size, spelling, written)], _) => {
                Ok(self.reading(*size, *spelling, written))
            }
            _ => self.choose(&meanings),
        }
    }

    /// The sizes that no other clearly beats, with `None` for another puzzle.
    fn puzzles(&self) -> Vec<(Cost, Option<Size>)> {
        let weighed = || {
            let puzzles = Size::all().map(Some).chain([None]);
            leaders(puzzles.map(|size| (self.cost(size), size)))
        };
        let says_other = self.labels.iter().any(|label| matches!(label.puzzle, Puzzle::Other(_)));
        match self.reader.size {
            // A size says which cube, but makes none of a scramble that its file gives to a Skewb.
            Some(_) if says_other && matches!(weighed()[..], [(_, None)]) => vec![(0, None)],
            Some(size) => vec![(0, Some(size))],
            None => weighed(),
        }
    }

    fn cost(&self, size: Option<Size>) -> Cost {
        let labels = self.labels.iter().filter(|label| label.puzzle.size() == size);
        let weight: Cost = labels.filter(|label| !self.is_stale(label)).map(Label::weight).sum();
        self.shape.cost(size, self.is_scramble) - weight
    }

    /// Whether a label is a session's, from a time when it was used for another puzzle.
    fn is_stale(&self, label: &Label) -> bool {
        let has_neighbor = || self.labels.iter().any(|other| other.source == Source::Neighbor);
        label.source == Source::Session && (self.shape.rules_out(&label.puzzle) || has_neighbor())
    }

    /// Whether every line is a whole scramble, and the second is not the solution of the first.
    fn may_be_several(&self, likeliest: Option<&Meaning>) -> bool {
        let Some(Meaning::Cube(size, _, written)) = likeliest else { return false };
        let is_scramble = |line| Shape::of_tokens(line, false).is_scramble();
        !self.is_joined
            && written.line_ends.len() > 1
            && !written.has_brackets
            && written.lines().all(is_scramble)
            && !Stickers::solved(*size).after(&written.moves).is_solved()
    }

    fn other_puzzle(&self) -> String {
        let label = self.labels.iter().find(|it| it.puzzle.size().is_none() && !self.is_stale(it));
        match (label.map(|label| &label.puzzle), self.shape.other_puzzle()) {
            (Some(Puzzle::Other(name)), _) => name.clone(),
            (_, Some(name)) => name.to_owned(),
            (Some(Puzzle::Unknown(name)), _) => format!("the unknown puzzle {name}"),
            _ => "another puzzle".to_owned(),
        }
    }

    fn reading(&self, size: Size, spelling: Spelling, written: &Written) -> Reading {
        let given = self.reader.notation.is_some();
        let said = spelling.variants().filter(|&it| !given || it != Variant::SmallIsSlice);
        let spelt =
            said.map(|variant| format!("read with {}", variants::in_words(variant, true).0));
        Reading::of_moves(size, self.reader.scheme.clone(), written)
            .with_notes(self.note_on_size(size).into_iter().chain(spelt))
    }

    /// How the size was worked out, unless it was plainly given or is the usual one.
    fn note_on_size(&self, size: Size) -> Option<String> {
        let label = self.labels.first().filter(|label| !matches!(label.puzzle, Puzzle::Unknown(_)));
        let reason = match label.map(|label| (label.source, label.puzzle.size() == Some(size))) {
            Some((Source::Record | Source::Heading, false)) if self.reader.size.is_some() => {
                "as was asked, in place of the size that it names"
            }
            _ if self.reader.size.is_some() => return None,
            Some((Source::Session, false)) => "by its shape; its session names another puzzle",
            Some((Source::Record | Source::Session | Source::Usual, true)) => return None,
            _ if size == self.reader.usual_size.unwrap_or(Size::THREE) => return None,
            Some((Source::Heading | Source::Hint, true)) => "as its heading or comment says",
            _ => "by its shape",
        };
        Some(format!("read as a {size}, {reason}"))
    }

    /// Describes each reading by what sets it apart from the others.
    fn choose(&self, meanings: &[Meaning]) -> Result<Reading, ReadError> {
        let cubes = || {
            meanings.iter().filter_map(|meaning| match meaning {
                Meaning::Cube(size, spelling, _) => Some((*size, *spelling)),
                _ => None,
            })
        };
        let has = |wanted: fn(&Meaning) -> bool| meanings.iter().any(wanted);
        let describe = |size: Size, spelling: Spelling| {
            let mut parts = Vec::new();
            if has(|it| matches!(it, Meaning::OtherPuzzle))
                || cubes().any(|(other, _)| other != size)
            {
                parts.push((format!("as a {size}"), format!("add --size {}", size.get())));
            }
            let differs = |variant: &Variant| {
                cubes().any(|(other, its)| {
                    other == size && its.has(*variant) != spelling.has(*variant)
                })
            };
            for variant in Variant::ALL.into_iter().filter(differs) {
                let (phrase, choose) = variants::in_words(variant, spelling.has(variant));
                parts.push((format!("with {phrase}"), choose.to_owned()));
            }
            if has(|it| matches!(it, Meaning::Several)) {
                parts.push(("as one sequence".to_owned(), "add --join".to_owned()));
            }
            parts.dedup();
            let (phrases, ways): (Vec<String>, Vec<String>) = parts.into_iter().unzip();
            (phrases.join(" "), ways.join(", and "))
        };
        let choice = |meaning: &Meaning| match meaning {
            Meaning::Cube(size, spelling, written) => {
                let (description, choose) = describe(*size, *spelling);
                let reading = Reading::of_moves(*size, self.reader.scheme.clone(), written);
                Choice::new(description, choose, Some(reading))
            }
            Meaning::OtherPuzzle => {
                let description = format!("as a scramble for {}", self.other_puzzle());
                Choice::new(description, "which is not supported".into(), None)
            }
            Meaning::Several => {
                Choice::new("as a cube a line".into(), "add --each-line".into(), None)
            }
        };
        Ok(weigh::decide(meanings.iter().map(choice).collect())?)
    }
}
