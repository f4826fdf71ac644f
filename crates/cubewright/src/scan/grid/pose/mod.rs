//! Finding a cube that shows two or three faces.
//!
//! A [`patch`] of blobs proposes faces, and a face leaves two ways for the rest of the cube to lie. Each
//! such pose ([`camera`]) is drawn onto the stickers by their [`seams`], and the one that has most of them
//! in their places wins.

mod camera;
mod patch;
mod seams;
#[cfg(test)]
mod tests;
mod verdict;

use std::f32::consts::TAU;

use self::camera::{Landmark, Pose};
pub(super) use self::seams::Pyramid;
use self::seams::{Finding, survey};
use super::blobs::Blob;
use super::lattice::places;
use super::projection::{Projection, distance};
use crate::cube::Size;
use crate::scan::color::cheapest;

/// How many of the largest patches propose faces.
const PATCHES: usize = 24;

/// How many times too wide a photo may be, each with what it takes off a pose's merit.
const STRETCHES: [(f32, f32); 5] = [(1.0, 0.0), (1.4, 0.4), (0.71, 0.4), (1.8, 0.6), (0.56, 0.6)];

/// The likeness to a sticker above which a place counts for a pose, and below which against it.
const LIKELY: f32 = 0.3;

/// What a nat of a pose's oddness takes off its merit.
const ODDNESS: f32 = 0.08;

/// A face that shows less of its area than this says nothing about a pose.
const EDGE_ON: f32 = 0.12;

/// A face that shows this much of its area must look like one.
const OPEN: f32 = 0.5;

/// How widely to look: how many of the best of each step go on to the next.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The size to look for, if it is known.
    size: Option<Size>,
    /// The faces that patches propose, and the largest blobs, each of which may be a whole face.
    proposals: usize,
    whole_blobs: usize,
    faces: usize,
    stretches: usize,
    poses: usize,
}

impl Effort {
    /// Enough for a plain cube in a photo of the right shape.
    pub const GLANCE: Effort =
        Effort { size: None, proposals: 30, whole_blobs: 0, faces: 4, stretches: 1, poses: 3 };
    pub const FULL: Effort = Effort {
        size: None,
        proposals: 100,
        whole_blobs: 24,
        faces: 10,
        stretches: STRETCHES.len(),
        poses: 12,
    };

    /// In a video, for a cube of this size that was seen a moment ago.
    pub fn following(size: Size) -> Effort {
        Effort { size: Some(size), proposals: 8, faces: 2, poses: 2, ..Effort::GLANCE }
    }
}

/// A cube in a photo.
pub(super) struct Fit {
    pose: Pose,
    /// What each face shows. There is nothing on one that is edge on.
    findings: [Vec<Finding>; 3],
    merit: f32,
}

/// The likeliest cube, however unlikely, that has some of the blobs as stickers.
pub(super) fn find(pyramid: &Pyramid, blobs: &[Blob], effort: Effort) -> Option<Fit> {
    let mut fits = Vec::new();
    for (size, view) in likely_faces(pyramid, blobs, effort) {
        for &(stretch, _) in &STRETCHES[..effort.stretches] {
            let poses = Pose::with_face(size, view, stretch);
            fits.extend(poses.map(|pose| Fit::from_face(pyramid, pose, view)));
        }
    }
    fits.sort_by(|a, b| b.merit.total_cmp(&a.merit));
    let mut best = best_of(fits.into_iter().take(effort.poses).map(|fit| fit.settled(pyramid)))?;
    loop {
        let others = best.rivals().into_iter().map(|pose| Fit::at(pyramid, pose).settled(pyramid));
        match best_of(others) {
            Some(better) if better.merit > best.merit + 0.1 => best = better,
            _ => return Some(best),
        }
    }
}

pub(super) fn best_of(fits: impl Iterator<Item = Fit>) -> Option<Fit> {
    cheapest(fits, |fit| -fit.merit).map(|(fit, _)| fit)
}

/// The faces that blobs propose, likeliest first.
fn likely_faces(pyramid: &Pyramid, blobs: &[Blob], effort: Effort) -> Vec<(Size, Projection)> {
    let mut proposals = Vec::new();
    for patch in patch::find(blobs).iter().take(PATCHES) {
        for size in Size::all().filter(|&size| effort.size.is_none_or(|known| known == size)) {
            proposals.extend(
                patch.faces(size, blobs).into_iter().map(|(filled, view)| (filled, (size, view))),
            );
        }
    }
    let mut faces = best_faces(proposals, effort.proposals, 0.05);
    // A solved face with hardly a seam is one blob.
    for blob in blobs.iter().take(effort.whole_blobs) {
        for turn in 0..6u8 {
            let [across, down] =
                blob.sides(f32::from(turn) * TAU / 24.0).map(|side| side.map(|it| it / 2.9));
            faces.push((Size::THREE, Projection::flat(blob.center, across, down)));
        }
    }
    let rated = |(size, view): (Size, Projection)| {
        let merit = |it: &Finding| it.likeness.midpoint(it.nearby.1) - LIKELY - 0.1;
        let merit: f32 = survey(pyramid, size, view).iter().map(merit).sum();
        (merit / size.get() as f32, (size, view))
    };
    best_faces(faces.into_iter().map(rated).collect(), effort.faces, 0.2)
}

