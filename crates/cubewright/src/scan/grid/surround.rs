//! What lies round a square of stickers, which tells a whole face from a part of a larger one.
//!
//! A part lacks a row and a column of its face. So it either has more stickers beside it, or is cut
//! off both across and down, by the edge of the photo or by something that lies over it. The next face
//! of a tilted cube does not count, since its stickers look much narrower.

use std::ops::RangeInclusive;

use super::cell::{Cell, Stub, noise};
use super::lattice::places;
use super::projection::{Projection, length};
use crate::cube::Size;
use crate::scan::Photo;
use crate::scan::color::{Shade, brightest, contrast, least, median, median_shade};

/// A stub of this depth, in steps between stickers, is a whole sticker.
const WHOLE: f32 = 0.75;

/// A stub of this depth is more likely half hidden than seen from the side.
const HALF: f32 = 0.45;

/// With less of the photo than this beyond a side, a further row might not show.
const CRAMPED: f32 = 0.5;

/// With less than this, the photo ends on a seam or on the cube's own rim.
const FLUSH: f32 = 0.2;

/// The depths at which something that hides a row of stickers may end.
const COVER_ENDS: RangeInclusive<f32> = 0.6..=1.8;

/// The share of a sheet that thin lines leave blank. A black border takes a quarter of a face.
const BLANK: f32 = 0.85;

/// Whether the stickers in a view may be only a part of a face.
pub(super) fn may_be_a_part(size: Size, view: Projection, photo: &Photo) -> bool {
    let cells = places(size).filter_map(|place| Cell::at(photo, view, place));
    // The dark gaps in a background have the shape of a sticker too often to count.
    let dimmest = 0.7 * least(cells.map(|cell| brightest(cell.color)));
    let sides = view.turns().map(|view| Side::above(size, view, photo, dimmest));
    let goes_on = |side: &Side| {
        // The next face shows no more than a sliver unless this one is foreshortened.
        let depth = if side.is_foreshortened { WHOLE } else { HALF };
        3 * side.count(|stub| stub.depth >= depth) >= 2 * size.get()
            || 3 * side.further_stickers >= 2 * size.get()
    };
    // A photo that was cropped to fit the face is cramped on both sides alike.
    let is_cut = |side: &Side, opposite: &Side| {
        2 * side.count(|stub| stub.depth >= HALF || stub.leaves_photo) >= size.get()
            || side.room < CRAMPED && opposite.room > side.room + 0.4
            || side.cover == Cover::Band && opposite.cover != Cover::Band
    };
    // Once a face is cut one way, less is asked of the other.
    let may_be_cut = |side: &Side, opposite: &Side| {
        is_cut(side, opposite)
            || side.room < FLUSH
            || side.cover == Cover::ToTheEdge && opposite.cover == Cover::None
    };
    let is_at_rim = sides.iter().any(|side| side.room < WHOLE);
    let stickers: usize = sides.iter().map(|side| side.stickers).sum();
    let [top, right, bottom, left] = &sides;
    let axes = [[(top, bottom), (bottom, top)], [(left, right), (right, left)]];
    sides.iter().any(goes_on)
        || stickers + usize::from(is_at_rim) >= 2 * (size.get() - 1)
        || axes.iter().all(|axis| axis.iter().any(|(a, b)| may_be_cut(a, b)))
            && axes.iter().flatten().any(|(a, b)| is_cut(a, b))
}

/// Whether the places in a view are only a grid that is drawn on a sheet: the same colour lies all round
/// them and up to their thin lines.
pub(super) fn is_drawn(size: Size, view: Projection, photo: &Photo) -> bool {
    let Some(sheet) = photo.at(view.project([0.25; 2])) else { return false };
    let is_sheet = |place: &[f32; 2]| {
        photo.at(view.project(*place)).is_none_or(|it| contrast(it, sheet) < noise(sheet) / 2.0)
    };
    let is_blank = |reach: f32| {
        let steps = || (-20..=20i8).map(|step| f32::from(step) / 20.0 * reach);
        let places = Vec::from_iter(steps().flat_map(|u| steps().map(move |v| [u, v])));
        places.iter().copied().filter(is_sheet).count() as f32 > BLANK * places.len() as f32
    };
    let half = size.get() as f32 / 2.0;
    is_blank(half - 0.2) && is_blank(half + 0.7)
}

