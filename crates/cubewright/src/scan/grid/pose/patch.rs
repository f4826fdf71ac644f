//! Blobs that lie in the rows and columns of one plane, however steeply it is seen.

use crate::cube::Size;
use crate::scan::color::cheapest;
use crate::scan::grid::blobs::Blob;
use crate::scan::grid::projection::{Point, Projection, Rim, cross, distance, length, minus};

/// How far a blob may be from its place, as a share of the step between stickers.
const REACH: f32 = 0.28;

/// The most neighbours with which a blob starts patches.
const NEIGHBORS: usize = 6;

/// The most blobs in a patch, which are more than any face has.
const MOST: usize = 60;

/// Some blobs, each with its place in whole steps from the first.
pub(super) struct Patch(Vec<(Point, usize)>);

/// The patches among some blobs, largest first.
pub(super) fn find(blobs: &[Blob]) -> Vec<Patch> {
    let mut patches: Vec<Patch> = Vec::new();
    let mut patches_of = vec![Vec::new(); blobs.len()];
    for (first, blob) in blobs.iter().enumerate() {
        let neighbors = neighbors(blob, blobs);
        let pairs = neighbors.iter().flat_map(|&a| neighbors.iter().map(move |&b| [a, b]));
        for [second, third] in pairs {
            let steps @ [across, down] =
                [second, third].map(|it| minus(blobs[it].center, blob.center));
            let is_known =
                |patch| patches_of[second].contains(patch) && patches_of[third].contains(patch);
            if cross(across, down) > 0.35 * length(across) * length(down)
                && !patches_of[first].iter().any(is_known)
                && [first, second, third].iter().all(|&it| blobs[it].suits(steps))
            {
                let corner = vec![([0.0, 0.0], first), ([1.0, 0.0], second), ([0.0, 1.0], third)];
                let patch = Patch(corner).grown(blobs);
                patch.0.iter().for_each(|&(_, member)| patches_of[member].push(patches.len()));
                patches.push(patch);
            }
        }
    }
    patches.retain(|patch| !patch.is_too_large());
    patches.sort_by_key(|patch| usize::MAX - patch.0.len());
    patches
}

/// The blobs that may be beside one on its face, nearest first as measured by its own shape.
fn neighbors(blob: &Blob, blobs: &[Blob]) -> Vec<usize> {
    let apart = |(index, other): (usize, &Blob)| {
        let step = minus(other.center, blob.center);
        let is_near =
            (0.6..1.67).contains(&(other.side / blob.side)) && length(step) < 3.0 * blob.side;
        let apart = is_near.then(|| blob.widths_in(step))?;
        (0.7..2.2).contains(&apart).then_some((apart, index))
    };
    let mut near: Vec<(f32, usize)> = blobs.iter().enumerate().filter_map(apart).collect();
    near.sort_by(|a, b| a.0.total_cmp(&b.0));
    near.into_iter().take(NEIGHBORS).map(|(_, index)| index).collect()
}

impl Patch {
    /// Gathers the blobs beside its own, for as long as there are any.
    fn grown(mut self, blobs: &[Blob]) -> Patch {
        let mut known = 0;
        while (known + 1..MOST).contains(&self.0.len()) {
            let view = self.view(blobs, Rim::EVEN);
            known = self.0.len();
            for at in 0..known {
                let [u, v] = self.0[at].0;
                for place in [[u + 1.0, v], [u, v + 1.0], [u - 1.0, v], [u, v - 1.0]] {
                    if self.0.iter().all(|member| member.0 != place)
                        && let Some(blob) = blob_at(place, view, blobs)
                        && self.0.iter().all(|member| member.1 != blob)
                    {
                        self.0.push((place, blob));
                    }
                }
            }
        }
        self
    }

    fn view(&self, blobs: &[Blob], rim: Rim) -> Projection {
        let pair = |&(place, blob): &(Point, usize)| (place, blobs[blob].center);
        Projection::fit(&Vec::from_iter(self.0.iter().map(pair)), rim)
    }

    /// The faces of one size that the patch fills best, each with how well. It may run on over an edge of
    /// the cube, where two faces are equally steep.
    pub fn faces(&self, size: Size, blobs: &[Blob]) -> Vec<(f32, Projection)> {
        let half = (size.get() - 1) as f32 / 2.0;
        let part = |origin: Point| {
            let moved = self.0.iter().map(|&(place, blob)| (minus(place, origin), blob));
            Patch(moved.filter(|(place, _)| place.iter().all(|at| at.abs() <= half)).collect())
        };
        let least = size.area().div_ceil(3).max(3).max(self.0.len() / 3);
        if self.0.len() < least {
            return Vec::new();
        }
        let shifts = |axis: usize| {
            let has_near =
                move |shift: &f32| self.0.iter().any(|it| (it.0[axis] - shift).abs() < 1.0);
            (-12..=12i8).map(|shift| f32::from(shift) + half.fract()).filter(has_near)
        };
        let mut parts =
            Vec::from_iter(shifts(0).flat_map(|u| shifts(1).map(move |v| part([u, v]))));
        let most = parts.iter().map(|part| part.0.len()).max().unwrap_or(0);
        parts.retain(|part| part.0.len() >= least.max(most * 3 / 4) && !part.is_a_line());
        let rims = if size > Size::THREE { &[1.0, 1.35][..] } else { &[1.0] };
        let face = |part: &Patch, rim: f32| {
            (part.0.len() as f32 - 0.4 * size.area() as f32, part.view(blobs, Rim::of(size, rim)))
        };
        parts.iter().flat_map(|part| rims.iter().map(|&rim| face(part, rim))).collect()
    }

    /// Whether it goes on both ways further than any face, as a tiled floor or a cutting mat does.
    fn is_too_large(&self) -> bool {
        let furthest =
            |axis: usize, way: f32| self.0.iter().map(|it| way * it.0[axis]).fold(0.0, f32::max);
        (0..2).all(|axis| furthest(axis, 1.0) + furthest(axis, -1.0) > Size::LARGEST.get() as f32)
    }

    fn is_a_line(&self) -> bool {
        let step = |at: usize| minus(self.0[at].0, self.0[0].0);
        (2..self.0.len()).all(|at| cross(step(1), step(at)) == 0.0)
    }
}

fn blob_at(place: Point, view: Projection, blobs: &[Blob]) -> Option<usize> {
    let (point, steps @ [across, down]) = (view.project(place), view.steps(place));
    let reach = REACH * cross(across, down);
    let is_there = |&index: &usize| {
        let offset = minus(blobs[index].center, point);
        cross(offset, down).abs() < reach
            && cross(across, offset).abs() < reach
            && blobs[index].suits(steps)
    };
    let there = (0..blobs.len()).filter(is_there);
    cheapest(there, |&index| distance(blobs[index].center, point)).map(|(index, _)| index)
}
