//! Patches of even colour that could be stickers.
//!
//! A sticker is a compact region with no edge inside it. No one strength of edge suits both the
//! faint seams of a stickerless cube and the glare on a glossy one, so several are tried.

use super::projection::{Point, cross, distance, length};
use crate::scan::Photo;

/// The strengths at which a change of colour counts as an edge.
const THRESHOLDS: [u8; 8] = [3, 5, 8, 12, 18, 27, 40, 60];

/// The area of the smallest blob, in pixels.
const LEAST_AREA: f64 = 20.0;

/// The most blobs that are kept, which bounds the search for a lattice.
const MOST: usize = 400;

/// The [elongation](Blob::elongation) of a sticker on a face that is nearly edge on.
const THINNEST: f32 = 3.0;

/// How much narrower a blob is than its sticker, since the edge itself takes up pixels.
const EDGE_WIDTH: f32 = 3.0;

/// A compact region of even colour.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blob {
    pub center: Point,
    /// The side of a square as large as the sticker.
    pub side: f32,
    /// The variances of its pixels along x and y, and their covariance.
    moments: [f32; 3],
    /// How much of its width the edge has taken.
    edge: f32,
}

impl Blob {
    /// The variance of the blob's pixels when projected on a vector.
    pub fn variance_along(&self, [x, y]: Point) -> f32 {
        let [xx, yy, xy] = self.moments;
        xx * x * x + yy * y * y + 2.0 * xy * x * y
    }

    /// This is 1 for a square, and 1.25 for an oblong twice as long as it is wide.
    pub fn elongation(&self) -> f32 {
        let [xx, yy, xy] = self.moments;
        (xx + yy) / 2.0 / (xx * yy - xy * xy).sqrt()
    }

    /// The same blob in a photo that is `factor` times larger, and begins earlier by `corner`.
    pub fn placed(self, factor: f32, corner: Point) -> Blob {
        Blob {
            center: [0, 1].map(|axis| self.center[axis] * factor + corner[axis]),
            side: self.side * factor,
            moments: self.moments.map(|moment| moment * factor * factor),
            edge: self.edge * factor,
        }
    }

    /// Two sides of a parallelogram with the blob's moments, which leave only its turn open.
    pub fn sides(&self, turn: f32) -> [Point; 2] {
        let [xx, yy, xy] = self.moments.map(|moment| 12.0 * moment);
        let (first, (sin, cos)) = (xx.sqrt(), turn.sin_cos());
        let (shear, second) = (xy / first, (yy - xy * xy / xx).sqrt());
        [[cos, sin], [-sin, cos]].map(|[u, v]| [first * u, shear * u + second * v])
    }

    /// How long a step is, in the blob's own widths along it.
    pub fn widths_in(&self, step @ [x, y]: Point) -> f32 {
        let [xx, yy, xy] = self.moments;
        let width =
            (12.0 * (xx * yy - xy * xy) / self.variance_along([y, -x])).sqrt() * length(step);
        length(step) / (width + self.edge)
    }

    /// Whether the blob has the size and shape of a sticker where these steps lead to the next ones.
    pub fn suits(&self, [across, down]: [Point; 2]) -> bool {
        let ([xx, yy, xy], area) = (self.moments, cross(across, down));
        let [u, v] = [[down[1], -down[0]], [-across[1], across[0]]];
        let spreads = [u, v].map(|axis| self.variance_along(axis));
        let together = xx * u[0] * v[0] + yy * u[1] * v[1] + xy * (u[0] * v[1] + u[1] * v[0]);
        let width = |spread: f32, axis| ((12.0 * spread).sqrt() + self.edge * length(axis)) / area;
        let (wide, high) = (width(spreads[0], u), width(spreads[1], v));
        together * together < 0.16 * spreads[0] * spreads[1]
            && [wide, high].iter().all(|width| (0.55..1.25).contains(width))
            && (0.67..1.5).contains(&(wide / high))
    }

    fn is_same_as(&self, larger: &Blob) -> bool {
        distance(self.center, larger.center) < 0.25 * larger.side && self.side > 0.7 * larger.side
    }
}

