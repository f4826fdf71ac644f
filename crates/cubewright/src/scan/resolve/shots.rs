//! The faces in a set of pictures, and how alike each pair of them is.

use std::ops::Range;

use super::alike::mismatches;
use super::shot::Shot;
use crate::cube::Size;
use crate::scan::color::cheapest;
use crate::scan::{Grid, View};

/// A picture is square on if no other face covers this share of what its largest does.
const SQUARE_ON: f32 = 0.55;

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
