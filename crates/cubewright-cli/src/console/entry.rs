//! `read`: entering a real cube, face by face.
//!
//! The faces come in the order in which a hand finds them: round the sides, then top and bottom.
//! Held as asked, each is seen just as a facelet string lists it.

use cubewright::cube::{Face, Size, Stickers};
use cubewright::read::{Diagnosis, Reader, diagnose};
use cubewright::render::Picture;
use cubewright::scheme::Scheme;

use super::commands::split;
use super::screen::{BOLD, counted};
use super::{Console, Outcome, refusal};
use crate::output::Failure;
use crate::{draw, input, settings};

const ORDER: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];

/// A cube that is partly entered.
pub struct Entry {
    size: Size,
    /// The colours so far on each face. A face may come a row at a time.
    faces: [Vec<Face>; 6],
    /// The face that was typed last, and so is presumably still in front.
    in_front: Option<Face>,
    /// What is wrong with the cube, once all of it is there.
    diagnosis: Option<Diagnosis>,
}

impl Entry {
    fn new(size: Size, faces: [Vec<Face>; 6]) -> Entry {
        Entry { size, faces, in_front: None, diagnosis: None }
    }

    /// What the next line is about, for the prompt.
    pub fn subject(&self) -> &'static str {
        self.asked().map_or("repair", Face::name)
    }

    /// A face that is half done, or else the first that is not begun.
    fn asked(&self) -> Option<Face> {
        let unfinished = ORDER.into_iter().filter(|&face| !self.is_complete(face));
        unfinished.min_by_key(|face| self.faces[face.index()].is_empty())
    }

    fn is_complete(&self, face: Face) -> bool {
        self.faces[face.index()].len() == self.size.area()
    }

    /// The cube so far, and the stickers of it that are not known yet.
    fn so_far(&self) -> (Stickers, Vec<usize>) {
        let (mut stickers, mut unknown) = (Stickers::solved(self.size), Vec::new());
        for index in 0..self.size.stickers() {
            match self.faces[index / self.size.area()].get(index % self.size.area()) {
                Some(&color) => stickers[index] = color,
                None => unknown.push(index),
            }
        }
        (stickers, unknown)
    }

    /// Puts colours on a face after its first `kept`. They must end a row.
    fn put(&mut self, face: Face, kept: usize, colors: Vec<Face>) -> Outcome {
        let (row, room) = (self.size.get(), self.size.area() - kept);
        if colors.len() > room || !colors.len().is_multiple_of(row) {
            let (given, name) = (counted(colors.len(), "sticker"), face.name());
            return Err(refusal(format_args!(
                "that is {given}; the {name} face needs {room}{}, in rows of {row}",
                if kept > 0 { " more" } else { "" }
            )));
        }
        self.faces[face.index()].truncate(kept);
        self.faces[face.index()].extend(colors);
        self.in_front = Some(face);
        Ok(())
    }

    /// Takes back the face that is half done, or else the last whole one.
    fn take_back(&mut self) {
        let begun = ORDER.into_iter().filter(|face| !self.faces[face.index()].is_empty());
        if let Some(face) = begun.max_by_key(|&face| !self.is_complete(face)) {
            self.faces[face.index()].clear();
        }
        self.in_front = None;
    }

    /// How to bring a face to the front. It names the centres too, where they are known.
    fn hold(&self, face: Face, scheme: &Scheme) -> String {
        let is_next = self.in_front.is_some_and(|last| {
            self.is_complete(last) && ORDER.windows(2).any(|pair| pair == [last, face])
        });
        let motion = match face {
            Face::F => "Face the front. This is the first hold",
            Face::R | Face::B | Face::L if is_next => {
                "Turn the whole cube to the left, keeping the top on top"
            }
            Face::R => "From the first hold, turn the right side towards you",
            Face::B => "From the first hold, turn the back towards you, keeping the top on top",
            Face::L => "From the first hold, turn the left side towards you",
            Face::U => "Go back to the first hold, then tip the top towards you",
            Face::D => "Go back to the first hold, then tip the bottom towards you",
        };
        let above = match face {
            Face::U => Face::B,
            Face::D => Face::F,
            _ => Face::U,
        };
        match (self.center(face), self.center(above)) {
            (Some(facing), Some(above)) => {
                let (facing, above) = (&scheme[facing], &scheme[above]);
                format!("{motion}: the {facing} centre faces you, with the {above} centre on top.")
            }
            _ => format!("{motion}."),
        }
    }

    /// The centre of a face: as typed, or as expected while every centre typed has been so.
    fn center(&self, face: Face) -> Option<Face> {
        let typed = |face: Face| self.faces[face.index()].get(self.size.area() / 2).copied();
        let is_as_expected = Face::ALL.iter().all(|&f| typed(f).is_none_or(|center| center == f));
        typed(face).or(is_as_expected.then_some(face)).filter(|_| self.size.get() % 2 == 1)
    }
}