/// So many of the faces that are rated highest, leaving out any whose corners are within some share of a
/// sticker of a better one's.
fn best_faces(
    mut rated: Vec<(f32, (Size, Projection))>,
    count: usize,
    near: f32,
) -> Vec<(Size, Projection)> {
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut best: Vec<(Size, Projection)> = Vec::new();
    for (_, (size, view)) in rated {
        let corners = |view: Projection| {
            view.turns().map(|it| it.project([(size.get() - 1) as f32 / 2.0; 2]))
        };
        let is_same = |&(other_size, other): &(Size, Projection)| {
            let is_shared = |&corner| {
                corners(other).iter().any(|&it| distance(it, corner) < near * view.pitch())
            };
            size == other_size && corners(view).iter().all(is_shared)
        };
        if best.len() < count && !best.iter().any(is_same) {
            best.push((size, view));
        }
    }
    best
}

impl Fit {
    fn at(pyramid: &Pyramid, pose: Pose) -> Fit {
        let findings = [0, 1, 2].map(|face| match pose.openness(face) > EDGE_ON {
            true => survey(pyramid, pose.size, pose.face(face)),
            false => Vec::new(),
        });
        let merit = |face: usize| {
            let sum: f32 = findings[face].iter().map(|it| it.likeness.max(-0.1) - LIKELY).sum();
            sum.max(sum * (pose.openness(face) / OPEN).clamp(0.0, 1.0).powi(2))
        };
        let stretch = STRETCHES.iter().find(|it| it.0 == pose.stretch).map_or(0.0, |it| it.1);
        let merit = (0..3).map(merit).sum::<f32>() - stretch - ODDNESS * pose.oddness();
        // With a stretch, any flat grid passes for two faces.
        let is_flat = stretch > 0.0
            && findings.iter().any(|face| face.iter().map(|it| it.likeness).sum::<f32>() <= 0.0);
        let merit = if is_flat { merit.min(1.0) } else { merit };
        // A fit that has run away has no number for a merit, and this makes it the worst.
        Fit { pose, findings, merit: merit.max(f32::MIN) }
    }

    /// Fits a pose to the face that it was made from, which gives it that face's perspective, and then to
    /// the photo.
    fn from_face(pyramid: &Pyramid, pose: Pose, face: Projection) -> Fit {
        let corner = |view: &Projection| view.project([-1.0, -1.0]);
        let apart = |view: &Projection| distance(corner(view), corner(&pose.face(0)));
        let face = cheapest(face.turns(), apart).map_or(face, |it| it.0);
        let mark = |place| Landmark { face: 0, place, point: face.project(place), trust: 0.7 };
        let marks = Vec::from_iter(places(pose.size).map(mark));
        Fit::at(pyramid, pose.fitted(&marks, 1.0)).improved(pyramid, 0.25)
    }

    /// Moves the pose towards the stickers that were found near its places.
    fn improved(&self, pyramid: &Pyramid, reach: f32) -> Fit {
        let mut marks = Vec::new();
        for (face, findings) in self.findings.iter().enumerate() {
            let view = self.pose.face(face);
            for &Finding { place, nearby: (found, likeness), .. } in findings {
                if likeness > 0.05 {
                    let trust = (likeness / 0.5).min(1.0);
                    marks.push(Landmark { face, place, point: view.project(found), trust });
                }
            }
        }
        Fit::at(pyramid, self.pose.fitted(&marks, reach).fitted(&marks, reach / 2.0))
    }

    fn settled(self, pyramid: &Pyramid) -> Fit {
        let mut fit = self;
        for reach in [0.25, 0.2, 0.15, 0.1] {
            let before = fit.merit;
            fit = fit.improved(pyramid, reach);
            if (fit.merit - before).abs() < 0.01 * fit.merit.abs() {
                break;
            }
        }
        fit
    }

    /// Poses that small steps do not reach: a larger cube, and a steep face with its rows counted wrong.
    fn rivals(&self) -> Vec<Pose> {
        let mut rivals = Vec::from_iter(self.pose.enlarged());
        let is_poor =
            |face: usize| self.pose.openness(face) > 0.0 && self.likeness(face) < 2.0 * LIKELY;
        if let Some((face, _)) = cheapest(0..3, |&face| -self.likeness(face))
            && (0..3).any(is_poor)
        {
            rivals.extend(self.pose.leaning(face, 0.12));
        }
        rivals
    }

    /// The mean likeness of a face's places to stickers.
    fn likeness(&self, face: usize) -> f32 {
        self.findings[face].iter().map(|it| it.likeness).sum::<f32>() / self.pose.size.area() as f32
    }
}