/// The blobs in a photo, largest first.
pub(super) fn find(photo: &Photo) -> Vec<Blob> {
    let [width, height] = photo.dimensions();
    if width.min(height) < 3 {
        return Vec::new();
    }
    let edges = edge_strengths(photo);
    distinct(THRESHOLDS.iter().flat_map(|&threshold| regions(&edges, width, threshold)).collect())
}

/// One blob for each sticker, largest first.
pub(super) fn distinct(mut found: Vec<Blob>) -> Vec<Blob> {
    found.sort_by(|a, b| b.side.total_cmp(&a.side));
    let mut distinct: Vec<Blob> = Vec::new();
    for blob in found {
        if distinct.len() < MOST && !distinct.iter().any(|larger| blob.is_same_as(larger)) {
            distinct.push(blob);
        }
    }
    distinct
}

/// How fast the colour changes at each pixel. The rim of the photo is all edge.
fn edge_strengths(photo: &Photo) -> Vec<u8> {
    let ([width, height], pixels) = (photo.dimensions(), photo.pixels());
    let change = |from: usize, to: usize| {
        let [red, green, blue] = [0, 1, 2].map(|at| pixels[from][at].abs_diff(pixels[to][at]));
        red.max(green).max(blue)
    };
    let mut edges = vec![u8::MAX; pixels.len()];
    for row in 1..height - 1 {
        let start = row * width + 1;
        for (edge, at) in edges[start..start + width - 2].iter_mut().zip(start..) {
            *edge = change(at - 1, at + 1).max(change(at - width, at + width));
        }
    }
    edges
}

/// The compact ones among the regions that edges of this strength enclose, filled row by row.
fn regions(edges: &[u8], width: usize, threshold: u8) -> Vec<Blob> {
    let mut open: Vec<bool> = edges.iter().map(|&edge| edge < threshold).collect();
    let (mut blobs, mut pending) = (Vec::new(), Vec::new());
    for seed in 0..open.len() {
        if !open[seed] {
            continue;
        }
        let mut sums = Sums::default();
        pending.push(seed);
        while let Some(at) = pending.pop() {
            if !open[at] {
                continue;
            }
            let start = at + 1 - open[..=at].iter().rev().take_while(|&&open| open).count();
            let end = at + open[at..].iter().take_while(|&&open| open).count();
            open[start..end].fill(false);
            sums.add_run(start % width, start / width, end - start);
            for first in [start - width, start + width] {
                let starts_run = |&at: &usize| open[at] && (at == first || !open[at - 1]);
                pending.extend((first..first + end - start).filter(starts_run));
            }
        }
        blobs.extend(sums.blob());
    }
    blobs
}

/// Sums over the pixels of a region.
#[derive(Default)]
struct Sums {
    count: f64,
    x: f64,
    y: f64,
    xx: f64,
    yy: f64,
    xy: f64,
}

impl Sums {
    fn add_run(&mut self, column: usize, row: usize, length: usize) {
        let count = length as f64;
        let (x, y) = (column as f64 + count / 2.0, row as f64 + 0.5);
        self.count += count;
        self.x += count * x;
        self.y += count * y;
        self.xx += count * (x * x + count * count / 12.0);
        self.yy += count * (y * y + 1.0 / 12.0);
        self.xy += count * x * y;
    }

    /// The region as a blob, if it has the shape of a sticker seen from any likely angle.
    fn blob(&self) -> Option<Blob> {
        if self.count < LEAST_AREA {
            return None;
        }
        let [x, y, xx, yy, xy] =
            [self.x, self.y, self.xx, self.yy, self.xy].map(|s| s / self.count);
        let [xx, yy, xy] = [xx - x * x, yy - y * y, xy - x * y];
        // A parallelogram with these moments has this area. A ragged or hollow region has less.
        let full_area = 12.0 * (xx * yy - xy * xy).sqrt();
        let blob = Blob {
            center: [x as f32, y as f32],
            side: full_area.sqrt() as f32 + EDGE_WIDTH,
            moments: [xx, yy, xy].map(|moment| moment as f32),
            edge: EDGE_WIDTH,
        };
        (self.count > 0.8 * full_area && blob.elongation() < THINNEST).then_some(blob)
    }
}