/// The colours on a line: the scheme's letters, with or without spaces, or its names.
pub(super) fn colors_in(text: &str, scheme: &Scheme) -> Result<Vec<Face>, Failure> {
    let with = |is_it: &dyn Fn(Face) -> bool| Face::ALL.into_iter().find(|&face| is_it(face));
    let lettered = |letter: char| {
        let is_like = |face| scheme[face].letter().to_lowercase().eq(letter.to_lowercase());
        with(&|face| scheme[face].letter() == letter).or_else(|| with(&is_like)).ok_or_else(|| {
            refusal(format_args!("`{letter}` is not a colour"))
                .with_details(format_args!("Type {}; or `stop`.", legend(scheme)))
        })
    };
    let mut colors = Vec::new();
    for word in text.split(|next: char| next.is_whitespace() || ",;/|".contains(next)) {
        match with(&|face| scheme[face].name().eq_ignore_ascii_case(word)) {
            Some(color) => colors.push(color),
            None => colors.extend(word.chars().map(lettered).collect::<Result<Vec<_>, _>>()?),
        }
    }
    Ok(colors)
}

pub(super) fn legend(scheme: &Scheme) -> String {
    Face::ALL.map(|face| format!("{} {}", scheme[face].letter(), scheme[face])).join(", ")
}

/// The same cube with its stickers named in the `usual` scheme, if that has all its colours. A saved
/// history has no colours of its own, so this is what lets it look the same when it is loaded.
pub fn renamed(stickers: &Stickers, own: &Scheme, usual: &Scheme) -> Option<Stickers> {
    let namesake = |&face| Face::ALL.into_iter().find(|&f| usual[f].name() == own[face].name());
    Stickers::new(stickers.colors().iter().map(namesake).collect::<Option<_>>()?).ok()
}

impl Console {
    pub(super) fn read(&mut self, stickers: &str) -> Outcome {
        if !stickers.is_empty() {
            return self.read_whole(stickers);
        }
        let (size, legend) = (self.size(), legend(&self.settings.scheme));
        self.screen.say(format_args!(
            "Type each face of your {size} as you see it, row by row from the top left, on one \
             line or several. The colours are {legend}."
        ));
        self.screen.say(CORRECTING);
        if size.get().is_multiple_of(2) {
            self.screen.say("Any side can be the front, but remember how you first hold the cube.");
        }
        self.entry = Some(Entry::new(size, Default::default()));
        self.ask_for_face();
        Ok(())
    }

    /// A cube on one line. If it has every sticker but is illegal, it can be corrected like any other.
    fn read_whole(&mut self, text: &str) -> Outcome {
        let scheme = &self.settings.scheme;
        let diagnosis = Reader::new().with_scheme(scheme.clone()).check(text);
        let faulty = diagnosis.ok().filter(|diagnosis| !diagnosis.is_valid());
        let Some(stickers) = faulty.and_then(|d| renamed(d.stickers()?, d.scheme(), scheme)) else {
            return self.start_from_text(text, None);
        };
        let faces = Face::ALL.map(|face| stickers.face(face).to_vec());
        self.entry = Some(Entry::new(stickers.size(), faces));
        self.review_entry();
        Ok(())
    }

