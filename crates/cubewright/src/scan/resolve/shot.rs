//! The faces in a set of pictures, each by itself.

use std::ops::Range;

use super::alike::mismatches;
use crate::cube::Size;
use crate::scan::color::{Sample, Shade, Tone, cheapest, to_shade};
use crate::scan::{Grid, View};

/// How much a place counts that does not look like a sticker.
const SPOILT: f32 = 0.5;

/// A picture is square on if no other face covers this share of what its largest does.
const SQUARE_ON: f32 = 0.55;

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

    fn of(picture: usize, grid: &Grid, is_lone: bool) -> Shot {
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

/// The shots of one size of cube.
pub(super) struct Shots {
    pub size: Size,
    pub all: Vec<Shot>,
    /// The shots of each picture that has any, in the order of its view.
    pub views: Vec<Range<usize>>,
    /// The [`mismatches`] of each shot with each one before it.
    mismatches: Vec<Vec<[f32; 4]>>,
}

impl Shots {
    /// `all` is in the order of the pictures.
    pub fn new(size: Size, all: Vec<Shot>) -> Shots {
        let mut views: Vec<Range<usize>> = Vec::new();
        for shots in all.chunk_by(|a, b| a.picture == b.picture) {
            let start = views.last().map_or(0, |view| view.end);
            views.push(start..start + shots.len());
        }
        let with_earlier = |(nth, shot): (usize, &Shot)| {
            all[..nth].iter().map(|earlier| mismatches(shot, earlier)).collect()
        };
        let mismatches = all.iter().enumerate().map(with_earlier).collect();
        Shots { size, all, views, mismatches }
    }

    /// The shots of the size that most faces have, among views that are [whole](is_whole).
    pub fn among(views: &[Option<&View>]) -> Shots {
        let whole = || views.iter().enumerate().filter_map(|(nth, it)| Some((nth, (*it)?)));
        let of_size = |size| whole().filter(move |(_, view)| view.size() == size);
        let count = |&size: &Size| of_size(size).map(|(_, it)| it.faces().len()).sum::<usize>();
        let size = whole().rev().map(|(_, view)| view.size()).max_by_key(count);
        let size = size.unwrap_or(Size::THREE);
        let shots = of_size(size).flat_map(|(picture, view)| {
            view.faces().iter().map(move |grid| Shot::of(picture, grid, view.faces().len() == 1))
        });
        Shots::new(size, shots.collect())
    }

    /// How many stickers differ between one shot, turned clockwise, and another.
    pub fn mismatch(&self, shot: usize, turns: usize, other: usize) -> f32 {
        if other < shot {
            self.mismatches[shot][other][turns % 4]
        } else {
            self.mismatches[other][shot][(4 - turns % 4) % 4]
        }
    }

    /// The largest face of a view.
    pub fn main(&self, view: &Range<usize>) -> usize {
        cheapest(view.clone(), |&shot| -self.all[shot].extent).map_or(view.start, |(shot, _)| shot)
    }

    /// Whether a view was meant to show one face, though others may show beside it.
    pub fn is_square_on(&self, view: &Range<usize>) -> bool {
        let main = self.main(view);
        let is_slight = |shot: usize| self.all[shot].extent < SQUARE_ON * self.all[main].extent;
        view.clone().all(|shot| shot == main || is_slight(shot))
    }
}

/// Whether a view, which may have come as JSON, has one to three faces of its size.
pub(super) fn is_whole(view: &View) -> bool {
    let is_full = |grid: &Grid| {
        let area = view.size().area();
        grid.samples().len() == area && grid.colors().len() == area
    };
    (1..=3).contains(&view.faces().len()) && view.faces().iter().all(is_full)
}
