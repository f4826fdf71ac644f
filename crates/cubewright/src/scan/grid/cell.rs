//! What a photo shows at one place of a lattice.

use std::array;
use std::f32::consts::TAU;

use super::projection::{Point, Projection};
use crate::scan::Photo;
use crate::scan::color::{Shade, blend, brightest, contrast, darkest, median, median_shade};

/// How far from its middle a sticker is sampled, as a share of the step between stickers.
const RADIUS: f32 = 0.3;

/// The samples along that radius.
const SAMPLES: i8 = 4;

/// The least change of colour that can be the seam between two stickers.
const FAINTEST_SEAM: f32 = 6.0;

/// Between these values of its darkest channel, a sticker's colour is lost to overexposure.
const BURNING: f32 = 200.0;
const BURNT: f32 = 235.0;

/// The directions in which a sticker's fringe is sampled.
const RAYS: u8 = 48;

/// The pixels at one place, which may or may not be a sticker.
pub(super) struct Cell<'a> {
    photo: &'a Photo,
    view: Projection,
    place: Point,
    /// Colours from a disc, which fits round stickers too, each with its distance from the middle.
    pixels: Vec<(Shade, f32)>,
    /// The median colour.
    pub color: Shade,
}

impl<'a> Cell<'a> {
    /// The cell at a place on the face, unless some of it is outside the photo.
    pub fn at(photo: &'a Photo, view: Projection, place: Point) -> Option<Cell<'a>> {
        let offsets = || (-SAMPLES..=SAMPLES).map(|at| f32::from(at) / f32::from(SAMPLES));
        let disc = offsets().flat_map(|u| offsets().map(move |v| (u, v, (u * u + v * v).sqrt())));
        let pixel = |(u, v, out): (f32, f32, f32)| {
            Some((photo.at(view.project([place[0] + u * RADIUS, place[1] + v * RADIUS]))?, out))
        };
        let pixels: Vec<_> =
            disc.filter(|&(.., out)| out < 1.1).map(pixel).collect::<Option<_>>()?;
        let color = median_shade(&pixels.iter().map(|&(color, _)| color).collect::<Vec<_>>());
        Some(Cell { photo, view, place, pixels, color })
    }

    /// Whether the cell passes for a sticker on its looks alone, with no blob to vouch for it.
    pub fn is_plainly_a_sticker(&self) -> bool {
        self.is_even() && self.closed_sides() == 4
    }

    /// How far a typical pixel is from the median colour.
    fn roughness(&self) -> f32 {
        median(self.pixels.iter().map(|&(color, _)| contrast(color, self.color)))
    }

    /// Whether the cell is as even as a sticker, with room for noise and for a sheen.
    fn is_even(&self) -> bool {
        self.roughness() < 4.0 + 0.08 * brightest(self.color)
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
    pub fn sample(&self) -> Shade {
        let inside = if self.may_have_logo() { self.around_logo() } else { self.under_glare() };
        let burnt = (darkest(inside) - BURNING) / (BURNT - BURNING);
        match (burnt > 0.0).then(|| self.fringe()).flatten() {
            Some(fringe) => blend(inside, fringe, burnt.min(1.0)),
            None => inside,
        }
    }

    /// Makers print their logo on a centre.
    pub fn may_have_logo(&self) -> bool {
        self.place == [0.0; 2]
    }

    /// The colour where the sticker fades into a dark border, raised to the sticker's brightness.
    /// Overexposure turns yellow into white, but not there.
    fn fringe(&self) -> Option<Shade> {
        let full = brightest(self.color);
        let along = |ray: u8| {
            let (v, u) = (f32::from(ray) * TAU / f32::from(RAYS)).sin_cos();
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
        let fringe: Vec<Shade> = (0..RAYS).filter_map(along).collect();
        (fringe.len() > usize::from(RAYS / 2)).then(|| median_shade(&fringe))
    }

    /// The colour at an offset from the middle, in steps between stickers.
    fn pixel(&self, [u, v]: Point) -> Option<Shade> {
        self.photo.at(self.view.project([self.place[0] + u, self.place[1] + v]))
    }

    /// Glare adds white, so the pixels with the least white show the colour best, bar the very
    /// darkest, which may be dirt or the border.
    fn under_glare(&self) -> Shade {
        let mut colors: Vec<Shade> = self.pixels.iter().map(|&(color, _)| color).collect();
        colors.sort_by(|&a, &b| darkest(a).total_cmp(&darkest(b)));
        median_shade(&colors[colors.len() / 10..colors.len() * 4 / 10])
    }

    /// The colour of a sticker that may have a logo in its middle.
    fn around_logo(&self) -> Shade {
        let rim = self.pixels.iter().filter(|&&(_, out)| out > 0.8);
        median_shade(&rim.map(|&(color, _)| color).collect::<Vec<_>>())
    }
}
