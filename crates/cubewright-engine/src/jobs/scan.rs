//! Entering a real cube from pictures.

use std::num::NonZero;

use cubewright::cube::Face;
use cubewright::scan::{self, Facing, Grid, Photo, Placement, Progress, Sample, ScanError, View};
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
    /// What each picture shows, or null if it has no cube.
    #[cfg_attr(test, ts(optional))]
    views: Option<Vec<Option<View>>>,
    /// Instead of views, the samples of six faces.
    #[cfg_attr(test, ts(as = "Option<Vec<Vec<Sample>>>", optional))]
    faces: Option<[Vec<Sample>; 6]>,
    /// What to call each picture in messages.
    names: Vec<String>,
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
    /// How to hold the real cube so that it is this one, as a sentence.
    hold: String,
    /// For each face that was seen, the photo that shows it best.
    #[cfg_attr(test, ts(as = "Vec<Option<Placement>>"))]
    placements: [Option<Placement>; 6],
    /// Whether the photos are mirror images. Each is flipped before it is turned.
    mirrored: bool,
    /// How many cubes there are to pick from.
    choices: usize,
}

impl Scan {
    fn new(scan: &scan::Scan, scheme: &Scheme, choices: usize) -> Scan {
        Scan {
            cube: Entered::new(&painted(scan.stickers()), scan.scheme(), scheme, scan.notes()),
            uncertain: scan.uncertain().to_vec(),
            hold: scan.hold().to_owned(),
            placements: scan.placements(),
            mirrored: scan.is_mirrored(),
            choices,
        }
    }
}

impl Request for ScanCube {
    type Answer = Scan;

    fn answer(self, _: &Context) -> Result<Scan, Error> {
        let ScanCube { views, faces, names, scheme, pick } = self;
        let outcome = match (views, faces) {
            (Some(views), None) => scan::resolve_views(&views),
            (None, Some(faces)) => scan::resolve_faces(&faces),
            _ => return Err(Error::new("bad-request", "give either `views` or `faces`")),
        };
        let choices = if let Err(ScanError::Ambiguous(cubes)) = &outcome { cubes.len() } else { 1 };
        let scan = pick.into_iter().fold(outcome, scan::pick);
        let scan = scan.map_err(|error| refusal(&error, &names))?;
        Ok(Scan::new(&scan.with_photo_names(names), &scheme, choices))
    }
}

fn refusal(error: &ScanError, names: &[String]) -> Error {
    let message = match error {
        ScanError::Ambiguous(_) => format!("{error}; give the number of yours as `pick`"),
        _ => error.describe(names),
    };
    Error::new(error.kind(), message).with_photos(error.photos())
}

/// One more view of a cube that is being turned about in front of a camera.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ScanTurn {
    /// The views that the last answer kept.
    kept: Vec<View>,
    #[cfg_attr(test, ts(optional = nullable))]
    view: Option<View>,
    #[serde(default)]
    scheme: Scheme,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Turned {
    /// The views to send with the next.
    kept: Vec<View>,
    /// The stickers that are sure so far.
    #[serde(flatten)]
    cube: Entered,
    /// How many sides have been seen.
    sides: usize,
    /// How the new view lies on that cube, unless it fits nowhere.
    pose: Option<Facing>,
    /// The face to show next.
    wanted: Option<Face>,
    /// What to do next, as a sentence.
    hint: String,
    /// The whole cube once it is known, or several to choose from.
    cubes: Vec<Scan>,
}

impl Request for ScanTurn {
    type Answer = Turned;

    fn answer(self, _: &Context) -> Result<Turned, Error> {
        let ScanTurn { kept, view, scheme } = self;
        let Progress { kept, stickers, scheme: own, sides, facing, wanted, hint, cubes, .. } =
            scan::follow(kept, view);
        Ok(Turned {
            kept,
            cube: Entered::new(&stickers, &own, &scheme, &[]),
            sides,
            pose: facing,
            wanted,
            hint,
            cubes: cubes.iter().map(|cube| Scan::new(cube, &scheme, cubes.len())).collect(),
        })
    }
}
