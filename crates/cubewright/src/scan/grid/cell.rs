//! What a photo shows at one place of a lattice.

use std::array;
use std::f32::consts::TAU;

use super::projection::{Point, Projection};
use crate::cube::Size;
use crate::scan::Photo;
use crate::scan::color::{
    Shade, Tone, blend, brightest, contrast, darkest, least, median, median_shade,
};

/// How far from its middle a sticker is sampled, as a share of the step between stickers.
const RADIUS: f32 = 0.3;

/// The samples along that radius.
const SAMPLES: i8 = 4;

/// The least change of colour that can be the seam between two stickers.
const FAINTEST_SEAM: f32 = 6.0;

/// Between these values of its darkest channel, a sticker's colour is lost to overexposure.
const BURNING: f32 = 200.0;
const BURNT: f32 = 235.0;

/// The most [roughness](Cell::roughness) and the least brightness of a sticker that may be burnt out.
const FLAT: f32 = 4.0;
const DIMMEST_BURNT: f32 = 140.0;

/// The directions in which a sticker's fringe is sampled.
const RAYS: u8 = 48;

/// The pixels at one place, which may or may not be a sticker.
pub(super) struct Cell<'a> {
    photo: &'a Photo,
    view: Projection,
    place: Point,
    /// Colours from a disc, which fits round stickers too.
    pixels: Vec<Shade>,
    /// The median colour.
    pub color: Shade,
}

/// Something beside a cell that is as wide as a sticker, and may be one that is cut short.
pub(super) struct Stub {
    pub color: Shade,
    /// How far from the cell's side its colour goes, in steps between stickers.
    pub depth: f32,
    pub leaves_photo: bool,
}

impl Stub {
    /// The depth at which a stub is looked for, which is past any border.
    pub const START: f32 = 0.22;
}

impl<'a> Cell<'a> {
    /// The cell at a place on the face, unless some of it is outside the photo.
    pub fn at(photo: &'a Photo, view: Projection, place: Point) -> Option<Cell<'a>> {
        let offsets = || (-SAMPLES..=SAMPLES).map(|at| f32::from(at) / f32::from(SAMPLES));
        let disc = offsets().flat_map(|u| offsets().map(move |v| (u, v, (u * u + v * v).sqrt())));
        let pixel = |(u, v, _): (f32, f32, f32)| {
            photo.at(view.project([place[0] + u * RADIUS, place[1] + v * RADIUS]))
        };
        let pixels: Vec<_> =
            disc.filter(|&(.., out)| out < 1.1).map(pixel).collect::<Option<_>>()?;
        let color = median_shade(&pixels);
        Some(Cell { photo, view, place, pixels, color })
    }

    /// Whether the cell passes for a sticker on its looks alone, with no blob to vouch for it.
    pub fn is_plainly_a_sticker(&self) -> bool {
        self.is_even() && self.closed_sides() == 4
    }

    /// How far a typical pixel is from the median colour.
    pub fn roughness(&self) -> f32 {
        median(self.pixels.iter().map(|&color| contrast(color, self.color)))
    }

    /// Whether the cell is as even as a sticker, with room for noise and for a sheen.
    fn is_even(&self) -> bool {
        self.roughness() < noise(self.color)
    }

    /// On how many of its four sides the colour ends where a sticker's would, and no sooner.
    pub fn closed_sides(&self) -> usize {
        let is_closed = |&&[u, v]: &&Point| {
            [-0.23, 0.0, 0.23].into_iter().all(|aside| {
                let reach = self.reach(|out| [u * out + v * aside, v * out + u * aside]);
                reach.is_some_and(|reach| reach > 0.27)
            })
        };
        [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]].iter().filter(is_closed).count()
    }

    /// What lies above the cell, if it ends to the left and right where a sticker would.
    pub fn stub_above(&self) -> Option<Stub> {
        let above = |aside: f32, depth: f32| [aside, -0.5 - depth];
        let color = self.pixel(above(0.0, Stub::START))?;
        let is_alike = |pixel: Shade| contrast(pixel, color) < 2.0 * noise(color);
        // How dark it is where a seam would be, as a share of a sticker's brightness.
        let seam = |way: f32, depth: f32, sticker: Shade| {
            let across = [0.42, 0.46, 0.5, 0.54, 0.58].map(|out| above(way * out, depth));
            least(across.into_iter().filter_map(|at| self.pixel(at)).map(brightest))
                / brightest(sticker)
        };
        let own_seam = least([-1.0, 1.0].map(|way| seam(way, -0.5, self.color)));
        let ends_as_a_sticker = |way: f32| {
            let goes_on = |step: &u8| {
                self.pixel(above(way * 0.04 * f32::from(*step), Stub::START)).is_some_and(is_alike)
            };
            (7..14).contains(&(1..=14).take_while(goes_on).count())
                && seam(way, Stub::START, color) < own_seam + 0.3
        };
        if !ends_as_a_sticker(-1.0) || !ends_as_a_sticker(1.0) {
            return None;
        }
        let mut depths = (1..18u8).map(|step| Stub::START + 0.05 * f32::from(step));
        let depth = depths.find(|&depth| !self.pixel(above(0.0, depth)).is_some_and(is_alike))?;
        Some(Stub { color, depth, leaves_photo: self.pixel(above(0.0, depth)).is_none() })
    }

