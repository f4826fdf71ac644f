//! What a scan tells its caller.

use std::fmt::Display;

use serde::Serialize;

use super::arrange::Placement;
use super::assemble::centers;
use super::join::Spot;
use super::samples::Samples;
use super::search::{Account, Soundness};
use super::shortfall::{Flaw, Shortfall, naming};
use crate::cube::legality::Naming;
use crate::cube::slots::stickers_of;
use crate::cube::{Face, Size, Stickers};
use crate::scheme::{Color, Scheme};

const ORDINALS: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

const TURNS: [&str; 4] = [
    "",
    ", turned a quarter clockwise",
    ", turned upside down",
    ", turned a quarter anticlockwise",
];

/// A cube as read from pictures or readings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Scan {
    size: Size,
    facelets: Stickers,
    valid: bool,
    uncertain: Vec<usize>,
    scheme: Scheme,
    hold: String,
    placements: [Option<Placement>; 6],
    mirrored: bool,
    notes: Vec<String>,
    /// The faces whose pictures were not where or as they were asked for.
    #[serde(skip)]
    misplaced: Vec<(Face, Placement)>,
    /// The pictures that were left out or overruled.
    #[serde(skip)]
    flaws: Vec<(usize, Flaw)>,
}

impl Scan {
    pub(super) fn new(samples: &Samples, account: &Account) -> Scan {
        let (size, colors, stickers) =
            (samples.size, &account.fit.colors, account.stickers(samples.size));
        // For each face, the label of the colour that is to have its letter.
        let labels = <[Face; 6]>::try_from(Vec::from_iter(centers(size).map(|at| stickers[at])));
        let labels = labels.unwrap_or_else(|_| white_up_green_front(colors));
        let mut letters = Face::ALL;
        Face::ALL.into_iter().for_each(|face| letters[labels[face.index()].index()] = face);
        let stickers = stickers.iter().map(|label| letters[label.index()]).collect();
        let scheme = Scheme::new(labels.map(|label| colors[label.index()].clone()));
        let scheme = scheme.expect("the colours all differ");
        let facelets = Stickers::new(stickers).expect("there is a label for each sticker");
        let placements =
            account.arrangement.placements.map(|it| placement(samples, account, it.photo));
        let is_in_order = account.arrangement.is_in_order();
        let mut misplaced = Vec::from_iter(
            Face::ALL.into_iter().zip(placements).filter_map(|(face, it)| Some((face, it?))),
        );
        misplaced.retain(|(_, it)| samples.joining.is_as_asked && (it.turns > 0 || !is_in_order));
        misplaced.sort_by_key(|(_, placement)| placement.photo);
        Scan {
            size,
            hold: hold(&facelets, &scheme),
            facelets,
            valid: account.soundness == Soundness::Legal,
            uncertain: Vec::new(),
            scheme,
            placements,
            mirrored: account.arrangement.is_mirrored,
            notes: Vec::new(),
            misplaced,
            flaws: Vec::new(),
        }
        .despite(&[])
    }

    /// Marks more stickers as uncertain.
    pub(super) fn doubt(&mut self, stickers: impl IntoIterator<Item = usize>) {
        self.uncertain.extend(stickers);
        self.uncertain.sort_unstable();
        self.uncertain.dedup();
    }

    /// This scan, with notes on some flawed pictures.
    pub(super) fn despite(self, flaws: &[(usize, Flaw)]) -> Scan {
        let faces = ORDINALS.map(|ordinal| format!("the {ordinal} face given"));
        let names = if flaws.is_empty() { &faces[..] } else { &[] };
        Scan { flaws: flaws.to_vec(), ..self }.with_photo_names(names)
    }

    /// This scan, with notes that call the photos by these names, such as those of their files.
    #[must_use]
    pub fn with_photo_names(self, names: impl IntoIterator<Item = impl Display>) -> Scan {
        let names = Vec::from_iter(names);
        let name = naming(&names);
        let mut notes = Vec::from_iter(self.flaws.iter().map(|&(at, flaw)| flaw.note(at, &name)));
        let mirrored = "took the faces as mirror images, as a front camera saves them";
        notes.extend(self.mirrored.then(|| mirrored.to_owned()));
        notes.extend(self.misplaced.iter().map(|&(face, Placement { photo, turns })| {
            format!("took {} as the {}{}", name(photo), face.name(), TURNS[turns])
        }));
        let unseen = Face::ALL.into_iter().filter(|face| self.placements[face.index()].is_none());
        notes.extend(unseen.map(|face| {
            format!(
                "the {} was not seen, but the other five sides leave one way for it to be",
                face.name()
            )
        }));
        Scan { notes, ..self }
    }

    /// The cube. The colours of an odd size are named after its centres; on an even one, white is U
    /// and green is F.
    pub fn stickers(&self) -> &Stickers {
        &self.facelets
    }

    /// The cube with a colour's letter for each sticker.
    pub fn letters(&self) -> String {
        self.facelets.colors().iter().map(|&face| self.scheme[face].letter()).collect()
    }

    /// Whether the cube can be solved. If not, it was plainly seen that way.
    pub fn is_valid(&self) -> bool {
        self.valid
    }

    /// The indices of the stickers that were not plain to see, in rising order. Of one among several
    /// [readings](ScanError::Ambiguous), they include those in which another differs.
    pub fn uncertain(&self) -> &[usize] {
        &self.uncertain
    }

    /// The colour that each letter stands for, by its nearest everyday name.
    pub fn scheme(&self) -> &Scheme {
        &self.scheme
    }

