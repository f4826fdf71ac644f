//! What is wrong with some pictures or missing from them, in words that a person can act on.

use std::fmt::{self, Display};
use std::ops::Range;

use super::assemble::centers;
use super::facing::{Facing, unturned};
use super::join::Joining;
use super::shots::Shots;
use crate::cube::{Face, Size};
use crate::scan::{Grid, View};
use crate::scheme::Scheme;

const NUMBERS: [&str; 7] = ["none", "one", "two", "three", "four", "five", "all"];

/// What to call the picture with an index.
pub(super) type Names<'a> = &'a dyn Fn(usize) -> String;

/// Names from a list, and numbers for any that it lacks.
pub(super) fn naming(names: &[impl Display]) -> impl Fn(usize) -> String {
    |picture| names.get(picture).map_or(format!("picture {}", picture + 1), |it| it.to_string())
}

/// Why a picture is of no use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    NoCube,
    /// It shows this size, where the picture with this index shows the other, as most do.
    OtherSize(Size, usize, Size),
    /// It fits nowhere on the cube that the others show.
    Misfit,
    /// One of its faces differs from what the others show there.
    Dissent,
}

impl Flaw {
    /// The flaws of some pictures, in their order.
    pub fn among(views: &[Option<&View>], shots: &Shots, joining: &Joining) -> Vec<(usize, Flaw)> {
        let flaw = |(picture, view): (usize, &Option<&View>)| {
            let own = shots.views.iter().find(|own| shots.all[own.start].picture == picture);
            let flaw = match (view, own.cloned()) {
                (None, _) => Flaw::NoCube,
                (Some(view), None) => {
                    Flaw::OtherSize(view.size(), shots.all[0].picture, shots.size)
                }
                (_, Some(own)) if own.clone().all(|shot| joining.spot(shot).is_none()) => {
                    Flaw::Misfit
                }
                (_, Some(mut own)) => {
                    own.any(|shot| joining.dissents(shots, shot)).then_some(Flaw::Dissent)?
                }
            };
            Some((picture, flaw))
        };
        views.iter().enumerate().filter_map(flaw).collect()
    }

    fn complaint(self, picture: usize, names: Names) -> String {
        let name = names(picture);
        match self {
            Flaw::NoCube => format!("{name}: no whole face of a cube is in view"),
            Flaw::OtherSize(size, other, usual) => {
                format!("{name} shows a {size}, but {} shows a {usual}", names(other))
            }
            Flaw::Misfit => format!("{name} does not fit the other pictures"),
            Flaw::Dissent => format!("{name} disagrees with the other pictures on a side"),
        }
    }

    /// What was done about it, if the other pictures were enough.
    pub fn note(self, picture: usize, names: Names) -> String {
        let name = names(picture);
        match self {
            Flaw::NoCube => format!("left out {name}, in which no whole face of a cube is in view"),
            Flaw::OtherSize(size, ..) => format!("left out {name}, which seems to show a {size}"),
            Flaw::Misfit => format!("left out {name}, which does not fit the other pictures"),
            Flaw::Dissent => {
                format!("overruled a side in {name}, on which other pictures disagree")
            }
        }
    }
}

/// Two pictures that show the same sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Repeat {
    pub pictures: [usize; 2],
    is_one_face: bool,
}

impl Repeat {
    /// The first among some shots.
    pub fn among(shots: &Shots, joining: &Joining) -> Option<Repeat> {
        let sides = |view: &Range<usize>| {
            let is_meant = |&shot: &usize| shot == shots.main(view) || !shots.is_square_on(view);
            let meant = view.clone().filter(is_meant);
            meant.map(|shot| Some(1 << joining.spot(shot)?.side)).sum::<Option<u8>>()
        };
        shots.views.iter().enumerate().find_map(|(nth, view)| {
            let own = sides(view)?;
            let earlier = shots.views[..nth].iter().find(|earlier| sides(earlier) == Some(own))?;
            let pictures = [earlier, view].map(|it| shots.all[it.start].picture);
            Some(Repeat { pictures, is_one_face: own.is_power_of_two() })
        })
    }
}

/// The sides to show next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    /// Those with the centres of these colours.
    Centers(Vec<String>),
    /// The three that the picture with this index hides.
    FarCorner(usize),
    /// Those that lie so in the picture with this index.
    Places(Vec<&'static str>, usize),
    /// Those that are not yet seen, of which no more can be said.
    Others,
}

impl Wanted {
    /// The sides that a joining lacks.
    pub fn of(views: &[Option<&View>], shots: &Shots, joining: &Joining) -> Wanted {
        let unseen = Vec::from_iter(Face::ALL.into_iter().filter(|it| !joining.seen[it.index()]));
        let is_laid = |view: &&Range<usize>| {
            (*view).clone().all(|shot| joining.spot(shot).is_some()) && !joining.has_loose_sides()
        };
        let corner = shots.views.iter().filter(is_laid).find(|view| view.len() == unseen.len());
        if let Some(view) = corner.filter(|_| unseen.len() == 3) {
            return Wanted::FarCorner(shots.all[view.start].picture);
        }
        if let Some(centers) =
            unseen_centers(shots.size, &sure_colors(views, shots, joining), joining)
        {
            return Wanted::Centers(
                centers.iter().map(|&it| Scheme::WESTERN[it].name().into()).collect(),
            );
        }
        let last = shots.views.iter().rfind(is_laid);
        let places = last.and_then(|view| {
            let spot = joining.front_of(shots, view)?;
            let facing = Facing::new(Face::ALL[spot.side], spot.turns);
            let places = unseen.iter().map(|&face| place(face, facing)).collect();
            Some(Wanted::Places(places, shots.all[view.start].picture))
        });
        places.unwrap_or(Wanted::Others)
    }

