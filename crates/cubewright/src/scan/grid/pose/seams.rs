//! How well the places of a face lie on stickers, and where those stickers are exactly.
//!
//! Along each row and column the colour should stay the same within a sticker, and change at both its
//! ends. Only the ratio of the two counts, so a faint seam on a smooth cube is as good as a black border.

use crate::cube::Size;
use crate::scan::Photo;
use crate::scan::color::{Shade, contrast, least};
use crate::scan::grid::lattice::places;
use crate::scan::grid::projection::{Point, Projection, minus};

/// The samples from one sticker to the next.
const SAMPLES: usize = 16;

/// How many samples from a sticker's middle its inside goes, and its edge may be.
const INSIDE: usize = 3;
const EDGE: usize = 9;

/// How many samples from its place a sticker is looked for.
const SLACK: usize = 6;

/// The samples before the middle of the first sticker.
const LEAD: usize = EDGE + SLACK + 2;

/// Three lines run through each row, so far apart. Two of them must agree on an edge.
const ASIDE: f32 = 0.2;

/// A change of colour that may be noise.
const NOISE: f32 = 2.5;

/// A photo, and copies that are each half as wide as the last.
pub(in crate::scan::grid) struct Pyramid<'a> {
    photo: &'a Photo,
    smaller: Vec<Photo>,
}

impl<'a> Pyramid<'a> {
    pub fn of(photo: &'a Photo) -> Pyramid<'a> {
        let mut smaller = vec![photo.shrunk(2)];
        while let Some(last) = smaller.last().filter(|last| last.dimensions()[0] > 100) {
            smaller.push(last.shrunk(2));
        }
        Pyramid { photo, smaller }
    }

    pub fn photo(&self) -> &Photo {
        self.photo
    }

    /// The copy in which no seam between stickers of this pitch falls between two samples, and its scale.
    fn level(&self, pitch: f32) -> (&Photo, f32) {
        let halvings = ((pitch / 1.3 / SAMPLES as f32).log2() as usize).min(self.smaller.len());
        let photo = halvings.checked_sub(1).map_or(self.photo, |at| &self.smaller[at]);
        (photo, 0.5f32.powi(halvings as i32))
    }
}

/// What was found at one place of a face.
#[derive(Clone, Copy, Debug)]
pub(super) struct Finding {
    pub place: Point,
    /// How much the place itself looks like a sticker: near 1 for a plain one, and about 0 for anything else.
    pub likeness: f32,
    /// The middle of the best sticker nearby, on the face, and its likeness.
    pub nearby: (Point, f32),
}

/// What each place of a face shows, row by row.
pub(super) fn survey(pyramid: &Pyramid, size: Size, view: Projection) -> Vec<Finding> {
    let (photo, scale) = pyramid.level(view.pitch());
    let (view, side) = (view.scaled(scale), size.get());
    let first = -((side - 1) as f32) / 2.0;
    let changes = |line: usize, point: fn(f32, f32) -> Point| {
        let (at, length) = (first + line as f32, (side - 1) * SAMPLES + 2 * LEAD + 1);
        let mut shades = vec![[[0.0; 3]; 3]; length];
        for (nth, shades) in shades.iter_mut().enumerate() {
            let along = first + (nth as f32 - LEAD as f32) / SAMPLES as f32;
            let middle = view.project(point(along, at));
            // The lines are so near each other that perspective moves them alike.
            let aside = minus(view.project(point(along, at + ASIDE)), middle);
            for (shade, way) in shades.iter_mut().zip([-1.0, 0.0, 1.0]) {
                *shade = photo.between([middle[0] + way * aside[0], middle[1] + way * aside[1]]);
            }
        }
        Changes::of(&shades)
    };
    let rows = Vec::from_iter((0..side).map(|row| changes(row, |along, at| [along, at])));
    let columns = Vec::from_iter((0..side).map(|column| changes(column, |along, at| [at, along])));
    let finding = |(index, place): (usize, Point)| {
        let (row, column) = (index / side, index % side);
        let lines = [(&rows[row], column), (&columns[column], row)];
        let middles = lines.map(|(line, nth)| (line, LEAD + nth * SAMPLES));
        let here = middles.map(|(line, middle)| line.likeness(middle));
        let [(u, across), (v, down)] = middles.map(|(line, middle)| line.nearest(middle));
        let nearby = ([place[0] + u, place[1] + v], across.min(down));
        Finding { place, likeness: (here[0] + here[1] + least(here)) / 3.0, nearby }
    };
    places(size).enumerate().map(finding).collect()
}

/// How fast the colour changes at each sample along a row or column.
struct Changes(Vec<f32>);

impl Changes {
    fn of(shades: &[[Shade; 3]]) -> Changes {
        let change = |span: &[[Shade; 3]]| {
            let along = |line: usize| contrast(span[0][line], span[2][line]);
            let (a, b, c) = (along(0), along(1), along(2));
            a.max(b).min(a.min(b).max(c))
        };
        Changes([0.0].into_iter().chain(shades.windows(3).map(change)).chain([0.0]).collect())
    }

    fn strongest(&self, from: usize, to: usize) -> f32 {
        self.0[from..=to].iter().fold(0.0, |most, &it| if it > most { it } else { most })
    }

    fn likeness(&self, middle: usize) -> f32 {
        let inside = self.strongest(middle - INSIDE, middle + INSIDE);
        let before = self.strongest(middle - EDGE, middle - INSIDE - 2);
        let after = self.strongest(middle + INSIDE + 2, middle + EDGE);
        let [a, b] = [before, after].map(|edge| (edge - inside) / (edge + inside + NOISE));
        (a + b + a.min(b)) / 3.0
    }

    /// How far the best sticker is from a sample, in steps between stickers, and its likeness.
    fn nearest(&self, middle: usize) -> (f32, f32) {
        let mut best = (middle, f32::MIN);
        for at in middle - SLACK..=middle + SLACK {
            let merit = self.likeness(at) - 0.02 * at.abs_diff(middle) as f32;
            best = if merit > best.1 { (at, merit) } else { best };
        }
        let (at, likeness) = best;
        let found = f32::midpoint(self.end(at, -1), self.end(at, 1));
        ((found - middle as f32) / SAMPLES as f32, likeness)
    }

    /// Where the sticker about a sample ends, in one direction: at the first strong peak of change.
    fn end(&self, middle: usize, way: isize) -> f32 {
        let change = |out: usize| self.0[middle.wrapping_add_signed(way * out as isize)];
        let outs = INSIDE + 1..=EDGE;
        let strongest = outs.clone().map(change).fold(0.0, f32::max);
        let is_peak =
            |&out: &usize| change(out) >= 0.5 * strongest && change(out) >= change(out + 1);
        let peak = outs.into_iter().find(is_peak).unwrap_or(EDGE);
        let [before, at, after] = [peak - 1, peak, peak + 1].map(change);
        let out = peak as f32 + (after - before) / (before + at + after + NOISE);
        middle as f32 + way as f32 * out
    }
}
