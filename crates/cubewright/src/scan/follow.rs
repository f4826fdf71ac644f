//! Following a cube that is turned about in front of a camera.

use serde::Serialize;

use super::{Scan, ScanError, View, resolve_faces, same_face};
use crate::cube::{Face, Size};
use crate::scheme::Scheme;

/// How a cube lies in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Facing {
    /// The face that is turned most to the camera.
    pub front: Face,
    /// The face that is uppermost.
    pub top: Face,
}

/// What is known of a cube so far.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// The views to give with the next one.
    pub kept: Vec<View>,
    /// The stickers that are sure, in the order of a facelet string.
    pub stickers: Vec<Option<Face>>,
    /// The colours that they stand for.
    pub scheme: Scheme,
    /// How many sides have been seen.
    pub sides: usize,
    /// How the new view lies on those stickers, unless it fits nowhere.
    pub facing: Option<Facing>,
    /// The face to show next.
    pub wanted: Option<Face>,
    /// What to do next, as a sentence. It is empty once the cube is known.
    pub hint: String,
    /// The whole cube once it is known, or several if more views are unlikely to choose among them.
    pub cubes: Vec<Scan>,
}

/// Adds a camera's newest view to those that were kept of it.
pub fn follow(mut kept: Vec<View>, view: Option<View>) -> Progress {
    let samples = |view: &View| view.faces()[0].samples().to_vec();
    let front = view.and_then(|view| {
        kept.retain(|old| old.size() == view.size());
        let known = kept.iter().position(|old| same_face(&samples(old), &samples(&view)));
        kept.extend(known.is_none().then_some(view));
        Face::ALL.get(known.unwrap_or(kept.len() - 1)).copied()
    });
    kept.truncate(6);
    let (size, scheme) = (kept.first().map_or(Size::THREE, View::size), Scheme::WESTERN);
    let mut stickers = vec![None; size.stickers()];
    for (view, face) in kept.iter().zip(stickers.chunks_mut(size.area())) {
        let grid = &view.faces()[0];
        for (at, (letter, sticker)) in grid.colors().chars().zip(face).enumerate() {
            let color = Face::ALL.into_iter().find(|&face| scheme[face].letter() == letter);
            *sticker = color.filter(|_| !grid.uncertain().contains(&at));
        }
    }
    let faces = <[_; 6]>::try_from(Vec::from_iter(kept.iter().map(samples)));
    let cubes = match faces.map(|faces| resolve_faces(&faces)) {
        Ok(Ok(scan)) => vec![scan],
        Ok(Err(ScanError::Ambiguous(scans))) => scans,
        _ => Vec::new(),
    };
    let hint = if cubes.is_empty() { "Show another side." } else { "" };
    Progress {
        sides: kept.len(),
        facing: front.map(|front| Facing { front, top: front.above() }),
        wanted: Face::ALL.get(kept.len()).copied(),
        hint: hint.to_owned(),
        kept,
        stickers,
        scheme,
        cubes,
    }
}
