//! Entering a real cube from pictures.

use std::num::NonZero;

use cubewright::scan::{self, Grid, Photo, Placement, Sample, ScanError};
use cubewright::scheme::Scheme;
use serde::{Deserialize, Serialize};

use super::{Context, Request};
use crate::Error;
use crate::entered::{Entered, painted};

pub(crate) struct FindGrid(pub(crate) Photo);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct FoundGrid {
    grid: Option<Grid>,
}

impl Request for FindGrid {
    type Answer = FoundGrid;

    fn answer(self, _: &Context) -> Result<FoundGrid, Error> {
        Ok(FoundGrid { grid: self.0.find_grid() })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct MatchFace {
    face: Vec<Sample>,
    others: Vec<Vec<Sample>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FaceMatch {
    /// Which of the others is the same face.
    r#match: Option<usize>,
}

impl Request for MatchFace {
    type Answer = FaceMatch;

    fn answer(self, _: &Context) -> Result<FaceMatch, Error> {
        let is_same = |other: &Vec<Sample>| scan::same_face(&self.face, other);
        Ok(FaceMatch { r#match: self.others.iter().position(is_same) })
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ScanCube {
    #[cfg_attr(test, ts(as = "Vec<Vec<Sample>>"))]
    faces: [Vec<Sample>; 6],
    /// What to call each picture in messages.
    #[cfg_attr(test, ts(as = "Vec<String>"))]
    names: [String; 6],
    #[serde(default)]
    scheme: Scheme,
    /// If the faces fit more than one cube, the number of the one to take, from 1.
    #[cfg_attr(test, ts(as = "Option<usize>", optional))]
    pick: Option<NonZero<usize>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Scan {
    #[serde(flatten)]
    cube: Entered,
    uncertain: Vec<usize>,
    /// For each face, the photo that shows it.
    placements: Vec<Placement>,
    /// Whether the photos are mirror images. Each is flipped before it is turned.
    mirrored: bool,
    /// How many cubes there are to pick from.
    choices: usize,
}

impl Request for ScanCube {
    type Answer = Scan;

    fn answer(self, _: &Context) -> Result<Scan, Error> {
        let ScanCube { faces, names, scheme, pick } = self;
        let outcome = scan::resolve_faces(&faces);
        let choices = if let Err(ScanError::Ambiguous(cubes)) = &outcome { cubes.len() } else { 1 };
        let scan = pick.into_iter().fold(outcome, scan::pick);
        let scan = scan.map_err(|error| refusal(&error, &names))?;
        let scan = scan.with_photo_names(names);
        Ok(Scan {
            cube: Entered::new(&painted(scan.stickers()), scan.scheme(), &scheme, scan.notes()),
            uncertain: scan.uncertain().to_vec(),
            placements: scan.placements().to_vec(),
            mirrored: scan.is_mirrored(),
            choices,
        })
    }
}

fn refusal(error: &ScanError, names: &[String]) -> Error {
    let message = match *error {
        ScanError::SameFace(a, b) => format!("{} and {} show the same face", names[a], names[b]),
        ScanError::MixedSizes(odd, _) => format!("{} shows a cube of another size", names[odd]),
        ScanError::Ambiguous(_) => format!("{error}; give the number of yours as `pick`"),
        _ => error.to_string(),
    };
    Error::new(error.kind(), message).with_photos(error.photos())
}
