//! The evidence for each sticker, once the shots are shared out among the sides.

use super::facing::unturned;
use super::join::Joining;
use super::shots::Shots;
use crate::cube::{Face, Size};
use crate::scan::color::{Shade, Tone};

/// How much the errors in two shots of a sticker have in common, as a logo or a worn place gives
/// them. So many shots count for less than two that are independent.
const SHARED_ERROR: f32 = 0.6;

/// The most shots of a side that are weighed. More would add next to nothing.
const MOST_SHOTS: usize = 5;

/// One sticker in one shot.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    pub shot: usize,
    /// Its index among the stickers of the six sides.
    pub sticker: usize,
    pub weight: f32,
    pub color: Shade,
    pub tone: Tone,
}

/// The readings of six sides, of which one may have none.
pub(super) struct Samples<'a> {
    pub size: Size,
    pub shots: &'a Shots,
    pub joining: &'a Joining,
    /// Shot by shot.
    pub readings: Vec<Reading>,
    /// The total weight of each sticker's readings.
    pub weights: Vec<f32>,
}

impl<'a> Samples<'a> {
    pub fn new(shots: &'a Shots, joining: &'a Joining) -> Samples<'a> {
        let (size, mut readings) = (shots.size, Vec::new());
        for side in 0..Face::ALL.len() {
            let mut best = Vec::from_iter(joining.on(side));
            best.sort_by(|a, b| shots.all[b.0].merit().total_cmp(&shots.all[a.0].merit()));
            best.truncate(MOST_SHOTS);
            let weight = 1.0 / (1.0 + SHARED_ERROR * (best.len() as f32 - 1.0));
            for (shot, turns) in best {
                readings.extend((0..size.area()).map(|at| {
                    let (seen, from) = (&shots.all[shot], unturned(size.get(), at, turns));
                    let (color, tone) = (seen.colors[from], seen.tones[from]);
                    let sticker = side * size.area() + at;
                    Reading { shot, sticker, weight: weight * seen.trust[from], color, tone }
                }));
            }
        }
        let mut weights = vec![0.0; size.stickers()];
        readings.iter().for_each(|reading| weights[reading.sticker] += reading.weight);
        Samples { size, shots, joining, readings, weights }
    }

    pub fn by_shot(&self) -> impl Iterator<Item = &[Reading]> {
        self.readings.chunks(self.size.area())
    }

    /// The reading of a sticker in the best shot of its side.
    pub fn best_of(&self, sticker: usize) -> Option<&Reading> {
        self.readings.iter().find(|reading| reading.sticker == sticker)
    }

    pub fn is_seen(&self, sticker: usize) -> bool {
        self.joining.seen[sticker / self.size.area()]
    }
}