    /// How to hold the real cube so that it is this one, as a sentence.
    pub fn hold(&self) -> &str {
        &self.hold
    }

    /// Where each of the faces U R F D L B is seen best, unless it was worked out from the others.
    pub fn placements(&self) -> [Option<Placement>; 6] {
        self.placements
    }

    /// Whether the photos were taken as mirror images. Each is flipped before it is turned.
    pub fn is_mirrored(&self) -> bool {
        self.mirrored
    }

    /// Sentences on what was assumed, worked out or left out.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

/// The picture that shows a side best, and the turns that make it upright as it is there.
fn placement(samples: &Samples, account: &Account, side: usize) -> Option<Placement> {
    let index = samples.best_of(side * samples.size.area())?.shot;
    let (shot, spot) = (&samples.shots.all[index], samples.joining.spot(index)?);
    let upright = Spot { turns: (4 + spot.turns - shot.tilt) % 4, ..spot };
    Some(Placement { photo: shot.picture, turns: account.arrangement.facing(upright).turns() })
}

/// An even size has no fixed centres, but one corner tells its hold just as well.
fn hold(cube: &Stickers, scheme: &Scheme) -> String {
    if cube.size().is_odd() {
        let [top, front] = [Face::U, Face::F].map(|face| scheme[face].name());
        return format!(
            "Hold the cube with the {top} centre on top and the {front} centre facing you."
        );
    }
    let corner = stickers_of(cube.size(), [Face::U, Face::F, Face::R]);
    let [top, front, right] = corner.map(|at| scheme[cube[at]].name());
    format!(
        "Hold the cube with the {top}, {front} and {right} corner at the top right of the front: {top} on top and {front} facing you."
    )
}

/// The labels on U R F D L B once a solved cube is held the usual way, as far as its colours allow.
fn white_up_green_front(colors: &[Color; 6]) -> [Face; 6] {
    let merit = |[up, _, front, ..]: &[Face; 6]| {
        (colors[up.index()] == Color::WHITE, colors[front.index()] == Color::GREEN)
    };
    Naming::IDENTITY.holds().map(Naming::colors).max_by_key(merit).unwrap_or(Face::ALL)
}

/// Why some samples give no cube. Photos are counted from 0, and from 1 in messages.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    /// There are this many samples, which suits no size.
    #[error(
        "there are {0} readings, but a 2x2 has 24 stickers, a 3x3 has 54, and larger cubes 96, 150, 216 or 294"
    )]
    Count(usize),
    /// The first of these photos shows another size of cube than the second, and than most.
    #[error("photos {} and {} show cubes of different sizes", .0 + 1, .1 + 1)]
    MixedSizes(usize, usize),
    /// These photos show one face, so another is missing.
    #[error("photos {} and {} show the same face", .0 + 1, .1 + 1)]
    SameFace(usize, usize),
    /// The pictures show too few sides, or contradict each other.
    #[error("{0}")]
    Incomplete(Box<Shortfall>),
    /// There are this many pictures, which is more than [`MAX_PICTURES`](super::MAX_PICTURES).
    #[error("there are {0} pictures, over the limit of {limit}", limit = super::MAX_PICTURES)]
    TooManyPictures(usize),
    /// The samples do not fall into the six colours of one cube.
    #[error(
        "the colours are too unclear to make a cube; check that the light is even and that all six faces are of one cube"
    )]
    Unclear,
    /// These cubes fit about equally well. There are two or more, and the likeliest is the first.
    #[error("the faces fit more than one cube: {}", numbered(.0))]
    Ambiguous(Vec<Scan>),
    /// A reading was [picked](super::pick) past the last, which has this number.
    #[error("there is no such reading of these faces; the last is number {0}")]
    NoSuchReading(usize),
}

fn numbered(scans: &[Scan]) -> String {
    let each = (1..).zip(scans).map(|(number, scan)| format!("{number} is {}", scan.letters()));
    Vec::from_iter(each).join(", ")
}

impl ScanError {
    /// A short, stable name for the kind of error, as it appears in JSON.
    pub fn kind(&self) -> &'static str {
        match self {
            ScanError::Count(_) => "sticker-count",
            ScanError::MixedSizes(..) => "mixed-sizes",
            ScanError::SameFace(..) => "same-face",
            ScanError::Incomplete(shortfall) => shortfall.kind(),
            ScanError::TooManyPictures(_) => "too-large",
            ScanError::Unclear => "unclear-colors",
            ScanError::Ambiguous(_) => "ambiguous",
            ScanError::NoSuchReading(_) => "no-such-reading",
        }
    }

    /// The message, with these names for the photos, such as those of their files.
    pub fn describe(&self, names: &[impl Display]) -> String {
        let name = naming(names);
        match *self {
            ScanError::SameFace(a, b) => format!("{} and {} show the same face", name(a), name(b)),
            ScanError::MixedSizes(odd, _) => format!("{} shows a cube of another size", name(odd)),
            ScanError::Incomplete(ref shortfall) => shortfall.describe(&name),
            _ => self.to_string(),
        }
    }

    /// The indices of the photos to take again, if the fault lies with some and not with all.
    pub fn photos(&self) -> Vec<usize> {
        match *self {
            ScanError::MixedSizes(odd, _) => vec![odd],
            ScanError::SameFace(first, second) => vec![first, second],
            ScanError::Incomplete(ref shortfall) => shortfall.photos(),
            _ => Vec::new(),
        }
    }
}