/// Something of one colour that lies all along a side, over the place of a further row.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cover {
    None,
    /// It is about as wide as a row, like a finger or a bar.
    Band,
    /// The photo ends before it does.
    ToTheEdge,
}

impl Cover {
    fn above(size: Size, view: Projection, photo: &Photo) -> Cover {
        let edge = size.get() as f32 / 2.0;
        let along = || (0..12u8).map(|step| (edge - 0.2) * (f32::from(step) / 5.5 - 1.0));
        let pixel = |aside: f32, depth: f32| photo.at(view.project([aside, -edge - depth]));
        let inside = along().flat_map(|aside| [0.4, 0.45, 0.5].map(|depth| pixel(aside, depth)));
        let inside: Vec<Shade> = inside.flatten().collect();
        if inside.len() < along().count() {
            return Cover::None;
        }
        let color = median_shade(&inside);
        // The smoother it is, the fainter an edge can be told from its own grain.
        let grain = median(inside.iter().map(|&it| contrast(it, color)));
        let is_alike = |it: Shade| contrast(it, color) < noise(color).min(6.0 + 4.0 * grain);
        let end = |aside: f32| {
            let mut depths = (9..40u8).map(|step| f32::from(step) / 20.0);
            let end = depths.find(|&depth| !pixel(aside, depth).is_some_and(is_alike));
            end.map_or((f32::INFINITY, false), |depth| (depth, pixel(aside, depth).is_none()))
        };
        let ends: Vec<(f32, bool)> = along().map(end).collect();
        let usual = median(ends.iter().map(|&(depth, _)| depth));
        let is_straight = |&&(depth, _): &&(f32, bool)| (depth - usual).abs() < 0.16;
        let is_whole = ends.iter().all(|&(depth, leaves)| leaves || depth >= *COVER_ENDS.start());
        let are_most = |count: usize| 3 * count >= 2 * ends.len();
        match are_most(ends.iter().filter(|(_, leaves)| *leaves).count()) {
            _ if !is_whole => Cover::None,
            true => Cover::ToTheEdge,
            false
                if COVER_ENDS.contains(&usual)
                    && are_most(ends.iter().filter(is_straight).count()) =>
            {
                Cover::Band
            }
            false => Cover::None,
        }
    }
}

/// What shows beyond one side of a square.
struct Side {
    /// How many places of the next row plainly have a sticker.
    stickers: usize,
    /// The same of the row after that.
    further_stickers: usize,
    cover: Cover,
    stubs: Vec<Stub>,
    /// How far the photo goes on, up to one step between stickers.
    room: f32,
    /// Whether the square looks shorter towards this side than along it.
    is_foreshortened: bool,
}

impl Side {
    fn above(size: Size, view: Projection, photo: &Photo, dimmest: f32) -> Side {
        let row = |up: f32| {
            let top = places(size).take(size.get());
            top.filter_map(move |[u, v]| Cell::at(photo, view, [u, v - up]))
        };
        let stickers = |up: f32| {
            let bright = row(up).filter(|cell| brightest(cell.color) > dimmest);
            bright.filter(Cell::is_plainly_a_sticker).count()
        };
        let stubs = row(0.0).filter_map(|cell| cell.stub_above());
        let edge = size.get() as f32 / 2.0;
        let is_outside = |depth: &f32| photo.at(view.project([0.0, -edge - depth])).is_none();
        let [across, down] = view.steps([0.0; 2]).map(length);
        Side {
            stickers: stickers(1.0),
            further_stickers: stickers(2.0),
            cover: Cover::above(size, view, photo),
            stubs: stubs.filter(|stub| brightest(stub.color) > dimmest).collect(),
            room: (0..20u8).map(|step| f32::from(step) / 20.0).find(is_outside).unwrap_or(1.0),
            is_foreshortened: down < 0.96 * across,
        }
    }

    fn count(&self, counts: impl Fn(&Stub) -> bool) -> usize {
        self.stubs.iter().filter(|stub| counts(stub)).count()
    }
}