    /// How far out along a path the first of its strong edges lies, if it has any.
    fn reach(&self, path: impl Fn(f32) -> Point) -> Option<f32> {
        let out = |step: usize| 0.1 + 0.025 * step as f32;
        // The edge of the photo ends a sticker as a black border would.
        let pixels: [Shade; 23] =
            array::from_fn(|step| self.pixel(path(out(step))).unwrap_or([0.0; 3]));
        let changes = pixels.windows(5).map(|span| contrast(span[0], span[4]));
        let strongest = changes.clone().fold(0.0, f32::max);
        let first = changes.into_iter().position(|change| change > 0.6 * strongest)?;
        (strongest > FAINTEST_SEAM).then(|| out(first + 4))
    }

    /// The sticker's own colour.
    pub fn sample(&self, size: Size) -> Shade {
        let inside = if self.may_have_logo(size) { self.around_logo() } else { self.under_glare() };
        // An overexposed sticker that was dimmed afterwards is known by being grey and without noise.
        let is_flat = self.roughness() <= FLAT && brightest(inside) > DIMMEST_BURNT;
        let gain = if is_flat { 255.0 / brightest(inside) } else { 1.0 };
        let burnt = (gain * darkest(inside) - BURNING) / (BURNT - BURNING);
        match (burnt > 0.0).then(|| self.fringe()).flatten() {
            Some(fringe) => blend(inside, fringe, burnt.min(1.0)),
            None => inside,
        }
    }

    /// Makers print their logo on a fixed centre, or else on a white one near the middle.
    pub fn may_have_logo(&self, size: Size) -> bool {
        let is_near_middle = size > Size::THREE && self.place.iter().all(|at| at.abs() < 1.0);
        let is_printed = || {
            Tone::of(self.around_logo()).saturation < 0.2
                && contrast(self.around_logo(), self.under_glare()) > 3.0 * noise(self.color)
        };
        self.place == [0.0; 2] || is_near_middle && is_printed()
    }

    /// The colour where the sticker fades into a dark border, raised to the sticker's brightness.
    /// Overexposure turns yellow into white, but not there.
    fn fringe(&self) -> Option<Shade> {
        let full = brightest(self.color);
        let along = |[u, v]: Point| {
            let mut last_lit = None;
            for out in (12..=32u8).map(|step| f32::from(step) * 0.02) {
                let pixel = self.pixel([u * out, v * out])?;
                if brightest(pixel) < 0.4 * full {
                    return last_lit;
                }
                last_lit = Some(pixel.map(|channel| channel * full / brightest(pixel)));
            }
            None
        };
        let fringe: Vec<Shade> = rays().filter_map(along).collect();
        (fringe.len() > usize::from(RAYS / 2)).then(|| median_shade(&fringe))
    }

    /// The colour at an offset from the middle, in steps between stickers.
    fn pixel(&self, [u, v]: Point) -> Option<Shade> {
        self.photo.at(self.view.project([self.place[0] + u, self.place[1] + v]))
    }

    /// Glare adds white, so the pixels with the least white show the colour best, bar the very
    /// darkest, which may be dirt or the border.
    fn under_glare(&self) -> Shade {
        let mut colors = self.pixels.clone();
        colors.sort_by(|&a, &b| darkest(a).total_cmp(&darkest(b)));
        median_shade(&colors[colors.len() / 10..colors.len() * 4 / 10])
    }

    /// The colour of a sticker that may have a logo in its middle: that of a ring about it. Print is darker
    /// than the sticker, and so is a border, so a wider ring is taken if it is plainly brighter.
    fn around_logo(&self) -> Shade {
        let ring = |radius: f32| {
            let pixels = rays().filter_map(|[u, v]| self.pixel([u * radius, v * radius]));
            let mut pixels = Vec::from_iter(pixels.chain([self.color]));
            pixels.sort_by(|&a, &b| brightest(b).total_cmp(&brightest(a)));
            median_shade(&pixels[..pixels.len().div_ceil(3) * 2 - 1])
        };
        let brighter = |inner: Shade, outer: Shade| {
            if brightest(outer) > brightest(inner) + 2.0 * noise(inner) { outer } else { inner }
        };
        [0.34, 0.39].map(ring).into_iter().fold(ring(0.28), brighter)
    }
}

/// Steps of length 1 in every direction.
fn rays() -> impl Iterator<Item = Point> {
    (0..RAYS).map(|ray| (f32::from(ray) * TAU / f32::from(RAYS)).sin_cos().into())
}

/// How far the pixels of one sticker stray from its colour.
pub(super) fn noise(color: Shade) -> f32 {
    4.0 + 0.08 * brightest(color)
}
