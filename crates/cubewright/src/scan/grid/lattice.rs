//! Blobs that lie as the stickers of a face do.
//!
//! Any three alike blobs that make a corner propose a lattice. Each square of the lattice that
//! holds them gathers the blobs at its other places, and is fitted to those in perspective. A big
//! face grows from the square in its middle, by one ring of places after another.

use std::collections::HashSet;

use super::blobs::Blob;
use super::projection::{Point, Projection, Rim, cross, distance, length, minus};
use crate::cube::Size;
use crate::scan::color::cheapest;

/// How far a blob may be from its place, as a share of the step between stickers.
const REACH: f32 = 0.25;

/// The most neighbours with which a blob proposes lattices.
const NEIGHBORS: usize = 8;

/// The widths that the outer layers of a big cube may have.
const RIMS: [f32; 6] = [1.0, 1.1, 1.2, 1.3, 1.45, 1.6];

/// A square of places, most of which have a blob. The middle of the square is the face's origin.
#[derive(Clone, Debug)]
pub(super) struct Lattice {
    pub size: Size,
    pub view: Projection,
    /// The blob at each place, row by row.
    pub members: Vec<Option<usize>>,
}

/// The middle of each sticker on the face, row by row.
pub(super) fn places(size: Size) -> impl Iterator<Item = Point> {
    let side = size.get();
    let centered = move |step: usize| step as f32 - (side - 1) as f32 / 2.0;
    (0..size.area()).map(move |index| [centered(index % side), centered(index / side)])
}

/// Every lattice that some blobs suggest.
pub(super) fn find(blobs: &[Blob]) -> Vec<Lattice> {
    let mut seen = HashSet::new();
    let mut lattices = Vec::new();
    for (corner, across, down) in blobs.iter().flat_map(|blob| corners(blob, blobs)) {
        // The four corners of a square of blobs all propose it, so each offers one 3x3 about it.
        for (size, shift) in [(Size::TWO, 0.5), (Size::THREE, 0.0), (Size::THREE, 1.0)] {
            let origin = Projection::flat(corner, across, down).project([shift; 2]);
            let grown = Lattice::grow(size, Projection::flat(origin, across, down), blobs);
            lattices.extend(grown.filter(|lattice| seen.insert(lattice.key())));
        }
    }
    let mut next = 0;
    while let Some(larger) = lattices.get(next).map(|inner: &Lattice| inner.enlarged(blobs)) {
        lattices.extend(larger.into_iter().filter(|lattice| seen.insert(lattice.key())));
        next += 1;
    }
    lattices
}

/// The middle of a blob with each pair of steps to its neighbours that could be across and down.
fn corners(blob: &Blob, blobs: &[Blob]) -> Vec<(Point, Point, Point)> {
    let is_neighbor = |other: &&Blob| {
        let step = distance(blob.center, other.center) / f32::midpoint(blob.side, other.side);
        (0.65..1.55).contains(&(other.side / blob.side)) && (0.7..1.9).contains(&step)
    };
    let mut steps: Vec<Point> =
        blobs.iter().filter(is_neighbor).map(|other| minus(other.center, blob.center)).collect();
    steps.sort_by(|&a, &b| length(a).total_cmp(&length(b)));
    steps.truncate(NEIGHBORS);
    let pairs = steps.iter().flat_map(|&across| steps.iter().map(move |&down| (across, down)));
    pairs
        .filter(|&(across, down)| cross(across, down) > 0.8 * length(across) * length(down))
        .filter(|&(across, down)| fills(blob, [across, down]).is_some())
        .map(|(across, down)| (blob.center, across, down))
        .collect()
}

/// The share of the step between stickers that a blob spans, if it has the shape of one there.
fn fills(blob: &Blob, [across, down]: [Point; 2]) -> Option<f32> {
    // Measured on the face, a sticker is as wide as it is high, and the same along each diagonal.
    let ([u, v], fill) = ([[down[1], -down[0]], [-across[1], across[0]]], blob.side);
    let ratio = |a: Point, b: Point| blob.variance_along(a) / blob.variance_along(b);
    let ratios = [ratio(u, v), ratio(minus(u, v), [u[0] + v[0], u[1] + v[1]])];
    let fill = fill / cross(across, down).sqrt();
    let even = ratios.iter().all(|ratio| (0.5..2.0).contains(ratio));
    (even && (0.55..1.2).contains(&fill)).then_some(fill)
}