    pub(super) fn continue_entry(&mut self, line: &str) -> Outcome {
        let Some(entry) = &mut self.entry else { return Ok(()) };
        let (word, rest) = split(line);
        // A face's single letter could be a colour's.
        let named = Some(word.trim_end_matches(':')).filter(|word| word.len() > 1);
        let named = named.and_then(|name| settings::face_named(name).ok());
        let colors = |text| colors_in(text, &self.settings.scheme);
        match (line.to_lowercase().as_str(), named, entry.asked()) {
            ("stop" | "cancel", ..) => return self.stop(),
            ("quit" | "exit", ..) => return self.quit(),
            ("" | "help" | "?", ..) => self.screen.say(CORRECTING),
            ("undo", ..) => entry.take_back(),
            (_, Some(face), _) => entry.put(face, 0, colors(rest)?)?,
            (_, None, Some(face)) => {
                entry.put(face, entry.faces[face.index()].len(), colors(line)?)?
            }
            (_, None, None) => return self.choose_repair(line),
        }
        self.review_entry();
        Ok(())
    }

    /// Asks for what is missing, or judges the whole cube.
    fn review_entry(&mut self) {
        let Some(entry) = &mut self.entry else { return };
        let (stickers, unknown) = entry.so_far();
        let scheme = &self.settings.scheme;
        match entry.asked() {
            Some(face) if !entry.faces[face.index()].is_empty() => {}
            Some(_) => {
                let picture = Picture::new(&stickers, scheme).gray_out(&unknown);
                self.screen.put(&draw::text(&picture, self.settings.view));
                self.ask_for_face();
            }
            None => match diagnose(&stickers, scheme) {
                diagnosis if diagnosis.is_valid() => self.start_from(stickers),
                diagnosis => {
                    self.screen
                        .say(format_args!("{BOLD}Check your cube{BOLD:#}, since {diagnosis}."));
                    self.screen.put(&input::report(&diagnosis, self.settings.view));
                    self.screen.say(choices(&diagnosis));
                    entry.diagnosis = Some(diagnosis);
                }
            },
        }
    }

    fn ask_for_face(&mut self) {
        if let Some(entry) = &self.entry
            && let Some(face) = entry.asked()
        {
            let number = ORDER.iter().take_while(|&&earlier| earlier != face).count() + 1;
            self.screen.heading(format_args!("\nFace {number} of 6: the {}", face.name()));
            self.screen.say(entry.hold(face, &self.settings.scheme));
        }
    }

    fn choose_repair(&mut self, line: &str) -> Outcome {
        let diagnosis = self.entry.as_ref().and_then(|entry| entry.diagnosis.clone());
        let diagnosis = diagnosis.expect("a whole cube that is still being entered has faults");
        let index = line.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let repair = index.and_then(|index| diagnosis.repairs().get(index));
        let repair = repair.ok_or_else(|| {
            refusal("that is not one of the choices").with_details(choices(&diagnosis))
        })?;
        self.start_from(repair.reading().stickers().clone());
        self.screen.say("Check that this is the cube in your hands.");
        Ok(())
    }
}

const CORRECTING: &str = "To correct a face, type its name: front, right, back, left, top or \
                          bottom. `undo` takes back the last one, and `stop` gives up.";

fn choices(diagnosis: &Diagnosis) -> &'static str {
    if diagnosis.repairs().is_empty() {
        "Type a face's name to enter it again, or `stop`."
    } else {
        "Type a repair's number to take it, a face's name to enter it again, or `stop`."
    }
}
