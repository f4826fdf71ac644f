//! One face in one picture.

use crate::scan::Grid;
use crate::scan::color::{Sample, Shade, Tone, cheapest, to_shade};

/// How much a place counts that does not look like a sticker.
const SPOILT: f32 = 0.5;

/// One face in one picture.
#[derive(Clone, Debug)]
pub(super) struct Shot {
    pub picture: usize,
    pub colors: Vec<Shade>,
    pub tones: Vec<Tone>,
    /// How much each sample counts, up to 1.
    pub trust: Vec<f32>,
    /// The share of the picture that it covers.
    pub extent: f32,
    /// The clockwise quarter turns after which its rows run as they do in the picture.
    pub tilt: usize,
    /// How nearly they then run from left to right, and its columns downwards, up to 1.
    pub levelness: f32,
}

impl Shot {
    /// An upright face of which only the colours are known.
    pub fn plain(picture: usize, samples: &[Sample]) -> Shot {
        let colors = Vec::from_iter(samples.iter().copied().map(to_shade));
        let tones = colors.iter().copied().map(Tone::of).collect();
        let trust = vec![1.0; samples.len()];
        Shot { picture, colors, tones, trust, extent: 1.0, tilt: 0, levelness: 1.0 }
    }

    pub fn of(picture: usize, grid: &Grid, is_lone: bool) -> Shot {
        let corner = |nth: usize| grid.outline()[nth % 4];
        let line =
            |from: usize, to: usize| [0, 1].map(|axis| corner(to)[axis] - corner(from)[axis]);
        let levelness = |tilt: usize| {
            let (top, bottom) = (line(4 - tilt, 5 - tilt), line(7 - tilt, 6 - tilt));
            let [x, y] = [top[0] + bottom[0], top[1] + bottom[1]];
            let (left, right) = (line(4 - tilt, 7 - tilt), line(5 - tilt, 6 - tilt));
            let [aside, down] = [left[0] + right[0], left[1] + right[1]];
            let share = |along: f32, across| along / along.hypot(across).max(f32::EPSILON);
            // At a corner the top's rows are as level as a side's, but its columns are not upright.
            f32::midpoint(share(x, y), share(down, aside))
        };
        let tilts = 0..if is_lone { 1 } else { 4 };
        let tilt = cheapest(tilts, |&tilt| -levelness(tilt)).map_or(0, |(tilt, _)| tilt);
        let ([a, b], [c, d]) = (line(0, 2), line(1, 3));
        let trust = |at| if grid.spoilt().contains(&at) { SPOILT } else { 1.0 };
        Shot {
            trust: (0..grid.samples().len()).map(trust).collect(),
            extent: (a * d - b * c).abs() / 2.0,
            tilt,
            levelness: levelness(tilt),
            ..Shot::plain(picture, grid.samples())
        }
    }

    /// How good a look at its face it gives: the larger and the less spoilt, the better.
    pub fn merit(&self) -> f32 {
        self.extent * self.trust.iter().product::<f32>()
    }
}