/// The blob that best suits a place on the face, and how much of that place it fills.
fn blob_at(place: Point, view: &Projection, blobs: &[Blob], reach: f32) -> Option<(usize, f32)> {
    let (point, steps @ [across, down]) = (view.project(place), view.steps(place));
    let area = cross(across, down);
    let near = blobs.iter().enumerate().filter_map(|(index, blob)| {
        let offset = minus(blob.center, point);
        let miss = cross(offset, down).abs().max(cross(across, offset).abs());
        (miss < reach * area).then(|| Some((index, fills(blob, steps)?, miss)))?
    });
    cheapest(near, |&(.., miss)| miss).map(|((index, fill, _), _)| (index, fill))
}

/// Whether some blob suits a place on the face.
pub(super) fn has_blob_at(place: Point, view: &Projection, blobs: &[Blob]) -> bool {
    blob_at(place, view, blobs, REACH).is_some()
}

impl Lattice {
    /// Gathers blobs and fits the view to them, twice, since a better view reaches more blobs.
    fn grow(size: Size, view: Projection, blobs: &[Blob]) -> Option<Lattice> {
        let mut lattice = Lattice { size, view, members: Vec::new() };
        for _ in 0..2 {
            let member = |place| Some(blob_at(place, &lattice.view, blobs, REACH)?.0);
            lattice.members = places(size).map(member).collect();
            let pairs = lattice.pairs(blobs);
            if pairs.len() <= size.area() / 2 {
                return None;
            }
            let rims = RIMS.iter().take(if size > Size::THREE { RIMS.len() } else { 1 });
            let views = rims.map(|&width| Projection::fit(&pairs, Rim::of(size, width)));
            lattice.view = cheapest(views, |view| mean_miss(view, &pairs))?.0;
        }
        Some(lattice)
    }

    /// The lattices that have this one in their middle, with narrow or with wide outer layers. The
    /// middle of a 4x4 is too small to rely on, so that also grows from each of its corners.
    fn enlarged(&self, blobs: &[Blob]) -> Vec<Lattice> {
        let mut guesses = Vec::new();
        if let Ok(size) = Size::new(self.size.get() + 2) {
            guesses
                .extend([1.0, 1.35].map(|width| (size, self.view.with_rim(Rim::of(size, width)))));
        }
        if let (Size::THREE, Ok(size)) = (self.size, Size::new(4)) {
            let [across, down] = self.view.steps([0.0; 2]);
            let origins = places(Size::TWO).map(|shift| self.view.project(shift));
            guesses.extend(origins.map(|origin| (size, Projection::flat(origin, across, down))));
        }
        guesses.into_iter().filter_map(|(size, view)| Lattice::grow(size, view, blobs)).collect()
    }

    /// Each place that has a blob, with the middle of that blob.
    fn pairs(&self, blobs: &[Blob]) -> Vec<(Point, Point)> {
        let members = places(self.size).zip(&self.members);
        members.filter_map(|(place, &member)| Some((place, blobs[member?].center))).collect()
    }

    /// What this lattice has in common with its turned copies.
    fn key(&self) -> Vec<Option<usize>> {
        let mut members = self.members.clone();
        members.sort();
        members
    }

    /// How much of its place each member fills.
    fn member_fills(&self, blobs: &[Blob]) -> Vec<f32> {
        let fill = |place| Some(blob_at(place, &self.view, blobs, REACH)?.1);
        places(self.size).filter_map(fill).collect()
    }

    /// How far the members are from being equal and evenly spaced, as a share of the pitch.
    pub fn disorder(&self, blobs: &[Blob]) -> f32 {
        let (miss, fills) = (mean_miss(&self.view, &self.pairs(blobs)), self.member_fills(blobs));
        let usual = mean(fills.iter().copied());
        miss / self.view.pitch() + mean(fills.iter().map(|fill| (fill - usual).abs()))
    }

    /// Whether the lattice goes on past a side of the square, as on a larger cube or a tiled wall.
    /// The next face of a tilted cube does not count: its stickers look narrower and nearer.
    pub fn continues(&self, blobs: &[Blob]) -> bool {
        let usual = mean(self.member_fills(blobs).into_iter());
        self.view.turns().into_iter().any(|view| {
            let beyond = places(self.size).take(self.size.get()).map(|[u, v]| [u, v - 1.0]);
            let found = beyond.filter_map(|place| blob_at(place, &view, blobs, REACH / 2.0));
            found.filter(|(_, fill)| (0.88..1.14).contains(&(fill / usual))).count() >= 2
        })
    }
}

/// How far points are from where a view puts their places, in pixels.
fn mean_miss(view: &Projection, pairs: &[(Point, Point)]) -> f32 {
    mean(pairs.iter().map(|&(place, at)| distance(view.project(place), at)))
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len().max(1);
    values.sum::<f32>() / count as f32
}