    fn advice(&self, unseen: usize, names: Names) -> String {
        match (self, unseen) {
            (Wanted::Centers(colors), 1) => format!("show the side with the {} centre", colors[0]),
            (Wanted::Centers(colors), _) => {
                format!("show the sides with the {} centres", listed(colors))
            }
            (Wanted::FarCorner(picture), _) => format!(
                "turn the cube over, and show the corner with the three sides that are hidden in {}",
                names(*picture)
            ),
            (Wanted::Places(places, picture), 1) => {
                format!("show the side that is {} in {}", places[0], names(*picture))
            }
            (Wanted::Places(places, picture), _) => {
                format!("show the sides that are {} in {}", listed(places), names(*picture))
            }
            (Wanted::Others, 1) => "show the side that is in none of them".to_owned(),
            (Wanted::Others, _) => "show the others, best two or three in a picture".to_owned(),
        }
    }
}

/// Where a face is for someone who sees the cube so.
pub(super) fn place(face: Face, facing: Facing) -> &'static str {
    let Facing { front, top } = facing;
    let places = [
        (front, "in front"),
        (top, "on top"),
        (top.opposite(), "underneath"),
        (facing.left(), "on the left"),
        (facing.left().opposite(), "on the right"),
    ];
    places.into_iter().find(|&(it, _)| it == face).map_or("at the back", |(_, place)| place)
}

/// For each sticker of the six sides, the usual colour that some of its shots are sure of and none
/// denies, by its face in the Western scheme.
pub(super) fn sure_colors(
    views: &[Option<&View>],
    shots: &Shots,
    joining: &Joining,
) -> Vec<Option<Face>> {
    let usable = views.iter().flatten().filter(|view| view.size() == shots.size);
    let grids: Vec<&Grid> = usable.flat_map(|view| view.faces()).collect();
    let (size, western) = (shots.size, Scheme::WESTERN);
    let color = |sticker: usize| {
        let mut sure = joining.on(sticker / size.area()).filter_map(|(shot, turns)| {
            let at = unturned(size.get(), sticker % size.area(), turns);
            let letter = char::from(grids[shot].colors().as_bytes()[at]);
            let color = Face::ALL.into_iter().find(|&face| western[face].letter() == letter);
            color.filter(|_| !grids[shot].uncertain().contains(&at))
        });
        sure.next().filter(|&first| sure.all(|other| other == first))
    };
    (0..size.stickers()).map(color).collect()
}

/// The usual colours that no seen side has at its centre, if those are all sure and all differ.
pub(super) fn unseen_centers(
    size: Size,
    colors: &[Option<Face>],
    joining: &Joining,
) -> Option<Vec<Face>> {
    let seen = Vec::from_iter(centers(size).filter_map(|at| colors[at]));
    let unseen = Vec::from_iter(Face::ALL.into_iter().filter(|color| !seen.contains(color)));
    (size.is_odd() && unseen.len() + joining.sides() == 6).then_some(unseen)
}

fn listed(words: &[impl AsRef<str>]) -> String {
    let words = Vec::from_iter(words.iter().map(AsRef::as_ref));
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// Why some pictures are not enough to make a cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortfall {
    pub(super) flaws: Vec<(usize, Flaw)>,
    /// Only among pictures that are too few to afford one.
    pub(super) repeat: Option<Repeat>,
    pub(super) lack: Lack,
}

/// What the pictures lack, once those with flaws are set aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Lack {
    /// They show only this many sides.
    Sides(usize, Wanted),
    /// Too many of them disagree.
    Agreement,
    /// Their faces are so alike that they overlap in too many ways.
    Overlap,
}

impl Shortfall {
    pub(super) fn kind(&self) -> &'static str {
        match (self.flaws.first().map(|(_, flaw)| flaw), &self.lack) {
            (Some(Flaw::OtherSize(..)), _) => "mixed-sizes",
            (_, Lack::Agreement) | (Some(Flaw::Misfit | Flaw::Dissent), _) => "contradiction",
            (Some(Flaw::NoCube), _) => "no-cube",
            _ if self.repeat.is_some() => "same-face",
            _ => "unseen-side",
        }
    }

    pub(super) fn photos(&self) -> Vec<usize> {
        let flawed = self.flaws.iter().map(|&(picture, _)| picture);
        self.repeat.into_iter().flat_map(|it| it.pictures).chain(flawed).collect()
    }

    pub(super) fn describe(&self, names: Names) -> String {
        let mut parts = Vec::from_iter(self.flaws.iter().map(|&(at, it)| it.complaint(at, names)));
        parts.extend(self.repeat.map(
            |Repeat { pictures: [a, b], is_one_face }| match is_one_face {
                true => format!("{} and {} show the same face", names(a), names(b)),
                false => format!("{} and {} show the same faces", names(a), names(b)),
            },
        ));
        parts.push(match &self.lack {
            Lack::Sides(0, _) => {
                "show the whole cube, with fingers clear of its stickers".to_owned()
            }
            Lack::Sides(1, wanted) => {
                format!("only one side is seen, so {}", wanted.advice(5, names))
            }
            Lack::Sides(seen, wanted) => {
                let advice = wanted.advice(6 - seen, names);
                format!("only {} of the six sides are seen, so {advice}", NUMBERS[*seen])
            }
            Lack::Agreement => "are they all of one cube, with no move made in between?".to_owned(),
            Lack::Overlap => {
                "the pictures overlap in too many ways, so show two opposite corners".to_owned()
            }
        });
        parts.join("; ")
    }
}

impl Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(&naming(&[""; 0])))
    }
}
